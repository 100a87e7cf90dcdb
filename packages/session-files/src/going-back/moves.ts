// Where a rewind, and the undo of one, take a session's cursor.
import type { Cut, Point, SessionTree } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import type { CursorMove } from "@offshoot/workspace";
import type { OperationRecord } from "@offshoot/workspace/internal";
import { fateOfMove } from "./pending.ts";

/** The conversation goes to where the files go: after a turn, that is before any later shell command or merge. */
export function moveTo(session: SessionManager, point: Point): { move: CursorMove; draft: Cut["draft"] } {
  const [{ tree }, from] = [session, session.getLeafId()];
  const { leafId, draft } = tree.cut(point, from);
  const { checkpoint, isInsideTurn, lacksLaterChanges } = tree.checkpointAt(point, from);
  const to = lacksLaterChanges && checkpoint ? checkpoint.entryId : leafId;
  const promptId = draft && point.entryId;
  return { move: { from, to: isAt(tree, from, to) ? from : to, promptId, filesMatch: !isInsideTurn }, draft };
}

/** Undefined if the operation never moved the cursor, as when it was killed among the files. */
export function moveBack(session: SessionManager, record: OperationRecord): CursorMove | undefined {
  if (!record.move || fateOfMove(session.tree, record) === "lapsed") return undefined;
  return { from: session.getLeafId(), to: record.move.from, filesMatch: false };
}

/** Whether only bookkeeping, such as an earlier rewind's marker, lies between an entry and the cursor. */
function isAt({ shape }: SessionTree, cursor: string | null, entryId: string | null): boolean {
  const [start, target] = [cursor, entryId].map((id) => (id === null ? -1 : shape.find(id)));
  let place = start ?? -1;
  while (place !== target && place >= 0 && shape.kind(place) === "other") place = shape.parent(place);
  return place === target;
}
