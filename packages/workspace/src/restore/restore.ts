import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { changesBetween } from "../store/changes.ts";
import type { Folder } from "../store/folder.ts";
import type { Change } from "../store/objects.ts";
import type { Project } from "../store/project.ts";
import { takeSnapshot } from "../store/snapshot.ts";
import type { SurveyOptions } from "../store/survey.ts";
import {
  carryOut,
  describePlan,
  openJournal,
  type PlanOptions,
  type RestoreResult,
  standing,
} from "./carry-out.ts";
import type { Restore } from "./journal.ts";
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

export interface RestoreOptions extends PlanOptions {
  /** Where edits conflict, lose the other one. It can still be had back, by undoing. */
  force?: boolean;
}

export async function restore(
  folder: Folder,
  project: Project,
  surveying: SurveyOptions,
  owner: string,
  intent: Intent,
  options: RestoreOptions,
): Promise<RestoreResult> {
  const own = openJournal(folder, owner, options).filter(({ merge }) => merge === undefined);
  const undone = intent === "undo" ? standing(own).at(-1) : undefined;
  if (intent === "undo" && !undone)
    throw new OffshootError("NOT_FOUND", "This session has no restore to undo.");

  // The restore may have made git ignore some of its own files.
  const include = undone?.changes.map(({ path }) => path);
  const now = await takeSnapshot(folder, project, { ...surveying, include });
  const changes = intent === "undo" ? (undone?.changes ?? []) : await changesOf(folder, intent, own, now);
  const plan = await planTakingBack(folder, now, changes, options.force ? "force" : "stop");
  const result = await describePlan(folder, plan, options);
  if (options.dryRun) return result;
  if (result.conflicts.length > 0) {
    throw new OffshootError(
      "RESTORE_CONFLICT",
      "Someone else has changed these too, so nothing was done. Force the restore to lose those edits; undo brings them back.",
      { detail: result.conflicts.join("\n") },
    );
  }
  if (plan.changes.length > 0 || undone)
    await carryOut(folder, project, { owner, before: now.tree, undoes: undone?.id, changes: plan.changes });
  return result;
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
