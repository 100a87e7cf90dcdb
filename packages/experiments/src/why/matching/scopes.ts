// Every function ends alike, so a common line is known by the block that it is in. Blocks are read from indentation.
import { countOf, type Line, type Version } from "./lines.ts";

/** Only this much of a block is compared with another. */
const LONGEST_BLOCK = 200;

const found = new WeakMap<Version, Int32Array>();

/** For each line, the place of the line that opens its block, or that it closes; or -1. */
function openersIn(lines: Version): Int32Array {
  const known = found.get(lines);
  if (known) return known;
  const openers = new Int32Array(lines.length).fill(-1);
  let last = -1;
  for (const [place, line] of lines.entries()) {
    if (!line.key) continue;
    const depth = line.closes ? line.indent + 1 : line.indent;
    while ((lines[last]?.indent ?? -1) >= depth) last = openers[last] ?? -1;
    openers[place] = last;
    last = place;
  }
  found.set(lines, openers);
  return openers;
}

/** The place of the line that closes the block which a line opens, if one does. */
export function closerOf(lines: Version, opener: number): number | undefined {
  const openers = openersIn(lines);
  for (let place = opener + 1, line = lines[place]; line; line = lines[++place])
    if (line.key && line.indent <= (lines[opener]?.indent ?? 0))
      return openers[place] === opener ? place : undefined;
  return undefined;
}

/** The nearest line that encloses a place and that both versions have just once. Empty if there is none. */
export function scopeOf(lines: Version, place: number, other: Version): string {
  const openers = openersIn(lines);
  for (let at = openers[place] ?? -1; at >= 0; at = openers[at] ?? -1)
    if (isLandmark(lines[at], lines, other)) return lines[at]?.key ?? "";
  return "";
}

/** Whether a line has substance, and each of two versions has it just once. */
export function isLandmark(line: Line | undefined, first: Version, second: Version): boolean {
  return line !== undefined && !line.isTrivial && countOf(line, first) === 1 && countOf(line, second) === 1;
}

/** What a line must share with one in the other version, to be taken for it. */
export function nameOf(lines: Version, place: number, other: Version): string {
  const line = lines[place];
  if (!line?.key || isLandmark(line, lines, other)) return line?.key ?? "";
  return `${scopeOf(lines, place, other)}\n${line.key}`;
}

/** The lines with substance inside the outermost block around a place whose opening line the other version lacks. */
function unknownBlockAt(lines: Version, place: number, other: Version): Line[] | undefined {
  const openers = openersIn(lines);
  let top = place;
  for (let at = openers[top] ?? -1; at >= 0 && !isLandmark(lines[at], lines, other); at = openers[at] ?? -1) {
    const opener = lines[at];
    if (opener && countOf(opener, other) === 0) top = at;
  }
  if (top === place) return undefined;
  let end = top + 1;
  while (
    end < Math.min(lines.length, top + LONGEST_BLOCK) &&
    (!lines[end]?.key || (openers[end] ?? -1) >= top)
  )
    end++;
  return lines.slice(top + 1, end).filter(({ isTrivial }) => !isTrivial);
}

/**
 * How alike the blocks around two lines are, from 0 to 1. It is under 1 only if one block went and the other came:
 * they open differently, and have no landmark in common.
 */
export function likenessOfBlocks(before: Version, source: number, after: Version, target: number): number {
  const now = unknownBlockAt(after, target, before);
  const old = now && unknownBlockAt(before, source, after);
  if (!now || !old) return 1;
  const keys = new Set(old.map(({ key }) => key));
  const common = now.filter(({ key }) => keys.has(key));
  if (common.some((line) => isLandmark(line, before, after))) return 1;
  return common.length / Math.max(old.length, now.length) || 0;
}
