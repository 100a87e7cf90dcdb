// Writes unpacked entries into the store: as a new session, or as more branches of one that is there.
import { randomBytes } from "node:crypto";
import type { Stats } from "node:fs";
import { isVisible, type SessionEntry, type SessionHeader, type SessionTree } from "@offshoot/session-format";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import type { SessionManager, SessionStore } from "@offshoot/session-manager";
import { notePlace, SessionDraft } from "@offshoot/session-manager/internal";

/** @param like The file is no more readable than this one. Returns its path. */
export function createSession(
  store: SessionStore,
  header: SessionHeader,
  entries: readonly SessionEntry[],
  leafId: string | null,
  like: Stats,
): string {
  notePlace(store, SessionDraft.pathFor(store.options, header));
  using draft = SessionDraft.create(store.options, header, like);
  for (const entry of entries) draft.add(entry);
  if (entries.at(-1)?.id !== leafId) draft.add(cursorMark(leafId));
  draft.commit();
  return draft.path;
}

/**
 * Only appends, so nothing that the session had is changed. The cursor goes to the remote's if that carries on from it,
 * or if it is still where a pull put it. Whoever has carried on, or gone back, stays put. Returns whether it moved.
 */
export function addToSession(
  store: SessionStore,
  session: SessionManager,
  entries: readonly SessionEntry[],
  remote: { tree: SessionTree; leafId: string | null },
  followedId: string | undefined,
): boolean {
  session.lock();
  session.refresh();
  const [{ tree }, cursor] = [session, session.getLeafId()];
  const [here, there] = [lastSaid(tree, cursor), lastSaid(remote.tree, remote.leafId)];
  const isAtAnEnd = !tree
    .leaves()
    .some((leaf) => lastSaid(tree, leaf) !== here && (here === undefined || tree.path(leaf).includes(here)));
  const carriesOn = isAtAnEnd && (here === undefined || remote.tree.path(remote.leafId).includes(here));
  const isNews = there !== undefined && !tree.has(there);
  const follows = isNews && (carriesOn || (here !== undefined && here === followedId));
  // With nothing new said, what hangs from the cursor is a note, such as a turn's late checkpoint.
  const takesNotes = here === there && (cursor === null || remote.tree.path(remote.leafId).includes(cursor));

  notePlace(store, session.getSessionFile() ?? "");
  for (const entry of entries) if (!session.tree.has(entry.id)) session.appendEntry(entry);
  const leafId = follows || takesNotes ? remote.leafId : cursor;
  // pi, and whoever has the session open, go on from a file's last entry.
  if (session.tree.lastId !== leafId && !session.isStatic()) session.appendEntry(cursorMark(leafId));
  return follows;
}

/** The nearest message or summary at or above an entry. */
export function lastSaid(tree: SessionTree, id: string | null): string | undefined {
  const { shape } = tree;
  let place = id === null ? -1 : shape.find(id);
  while (place >= 0 && !isVisible(shape.kind(place))) place = shape.parent(place);
  return place < 0 ? undefined : shape.id(place);
}

function cursorMark(parentId: string | null): SessionEntry {
  const links = { id: randomBytes(4).toString("hex"), parentId, timestamp: new Date().toISOString() };
  return { type: "custom", ...links, ...OWN_ENTRIES.cursor.of({}) };
}
