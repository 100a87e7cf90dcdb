export {
  type Journal,
  type JournalAgent,
  type JournalCheckpoint,
  type JournalKey,
  journalFolder,
  journalSize,
  readJournal,
  type Stretch,
} from "@offshoot/session-files/internal";
