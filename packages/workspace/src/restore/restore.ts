import { OffshootError } from "@offshoot/session-format";
import {
  carryOut,
  describePlan,
  openJournal,
  type PlanOptions,
  type RestoreResult,
} from "../operations/carry-out.ts";
import type { CursorMove, OperationRecord } from "../operations/journal.ts";
import { Plan } from "../operations/plan.ts";
import { type OpenProject, Present } from "../operations/present.ts";
import { noteBranch, noteGitState, requireSameRepository } from "../operations/same-project.ts";
import { UndoChains } from "../operations/undo-chain.ts";
import { LeftOut } from "../store/left-out.ts";
import { fromRoot, givenPaths, isAmong, liesIn, readable } from "../store/paths.ts";
import { areNested, mapChanges } from "../store/roots.ts";
import { keepLastCopies } from "./last-copy.ts";
import { deletedWithOthersEdits } from "./moved-edits.ts";
import { keepMovedIn } from "./moved-in.ts";
import { changesInEach, type Span, type SpanChanges } from "./spans.ts";
import { fitTakingBack, planTakingBack, restoreConflict, type WorkToTakeBack } from "./take-back.ts";
import { undo } from "./undo.ts";

/** Take back the owner's spans, and the restores that it made after `since`; or else its last restore. */
export type Intent =
  | {
      spans: readonly Span[];
      since: number;
      /** The point that is gone back to, in words for the operation log. */
      subject?: string;
      /** Makes it a rewind, which is logged even if it changes no file. */
      move?: CursorMove;
    }
  | "undo";

export interface RestoreOptions extends PlanOptions {
  /** Where edits conflict, lose the other one. It can still be had back, by undoing. */
  force?: boolean;
  /** Only these files and folders: absolute, or from the project's root. By default, all. */
  paths?: readonly string[];
}

/** Whether an operation took back some of its owner's work, or is the undo of one that did. */
export function isGoingBack({ action, ofSetUp }: OperationRecord): boolean {
  return (action === "restore" || action === "rewind") && !ofSetUp;
}

export async function restore(
  open: OpenProject,
  owner: string,
  intent: Intent,
  options: RestoreOptions,
): Promise<RestoreResult> {
  const records = await openJournal(open, options);
  const isOwn = (record: OperationRecord): boolean => record.owner === owner && isGoingBack(record);
  if (intent === "undo") {
    const chains = new UndoChains(records);
    const last = chains.standing((record) => isOwn(record) && record.action === "restore").at(-1);
    if (!last) throw new OffshootError("NOT_FOUND", "This session has no restore to undo.");
    return undo(open, chains.toUndo(last), options);
  }

  const present = await Present.of(open);
  const spans: SpanChanges[] = [];
  const restores = records.filter((record) => isOwn(record) && record.time > intent.since);
  const work = [
    ...intent.spans,
    ...restores.flatMap(({ before, time }) => (before ? { start: before, time } : [])),
  ];
  await requireSameRepository(
    work.sort((a, b) => a.time - b.time),
    present.snapshot,
  );
  const inOrder = intent.spans.toSorted((a, b) => a.time - b.time);
  for await (const [, changes] of changesInEach(present, inOrder, records)) spans.push(changes);
  const plan = await planRestore(present, spans, restores, options);
  const result = await describePlan(present, plan, options);
  if (options.dryRun) return result;
  if (result.conflicts.length > 0) throw restoreConflict(result);
  const { subject, move } = intent;
  if (plan.changes.length === 0 && (!move || move.from === move.to)) return result;
  const action = move ? "rewind" : "restore";
  return carryOut(open, present, plan, result, { action, owner, undoes: [], subject, move });
}

/** Taking back an earlier restore is what going forward again comes to. */
async function planRestore(
  present: Present,
  spans: readonly SpanChanges[],
  restores: readonly OperationRecord[],
  { force, include, paths }: RestoreOptions,
): Promise<Plan> {
  const { objects, root, snapshot: now } = present;
  const [plan, included, onConflict] = [new Plan(), givenPaths(include), force ? "force" : "stop"] as const;
  const doubts = new Map(
    spans.flatMap((span) => [...span.doubts].filter(([path]) => !isAmong(included, path))),
  );
  const earlier = restores.map((record) => ({
    time: record.time,
    ...mapChanges(record.changes, record.root, root),
  }));
  const own = spans.map((span) => ({
    ...span,
    inside: span.changes.filter(({ path }) => !span.doubts.has(path) || isAmong(included, path)),
  }));
  const events = [...earlier, ...own].sort((a, b) => a.time - b.time);
  const work: WorkToTakeBack = {
    changes: events.flatMap(({ inside }) => inside),
    written: new Set(earlier.flatMap(({ inside }) => inside.map(({ path }) => path))),
    doubts,
  };
  await planTakingBack(plan, present, work, onConflict);
  const outside = events.flatMap((event) => event.outside);
  for (const { path } of outside) plan.keep(path, "outside");
  const wanted = givenPaths(paths?.length ? paths.map((path) => fromRoot(root, path)) : ["."]);
  // Before the doubts are weighed, since a file may be a last copy only because its twin is not put back.
  plan.limitTo(wanted);
  await keepLastCopies(plan, present, spans, included);
  await keepMovedIn(plan, objects, outside, included);
  if (!force)
    for (const path of await deletedWithOthersEdits(plan, present, spans)) plan.conflicts.set(path, "text");
  await fitTakingBack(plan, present, onConflict);

  const [first] = spans;
  if (first) await plan.keepUnwatched(root, present.leftOut, first.time, present.excluded);
  plan.limitTo(wanted);
  const touched = [...work.changes.map(({ path }) => path), ...doubts.keys()];
  for (const path of wanted)
    if (path !== "" && !touched.some((each) => liesIn(path, each)))
      plan.warnings.push(`This session has not changed ${readable(path)} since that point.`);
  const then = [
    ...spans.flatMap(({ start, end }) => [start, end]),
    ...restores.flatMap(({ before }) => before ?? []),
  ];
  for (const id of new Set(then.flatMap((each) => (areNested(each.root, root) ? [] : each.leftOut))))
    plan.learnFolderModes(LeftOut.read(objects, id));
  const moved = then.find((each) => areNested(each.root, root));
  if (moved)
    plan.warnings.push(
      `The project's root has moved from ${moved.root} to ${root}. While it moved, only the files that both hold were followed.`,
    );
  noteBranch(plan, then, now);
  await noteGitState(plan, then[0], now);
  return plan;
}
