import type { CheckpointRecorder } from "@offshoot/session-files";
import type { ImageContent, OffshootError, SessionEntry, SessionHeader } from "@offshoot/session-format";
import type { AgentEvent, ToolChoice } from "@offshoot/session-format/internal/shared";
import type { SessionManager, StoreOptions } from "@offshoot/session-manager";
import type { Sandbox } from "@offshoot/workspace";
import type { EngineSetUp } from "./set-up.ts";

export type { AgentEvent, ToolChoice };

/**
 * An agent that keeps a session tree of its own, as pi does, and so mints ids and takes checkpoints itself.
 * Any other is far easier to write as a `Driver`. The runtime owns the file; an engine never writes it.
 */
export interface Engine {
  /** Recorded with each turn that it runs. */
  readonly name?: string;
  /** For an engine that stands for several drivers: their names, the default first. */
  readonly names?: readonly string[];
  /** For such an engine: what a person needs to choose among them. */
  readonly agents?: readonly AgentInfo[];
  start(session: AgentHost): Promise<Agent>;
  /** Whether an agent in this folder might cancel a fork or a move. If not, none is started just to ask it. */
  mayIntervene?(cwd: string): boolean;
  /** Whether the user lets a project's own code run. Without this, none does. */
  trusts?(cwd: string): Promise<boolean>;
  /** Ends whatever the commands of a session's agent have left running. */
  endProcesses?(sessionId: string): void;
  /** Whether the agent of this name keeps all its tools in the `sandbox` that its host gives it. */
  canConfine?(name: string | undefined): boolean;
  /** Set if its agents keep to the `tools` of their host. A session that withholds any is refused by an engine without. */
  readonly limitsTools?: boolean;
  /** For an engine whose models can be set up from outside. */
  loadSetUp?(): Promise<EngineSetUp | undefined>;
}

export interface AgentInfo {
  name: string;
  /** As people write it, such as "Claude Code". */
  title: string;
  /** Whether its program was found. It may still be signed out, or too old. */
  isInstalled: boolean;
  /** False for an engine such as pi, which has models of its own and asks for no permissions. */
  isDriver: boolean;
  /** Whether it says what each turn costs. */
  reportsCost: boolean;
}

/** How an agent's requests for permission are answered. Its own rules decide when it makes one. */
export type Permissions = "ask" | "allow" | "deny";

/** What an agent is given. It keeps its own copy of the entries, and reports each one that it adds. */
export interface AgentHost {
  header: SessionHeader;
  entries: SessionEntry[];
  leafId: string | null;
  file: string | undefined;
  start: SessionStart;
  /** Which of the engine's `names` is to run. */
  driver?: string;
  /** The session as it is in its file, with all that has been saved. Only to be read. */
  session?: SessionManager;
  store?: StoreOptions;
  /** For a prompt that makes no choice of its own. */
  permissions?: Permissions;
  /** To add to the environment of every command that the agent runs. */
  env?: Record<string, string>;
  /** Given only to an engine that `canConfine`. */
  sandbox?: Sandbox;
  /** The session's choice of tools, if it has ever made one. The agent is closed when that changes. */
  tools?: ToolChoice;
  /** Never throws. If the entry cannot be written, or its parent is not the agent's leaf, the runtime aborts the agent and does not use it again. */
  save(entry: SessionEntry): void;
  emit(event: AgentEvent): void;
  /** To start before each prompt and each shell command of the user's, and to end after. Absent where they are off. */
  checkpoints?: CheckpointRecorder;
  /** Puts an extension's question to the user. Absent where nobody is there to answer. */
  ask?(dialog: Dialog, signal?: AbortSignal): Promise<DialogAnswer>;
  /** Reports that the agent has broken down. The runtime aborts it, fails its turn, and starts another next time. */
  fail?(error: OffshootError): void;
  control?: SessionControl;
}

/**
 * Lets an agent's extensions change the session while no turn is running. All but `navigate` close the agent
 * that asks, and give the one that takes over, or undefined if the change was cancelled.
 */
export interface SessionControl {
  navigate(targetId: string, options?: NavigateOptions): Promise<{ cancelled: boolean }>;
  fork(entryId: string, position: "before" | "at"): Promise<Agent | undefined>;
  create(parentFile?: string): Promise<Agent | undefined>;
  open(file: string): Promise<Agent | undefined>;
}

export interface SessionStart {
  reason: "startup" | "resume" | "fork" | "new";
  previousSessionFile?: string;
}

export interface SessionShutdown {
  reason: "quit" | "resume" | "fork" | "new";
  targetSessionFile?: string;
}

/** One running session of an engine. Its methods throw `OffshootError`s. */
export interface Agent {
  readonly isStreaming: boolean;
  /** False if it can take no prompt while it is streaming. The runtime then holds each until the agent is done. */
  readonly canSteer?: boolean;
  state(): AgentState;
  /** Whether the user's set-up has changed since it started. Once it is idle, the runtime then starts another. */
  isStale?(): boolean;
  /** Resolves once the prompt is accepted. `saved` is called with its id as soon as it has been saved. */
  prompt(
    prompt: AgentPrompt,
    saved: (entryId: string) => void,
  ): Promise<{ disposition: Disposition; settled: Promise<void> }>;
  /** Stops a turn, a compaction, a summary or a shell command, and resolves when it has stopped. */
  abort(): Promise<void>;
  abortRetry(): void;
  clearQueue(): Queue;
  bash(command: string, options: BashOptions): Promise<BashResult>;
  compact(instructions?: string): Promise<Compaction>;
  /** One question to the session's model, with no tools and none of the conversation. Nothing is saved. */
  complete?(instructions: string, text: string, signal?: AbortSignal): Promise<Completion>;
  capabilities(): Capabilities;
  /** For an agent that has to be asked before `capabilities` is whole. */
  loadCapabilities?(): Promise<void>;
  /** Changes the user's own settings, so it outlasts the session. */
  configure(settings: Partial<AgentSettings>): void;
  /** Takes `provider/id`, or whatever else the engine knows a model by. */
  setModel(model: string): Promise<void>;
  setThinkingLevel(level: string): void;
  /** Adds an entry at the agent's leaf, and saves it. */
  annotate(annotation: Annotation): void;
  /** Moves the leaf to just before the target if that is a prompt, and otherwise to the target. */
  navigate(targetId: string, options: NavigateOptions): Promise<{ cancelled: boolean; summaryId?: string }>;
  allowsFork(entryId: string, position: "before" | "at"): Promise<boolean>;
  /** Whether the user may leave for a new session, or for the one in `file`. */
  allowsSwitch?(reason: "new" | "resume", file?: string): Promise<boolean>;
  close(shutdown: SessionShutdown): Promise<void>;
}

export interface AgentPrompt {
  text: string;
  images: ImageContent[];
  /** How to queue it if a turn is running: after the current tool calls, or after the turn. */
  streamingBehavior?: "steer" | "followUp";
  /** The code that the user highlighted. It is also given to `annotate`, once the prompt is saved. */
  quotes?: string;
  permissions?: Permissions;
}

/** `handled`: an extension took it as a command, and no turn started. */
export type Disposition = "started" | "queued" | "handled";

export type Annotation =
  | { type: "label"; targetId: string; label: string | undefined }
  | { type: "session_info"; name: string }
  | { type: "custom"; customType: string; data: unknown }
  /** For the model, and hidden from people unless `display` is set. */
  | { type: "custom_message"; customType: string; content: string; display?: boolean; details?: unknown };

export interface Queue {
  steering: string[];
  followUp: string[];
}

export interface AgentState {
  /** The name of its driver. */
  driver?: string;
  model: { provider: string; modelId: string } | null;
  /** All that is known of `model`. */
  modelInfo?: ModelInfo;
  thinkingLevel: string;
  queue: Queue;
  settings: AgentSettings;
  contextUsage?: { tokens: number | null; contextWindow: number; percent: number | null };
}

export interface AgentSettings {
  steeringMode: "all" | "one-at-a-time";
  followUpMode: "all" | "one-at-a-time";
  autoCompactionEnabled: boolean;
  autoRetryEnabled: boolean;
}

export interface Capabilities {
  /** Those that are set up. */
  models: ModelInfo[];
  /** Those that the user cycles through, if not all. */
  enabledModels?: { provider: string; modelId: string; thinkingLevel?: string }[];
  /** For an agent that can say. The model is offered those that are active. */
  tools?: { name: string; description: string; active: boolean }[];
  /** What a prompt can start with, after a slash. */
  commands: {
    name: string;
    description?: string;
    source: "extension" | "prompt" | "skill";
    /** Where it was loaded from. */
    sourceInfo?: { path: string; source: string; scope: string; origin: string; baseDir?: string };
  }[];
}

export interface Compaction {
  summary: string;
  firstKeptEntryId: string;
  tokensBefore: number;
}

export interface Completion {
  text: string;
  /** In US dollars. */
  cost: number;
  /** The agent did not say, so `cost` means nothing. */
  costUnknown?: boolean;
}

export interface Dialog {
  /** The title of the agent that asks, where it is not an extension. */
  agent?: string;
  /** Set on a request for permission, whose `message` is the command or the change itself. */
  isPermission?: boolean;
  method: "select" | "confirm" | "input" | "editor";
  title: string;
  options?: string[];
  message?: string;
  placeholder?: string;
  prefill?: string;
  /** Milliseconds until it is cancelled. */
  timeout?: number;
}

export interface DialogAnswer {
  value?: string;
  confirmed?: boolean;
  cancelled?: boolean;
}

export interface ModelInfo {
  provider: string;
  modelId: string;
  name: string;
  input: string[];
  thinkingLevels: string[];
  api?: string;
  baseUrl?: string;
  reasoning?: boolean;
  contextWindow?: number;
  maxTokens?: number;
  /** In US dollars for a million tokens. */
  cost?: { input: number; output: number; cacheRead: number; cacheWrite: number };
}

export interface BashOptions {
  /** Keep the command and its output from the model. */
  excludeFromContext?: boolean;
  /** Comes back on each `bash_execution_update`. */
  id?: string | number;
}

export interface BashResult {
  output: string;
  /** Undefined if it was cancelled. */
  exitCode: number | undefined;
  cancelled: boolean;
  truncated: boolean;
}

export interface NavigateOptions {
  /** Have the model summarise the branch that is left, and start the new one with that. */
  summarize?: boolean;
  customInstructions?: string;
  /** Use `customInstructions` in place of the usual ones, and not as well. */
  replaceInstructions?: boolean;
  /** For the summary, or with none, for the target. */
  label?: string;
}
