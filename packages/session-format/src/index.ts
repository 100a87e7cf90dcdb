export { callSubject } from "./call-subject.ts";
export {
  isIncludable,
  UNCOMMITTED_REASONS,
  type UncommittedReason,
  uncommitArguments,
} from "./commit-wording.ts";
export { contentBlocks, contentText, entryText } from "./content.ts";
export type { Diagnostic, DiagnosticCode } from "./diagnostics.ts";
export { type EntryKind, isMessage, isVisible } from "./entry-kind.ts";
export { type ErrorCode, OffshootError } from "./errors.ts";
export {
  CONFLICT_KINDS,
  type ConflictKind,
  isDoubtful,
  KEPT_REASONS,
  type KeptReason,
} from "./file-wording.ts";
export { LIMITS } from "./limits.ts";
export { type ParsedSession, parseSession } from "./parse-session.ts";
export { typedText } from "./prompt-text.ts";
export type { Author } from "./schema/author.ts";
export type {
  Checkpoint,
  Snapshot,
} from "./schema/checkpoint.ts";
export { type EntryOf, type SessionEntry, sessionEntrySchema } from "./schema/entries.ts";
export { CURRENT_SESSION_VERSION, type SessionHeader, sessionHeaderSchema } from "./schema/header.ts";
export type { Merge } from "./schema/merge.ts";
export {
  type AgentMessage,
  agentMessageSchema,
  type Content,
  type ContentBlock,
  type ImageContent,
  imageContentSchema,
  type MessageOf,
  type TextContent,
  type ThinkingContent,
  type ToolCall,
  type Usage,
} from "./schema/messages.ts";
export { checkpointOf, mergeOf } from "./schema/own-entries.ts";
export { type Selection, selectionSchema } from "./schema/selections.ts";
export { type TurnNote, turnNoteOf } from "./schema/turn-notes.ts";
export { pairToolCalls } from "./tool-pairs.ts";
export type { CheckpointAtCut, CheckpointPair } from "./tree/checkpoints.ts";
export type { ContextMessage, SessionContext } from "./tree/context.ts";
export { type Position, positionSchema } from "./tree/positions.ts";
export type { Draft } from "./tree/prompts.ts";
export type {
  Cut,
  OutlineEntry,
  Point,
  SessionShape,
  SessionTree,
  Turn,
} from "./tree/session-tree.ts";
export { sumUsage, type UsageTotals } from "./usage.ts";
