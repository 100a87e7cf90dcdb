// What a restore, a merge and an undo share: saying what a plan would do, and doing it so that it can be undone.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { type ConflictKind, type KeptReason, OffshootError, type Snapshot } from "@offshoot/session-format";
import { describe, type FileChange, withPatches } from "../store/changes.ts";
import { readable, toGitPath } from "../store/paths.ts";
import { takeSnapshot } from "../store/snapshot.ts";
import { opposite } from "../store/versions.ts";
import { worktreeHolding } from "../worktrees/record.ts";
import { applyChanges, tidyAfterKill } from "./apply.ts";
import {
  addOperation,
  type NewOperation,
  type OperationRecord,
  operationsAround,
  saveOperation,
} from "./journal.ts";
import type { Plan } from "./plan.ts";
import type { OpenProject, Present } from "./present.ts";

export interface PlanOptions {
  /** Only say what would happen. */
  dryRun?: boolean;
  /** The `planId` of a preview. If the plan is no longer that, nothing is done. */
  expectedPlanId?: string;
  patches?: boolean;
  /** Go on though the work belongs to another git branch. A preview's `expectedPlanId` says so too. */
  acrossBranches?: boolean;
  /** Files and folders, from the project's root, to change though they were kept in doubt. `.` is all of them. */
  include?: readonly string[];
}

export interface RestoreResult {
  root: string;
  files: (FileChange & { merged: boolean })[];
  /** Changed by someone else too, or with something in their way. Any of these stops a restore. */
  conflicts: string[];
  /** For a merge, or its own undo: what each of `conflicts` is. */
  conflictKinds?: Record<string, ConflictKind>;
  /** Left as they are, though the work changed them. */
  kept: { path: string; reason: KeptReason }[];
  warnings: string[];
  /** The git branch that the work belongs to, if another is checked out. */
  otherBranch?: string;
  planId: string;
  /** Its name in the operation log. Absent in a dry run, and if there was nothing to do. */
  operationId?: string;
}

/** Records an operation elsewhere, once the files have changed. If it throws, they go back. */
export type RecordElsewhere = (result: RestoreResult, before: Snapshot, after: Snapshot) => void;

/** The project's operations, oldest first. Unless this is a dry run, nothing may be running in the folder. */
export async function openJournal(
  { folder, project }: OpenProject,
  { dryRun }: PlanOptions,
): Promise<OperationRecord[]> {
  if (!dryRun && folder.isBusy && !folder.pass)
    throw new OffshootError(
      "SESSION_BUSY",
      `A turn or a command is running in ${folder.root}. Wait for it, or stop it.`,
    );
  const records = operationsAround(folder.objects, join(project.root, project.subfolder));
  for (const [place, record] of records.entries()) {
    // We hold this root's lock, so whoever began it is dead.
    if (record.state === "begun" && record.root === folder.root)
      records[place] = saveOperation(folder.objects, await asInterrupted(record));
  }
  return records;
}

/** Throws if the plan is to be carried out, and is not the one that was previewed or needs a yes that it has not had. */
export async function describePlan(
  { objects, root, snapshot }: Present,
  plan: Plan,
  { dryRun, expectedPlanId, patches, acrossBranches }: PlanOptions,
): Promise<RestoreResult> {
  const { changes, otherBranch, warnings } = plan;
  const conflicts = [...plan.conflicts.keys()].sort().map(readable);
  const planId = planIdOf([changes, conflicts, snapshot.branch]);
  if (!dryRun && expectedPlanId !== undefined && expectedPlanId !== planId)
    throw new OffshootError(
      "FILES_CHANGED",
      "The files have changed since the preview, so nothing was done. Look again.",
    );
  if (!dryRun && otherBranch && changes.length > 0 && expectedPlanId === undefined && !acrossBranches)
    throw otherBranchError(otherBranch);
  const files = patches ? await withPatches(objects, changes) : changes.map(describe);
  const merged = new Set([...plan.merged].map(readable));
  return {
    root,
    files: files.map((file) => ({ ...file, merged: merged.has(file.path) })),
    conflicts,
    kept: plan.kept,
    warnings,
    ...(otherBranch && { otherBranch }),
    planId,
  };
}

/** A short name for all that a preview depends on. */
export function planIdOf(facts: readonly unknown[]): string {
  return createHash("sha256").update(JSON.stringify(facts)).digest("hex").slice(0, 16);
}

export function otherBranchError(branch: string): OffshootError {
  return new OffshootError(
    "OTHER_BRANCH",
    `This work belongs to the git branch ${branch}, which is not checked out, so nothing was done. Switch to it, or preview the change and confirm it.`,
  );
}

/** Changes the files, and logs it. Returns the result with the operation's id. */
export async function carryOut(
  open: OpenProject,
  { snapshot: before }: Present,
  plan: Plan,
  described: RestoreResult,
  { commit, ...fields }: Omit<NewOperation, "before" | "changes" | "state"> & { commit?: RecordElsewhere },
): Promise<RestoreResult> {
  const { folder, project, surveying } = open;
  const finish = (record: OperationRecord): OperationRecord =>
    saveOperation(folder.objects, { ...record, state: "finished" });
  const { pass } = folder;
  const done = await logAndApply(open, plan, { ...fields, pass, before, changes: plan.changes });
  const result = { ...described, operationId: done.id };
  let after: Snapshot | undefined;
  try {
    if (commit) {
      after = await takeSnapshot(folder, project, surveying);
      commit(result, before, after);
      // A worktree's last snapshot is its session's files, should the folder be removed by hand.
    } else if (pass || worktreeHolding(folder.objects.home, folder.root))
      after = await takeSnapshot(folder, project, surveying).catch(() => undefined);
  } catch (error) {
    finish(
      await logAndApply(open, plan, { ...fields, undoes: [done.id], changes: done.changes.map(opposite) }),
    );
    finish(done);
    throw error;
  }
  // Last, so that one which is killed before its commit can be tried again.
  finish(pass ? { ...done, after } : done);
  return result;
}

/** Returns the record with the changes as the disk took them. It is still `begun`. */
async function logAndApply(
  { folder, project }: OpenProject,
  { folderModes }: Plan,
  fields: Omit<NewOperation, "state">,
): Promise<OperationRecord> {
  const { objects } = folder;
  await objects.secure(fields.changes);
  const begun = addOperation(folder, { ...fields, state: "begun" });
  const changes = await applyChanges(objects, begun, {
    cwd: toGitPath(project.subfolder),
    folderModes,
  }).catch(async (cause) => {
    saveOperation(objects, await asInterrupted(begun));
    if (cause instanceof OffshootError) throw cause;
    throw new OffshootError(
      "IO_ERROR",
      `Changing the files stopped part way (${cause}). Try again, or undo what was done.`,
      { cause },
    );
  });
  return { ...begun, changes };
}

async function asInterrupted(begun: OperationRecord): Promise<OperationRecord> {
  return { ...begun, changes: await tidyAfterKill(begun), state: "interrupted" };
}
