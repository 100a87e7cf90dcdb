import { crc32 } from "node:zlib";

/** All the letters and digits of a line that says nothing of where it came from, such as `}` or `} else {`. */
const TRIVIAL = /^(?:else|end|try|finally|do|done|then|fi|return|break|continue|default|pass)?$/;
const TAB_COLUMNS = 4;

export interface Line {
  text: string;
  /** The text without its indentation. Lines that have one key are the same line. */
  key: string;
  /** The text without all that a formatter adds, drops or swaps. */
  bare: string;
  indent: number;
  isTrivial: boolean;
  /** None for a trivial line. */
  fingerprint: number | undefined;
  /** Whether it ends a block. */
  closes: boolean;
}

/** A file at one moment. */
export type Version = readonly Line[];

export function splitLines(text: string): string[] {
  const lines = text.split("\n");
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

export function bareOf(text: string): string {
  return text.replace(/[\s"'`,;()\\]+/g, "");
}

const isTrivial = (text: string): boolean => TRIVIAL.test(text.replace(/[^\p{L}\p{N}]+/gu, ""));

/** What the index keeps of a line. It only finds candidates, which are then compared by their text. */
export function fingerprintOf(text: string): number | undefined {
  return isTrivial(text) ? undefined : crc32(bareOf(text)) >>> 2;
}

/** Makes one object for each different line, so that the versions of a file share them and compare quickly. */
export class LineTable {
  readonly #lines = new Map<string, Line>();

  versionOf(text: string): Version {
    return splitLines(text).map((line) => this.lineOf(line));
  }

  lineOf(raw: string): Line {
    const known = this.#lines.get(raw);
    if (known) return known;
    const text = raw.replace(/\r$/, "");
    const margin = text.slice(0, text.length - text.trimStart().length);
    const fingerprint = fingerprintOf(text);
    const line = {
      text,
      key: text.trim(),
      bare: bareOf(text),
      indent: margin.replaceAll("\t", " ".repeat(TAB_COLUMNS)).length,
      isTrivial: fingerprint === undefined,
      fingerprint,
      closes: /^\s*(?:[)\]}]|<\/|(?:end|fi|done)\b)/.test(text),
    };
    this.#lines.set(raw, line);
    return line;
  }
}

const counted = new WeakMap<Version, Map<string, number>>();

/** How often a version has a line. */
export function countOf(line: Line, version: Version): number {
  let counts = counted.get(version);
  if (!counts) {
    counts = new Map();
    for (const { key } of version) counts.set(key, (counts.get(key) ?? 0) + 1);
    counted.set(version, counts);
  }
  return counts.get(line.key) ?? 0;
}
