import assert from "node:assert/strict";
import { OperationLog } from "@offshoot/session-files";
import {
  firstPrompt,
  mergeFork,
  prepare,
  prepareFork,
  requireCheckpoint,
  requireProject,
  restoreToStart,
  standingMerges,
  undoAfter,
} from "./project.ts";
import type { Scenario, World } from "./scenario.ts";

/** Takes back the operation at an index in the log, counted from the oldest, unless the log says that it has been. */
async function undoAt({ store, project }: World, index: number): Promise<void> {
  const log = new OperationLog(store);
  const operation = (await log.list()).reverse()[index];
  assert(operation, "An operation is gone from the log.");
  if (operation.state !== "undone") await log.undo(operation.id, { cwd: project });
}

/** The undo of the last of some operations, which takes the files from one version to another. */
function undoing(count: number, from: string, to: string): Omit<Required<Scenario>, "prepare"> {
  return {
    act: (world) => undoAt(world, count - 1),
    verify: (world, _, isDone) => requireProject(world, to, ...(isDone ? [] : [from])),
    async takeBack(world) {
      await undoAfter(world, count);
      requireProject(world, from);
    },
  };
}

async function prepareRestored(world: World): Promise<void> {
  await prepare(world);
  await restoreToStart(world);
}

const unmerging = undoing(1, "theirs", "new");

export const UNDO_SCENARIOS: Record<string, Scenario> = {
  "undo-restore": { prepare: prepareRestored, ...undoing(1, "old", "new") },
  "undo-undo": {
    async prepare(world) {
      await prepareRestored(world);
      await undoAt(world, 0);
    },
    ...undoing(2, "new", "old"),
  },
  "undo-merge": {
    async prepare(world) {
      await prepareFork(world);
      await mergeFork(world);
    },
    act: unmerging.act,
    async verify(world, acknowledged, isDone) {
      await unmerging.verify(world, acknowledged, isDone);
      if (!isDone) return;
      assert.equal(standingMerges(world), 0, "The session has not been told of the undo.");
      assert.deepEqual((await mergeFork(world, { dryRun: true })).changed, ["a", "b", "c", "d"]);
    },
    async takeBack(world) {
      await unmerging.takeBack(world);
      assert.equal(standingMerges(world), 1, "The session takes the merge for undone.");
    },
  },
  "undo-delete": {
    async prepare(world) {
      await prepare(world);
      world.store.trash("main");
    },
    async act(world) {
      const { store, project } = world;
      // If it is back already, it must be possible to delete it and undo that again.
      const trashed = store.listTrash()[0] ?? store.trash("main");
      await new OperationLog(store).undo(OperationLog.idOf(trashed), { cwd: project });
    },
    async verify(world, _, isDone) {
      const [listed, trashed] = [world.store.list().sessions.length, world.store.listTrash().length];
      assert(listed + trashed > 0, "The session is lost.");
      if (!isDone) return;
      assert.deepEqual([listed, trashed], [1, 0]);
      await requireCheckpoint(world, firstPrompt(world), "old");
    },
  },
};
