// Helpers for Offshoot's own packages. Not public: any release may change them.

export * from "./driven-sessions.ts";
export { factsAtEnd } from "./facts-at-end.ts";
export { deliverMove } from "./going-back/deliver.ts";
export { Mailbox } from "./going-back/mailbox.ts";
export { nativeAgentOf } from "./going-back/native-agent.ts";
export { goingsBack, type PendingMove, pendingMove, pendingNote } from "./going-back/pending.ts";
export { allJournals } from "./journal/all-journals.ts";
export * from "./journal/journal.ts";
export * from "./journal/records.ts";
export { MOVE_NOTE, moveNoteFor } from "./move-note.ts";
export { othersTurnsIn } from "./neighbours.ts";
export { appendMerge, recordFindings, standingMerges, undoLastMerge } from "./operations/merges.ts";
export { checkpointOptions, readSettings } from "./settings.ts";
export { RECENT_MS, readTurnNotes, type TurnNote, TurnNoteWriter } from "./turn-notes.ts";
export { workSince } from "./work-since.ts";
