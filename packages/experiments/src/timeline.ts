import { type Checkpoint, type Merge, OffshootError, type Snapshot } from "@offshoot/session-format";
import { oneLine } from "@offshoot/session-format/internal";
import { ADVICE } from "@offshoot/session-format/internal/shared";
import type { SessionManager } from "@offshoot/session-manager";
import { filesOf, type Lab } from "./lab.ts";
import { textOf } from "./turns.ts";

/** What brought the files to a state. */
export interface Cause {
  /**
   * `before`: they were so when the session began. `between`: someone else changed them between turns.
   * `unknown`: turns ran without checkpoints, so it may have been any of those.
   */
  kind: "turn" | "shell" | "merge" | "before" | "between" | "unknown";
  /** The prompt, the command or the merge. Null for the other kinds. */
  entryId: string | null;
  /** The number of the turn, or of the last before it. */
  turn: number;
  /** The start of that entry's text. */
  text: string;
}

export interface Stage {
  cause: Cause;
  snapshot: Snapshot;
  merge?: Merge;
}

/**
 * The states that the files went through along a branch, inherited history included. No two in a row are alike.
 * @param present The files as they are now, to end with.
 */
export function timelineOf(
  lab: Lab,
  session: SessionManager,
  leafId: string | null,
  present?: Snapshot,
): [Stage, ...Stage[]] {
  const { tree } = session;
  const { checkpoints } = filesOf(lab, session);
  const path = tree.path(leafId);
  const onPath = new Set(path);
  const pairs = new Map(tree.checkpointPairs().map((pair) => [pair.entryId, pair]));
  const merges = new Map(tree.merges().map((merge) => [merge.entryId, merge]));
  const held = (snapshot: Snapshot | undefined): Snapshot | undefined =>
    snapshot && checkpoints.has(snapshot) ? snapshot : undefined;
  const heldHere = (checkpoint: Checkpoint | undefined): Snapshot | undefined =>
    checkpoint && onPath.has(checkpoint.entryId) ? held(checkpoint.snapshot) : undefined;

  const stages: Stage[] = [];
  let turn = 0;
  /** Whether something has run since the last snapshot. */
  let hasUnrecordedWork = false;
  const reach = (snapshot: Snapshot, cause?: Cause, merge?: Merge): void => {
    const kind = hasUnrecordedWork ? "unknown" : stages.length === 0 ? "before" : "between";
    if (snapshot.tree !== stages.at(-1)?.snapshot.tree)
      stages.push({ snapshot, cause: cause ?? { kind, entryId: null, turn, text: "" }, merge });
    hasUnrecordedWork = false;
  };

  for (const entryId of path) {
    const [entryKind, pair, merge] = [tree.kindOf(entryId), pairs.get(entryId), merges.get(entryId)];
    if (entryKind !== "user" && entryKind !== "shell" && !pair && !merge?.after) continue;
    const [start, end] = merge
      ? [held(merge.before), held(merge.after)]
      : [heldHere(pair?.start), heldHere(pair?.end)];
    if (start) reach(start);
    if (entryKind === "user") turn++;
    hasUnrecordedWork = !start || !end;
    const kind = merge ? "merge" : entryKind === "shell" ? "shell" : "turn";
    if (end) reach(end, start && { kind, entryId, turn, text: oneLine(textOf(tree, entryId), 200) }, merge);
  }
  const [first] = stages;
  if (!first) {
    throw new OffshootError(
      "NO_CHECKPOINT",
      `This branch has no checkpoints on this machine, so its files cannot be traced. Turns that Offshoot runs have them, and pi's do after ${ADVICE.installExtension}.`,
    );
  }
  if (present) reach(present);
  return [first, ...stages.slice(1)];
}
