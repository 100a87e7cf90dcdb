// What a parent still lacks of a fork's work. Its files say so, since a restore or a hand can take a merge back.
import type { Snapshot } from "@offshoot/session-format";
import type { OperationRecord } from "../operations/journal.ts";
import { type Plan, someOf } from "../operations/plan.ts";
import type { Present } from "../operations/present.ts";
import { CONFLICT, mergeVersions, takeBack } from "../operations/three-way.ts";
import { changesBetween } from "../store/changes.ts";
import type { FullChange } from "../store/full-changes.ts";
import type { Objects } from "../store/objects.ts";
import type { GitPath } from "../store/paths.ts";
import { mapChanges } from "../store/roots.ts";
import { asInGit, type Change, isUnsaved, type Version } from "../store/versions.ts";
import { type Interlude, type OwnWork, ownWork } from "./fork-work.ts";

/** A merge of the same fork that has not been undone. */
export interface EarlierMerge {
  /** The fork's files then. */
  theirs: Snapshot;
  /** When the fork had them, if that was before `time`. */
  theirsTime?: number;
  /** The parent's, just before and just after. */
  before: Snapshot;
  after: Snapshot;
  time: number;
}

export interface ForkHistory {
  base: Snapshot;
  earlier: readonly EarlierMerge[];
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
): Promise<OwnWork> {
  const { objects, root } = present;
  const pending = new Map<GitPath, FullChange>();
  const foreign: OwnWork["foreign"] = new Map();
  const removedByHand = new Set<GitPath>();
  let last = { theirs: base, time: 0 };
  for (const merge of [...earlier, undefined]) {
    const next = merge
      ? { theirs: merge.theirs, time: merge.theirsTime ?? merge.time }
      : { theirs, time: Number.POSITIVE_INFINITY };
    const during = interludes.filter(({ time }) => time > last.time && time <= next.time);
    const work = await ownWork(
      objects,
      { from: last.theirs, to: next.theirs, interludes: during },
      root,
      included,
    );
    for (const [path, reason] of work.foreign) foreign.set(path, reason);
    for (const change of work.changes.values()) {
      const whole = await followedBy(objects, pending.get(change.path), change);
      removedByHand.delete(change.path);
      if (whole.from === whole.to) pending.delete(change.path);
      else pending.set(change.path, whole);
    }
    if (merge)
      for (const path of await dropDelivered(present, pending, merge, operations)) removedByHand.add(path);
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

/** Removes from `pending` what a merge has settled. Returns those of them that a person has taken out again. */
async function dropDelivered(
  present: Present,
  pending: Map<GitPath, FullChange>,
  { before, after, time }: EarlierMerge,
  operations: readonly OperationRecord[],
): Promise<GitPath[]> {
  const { objects, root } = present;
  const lacks = async (change: Change, version: Version): Promise<boolean> => {
    const without = await takeBack(objects, change, version);
    return isUnsaved(version) || (without !== CONFLICT && asInGit(without) === asInGit(version));
  };
  const later = operations.flatMap((each) =>
    each.time > time ? mapChanges(each.changes, each.root, root).inside : [],
  );
  const leftByOperation = new Map(later.map(({ path, to }) => [path, to]));
  const isTakenBack = async (change: Change): Promise<boolean> => {
    const left = leftByOperation.get(change.path);
    return left !== undefined && (await lacks(change, left));
  };

  const delivered = mapChanges(await changesBetween(objects, before, after), after.root, root).inside;
  let isAnyHeld = delivered.length === 0;
  for (const change of delivered)
    isAnyHeld ||= !(await isTakenBack(change)) && !(await lacks(change, present.versionOf(change.path)));
  if (!isAnyHeld) return [];

  const deliveredPaths = new Set(delivered.map(({ path }) => path));
  const removedByHand: GitPath[] = [];
  for (const [path, change] of pending) {
    if (isUnsaved(change.from) || isUnsaved(change.to) || (await isTakenBack(change))) continue;
    const isLacking = await lacks(change, present.versionOf(path));
    if (isLacking && !deliveredPaths.has(path)) continue;
    if (isLacking && !isUnsaved(present.versionOf(path))) removedByHand.push(path);
    pending.delete(path);
  }
  return removedByHand;
}
