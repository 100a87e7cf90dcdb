// A journal holds the checkpoints of a session that another agent runs, since that agent's own file is only ever read.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isMissing, look } from "@offshoot/disk";
import type { Checkpoint } from "@offshoot/session-format";
import { type JournalRecord, parseRecords, type StartRecord } from "./records.ts";

/** The agents whose hooks keep journals. */
export const JOURNAL_AGENTS = ["claude", "codex"] as const;
export type JournalAgent = (typeof JOURNAL_AGENTS)[number];

/** Names one session's journal. */
export interface JournalKey {
  /** Offshoot's own folder. */
  home: string;
  agent: JournalAgent;
  /** The agent's own id for the session. */
  sessionId: string;
}

export interface JournalCheckpoint {
  /** When it was taken, in milliseconds since 1970. */
  time: number;
  /** The fields of an `offshoot.checkpoint` entry. */
  data: Omit<Checkpoint, "entryId" | "time">;
}

/** A time in which the agent was at work without a break. Most turns are one stretch. */
export interface Stretch {
  /** Whether it began with a prompt, or with the agent going back to work by itself. */
  cause: StartRecord["cause"];
  start: JournalCheckpoint;
  /** Absent while it runs, and for good if nothing saw it end. */
  end?: JournalCheckpoint;
}

export interface Journal {
  /** The stretches of each turn, oldest first, by Claude Code's `prompt_id` or Codex's `turn_id`. */
  turns: Map<string, Stretch[]>;
  /** The agent's own file for the session, where it was last seen. */
  transcript?: string;
  /** The bytes that were read. */
  size: number;
  /** Whether some records are from a newer Offshoot, and were passed over. */
  hasNewerRecords: boolean;
}

/** The folder that has one agent's journals, each named `<session id>.jsonl`. */
export function journalFolder(home: string, agent: JournalAgent): string {
  return join(home, "journals", agent);
}

export function journalPath({ home, agent, sessionId }: JournalKey): string {
  return join(journalFolder(home, agent), `${sessionId.replace(/[^\w-]/g, "_")}.jsonl`);
}

/** Whoever writes to a journal holds this. */
export function lockPathOf(key: JournalKey): string {
  return `${journalPath(key)}.lock`;
}

/** A journal only grows, so it has news whenever this differs from the `size` that was last read. */
export function journalSize(key: JournalKey): number {
  return look(journalPath(key))?.size ?? 0;
}

/** A session for which no hook has run has an empty journal. */
export function readJournal(key: JournalKey): Journal {
  const bytes = readOrEmpty(journalPath(key));
  const { records, hasNewerRecords } = parseRecords(bytes.toString());
  const journal: Journal = { turns: new Map(), size: bytes.length, hasNewerRecords };
  for (const record of records) {
    const stretches = journal.turns.get(record.turnId) ?? [];
    const last = stretches.at(-1);
    if (record.kind === "start") {
      journal.turns.set(record.turnId, [...stretches, { cause: record.cause, start: checkpointOf(record) }]);
      journal.transcript = record.transcript ?? journal.transcript;
    } else if (last) last.end ??= checkpointOf(record);
  }
  return journal;
}

function checkpointOf({ kind, time, checkpoint }: JournalRecord): JournalCheckpoint {
  return { time, data: { phase: kind, ...checkpoint } };
}

function readOrEmpty(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    if (isMissing(error)) return Buffer.alloc(0);
    throw error;
  }
}
