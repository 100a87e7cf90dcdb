// A run of added or removed lines can often slide: a new function begins with the same `/**` as the one below it.

import { range } from "../collections.ts";
import type { Version } from "./lines.ts";
import { type Pairing, UNPAIRED } from "./pairing.ts";
import { nameOf } from "./scopes.ts";

/** Moves each run to where it best fits the shape of the code. Where two places fit alike, the lines between are doubted. */
export function slideRuns(pairing: Pairing): void {
  const { before, after, sources, targets, doubted } = pairing;
  for (const place of slide(after, before, sources, targets)) doubted.add(place);
  for (const place of slide(before, after, targets, sources)) doubted.add(targets[place] ?? UNPAIRED);
}

/** Returns the places in `lines` that could as well be in a run as out of it. */
function slide(lines: Version, other: Version, partners: Int32Array, back: Int32Array): number[] {
  const unsettled: number[] = [];
  const isPaired = (place: number): boolean => (partners[place] ?? UNPAIRED) !== UNPAIRED;
  for (let start = partners.indexOf(UNPAIRED); start >= 0; ) {
    let end = start + 1;
    while (partners[end] === UNPAIRED) end++;
    const length = end - start;
    const repeats = (place: number): boolean =>
      nameOf(lines, place, other) === nameOf(lines, place + length, other);
    let [first, last] = [start, start];
    while (isPaired(first - 1) && repeats(first - 1)) first--;
    while (isPaired(last + length) && repeats(last)) last++;

    // A run that replaces other lines stays beside them.
    const replaces = (partners[end] ?? back.length) - (partners[start - 1] ?? -1) > 1;
    if (first < last && !replaces) {
      const costs = range(first, last + 1).map((at) => cutCost(lines, at) + cutCost(lines, at + length));
      const least = costs.reduce((a, b) => Math.min(a, b));
      const [earliest, best] = [first + costs.indexOf(least), first + costs.lastIndexOf(least)];
      const kept = [...partners.subarray(first, last + length)].filter((partner) => partner !== UNPAIRED);
      partners.fill(UNPAIRED, first, last + length);
      for (const [offset, partner] of kept.entries()) {
        const place = first + offset < best ? first + offset : first + offset + length;
        partners[place] = partner;
        back[partner] = place;
      }
      for (const place of range(earliest, best)) unsettled.push(place, place + length);
      end = best + length;
    }
    start = partners.indexOf(UNPAIRED, end);
  }
  return unsettled;
}

/** How unlikely an edit is to begin or end just above a line. */
function cutCost(lines: Version, place: number): number {
  const [above, below] = [lines[place - 1], lines[place]];
  if (!above || !below) return 0;
  const next = below.key ? below : (lines[place + 1] ?? below);
  const closes = next.closes || next.key.startsWith("*");
  return next.indent + (closes ? 6 : 0) + (above.key && below.key ? 3 : 0);
}
