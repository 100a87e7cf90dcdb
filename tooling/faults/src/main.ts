// `npm run crash [-- --kills N --seed N] [scenario]…`. The method is in docs/contributing.md.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import * as z from "zod";
import { runTrials, SCENARIOS, type Trial } from "./harness.ts";
import type { Fault } from "./inject.ts";
import { KILLS_A_RACE, raceWithKills } from "./workers.ts";

const { values, positionals } = parseArgs({
  options: {
    kills: { type: "string", default: "1000" },
    seed: { type: "string", default: "1" },
    "without-safeguard": { type: "boolean" },
  },
  allowPositionals: true,
});
const count = z.coerce.number().int().min(1);
const names = positionals.length > 0 ? positionals : [...Object.keys(SCENARIOS), "workers"];
const kills = Math.ceil(count.parse(values.kills) / names.length);
const repeat = (kind: Fault["kind"], times: number): Fault["kind"][] => Array(Math.ceil(times)).fill(kind);
const kinds = [
  ...repeat("kill", kills),
  ...repeat("kill-git", kills / 4),
  ...repeat("full", kills / 8),
  ...repeat("short", kills / 40),
];

const seed = count.parse(values.seed);

/** Prints each failure and a summary, and returns the number of failures. */
async function runScenario(name: string, folder: string): Promise<number> {
  const plan = { folder, kinds, seed, withoutSafeguard: values["without-safeguard"] };
  const trials: Trial[] = [];
  for await (const trial of runTrials(name, plan)) {
    trials.push(trial);
    if (trial.failure) console.log(`${name}, ${trial.kind} at step ${trial.step}: ${trial.failure}`);
  }
  const killed = trials.filter(({ wasKilled }) => wasKilled).length;
  const failed = trials.filter(({ failure }) => failure).length;
  console.log(`${name}: ${trials.length} trials, ${killed} killed, ${failed} failed`);
  return failed;
}

/** As `runScenario`, for races whose workers are killed. */
async function runWorkers(folder: string): Promise<number> {
  const races = Math.ceil(kills / KILLS_A_RACE);
  let failed = 0;
  for await (const failure of raceWithKills(folder, races, seed)) {
    if (!failure) continue;
    console.log(`workers: ${failure}`);
    failed++;
  }
  console.log(`workers: ${races} races, ${races * KILLS_A_RACE} killed, ${failed} failed`);
  return failed;
}

for (const name of names) {
  const folder = mkdtempSync(join(tmpdir(), "offshoot-crash-"));
  process.env.HOME = folder;
  const failed = await (name === "workers" ? runWorkers(folder) : runScenario(name, folder));
  rmSync(folder, { recursive: true, force: true });
  if (failed > 0) process.exitCode = 1;
}
