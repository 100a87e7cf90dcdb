import type { InboxItem } from "@offshoot/client";
import { hookedTurns } from "@offshoot/hooks/internal";
import { RECENT_MS, readTurnNotes, type TurnNote } from "@offshoot/session-files/internal";
import type { ListedSession, SessionStore } from "@offshoot/session-manager";
import { hookedItem } from "./hooked-item.ts";
import { raceItem, recentRaces } from "./race-item.ts";

/** What every program that uses the store is doing, or has lately done. The newest first. */
export async function readInbox(
  store: SessionStore,
  sessions: readonly ListedSession[],
): Promise<InboxItem[]> {
  const after = Date.now() - RECENT_MS;
  const byId = new Map(sessions.map((session) => [session.id, session]));
  // The notes first: a run that ends in between is then still known as its race's.
  const notes = readTurnNotes(store.home);
  const races = recentRaces(store, after).flatMap(({ status, changed }) => {
    const parent = byId.get(status.sessionId);
    return parent ? { item: raceItem(status, changed, parent), changed } : [];
  });
  // A run is listed under its race, until the user goes on in it.
  const isRun = ({ sessionId, since }: TurnNote): boolean =>
    races.some(({ item, changed }) =>
      item.runs.some((run) => run.sessionId === sessionId && (run.state === "running" || since <= changed)),
    );
  const noted = notes.flatMap((note) => {
    const session = byId.get(note.sessionId);
    const isCurrent = note.since > after || note.state === "running" || note.state === "waiting";
    return session && isCurrent && !isRun(note) ? notedItem(note, session) : [];
  });
  const hooked = await Promise.all(
    hookedTurns(store.home, after).map((turn) => hookedItem(turn, byId.get(turn.sessionId), store)),
  );

  const oldestFirst = [
    ...races.map(({ item }) => item),
    ...noted,
    ...hooked.flatMap((item) => item ?? []),
  ].sort((a, b) => Date.parse(a.since) - Date.parse(b.since));
  // A session may have had turns both here and in its agent's terminal.
  return [...new Map(oldestFirst.map((item) => [item.id, item])).values()].sort(
    (a, b) => Date.parse(b.since) - Date.parse(a.since),
  );
}

function notedItem({ state, since, agent, detail, pid }: TurnNote, session: ListedSession): InboxItem {
  const { id, shortTitle: title, cwd } = session;
  const turn = { agent, state, since: new Date(since).toISOString(), detail };
  return {
    id,
    kind: "session",
    sessionId: id,
    title,
    cwd,
    ...turn,
    isElsewhere: pid !== process.pid,
    runs: [],
  };
}
