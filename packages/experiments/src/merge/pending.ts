// What a fork has that its parent has not been given yet.

import { existsSync } from "node:fs";
import { canonical } from "@offshoot/disk";
import { type Merge, OffshootError, type Snapshot } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import type { MergeRequest, Work } from "@offshoot/workspace";
import { leftoversOf } from "../check.ts";
import { filesOf, type Lab, lineOf } from "../lab.ts";
import { sharedWith, summariseTurns, type TurnSummary } from "../turns.ts";

export interface Pending {
  turns: TurnSummary[];
  /** Absent where there are only findings to merge. */
  work?: Exclude<MergeRequest["work"], "undo">;
  /** What the fork has changed, whether or not its parent has too. */
  paths: string[];
  warnings: string[];
}

export function parentFileOf(lab: Lab, fork: SessionManager): string {
  const [own, parent] = lineOf(lab, fork);
  if (parent) return parent.path;
  throw own?.parentSessionId
    ? new OffshootError(
        "SESSION_NOT_FOUND",
        "The fork's parent is not in the store. If it is in the trash, restore it first.",
      )
    : new OffshootError(
        "INVALID_ARGUMENT",
        "This session is no fork, so it has no parent to be merged into. Name the fork.",
      );
}

/** The merges of a fork that are on the parent's active branch and have not been undone, oldest first. */
export function standingMerges(parent: SessionManager, fork: SessionManager): Merge[] {
  const onBranch = new Set(parent.tree.path(parent.getLeafId()));
  const merges = parent.tree
    .merges()
    .filter(({ entryId, forkId }) => onBranch.has(entryId) && forkId === fork.getSessionId());
  return merges.filter(({ entryId, undoes }) => !undoes && !merges.some((other) => other.undoes === entryId));
}

/** @param holding Takes the snapshot of the fork's folder, and keeps it until the merge is recorded. */
export async function findPending(
  lab: Lab,
  parent: SessionManager,
  fork: SessionManager,
  holding: Pick<Work, "snapshot">,
): Promise<Pending> {
  const { tree } = fork;
  const earlier = standingMerges(parent, fork);
  const told = new Set(
    earlier.flatMap(({ forkLeafId }) =>
      forkLeafId !== null && tree.has(forkLeafId) ? tree.path(forkLeafId) : [],
    ),
  );
  const isShared = sharedWith(fork, parent);
  const isOwn = (id: string): boolean => !isShared(id);
  const turns = summariseTurns(tree, fork.getLeafId(), (id) => isOwn(id) && !told.has(id));
  if (await sharesFolder(lab, parent, fork)) return { turns, paths: [], warnings: [] };

  const files = filesOf(lab, fork);
  const { checkpoints } = files;
  const base = earlier.findLast(({ theirs }) => theirs)?.theirs ?? baseOf(lab, parent, fork, isOwn);
  if (!base)
    return {
      turns,
      paths: [],
      warnings: ["The fork has no checkpoints of its own, so only its findings can be merged."],
    };
  if (!checkpoints.has(base))
    throw new OffshootError(
      "NO_CHECKPOINT",
      "The files that the fork began with are not on this machine, so there is no base to merge from.",
    );
  const theirs = existsSync(fork.getCwd()) ? await holding.snapshot() : files.at({}).snapshot;
  const changed = (await checkpoints.changes(base, theirs)).map(({ path }) => path);
  const except = await leftoversOf(fork, fork.getLeafId(), files);
  const skipped = changed.filter((path) => except.includes(path));
  return {
    turns,
    work: { base, theirs, except },
    paths: changed.filter((path) => !except.includes(path)),
    warnings:
      skipped.length > 0
        ? [
            `Made by the race's check, and so not merged: ${skipped.slice(0, 10).join(", ")}${skipped.length > 10 ? ", …" : ""}`,
          ]
        : [],
  };
}

export async function sharesFolder(lab: Lab, parent: SessionManager, fork: SessionManager): Promise<boolean> {
  const [ours, theirs] = [canonical(parent.getCwd()), canonical(fork.getCwd())];
  if (ours === theirs || !existsSync(ours) || !existsSync(theirs)) return ours === theirs;
  const { checkpoints } = filesOf(lab, parent);
  return (await checkpoints.rootOf(ours)) === (await checkpoints.rootOf(theirs));
}

/** The files that the fork began with. */
function baseOf(
  lab: Lab,
  parent: SessionManager,
  fork: SessionManager,
  isOwn: (id: string) => boolean,
): Snapshot | undefined {
  const files = filesOf(lab, parent);
  const worktree = files.checkpoints.worktreeOf(fork.getCwd());
  const first = fork.tree.checkpoints().find(({ entryId, snapshot }) => snapshot && isOwn(entryId))?.snapshot;
  // A folder of the user's choosing never held the parent's files. And a copy of "the files now" records them itself.
  if (worktree === undefined || (first && first.root !== worktree)) return first;
  const entryId = lineOf(lab, fork)[0]?.forkPoint?.entryId;
  const { tree } = parent;
  const opening = tree.checkpoints()[0];
  const atCut =
    entryId === undefined
      ? opening
      : tree.has(entryId)
        ? tree.checkpointAt({ entryId, position: "at" }).checkpoint
        : undefined;
  return atCut?.snapshot ?? first;
}
