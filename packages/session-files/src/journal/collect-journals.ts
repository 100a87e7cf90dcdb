import { rmSync } from "node:fs";
import { tryLock } from "@offshoot/disk";
import { OffshootError, type Snapshot } from "@offshoot/session-format";
import { allJournals, hasTranscript, pairsIn } from "./all-journals.ts";
import { type JournalKey, journalPath, journalSize, lockPathOf, readJournal } from "./journal.ts";

export interface JournalReferences {
  /** What the journals that stay refer to. */
  snapshots: Snapshot[];
  /** The sessions of the journals that stay. */
  sessionIds: string[];
  /** Journals whose transcript and session are both gone, with their sizes when that was found. */
  abandoned: { key: JournalKey; size: number }[];
}

/** @param sessionIds The sessions that stay, in the trash or not. */
export function journalReferences(home: string, sessionIds: ReadonlySet<string>): JournalReferences {
  const found: JournalReferences = { snapshots: [], sessionIds: [], abandoned: [] };
  for (const key of allJournals(home)) {
    const journal = readJournal(key);
    if (journal.hasNewerRecords)
      throw new OffshootError(
        "UNSUPPORTED_VERSION",
        `Nothing was collected, since ${journalPath(key)} is from a newer Offshoot and may refer to any of it. Upgrade, or move it away.`,
      );
    if (!sessionIds.has(key.sessionId) && !hasTranscript(journal)) {
      found.abandoned.push({ key, size: journal.size });
      continue;
    }
    found.sessionIds.push(key.sessionId);
    for (const { start, end } of pairsIn(journal))
      for (const snapshot of [start.snapshot, end?.snapshot]) if (snapshot) found.snapshots.push(snapshot);
  }
  return found;
}

/** One that a hook has written to since, or is writing to, stays. */
export function removeJournals(abandoned: JournalReferences["abandoned"]): void {
  for (const { key, size } of abandoned) {
    const release = tryLock(lockPathOf(key));
    try {
      if (release && journalSize(key) === size)
        for (const path of [journalPath(key), lockPathOf(key)]) rmSync(path, { force: true });
    } finally {
      release?.();
    }
  }
}
