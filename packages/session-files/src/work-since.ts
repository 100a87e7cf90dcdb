import type { Checkpoint, CheckpointPair, Snapshot } from "@offshoot/session-format";
import type { SessionManager, SessionStore } from "@offshoot/session-manager";
import type { CheckpointStore, Span, WorkSpan } from "@offshoot/workspace";
import { othersTurnsIn, overlap } from "./neighbours.ts";
import { nameOfPair } from "./point-names.ts";

export interface WorkSince {
  spans: WorkSpan[];
  warnings: string[];
  hasUnfinished: boolean;
}

export interface WorkOptions {
  /** Whether a turn that never ended reaches to the next checkpoint, or is left out. */
  countsUnfinished: boolean;
  /** Picks some of the work, by the id of the prompt, the shell command or the merge. */
  isWanted?(entryId: string): boolean;
  /** Leaves out what was pulled, which was done in a folder on another machine. */
  onlyHere?: boolean;
  /** For warnings: what becomes of the changes that no checkpoint shows. */
  fate: "kept" | "not shown" | "not committed";
}

/** The turns, shell commands and merges that a session has had since a checkpoint, on any branch. */
export async function workSince(
  session: SessionManager,
  checkpoint: Pick<Checkpoint, "entryId" | "phase">,
  store: SessionStore,
  checkpoints: CheckpointStore,
  { countsUnfinished, isWanted = () => true, onlyHere, fate }: WorkOptions,
): Promise<WorkSince> {
  const { tree } = session;
  const usable = (snapshot: Snapshot | undefined): Snapshot | undefined =>
    snapshot && checkpoints.has(snapshot) ? snapshot : undefined;
  const first = tree.shape.find(checkpoint.entryId) + (checkpoint.phase === "start" ? 0 : 1);
  const pairs = tree.checkpointPairs();
  const counts = (entryId: string, snapshot: Snapshot | undefined): boolean =>
    tree.shape.find(entryId) >= first && !(onlyHere && snapshot?.elsewhere);
  const later = pairs.filter(({ start }) => counts(start.entryId, start.snapshot));
  const work: WorkSince = { spans: [], warnings: [], hasUnfinished: false };

  for (const { entryId, before, after, time } of tree.merges()) {
    const [start, end] = [usable(before), usable(after)];
    if (start && end && counts(entryId, start) && isWanted(entryId))
      work.spans.push({ entryId, start, end, time, byOperation: true, pulled: [] });
  }
  const roots = [...new Set(later.flatMap(({ start }) => start.snapshot?.root ?? []))];
  const others = await othersTurnsIn(store, session, roots, later[0]?.start.time ?? 0);
  for (const [index, pair] of later.entries()) {
    if (!isWanted(pair.entryId)) continue;
    const [start, end] = [usable(pair.start.snapshot), usable(pair.end?.snapshot)];
    work.hasUnfinished ||= Boolean(start && !end);
    if (!start || (!end && !countsUnfinished)) {
      const advice = start
        ? " Ask for unfinished turns too, to count every change up to the next checkpoint as its own."
        : "";
      work.warnings.push(
        `${nameOfPair(tree, pair)} lacks a checkpoint from its ${start ? "end" : "start"}, so what it changed is ${fate}.${advice}`,
      );
      continue;
    }
    const last = end ? pair.end : later.slice(index + 1).find((next) => usable(next.start.snapshot))?.start;
    work.spans.push({
      entryId: pair.entryId,
      start,
      end: last?.snapshot,
      time: pair.start.time,
      cutOffAt: end ? undefined : last?.time,
      pulled: last?.pulled,
      shared: sharedParts(start, pair.start.time, last, others, usable),
    });
    for (const stretch of pair.end?.resumed ?? [])
      if (usable(stretch.start) && usable(stretch.end))
        work.spans.push({
          ...stretch,
          entryId: pair.entryId,
          shared: sharedParts(stretch.start, stretch.time, last, others, usable),
        });
  }

  const covered = new Set(pairs.map(({ entryId }) => entryId));
  const unseen = tree
    .outline()
    .slice(first)
    .filter(({ id, kind }) => (kind === "user" || kind === "shell") && !covered.has(id) && isWanted(id));
  if (unseen.length > 0)
    work.warnings.push(
      `${unseen.length} of the ${first > 0 ? "later " : ""}turns and commands ran without checkpoints, so what they changed is ${fate}.`,
    );
  return work;
}

/** The parts of a turn in which another session's was running too. @param last Its end; undefined if it reaches to now. */
function sharedParts(
  start: Snapshot,
  from: number,
  last: Checkpoint | undefined,
  others: readonly CheckpointPair[],
  usable: (snapshot: Snapshot | undefined) => Snapshot | undefined,
): Span["shared"] {
  const until = last?.time ?? Number.POSITIVE_INFINITY;
  const parts = (start.elsewhere ? [] : others).flatMap((other) => {
    // Another turn that never ended counts as running only if this turn's checkpoint says that it was shared.
    const ended = other.end?.time ?? (last?.shared ? until : other.start.time);
    if (other.start.time > until || ended < from || !overlap(start.root, other.start.snapshot?.root ?? ""))
      return [];
    return {
      start: (other.start.time > from && usable(other.start.snapshot)) || start,
      end: ended < until ? usable(other.end?.snapshot) : undefined,
    };
  });
  // If the other session has since been deleted, nothing says when it ran, so the whole turn counts as shared.
  return parts.length === 0 && last?.shared ? [{ start }] : parts;
}
