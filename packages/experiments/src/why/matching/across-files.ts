import { addTo } from "../collections.ts";
import { align } from "./align.ts";
import { pairMoved } from "./moved.ts";
import { Pairing, UNPAIRED } from "./pairing.ts";
import { pairReformatted } from "./reformatted.ts";

/** How many other files are searched for the lines that one file gained. */
const MOST_SOURCES = 8;
/** Marks a line as spoken for by another pairing. */
const TAKEN = -2;

/** The lines that went from some files which were changed together, to find again in the others. */
export class Departures<File extends { pairing: Pairing }> {
  readonly #byLine = new Map<string, File[]>();

  constructor(files: readonly File[]) {
    for (const file of files)
      for (const bare of substanceAt(file.pairing.before, file.pairing.gonePlaces()))
        addTo(this.#byLine, bare, file);
  }

  /** For each new line of a file that came from another: that file, and a pairing with its earlier version. */
  into(own: Pairing, isOwn: (file: File) => boolean): Map<number, { file: File; pairing: Pairing }> {
    const shared = new Map<File, number>();
    for (const bare of substanceAt(own.after, own.newPlaces()))
      for (const file of this.#byLine.get(bare) ?? []) shared.set(file, (shared.get(file) ?? 0) + 1);
    const sources = [...shared].filter(([file]) => !isOwn(file)).sort(([, a], [, b]) => b - a);

    const moves = new Map<number, { file: File; pairing: Pairing }>();
    for (const [file, count] of sources.slice(0, MOST_SOURCES)) {
      const waiting = own.newPlaces().filter((place) => !moves.has(place));
      const { before, after } = file.pairing;
      const isRename =
        own.before.length + after.length === 0 && 2 * count >= substanceAt(before, [...before.keys()]).size;
      const pairing = isRename ? align(before, own.after) : pairLeftovers(file.pairing, own, waiting);
      for (const place of waiting) if (!pairing.isNew(place)) moves.set(place, { file, pairing });
    }
    return moves;
  }
}

/** Pairs the lines at `waiting` in one change with those that went in another. */
export function pairLeftovers(source: Pairing, own: Pairing, waiting: readonly number[]): Pairing {
  const pairing = new Pairing(source.before, own.after);
  pairing.sources.fill(TAKEN);
  pairing.targets.fill(TAKEN);
  for (const place of waiting) pairing.sources[place] = UNPAIRED;
  for (const place of source.gonePlaces()) pairing.targets[place] = UNPAIRED;
  pairMoved(pairing);
  // A single line may match by chance, as an import does.
  for (const place of waiting) {
    const isAlone = [place - 1, place + 1].every((other) => (pairing.sources[other] ?? UNPAIRED) < 0);
    if (isAlone && !pairing.isNew(place) && (pairing.isNew(place - 1) || pairing.isNew(place + 1)))
      pairing.doubted.add(place);
  }
  pairReformatted(pairing);
  return pairing;
}

function substanceAt(lines: Pairing["before"], places: readonly number[]): Set<string> {
  return new Set(places.flatMap((place) => (lines[place]?.isTrivial === false ? lines[place].bare : [])));
}
