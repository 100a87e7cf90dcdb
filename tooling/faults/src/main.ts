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

for (const name of names) {
  const folder = mkdtempSync(join(tmpdir(), "offshoot-crash-"));
  process.env.HOME = folder;
  if (name === "workers") {
    const races = Math.ceil(kills / KILLS_A_RACE);
    const failures: string[] = [];
    for await (const failure of raceWithKills(folder, races, count.parse(values.seed)))
      if (failure) failures.push(failure);
    rmSync(folder, { recursive: true, force: true });
    for (const failure of failures) console.log(`${name}: ${failure}`);
    console.log(`${name}: ${races} races, ${races * KILLS_A_RACE} killed, ${failures.length} failed`);
    if (failures.length > 0) process.exitCode = 1;
    continue;
  }
  const plan = {
    folder,
    kinds,
    seed: count.parse(values.seed),
    withoutSafeguard: values["without-safeguard"],
  };
  const trials: Trial[] = [];
  for await (const trial of runTrials(name, plan)) {
    trials.push(trial);
    if (trial.failure) console.log(`${name}, ${trial.kind} at step ${trial.step}: ${trial.failure}`);
  }
  rmSync(folder, { recursive: true });
  const [killed, failed] = [
    trials.filter(({ wasKilled }) => wasKilled),
    trials.filter(({ failure }) => failure),
  ];
  console.log(`${name}: ${trials.length} trials, ${killed.length} killed, ${failed.length} failed`);
  if (failed.length > 0) process.exitCode = 1;
}
