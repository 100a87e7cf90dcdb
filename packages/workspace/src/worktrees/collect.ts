import { bytesIn, look } from "@offshoot/disk";
import { runUsersGit } from "../git.ts";
import { Folder } from "../store/folder.ts";
import { LeftOut } from "../store/left-out.ts";
import type { Objects } from "../store/objects.ts";
import { findProject } from "../store/project.ts";
import { takeSnapshot } from "../store/snapshot.ts";
import type { SurveyOptions } from "../store/survey.ts";
import type { WorktreeRecord } from "./record.ts";
import { removeWorktree } from "./remove.ts";

export interface WorktreeReport {
  path: string;
  bytes: number;
  /** Why it stays. Absent if it is removed. */
  kept?: "running" | "in use" | "unsaved work";
}

export interface WorktreePolicy {
  isInUse: boolean;
  /** The trees of the checkpoints that stay. */
  savedTrees: ReadonlySet<string>;
  dryRun?: boolean;
  force?: boolean;
}

/** Decides and removes under the folder's lock, so that no turn can start in between. */
export function collectWorktree(
  objects: Objects,
  record: WorktreeRecord,
  surveying: SurveyOptions,
  policy: WorktreePolicy,
): Promise<WorktreeReport> {
  const folder = new Folder(objects, record.root);
  const whyKept = async (): Promise<WorktreeReport["kept"]> => {
    if (folder.isBusy) return "running";
    if (policy.isInUse) return "in use";
    if (policy.force || record.scratch || !look(record.root)) return undefined;
    // If we cannot tell, it has.
    return (await hasUnsavedWork(folder, record, surveying, policy).catch(() => true))
      ? "unsaved work"
      : undefined;
  };
  return folder.use(async () => {
    const report = { path: record.root, bytes: bytesIn(record.root), kept: await whyKept() };
    if (!report.kept && !policy.dryRun) await removeWorktree(record);
    return report;
  });
}

async function hasUnsavedWork(
  folder: Folder,
  { ready, repository, root }: WorktreeRecord,
  surveying: SurveyOptions,
  { savedTrees }: WorktreePolicy,
): Promise<boolean> {
  const { objects } = folder;
  const now = await takeSnapshot(folder, await findProject(root, objects.home), surveying);
  // An ignored file that the set-up did not make may be notes or keys, and no checkpoint has it.
  const setUp = ready ? LeftOut.read(objects, ready.leftOut) : new LeftOut();
  if ([...LeftOut.read(objects, now.leftOut).keys()].some((path) => !setUp.has(path))) return true;

  const ask = (...args: string[]): Promise<string> => runUsersGit(root, ["--no-optional-locks", ...args]);
  if (repository && now.head && (await ask("for-each-ref", "--count=1", "--contains", "HEAD")) === "")
    return true;
  if (now.tree === ready?.tree || savedTrees.has(now.tree)) return false;
  return !repository || (await ask("status", "--porcelain", "--untracked-files=normal")) !== "";
}
