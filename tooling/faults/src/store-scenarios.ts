// The checkpoint store is upgraded from release 0.1.0's format, and its packs are replaced.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { globSync, rmSync } from "node:fs";
import { join } from "node:path";
import { collectGarbage } from "@offshoot/session-files";
import { CheckpointStore } from "@offshoot/workspace";
import { prepare, requireCheckpoint, requireProject, takeTurn, writeFiles } from "./project.ts";
import type { Scenario, World } from "./scenario.ts";

/** All that release 0.1.0's store lacks. */
const OF_FORMAT_2 = ["format.json", "config", "guard", "places/guard", "refs/kept", "unpacked"];

const directoryOf = ({ store }: World): string => join(store.home, "checkpoints", "v1");
const pack = ({ store }: World): Promise<void> => new CheckpointStore({ home: store.home }).pack();
const collect = async ({ store }: World): Promise<void> =>
  void (await collectGarbage(store, { trash: true }));

/** `main` has three turns, and a trashed session has one. With `packs`, all but the last turn is in a pack. */
async function prepareTurns(world: World, packs: boolean): Promise<void> {
  await prepare(world);
  const { store, project } = world;
  using main = store.open("main");
  const spare = store.create(project);
  await takeTurn(world, spare, () => writeFiles(project, "spare"));
  spare.close();
  store.trash(spare.getSessionId());
  writeFiles(project, "by hand");
  await takeTurn(world, main, () => writeFiles(project, "newer"));
  if (packs) await pack(world);
  writeFiles(project, "loose");
  await takeTurn(world, main, () => writeFiles(project, "newest"));
}

async function verify(world: World, _: readonly string[], isDone: boolean): Promise<void> {
  requireProject(world, "newest");
  const directory = directoryOf(world);
  if (isDone) {
    assert.equal(globSync("objects/pack/*", { cwd: directory }).length, 2, "There is not just one pack.");
    assert.deepEqual(globSync("objects/??/*", { cwd: directory }), []);
    // Without its settings, only refs stand between git and the objects.
    rmSync(join(directory, "config"));
    for (const command of ["gc --prune=now", "fsck"])
      execFileSync("git", ["--git-dir", directory, ...command.split(" ")], { stdio: "pipe" });
  }
  const main = world.store.open("main");
  for (const [index, version] of ["old", "by hand", "loose"].entries())
    await requireCheckpoint(world, main.resolveEntry(`@${index + 1}`), version);
}

export const STORE_SCENARIOS: Record<string, Scenario> = {
  migrate: {
    async prepare(world) {
      await prepareTurns(world, false);
      for (const name of OF_FORMAT_2) rmSync(join(directoryOf(world), name), { recursive: true });
    },
    act: collect,
    verify,
  },
  pack: { prepare: (world) => prepareTurns(world, true), act: pack, verify },
  "gc-packed": { prepare: (world) => prepareTurns(world, true), act: collect, verify },
};
