// A patience diff that ignores indentation, and says which of its pairs may be chance.
import { diffArrays } from "diff";
import { range } from "../collections.ts";
import type { Version } from "./lines.ts";
import { pairMoved } from "./moved.ts";
import { Pairing, UNPAIRED } from "./pairing.ts";
import { pairReformatted } from "./reformatted.ts";
import { closerOf, likenessOfBlocks, nameOf } from "./scopes.ts";
import { slideRuns } from "./slide.ts";

/** Bounds the time that a stretch with no line of its own can take. */
const MAX_EDIT_LENGTH = 400;

type Stretch = [start: number, end: number];
type Anchor = { source: number; target: number; previous?: Anchor };

export function align(before: Version, after: Version): Pairing {
  const pairing = new Pairing(before, after);
  pairInOrder(pairing, [0, before.length], [0, after.length]);
  slideRuns(pairing);
  pairClosers(pairing);
  doubtIslands(pairing);
  pairMoved(pairing);
  pairReformatted(pairing);
  return pairing;
}

/** For a part of a file, whose ends and order say nothing: only runs of the same lines are paired. */
export function alignExcerpt(excerpt: Version, whole: Version): Pairing {
  const pairing = new Pairing(excerpt, whole);
  pairMoved(pairing);
  pairReformatted(pairing);
  return pairing;
}

function pairInOrder(pairing: Pairing, [from, fromEnd]: Stretch, [to, toEnd]: Stretch): void {
  const { before, after } = pairing;
  const most = (): number => Math.min(fromEnd - from, toEnd - to);
  const agree = (source: number, target: number): boolean =>
    after[target]?.key !== "" &&
    nameOf(before, source, after) === nameOf(after, target, before) &&
    likenessOfBlocks(before, source, after, target) === 1;
  // Lines that are the same at either end are paired, as far in as they lie in the same blocks.
  let count = 0;
  while (count < most() && before[from + count] === after[to + count]) count++;
  while (count > 0 && !agree(from + count - 1, to + count - 1)) count--;
  for (; count > 0; count--) pairing.pair(from++, to++);
  while (count < most() && before[fromEnd - count - 1] === after[toEnd - count - 1]) count++;
  while (count > 0 && !agree(fromEnd - count, toEnd - count)) count--;
  for (; count > 0; count--) pairing.pair(--fromEnd, --toEnd);
  if (from === fromEnd || to === toEnd) return;

  const anchors = anchorsIn(pairing, [from, fromEnd], [to, toEnd]);
  for (const { source, target } of anchors) {
    pairInOrder(pairing, [from, source], [to, target]);
    pairing.pairIfRelated(source, target);
    [from, to] = [source + 1, target + 1];
  }
  if (anchors.length > 0) {
    pairInOrder(pairing, [from, fromEnd], [to, toEnd]);
    return;
  }

  const parts = diffArrays(
    range(from, fromEnd).map((place) => nameOf(before, place, after)),
    range(to, toEnd).map((place) => nameOf(after, place, before)),
    { maxEditLength: MAX_EDIT_LENGTH },
  );
  for (const { added, removed, count } of parts ?? []) {
    if (!added && !removed)
      for (const offset of range(0, count)) pairing.pairIfRelated(from + offset, to + offset);
    if (!added) from += count;
    if (!removed) to += count;
  }
}

/** The longest series, in order on both sides, of lines that each side has just once. */
function anchorsIn({ before, after }: Pairing, earlier: Stretch, later: Stretch): Anchor[] {
  const sources = singleLines(before, earlier, after);
  /** The best series of each length, by its last anchor. */
  const series: Anchor[] = [];
  for (const [key, target] of singleLines(after, later, before)) {
    const source = sources.get(key) ?? UNPAIRED;
    if (source === UNPAIRED || target === UNPAIRED) continue;
    const length = series.findLastIndex((last) => last.source < source) + 1;
    series[length] = { source, target, previous: series[length - 1] };
  }
  const anchors: Anchor[] = [];
  for (let anchor = series.at(-1); anchor; anchor = anchor.previous) anchors.push(anchor);
  return anchors.reverse();
}

/** The place of each line with substance; `UNPAIRED` for one that is repeated. */
function singleLines(lines: Version, [start, end]: Stretch, other: Version): Map<string, number> {
  const places = new Map<string, number>();
  for (let place = start; place < end; place++) {
    if (lines[place]?.isTrivial) continue;
    const name = nameOf(lines, place, other);
    places.set(name, places.has(name) ? UNPAIRED : place);
  }
  return places;
}

/** A closing brace goes with the line that it closes, however many others look the same. */
function pairClosers(pairing: Pairing): void {
  const { before, after, sources, targets } = pairing;
  for (let opener = 0; opener < after.length; opener++) {
    const target = pairing.isNew(opener) ? undefined : closerOf(after, opener);
    const source = target === undefined ? undefined : closerOf(before, sources[opener] ?? UNPAIRED);
    if (target === undefined || source === undefined || sources[target] === source) continue;
    if (before[source]?.key !== after[target]?.key) continue;
    if (!pairing.isNew(target)) targets[sources[target] ?? 0] = UNPAIRED;
    if (!pairing.isGone(source)) sources[targets[source] ?? 0] = UNPAIRED;
    pairing.pair(source, target);
  }
}

/** Common lines beside a rewrite may belong to different code. */
function doubtIslands(pairing: Pairing): void {
  const { after, sources } = pairing;
  for (let start = 0, end = 1; start < after.length; start = end++) {
    const source = sources[start] ?? UNPAIRED;
    if (source === UNPAIRED) continue;
    while (sources[end] === source + end - start) end++;
    // Lines that were only added around them, or only removed, leave little room for chance.
    const isAmidRewrite =
      (pairing.isNew(start - 1) || pairing.isNew(end)) &&
      (pairing.isGone(source - 1) || pairing.isGone(source + end - start));
    const places = isAmidRewrite ? range(start, end) : [];
    const isSettled = (place: number): boolean =>
      pairing.isLandmark(place) || pairing.sharesScope(source + place - start, place);
    if (!places.some(isSettled)) for (const place of places) pairing.doubted.add(place);
  }
}
