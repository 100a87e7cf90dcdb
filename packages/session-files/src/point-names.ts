import {
  type Checkpoint,
  type CheckpointPair,
  OffshootError,
  type Point,
  type SessionTree,
} from "@offshoot/session-format";

const turnAt = (tree: SessionTree, entryId: string): number => tree.turns(entryId).at(-1)?.number ?? 0;

/** A turn or a shell command, to begin a sentence with. */
export function nameOfPair(tree: SessionTree, { entryId }: CheckpointPair): string {
  return tree.kindOf(entryId) === "shell"
    ? `The shell command ${entryId}`
    : `Turn ${turnAt(tree, entryId)} (${entryId})`;
}

/** Where a checkpoint lies, such as "before turn 3". */
export function describePoint(tree: SessionTree, { entryId, phase }: Checkpoint): string {
  const side = phase === "start" ? "before" : "after";
  if (tree.kindOf(entryId) !== "checkpoint") return `${side} a merge`;
  const pair = tree
    .checkpointPairs()
    .find(({ start, end }) => [start.entryId, end?.entryId].includes(entryId));
  if (!pair) return `after turn ${turnAt(tree, entryId)}`;
  return tree.kindOf(pair.entryId) === "shell"
    ? `${side} a shell command`
    : `${side} turn ${turnAt(tree, pair.entryId)}`;
}

/** The turn, the shell command or the merge that an entry belongs to, by the id of its first entry. */
export function workAt(
  tree: SessionTree,
  { entryId }: Point,
  cursor: string | null,
): { entryId: string; subject: string } {
  const named = entryId ?? cursor;
  const merges = new Set(tree.merges().map((merge) => merge.entryId));
  const starting = tree.checkpointPairs().find(({ start }) => start.entryId === named)?.entryId;
  const found =
    starting ??
    tree.path(named).findLast((id) => merges.has(id) || ["user", "shell"].includes(tree.kindOf(id)));
  if (!found) throw new OffshootError("INVALID_ENTRY", "That point is before the first turn. Name a prompt.");
  if (tree.kindOf(found) === "user") return { entryId: found, subject: `turn ${turnAt(tree, found)}` };
  return { entryId: found, subject: merges.has(found) ? "a merge" : "a shell command" };
}
