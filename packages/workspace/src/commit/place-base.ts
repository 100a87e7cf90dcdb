// Finding the lines of a committed file in a weave. A commit may hold some edits and not others, so it need be no
// version that the weave has seen; and lines such as `}` fit in many places. The best fit keeps edits whole.
import type { Matches } from "./line-matches.ts";
import { type Line, wasIn } from "./weave.ts";

/** What counts against a fit: a line that is not found, an edit that is cut in two, and differing from the nearest version. */
const COSTS = { unknown: 1_000_000, cut: 1000, unlike: 1 };
/** The lines of the weave times those of the base, between two lines that are certain. */
const MOST_PAIRS = 16_000_000;

/**
 * The weave's lines, with `isInBase` set, and with the base's lines that it lacks. Undefined past the limit.
 * @param nearest The version that is most like the base, with the matches from its lines to the base's.
 */
export function placeBase(
  lines: readonly Line[],
  base: readonly string[],
  nearest: { step: number; matches: Matches },
): Line[] | undefined {
  const [inWeave, inBase] = [countsOf(lines.map(({ text }) => text)), countsOf(base)];
  const parts: Line[][] = [];
  let [start, baseStart, seen] = [0, 0, 0];
  for (let end = 0; end <= lines.length; end++) {
    const line = lines[end];
    const match = !line ? base.length : wasIn(line, nearest.step) ? (nearest.matches[seen++] ?? -1) : -1;
    // A line that each has only once is certain.
    if (line && (match < 0 || inWeave.get(line.text) !== 1 || inBase.get(line.text) !== 1)) continue;
    if ((end - start) * (match - baseStart) > MOST_PAIRS) return undefined;
    parts.push(bestFit(lines, start, end, base.slice(baseStart, match), nearest.step));
    if (line) parts.push([Object.assign(line, { isInBase: true })]);
    [start, baseStart] = [end + 1, match + 1];
  }
  return parts.flat();
}

function countsOf(texts: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}

/** Each step through the two lists passes a line of the weave, matches a line of each, or takes one of the base's alone. */
const [PASS, MATCH, UNKNOWN] = [0, 1, 2];

/** Places some of the base's lines among the weave's from `start` to before `end`. Those on both sides are in the base. */
function bestFit(
  lines: readonly Line[],
  start: number,
  end: number,
  texts: readonly string[],
  step: number,
): Line[] {
  const cutAt = (place: number): number => {
    const [above, below] = [lines[place - 1], lines[place]];
    const isOneEdit = above?.addedBy === below?.addedBy && above?.removedBy === below?.removedBy;
    return isOneEdit ? COSTS.cut : 0;
  };
  // A cell is how many of the texts are placed, and whether the weave's line above is in the base.
  const cellOf = (placed: number, isAboveIn: number): number => 2 * placed + isAboveIn;
  const choices: Uint8Array[] = [];
  let below = new Float64Array(cellOf(texts.length + 1, 0));
  for (let place = end; place >= start; place--) {
    const [costs, chosen] = [new Float64Array(below.length), new Uint8Array(below.length)];
    const [line, cut] = [place < end ? lines[place] : undefined, cutAt(place)];
    const isLikely = line !== undefined && wasIn(line, step);
    for (let placed = texts.length; placed >= 0; placed--)
      for (const isAboveIn of [0, 1]) {
        const [toOut, toIn] = isAboveIn ? [cut, 0] : [0, cut];
        const options = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
        if (line) options[PASS] = (below[cellOf(placed, 0)] ?? 0) + toOut + (isLikely ? COSTS.unlike : 0);
        if (line && line.text === texts[placed])
          options[MATCH] = (below[cellOf(placed + 1, 1)] ?? 0) + toIn + (isLikely ? 0 : COSTS.unlike);
        if (placed < texts.length)
          options[UNKNOWN] = (costs[cellOf(placed + 1, isAboveIn)] ?? 0) + COSTS.unknown;
        const least = !line && placed === texts.length ? toIn : Math.min(...options);
        costs[cellOf(placed, isAboveIn)] = least;
        chosen[cellOf(placed, isAboveIn)] = options.indexOf(least);
      }
    choices[place - start] = chosen;
    below = costs;
  }

  const fitted: Line[] = [];
  for (let [place, placed, isAboveIn] = [start, 0, 1]; place < end || placed < texts.length; ) {
    const [choice, line] = [choices[place - start]?.[cellOf(placed, isAboveIn)], lines[place]];
    if (choice === UNKNOWN || !line) fitted.push({ text: texts[placed++] ?? "", isInBase: true });
    else {
      isAboveIn = Number(choice === MATCH);
      fitted.push(Object.assign(line, { isInBase: choice === MATCH }));
      [place, placed] = [place + 1, placed + isAboveIn];
    }
  }
  return fitted;
}
