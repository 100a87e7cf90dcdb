import { isVisible, type SessionTree } from "@offshoot/session-format";

/**
 * For each entry of a branch that says something, the entry from which another in its stead would hang: after the
 * end checkpoint of the turn before, and ahead of its own start checkpoint. Null is the start of the session.
 */
export function placesBefore(tree: SessionTree, path: readonly string[]): Map<string, string | null> {
  const starts = new Set(
    tree.checkpoints().flatMap(({ phase, entryId }) => (phase === "start" ? entryId : [])),
  );
  const places = new Map<string, string | null>();
  let [place, hasStarted]: [string | null, boolean] = [null, false];
  for (const id of path) {
    const isSaid = isVisible(tree.kindOf(id));
    if (isSaid) places.set(id, place);
    hasStarted = !isSaid && (hasStarted || starts.has(id));
    if (!hasStarted) place = id;
  }
  return places;
}
