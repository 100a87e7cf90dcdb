import { OffshootError } from "@offshoot/session-format";
import {
  carryOut,
  describePlan,
  openJournal,
  type PlanOptions,
  type RestoreResult,
} from "../operations/carry-out.ts";
import type { OperationRecord } from "../operations/journal.ts";
import { Plan } from "../operations/plan.ts";
import { type OpenProject, Present } from "../operations/present.ts";
import { noteBranch, noteGitState, requireSameRepository } from "../operations/same-project.ts";
import { UndoChains } from "../operations/undo-chain.ts";
import { LeftOut } from "../store/left-out.ts";
import { givenPaths, isAmong } from "../store/paths.ts";
import { mapChanges, wayDown } from "../store/roots.ts";
import { keepLastCopies } from "./last-copy.ts";
import { deletedWithOthersEdits } from "./moved-edits.ts";
import { changesIn, type Span, type SpanChanges } from "./spans.ts";
import { fitTakingBack, planTakingBack, restoreConflict, type Work } from "./take-back.ts";
import { undo } from "./undo.ts";

/** Take back the owner's spans, and the restores that it made after `since`; or else its last restore. */
export type Intent =
  | {
      spans: readonly Span[];
      since: number;
      /** The point that is gone back to, in words for the operation log. */
      subject?: string;
    }
  | "undo";

export interface RestoreOptions extends PlanOptions {
  /** Where edits conflict, lose the other one. It can still be had back, by undoing. */
  force?: boolean;
}

export async function restore(
  open: OpenProject,
  owner: string,
  intent: Intent,
  options: RestoreOptions,
): Promise<RestoreResult> {
  const records = await openJournal(open, options);
  const isOwn = (record: OperationRecord): boolean =>
    record.owner === owner && record.action === "restore" && !record.ofSetUp;
  if (intent === "undo") {
    const chains = new UndoChains(records);
    const last = chains.standing(isOwn).at(-1);
    if (!last) throw new OffshootError("NOT_FOUND", "This session has no restore to undo.");
    return undo(open, chains.toUndo(last), options);
  }

  const present = await Present.of(open);
  const spans: SpanChanges[] = [];
  await requireSameRepository(intent.spans, present.snapshot);
  for (const span of intent.spans.toSorted((a, b) => a.time - b.time))
    spans.push(await changesIn(present, span, records));
  const restores = records.filter((record) => isOwn(record) && record.time > intent.since);
  const plan = await planRestore(present, spans, restores, options);
  const result = await describePlan(present, plan, options);
  if (options.dryRun) return result;
  if (result.conflicts.length > 0) throw restoreConflict(result);
  if (plan.changes.length === 0) return result;
  return carryOut(open, present, plan, result, {
    action: "restore",
    owner,
    undoes: [],
    subject: intent.subject,
  });
}

/** Taking back an earlier restore is what going forward again comes to. */
async function planRestore(
  present: Present,
  spans: readonly SpanChanges[],
  restores: readonly OperationRecord[],
  { force, include }: RestoreOptions,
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
  const work: Work = {
    changes: events.flatMap(({ inside }) => inside),
    written: new Set(earlier.flatMap(({ inside }) => inside.map(({ path }) => path))),
    doubts,
  };
  await planTakingBack(plan, present, work, onConflict);
  for (const { path } of events.flatMap(({ outside }) => outside)) plan.keep(path, "outside");
  await keepLastCopies(plan, present, spans, included);
  if (!force)
    for (const path of await deletedWithOthersEdits(plan, present, spans)) plan.conflicts.set(path, "text");
  await fitTakingBack(plan, present, onConflict);

  const [first] = spans;
  if (first) await plan.keepUnwatched(root, present.leftOut, first.time, present.excluded);
  const then = [
    ...spans.flatMap(({ start, end }) => [start, end]),
    ...restores.flatMap(({ before }) => before ?? []),
  ];
  for (const id of new Set(
    then.flatMap((each) => (wayDown(each.root, root) || wayDown(root, each.root) ? [] : each.leftOut)),
  ))
    plan.learnFolderModes(LeftOut.read(objects, id));
  const moved = then.find((each) => wayDown(each.root, root) || wayDown(root, each.root));
  if (moved)
    plan.warnings.push(
      `The project's root has moved from ${moved.root} to ${root}. While it moved, only the files that both hold were followed.`,
    );
  noteBranch(plan, then, now);
  await noteGitState(plan, then[0], now);
  return plan;
}
