import type { Version } from "./lines.ts";
import { isLandmark, likenessOfBlocks, scopeOf } from "./scopes.ts";

export const UNPAIRED = -1;
const RELATED = 0.7;

/** Which lines of a later version are which lines of an earlier one. */
export class Pairing {
  readonly before: Version;
  readonly after: Version;
  /** For each later line, its place in the earlier version; and the other way round. */
  readonly sources: Int32Array;
  readonly targets: Int32Array;
  /** Later lines that may only look like their source, or only seem new. */
  readonly doubted = new Set<number>();
  /** Later lines that a formatter made, each with all the earlier lines that went into it. */
  readonly reformatted = new Map<number, number[]>();

  constructor(before: Version, after: Version) {
    this.before = before;
    this.after = after;
    this.sources = new Int32Array(after.length).fill(UNPAIRED);
    this.targets = new Int32Array(before.length).fill(UNPAIRED);
  }

  pair(source: number, target: number): void {
    this.sources[target] = source;
    this.targets[source] = target;
  }

  /** Pairs two lines that are the same, unless they lie in blocks that have little else in common. */
  pairIfRelated(source: number, target: number): void {
    const likeness = this.isLandmark(target) ? 1 : likenessOfBlocks(this.before, source, this.after, target);
    if (likeness < RELATED) return;
    this.pair(source, target);
    if (likeness < 1) this.doubted.add(target);
  }

  isNew(target: number): boolean {
    return this.sources[target] === UNPAIRED;
  }

  isGone(source: number): boolean {
    return this.targets[source] === UNPAIRED;
  }

  /** Whether two lines are the same, and neither is paired yet. */
  canPair(source: number, target: number): boolean {
    return this.isGone(source) && this.isNew(target) && this.before[source]?.key === this.after[target]?.key;
  }

  isLandmark(target: number): boolean {
    return isLandmark(this.after[target], this.before, this.after);
  }

  /** Whether two lines lie in a block that both versions have. */
  sharesScope(source: number, target: number): boolean {
    const scope = scopeOf(this.after, target, this.before);
    return scope !== "" && scope === scopeOf(this.before, source, this.after);
  }

  /** The earlier lines that a later one is, or was made from. */
  sourcesOf(target: number): number[] {
    const source = this.sources[target] ?? UNPAIRED;
    return this.reformatted.get(target) ?? (source < 0 ? [] : [source]);
  }

  newPlaces(): number[] {
    return placesOf(this.sources);
  }

  gonePlaces(): number[] {
    return placesOf(this.targets);
  }
}

function placesOf(partners: Int32Array): number[] {
  const places: number[] = [];
  for (let place = partners.indexOf(UNPAIRED); place >= 0; place = partners.indexOf(UNPAIRED, place + 1))
    places.push(place);
  return places;
}
