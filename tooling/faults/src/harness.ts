import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { FILE_SCENARIOS } from "./file-scenarios.ts";
import { FREEING_SCENARIOS } from "./freeing-scenarios.ts";
import type { Fault } from "./inject.ts";
import { KEEPING_SCENARIOS } from "./keeping-scenarios.ts";
import { REWIND_SCENARIOS } from "./rewind-scenarios.ts";
import { type Scenario, type World, worldAt } from "./scenario.ts";
import { SESSION_SCENARIOS } from "./session-scenarios.ts";
import { STORE_SCENARIOS } from "./store-scenarios.ts";
import { UNDO_SCENARIOS } from "./undo-scenarios.ts";

const VICTIM = join(import.meta.dirname, "victim.ts");
const HUNG_MS = 60_000;

export const SCENARIOS: Record<string, Scenario> = {
  ...SESSION_SCENARIOS,
  ...FILE_SCENARIOS,
  ...UNDO_SCENARIOS,
  ...REWIND_SCENARIOS,
  ...FREEING_SCENARIOS,
  ...KEEPING_SCENARIOS,
  ...STORE_SCENARIOS,
};

export interface Plan {
  /** An empty folder to work in. */
  folder: string;
  seed: number;
  /**
   * One trial for each: at a step chosen from the seed, or at the one given, where 0 is the last and -1 the one before.
   * Or else a kill at each change to the project's own files. Every second trial is undone before it is tried again.
   */
  kinds: readonly (Fault["kind"] | Fault)[] | "every change";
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

  const counted = kinds === "every change" ? worldAt(root).project : "";
  const runVictim = (fault?: Fault): { signal: string | null; stdout: string; stderr: string } => {
    rmSync(root, { recursive: true, maxRetries: 5 });
    cpSync(original, root, { recursive: true });
    const args = [
      VICTIM,
      name,
      root,
      fault ? JSON.stringify(fault) : "",
      withoutSafeguard ? "unsafe" : "",
      counted,
    ];
    return spawnSync(process.execPath, args, { encoding: "utf8", timeout: HUNG_MS });
  };
  const { stdout, stderr } = runVictim();
  const [steps = 0, programs = 0] = /^steps (\d+) (\d+)/m.exec(stdout)?.slice(1).map(Number) ?? [];
  assert(steps > 0, stderr);

  const faults: Fault[] =
    kinds === "every change"
      ? Array.from({ length: 2 * steps }, (_, index) => ({ kind: "kill", step: 1 + Math.floor(index / 2) }))
      : kinds.flatMap((wanted, index) => {
          const kind = typeof wanted === "string" ? wanted : wanted.kind;
          const choices = kind === "kill-git" ? programs : steps;
          const step =
            typeof wanted === "string" ? 1 + Math.floor(spread(seed, index) * choices) : wanted.step;
          return choices === 0 ? [] : { kind, step: step > 0 ? step : choices + step };
        });
  for (const [index, fault] of faults.entries()) {
    const { signal, stdout, stderr } = runVictim(fault);
    const trial: Trial = { ...fault, wasKilled: signal === "SIGKILL" };
    try {
      assert.notEqual(signal, "SIGTERM", "It hung.");
      if (fault.kind === "short") assert.match(stdout, /^steps/m, stderr);
      await recover(scenario, worldAt(root), stdout.match(/(?<=^done ).*/gm) ?? [], index % 2 === 1);
    } catch (error) {
      trial.failure = String(error);
    }
    yield trial;
  }
}

/** Nothing is lost; the next command works, so no lock is stuck; and it leaves no temporary file. */
async function recover(
  scenario: Scenario,
  world: World,
  acknowledged: string[],
  undoesFirst: boolean,
): Promise<void> {
  await scenario.verify(world, acknowledged, false);
  if (undoesFirst) await scenario.takeBack?.(world);
  await scenario.act(world, (what) => acknowledged.push(what));
  await scenario.verify(world, acknowledged, true);
  const left = readdirSync(world.root, { recursive: true, encoding: "utf8" }).filter((path) =>
    /\.tmp$|tmp_obj_|\/packing-|\.removing$/.test(path),
  );
  assert(left.length === 0, `Temporary files are left: ${left}`);
}

/** In [0, 1). Steps of the golden ratio cover the range evenly, however few are taken. */
function spread(seed: number, index: number): number {
  return (seed * Math.SQRT2 + (index * (Math.sqrt(5) - 1)) / 2) % 1;
}
