// A worktree is freed while its session has unmerged work in it, and comes back.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { collectGarbage, OperationLog, SessionFiles } from "@offshoot/session-files";
import { MINE, mergeFork, prepareFork, requireFiles, requireProject, undoAfter } from "./project.ts";
import type { Scenario, World } from "./scenario.ts";

/** It makes a folder that no checkpoint has, and changes a file that the session then changed too. */
const SET_UP = "mkdir installed; echo '*' > installed/.gitignore; echo set-up > a";

const folderOf = ({ store }: World): string => store.open("other").getCwd();

const prepare = (world: World): Promise<void> => prepareFork(world, SET_UP);

/** Forced, since the copy that each trial starts from makes the ignored folder look changed. */
async function free({ store }: World): Promise<void> {
  await collectGarbage(store, { worktrees: true, force: true });
}

async function prepareFreed(world: World): Promise<void> {
  await prepare(world);
  await free(world);
  assert(!existsSync(folderOf(world)), "The worktree was not freed.");
}

async function use({ store }: World): Promise<void> {
  await new SessionFiles(store.open("other"), store.options).bringBack();
}

/** Whatever has become of the folder, the session has its files, and a merge would bring just its work. */
async function requireWork(world: World): Promise<void> {
  requireProject(world, "new");
  const files = new SessionFiles(world.store.open("other"), world.store.options);
  await files.withScratchCopy(await files.now(), {}, async ({ cwd }) => requireFiles(cwd, "theirs"));
  const { changed, conflicts } = await mergeFork(world, { dryRun: true });
  assert.deepEqual([...changed, ...conflicts].sort(), ["a", "b", "c", "d"]);
}

function requireFolder(world: World): void {
  const cwd = folderOf(world);
  requireFiles(cwd, "theirs");
  assert.equal(readFileSync(join(cwd, MINE), "utf8"), MINE);
  assert(existsSync(join(cwd, "installed")), "The worktree is not set up.");
  const status = execFileSync("git", ["status", "--porcelain"], { cwd, encoding: "utf8", stdio: "pipe" });
  assert.equal(status, ` M a\n M b\n M c\n M d\n?? ${MINE}\n`);
}

async function verifyReturn(world: World, _: readonly string[], isDone: boolean): Promise<void> {
  await requireWork(world);
  if (isDone) requireFolder(world);
}

export const FREEING_SCENARIOS: Record<string, Scenario> = {
  free: {
    prepare,
    act: free,
    async verify(world, _, isDone) {
      await requireWork(world);
      if (!isDone) return;
      assert(!existsSync(folderOf(world)), "The worktree was not freed.");
      await use(world);
      requireFolder(world);
    },
    async takeBack(world) {
      await undoAfter(world, 0);
      requireFolder(world);
    },
  },
  "undo-free": {
    prepare: prepareFreed,
    async act(world) {
      const log = new OperationLog(world.store);
      // If it is back already, it must be possible to free it and undo that again.
      if ((await log.list()).at(-1)?.state === "undone") await free(world);
      await log.undo(undefined, { cwd: world.project });
    },
    verify: verifyReturn,
  },
  return: {
    prepare: prepareFreed,
    act: use,
    verify: verifyReturn,
    async takeBack(world) {
      await free(world);
      await requireWork(world);
    },
  },
};
