export {
  type AppendCustom,
  CheckpointRecorder,
  collectGarbage,
  type FilesAtCut,
  type ForkWithFilesOptions,
  type ForkWithFilesResult,
  forkWithFiles,
  type Garbage,
  type GarbageOptions,
  type RecorderOptions,
  type Restored,
  type RewindOptions,
  type Rewound,
  SessionFiles,
  type WorktreeOptions,
} from "@offshoot/session-files";
export type { Confine, Launch, Sandbox, SandboxNeeds } from "@offshoot/workspace";
export { agentsOf, requireConfinable } from "./drivers/choose.ts";
export type {
  Conversation,
  Driver,
  DriverEvent,
  DriverPrompt,
  DriverSession,
  HistoryItem,
  ModelChoice,
  PermissionAnswer,
  PermissionRequest,
} from "./drivers/driver.ts";
export { DriverRegistry } from "./drivers/registry.ts";
export type {
  Agent,
  AgentEvent,
  AgentHost,
  AgentInfo,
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
  Permissions,
  Queue,
  SessionControl,
  SessionShutdown,
  SessionStart,
  ToolChoice,
} from "./engine.ts";
export type { RuntimeEvents } from "./events.ts";
export { type Placement, type PromptOptions, quoteSelections, type WholePrompt } from "./prompts/request.ts";
export type { TurnResult } from "./prompts/turn-result.ts";
export { takeUnsentPrompts, unsentPrompts } from "./prompts/unsent.ts";
export { Runtime } from "./runtime.ts";
export type {
  AcceptedPrompt,
  Activity,
  NavigateResult,
  RuntimeForkResult,
  RuntimeOptions,
  RuntimeState,
} from "./runtime-types.ts";
export type {
  EngineSetUp,
  ModelServer,
  Provider,
  Providers,
  Resource,
  Resources,
  SignInMethod,
  SignInNote,
  SignInQuestion,
  SignInUser,
} from "./set-up.ts";
export { requireContinuable } from "./working-folder.ts";
