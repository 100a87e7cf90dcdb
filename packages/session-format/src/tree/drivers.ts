// Who ran a branch's turns, read from the notes on its prompts and replies.
import { type Bookmark, DRIVER_API, type TurnNote, turnNoteOf } from "../schema/turn-notes.ts";
import type { SessionContext } from "./context.ts";
import type { SessionTree } from "./session-tree.ts";

/** The note on the branch's last prompt, or on the last one that the named driver ran through Offshoot. */
export function lastTurnNote(tree: SessionTree, leafId: string | null, driver?: string): TurnNote {
  for (const id of tree.path(leafId).reverse()) {
    if (tree.kindOf(id) !== "user") continue;
    const note = turnNoteOf(tree.entries([id])[0]);
    if (driver === undefined || (note.driver === driver && !note.imported)) return note;
  }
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
  let replyId: string | undefined;
  for (const id of tree.path(leafId).reverse()) {
    const kind = tree.kindOf(id);
    if (kind === "assistant") replyId ??= id;
    if (kind !== "user") continue;
    const [entryId, note] = [replyId, turnNoteOf(tree.entries([id])[0])];
    replyId = undefined;
    if (note.driver !== driver) continue;
    if (note.imported) return undefined;
    const { bookmark } = turnNoteOf(entryId === undefined ? undefined : tree.entries([entryId])[0]);
    if (entryId !== undefined && bookmark) return { ...bookmark, entryId };
  }
  return undefined;
}
