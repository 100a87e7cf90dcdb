import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { changesBetween } from "../store/changes.ts";
import type { Folder } from "../store/folder.ts";
import type { Change } from "../store/objects.ts";
import { readable } from "../store/paths.ts";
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
import { planTakingBack } from "./plan.ts";

export interface MergeRequest {
  owner: string;
  /** Names the merge, for its undo. One that is tried again after a crash has the same name. */
  name: string;
  /** What to bring into the folder; or take back what was brought under `name`. */
  work: { base: Snapshot; theirs: Snapshot; except?: readonly string[] } | "undo";
  /** Records it, once the files have changed and before either snapshot can be collected. If it throws, they go back. */
  commit(result: RestoreResult, before: Snapshot, after: Snapshot): void;
}

export interface MergeFilesOptions extends PlanOptions {
  /** Go on in spite of conflicts: text files get git's markers, and any other keeps the side that has it, or else ours. */
  markers?: boolean;
}

export async function merge(
  folder: Folder,
  project: Project,
  surveying: SurveyOptions,
  { owner, name, work, commit }: MergeRequest,
  options: MergeFilesOptions,
): Promise<RestoreResult> {
  const records = openJournal(folder, owner, options).filter((record) => record.merge === name);
  const undone = work === "undo" ? standing(records) : [];
  if (work === "undo" && undone.length === 0)
    throw new OffshootError("NOT_FOUND", `No such merge was made in ${folder.root} by this session.`);

  // The merge may have made git ignore some of its own files.
  const include = undone.flatMap(({ changes }) => changes.map(({ path }) => path));
  const before = await takeSnapshot(folder, project, { ...surveying, include });
  // To bring a change in is to take back its opposite.
  const changes =
    work === "undo"
      ? undone.flatMap((record) => record.changes)
      : (await changesBetween(folder.objects, work.theirs, work.base)).filter(
          ({ path }) => !work.except?.includes(readable(path)),
        );
  const plan = await planTakingBack(folder, before, changes, options.markers ? "mark" : "stop");
  const result = await describePlan(folder, plan, options);
  if (options.dryRun) return result;
  if (result.conflicts.length > 0 && !options.markers) {
    throw new OffshootError(
      "MERGE_CONFLICT",
      "Both sides have changed these, so nothing was done. Ask for conflict markers, or make the two agree first.",
      { detail: result.conflicts.join("\n") },
    );
  }

  const record = { owner, merge: name, before: before.tree };
  const done = await carryOut(folder, project, { ...record, changes: plan.changes, undoes: undone[0]?.id });
  try {
    commit(result, before, await takeSnapshot(folder, project, surveying));
  } catch (error) {
    const opposite = plan.changes.map(({ path, from, to }): Change => ({ path, from: to, to: from }));
    await carryOut(folder, project, {
      ...record,
      changes: opposite,
      undoes: work === "undo" ? undefined : done.id,
    });
    throw error;
  }
  for (const { id } of undone.slice(1))
    await carryOut(folder, project, { ...record, changes: [], undoes: id });
  return result;
}
