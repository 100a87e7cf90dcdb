// The versions that each file went through, and which of them a session made.
import type { KeptReason, Snapshot } from "@offshoot/session-format";
import type { OperationRecord } from "../operations/journal.ts";
import type { Present } from "../operations/present.ts";
import { isGoingBack } from "../restore/restore.ts";
import { changesInEach, type Span } from "../restore/spans.ts";
import type { FullChange } from "../store/full-changes.ts";
import type { GitPath } from "../store/paths.ts";
import { mapChanges } from "../store/roots.ts";
import { asInGit, type Version } from "../store/versions.ts";

/** A turn, a shell command or a merge. */
export interface WorkSpan extends Span {
  entryId: string;
  /** Set on work that is committed only where the rest builds on it. */
  isGroundwork?: boolean;
}

export interface WorkToCommit {
  spans: readonly WorkSpan[];
  /** The session, whose restores and rewinds are part of its work. */
  owner: string;
}

/** The piece of a session's work that made a version. */
export interface Maker {
  /** Absent for a restore, unless it brings back what a turn had made. */
  entryId?: string;
  isGroundwork?: boolean;
  operationId?: string;
  /** Why the change may be someone else's after all. */
  doubt?: KeptReason;
  start?: Snapshot;
  end?: Snapshot;
}

export interface FileState {
  version: Version;
  /** Absent if it is not the session's doing. */
  maker?: Maker;
}

export interface FileHistory {
  path: GitPath;
  /** The paths that the session has moved it from, oldest first. */
  formerPaths: GitPath[];
  /** Oldest first: from before the session's first change, to the file as it is now. */
  states: FileState[];
  /** Why a checkpoint left it out, if one did. */
  leftOut?: FullChange["leftOut"];
}

interface Event {
  time: number;
  changes: readonly FullChange[];
  makerOf(path: GitPath): Maker;
  /** The old path of each file that it moved, by the new one. */
  moves?: Map<GitPath, GitPath>;
  undoes?: readonly string[];
}

/** One for each file that the work has changed. `outside` are those that lie beyond the present root. */
export async function fileHistories(
  present: Present,
  { spans, owner }: WorkToCommit,
  operations: readonly OperationRecord[],
): Promise<{ histories: FileHistory[]; outside: GitPath[] }> {
  const [events, outside]: [Event[], GitPath[]] = [[], []];
  for await (const [{ entryId, isGroundwork }, found] of changesInEach(present, spans, operations)) {
    const { time, start, end, changes, doubts, ...rest } = found;
    const makerOf = (path: GitPath): Maker => ({
      entryId,
      isGroundwork,
      start,
      end,
      doubt: doubts.get(path),
    });
    events.push({ time, changes, makerOf, moves: await movesAmong(present, changes, start, end) });
    if (!isGroundwork) outside.push(...rest.outside.map(({ path }) => path));
  }
  // A restore belongs to the whole session, and not to any one part of its work.
  const isGroundwork = spans.some((span) => span.isGroundwork);
  for (const { id, time, undoes, changes, root } of operations.filter(
    (each) => each.owner === owner && isGoingBack(each),
  )) {
    const makerOf = (): Maker => ({ operationId: id, isGroundwork });
    events.push({ time, undoes, makerOf, changes: mapChanges(changes, root, present.root).inside });
  }

  const histories = new Map<GitPath, FileHistory>();
  for (const event of events.sort((a, b) => a.time - b.time)) record(histories, event);
  for (const history of histories.values()) reach(history, present.versionOf(history.path));
  const isWanted = ({ states }: FileHistory): boolean =>
    states.some(({ maker }) => maker && !maker.isGroundwork);
  return { histories: [...histories.values()].filter(isWanted), outside };
}

async function movesAmong(
  { objects }: Present,
  changes: readonly FullChange[],
  start: Snapshot,
  end: Snapshot,
): Promise<Map<GitPath, GitPath> | undefined> {
  if (!changes.some(({ from }) => !from) || !changes.some(({ to }) => !to)) return undefined;
  return new Map([...(await objects.renames(start.tree, end.tree))].map(([from, to]) => [to, from]));
}

function record(histories: Map<GitPath, FileHistory>, { changes, makerOf, moves, undoes }: Event): void {
  for (const { path, from, leftOut } of changes) {
    const history = histories.get(path) ?? { path, formerPaths: [], states: [] };
    history.leftOut ??= leftOut;
    histories.set(path, history);
    reach(history, from);
  }
  // A file that moves takes its history along, with whatever edits of others it holds.
  for (const [path, oldPath] of moves ?? []) {
    const old = histories.get(oldPath);
    if (old && histories.has(path))
      histories.set(path, { path, formerPaths: [...old.formerPaths, oldPath], states: [...old.states] });
  }
  for (const { path, to } of changes) {
    const states = histories.get(path)?.states ?? [];
    const [version, maker] = [asInGit(to), makerOf(path)];
    const lastOperation = states.at(-1)?.maker?.operationId;
    if (lastOperation && undoes?.includes(lastOperation) && states.at(-2)?.version === version) states.pop();
    else {
      maker.entryId ??= states.findLast((state) => state.version === version)?.maker?.entryId;
      states.push({ version, maker });
    }
  }
}

/** Notes that someone else has brought a file to a version, unless it was there already. */
function reach({ states }: FileHistory, version: Version): void {
  if (states.at(-1)?.version !== asInGit(version)) states.push({ version: asInGit(version) });
}
