// What a fork has that its parent has not been given yet.

import { canonical } from "@offshoot/disk";
import { othersTurnsIn, standingMerges } from "@offshoot/session-files/internal";
import { OffshootError, type Snapshot } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import type { MergeFilesOptions, MergeFilesResult, MergeRequest, Work } from "@offshoot/workspace";
import { startOfWorktree } from "@offshoot/workspace/internal";
import { leftoversOf } from "../check.ts";
import { filesOf, type Lab } from "../lab.ts";
import { lineageOf, sharedWith } from "../lineage.ts";
import { summariseTurns, type TurnSummary } from "../turns.ts";

export type ForkFiles = Exclude<MergeRequest["work"], "undo">;

export interface Pending {
  turns: TurnSummary[];
  /** The request that would bring the files, and its preview. Absent where there are only findings to merge. */
  files?: { request: Omit<MergeRequest, "commit"> & { work: ForkFiles }; preview: MergeFilesResult };
  /** What the fork has changed, whether or not its parent has too. */
  paths: string[];
  warnings: string[];
}

export function parentFileOf(lab: Lab, fork: SessionManager): string {
  const [own, parent] = lineageOf(lab, fork);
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

/** @param hold Takes the snapshot of the fork's folder, and keeps it until the merge is recorded. */
export async function findPending(
  lab: Lab,
  parent: SessionManager,
  fork: SessionManager,
  hold: Work,
  options: MergeFilesOptions,
): Promise<Pending> {
  const { tree } = fork;
  const forkId = fork.getSessionId();
  // Findings are in the conversation, so only its active branch has them. The files are the same for every branch.
  const told = new Set(
    standingMerges(parent, forkId, "active branch").flatMap(({ forkLeafId }) =>
      forkLeafId !== null && tree.has(forkLeafId) ? tree.path(forkLeafId) : [],
    ),
  );
  const isShared = sharedWith(fork, parent);
  const turns = summariseTurns(tree, fork.getLeafId(), (id) => !isShared(id) && !told.has(id));
  if (await sharesFolder(lab, parent, fork)) return { turns, paths: [], warnings: [] };

  const work = await forkFilesOf(lab, parent, fork, hold);
  if (!work)
    return {
      turns,
      paths: [],
      warnings: ["The fork has no checkpoints of its own, so only its findings can be merged."],
    };
  // A merge is named by the one before it, so that a second try after a crash has the name of the first.
  const name = `${forkId} after ${standingMerges(parent, forkId, "any branch").at(-1)?.entryId ?? "none"}`;
  const request = { owner: parent.getSessionId(), name, work };
  const files = filesOf(lab, parent);
  const warnings = (await files.bringBack()) ?? [];
  const preview = await files.checkpoints.merge(
    parent.getCwd(),
    { ...request, commit: () => undefined },
    { ...options, dryRun: true },
  );
  return {
    turns,
    files: { request, preview },
    paths: preview.offered,
    warnings: [...warnings, ...preview.warnings],
  };
}

export async function sharesFolder(lab: Lab, parent: SessionManager, fork: SessionManager): Promise<boolean> {
  if (fork.getHeader().offshoot?.shared?.worktree && filesOf(lab, fork).pulled()) return false;
  const { checkpoints } = filesOf(lab, parent);
  const rootOf = async (cwd: string): Promise<string> =>
    checkpoints.worktreeOf(cwd) ?? (await checkpoints.rootOf(cwd).catch(() => canonical(cwd)));
  return (await rootOf(parent.getCwd())) === (await rootOf(fork.getCwd()));
}

/** Undefined if nothing says what the fork began with. */
export async function forkFilesOf(
  lab: Lab,
  parent: SessionManager,
  fork: SessionManager,
  hold: Work,
): Promise<ForkFiles | undefined> {
  const files = filesOf(lab, fork);
  const { checkpoints } = files;
  const worktree = checkpoints.worktreeOf(fork.getCwd());
  const start = worktree ? startOfWorktree(lab.store.home, worktree, fork.getSessionId()) : undefined;
  const forkedFrom = start?.source ?? sourceOf(lab, parent, fork);
  const earlier = standingMerges(parent, fork.getSessionId(), "any branch").flatMap(
    ({ theirs, before, after, time, operationId }) =>
      theirs && before && after && [theirs, before, after].every((each) => checkpoints.has(each))
        ? { theirs, before, after, time, operationId }
        : [],
  );
  const base = start?.base ?? forkedFrom;
  if (!base) return undefined;
  if (!checkpoints.has(base))
    throw new OffshootError(
      "NO_CHECKPOINT",
      "The files that the fork began with are not on this machine, so there is no base to merge from.",
    );
  // Of a folder that the user chose and has since removed, the last checkpoint is all that there is.
  const pulled = files.pulled();
  const theirs = pulled ?? (files.hasFolder() ? await files.now(hold) : files.at({}).snapshot);

  // A session whose findings the fork has merged worked for it.
  const merged = new Set(
    fork.tree
      .merges()
      .flatMap(({ forkId }) => (standingMerges(fork, forkId, "any branch").length > 0 ? forkId : [])),
  );
  const since = Date.parse(fork.getHeader().timestamp) || 0;
  const others = (await othersTurnsIn(lab.store, fork, [theirs.root], since)).flatMap(
    ({ sessionId, start, end }) =>
      start.snapshot && !merged.has(sessionId)
        ? { start: start.snapshot, end: end?.snapshot ?? theirs, time: start.time }
        : [],
  );
  return {
    base,
    theirs,
    forkedFrom,
    earlier,
    // What others did in this folder never touched a pulled fork's files.
    ...(pulled
      ? { others: turnsThatPulled(fork, since) }
      : { others, authors: { ids: [fork.getSessionId(), ...merged], since } }),
    except: await leftoversOf(fork, fork.getLeafId(), files),
  };
}

/** The files that a fork began with, by its checkpoints and its parent's, where no worktree's record says. */
function sourceOf(lab: Lab, parent: SessionManager, fork: SessionManager): Snapshot | undefined {
  const isShared = sharedWith(fork, parent);
  const worktree = filesOf(lab, parent).checkpoints.worktreeOf(fork.getCwd());
  const first = fork.tree
    .checkpoints()
    .find(({ entryId, snapshot }) => snapshot && !isShared(entryId))?.snapshot;
  // A folder of the user's choosing never held the parent's files. And a copy of "the files now" records them itself.
  if (worktree === undefined || (first && first.root !== worktree)) return first;
  const entryId = lineageOf(lab, fork)[0]?.forkPoint?.entryId;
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

/** A pulled fork's turns that brought in others' commits. The reflog that could tell those from its work is not here. */
function turnsThatPulled(fork: SessionManager, since: number): ForkFiles["others"] {
  return fork.tree
    .checkpointPairs()
    .flatMap(({ start, end }) =>
      start.snapshot && end?.snapshot && end.pulled?.length && start.time >= since
        ? { start: start.snapshot, end: end.snapshot, time: start.time }
        : [],
    );
}
