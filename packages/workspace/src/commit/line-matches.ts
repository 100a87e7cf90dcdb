// A block that starts or ends with lines like those around it, such as `}`, fits in several places. A diff picks any.
// That matters when the lines around it have different authors, so here the block is slid to the best place.

/** For each line of one text, its place in another; or -1 if that lacks it. */
export type Matches = readonly number[];

/** The same matches, from the other text. @param length That text's. */
export function invert(matches: Matches, length: number): number[] {
  const inverse = Array<number>(length).fill(-1);
  for (const [place, match] of matches.entries()) if (match >= 0) inverse[match] = place;
  return inverse;
}

/** How well a block fits from `start` to before `end`, where the other text would have it before its line `at`. */
export type Fit = (block: { start: number; end: number; at: number }) => number;

/** Moves each block of unmatched lines that replaces nothing to where it fits best. */
export function slideBlocks(
  lines: readonly string[],
  given: Matches,
  otherLength: number,
  fit: Fit,
): number[] {
  const matches = [...given];
  for (let start = matches.indexOf(-1); start >= 0; ) {
    let end = start;
    while (matches[end] === -1) end++;
    const at = matches[end] ?? otherLength;
    const fitAt = (shift: number): number => fit({ start: start + shift, end: end + shift, at: at + shift });
    let best = 0;
    if ((matches[start - 1] ?? -1) + 1 === at) {
      for (
        let up = 1;
        up <= at && matches[start - up] === at - up && lines[start - up] === lines[end - up];
        up++
      )
        if (fitAt(-up) > fitAt(best)) best = -up;
      for (
        let down = 0;
        matches[end + down] === at + down && lines[start + down] === lines[end + down];
        down++
      )
        if (fitAt(down + 1) > fitAt(best)) best = down + 1;
    }
    for (let up = 1; up <= -best; up++) matches[end - up] = at - up;
    for (let down = 0; down < best; down++) matches[start + down] = at + down;
    matches.fill(-1, start + best, end + best);
    start = matches.indexOf(-1, end + Math.max(best, 0));
  }
  return matches;
}
