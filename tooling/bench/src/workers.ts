// A race of many attempts, as a command, on one worker and on four. The model only waits.
import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { type Postgres, type Relay, startPostgres, startRelay } from "@offshoot/test-kit/postgres";
import { runsPrompts, serveScriptedModel } from "@offshoot/test-kit/scripted-model";
import { SCRATCH } from "./data.ts";
import { makeSmallProject } from "./experiments.ts";
import type { Cells } from "./figures.ts";
import { CLI } from "./serve.ts";

const ATTEMPTS = 64;
const CONCURRENCY = 4;
const REPLY_MS = Number(process.env.BENCH_REPLY_MS ?? 10_000);
const IDLE_SECONDS = 20;

interface Traffic {
  statements: number;
  databaseMs: number;
  sent: number;
  received: number;
}

function environmentOf(machine: string): NodeJS.ProcessEnv {
  const home = join(SCRATCH, machine);
  cpSync(join(SCRATCH, "agent"), join(home, ".pi/agent"), { recursive: true });
  return { PATH: process.env.PATH, HOME: home, PI_OFFLINE: "1" };
}

async function startWorker(name: string, url: string): Promise<ChildProcess> {
  const args = [CLI, "worker", "--database", url, "--no-sandbox", "--concurrency", String(CONCURRENCY)];
  const worker = spawn(process.execPath, args, {
    env: environmentOf(name),
    stdio: ["ignore", "ignore", "pipe"],
  });
  await once(worker.stderr, "data");
  worker.stderr.resume();
  return worker;
}

/** What the workers, and not the starter, ask of the database during some work. */
async function trafficOf(
  postgres: Postgres,
  url: string,
  relay: Relay,
  work: () => Promise<unknown>,
): Promise<Traffic> {
  postgres.query(url, "SELECT pg_stat_statements_reset()");
  [relay.sent.length, relay.received.length] = [0, 0];
  await work();
  const totals =
    "SELECT sum(calls), sum(total_exec_time + total_plan_time) FROM pg_stat_statements WHERE userid = 'worker'::regrole";
  const [statements = 0, databaseMs = 0] = postgres.query(url, totals).split("|").map(Number);
  return {
    statements,
    databaseMs,
    sent: Buffer.concat(relay.sent).length,
    received: Buffer.concat(relay.received).length,
  };
}

function describe({ statements, databaseMs, sent, received }: Traffic, parts: number): string {
  const each = (total: number): string => (total / parts).toFixed(1);
  return `${each(statements)} statements, ${each(databaseMs)} ms in the database, ${each(sent / 1000)} kB sent, ${each(received / 1000)} kB received`;
}

export async function* measureWorkers(): AsyncGenerator<Cells> {
  const project = makeSmallProject();
  await using postgres = await startPostgres([
    "shared_preload_libraries=pg_stat_statements",
    "pg_stat_statements.track_planning=on",
  ]);
  const url = postgres.createDatabase();
  postgres.query(url, "CREATE EXTENSION pg_stat_statements; CREATE ROLE worker SUPERUSER LOGIN");
  using relay = await startRelay(url.replace("//offshoot:", "//worker:"));
  const model = await serveScriptedModel(join(SCRATCH, "agent"), [], {}, (request) => ({
    ...runsPrompts(request),
    until: setTimeout(REPLY_MS),
  }));
  const race = async (): Promise<number> => {
    const args = [
      "race",
      "-p",
      "touch made",
      "--times",
      String(ATTEMPTS),
      "--check",
      "test -e made",
      "--workers",
      url,
    ];
    const start = performance.now();
    const { stdout } = await promisify(execFile)(process.execPath, [CLI, ...args], {
      cwd: project,
      env: environmentOf("starter"),
    });
    if (stdout.match(/check passed/g)?.length !== ATTEMPTS) throw new Error(`A run failed.\n${stdout}`);
    return (performance.now() - start) / 1000;
  };

  const workers = [await startWorker("worker1", relay.url)];
  try {
    const idle = await trafficOf(postgres, url, relay, () => setTimeout(IDLE_SECONDS * 1000));
    const one = await race();
    yield [`${ATTEMPTS} attempts on one worker`, `${one.toFixed(0)} s`];
    for (const number of [2, 3, 4]) workers.push(await startWorker(`worker${number}`, relay.url));
    let four = 0;
    const busy = await trafficOf(postgres, url, relay, async () => {
      four = await race();
    });
    yield ["On four", `${four.toFixed(0)} s, ${(one / four).toFixed(2)}× as fast`];
    yield [`One attempt of ${(2 * REPLY_MS) / 1000} s`, describe(busy, ATTEMPTS)];
    yield ["One second of an idle worker", describe(idle, IDLE_SECONDS)];
  } finally {
    await Promise.all(workers.map((worker) => worker.kill() && once(worker, "exit")));
    model.close();
  }
}
