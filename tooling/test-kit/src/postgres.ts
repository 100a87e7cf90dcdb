// A real PostgreSQL server of one's own, on loopback, and a relay in front of it.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { listenOnLoopback, NOBODY, PATH_FOLDERS } from "./system.ts";

const DEBIAN = "/usr/lib/postgresql";

const programs = [
  ...PATH_FOLDERS,
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : []),
].find((folder) => ["initdb", "postgres", "psql"].every((name) => existsSync(join(folder, name))));

export const hasPostgres: boolean = programs !== undefined;

export interface Postgres extends AsyncDisposable {
  /** Returns the URL of a new, empty database. */
  createDatabase(): string;
  /** What psql prints, without headings. */
  query(url: string, sql: string): string;
  /** As a crash does: nothing is closed in order. */
  crash(): Promise<void>;
  start(): Promise<void>;
}

export async function startPostgres(settings: readonly string[] = []): Promise<Postgres> {
  const program = (name: string): string => join(programs ?? "", name);
  const folder = mkdtempSync(join(tmpdir(), "offshoot-postgres-"));
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, NOBODY, NOBODY);
  const options = { ...user, cwd: folder, env: { LC_ALL: "C" } };
  execFileSync(
    program("initdb"),
    ["-D", "data", "-U", "offshoot", "-A", "trust", "-E", "UTF8", "--no-sync"],
    options,
  );
  const port = await freePort();
  const urlOf = (name: string): string => `postgres://offshoot:unused-password@127.0.0.1:${port}/${name}`;
  const query = (url: string, sql: string): string =>
    execFileSync(program("psql"), ["-XAtq", url, "-c", sql], { encoding: "utf8" }).trim();

  let server: ChildProcess | undefined;
  let databases = 0;
  const start = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const flags = ["fsync=off", ...settings].flatMap((setting) => ["-c", setting]);
      const args = ["-D", "data", "-h", "127.0.0.1", "-p", String(port), "-k", "", ...flags];
      let log = "";
      server = spawn(program("postgres"), args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
      server.on("exit", () => reject(new Error(`PostgreSQL did not start: ${log}`)));
      server.stderr?.on("data", (text) => {
        log = (log + text).slice(-2000);
        if (log.includes("ready to accept connections")) resolve();
      });
    });
  const crash = async (): Promise<void> => {
    if (server?.kill("SIGQUIT")) await once(server, "exit");
  };
  await start();
  return {
    query,
    crash,
    start,
    createDatabase() {
      query(urlOf("postgres"), `CREATE DATABASE races${++databases}`);
      return urlOf(`races${databases}`);
    },
    async [Symbol.asyncDispose]() {
      await crash();
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

export interface Relay extends Disposable {
  /** The database's URL, through the relay. */
  url: string;
  /** While set, connections are dropped. */
  isCut: boolean;
  /** All that has passed, each way. */
  sent: Buffer[];
  received: Buffer[];
}

export async function startRelay(databaseUrl: string): Promise<Relay> {
  const url = new URL(databaseUrl);
  const target = Number(url.port);
  const sockets = new Set<Socket>();
  const server = createServer((client) => {
    const database = connect(target, "127.0.0.1");
    const pass = (from: Socket, to: Socket, log: Buffer[]): void => {
      sockets.add(from.setNoDelay());
      from.on("data", (bytes: Buffer) => (relay.isCut ? from.destroy() : log.push(bytes) && to.write(bytes)));
      from.on("error", () => undefined).on("close", () => sockets.delete(from) && to.destroy());
    };
    pass(client, database, relay.sent);
    pass(database, client, relay.received);
  });
  url.port = String(await listenOnLoopback(server));
  const relay: Relay = {
    url: url.href,
    isCut: false,
    sent: [],
    received: [],
    [Symbol.dispose]() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return relay;
}

async function freePort(): Promise<number> {
  const probe = createServer();
  const port = await listenOnLoopback(probe);
  await once(probe.close(), "close");
  return port;
}
