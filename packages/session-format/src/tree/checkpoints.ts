import { isVisible } from "../entry-kind.ts";
import { NO_ROW } from "../reader/entry-table.ts";
import type { Checkpoint } from "../schema/checkpoint.ts";
import type { Merge } from "../schema/merge.ts";
import { checkpointOf, mergeOf, OWN_ENTRIES } from "../schema/own-entries.ts";
import type { EntrySource } from "./entry-source.ts";
import type { Position } from "./positions.ts";

/** A checkpoint is written within a few entries of its message. This bounds the search in a long file. */
const FURTHEST_ENTRIES = 200;

/** A prompt's run or a shell command, between its checkpoints. It has no end if the process died. */
export interface CheckpointPair {
  start: Checkpoint;
  end?: Checkpoint;
  /** The prompt or the shell command. */
  entryId: string;
}

export interface CheckpointAtCut {
  checkpoint: Checkpoint | undefined;
  /** The cut falls inside a turn, and this is the checkpoint from its start. */
  isInsideTurn: boolean;
  /** The cut is after a turn, and keeps a later merge or shell command whose changes these files lack. */
  lacksLaterChanges?: true;
}

/** Undefined for a row that is no checkpoint, or one of a later version. */
export function checkpointAt({ table, read }: EntrySource, row: number): Checkpoint | undefined {
  return row !== NO_ROW && table.kind(row) === "checkpoint" ? checkpointOf(read([row])[0]) : undefined;
}

/** What was said or done, as against what was noted about it. */
function isAction({ table }: EntrySource, row: number): boolean {
  const kind = table.kind(row);
  return kind === "user" || kind === "assistant" || kind === "toolResult" || kind === "shell";
}

const opens = ({ table }: EntrySource, row: number): boolean =>
  table.kind(row) === "user" || table.kind(row) === "shell";

/** The checkpoint just before a prompt or a shell command. */
function startOf(source: EntrySource, opening: number): Checkpoint | undefined {
  const { table } = source;
  for (let row = table.parent(opening); row !== NO_ROW && !isAction(source, row); row = table.parent(row)) {
    const checkpoint = checkpointAt(source, row);
    if (checkpoint) return checkpoint.phase === "start" ? checkpoint : undefined;
  }
  return undefined;
}

/** The first checkpoint of a phase below a row, with nothing said or done between. */
export function checkpointBelow(
  source: EntrySource,
  top: number,
  phase: Checkpoint["phase"],
): Checkpoint | undefined {
  const { table } = source;
  const reached = new Set([top]);
  for (let row = top + 1; row < Math.min(table.size, top + FURTHEST_ENTRIES); row++) {
    if (!reached.has(table.parent(row)) || isAction(source, row)) continue;
    const checkpoint = checkpointAt(source, row);
    if (checkpoint?.phase === phase) return checkpoint;
    if (!checkpoint) reached.add(row);
  }
  return undefined;
}

/** The checkpoint that holds the files at a cut, whose last row is `leaf`. */
export function checkpointAtCut(
  source: EntrySource,
  named: number,
  position: Position,
  leaf: number,
): CheckpointAtCut {
  const { table } = source;
  const exactly = (checkpoint: Checkpoint | undefined): CheckpointAtCut => ({
    checkpoint,
    isInsideTurn: false,
  });
  if (position === "before" && opens(source, named)) return exactly(startOf(source, named));

  const mergeAt = (row: number): Merge | undefined =>
    table.kind(row) === "customMessage" ? mergeOf(source.read([row])[0]) : undefined;
  if (position === "before" && mergeAt(named)?.before) return exactly(sideOf(mergeAt(named), "start"));
  // The files after a turn are those that it left, whatever was done to them before the next prompt.
  for (let row = leaf; position === "after" && row > named; row = table.parent(row))
    if (table.kind(row) === "shell" || mergeAt(row)?.after)
      return { ...checkpointAtCut(source, named, position, table.parent(row)), lacksLaterChanges: true };

  let last = leaf;
  for (; last !== NO_ROW && !isAction(source, last); last = table.parent(last)) {
    const checkpoint = checkpointAt(source, last);
    // A start at the tail of a fork belongs to a prompt that is not there, and is no turn's end.
    if (checkpoint && (checkpoint.phase === "end" || position !== "after")) return exactly(checkpoint);
    // A merge changes the files between turns, and records them itself.
    const merge = mergeAt(last);
    if (merge?.after) return exactly(sideOf(merge, "end"));
  }
  if (last === NO_ROW) return exactly(checkpointBelow(source, leaf, "start"));
  if (table.kind(last) === "user" && position !== "after") return exactly(startOf(source, last));
  const end = checkpointBelow(source, last, "end");
  const goesOn = (row: number): boolean =>
    table.kind(row) === "assistant" || table.kind(row) === "toolResult";
  if (end || position === "after" || !hasBelow(source, last, goesOn)) return exactly(end);

  while (last !== NO_ROW && !opens(source, last)) last = table.parent(last);
  return { checkpoint: last === NO_ROW ? undefined : startOf(source, last), isInsideTurn: true };
}

/** The files just before or just after a merge, as a checkpoint. */
function sideOf(merge: Merge | undefined, phase: Checkpoint["phase"]): Checkpoint | undefined {
  if (!merge) return undefined;
  const { entryId, time, before, after } = merge;
  return { phase, snapshot: phase === "start" ? before : after, entryId, time };
}

function hasBelow(source: EntrySource, top: number, isWanted: (row: number) => boolean): boolean {
  const { table } = source;
  const reached = new Set([top]);
  for (let row = top + 1; row < table.size; row++) {
    if (!reached.has(table.parent(row))) continue;
    if (isWanted(row)) return true;
    if (!isAction(source, row)) reached.add(row);
  }
  return false;
}

/** Checkpoints and merges that are damaged or of a later version, so that the files they refer to are unknown. */
export function unreadableFileRecords({ table, read }: EntrySource): string[] {
  return read([...table.rows("checkpoint"), ...table.rows("customMessage")]).flatMap((entry) => {
    const isUnread =
      entry.type === "custom" ? !checkpointOf(entry) : OWN_ENTRIES.merge.is(entry) && !mergeOf(entry);
    return isUnread ? entry.id : [];
  });
}

/** On every branch, in the order in which they happened. */
export function checkpointPairs(source: EntrySource): CheckpointPair[] {
  const { table } = source;
  const pairs: CheckpointPair[] = [];
  /** For each row, the latest start above it that has not ended. */
  const open = new Map<number, { start: Checkpoint; pair?: CheckpointPair }>();
  for (let row = table.rows("checkpoint")[0] ?? table.size; row < table.size; row++) {
    const above = open.get(table.parent(row));
    const checkpoint = checkpointAt(source, row);
    if (checkpoint?.phase === "start") open.set(row, { start: checkpoint });
    else if (checkpoint && above?.pair) above.pair.end ??= checkpoint;
    else if (above && !checkpoint && !(above.pair && opens(source, row))) {
      if (!above.pair && isAction(source, row)) {
        above.pair = { start: above.start, entryId: table.id(row) };
        pairs.push(above.pair);
      }
      open.set(row, above);
    }
  }
  return pairs;
}

/** The end of a turn, short of any note that its files were taken back, which is for the next prompt. */
export function withoutRestores({ table, read }: EntrySource, end: number, named: number): number {
  let last = end;
  for (let row = end; row > named; row = table.parent(row))
    if (table.kind(row) === "customMessage" && OWN_ENTRIES.restored.is(read([row])[0]))
      last = table.parent(row);
  return last;
}

/** The end of a turn, without the start checkpoint of the next one, which belongs to that one's prompt. */
export function withoutNextStart(source: EntrySource, end: number, named: number): number {
  const { table } = source;
  let row = end;
  while (row > named && !isVisible(table.kind(row)) && table.kind(row) !== "checkpoint")
    row = table.parent(row);
  return row > named && checkpointAt(source, row)?.phase === "start" ? table.parent(row) : end;
}
