// When a session's edits to a text and another's cannot be told apart. A doubt counts, since a wrong commit is worse than none.
import { type Edit, isPresent, type Line, pendingEdit } from "./weave.ts";

export type IsOwn = (edit: Edit | undefined) => boolean;

/** Whether one side wrote a line and the other removed it, all since the base. */
function isCrossed({ isInBase, addedBy, removedBy }: Line, isOwn: IsOwn): boolean {
  return !isInBase && removedBy !== undefined && isOwn(addedBy) !== isOwn(removedBy);
}

const editsOf = (lines: readonly Line[]): Set<Edit | undefined> => new Set(lines.map(pendingEdit));
const reachesBase = (edit: Edit | undefined): boolean =>
  edit?.added.some(({ isInBase }) => isInBase) ?? false;

/** @param own The hunk's lines that the session would change. @param baseStep The version most like the base. */
export function isMixed(
  hunk: readonly Line[],
  own: readonly Line[],
  isOwn: IsOwn,
  baseStep: number,
): boolean {
  const crossings = new Set(hunk.flatMap((line) => (isCrossed(line, isOwn) && line.removedBy) || []));
  const rewrites = [...crossings].filter((edit) => edit.added.length > 0 && !reachesBase(edit));
  if (own.length === 0) return rewrites.some(({ step }) => step > baseStep);

  const removals = editsOf(hunk.filter(({ isInBase }) => isInBase));
  const additions = editsOf(own.filter(({ isInBase }) => !isInBase));
  const isOthersNew = (line: Line | undefined): boolean =>
    line !== undefined && !line.isInBase && isPresent(line) && !isOwn(line.addedBy);
  return (
    // One side has rewritten the other's lines, or removed them together with committed ones.
    rewrites.length > 0 ||
    [...crossings].some((edit) => removals.has(edit)) ||
    // Lines amid someone else's new ones make no sense without those.
    [...editsOf(own)].some((edit) => edit?.neighbours.every(isOthersNew)) ||
    // Beside someone else's deletion, nothing says which lines are whose, or in what order they belong.
    [...removals].some((edit) => !isOwn(edit) && !edit?.added.some(isPresent)) ||
    // Half of an edit is committed, or the base has lines that no checkpoint has.
    [...additions].some(reachesBase) ||
    hunk.some(({ addedBy }) => !addedBy)
  );
}

/** A line that one side wrote and the other has moved looks like the mover's own. */
export function hasMovedOthersLine(lines: readonly Line[], isOwn: IsOwn): boolean {
  const keyOf = ({ text }: Line, edit: Edit | undefined): string => `${edit?.step} ${text.trim()}`;
  const crossed = lines.filter((line) => isCrossed(line, isOwn) && /\w/.test(line.text));
  const removed = new Set(crossed.map((line) => keyOf(line, line.removedBy)));
  return lines.some((line) => !line.isInBase && isPresent(line) && removed.has(keyOf(line, line.addedBy)));
}
