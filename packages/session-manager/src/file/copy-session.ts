import type { Write } from "@offshoot/disk";
import type { SessionEntry, SessionHeader } from "@offshoot/session-format";
import { applyPatch, NO_ROW, type Patch, type SessionIndex } from "@offshoot/session-format/internal";
import { type ByteSource, memorySource, readBytes, withChunk } from "./byte-source.ts";
import { encodeLine } from "./encode-line.ts";

const LINE_END = Uint8Array.of(0x0a);

/** A session file to be made from the entries of another. */
export interface CopyPlan {
  header: SessionHeader;
  rows: readonly number[];
  /** Changes on top of the upgrades and mends that the index holds. */
  patches?: ReadonlyMap<number, Patch>;
  added?: readonly SessionEntry[];
  /** Rewrites each entry's bytes. With it, no entries are copied in bulk. */
  complete?(stored: Uint8Array): Uint8Array;
}

/** A part of a copy: entries that stand together in the source and need no change, or else one new line. */
export type CopyPart = { first: number; last: number } | { line: Uint8Array; row?: number };

/** Writes a healthy file of the current version. Entries that need no change are copied byte for byte. */
export function copySession(write: Write, bytes: ByteSource, index: SessionIndex, plan: CopyPlan): void {
  withChunk((buffer) => {
    for (const chunk of chunksOf(partsOf(bytes, index, plan), bytes, index, buffer)) write(chunk);
  });
}

export function* partsOf(bytes: ByteSource, index: SessionIndex, plan: CopyPlan): Generator<CopyPart> {
  yield { line: encodeLine(plan.header) };
  const { rows } = plan;
  for (let place = 0; place < rows.length; ) {
    const first = rows[place] ?? NO_ROW;
    const count = unchangedFrom(place, index, plan);
    yield count > 0
      ? { first, last: first + count - 1 }
      : { line: patchedLine(first, bytes, index, plan), row: first };
    place += count || 1;
  }
  for (const entry of plan.added ?? []) yield { line: encodeLine(entry) };
}

/** How many of the plan's rows, from a place among them, can be copied as one range of bytes. */
function unchangedFrom(
  place: number,
  { table, patches: mends, oddFraming }: SessionIndex,
  { rows, patches, complete }: CopyPlan,
): number {
  if (complete) return 0;
  const hasPatches = mends.size > 0 || Boolean(patches?.size);
  let next = table.offset(rows[place] ?? 0);
  let count = 0;
  // The one byte between two entries can only be a line feed, unless the framing is odd.
  for (; place + count < rows.length && !(oddFraming && count > 0); count++) {
    const row = rows[place + count] ?? 0;
    if (table.offset(row) !== next || (hasPatches && (mends.has(row) || patches?.has(row)))) break;
    next += table.length(row) + 1;
  }
  return count;
}

function patchedLine(
  row: number,
  bytes: ByteSource,
  { table, patches: mends }: SessionIndex,
  plan: CopyPlan,
): Uint8Array {
  const stored = readBytes(bytes, table.offset(row), table.length(row));
  const patched = applyPatch(plan.complete?.(stored) ?? stored, {
    ...mends.get(row),
    ...plan.patches?.get(row),
  });
  return Buffer.concat([patched, LINE_END]);
}

/** The bytes of a copy, gathered in `buffer`. Each chunk is valid until the next. */
export function* chunksOf(
  parts: Iterable<CopyPart>,
  bytes: ByteSource,
  { table }: SessionIndex,
  buffer: Uint8Array,
): Generator<Uint8Array> {
  let filled = 0;
  function* put(source: ByteSource, start = 0, end = source.size): Generator<Uint8Array> {
    for (let at = start; at < end; ) {
      const room = buffer.subarray(filled, filled + end - at);
      source.readInto(room, at);
      at += room.length;
      filled = (filled + room.length) % buffer.length;
      if (filled === 0) yield buffer;
    }
  }
  const lineEnd = memorySource(LINE_END);
  for (const part of parts) {
    if ("line" in part) yield* put(memorySource(part.line));
    else {
      yield* put(bytes, table.offset(part.first), table.offset(part.last) + table.length(part.last));
      yield* put(lineEnd);
    }
  }
  yield buffer.subarray(0, filled);
}
