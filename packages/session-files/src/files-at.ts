// Which saved files stand for a point of a session.
import { type Checkpoint, OffshootError, type Point, type Snapshot } from "@offshoot/session-format";
import { pointAdvice } from "@offshoot/session-format/internal/shared";
import type { SessionManager } from "@offshoot/session-manager";
import type { CheckpointStore } from "@offshoot/workspace";
import { nameOfPair } from "./point-names.ts";
import type { FilesAtCut } from "./types.ts";

/** Throws `NO_CHECKPOINT`, naming the nearest point that has one. */
export function filesAt(session: SessionManager, checkpoints: CheckpointStore, point: Point): FilesAtCut {
  const { tree } = session;
  const { checkpoint, isInsideTurn, lacksLaterChanges } = tree.checkpointAt(point, session.getLeafId());
  const snapshot = usableSnapshot(checkpoints, checkpoint);
  if (!checkpoint || !snapshot) throw noCheckpoint(session, checkpoints, point, checkpoint);
  const warnings = [
    isInsideTurn && "That point is inside a turn, so these are the files from the turn's start.",
    lacksLaterChanges &&
      "These are the files as the turn left them, without the merge or shell command that followed it.",
  ].filter((warning) => typeof warning === "string");
  return { checkpoint, snapshot, warnings };
}

/** A checkpoint's snapshot, if it has one whose files are on this machine. */
export function usableSnapshot(
  checkpoints: CheckpointStore,
  checkpoint: Checkpoint | undefined,
): Snapshot | undefined {
  return checkpoint?.snapshot && checkpoints.has(checkpoint.snapshot) ? checkpoint.snapshot : undefined;
}

function noCheckpoint(
  session: SessionManager,
  checkpoints: CheckpointStore,
  point: Point,
  found: Checkpoint | undefined,
): OffshootError {
  const { tree } = session;
  const why = found?.missing ?? (found ? "Its files are not on this machine." : "None was taken there.");
  const { leafId } = tree.cut(point, session.getLeafId());
  const here = leafId === null ? -1 : tree.shape.find(leafId);
  const [nearest] = tree
    .checkpointPairs()
    .flatMap((pair) =>
      [pair.start, pair.end].flatMap((checkpoint) =>
        checkpoint && usableSnapshot(checkpoints, checkpoint) ? { pair, checkpoint } : [],
      ),
    )
    .map((each) => ({ ...each, distance: Math.abs(tree.shape.find(each.checkpoint.entryId) - here) }))
    .sort((a, b) => a.distance - b.distance);
  let advice = "Nor has any other point in this session.";
  if (nearest) {
    const { pair, checkpoint } = nearest;
    const named =
      checkpoint.phase === "start"
        ? pointAdvice("before", pair.entryId)
        : pointAdvice("at", checkpoint.entryId);
    advice = `The nearest point with one is the ${checkpoint.phase} of ${nameOfPair(tree, pair).replace(/^T/, "t")}: ${named}`;
  }
  return new OffshootError(
    "NO_CHECKPOINT",
    `There is no checkpoint of the files at that point. ${why} ${advice}`,
  );
}
