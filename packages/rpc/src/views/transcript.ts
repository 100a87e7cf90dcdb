import type { Split, Transcript } from "@offshoot/client";
import type { Runtime } from "@offshoot/runtime";
import type { SessionTree } from "@offshoot/session-format";
import { chosenTools, engineModelAt, lastTurnNote } from "@offshoot/session-format/internal/shared";
import type { ListedSession, SessionManager } from "@offshoot/session-manager";
import { sessionInfo } from "../compat/session-info.ts";
import { Branching, START } from "./branching.ts";
import { readHiddenNote, readRows, rowStarts } from "./rows.ts";

const PAGE_SIZE = 40;
/** Enough to fill a screen. */
const SHORTEST_TAIL = 20;
const NO_ROW = -1;

export interface TranscriptRequest {
  session: SessionManager;
  info: ListedSession;
  forks: ListedSession[];
  runtime: Runtime | undefined;
  hasFolder: boolean;
  unsentCount: number;
  /** Any entry of the branch. By default `entry`, else the cursor. */
  branch?: string;
  entry?: string;
}

export function transcript({
  session,
  info,
  hasFolder,
  unsentCount,
  forks,
  runtime,
  entry,
  branch = entry,
}: TranscriptRequest): Transcript {
  const { tree } = session;
  const { shape } = tree;
  const cursor = session.getLeafId();
  const branching = new Branching(shape);
  const atCursor = branching.find(cursor);
  const end = branch === undefined ? atCursor : branching.endOf(branch, atCursor);
  const leafId = end === atCursor ? cursor : branching.tipId(end);
  const path = branching.pathTo(end);
  const { rowOfNode, rowCount, pages, promptRows, splits } = layOut(tree, branching, path);

  const rowOf = (entryId: string | undefined): number => rowOfNode[branching.find(entryId)] ?? NO_ROW;
  /** Nothing, if the entry is on another branch. */
  const placed = <Fields>(entryId: string | undefined, fields: Fields): (Fields & { row: number })[] =>
    rowOf(entryId) === NO_ROW ? [] : [{ row: rowOf(entryId), ...fields }];
  const inherited = (): Transcript["inherited"] => {
    const forkPoint = info.forkPoint?.entryId;
    const last = lastInherited(branching, path, info);
    // pi gives the entries of an old parent new ids when it upgrades it, and the fork point is the parent's.
    const sharesIds = last !== START && forkPoint !== undefined && tree.has(forkPoint);
    return { rows: (rowOfNode[last] ?? NO_ROW) + 1, entryId: sharesIds ? shape.id(last) : forkPoint };
  };
  // A clone has no fork point either, and takes everything.
  const isFromStart = ({ forkPoint, static: isClone }: ListedSession): boolean =>
    forkPoint ? tree.has(forkPoint.entryId) && branching.find(forkPoint.entryId) === START : !isClone;
  const hidden = entry !== undefined && path.includes(shape.find(entry)) && readHiddenNote(tree, entry);
  const note = hidden ? { row: rowOf(entry), ...hidden } : undefined;
  const tailStart = Math.max(0, Math.floor((rowCount - SHORTEST_TAIL) / PAGE_SIZE) * PAGE_SIZE);
  const { driver, imported, model, thinkingLevel } = lastTurnNote(tree, leafId);

  return {
    info: sessionInfo(info),
    hasFolder,
    unsentCount,
    warnings: session.getDiagnostics(),
    entryCount: tree.size,
    cursor,
    branch: end === START ? null : shape.id(end),
    leafId,
    branchCount: branching.count(),
    rowCount,
    pageSize: PAGE_SIZE,
    pages,
    tail: readRows(tree, leafId, rowCount - tailStart),
    entryRow: note ? Math.max(0, note.row) : placed(entry, {})[0]?.row,
    hiddenNote: note,
    promptRows,
    splits,
    labels: [...tree.labels()].flatMap(([entryId, label]) =>
      placed(entryId, { entryId, label: String(label) }),
    ),
    selections: [...tree.selections()].flatMap(([entryId, selections]) => placed(entryId, { selections })),
    forks: forks.flatMap((fork) =>
      isFromStart(fork)
        ? { row: NO_ROW, sessionId: fork.id }
        : placed(fork.forkPoint?.entryId, { sessionId: fork.id }),
    ),
    inherited: info.parentSessionId === null ? undefined : inherited(),
    ...tree.settings(leafId),
    lastTurn: { driver, imported, model, thinkingLevel },
    engineModel: engineModelAt(tree, leafId),
    tools: chosenTools(tree),
    live: runtime?.getState(),
  };
}

interface Layout extends Pick<Transcript, "rowCount" | "pages" | "promptRows" | "splits"> {
  rowOfNode: Int32Array;
}

function layOut(tree: SessionTree, branching: Branching, path: readonly number[]): Layout {
  const { shape } = branching;
  const rowOfNode = new Int32Array(shape.size).fill(NO_ROW);
  const pageEnds: number[] = [];
  const promptRows: number[] = [];
  const splits: Split[] = [];
  const startsRow = rowStarts(tree, path);
  let row = NO_ROW;
  for (const node of path) {
    const kind = shape.kind(node);
    if (startsRow(node) || (row === NO_ROW && kind === "toolResult")) row++;
    if (kind === "user") promptRows.push(row);
    const siblings = branching.splitAt(node);
    if (siblings)
      splits.push({
        row: Math.max(row, 0),
        options: siblings.map((each) => shape.id(each)),
        chosen: siblings.indexOf(node),
      });
    rowOfNode[node] = row;
    if (row !== NO_ROW) pageEnds[Math.floor(row / PAGE_SIZE)] = node;
  }
  return { rowOfNode, rowCount: row + 1, pages: pageEnds.map((node) => shape.id(node)), promptRows, splits };
}

/** A fork of every branch inherits more than the path to its fork point, but all of it is older than the fork. */
function lastInherited(branching: Branching, path: readonly number[], info: ListedSession): number {
  const taken = branching.pathTo(branching.find(info.forkPoint?.entryId));
  const forkedAt = Date.parse(info.created);
  const predatesFork = (time: number): boolean => time > 0 && time < forkedAt;
  return (
    path.findLast((node, depth) => taken[depth] === node || predatesFork(branching.shape.time(node))) ?? START
  );
}
