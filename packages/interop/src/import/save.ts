// Writes a transcript into the store: as a new session, or into the one that an earlier import made.

import { existsSync, type Stats } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { changedMeanwhile, type Pace, TICK_MS } from "@offshoot/disk";
import type { SessionEntry, SessionHeader } from "@offshoot/session-format";
import { entriesIn, OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import { SessionManager, type StoreOptions } from "@offshoot/session-manager";
import { SessionDraft } from "@offshoot/session-manager/internal";
import { entryIdFor } from "../ids.ts";
import { NeedsEarlier } from "./bookmarks.ts";
import { compare, type Difference } from "./compare.ts";
import { saidAt, tailOf } from "./placing.ts";
import { Rewrite } from "./rewrite.ts";
import { type Ending, forEachEntry, type Transcript } from "./transcript.ts";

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
  const { header } = transcript;
  const path = SessionDraft.pathFor(store, header);
  // Another import has got here first.
  if (existsSync(path)) {
    using session = SessionManager.open(path, store);
    return await update(transcript, session, pace);
  }
  using draft = SessionDraft.create(store, header, like);
  let [added, last]: [number, SessionEntry?] = [0];
  let isSaid = !header.offshoot?.imported;
  const ending = await forEachEntry(transcript, pace, (entry) => {
    draft.add(entry);
    [added, last] = [added + 1, entry];
    isSaid ||= entry.type === "message";
  });
  if (!isSaid) return undefined;
  if (ending.movedTo && ending.movedTo !== header.cwd)
    return await saveNew({ ...transcript, header: { ...header, cwd: ending.movedTo } }, store, like, pace);
  const closing = last && closingEntry(ending, last, header.id);
  if (closing) draft.add(closing);
  draft.commit();
  return { file: draft.path, status: "new", added };
}

/**
 * Adds what the source has gained. Nothing that is in the session is lost, whether it came from the source or not.
 * @param isPartial The transcript begins at a bookmark, so it is not enough to write the session afresh.
 */
export async function update(
  transcript: Transcript,
  session: SessionManager,
  pace: Pace,
  isPartial = false,
): Promise<Saved> {
  const file = session.getSessionFile() ?? "";
  const isMending =
    revisionOf(session.getHeader()) < revisionOf(transcript.header) &&
    session.getHeader().offshoot?.imported !== undefined;
  // First only look, so that an unchanged source needs no lock.
  const difference = await compare(transcript, session.tree, pace);
  const { added, ending } = difference;
  const { movedTo = session.getCwd() } = ending;
  const needsRewrite = difference.needsRewrite || isMending || movedTo !== session.getCwd();
  const title = newTitle(ending, session);
  const follows = followsSource(difference, session, isMending);
  if (added === 0 && !needsRewrite && !title && !follows) return { file, status: "unchanged", added };
  if (needsRewrite && isPartial) throw new NeedsEarlier();

  let leafId = follows ? ending.leafId : session.getLeafId();
  const name = session.getSessionName();
  if (needsRewrite) {
    using draft = SessionDraft.replacing(file, mendedHeader(session.getHeader(), transcript.header, movedTo));
    if (session.tree.size !== difference.isSource.length) throw changedMeanwhile(file);
    const rewrite = new Rewrite(session.tree, draft, difference);
    await rewrite.write(transcript, isMending, pace);
    draft.commit();
    leafId = rewrite.successorOf(leafId);
  } else {
    session.lock();
    await append(transcript, difference, session, pace);
  }

  const [last] = session.tree.entries(session.tree.lastId === null ? [] : [session.tree.lastId]);
  leafId = tailOf(session.tree, leafId) ?? leafId;
  const closing = last && closingEntry({ leafId, title }, last, session.getSessionId());
  if (closing && !session.tree.has(closing.id)) session.appendEntry(closing);
  // The last name in the file counts, and a rewrite may have put them in another order.
  if (!title && name && session.getSessionName() !== name) session.appendSessionInfo(name);
  // Once the file's time has settled, closing caches the index, and the next reader need not check the whole file.
  if (isPartial) await setTimeout(TICK_MS + 2);
  return { file, status: "updated", added };
}

async function append(
  transcript: Transcript,
  { held }: Difference,
  session: SessionManager,
  pace: Pace,
): Promise<void> {
  const addIfNew = (entry: SessionEntry): void => {
    const { tree } = session;
    if (!tree.has(entry.id))
      session.appendEntry({ ...entry, parentId: tailOf(tree, entry.parentId) ?? entry.parentId });
  };
  if (held) for (const entry of held) addIfNew(entry);
  else await forEachEntry(transcript, pace, addIfNew);
}

/** Whether the cursor is to go to the end of the source's active branch. Otherwise the user stays where they were. */
function followsSource(
  { goesOn, ending, lastId, isSource }: Difference,
  session: SessionManager,
  isMending: boolean,
): boolean {
  const { tree } = session;
  const cursor = saidAt(tree, session.getLeafId());
  if (goesOn) return !isMending || isSource[cursor] === 1;
  // The source has gone back without saying more, and the user has not moved from its end.
  const source = saidAt(tree, ending.leafId);
  return source >= 0 && source !== cursor && cursor === saidAt(tree, lastId) && !hasCursorMark(session);
}

function hasCursorMark(session: SessionManager): boolean {
  return session.getLeafId() !== session.tree.lastId || OWN_ENTRIES.cursor.is(session.getLeafEntry());
}

const revisionOf = ({ offshoot }: SessionHeader): number => offshoot?.imported?.revision ?? 1;

/** The session keeps its place in its family. */
function mendedHeader(stored: SessionHeader, { offshoot: fresh }: SessionHeader, cwd: string): SessionHeader {
  const { offshoot } = stored;
  if (!offshoot?.imported || !fresh?.imported) return { ...stored, cwd };
  const { source, revision } = fresh.imported;
  return { ...stored, cwd, offshoot: { ...offshoot, imported: { ...offshoot.imported, source, revision } } };
}

export async function replaceHeader(
  session: SessionManager,
  header: SessionHeader,
  pace: Pace,
): Promise<void> {
  using draft = SessionDraft.replacing(session.getSessionFile() ?? "", header);
  for (const [, entry] of entriesIn(session.tree)) {
    draft.add(entry);
    if (pace.isDue) await pace.pause();
  }
  draft.commit();
}

/** The source's title, unless it has been given before, or the user has chosen another here. */
function newTitle({ title }: Ending, session: SessionManager): string | undefined {
  const [{ shape }, sessionId] = [session.tree, session.getSessionId()];
  if (!title || shape.find(titleId(sessionId, title)) >= 0) return undefined;
  let named = shape.size - 1;
  while (named >= 0 && shape.kind(named) !== "sessionInfo") named--;
  return named < 0 || shape.id(named) === titleId(sessionId, session.getSessionName() ?? "")
    ? title
    : undefined;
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
