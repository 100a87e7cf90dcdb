import { addTo, range } from "../collections.ts";
import type { Pairing } from "./pairing.ts";
import { nameOf } from "./scopes.ts";

/** How many removed lines each new one is compared with. */
const MOST_TRIES = 20;
/** A run with this many lines of substance is no accident. */
const LONG_RUN = 3;

interface Run {
  source: number;
  target: number;
  length: number;
}

/** Pairs new lines with lines that went from somewhere else. */
export function pairMoved(pairing: Pairing): void {
  const runs = runsIn(pairing).sort((a, b) => b.length - a.length);
  const isAnchored = ({ target, length }: Run): boolean =>
    range(target, target + length).some((place) => pairing.isLandmark(place));
  for (const run of runs.filter(isAnchored)) pairRun(pairing, run);
  pairInScope(pairing);
  for (const run of runs.filter((each) => !isAnchored(each))) pairRun(pairing, run);
}

function pairRun(pairing: Pairing, { source, target, length }: Run): void {
  const offsets = range(0, length).filter((offset) => pairing.canPair(source + offset, target + offset));
  const weighty = offsets.filter((offset) => !pairing.after[target + offset]?.isTrivial);
  const isAnchored = weighty.some((offset) => pairing.isLandmark(target + offset));
  const mayBeChance =
    weighty.length < LONG_RUN &&
    [target - 1, target + length].every((place) => pairing.isNew(place)) &&
    [source - 1, source + length].every((place) => pairing.isGone(place)) &&
    !weighty.some((offset) => pairing.sharesScope(source + offset, target + offset));
  // A common line in new code, which removed code also had, was written afresh.
  if (weighty.length === 0 || (mayBeChance && !isAnchored)) return;
  for (const offset of offsets) {
    pairing.pairIfRelated(source + offset, target + offset);
    if (!pairing.isNew(target + offset) && (mayBeChance || !isAnchored)) pairing.doubted.add(target + offset);
  }
}

/** The common lines of a block that was both moved and edited. */
function pairInScope(pairing: Pairing): void {
  const { before, after } = pairing;
  const gone = new Map<string, number[]>();
  for (const place of pairing.gonePlaces()) addTo(gone, nameOf(before, place, after), place);
  const added = new Map<string, number[]>();
  for (const place of gone.size > 0 ? pairing.newPlaces() : [])
    addTo(added, nameOf(after, place, before), place);
  for (const [name, targets] of added) {
    const sources = gone.get(name) ?? [];
    for (const [index, target] of targets.entries()) {
      const source = sources[index];
      if (source === undefined || !pairing.sharesScope(source, target)) break;
      pairing.pair(source, target);
      if (sources.length !== targets.length) pairing.doubted.add(target);
    }
  }
}

/** Every run of the same lines, not yet paired, that has a line of substance. */
function runsIn(pairing: Pairing): Run[] {
  const gone = new Map<string, number[]>();
  for (const place of pairing.gonePlaces()) {
    const line = pairing.before[place];
    if (line && !line.isTrivial) addTo(gone, line.key, place);
  }
  const runs: Run[] = [];
  /** For each distance between a source and its target, where the last run ended. */
  const reached = new Map<number, number>();
  for (const place of gone.size > 0 ? pairing.newPlaces() : []) {
    for (const match of gone.get(pairing.after[place]?.key ?? "")?.slice(0, MOST_TRIES) ?? []) {
      const shift = match - place;
      if (place < (reached.get(shift) ?? 0)) continue;
      let [start, end] = [place, place + 1];
      while (pairing.canPair(start - 1 + shift, start - 1)) start--;
      while (pairing.canPair(end + shift, end)) end++;
      reached.set(shift, end);
      runs.push({ source: start + shift, target: start, length: end - start });
    }
  }
  return runs;
}
