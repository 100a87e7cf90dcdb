import { createHash } from "node:crypto";
import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { changesBetween, describe, type FileChange, withPatches } from "../store/changes.ts";
import type { Folder } from "../store/folder.ts";
import type { Reason } from "../store/left-out.ts";
import type { Change } from "../store/objects.ts";
import { readable, toGitPath } from "../store/paths.ts";
import type { Project } from "../store/project.ts";
import { takeSnapshot } from "../store/snapshot.ts";
import type { SurveyOptions } from "../store/survey.ts";
import { applyRestore, isUnchanged, sweepTemporaries } from "./apply.ts";
import { beginRestore, type Restore, readRestores, updateRestore } from "./journal.ts";
import { planTakingBack } from "./plan.ts";

/** A stretch of time in which every change was the owner's. */
export interface Span {
  start: Snapshot;
  /** Absent if it never ended; then it reaches to now. */
  end?: Snapshot;
  /** In milliseconds since 1970. */
  time: number;
}

/** Take back the owner's spans, and the restores that it made after `since`; or else its last restore. */
export type Intent = { spans: readonly Span[]; since: number } | "undo";

export interface RestoreOptions {
  /** Only say what would happen. */
  dryRun?: boolean;
  /** Where edits conflict, lose the other one. It can still be had back, by undoing. */
  force?: boolean;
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

export async function restore(
  folder: Folder,
  project: Project,
  surveying: SurveyOptions,
  owner: string,
  intent: Intent,
  { dryRun, force = false, expectedPlanId, patches }: RestoreOptions,
): Promise<RestoreResult> {
  const { objects, root, directory } = folder;
  if (!dryRun && folder.isBusy)
    throw new OffshootError(
      "SESSION_BUSY",
      `A turn or a command is running in ${root}. Wait for it, or stop it.`,
    );
  const all = readRestores(directory).map((earlier) =>
    earlier.state === "begun" ? settle(folder, earlier) : earlier,
  );
  const own = all.filter((earlier) => earlier.owner === owner);
  const undone = intent === "undo" ? lastToUndo(own) : undefined;

  // The restore may have made git ignore some of its own files.
  const include = undone?.changes.map(({ path }) => path);
  const now = await takeSnapshot(folder, project, { ...surveying, include });
  const changes = intent === "undo" ? (undone?.changes ?? []) : await changesOf(folder, intent, own, now);
  const plan = await planTakingBack(folder, now, changes, force);

  const files = patches ? await withPatches(objects, plan.changes) : plan.changes.map(describe);
  const merged = new Set(plan.merged.map(readable));
  const result: RestoreResult = {
    root,
    files: files.map((file) => ({ ...file, merged: merged.has(file.path) })),
    conflicts: plan.conflicts.map(readable),
    kept: plan.kept.map(([path, reason]) => ({ path: readable(path), reason })),
    planId: createHash("sha256").update(JSON.stringify(plan)).digest("hex").slice(0, 16),
  };
  if (dryRun) return result;
  if (expectedPlanId !== undefined && expectedPlanId !== result.planId)
    throw new OffshootError(
      "FILES_CHANGED",
      "The files have changed since the preview, so nothing was done. Look again.",
    );
  if (result.conflicts.length > 0) {
    throw new OffshootError(
      "RESTORE_CONFLICT",
      "Someone else has changed these too, so nothing was done. Force the restore to lose those edits; undo brings them back.",
      { detail: result.conflicts.join("\n") },
    );
  }
  if (plan.changes.length === 0 && !undone) return result;

  await objects.secure(plan.changes);
  const begun = beginRestore(directory, {
    owner,
    before: now.tree,
    undoes: undone?.id,
    changes: plan.changes,
  });
  try {
    applyRestore(folder, begun, toGitPath(project.subfolder));
  } catch (cause) {
    settle(folder, begun);
    if (cause instanceof OffshootError) throw cause;
    throw new OffshootError(
      "IO_ERROR",
      `The restore stopped part way (${cause}). Restore again, or undo what was done.`,
      { cause },
    );
  }
  updateRestore(directory, { ...begun, state: "finished" });
  return result;
}

/** Works out how far a restore got that never finished. */
function settle({ root, directory }: Folder, begun: Restore): Restore {
  sweepTemporaries(root, begun);
  const changes = begun.changes.filter((change) => !isUnchanged(root, change));
  return updateRestore(directory, { ...begun, changes, state: "interrupted" });
}

function lastToUndo(own: readonly Restore[]): Restore {
  const undone = new Set(own.flatMap(({ undoes, state }) => (state === "finished" && undoes) || []));
  const last = own.findLast(({ id, undoes }) => undoes === undefined && !undone.has(id));
  if (last) return last;
  throw new OffshootError("NOT_FOUND", "This session has no restore to undo.");
}

/** In order of time. Taking back an earlier restore is what going forward again comes to. */
async function changesOf(
  { objects }: Folder,
  { spans, since }: Exclude<Intent, "undo">,
  restores: readonly Restore[],
  now: Snapshot,
): Promise<Change[]> {
  const events: Pick<Restore, "time" | "changes">[] = restores.filter(({ time }) => time > since);
  for (const { start, end = now, time } of spans)
    events.push({ time, changes: await changesBetween(objects, start, end) });
  return events.sort((a, b) => a.time - b.time).flatMap(({ changes }) => changes);
}
