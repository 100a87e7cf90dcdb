import type { RecordScanner } from "./record.ts";

const NUL = 0x00;
const CARRIAGE_RETURN = 0x0d;
const OPEN_BRACE = 0x7b;
/** Each `{` in a damaged line is tried as the start of a record. This bounds the work at so many passes. */
const MAX_PASSES = 16;

export type LinePiece =
  /** `joined` when it follows another record with no line break of any kind between them. */
  | { kind: "record"; start: number; joined: boolean }
  | { kind: "garbage"; start: number; end: number }
  | { kind: "nul" };

/**
 * Splits a line that is not one JSON object into whole records and the rest. Crashes leave such lines:
 * half a record with the next one glued to it, two records with no newline, or a run of NUL bytes.
 */
export function splitDamagedLine(
  record: RecordScanner,
  start: number,
  end: number,
  needsLinks: boolean,
): LinePiece[] {
  const { bytes, json } = record;
  const line = bytes.subarray(0, end);
  const pieces: LinePiece[] = [];
  let budget = (end - start) * MAX_PASSES;
  let afterRecord = false;

  const startsRecord = (at: number, insideGarbage: boolean): boolean => {
    const recordEnd = record.scan(at);
    budget -= json.reached - at;
    if (recordEnd < 0) return false;
    if (!insideGarbage && record.typeName() === "message") return true;
    // An object from inside a broken record is followed by the rest of that record.
    const next = String.fromCharCode(bytes[json.skipSpace(recordEnd)] ?? NUL);
    return record.looksLikeEntry(needsLinks) && !(insideGarbage && ",]}".includes(next));
  };

  for (let at = start; at < end; ) {
    const next = json.skipSpace(at);
    if (next >= end) break;
    if (bytes.subarray(at, next).includes(CARRIAGE_RETURN)) afterRecord = false;
    at = next;
    if (bytes[at] === NUL) {
      while (at < end && bytes[at] === NUL) at++;
      pieces.push({ kind: "nul" });
      afterRecord = false;
    } else if (startsRecord(at, false)) {
      pieces.push({ kind: "record", start: at, joined: afterRecord });
      afterRecord = true;
      at = record.root.end;
    } else {
      const garbageStart = at;
      do at = budget > 0 ? line.indexOf(OPEN_BRACE, at + 1) : -1;
      while (at >= 0 && !startsRecord(at, true));
      if (at < 0) at = end;
      pieces.push({ kind: "garbage", start: garbageStart, end: at });
      afterRecord = false;
    }
  }
  return pieces;
}
