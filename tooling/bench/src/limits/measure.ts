// Tries each stated limit, at it and just past it, under a cap on memory and on time.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createReadStream, mkdirSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { serveScriptedModel } from "@offshoot/test-kit/scripted-model";
import { clearScratch, SCRATCH } from "../data.ts";
import { type Cells, megabytes } from "../figures.ts";
import { PRINT_PEAK, peakIn } from "../peak.ts";
import { LIMITS, PROJECT, type Run } from "./cases.ts";

const MEMORY_CAP_BYTES = 3 * 2 ** 30;
const TIME_CAP_MS = 180_000;
const HOME = join(SCRATCH, "home");

/** Only the limits whose titles hold `LIMIT`, if that is set. */
export async function* measureLimits(): AsyncGenerator<Cells> {
  for (const { title, prepare, past = "LIMIT_EXCEEDED" } of LIMITS) {
    if (!title.includes(process.env.LIMIT ?? "")) continue;
    yield [title, ...(await attempt(() => prepare(0))), ...(await attempt(() => prepare(1), past))];
  }
}

/** The slowest run's time and the largest peak. With `expected`, each run must print that; without, succeed. */
async function attempt(prepare: () => Run[], expected?: string): Promise<Cells> {
  clearScratch();
  mkdirSync(PROJECT, { recursive: true });
  const model = await serveScriptedModel(join(HOME, ".pi", "agent"));
  const outcomes = [];
  for (const run of prepare()) {
    const outcome = await capped(run);
    const isRefused = outcome.status !== 0 || outcome.printed.includes("LIMIT_EXCEEDED");
    if (outcome.status === null || (expected ? !outcome.printed.includes(expected) : isRefused)) {
      console.error(`Failed: ${run.args.join(" ").slice(0, 200)}\n${outcome.printed.slice(0, 300)}`);
      process.exitCode = 1;
      outcome.ms = Number.NaN;
    }
    outcomes.push(outcome);
  }
  model.close();
  const ms = Math.max(...outcomes.map((each) => each.ms));
  return [
    Number.isNaN(ms) ? "failed" : `${(ms / 1000).toFixed(1)} s`,
    megabytes(Math.max(...outcomes.map(({ peak }) => peak))),
  ];
}

async function capped({
  args,
  input,
}: Run): Promise<{ status: number | null; printed: string; ms: number; peak: number }> {
  const start = performance.now();
  // The limit on data, unlike that on addresses, leaves out what V8 only reserves.
  const child = spawn(
    "prlimit",
    [`--data=${MEMORY_CAP_BYTES}`, "--core=0", process.execPath, ...PRINT_PEAK, ...args],
    {
      cwd: PROJECT,
      env: { PATH: process.env.PATH, HOME, PI_OFFLINE: "1" },
      timeout: TIME_CAP_MS,
      killSignal: "SIGKILL",
    },
  );
  if (input) createReadStream(input).pipe(child.stdin);
  else child.stdin.end();
  let ending = "";
  child.stdout.on("data", (data: Buffer) => {
    ending = ending.slice(-500) + data.subarray(-500);
  });
  const [stderr] = await Promise.all([text(child.stderr), once(child, "close")]);
  return {
    status: child.exitCode,
    printed: ending + stderr,
    ms: performance.now() - start,
    peak: peakIn(stderr),
  };
}
