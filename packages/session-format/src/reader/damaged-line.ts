import type { RecordScanner } from "./record.ts";

const NUL = 0x00;
const CARRIAGE_RETURN = 0x0d;
const OPEN_BRACE = 0x7b;
/** Each `{` in a damaged line is tried as the start of a record. This bounds the work at so many passes. */
const MAX_PASSES = 16;
/** Even a try that fails at once costs about as much as scanning this many bytes. */
const LEAST_TRY_BYTES = 128;

export type LinePiece =
  /** The scanner is on it. `joined` when it follows another record with no line break of any kind between them. */
  { kind: "record"; joined: boolean } | { kind: "garbage"; start: number; end: number } | { kind: "nul" };

/**
 * Splits a line that is not one JSON object into whole records and the rest. Crashes leave such lines:
 * half a record with the next one glued to it, two records with no newline, or a run of NUL bytes.
 */
export function* splitDamagedLine(
  record: RecordScanner,
  start: number,
  end: number,
  needsLinks: boolean,
): Generator<LinePiece> {
  const { bytes, json } = record;
  const line = bytes.subarray(0, end);
  let budget = (end - start) * MAX_PASSES;
  let afterRecord = false;

  const startsRecord = (at: number, insideGarbage: boolean): boolean => {
    const recordEnd = record.scan(at);
    budget -= Math.max(json.reached - at, LEAST_TRY_BYTES);
    if (recordEnd < 0) return false;
    if (!insideGarbage && record.typeName() === "message") return true;
    // An object from inside a broken record is followed by the rest of that record.
    const next = String.fromCharCode(bytes[json.skipSpace(recordEnd)] ?? NUL);
    return record.looksLikeEntry(needsLinks) && !(insideGarbage && ",]}".includes(next));
  };

  for (let at = start; at < end; ) {
    const next = json.skipSpace(at);
    if (next >= end) break;
    if (next > at && bytes.subarray(at, next).includes(CARRIAGE_RETURN)) afterRecord = false;
    at = next;
    if (bytes[at] === NUL) {
      while (at < end && bytes[at] === NUL) at = json.skipSpace(at + 1);
      yield { kind: "nul" };
      afterRecord = false;
    } else if (startsRecord(at, false)) {
      at = record.root.end;
      yield { kind: "record", joined: afterRecord };
      afterRecord = true;
    } else {
      const garbageStart = at;
      do at = budget > 0 ? line.indexOf(OPEN_BRACE, at + 1) : -1;
      while (at >= 0 && !startsRecord(at, true));
      if (at < 0) at = end;
      yield { kind: "garbage", start: garbageStart, end: at };
      afterRecord = false;
    }
  }
}
