// Other sessions that worked in the same folder. A checkpoint saves their changes along with one's own.
import { bestEffort, canonical, look, Pace, within } from "@offshoot/disk";
import type { CheckpointPair } from "@offshoot/session-format";
import { SessionManager, type SessionStore } from "@offshoot/session-manager";
import { sessionsEverywhere } from "./everywhere.ts";
import { allJournals, pairsIn } from "./journal/all-journals.ts";
import { journalPath, readJournal } from "./journal/journal.ts";

/** A file's time can be coarse, or come from another machine's clock. */
const CLOCK_MARGIN_MS = 60_000;

export interface NeighbourTurn extends CheckpointPair {
  sessionId: string;
}

/** Whether one of two folders is the other, or holds it. */
export const overlap = (a: string, b: string): boolean => (within(a, b) ?? within(b, a)) !== undefined;

/** The turns that other sessions ran in some roots, and that had not ended before a time. Inherited turns are one's own. */
export async function othersTurnsIn(
  store: SessionStore,
  session: SessionManager,
  roots: readonly string[],
  since: number,
): Promise<NeighbourTurn[]> {
  const keyOf = ({ start }: CheckpointPair): string => `${start.entryId} ${start.time}`;
  const isNear = (folder: string): boolean => roots.some((root) => overlap(root, folder));
  const isStale = (path: string): boolean => (look(path)?.mtimeMs ?? 0) < since - CLOCK_MARGIN_MS;
  const counts = ({ start, end }: CheckpointPair): boolean =>
    start.snapshot !== undefined &&
    !start.snapshot.elsewhere &&
    isNear(start.snapshot.root) &&
    !(end && end.time < since);
  const own = new Set(session.tree.checkpointPairs().map(keyOf));
  const turns = new Map<string, NeighbourTurn>();
  for await (const { id, cwd, path } of new Pace().over(
    roots.length > 0 ? sessionsEverywhere(store).sessions : [],
  )) {
    if (id === session.getSessionId() || !cwd || isStale(path) || !isNear(canonical(cwd))) continue;
    for (const pair of bestEffort(() => SessionManager.open(path, store.options).tree.checkpointPairs()) ??
      []) {
      if (own.has(keyOf(pair)) || !counts(pair)) continue;
      // A fork that was made in the middle of a turn has only its start.
      if (!turns.get(keyOf(pair))?.end) turns.set(keyOf(pair), { ...pair, sessionId: id });
    }
  }
  // Turns in the hooks' journals count too. One that a session has imported has the same start time in both.
  const known = new Set(
    [...session.tree.checkpointPairs(), ...turns.values()].map(({ start }) => start.time),
  );
  const unfinished = new Map(
    [...turns.values()].flatMap((turn) => (turn.end ? [] : [[turn.start.time, turn]])),
  );
  for await (const key of new Pace().over(roots.length > 0 ? allJournals(store.home) : [])) {
    const { sessionId } = key;
    if (sessionId === session.getSessionId() || isStale(journalPath(key))) continue;
    for (const pair of bestEffort(() => pairsIn(readJournal(key))) ?? []) {
      const taken = unfinished.get(pair.start.time);
      if (taken) taken.end = pair.end;
      else if (!known.has(pair.start.time) && counts(pair)) turns.set(keyOf(pair), { ...pair, sessionId });
    }
  }
  return [...turns.values()];
}
