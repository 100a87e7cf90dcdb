import { look } from "@offshoot/disk";
import {
  allJournals,
  type JournalAgent,
  type JournalKey,
  journalPath,
  lastRecord,
} from "@offshoot/session-files/internal";
import { Lease } from "@offshoot/workspace/internal";
import { leaseName } from "./run/session-checkpoints.ts";
import { claudeStatusOf } from "./run/signs-of-an-end.ts";
import { readWatchList } from "./run/watch-list.ts";

/** The latest turn of a session in Claude Code's or Codex's own terminal, as far as the hooks have seen it. */
export interface HookedTurn {
  agent: JournalAgent;
  sessionId: string;
  /** Only Claude Code shows that it is waiting for the user. */
  state: "running" | "waiting" | "ended";
  /** When it came to be in that state, in milliseconds since 1970. */
  since: number;
  /** Known while it lasts. */
  cwd?: string;
  waitingFor?: string;
}

/** @param after Leaves out the sessions whose hooks have recorded nothing since this time. */
export function hookedTurns(home: string, after: number): HookedTurn[] {
  return allJournals(home).flatMap((key) =>
    (look(journalPath(key))?.mtimeMs ?? 0) > after ? (latestTurn(key) ?? []) : [],
  );
}

function latestTurn(key: JournalKey): HookedTurn | undefined {
  const { home, agent, sessionId } = key;
  const record = lastRecord(journalPath(key));
  if (!record) return undefined;
  const turn = { agent, sessionId, since: record.time };
  if (record.kind === "end") return { ...turn, state: "ended" };
  const watched = readWatchList(key);
  // With no watcher, nobody knows what has become of it.
  if (!watched || !new Lease({ home }, leaseName(key)).isCurrent(watched.root)) return undefined;
  const status = agent === "claude" ? claudeStatusOf(watched) : undefined;
  return status?.status === "waiting"
    ? {
        ...turn,
        state: "waiting",
        cwd: record.cwd,
        since: status.statusUpdatedAt,
        waitingFor: status.waitingFor,
      }
    : { ...turn, state: "running", cwd: record.cwd };
}
