import type { Checkpoint, CheckpointPair, SessionTree } from "@offshoot/session-format";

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
