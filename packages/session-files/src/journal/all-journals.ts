// Every journal in Offshoot's home, for the work that must know of turns which no session has taken in yet.
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { bestEffort, namesIn } from "@offshoot/disk";
import type { CheckpointPair } from "@offshoot/session-format";
import {
  JOURNAL_AGENTS,
  type Journal,
  type JournalCheckpoint,
  type JournalKey,
  journalFolder,
} from "./journal.ts";

/** An agent may write no transcript until after its first turn has begun. */
const UNWRITTEN_MS = 24 * 60 * 60_000;

export function allJournals(home: string): JournalKey[] {
  return JOURNAL_AGENTS.flatMap((agent) =>
    namesIn(journalFolder(home, agent))
      .filter((name) => name.endsWith(".jsonl"))
      .map((name) => ({ home, agent, sessionId: basename(name, ".jsonl") })),
  );
}

/** The stretches as a session would have them, with their turn's id where its entries' would be. */
export function pairsIn({ turns }: Journal): CheckpointPair[] {
  return [...turns].flatMap(([entryId, stretches]) => {
    const asCheckpoint = ({ time, data }: JournalCheckpoint): CheckpointPair["start"] => ({
      ...data,
      time,
      entryId,
    });
    return stretches.map(({ start, end }) => ({
      entryId,
      start: asCheckpoint(start),
      end: end && asCheckpoint(end),
    }));
  });
}

/** Whether the agent still has the journal's session, or may be about to write it. */
export function hasTranscript(journal: Journal): boolean {
  const { transcript } = journal;
  if (pairsIn(journal).some(({ start, end }) => !end && Date.now() - start.time < UNWRITTEN_MS)) return true;
  if (transcript === undefined) return false;
  const isIn = (folder: string): boolean =>
    ["", ".zst"].some((ending) => existsSync(join(folder, basename(transcript) + ending)));
  return isIn(dirname(transcript)) || otherFoldersFor(transcript).some(isIn);
}

/** Claude Code moves a transcript to another project's folder, and Codex from `sessions/Y/M/D` to its archive. */
function otherFoldersFor(transcript: string): string[] {
  const projects = join(transcript, "..", "..");
  return [
    ...(bestEffort(() => namesIn(projects)) ?? []).map((name) => join(projects, name)),
    join(projects, "..", "..", "..", "archived_sessions"),
  ];
}
