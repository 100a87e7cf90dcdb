import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { FILE_SCENARIOS } from "./file-scenarios.ts";
import type { Fault } from "./inject.ts";
import { type Scenario, type World, worldAt } from "./scenario.ts";
import { SESSION_SCENARIOS } from "./session-scenarios.ts";

const VICTIM = join(import.meta.dirname, "victim.ts");
const HUNG_MS = 60_000;

export const SCENARIOS: Record<string, Scenario> = { ...SESSION_SCENARIOS, ...FILE_SCENARIOS };

export interface Plan {
  /** An empty folder to work in. */
  folder: string;
  seed: number;
  /** One trial for each. */
  kinds: readonly Fault["kind"][];
  withoutSafeguard?: boolean;
}

export interface Trial extends Fault {
  wasKilled: boolean;
  /** What was lost, or did not work afterwards. */
  failure?: string;
}

export async function* runTrials(
  name: string,
  { folder, seed, kinds, withoutSafeguard }: Plan,
): AsyncGenerator<Trial> {
  const scenario = SCENARIOS[name];
  assert(scenario, `There is no scenario named ${name}. Use ${Object.keys(SCENARIOS).join(", ")}.`);
  const [root, original] = [join(folder, "world"), join(folder, "original")];
  mkdirSync(worldAt(root).project, { recursive: true });
  await scenario.prepare(worldAt(root));
  cpSync(root, original, { recursive: true });

  const runVictim = (fault?: Fault): { signal: string | null; stdout: string; stderr: string } => {
    rmSync(root, { recursive: true, maxRetries: 5 });
    cpSync(original, root, { recursive: true });
    const args = [VICTIM, name, root, fault ? JSON.stringify(fault) : "", withoutSafeguard ? "unsafe" : ""];
    return spawnSync(process.execPath, args, { encoding: "utf8", timeout: HUNG_MS });
  };
  const { stdout, stderr } = runVictim();
  const [steps = 0, programs = 0] = /^steps (\d+) (\d+)/m.exec(stdout)?.slice(1).map(Number) ?? [];
  assert(steps > 0, stderr);

  for (const [index, kind] of kinds.entries()) {
    const choices = kind === "kill-git" ? programs : steps;
    if (choices === 0) continue;
    const fault = { kind, step: 1 + Math.floor(spread(seed, index) * choices) };
    const { signal, stdout, stderr } = runVictim(fault);
    const trial: Trial = { ...fault, wasKilled: signal === "SIGKILL" };
    try {
      assert.notEqual(signal, "SIGTERM", "It hung.");
      if (kind === "short") assert.match(stdout, /^steps/m, stderr);
      await recover(scenario, worldAt(root), stdout.match(/(?<=^done ).*/gm) ?? []);
    } catch (error) {
      trial.failure = String(error);
    }
    yield trial;
  }
}

/** Nothing is lost; the next command works, so no lock is stuck; and it leaves no temporary file. */
async function recover(scenario: Scenario, world: World, acknowledged: string[]): Promise<void> {
  await scenario.verify(world, acknowledged, false);
  await scenario.act(world, (what) => acknowledged.push(what));
  await scenario.verify(world, acknowledged, true);
  const left = readdirSync(world.root, { recursive: true, encoding: "utf8" }).filter((path) =>
    /\.tmp$|tmp_obj_/.test(path),
  );
  assert(left.length === 0, `Temporary files are left: ${left}`);
}

/** In [0, 1). Steps of the golden ratio cover the range evenly, however few are taken. */
function spread(seed: number, index: number): number {
  return (seed * Math.SQRT2 + (index * (Math.sqrt(5) - 1)) / 2) % 1;
}
