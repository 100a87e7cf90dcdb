import { addTo, range } from "../collections.ts";
import type { Version } from "./lines.ts";
import type { Pairing } from "./pairing.ts";

const MOST_TRIES = 50;
/** The most lines that one is taken to have been broken into, or joined from. */
const MOST_PIECES = 60;

/** Pairs new lines with lines that are gone and differ only in spaces, quotes, commas, semicolons and line breaks. */
export function pairReformatted(pairing: Pairing): void {
  const { before, after } = pairing;
  const opening = (version: Version, place: number): string => version[place]?.bare.slice(0, 2) ?? "";
  const gone = new Map<string, number[]>();
  for (const place of pairing.gonePlaces()) addTo(gone, opening(before, place), place);
  gone.delete("");

  for (const target of gone.size > 0 ? pairing.newPlaces() : []) {
    const sources = (pairing.isNew(target) && gone.get(opening(after, target))) || [];
    const found = sources.slice(0, MOST_TRIES).findIndex((source) => pairPieces(pairing, source, target));
    if (found >= 0) sources.splice(found, 1);
  }
}

/** Pairs the fewest lines from each of two places that say the same. False if there are none. */
function pairPieces(pairing: Pairing, source: number, target: number): boolean {
  const { before, after } = pairing;
  if (before[source]?.key === after[target]?.key) return false;
  let [old, now, sourceEnd, targetEnd] = ["", "", source, target];
  do {
    const isBehind = old.length <= now.length;
    const next = isBehind ? before[sourceEnd++] : after[targetEnd++];
    if (!next || sourceEnd - source + targetEnd - target > MOST_PIECES) return false;
    if (isBehind) old += next.bare;
    else now += next.bare;
    if (!old.startsWith(now) && !now.startsWith(old)) return false;
  } while (old !== now);
  // A closing bracket on a line of its own is part of the same statement.
  while (pairing.isGone(sourceEnd) && before[sourceEnd]?.bare === "" && before[sourceEnd]?.key) sourceEnd++;
  while (pairing.isNew(targetEnd) && after[targetEnd]?.bare === "" && after[targetEnd]?.key) targetEnd++;

  // Formatters add and drop parentheses, but so do edits that change the meaning.
  const isExact = shapeOf(before.slice(source, sourceEnd)) === shapeOf(after.slice(target, targetEnd));
  const sources = range(source, sourceEnd);
  const targets = range(target, targetEnd).filter((place) => pairing.isNew(place));
  for (const place of sources) if (pairing.isGone(place)) pairing.targets[place] = target;
  for (const place of targets) {
    pairing.sources[place] = source;
    pairing.reformatted.set(
      place,
      sources.filter((each) => each === source || !before[each]?.isTrivial),
    );
    if (!isExact) pairing.doubted.add(place);
  }
  return true;
}

function shapeOf(lines: Version): string {
  return lines.map(({ key }) => key.replace(/[\s"'`,;\\]+/g, "")).join("");
}
