import { LIMITS } from "@offshoot/session-format";
import type { ByteSource } from "@offshoot/session-manager/internal";
import type { Findings } from "./findings.ts";

const CHUNK_BYTES = 1024 * 1024;
const LINE_FEED = 0x0a;
/** Each `{` of a damaged line is tried as the start of a record. This bounds the work at so many passes. */
const MOST_PASSES = 16;

export interface Span {
  offset: number;
  length: number;
}

/** Bytes of a record that need not be read again, counted from its start. It is still an object without them. */
export interface Gap {
  start: number;
  end: number;
}

export interface GappedSpan extends Span {
  gap?: Gap | undefined;
}

export interface ParsedLine extends Pick<GappedSpan, "gap"> {
  fields: Record<string, unknown>;
}

export interface SourceRecord extends Span, ParsedLine {
  /** Counted from 1, from where reading began. */
  line: number;
}

/** Every JSON object of a JSONL file, in bounded memory. Damage costs only the damaged record. */
export function* readRecords(
  source: ByteSource,
  findings?: Findings,
  start = 0,
  parse: (bytes: Buffer) => ParsedLine | undefined = parseLine,
): Generator<SourceRecord> {
  let line = 0;
  for (const { bytes, offset } of readLines(source, start)) {
    line++;
    const parsed = bytes && parse(bytes);
    if (bytes && parsed) yield { fields: parsed.fields, gap: parsed.gap, offset, length: bytes.length, line };
    else if (bytes) yield* salvage(bytes, offset, line, findings);
    else findings?.add("CORRUPT_LINE", line);
  }
}

/** Reads records again. Those that lie near each other cost one read. */
export function recordReader(source: ByteSource): (span: GappedSpan) => Record<string, unknown> {
  const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES / 4, source.size));
  let [loaded, start] = [chunk.subarray(0, 0), 0];
  return ({ offset, length, gap }) => {
    if (offset < start || offset + length > start + loaded.length) {
      start = offset;
      loaded = length > chunk.length ? Buffer.allocUnsafe(length) : chunk.subarray(0, source.size - offset);
      source.readInto(loaded, start);
    }
    const textOf = (from: number, to: number): string =>
      loaded.toString("utf8", offset - start + from, offset - start + to);
    const short = gap && parseObject(textOf(0, gap.start) + textOf(gap.end, length));
    return short ?? parseObject(textOf(0, length)) ?? {};
  };
}

/** `bytes` is valid until the next line, and is absent for a line past the limit. */
export function* readLines(source: ByteSource, start = 0): Generator<{ bytes?: Buffer; offset: number }> {
  const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, source.size - start));
  let lineStart = start;
  const lineUpTo = (end: number, loaded: Buffer, loadedAt: number): { bytes?: Buffer; offset: number } => {
    if (lineStart >= loadedAt)
      return { bytes: loaded.subarray(lineStart - loadedAt, end - loadedAt), offset: lineStart };
    if (end - lineStart > LIMITS.lineBytes) return { offset: lineStart };
    const bytes = Buffer.allocUnsafe(end - lineStart);
    source.readInto(bytes, lineStart);
    return { bytes, offset: lineStart };
  };
  for (let at = start; at < source.size; at += chunk.length) {
    const loaded = chunk.subarray(0, source.size - at);
    source.readInto(loaded, at);
    for (let end = loaded.indexOf(LINE_FEED); end >= 0; end = loaded.indexOf(LINE_FEED, end + 1)) {
      yield lineUpTo(at + end, loaded, at);
      lineStart = at + end + 1;
    }
    if (at + loaded.length === source.size && lineStart < source.size)
      yield lineUpTo(source.size, loaded, at);
  }
}

export function parseLine(bytes: Buffer): ParsedLine | undefined {
  const fields = parseObject(bytes.toString());
  return fields && { fields };
}

export function parseObject(text: string): Record<string, unknown> | undefined {
  // A throw costs as much as a thousand parses, and a file may be all damage.
  if (!/^\s*\{/.test(text) || !text.trimEnd().endsWith("}")) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The whole records on a line that is not one: two with no line break between them, or one after half of another. */
function* salvage(
  bytes: Buffer,
  offset: number,
  line: number,
  findings: Findings | undefined,
): Generator<SourceRecord> {
  // One character for each byte, so that places in it are places in the file.
  const text = bytes.toString("latin1");
  const isBlank = (from: number, to?: number): boolean =>
    /^(?:\xef\xbb\xbf)?[ \t\r]*$/.test(text.slice(from, to));
  let [budget, covered, isDamaged] = [text.length * MOST_PASSES, 0, false];
  for (
    let start = text.indexOf("{");
    start >= 0 && budget > 0;
    start = text.indexOf("{", Math.max(start + 1, covered))
  ) {
    const end = endOfObject(text, start);
    budget -= (end ?? text.length) - start;
    // An object from inside a broken record is followed by the rest of that record.
    if (end === undefined || /^[,\]}]/.test(text.slice(end, end + 1))) continue;
    const fields = parseObject(bytes.toString("utf8", start, end));
    const followsDamage = !isBlank(covered, start);
    if (
      !fields ||
      (followsDamage &&
        !(
          fields.type &&
          (fields.uuid ?? fields.payload ?? fields.sessionId ?? fields.role ?? fields.call_id)
        ))
    )
      continue;
    if (followsDamage) isDamaged = true;
    covered = end;
    yield { fields, offset: offset + start, length: end - start, line };
  }
  if (isDamaged || !isBlank(covered)) findings?.add("CORRUPT_LINE", line);
}

function endOfObject(text: string, start: number): number | undefined {
  let [depth, inString] = [0, false];
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === "\\") at++;
      else inString = character !== '"';
    } else if (character === '"') inString = true;
    else if (character === "{") depth++;
    else if (character === "}" && --depth === 0) return at + 1;
  }
  return undefined;
}
