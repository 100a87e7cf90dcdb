import { Pace } from "@offshoot/disk";
import type { KeptReason, Snapshot } from "@offshoot/session-format";
import type { OperationRecord } from "../operations/journal.ts";
import type { Present } from "../operations/present.ts";
import { type FullChange, fullChanges } from "../store/full-changes.ts";
import { type Pull, pulledChanges, pullsAlong, stashesAsPulls, stepsSince } from "../store/head-moves.ts";
import type { GitPath } from "../store/paths.ts";
import { mapChanges } from "../store/roots.ts";
import { headStepsIn } from "../worktrees/record.ts";
import { changesFromStashes } from "./applied-stashes.ts";

/** A stretch of time in which the owner was at work. */
export interface Span {
  start: Snapshot;
  /** Absent if it never ended; then it reaches to the next operation, or to now. */
  end?: Snapshot;
  /** In milliseconds since 1970. */
  time: number;
  /** When `end` was taken, if the span never ended and that is only the next snapshot that its owner has. */
  cutOffAt?: number;
  /** Whether an operation made its changes, and not a turn. Then all that it wrote came from a checkpoint. */
  byOperation?: boolean;
  /** What `pullsBetween` said at its end. By default it is asked now. */
  pulled?: readonly Pull[];
  /** The parts of it in which someone else was at work too. One with no end reaches to the span's. */
  shared?: readonly { start: Snapshot; end?: Snapshot }[];
}

/** What changed in a span, with paths from the present root. */
export interface SpanChanges {
  time: number;
  byOperation: boolean;
  start: Snapshot;
  end: Snapshot;
  changes: FullChange[];
  /** Changes to files that lie outside the present root. */
  outside: FullChange[];
  /** The changed files that the owner may not have changed. */
  doubts: Map<GitPath, KeptReason>;
}

type Now = Pick<Present, "objects" | "root" | "snapshot">;

/** Each span, with what changed in it. */
export async function* changesInEach<Any extends Span>(
  now: Now,
  spans: readonly Any[],
  operations: readonly OperationRecord[],
): AsyncGenerator<[Any, SpanChanges]> {
  await now.objects.compareAhead(spans.map(({ start, end = now.snapshot }) => [start.tree, end.tree]));
  for await (const span of new Pace().over(spans)) yield [span, await changesIn(now, span, operations)];
}

async function changesIn(
  { objects, root, snapshot: now }: Now,
  span: Span,
  operations: readonly OperationRecord[],
): Promise<SpanChanges> {
  const { start, time, cutOffAt = span.end ? time : Number.POSITIVE_INFINITY } = span;
  const next = operations.find((each) => each.before && each.time > time && each.time < cutOffAt);
  const end = next?.before ?? span.end ?? now;
  const { inside: changes, outside } = await fullChanges(objects, start, end, root);

  const doubts = new Map<GitPath, KeptReason>();
  const changed = new Set(changes.map(({ path }) => path));
  const doubt = (others: readonly FullChange[], reason: KeptReason): void => {
    for (const { path } of others) if (changed.has(path)) doubts.set(path, reason);
  };
  for (const part of changes.length > 0 ? (span.shared ?? []) : [])
    doubt((await fullChanges(objects, part.start, part.end ?? end, root)).inside, "shared");
  const pulls = changes.length > 0 ? (span.pulled ?? (await pullsBetween(start, end))) : [];
  if (pulls.length > 0 && end.repository) {
    // The root may have moved to another repository since, or the repository to another folder.
    const pulled =
      (await pulledChanges(end.repository, pulls)) ??
      (await pulledChanges(now.repository ?? end.repository, pulls));
    doubt(pulled ? mapChanges(pulled, end.root, root).inside : changes, "pulled");
  }
  if (!span.byOperation) doubt(await changesFromStashes(objects, { start, end }, changes, root), "pulled");
  return { time, byOperation: span.byOperation ?? false, start, end, changes, outside, doubts };
}

/** What came into a folder between two of its snapshots from commits that were not made there, or from the stash. */
export async function pullsBetween(start: Snapshot, end: Snapshot): Promise<Pull[]> {
  const { repository } = end;
  if (!repository) return [];
  const steps = start.head === end.head ? [] : stepsSince(await headStepsIn(end.root), start.head);
  const popped = start.stashes?.filter((commit) => !end.stashes?.includes(commit)) ?? [];
  return [
    ...(await pullsAlong(repository, steps, start.head, end.head)),
    ...(await stashesAsPulls(repository, popped)),
  ];
}
