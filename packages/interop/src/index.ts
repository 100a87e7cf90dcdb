export {
  type Exported,
  type ExportFormat,
  type ExportOptions,
  exportBranch,
  exportFormatSchema,
} from "./export/export.ts";
export type { Masked } from "./export/masking/masker.ts";
export { AGENT_TITLES, type HandoffAgent, handoffAgentSchema } from "./handoff/agents.ts";
export { type Handoff, type HandoffOptions, handOff } from "./handoff/hand-off.ts";
export { type RewindSessionOptions, rewindSession, type SessionRewound } from "./handoff/rewind-session.ts";
export type { Finding } from "./import/findings.ts";
export { followSessions, type KeepFollowingOptions, keepFollowing } from "./import/follow.ts";
export {
  type ImportedSession,
  type ImportOptions,
  type ImportProgress,
  type ImportResult,
  importAll,
  importSessions,
} from "./import/import.ts";
export { type ForeignSession, openForeign } from "./import/open.ts";
export { detectFormat, type ForeignStore, findForeignStores } from "./import/sources.ts";
export type { SourceFormat } from "./import/transcript.ts";
