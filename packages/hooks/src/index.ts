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
export { HOOK_AGENTS, type HookAgent, type HookTrouble } from "./activity.ts";
export { Hooks, type HooksOptions, type HooksStatus } from "./hooks.ts";
export type { PiExtension } from "./install/installers.ts";
export { type AgentHooks, HOOK_STATES, type HookState } from "./install/status.ts";
