// What a worktree that is cleared away has beyond a checkpoint: its git branch, and the left-out files that are its own.
import { mkdirSync, renameSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { bestEffort, look, makePrivateFolder } from "@offshoot/disk";
import { anyStatus, commitIn, runInRepository } from "../git.ts";
import { entriesIn, foldersAbove, type GitPath, onDisk, someOf } from "../store/paths.ts";
import { hasChangedSince } from "../store/watch.ts";
import { saveWorktreeRecord, type WorktreeRecord } from "./record.ts";

const REMOVAL = { recursive: true, force: true, maxRetries: 3 };

/** It keeps a branch's commits from git's own `gc`, and shows in no list of branches. */
const shelfRef = (root: string): string => `refs/offshoot/cleared/${basename(root).replace(/^.*-/, "")}`;

/** Holds all that has been set aside from a worktree. It is on the same disk, so that a move is a rename. */
export const asideFolder = (root: string): string => join(dirname(root), ".set-aside", basename(root));

/** Call it before the branch is deleted. One with no commits of its own needs nothing. */
export async function shelveCommits({
  root,
  repository,
  head,
  shelvedBranch,
}: WorktreeRecord): Promise<void> {
  if (!repository || !shelvedBranch || shelvedBranch.tip === head || !look(repository)) return;
  breakLockOf(repository, shelfRef(root));
  await runInRepository(repository, ["update-ref", shelfRef(root), shelvedBranch.tip]);
}

/** Makes the branch again, unless there is one of its name. Returns whether it now has the shelved commits. */
export async function unshelveBranch({ repository, shelvedBranch }: WorktreeRecord): Promise<boolean> {
  if (!repository || !shelvedBranch || !look(repository)) return true;
  const { name, tip } = shelvedBranch;
  const ref = `refs/heads/${name}`;
  if (!(await commitIn(repository, ref))) breakLockOf(repository, ref);
  await runInRepository(repository, ["update-ref", ref, tip, ""], anyStatus);
  if (!(await commitIn(repository, tip))) return true;
  const holding = ["for-each-ref", "--contains", tip, ref];
  return (await runInRepository(repository, holding, anyStatus)) !== "";
}

/** The folder leaves its path in one step, and only then loses what is not to be set aside. */
export async function moveAside({ root, setAside }: WorktreeRecord, isWhole: boolean): Promise<void> {
  if (!setAside) return;
  const aside = join(asideFolder(root), setAside.name);
  if (isWhole) {
    makePrivateFolder(dirname(aside));
    renameSync(root, aside);
  }
  const [wanted, above] = [new Set(setAside.paths), new Set(setAside.paths.flatMap(foldersAbove))];
  const folders: GitPath[] = look(aside) ? [""] : [];
  for (const folder of folders)
    for (const { name, isFolder } of entriesIn(aside, folder)) {
      const path = folder ? `${folder}/${name}` : name;
      if (wanted.has(path)) continue;
      if (isFolder && above.has(path)) folders.push(path);
      else await rm(onDisk(aside, path), REMOVAL);
    }
}

/**
 * Gives a worktree its branch and its own left-out files again. Returns warnings.
 * They come after the set-up's time has been recorded, so that they are never taken for the set-up's.
 */
export async function takeOffShelf(record: WorktreeRecord): Promise<string[]> {
  const { root, clearedBy, shelvedBranch } = record;
  if (!clearedBy) return [];
  const warnings = await putBack(record);
  if (await unshelveBranch(record)) await dropShelfRef(record);
  else
    warnings.push(
      `There is another git branch ${shelvedBranch?.name} now. The commits of the old one are at ${shelfRef(root)}.`,
    );
  saveWorktreeRecord({ ...record, clearedBy: undefined, shelvedBranch: undefined, setAside: undefined });
  return warnings;
}

/** For good. */
export async function emptyShelf(record: WorktreeRecord): Promise<void> {
  await dropShelfRef(record);
  await rm(asideFolder(record.root), REMOVAL);
}

async function dropShelfRef({ root, repository, shelvedBranch }: WorktreeRecord): Promise<void> {
  if (!repository || !shelvedBranch || !look(repository)) return;
  breakLockOf(repository, shelfRef(root));
  await runInRepository(repository, ["update-ref", "-d", shelfRef(root)], anyStatus);
}

/** For a ref that nobody else writes, so that a lock on it can only be from a git of ours that was killed. */
function breakLockOf(repository: string, ref: string): void {
  bestEffort(() => rmSync(join(repository, `${ref}.lock`)));
}

/** Each replaces what the set-up made at its path, but nothing that anyone has written there since. */
async function putBack({ root, ready, setAside }: WorktreeRecord): Promise<string[]> {
  if (!setAside) return [];
  const aside = join(asideFolder(root), setAside.name);
  const stuck: GitPath[] = [];
  for (const path of setAside.paths.filter((each) => look(onDisk(aside, each)))) {
    const isBlocked = foldersAbove(path).some((above) => look(onDisk(root, above))?.isDirectory() === false);
    if (isBlocked || (await hasChangedSince(root, path, ready?.time ?? 0, () => false))) {
      stuck.push(path);
      continue;
    }
    mkdirSync(onDisk(root, foldersAbove(path).at(-1) ?? ""), { recursive: true });
    await rm(onDisk(root, path), REMOVAL);
    renameSync(onDisk(aside, path), onDisk(root, path));
  }
  if (stuck.length > 0)
    return [
      `Something else is in the worktree at ${someOf(stuck)}. What it had there before is in ${aside}.`,
    ];
  await rm(aside, REMOVAL);
  return [];
}
