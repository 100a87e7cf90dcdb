import { concatBytes } from "./concat-bytes.ts";
import { type RecordScanner, withRecords } from "./record.ts";

/** How an entry as read differs from its bytes on disk. */
export interface Patch {
  id?: string;
  parentId?: string | null;
  firstKeptEntryId?: string;
  targetId?: string;
  role?: string;
  type?: string;
  provider?: string;
  modelId?: string;
  thinkingLevel?: string;
  summary?: string;
  tokensBefore?: number;
  /** Replace bytes that are not UTF-8, as decoding does. */
  reencode?: true;
}

const PATCHED_KEYS = [
  "type",
  "id",
  "parentId",
  "firstKeptEntryId",
  "targetId",
  "role",
  "provider",
  "modelId",
  "thinkingLevel",
  "summary",
  "tokensBefore",
] as const;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * Splices new values into a record. Parsing it and writing it out again would be simpler, but that
 * rounds big numbers and reorders keys, and what we do not understand must survive untouched.
 */
export function applyPatch(original: Uint8Array, patch: Patch): Uint8Array {
  const bytes = patch.reencode ? encoder.encode(decoder.decode(original)) : original;
  const edits = withRecords(bytes, (record) => editsFor(record, patch));
  const parts: Uint8Array[] = [];
  let copied = 0;
  for (const { start, end, text } of edits.sort((a, b) => a.start - b.start)) {
    parts.push(bytes.subarray(copied, start), encoder.encode(text));
    copied = end;
  }
  return concatBytes([...parts, bytes.subarray(copied)]);
}

function editsFor(record: RecordScanner, patch: Patch): { start: number; end: number; text: string }[] {
  record.scan(0);
  const { type, firstKeptEntryIndex: legacy } = record;
  return PATCHED_KEYS.flatMap((key) => {
    if (patch[key] === undefined) return [];
    const value = JSON.stringify(patch[key]);
    const { found, start, end } = record[key];
    if (found) return { start, end, text: value };
    if (key === "firstKeptEntryId" && legacy.found)
      return { start: legacy.keyStart, end: legacy.end, text: `"${key}":${value}` };
    return { start: type.end, end: type.end, text: `,"${key}":${value}` };
  });
}
