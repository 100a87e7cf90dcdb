import { existsSync } from "node:fs";
import type { Runtime, RuntimeState } from "@offshoot/runtime";
import type { Diagnostic, Selection, SessionContext } from "@offshoot/session-format";
import type { ListedSession, SessionManager } from "@offshoot/session-manager";
import { Branching, type Node, pathTo } from "./branching.ts";
import { type Row, readRows, rowsUpFrom } from "./rows.ts";
import { sessionInfo, type WireSessionInfo } from "./session-info.ts";

const PAGE_SIZE = 40;

/** A place where branches part. Each option is an entry to give as `branch`. */
export interface Split {
  row: number;
  options: string[];
  chosen: number;
}

/** One branch, without its messages: what a reader needs to lay it out and to ask for any page. Rows count from 0. */
export interface Transcript extends Omit<SessionContext, "messages"> {
  info: WireSessionInfo;
  hasFolder: boolean;
  warnings: Diagnostic[];
  /** In the file. An `entry_saved` event with a count up to this is already in here. */
  entryCount: number;
  cursor: string | null;
  /** Give this as `branch` to stay on this branch as it grows. Null if it has no messages. */
  branch: string | null;
  /** The branch's last entry. It equals `cursor` when the agent is on this branch. */
  leafId: string | null;
  branchCount: number;
  rowCount: number;
  pageSize: number;
  /** The last entry of each page. Only the last page may be short. */
  pages: string[];
  /** The rows of the last page. */
  tail: Row[];
  /** The row of the `entry` that was asked for, if it is on this branch. */
  entryRow?: number;
  promptRows: number[];
  splits: Split[];
  labels: { row: number; entryId: string; label: string }[];
  selections: { row: number; selections: Selection[] }[];
  /** Sessions that were forked from this branch. */
  forks: { row: number; sessionId: string }[];
  /** For a fork: how many rows came from the parent, and the parent's entry at which they end. */
  inherited?: { rows: number; entryId?: string };
  /** While the session is loaded. */
  live?: RuntimeState;
}

export interface TranscriptRequest {
  session: SessionManager;
  info: ListedSession;
  forks: ListedSession[];
  runtime: Runtime | undefined;
  /** Any entry of the branch. By default `entry`, else the cursor. */
  branch?: string;
  entry?: string;
}

export function transcript({
  session,
  info,
  forks,
  runtime,
  entry,
  branch = entry,
}: TranscriptRequest): Transcript {
  const { tree } = session;
  const cursor = session.getLeafId();
  const branching = Branching.of(tree);
  const atCursor = branching.find(cursor);
  const end = branch === undefined ? atCursor : branching.endOf(branch, cursor);
  const leafId = end && end !== atCursor ? end.tipId : cursor;
  const path = pathTo(end);

  const rows = [...rowsUpFrom(tree, leafId)].reverse();
  const rowById = new Map<string | undefined, number>();
  for (const [row, ids] of rows.entries()) for (const id of ids) rowById.set(id, row);
  const rowOf = (id: string | undefined): number | undefined => rowById.get(branching.find(id ?? null)?.id);
  /** Nothing, if the entry is on another branch. */
  const placed = <Fields>(id: string | undefined, fields: Fields): (Fields & { row: number })[] => {
    const row = rowOf(id);
    return row === undefined ? [] : [{ row, ...fields }];
  };

  const pages = rows.flatMap((ids, row) =>
    (row + 1) % PAGE_SIZE === 0 || row === rows.length - 1 ? ids.slice(-1) : [],
  );
  const lastInherited = info.parentSessionId === null ? undefined : lastInheritedOn(path, info, branching);
  const forkPoint = info.forkPoint?.entryId;
  return {
    info: sessionInfo(info),
    hasFolder: existsSync(info.cwd),
    warnings: session.getDiagnostics(),
    entryCount: tree.size,
    cursor,
    branch: end?.id ?? null,
    leafId,
    branchCount: branching.ends(cursor).length,
    rowCount: rows.length,
    pageSize: PAGE_SIZE,
    pages,
    tail: readRows(tree, leafId, rows.length % PAGE_SIZE || PAGE_SIZE),
    entryRow: rowOf(entry),
    promptRows: path.flatMap(({ id, kind }) => (kind === "user" ? (rowOf(id) ?? []) : [])),
    splits: path.flatMap((node) => {
      const siblings = branching.siblingsOf(node);
      if (siblings.length === 1) return [];
      return placed(node.id, { options: siblings.map(({ id }) => id), chosen: siblings.indexOf(node) });
    }),
    labels: [...tree.labels()].flatMap(([entryId, label]) =>
      placed(entryId, { entryId, label: String(label) }),
    ),
    selections: [...tree.selections()].flatMap(([entryId, selections]) => placed(entryId, { selections })),
    forks: forks.flatMap((fork) => placed(fork.forkPoint?.entryId, { sessionId: fork.id })),
    inherited:
      info.parentSessionId === null
        ? undefined
        : {
            rows: (rowOf(lastInherited?.id) ?? -1) + 1,
            // pi gives the entries of an old parent new ids when it upgrades it.
            entryId: forkPoint !== undefined && tree.has(forkPoint) ? lastInherited?.id : forkPoint,
          },
    ...tree.settings(leafId),
    live: runtime?.getState(),
  };
}

/** A fork of every branch inherits more than the path to its fork point, but all of it is older than the fork. */
function lastInheritedOn(path: Node[], info: ListedSession, branching: Branching): Node | undefined {
  const taken = new Set(pathTo(branching.find(info.forkPoint?.entryId ?? null)));
  const forkedAt = Date.parse(info.created);
  return path.findLast((node) => taken.has(node) || (node.time > 0 && node.time < forkedAt));
}
