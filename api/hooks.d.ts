import { Journal, JournalAgent, JournalCheckpoint, JournalKey, Stretch, journalFolder, journalSize, readJournal } from "@offshoot/session-files/internal";
export { type Journal,
  type JournalAgent,
  type JournalCheckpoint,
  type JournalKey,
  type Stretch,
  journalFolder,
  journalSize,
  readJournal };