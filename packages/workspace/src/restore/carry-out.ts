// What a restore and a merge share: saying what a plan would do, and doing it so that it can be undone.
import { createHash } from "node:crypto";
import { OffshootError } from "@offshoot/session-format";
import { describe, type FileChange, withPatches } from "../store/changes.ts";
import type { Folder } from "../store/folder.ts";
import type { Reason } from "../store/left-out.ts";
import { readable, toGitPath } from "../store/paths.ts";
import type { Project } from "../store/project.ts";
import { applyRestore, isUnchanged, sweepTemporaries } from "./apply.ts";
import { beginRestore, type Restore, readRestores, updateRestore } from "./journal.ts";
import type { Plan } from "./plan.ts";

export interface PlanOptions {
  /** Only say what would happen. */
  dryRun?: boolean;
  /** The `planId` of a preview. If the plan is no longer that, nothing is done. */
  expectedPlanId?: string;
  patches?: boolean;
}

export interface RestoreResult {
  root: string;
  files: (FileChange & { merged: boolean })[];
  /** Changed by someone else too, or with something in their way. Any of these stops a restore. */
  conflicts: string[];
  /** Left as they are, since they could not be saved first. */
  kept: { path: string; reason: Reason | "blocked" }[];
  planId: string;
}

/** The owner's records, oldest first. Unless this is a dry run, nothing may be running in the folder. */
export function openJournal(folder: Folder, owner: string, { dryRun }: PlanOptions): Restore[] {
  if (!dryRun && folder.isBusy)
    throw new OffshootError(
      "SESSION_BUSY",
      `A turn or a command is running in ${folder.root}. Wait for it, or stop it.`,
    );
  return readRestores(folder.directory)
    .map((earlier) => (earlier.state === "begun" ? settle(folder, earlier) : earlier))
    .filter((earlier) => earlier.owner === owner);
}

/** Those that have not been taken back, and take none back themselves. */
export function standing(records: readonly Restore[]): Restore[] {
  const undone = new Set(records.flatMap(({ undoes, state }) => (state === "finished" && undoes) || []));
  return records.filter(({ id, undoes }) => undoes === undefined && !undone.has(id));
}

/** Throws `FILES_CHANGED` if the plan is to be carried out, and is not the one that was previewed. */
export async function describePlan(
  { objects, root }: Folder,
  plan: Plan,
  { dryRun, expectedPlanId, patches }: PlanOptions,
): Promise<RestoreResult> {
  const planId = createHash("sha256").update(JSON.stringify(plan)).digest("hex").slice(0, 16);
  if (!dryRun && expectedPlanId !== undefined && expectedPlanId !== planId)
    throw new OffshootError(
      "FILES_CHANGED",
      "The files have changed since the preview, so nothing was done. Look again.",
    );
  const files = patches ? await withPatches(objects, plan.changes) : plan.changes.map(describe);
  const merged = new Set(plan.merged.map(readable));
  return {
    root,
    files: files.map((file) => ({ ...file, merged: merged.has(file.path) })),
    conflicts: plan.conflicts.map(readable),
    kept: plan.kept.map(([path, reason]) => ({ path: readable(path), reason })),
    planId,
  };
}

export async function carryOut(
  folder: Folder,
  project: Project,
  record: Parameters<typeof beginRestore>[1],
): Promise<Restore> {
  await folder.objects.secure(record.changes);
  const begun = beginRestore(folder.directory, record);
  try {
    applyRestore(folder, begun, toGitPath(project.subfolder));
  } catch (cause) {
    settle(folder, begun);
    if (cause instanceof OffshootError) throw cause;
    throw new OffshootError(
      "IO_ERROR",
      `Changing the files stopped part way (${cause}). Try again, or undo what was done.`,
      { cause },
    );
  }
  return updateRestore(folder.directory, { ...begun, state: "finished" });
}

/** Works out how far a restore got that never finished. */
function settle({ root, directory }: Folder, begun: Restore): Restore {
  sweepTemporaries(root, begun);
  const changes = begun.changes.filter((change) => !isUnchanged(root, change));
  return updateRestore(directory, { ...begun, changes, state: "interrupted" });
}
