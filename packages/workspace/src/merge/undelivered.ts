// What a parent still lacks of a fork's work. Its files say so, since a restore or a hand can take a merge back.
import type { Snapshot } from "@offshoot/session-format";
import type { OperationRecord } from "../operations/journal.ts";
import type { Plan } from "../operations/plan.ts";
import type { Present } from "../operations/present.ts";
import { CONFLICT, mergeVersions, takeBack } from "../operations/three-way.ts";
import { UndoChains } from "../operations/undo-chain.ts";
import { changesBetween } from "../store/changes.ts";
import type { FullChange } from "../store/full-changes.ts";
import { changedLines } from "../store/lines.ts";
import type { Objects } from "../store/objects.ts";
import { type GitPath, someOf } from "../store/paths.ts";
import { mapChanges } from "../store/roots.ts";
import { asInGit, type Change, isUnsaved, type Version } from "../store/versions.ts";
import { type ForkWork, forkWork, type Interlude } from "./fork-work.ts";

/** A merge of the same fork that has not been undone. */
export interface EarlierMerge {
  /** The fork's files then. */
  theirs: Snapshot;
  /** The parent's, just before and just after. */
  before: Snapshot;
  after: Snapshot;
  time: number;
  operationId?: string;
}

/** With when the fork had those files. */
type DatedMerge = EarlierMerge & { theirsTime: number };

/** In the order in which the fork had their files. A merge that was undone and redone has those of its first time. */
export function inForksOrder(
  earlier: readonly EarlierMerge[],
  operations: readonly OperationRecord[],
): DatedMerge[] {
  const chains = new UndoChains(operations);
  const dated = earlier.map((merge) => {
    const record = operations.find(({ id }) => id === merge.operationId);
    return { ...merge, theirsTime: record ? chains.headOf(record).time : merge.time };
  });
  return dated.sort((a, b) => a.theirsTime - b.theirsTime);
}

export interface ForkHistory {
  base: Snapshot;
  earlier: readonly DatedMerge[];
  theirs: Snapshot;
  interludes: readonly Interlude[];
}

/** The fork's own work since its last merge, together with all that earlier merges did not leave in the parent. */
export async function undeliveredWork(
  plan: Plan,
  present: Present,
  { base, earlier, theirs, interludes }: ForkHistory,
  operations: readonly OperationRecord[],
  included: ReadonlySet<GitPath>,
): Promise<ForkWork> {
  const { objects, root } = present;
  const pending = new Map<GitPath, FullChange>();
  const foreign: ForkWork["foreign"] = new Map();
  const removedByHand = new Set<GitPath>();
  let last = { theirs: base, time: 0 };
  for (const merge of [...earlier, undefined]) {
    const next = merge
      ? { theirs: merge.theirs, time: merge.theirsTime }
      : { theirs, time: Number.POSITIVE_INFINITY };
    const during = interludes.filter(({ time }) => time > last.time && time <= next.time);
    const work = await forkWork(
      objects,
      { from: last.theirs, to: next.theirs, interludes: during },
      root,
      included,
    );
    for (const [path, reason] of work.foreign) foreign.set(path, reason);
    const reverted = new Set<GitPath>();
    for (const change of work.changes.values()) {
      const whole = await followedBy(objects, pending.get(change.path), change);
      removedByHand.delete(change.path);
      if (whole.from !== whole.to) pending.set(change.path, whole);
      else if (pending.delete(change.path)) reverted.add(change.path);
    }
    if (merge)
      for (const path of await dropDelivered(present, pending, reverted, merge, operations))
        removedByHand.add(path);
    last = next;
  }
  if (removedByHand.size > 0)
    plan.warnings.push(
      `An earlier merge brought changes to these that have since been taken out by hand, so they are not brought again: ${someOf([...removedByHand])}.`,
    );
  return { changes: pending, foreign };
}

/** Two changes to a file as one, without whatever came between them. */
async function followedBy(
  objects: Objects,
  first: FullChange | undefined,
  second: FullChange,
): Promise<FullChange> {
  if (!first) return second;
  const from = await mergeVersions(objects, first.to, second.from, first.from);
  // The second does not build on a version that was never saved.
  if (from === CONFLICT && isUnsaved(first.to)) return first;
  return { ...first, ...second, from: from === CONFLICT ? first.from : from };
}

/**
 * Removes from `pending` what a merge has settled. Returns those of them that a person has taken out again.
 * @param reverted Files in which the fork had undone its earlier work. They are not pending, though the merge may have changed them.
 */
async function dropDelivered(
  present: Present,
  pending: Map<GitPath, FullChange>,
  reverted: ReadonlySet<GitPath>,
  { before, after, theirsTime }: DatedMerge,
  operations: readonly OperationRecord[],
): Promise<GitPath[]> {
  const { objects, root } = present;
  const lacks = async (change: Change, version: Version): Promise<boolean> => {
    const without = await takeBack(objects, change, version);
    if (isUnsaved(version)) return true;
    if (without === CONFLICT) return false;
    // Who may read the file counts only where that is the whole change.
    const isOfPermissions = asInGit(change.from) === asInGit(change.to);
    return isOfPermissions ? without === version : asInGit(without) === asInGit(version);
  };
  // A redo puts back only what its undo took, so all that came after the first time counts.
  const later = new Map<GitPath, LaterChange[]>();
  for (const each of operations.filter((record) => record.time > theirsTime)) {
    const goesBack = each.action !== "merge" || each.undoes.length > 0;
    for (const change of mapChanges(each.changes, each.root, root).inside)
      later.set(change.path, [...(later.get(change.path) ?? []), { ...change, goesBack }]);
  }
  const isTakenBack = async (change: Change): Promise<boolean> => {
    const since = later.get(change.path) ?? [];
    const last = since.at(-1);
    if (!last) return false;
    return (await lacks(change, last.to)) || (await isPartlyTakenBack(objects, change, since));
  };

  const delivered = mapChanges(await changesBetween(objects, before, after), after.root, root).inside;
  const removedByHand: GitPath[] = [];
  for (const change of delivered.filter(({ path }) => reverted.has(path))) {
    const now = present.versionOf(change.path);
    if (!isUnsaved(now) && (await lacks(change, now))) removedByHand.push(change.path);
  }
  let isAnyHeld = delivered.length === 0;
  for (const change of delivered)
    isAnyHeld ||= !(await isTakenBack(change)) && !(await lacks(change, present.versionOf(change.path)));
  if (!isAnyHeld) return removedByHand;

  const deliveredAt = new Map(delivered.map((change) => [change.path, change]));
  for (const [path, change] of pending) {
    if (isUnsaved(change.from) || isUnsaved(change.to) || (await isTakenBack(change))) continue;
    // Over a conflict, what a merge did to a file is not what the fork did to it.
    const [asDelivered, now] = [deliveredAt.get(path), present.versionOf(path)];
    if (asDelivered && (await isTakenBack(asDelivered))) continue;
    const isLacking = (await lacks(change, now)) || (asDelivered && (await lacks(asDelivered, now)));
    if (isLacking && !asDelivered) continue;
    if (isLacking && !isUnsaved(now)) removedByHand.push(path);
    pending.delete(path);
  }
  return removedByHand;
}

/** What an operation did to a file after a merge. It goes back if it is a restore or an undo. */
type LaterChange = Change & { goesBack: boolean };

/** Whether any line of a change was last touched by an operation that took it back. @param later Oldest first. */
async function isPartlyTakenBack(
  objects: Objects,
  change: Change,
  later: readonly LaterChange[],
): Promise<boolean> {
  const wanted = await changedLines(objects, change);
  const takenBack = new Set<string>();
  for (const each of later)
    for (const [line, isAdded] of await changedLines(objects, each)) {
      if (wanted.get(line) === isAdded) takenBack.delete(line);
      else if (wanted.has(line) && each.goesBack) takenBack.add(line);
    }
  return takenBack.size > 0;
}
