// Writes a transcript into the store: as a new session, or into the one that an earlier import made.

import type { Stats } from "node:fs";
import type { Pace } from "@offshoot/disk";
import type { EntryKind, SessionEntry, SessionHeader } from "@offshoot/session-format";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import { SessionManager, type StoreOptions } from "@offshoot/session-manager";
import { SessionDraft } from "@offshoot/session-manager/internal";
import { entryIdFor } from "../ids.ts";
import { entriesIn } from "./pi.ts";
import type { Ending, Transcript } from "./transcript.ts";

const NOTES: readonly EntryKind[] = ["sessionInfo", "label", "other"];

export interface Saved {
  file: string;
  status: "new" | "updated" | "unchanged";
  /** How many entries of the source's were new. */
  added: number;
}

/** Undefined if it has no message, and then nothing is written. */
export async function saveNew(
  transcript: Transcript,
  store: StoreOptions,
  like: Stats,
  pace: Pace,
): Promise<Saved | undefined> {
  using draft = SessionDraft.create(store, transcript.header, like);
  let [added, last]: [number, SessionEntry?] = [0];
  let isSaid = !transcript.header.offshoot?.imported;
  const ending = await forEach(transcript, pace, (entry) => {
    draft.add(entry);
    [added, last] = [added + 1, entry];
    isSaid ||= entry.type === "message";
  });
  if (!isSaid) return undefined;
  const closing = last && closingEntry(ending, last, transcript.header.id);
  if (closing) draft.add(closing);
  draft.commit();
  return { file: draft.path, status: "new", added };
}

/** Adds what the source has gained. Nothing that is in the session is lost, whether it came from the source or not. */
export async function update(
  transcript: Transcript,
  file: string,
  store: StoreOptions,
  pace: Pace,
): Promise<Saved> {
  using session = SessionManager.open(file, store);
  const known = session.tree.size;
  const isKnown = (id: string | null): boolean => id === null || session.tree.shape.find(id) >= 0;
  // First only look, so that an unchanged source needs no lock.
  let [added, needsRewrite, isSaid] = [0, false, false];
  const ending = await forEach(transcript, pace, (entry) => {
    if (!isKnown(entry.id)) added++;
    else needsRewrite ||= !isKnown(entry.parentId) || hasGrown(entry, session);
    isSaid ||= !isKnown(entry.id) && entry.type !== "session_info";
  });
  const title = newTitle(ending, session);
  if (added === 0 && !needsRewrite && !title) return { file, status: "unchanged", added };

  if (needsRewrite) await rewrite(transcript, session, pace);
  else {
    session.lock();
    const tails = trailingNotes(session);
    await forEach(transcript, pace, (entry) => {
      if (!isKnown(entry.id))
        session.appendEntry({ ...entry, parentId: tails.get(entry.parentId) ?? entry.parentId });
    });
  }
  session.refresh();
  const last = session.getLeafEntry();
  // With nothing new from the source, the user stays where they were.
  const leafId = isSaid ? (trailingNotes(session).get(ending.leafId) ?? ending.leafId) : (last?.id ?? null);
  const closing = last && closingEntry({ leafId, title }, last, session.getSessionId());
  if (closing && !isKnown(closing.id)) session.appendEntry(closing);
  return { file, status: known === session.tree.size && !needsRewrite ? "unchanged" : "updated", added };
}

export async function replaceHeader(
  session: SessionManager,
  header: SessionHeader,
  pace: Pace,
): Promise<void> {
  using draft = SessionDraft.replacing(session.getSessionFile() ?? "", header);
  for (const [, entry] of entriesIn(session)) {
    draft.add(entry);
    if (pace.isDue) await pace.pause();
  }
  draft.commit();
}

/**
 * For when appending cannot say it: a reply was imported half written, or history has been found that goes before
 * what is here. The source's entries come first, and then all the others as they were.
 */
async function rewrite(transcript: Transcript, session: SessionManager, pace: Pace): Promise<void> {
  using draft = SessionDraft.replacing(session.getSessionFile() ?? "", session.getHeader());
  const { tree } = session;
  const tails = trailingNotes(session);
  const notes = new Map<string | null, string[]>();
  for (const { id, parentId, kind } of tree.outline())
    if (NOTES.includes(kind)) notes.set(parentId, [...(notes.get(parentId) ?? []), id]);
  const written = new Set<string | null>([null]);
  await forEach(transcript, pace, (entry) => {
    if (written.has(entry.id)) return;
    const old = session.getEntry(entry.id);
    const keepsPlace =
      old && written.has(old.parentId) && (entry.parentId === null || tree.has(entry.parentId));
    const parentId = keepsPlace ? old.parentId : (tails.get(entry.parentId) ?? entry.parentId);
    const batch = [{ ...(old && !hasGrown(entry, session) ? old : entry), parentId }];
    // Its names and labels go with it, since what follows may hang from them.
    for (const each of batch) {
      draft.add(each);
      written.add(each.id);
      batch.push(...tree.entries(notes.get(each.id) ?? []));
    }
  });
  for (const [, entry] of entriesIn(session)) {
    if (!written.has(entry.id)) draft.add(entry);
    if (pace.isDue) await pace.pause();
  }
  draft.commit();
}

async function forEach(
  transcript: Transcript,
  pace: Pace,
  visit: (entry: SessionEntry) => void,
): Promise<Ending> {
  let ending: Ending = { leafId: null };
  function* all(): Generator<SessionEntry> {
    ending = yield* transcript.entries();
  }
  for (const entry of all()) {
    visit(entry);
    if (pace.isDue) await pace.pause();
  }
  return ending;
}

function hasGrown(entry: SessionEntry, session: SessionManager): boolean {
  if (entry.type !== "message" || entry.message.role !== "assistant") return false;
  const old = session.getEntry(entry.id);
  if (old?.type !== "message" || old.message.role !== "assistant") return false;
  const [now, then] = [entry.message, old.message];
  const more = (now.content?.length ?? 0) - (then.content?.length ?? 0);
  return more > 0 || (more === 0 && (now.usage?.totalTokens ?? 0) > (then.usage?.totalTokens ?? 0));
}

/** The source's title, unless it has been given before, or the user has chosen another here. */
function newTitle({ title }: Ending, session: SessionManager): string | undefined {
  const [named, name] = [
    session.tree.outline().findLast(({ kind }) => kind === "sessionInfo"),
    session.getSessionName(),
  ];
  const sessionId = session.getSessionId();
  const isOurs = !named || (name !== undefined && named.id === titleId(sessionId, name));
  return title && isOurs && !session.tree.has(titleId(sessionId, title)) ? title : undefined;
}

/** A fork with its parent's title must not seem to have inherited the entry. */
const titleId = (sessionId: string, title: string): string => entryIdFor(`${sessionId} ${tidy(title)}`);
const tidy = (title: string): string => title.replace(/\s+/g, " ").trim();

/** pi takes up a session at its last entry, so the title, or else a mark, goes at the end of the active branch. */
function closingEntry(
  { leafId, title }: Ending,
  last: SessionEntry,
  sessionId: string,
): SessionEntry | undefined {
  const place = { parentId: leafId, timestamp: last.timestamp };
  if (title) return { type: "session_info", id: titleId(sessionId, title), ...place, name: tidy(title) };
  if (leafId === last.id) return undefined;
  return {
    type: "custom",
    id: entryIdFor(`cursor ${leafId} ${last.id}`),
    ...place,
    ...OWN_ENTRIES.cursor.of({}),
  };
}

/** For each entry from which names and labels alone lead to a leaf, that leaf. What comes next goes there, and so makes no branch. */
function trailingNotes({ tree }: SessionManager): Map<string | null, string> {
  const { shape } = tree;
  const isNote = (place: number): boolean => NOTES.includes(shape.kind(place));
  const tails = new Map<string | null, string>();
  for (const leafId of tree.leaves()) {
    for (let place = shape.find(leafId); place >= 0 && isNote(place); place = shape.parent(place))
      if (shape.parent(place) >= 0) tails.set(shape.id(shape.parent(place)), leafId);
  }
  return tails;
}
