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
export { requireContinuable } from "./live-session.ts";
export type { PromptOptions } from "./prompt-request.ts";
export {
  type AcceptedPrompt,
  type Activity,
  type NavigateResult,
  Runtime,
  type RuntimeForkResult,
  type RuntimeOptions,
  type RuntimeState,
} from "./runtime.ts";
export type { TurnResult } from "./turn.ts";
