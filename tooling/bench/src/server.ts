// `offshoot serve` in a process of its own, driven over loopback.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type AgentClient, agentClient } from "@offshoot/rpc/client";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import { serveScriptedModel } from "@offshoot/test-kit/scripted-model";
import * as z from "zod";
import { SCRATCH, sessionFile } from "./data.ts";

const FORKS = 100;
const STREAMS = 50;
const REPLY = { text: "word ".repeat(400), pace: 20 };

interface Figure {
  title: string;
  ms?: number;
  megabytes?: number;
}

export async function* measureServer(cli: string): AsyncGenerator<Figure> {
  const place = { agentDir: join(SCRATCH, "agent"), home: join(SCRATCH, "home") };
  // No reply ends until all have begun.
  const allStreaming = Promise.withResolvers<void>();
  const model = await serveScriptedModel(
    place.agentDir,
    Array(STREAMS).fill({ ...REPLY, until: allStreaming.promise }),
  );
  const copy = (entries: number, cwd = SCRATCH): string =>
    SessionManager.forkFrom(sessionFile(entries), cwd, place).getSessionId();
  const [small, large] = [copy(1000), copy(100_000)];
  const fresh = Array.from({ length: STREAMS }, () => new SessionStore(place).create(SCRATCH).getSessionId());

  /** Each measurement gets a new server. */
  async function withServer(
    measure: (agent: (id: string) => AgentClient, pid: number) => Promise<Figure>,
  ): Promise<Figure> {
    const env = {
      PATH: process.env.PATH,
      HOME: place.home,
      OFFSHOOT_HOME: place.home,
      PI_CODING_AGENT_DIR: place.agentDir,
      PI_OFFLINE: "1",
    };
    const server = spawn(process.execPath, [cli, "serve", "--port", "0", "--json"], {
      env,
      stdio: ["ignore", "pipe", "ignore"],
    });
    try {
      const { url, token } = z
        .object({ url: z.string(), token: z.string() })
        .parse(JSON.parse(String(await once(server.stdout, "data"))));
      return await measure((id) => agentClient(id, { baseUrl: url, token }), server.pid ?? 0);
    } finally {
      server.kill();
      await once(server, "exit");
    }
  }

  // The scratch folder is inside this checkout, so a fork there asks git for the commit and the remote.
  for (const [where, id] of Object.entries({
    "in a git repository": small,
    "outside one": copy(1000, tmpdir()),
  })) {
    yield await withServer(async (agent) => {
      const times: number[] = [];
      for (let round = 0; round < FORKS; round++)
        times.push(await time(() => agent(id).post({ cmd: "fork" })));
      return {
        title: `Fork 1,000 entries, 95th percentile, ${where}`,
        ms: times.sort((a, b) => a - b)[FORKS * 0.95 - 1],
      };
    });
  }

  yield await withServer(async (agent) => {
    const ping = (): Promise<number> => time(() => agent(small).post({ type: "clear_queue" }));
    await ping();
    let forking = true;
    const fork = agent(large)
      .post({ cmd: "fork" })
      .finally(() => {
        forking = false;
      });
    let ms = 0;
    while (forking) ms = Math.max(ms, await ping());
    await fork;
    return { title: "Another client's longest wait while 100,000 entries are forked", ms };
  });

  yield await withServer(async (agent, pid) => {
    let megabytes = 0;
    const watching = setInterval(() => {
      if (model.requests.length === STREAMS) allStreaming.resolve();
      megabytes = Math.max(
        megabytes,
        Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" })) / 1024,
      );
    }, 200);
    await Promise.all(fresh.map((id) => streamTurn(agent(id)))).finally(() => clearInterval(watching));
    return { title: `${STREAMS} sessions streaming at once`, megabytes };
  });
  model.close();
}

async function streamTurn(agent: AgentClient): Promise<void> {
  const events = agent.events();
  await events.next();
  await agent.post({ type: "prompt", message: "go" });
  for await (const { type, status, error } of events) {
    if (type !== "prompt_done") continue;
    if (status === "done") return;
    throw new Error(`A turn ended as ${status}: ${error}`);
  }
}

async function time(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
