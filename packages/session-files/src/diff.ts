// What a session has changed in its files. Nothing here writes to them.
import {
  type Checkpoint,
  type CheckpointPair,
  OffshootError,
  type Point,
  type SessionTree,
  type Snapshot,
} from "@offshoot/session-format";
import type { SessionManager, SessionStore } from "@offshoot/session-manager";
import type { CheckpointStore, FileChange } from "@offshoot/workspace";
import { filesAt, usableSnapshot } from "./files-at.ts";
import { describePoint, workAt } from "./point-names.ts";
import type { Diff, DiffOptions } from "./types.ts";
import { workSince } from "./work-since.ts";

export interface DiffContext {
  session: SessionManager;
  store: SessionStore;
  /** The session's `SessionFiles`. */
  files: { checkpoints: CheckpointStore; hasFolder(): boolean; now(): Promise<Snapshot> };
}

export async function diffAt(
  context: DiffContext,
  point: Point,
  { patches = false, since = false, branch, path }: DiffOptions,
): Promise<Diff> {
  const { session, files } = context;
  const { tree } = session;
  if (point.entryId !== undefined && since) {
    const { checkpoint, warnings } = filesAt(session, files.checkpoints, point);
    const sum = await sumSince(context, checkpoint, { patches, path });
    const subject = `the session since ${describePoint(tree, checkpoint)}`;
    return { ...sum, subject, warnings: [...warnings, ...sum.warnings] };
  }
  if (point.entryId !== undefined) {
    const { entryId, subject } = workAt(tree, point, session.getLeafId());
    const { checkpoint } = filesAt(session, files.checkpoints, { entryId, position: "before" });
    return { ...(await sumSince(context, checkpoint, { patches, path, only: new Set([entryId]) })), subject };
  }
  const first = tree.checkpoints().find((each) => usableSnapshot(files.checkpoints, each));
  const only = branch === undefined ? undefined : new Set(tree.path(branch || null));
  const subject = only ? "the branch" : "the session";
  if (first)
    return {
      ...(await sumSince(context, first, { patches, path, only })),
      subject,
      start: pointOf(tree, first),
    };
  if (tree.turns().some(({ promptId }) => promptId))
    throw new OffshootError(
      "NO_CHECKPOINT",
      "This session has no checkpoints on this machine, so what it changed is not known.",
    );
  return { root: session.getCwd(), files: [], unshown: [], subject, warnings: [] };
}

export async function filesAhead(context: DiffContext, point: Point): Promise<FileChange[]> {
  const { session, files } = context;
  const { tree } = session;
  const { checkpoint } = tree.checkpointAt(point, session.getLeafId());
  if (!checkpoint || !usableSnapshot(files.checkpoints, checkpoint)) return [];
  const place = tree.shape.find(checkpoint.entryId);
  const onBranch = new Set(tree.path(tree.cut(point, session.getLeafId()).leafId));
  const isLeft = ({ entryId }: Pick<CheckpointPair, "entryId">): boolean =>
    tree.shape.find(entryId) > place && !onBranch.has(entryId);
  if (![...tree.checkpointPairs(), ...tree.merges()].some(isLeft)) return [];
  return (
    (await sumSince(context, checkpoint, { patches: false, onlyHere: true }).catch(() => undefined))?.files ??
    []
  );
}

/** The session's work from a checkpoint on. @param only Some turns of it, as they were before any restore. */
async function sumSince(
  context: DiffContext,
  checkpoint: Checkpoint,
  {
    patches,
    path,
    only,
    onlyHere,
  }: { patches: boolean; path?: string; only?: ReadonlySet<string>; onlyHere?: boolean },
): Promise<Omit<Diff, "subject">> {
  const { session, store, files } = context;
  const isWanted = (entryId: string): boolean => only?.has(entryId) ?? true;
  const work = await workSince(session, checkpoint, store, files.checkpoints, {
    countsUnfinished: true,
    isWanted,
    onlyHere,
    fate: "not shown",
  });
  const last = work.spans.at(-1)?.end;
  // A turn's changes are in the past, and so are all of a session's whose folder is gone or on another machine.
  const now = last && (only !== undefined || last.elsewhere || !files.hasFolder()) ? last : await files.now();
  const takenBack =
    only === undefined ? { owner: session.getSessionId(), since: checkpoint.time } : undefined;
  const sum = await files.checkpoints.ownChanges(now, { spans: work.spans, takenBack, path }, { patches });
  const unfinished =
    "A turn has not ended, so every change from its start to the next checkpoint counts as its own.";
  return {
    ...sum,
    subfolder: now.subfolder,
    warnings: [...work.warnings, ...(work.hasUnfinished ? [unfinished] : [])],
  };
}

/** The point whose files are a checkpoint's. */
function pointOf(tree: SessionTree, { entryId }: Checkpoint): Required<Point> {
  const pair = tree.checkpointPairs().find(({ start }) => start.entryId === entryId);
  return pair ? { entryId: pair.entryId, position: "before" } : { entryId, position: "at" };
}
