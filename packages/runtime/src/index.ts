export type {
  Agent,
  AgentEvent,
  AgentHost,
  AgentPrompt,
  AgentSettings,
  AgentState,
  Annotation,
  BashOptions,
  BashResult,
  Capabilities,
  Compaction,
  Completion,
  Dialog,
  DialogAnswer,
  Disposition,
  Engine,
  ModelInfo,
  NavigateOptions,
  Queue,
  SessionShutdown,
  SessionStart,
} from "./engine.ts";
export type { RuntimeEvents } from "./events.ts";
export { collectGarbage, type Garbage, type GarbageOptions } from "./files/collect-garbage.ts";
export {
  type ForkWithFilesOptions,
  type ForkWithFilesResult,
  forkWithFiles,
} from "./files/fork-with-files.ts";
export { type AppendCustom, CheckpointRecorder, type RecorderOptions } from "./files/recorder.ts";
export { type FilesAtCut, type Restored, SessionFiles } from "./files/session-files.ts";
export type { WorktreeOptions } from "./files/set-up.ts";
export { requireContinuable } from "./live-session.ts";
export type { Placement, PromptOptions } from "./prompt-request.ts";
export { Runtime } from "./runtime.ts";
export type {
  AcceptedPrompt,
  Activity,
  NavigateResult,
  RuntimeForkResult,
  RuntimeOptions,
  RuntimeState,
} from "./runtime-types.ts";
export type { TurnResult } from "./turn.ts";
