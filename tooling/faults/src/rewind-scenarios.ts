import assert from "node:assert/strict";
import { OperationLog, SessionFiles } from "@offshoot/session-files";
import { prepare, requireProject, undoAfter } from "./project.ts";
import type { Scenario, World } from "./scenario.ts";

const AT_START = { prompts: 0, files: "old" };
const AFTER_TURN = { prompts: 1, files: "new" };

async function rewindToStart({ store }: World): Promise<void> {
  const session = store.open("main");
  const entryId = session.tree.outline().find(({ kind }) => kind === "user")?.id;
  await new SessionFiles(session, store.options).rewind({ entryId, position: "before" });
}

/** The prompts that the session's next writer would go on from. */
function promptsOnceOpened({ store }: World): number {
  using session = store.open("main");
  new SessionFiles(session, store.options).finishRewind();
  return session.tree.turns(session.getLeafId()).filter(({ promptId }) => promptId).length;
}

/**
 * The conversation never moves before all the files have, and has moved once the log says that the work is done.
 * @param index That of the work in the log: 0 for the rewind, and 1 for its undo.
 */
async function requireTogether(world: World, index: number, isDone: boolean): Promise<void> {
  const [from, to] = index === 0 ? [AFTER_TURN, AT_START] : [AT_START, AFTER_TURN];
  const operations = (await new OperationLog(world.store).list()).reverse().slice(index);
  const isLogged = operations.some(({ state }) => state === "done");
  assert(isLogged || !isDone, "The log does not have it.");
  assert.equal(promptsOnceOpened(world), (isLogged ? to : from).prompts);
  requireProject(world, to.files, ...(isLogged ? [] : [from.files]));
}

export const REWIND_SCENARIOS: Record<string, Scenario> = {
  rewind: {
    prepare,
    act: rewindToStart,
    verify: (world, _, isDone) => requireTogether(world, 0, isDone),
    async takeBack(world) {
      await undoAfter(world, 0);
      requireProject(world, "new");
      assert.equal(promptsOnceOpened(world), 1);
    },
  },
  "undo-rewind": {
    async prepare(world) {
      await prepare(world);
      await rewindToStart(world);
    },
    async act({ store, project }) {
      const log = new OperationLog(store);
      const rewind = (await log.list()).at(-1);
      if (rewind?.state !== "undone") await log.undo(rewind?.id, { cwd: project });
    },
    verify: (world, _, isDone) => requireTogether(world, 1, isDone),
    async takeBack(world) {
      await undoAfter(world, 1);
      requireProject(world, "old");
      assert.equal(promptsOnceOpened(world), 0);
    },
  },
};
