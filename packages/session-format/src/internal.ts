// The byte index. Not public: any release may change it.
export { convertUtf16, utf16Encoding } from "./reader/encoding.ts";
export { type EntryTable, NO_ROW } from "./reader/entry-table.ts";
export { BLOB_PREFIX } from "./reader/oh-my-pi.ts";
export { applyPatch, type Patch } from "./reader/patch.ts";
export { type IndexFacts, SessionIndex } from "./reader/session-index.ts";
export { lineTooLong, SessionReader } from "./reader/session-reader.ts";
export { checkpointDataSchema, snapshotSchema } from "./schema/checkpoint.ts";
export { selectionsRecord } from "./schema/own-entries.ts";
export { withTurnNote } from "./schema/turn-notes.ts";
export { clip, oneLine } from "./short-text.ts";
export { foldSystemMessages } from "./system-prompt.ts";
export { readLabels, readName, readSelections } from "./tree/annotations.ts";
export { checkpointBelow } from "./tree/checkpoints.ts";
export { type EntrySource, requireRow } from "./tree/entry-source.ts";
export { SessionTree } from "./tree/session-tree.ts";
