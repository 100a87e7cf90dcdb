import { RecordScanner } from "./record.ts";

/** How an entry as read differs from its bytes on disk. */
export interface Patch {
  id?: string;
  parentId?: string | null;
  firstKeptEntryId?: string;
  targetId?: string;
  role?: string;
  /** Replace bytes that are not UTF-8, as decoding does. */
  reencode?: true;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * Splices new values into a record. Parsing it and writing it out again would be simpler, but that
 * rounds big numbers and reorders keys, and what we do not understand must survive untouched.
 */
export function applyPatch(original: Uint8Array, patch: Patch): Uint8Array {
  const bytes = patch.reencode ? encoder.encode(decoder.decode(original)) : original;
  const record = new RecordScanner(bytes);
  record.scan(0);

  const edits: { start: number; end: number; text: string }[] = [];
  for (const key of ["id", "parentId", "firstKeptEntryId", "targetId", "role"] as const) {
    if (patch[key] === undefined) continue;
    const value = JSON.stringify(patch[key]);
    const field = record[key];
    const legacy = record.firstKeptEntryIndex;
    if (field.found) edits.push({ start: field.start, end: field.end, text: value });
    else if (key === "firstKeptEntryId" && legacy.found)
      edits.push({ start: legacy.keyStart, end: legacy.end, text: `"${key}":${value}` });
    else edits.push({ start: record.type.end, end: record.type.end, text: `,"${key}":${value}` });
  }

  const parts: Uint8Array[] = [];
  let copied = 0;
  for (const { start, end, text } of edits.sort((a, b) => a.start - b.start)) {
    parts.push(bytes.subarray(copied, start), encoder.encode(text));
    copied = end;
  }
  return concatBytes([...parts, bytes.subarray(copied)]);
}

function concatBytes(parts: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}
