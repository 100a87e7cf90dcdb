import { OffshootError } from "@offshoot/session-format";
import {
  carryOut,
  describePlan,
  type PlanOptions,
  type RecordElsewhere,
  type RestoreResult,
} from "../operations/carry-out.ts";
import type { CursorMove, OperationRecord } from "../operations/journal.ts";
import { Plan } from "../operations/plan.ts";
import { type OpenProject, Present } from "../operations/present.ts";
import { noteBranch, noteGitState, requireSameRepository } from "../operations/same-project.ts";
import { LeftOut } from "../store/left-out.ts";
import { mapChanges } from "../store/roots.ts";
import { fitTakingBack, planTakingBack, restoreConflict } from "./take-back.ts";

export interface UndoFilesOptions extends PlanOptions {
  /** Where a later edit conflicts, lose it. It can still be had back, by undoing this. */
  force?: boolean;
  /** Where a later edit conflicts, leave git's markers. */
  markers?: boolean;
  /** For the undo of a rewind: how the conversation goes back. */
  move?: CursorMove;
  /** Gives `conflictKinds`, which say what `markers` would do. They are not true of `force`. */
  withConflictKinds?: boolean;
}

/** Takes back what some tries at one operation did to the files, keeping every later edit. */
export async function undo(
  open: OpenProject,
  tries: readonly OperationRecord[],
  options: UndoFilesOptions,
  commit?: RecordElsewhere,
): Promise<RestoreResult> {
  const last = tries.at(-1);
  if (!last) throw new OffshootError("NOT_FOUND", "There is no such operation to undo.");
  const present = await Present.of(open);
  const { objects, root, snapshot: now } = present;
  const then = tries.flatMap(({ before }) => before ?? []);
  await requireSameRepository(
    then.map((start) => ({ start })),
    now,
  );

  const plan = new Plan();
  const onConflict = options.force ? "force" : options.markers ? "mark" : "stop";
  const mapped = tries.map((record) => mapChanges(record.changes, record.root, root));
  const changes = mapped.flatMap(({ inside }) => inside);
  await planTakingBack(
    plan,
    present,
    { changes, written: new Set(changes.map(({ path }) => path)) },
    onConflict,
  );
  await fitTakingBack(plan, present, onConflict);
  for (const { path } of mapped.flatMap(({ outside }) => outside)) plan.keep(path, "outside");
  for (const each of then) if (each.root === root) plan.learnFolderModes(LeftOut.read(objects, each.leftOut));
  noteBranch(plan, then, now);
  await noteGitState(plan, then[0], now);

  const result = await describePlan(present, plan, options);
  if (options.withConflictKinds) result.conflictKinds = plan.conflictKinds;
  if (options.dryRun) return result;
  if (result.conflicts.length > 0 && onConflict === "stop") throw restoreConflict(result);
  const { action, owner, merge, subject } = last;
  return carryOut(open, present, plan, result, {
    action,
    owner,
    merge,
    subject,
    move: options.move,
    undoes: tries.map(({ id }) => id),
    commit,
  });
}
