import { bytesIn, canonical, look } from "@offshoot/disk";
import type { Snapshot } from "@offshoot/session-format";
import { anyStatus, runInRepository } from "../git.ts";
import { addOperation, type NewOperation } from "../operations/journal.ts";
import { Folder } from "../store/folder.ts";
import type { Objects } from "../store/objects.ts";
import type { Store } from "../store/open-store.ts";
import { findProject } from "../store/project.ts";
import { readState, takeSnapshot } from "../store/snapshot.ts";
import { filesOfFreed, isHalfSetUp } from "./freed.ts";
import {
  baseOf,
  headStepsIn,
  readWorktreeRecord,
  saveWorktreeRecord,
  type WorktreeRecord,
} from "./record.ts";
import { clearRemains, removeFolder, removeWorktree } from "./remove.ts";
import { unsavedWork } from "./unsaved-work.ts";

export interface WorktreeReport {
  path: string;
  bytes: number;
  /** Why it stays. Absent if it is removed. */
  kept?: "running" | "in use" | "unsaved work" | "locked" | "not previewed";
  /** What it holds that is nowhere else, if anything: paths, and phrases such as "commits that are on no branch". */
  unsaved?: string[];
  /** The operation that freed it. Absent unless a session can still need it. */
  operationId?: string;
}

export interface WorktreePolicy {
  isInUse: boolean;
  /** The session that can still need its files, which are then kept though the folder goes. */
  neededBy: { id: string; title: string } | undefined;
  /** The trees of the checkpoints that stay. */
  savedTrees: ReadonlySet<string>;
  dryRun?: boolean;
  force?: boolean;
  /** What a preview said of each worktree. No more than that goes. */
  previewed?: readonly { path: string; kept?: string; unsaved?: readonly string[] }[];
  /** The operation that freeing it takes back. */
  undoes?: NewOperation["undoes"];
}

/** Decides and removes under the folder's lock, so that no turn can start in between. Undefined if it was freed already. */
export function collectWorktree(
  store: Store,
  root: string,
  policy: WorktreePolicy,
): Promise<WorktreeReport | undefined> {
  const folder = new Folder(store.objects, root);
  return folder.use(async () => {
    const record = readWorktreeRecord(root);
    if (!record) return undefined;
    if (record.freed && !look(root)) {
      const isWanted = policy.neededBy || policy.isInUse || folder.isMarked;
      if (!policy.dryRun) await (isWanted ? clearRemains(root) : removeWorktree(record));
      return undefined;
    }
    const { files, ...verdict } = await judge(store, folder, record, policy);
    const report = { path: root, bytes: await bytesIn(root), ...verdict };
    if (report.kept || policy.dryRun) return report;
    if (policy.neededBy && files)
      return { ...report, operationId: await free(folder, record, files, policy) };
    await removeWorktree(record);
    return report;
  });
}

async function judge(
  { objects, surveying }: Store,
  folder: Folder,
  record: WorktreeRecord,
  { isInUse, savedTrees, force, previewed }: WorktreePolicy,
): Promise<Pick<WorktreeReport, "kept" | "unsaved"> & { files?: Snapshot }> {
  const { root } = record;
  if (folder.isMarked) return { kept: "running" };
  if (isInUse) return { kept: "in use" };
  if (await isLocked(record)) return { kept: "locked" };

  let files = filesOfFreed(objects, record);
  let unsaved = isHalfSetUp(record) ? ["any edits since its set-up was cut short"] : [];
  if (!files && !record.scratch && look(root)) {
    try {
      files = await takeSnapshot(folder, await findProject(root, objects.home), surveying);
      unsaved = await unsavedWork(objects, record, files, savedTrees);
    } catch (error) {
      files ??= readState(folder.directory)?.snapshot;
      unsaved = [
        `files that could not be looked through (${error instanceof Error ? error.message : error})`,
      ];
    }
  }
  const shown = previewed?.find(({ path, kept }) => path === root && !kept);
  const isAsShown = !previewed || (shown && unsaved.every((each) => shown.unsaved?.includes(each)));
  const kept = unsaved.length > 0 && !force ? "unsaved work" : isAsShown ? undefined : "not previewed";
  return { kept, files, ...(unsaved.length > 0 && { unsaved }) };
}

/** By `git worktree lock`. One that git was killed while making is locked too, and that does not count. */
export async function isLocked({ root, repository, ready, freed }: WorktreeRecord): Promise<boolean> {
  if (!repository || !ready || freed?.returning === "filling" || !look(repository)) return false;
  const listing = await runInRepository(repository, ["worktree", "list", "--porcelain"], anyStatus);
  return listing
    .split("\n\n")
    .some((block) => /^locked\b/m.test(block) && canonical(/^worktree (.*)/.exec(block)?.[1] ?? "") === root);
}

/** Saves all that the folder's return needs, and then removes it. Returns the operation's id. */
async function free(
  folder: Folder,
  record: WorktreeRecord,
  files: Snapshot,
  { neededBy, undoes = [] }: WorktreePolicy,
): Promise<string> {
  const fields = { owner: neededBy?.id ?? "", subject: neededBy?.title, undoes, changes: [] };
  const { id } = addOperation(folder, { action: "free", state: "finished", ...fields });
  await saveAsFreed(folder.objects, record, files, id);
  await removeFolder(record);
  return id;
}

/** After this, the folder can go. */
export async function saveAsFreed(
  objects: Objects,
  record: WorktreeRecord,
  files: Snapshot,
  operationId: string,
): Promise<void> {
  const { root, ready, freed: earlier } = record;
  if (ready && objects.has(ready.tree)) await objects.secure(await objects.compare(ready.tree, files.tree));
  // A folder that is only half back may not be a repository yet, and has had no commit.
  const isFilling = earlier?.returning === "filling";
  const headSteps = isFilling ? record.headSteps : await headStepsIn(root);
  const freed = { files, operationId, ...(isFilling && { returning: earlier.returning }) };
  saveWorktreeRecord({ ...record, base: baseOf(objects, record), headSteps, freed });
}
