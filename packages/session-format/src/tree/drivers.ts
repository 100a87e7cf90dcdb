// Who ran a branch's turns, read from the notes on its prompts and replies.
import { NO_ROW } from "../reader/entry-table.ts";
import { type Bookmark, DRIVER_API, type TurnNote, turnNoteOf } from "../schema/turn-notes.ts";
import type { SessionContext } from "./context.ts";
import { requireRow } from "./entry-source.ts";
import type { SessionTree } from "./session-tree.ts";

const LARGEST_BATCH = 256;

/** The note on the branch's last prompt, or on the last one that the named driver ran through Offshoot. */
export function lastTurnNote(tree: SessionTree, leafId: string | null, driver?: string): TurnNote {
  for (const { note } of turnsBackFrom(tree, leafId))
    if (driver === undefined || (note.driver === driver && !note.imported)) return note;
  return {};
}

/** The driver that a branch stays with. A turn that was imported was not run here, and so chooses none. */
export function driverAt(tree: SessionTree, leafId: string | null): string | undefined {
  const { driver, imported } = lastTurnNote(tree, leafId);
  return imported ? undefined : driver;
}

/** The branch's model for an engine such as pi, to which a driver's models mean nothing. */
export function engineModelAt(tree: SessionTree, leafId: string | null): SessionContext["model"] {
  const last = tree.path(leafId).findLast((id) => {
    const [entry] = tree.kindOf(id) === "assistant" ? tree.entries([id]) : [];
    return entry?.type === "message" ? entry.message.api !== DRIVER_API : tree.kindOf(id) === "modelChange";
  });
  return last === undefined ? null : tree.settings(last).model;
}

/** The last place that a driver marked on a branch, unless that agent has since worked in its own terminal. */
export function lastBookmark(
  tree: SessionTree,
  leafId: string | null,
  driver: string,
): (Bookmark & { entryId: string }) | undefined {
  for (const { note, replyId: entryId } of turnsBackFrom(tree, leafId)) {
    if (note.driver !== driver) continue;
    if (note.imported) return undefined;
    const { bookmark } = turnNoteOf(entryId === undefined ? undefined : tree.entries([entryId])[0]);
    if (entryId !== undefined && bookmark) return { ...bookmark, entryId };
  }
  return undefined;
}

/** Each turn's note and last reply, the newest first. Prompts are read in growing batches, since the last is usually enough. */
function* turnsBackFrom(
  tree: SessionTree,
  leafId: string | null,
): Generator<{ note: TurnNote; replyId?: string }> {
  const { shape } = tree;
  let place = requireRow(shape, leafId);
  for (let size = 1; place !== NO_ROW; size = Math.min(size * 16, LARGEST_BATCH)) {
    const batch: { promptId: string; replyId?: string }[] = [];
    let replyId: string | undefined;
    for (; place !== NO_ROW && batch.length < size; place = shape.parent(place)) {
      if (shape.kind(place) === "assistant") replyId ??= shape.id(place);
      if (shape.kind(place) !== "user") continue;
      batch.push({ promptId: shape.id(place), replyId });
      replyId = undefined;
    }
    const prompts = tree.entries(batch.map(({ promptId }) => promptId));
    yield* batch.map(({ replyId }, index) => ({ note: turnNoteOf(prompts[index]), replyId }));
  }
}
