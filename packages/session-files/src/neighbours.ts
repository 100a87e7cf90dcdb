// Other sessions that worked in the same folder. A checkpoint saves their changes along with one's own.
import { bestEffort, canonical, look, Pace, within } from "@offshoot/disk";
import type { CheckpointPair } from "@offshoot/session-format";
import { SessionManager, type SessionStore } from "@offshoot/session-manager";
import { sessionsEverywhere } from "./everywhere.ts";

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
  const own = new Set(session.tree.checkpointPairs().map(keyOf));
  const turns = new Map<string, NeighbourTurn>();
  for await (const { id, cwd, path } of new Pace().over(
    roots.length > 0 ? sessionsEverywhere(store).sessions : [],
  )) {
    const isStale = (): boolean => (look(path)?.mtimeMs ?? 0) < since - CLOCK_MARGIN_MS;
    if (id === session.getSessionId() || !cwd || isStale() || !isNear(canonical(cwd))) continue;
    for (const pair of bestEffort(() => SessionManager.open(path, store.options).tree.checkpointPairs()) ??
      []) {
      const { start, end } = pair;
      if (
        own.has(keyOf(pair)) ||
        !start.snapshot ||
        !isNear(start.snapshot.root) ||
        (end && end.time < since)
      )
        continue;
      // A fork that was made in the middle of a turn has only its start.
      if (!turns.get(keyOf(pair))?.end) turns.set(keyOf(pair), { ...pair, sessionId: id });
    }
  }
  return [...turns.values()];
}
