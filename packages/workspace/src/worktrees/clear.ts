// Clearing a worktree away: as freeing it, but its branch goes too, and what no checkpoint holds is set aside.
import { join } from "node:path";
import { canonical, look } from "@offshoot/disk";
import type { Snapshot } from "@offshoot/session-format";
import { anyStatus, commitIn, runInRepository } from "../git.ts";
import { Folder } from "../store/folder.ts";
import { LeftOut } from "../store/left-out.ts";
import type { Store } from "../store/open-store.ts";
import { type GitPath, readable } from "../store/paths.ts";
import { findProject } from "../store/project.ts";
import { takeSnapshot } from "../store/snapshot.ts";
import { isLocked, saveAsFreed } from "./collect.ts";
import { newSuffix } from "./fill.ts";
import { filesOfFreed, isHalfSetUp } from "./freed.ts";
import { readWorktreeRecord, saveWorktreeRecord, type WorktreeRecord } from "./record.ts";
import { removeFolder, withWorktreesLock } from "./remove.ts";
import { moveAside, shelveCommits, takeOffShelf } from "./shelf.ts";
import { changedLeftOut, gitStateOf, hasLaterEdits } from "./unsaved-work.ts";

export interface ClearOptions {
  /** With none, nothing is changed. */
  operationId: string | undefined;
  /** The trees of its session's checkpoints. */
  savedTrees: ReadonlySet<string>;
}

/** Why a worktree stays, as a clause; or else what goes with it. */
export type ClearedWorktree =
  | { spared: string }
  | { spared?: never; branch: string | undefined; commits: number; hasEdits: boolean; setAside: string[] };

/** What a worktree's folder holds. */
interface Contents {
  files: Snapshot;
  ownLeftOut: GitPath[];
}

/** A kill at any point loses nothing, and it can then be called again. Undefined if there is no such worktree. */
export function clearWorktree(
  store: Store,
  root: string,
  { operationId, savedTrees }: ClearOptions,
): Promise<ClearedWorktree | undefined> {
  const folder = new Folder(store.objects, root);
  return folder.use(async () => {
    let record = readWorktreeRecord(root);
    if (!record) return undefined;
    if (folder.isMarked) return { spared: "something is running in its worktree" };
    if (await isLocked(record)) return { spared: "its worktree is under `git worktree lock`" };
    if (isHalfSetUp(record))
      return { spared: "its worktree's set-up was cut short, and it may have been edited since" };

    const isWhole = look(root) !== undefined && !record.freed?.returning;
    if (isWhole && operationId && record.clearedBy) {
      await takeOffShelf(record);
      record = readWorktreeRecord(root) ?? record;
    }
    const contents = isWhole ? await contentsOf(store, folder, record) : undefined;
    if (contents && "spared" in contents) return contents;
    const branch = await branchOf(record);
    if (branch && "spared" in branch) return branch;

    const files = contents?.files ?? filesOfFreed(store.objects, record);
    const paths = contents?.ownLeftOut ?? record.setAside?.paths ?? [];
    const cleared = {
      branch: branch?.name,
      commits: branch ? await commitsOn(record, branch.tip) : 0,
      hasEdits: files !== undefined && hasLaterEdits(record, files, savedTrees),
      setAside: paths.map(readable),
    };
    if (!operationId) return cleared;

    const next = { ...record, clearedBy: operationId, shelvedBranch: branch };
    if (contents && paths.length > 0) next.setAside = { name: newSuffix(), paths };
    await shelveCommits(next);
    // One that was freed before stays so when this is undone.
    if (files && (look(root) || !record.freed || record.freed.returning))
      await saveAsFreed(store.objects, next, files, operationId);
    else saveWorktreeRecord(next);
    await moveAside(next, isWhole);
    await removeFolder(next);
    await deleteBranch(next);
    return cleared;
  });
}

async function contentsOf(
  { objects, surveying }: Store,
  folder: Folder,
  record: WorktreeRecord,
): Promise<Contents | { spared: string }> {
  try {
    const files = await takeSnapshot(folder, await findProject(record.root, objects.home), surveying);
    const ownLeftOut = await changedLeftOut(objects, record, files);
    if (!files.repository) return { files, ownLeftOut };
    const { onlyInGit, gitDirectory } = await gitStateOf(files);
    const leftOut = LeftOut.read(objects, files.leftOut);
    // A submodule's commits are in the worktree's git directory, and not in its own folder.
    if (
      look(join(gitDirectory, "modules")) &&
      ownLeftOut.some((path) => leftOut.reasonFor(path) === "repository")
    )
      onlyInGit.push("changes in a submodule");
    return onlyInGit.length > 0
      ? { spared: `its worktree has ${onlyInGit.join(", and ")}` }
      : { files, ownLeftOut };
  } catch (error) {
    if (Object(error).code === "ENOSPC") throw error;
    return { spared: `its files could not be saved (${Object(error).message})` };
  }
}

/** The branch that was made for the worktree, if there is still one. */
async function branchOf(
  record: WorktreeRecord,
): Promise<WorktreeRecord["shelvedBranch"] | { spared: string }> {
  const { root, repository, branch: name, shelvedBranch } = record;
  const tip = repository && name && look(repository) && (await commitIn(repository, `refs/heads/${name}`));
  if (!tip) return shelvedBranch;
  const format = "--format=%(upstream)%00%(worktreepath)";
  const listed = await runInRepository(repository, ["for-each-ref", format, `refs/heads/${name}`]);
  const [upstream, checkedOutIn] = listed.split("\0");
  if (upstream) return { spared: `its git branch ${name} has an upstream, as after a push` };
  if (checkedOutIn && canonical(checkedOutIn) !== root)
    return { spared: `its git branch ${name} is checked out in ${checkedOutIn}` };
  return { name, tip };
}

async function commitsOn({ repository, head }: WorktreeRecord, tip: string): Promise<number> {
  if (!repository || tip === head || !look(repository)) return 0;
  return Number(
    await runInRepository(repository, ["rev-list", "--count", head ? `${head}..${tip}` : tip], anyStatus),
  );
}

async function deleteBranch({ root, repository, shelvedBranch }: WorktreeRecord): Promise<void> {
  if (!repository || !shelvedBranch || !look(repository)) return;
  const { name, tip } = shelvedBranch;
  if ((await commitIn(repository, `refs/heads/${name}`)) === tip)
    await withWorktreesLock(root, () => runInRepository(repository, ["branch", "-D", name], anyStatus));
}
