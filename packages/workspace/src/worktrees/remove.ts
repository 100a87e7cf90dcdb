import { renameSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { look, tryLock, whileLocked } from "@offshoot/disk";
import { anyStatus, commitIn, runInRepository } from "../git.ts";
import { Folder } from "../store/folder.ts";
import type { Objects } from "../store/objects.ts";
import { listWorktrees, readWorktreeRecord, type WorktreeRecord } from "./record.ts";
import { emptyShelf } from "./shelf.ts";

/** Removes the folder, and its branch if no commit was made on that. The record stays. */
export async function removeFolder({ root, repository, branch, head }: WorktreeRecord): Promise<void> {
  // It leaves its path in one step, so that a kill never leaves half a folder that could be taken for its session's files.
  await clearRemains(root);
  if (look(root)) renameSync(root, `${root}.removing`);
  await clearRemains(root);
  if (!repository || !look(repository)) return;
  // `--force` twice, since one that git was killed while making is locked.
  await withWorktreesLock(root, () =>
    runInRepository(repository, ["worktree", "remove", "--force", "--force", root], anyStatus),
  );
  // Unlike `update-ref`, this refuses a branch that the user has since checked out elsewhere.
  if (branch && head && (await commitIn(repository, `refs/heads/${branch}`)) === head)
    await withWorktreesLock(root, () => runInRepository(repository, ["branch", "-D", branch], anyStatus));
}

/** Removes what is left of a folder whose removal was begun. */
export function clearRemains(root: string): Promise<void> {
  return rm(`${root}.removing`, { recursive: true, force: true, maxRetries: 3 });
}

/** Removes the folder, all that was kept for its return, and its record. */
export async function removeWorktree(record: WorktreeRecord): Promise<void> {
  await removeFolder(record);
  await emptyShelf(record);
  for (const ending of [".json", ".lock", ".sandboxed"]) rmSync(record.root + ending, { force: true });
}

/** git reads the files of every worktree to add or remove one, and fails on those of one that is half made. */
export function withWorktreesLock<Result>(root: string, work: () => Promise<Result>): Promise<Result> {
  return whileLocked(join(dirname(root), "..", "checkpoints", "v1", "worktrees.lock"), "alone", work);
}

/** Removes one that no session has had, with all that the store knows of it. */
export async function discardWorktree(objects: Objects, record: WorktreeRecord): Promise<void> {
  rmSync(new Folder(objects, record.root).directory, { recursive: true, force: true });
  await removeWorktree(record);
}

/** Discards those that killed processes were still making, or had made for one command. */
export async function sweepWorktrees(objects: Objects): Promise<void> {
  const isUnclaimed = (record: WorktreeRecord | undefined): record is WorktreeRecord =>
    record !== undefined && (record.scratch || !record.ready);
  for (const { root } of listWorktrees(objects.home).filter(isUnclaimed)) {
    const release = tryLock(`${root}.lock`);
    if (!release) continue;
    try {
      // Its maker may have finished since it was listed.
      const record = readWorktreeRecord(root);
      if (isUnclaimed(record)) await discardWorktree(objects, record);
    } finally {
      rmSync(`${root}.lock`, { force: true });
      release();
    }
  }
}
