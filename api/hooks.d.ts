import { Journal, JournalAgent, JournalCheckpoint, JournalKey, Stretch, journalFolder, journalSize, readJournal } from "@offshoot/session-files/internal";
import { StoreOptions } from "@offshoot/session-manager";
export declare const HOOK_AGENTS: readonly ["claude", "codex", "pi"];
type HookAgent = (typeof HOOK_AGENTS)[number];
interface HookTrouble {
  time: number;
  message: string;
}
interface PiExtension {
  module: string;
  find(agentDir: string): {
    path: string;
    installed: boolean;
  };
  install(module: string, agentDir: string): unknown;
  remove(agentDir: string): unknown;
}
export declare const HOOK_STATES: {
  readonly absent: "not found on this machine";
  readonly off: "not installed";
  readonly ready: "installed, and waiting for a first turn";
  readonly firing: "installed, and firing";
  readonly silent: "installed, but they did not run in the latest turn";
  readonly untrusted: "installed, and waiting for you to trust them";
  readonly disabled: "installed, but turned off by a setting";
  readonly broken: "not working";
};
type HookState = keyof typeof HOOK_STATES;
interface AgentHooks {
  agent: HookAgent;
  name: string;
  installed: boolean;
  state: HookState;
  summary: string;
  path: string;
  advice?: string;
  lastFired?: number;
  troubles: HookTrouble[];
}
interface HooksOptions {
  store?: StoreOptions;
  pi?: PiExtension;
  program?: string;
}
interface HooksStatus {
  agents: AgentHooks[];
  following: boolean;
}
export declare class Hooks {
  #private;
  constructor({ store, pi, program }?: HooksOptions);
  status(agent?: HookAgent): HooksStatus;
  install(agent?: HookAgent): HooksStatus;
  remove(agent?: HookAgent): HooksStatus;
}
export { type AgentHooks,
  type HookAgent,
  type HookState,
  type HookTrouble,
  type HooksOptions,
  type HooksStatus,
  type Journal,
  type JournalAgent,
  type JournalCheckpoint,
  type JournalKey,
  type PiExtension,
  type Stretch,
  journalFolder,
  journalSize,
  readJournal };