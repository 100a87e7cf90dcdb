import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { look, tryLock, whileLocked } from "@offshoot/disk";
import { anyStatus, runUsersGit } from "../git.ts";
import { Folder } from "../store/folder.ts";
import type { Objects } from "../store/objects.ts";
import { listWorktrees, readWorktreeRecord, type WorktreeRecord } from "./record.ts";

/** Removes the folder and its record; and its branch, if no commit was made on that. */
export async function removeWorktree({ root, repository, branch, head }: WorktreeRecord): Promise<void> {
  rmSync(root, { recursive: true, force: true });
  if (repository && look(repository)) {
    // Twice, since one that git was killed while making is locked.
    await inTurn(root, () =>
      runUsersGit(repository, ["worktree", "remove", "--force", "--force", root], anyStatus),
    );
    const tip = await runUsersGit(
      repository,
      ["rev-parse", "--verify", "--quiet", `refs/heads/${branch}`],
      anyStatus,
    );
    // Unlike `update-ref`, this refuses a branch that the user has since checked out elsewhere.
    if (branch && tip === head)
      await inTurn(root, () => runUsersGit(repository, ["branch", "-D", branch], anyStatus));
  }
  for (const ending of [".json", ".lock"]) rmSync(root + ending, { force: true });
}

/** git reads the files of every worktree to add or remove one, and fails on those of one that is half made. */
export function inTurn<Result>(root: string, work: () => Promise<Result>): Promise<Result> {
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
