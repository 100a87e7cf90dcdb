import { AppendCustom, CheckpointRecorder, CheckpointRecorder as CheckpointRecorder$1, FilesAtCut, ForkWithFilesOptions, ForkWithFilesOptions as ForkWithFilesOptions$1, ForkWithFilesResult, ForkWithFilesResult as ForkWithFilesResult$1, Garbage, GarbageOptions, RecorderOptions, Restored, RewindOptions, RewindOptions as RewindOptions$1, Rewound, Rewound as Rewound$1, SessionFiles, SessionFiles as SessionFiles$1, WorktreeOptions, collectGarbage, forkWithFiles } from "@offshoot/session-files";
import { ImageContent, OffshootError, Point, Position, Selection, SessionEntry, SessionHeader } from "@offshoot/session-format";
import { ForkResult, SessionManager, StoreOptions } from "@offshoot/session-manager";
import { Confine, Launch, Sandbox, Sandbox as Sandbox$1, SandboxNeeds } from "@offshoot/workspace";
import { AgentEvent, ToolChoice } from "@offshoot/session-format/internal/shared";
import * as z from "zod";
interface EngineSetUp {
  listProviders(): Promise<Providers>;
  signIn(provider: string, method: SignInMethod, user: SignInUser): Promise<void>;
  signOut(provider: string): Promise<void>;
  addServer(server: ModelServer, signal: AbortSignal): Promise<void>;
  removeServer(provider: string): Promise<void>;
  setDefaultModel(provider: string, modelId: string): Promise<void>;
  listResources(cwd: string): Promise<Resources>;
}
type SignInMethod = "oauth" | "api_key";
interface Providers {
  providers: Provider[];
  defaultModel: {
    provider: string;
    modelId: string;
  } | null;
  folder: string;
  problems: string[];
}
interface Provider {
  id: string;
  name: string;
  methods: {
    type: SignInMethod;
    name: string;
  }[];
  source?: "sign_in" | "key" | "environment" | "settings";
  variable?: string;
  origin?: string;
  models: {
    id: string;
    name: string;
  }[];
}
interface ModelServer {
  name: string;
  baseUrl: string;
  key?: string;
  models?: string[];
}
interface SignInUser {
  signal: AbortSignal;
  ask(question: SignInQuestion, withdrawn: AbortSignal): Promise<string>;
  tell(note: SignInNote): void;
}
interface SignInQuestion {
  type: "text" | "secret" | "select" | "manual_code";
  message: string;
  placeholder?: string;
  options?: {
    id: string;
    label: string;
  }[];
}
interface SignInNote {
  message: string;
  links: {
    url: string;
    label?: string;
  }[];
  code?: string;
}
interface Resources {
  skills: Resource[];
  extensions: Resource[];
  prompts: Resource[];
  problems: {
    message: string;
    path?: string;
    isFatal: boolean;
  }[];
}
interface Resource {
  name: string;
  description?: string;
  path: string;
  scope: "user" | "project" | "built-in";
}
interface Engine {
  readonly name?: string;
  readonly names?: readonly string[];
  readonly agents?: readonly AgentInfo[];
  start(session: AgentHost): Promise<Agent>;
  mayIntervene?(cwd: string): boolean;
  trusts?(cwd: string): Promise<boolean>;
  endProcesses?(sessionId: string): void;
  canConfine?(name: string | undefined): boolean;
  readonly limitsTools?: boolean;
  loadSetUp?(): Promise<EngineSetUp | undefined>;
}
interface AgentInfo {
  name: string;
  title: string;
  isInstalled: boolean;
  isDriver: boolean;
  reportsCost: boolean;
}
type Permissions = "ask" | "allow" | "deny";
interface AgentHost {
  header: SessionHeader;
  entries: SessionEntry[];
  leafId: string | null;
  file: string | undefined;
  start: SessionStart;
  driver?: string;
  session?: SessionManager;
  store?: StoreOptions;
  permissions?: Permissions;
  env?: Record<string, string>;
  sandbox?: Sandbox$1;
  tools?: ToolChoice;
  save(entry: SessionEntry): void;
  emit(event: AgentEvent): void;
  checkpoints?: CheckpointRecorder$1;
  ask?(dialog: Dialog, signal?: AbortSignal): Promise<DialogAnswer>;
  fail?(error: OffshootError): void;
  control?: SessionControl;
}
interface SessionControl {
  navigate(targetId: string, options?: NavigateOptions): Promise<{
    cancelled: boolean;
  }>;
  fork(entryId: string, position: "before" | "at"): Promise<Agent | undefined>;
  create(parentFile?: string): Promise<Agent | undefined>;
  open(file: string): Promise<Agent | undefined>;
}
interface SessionStart {
  reason: "startup" | "resume" | "fork" | "new";
  previousSessionFile?: string;
}
interface SessionShutdown {
  reason: "quit" | "resume" | "fork" | "new";
  targetSessionFile?: string;
}
interface Agent {
  readonly isStreaming: boolean;
  readonly canSteer?: boolean;
  state(): AgentState;
  isStale?(): boolean;
  prompt(prompt: AgentPrompt, saved: (entryId: string) => void): Promise<{
    disposition: Disposition;
    settled: Promise<void>;
  }>;
  abort(): Promise<void>;
  abortRetry(): void;
  clearQueue(): Queue;
  bash(command: string, options: BashOptions): Promise<BashResult>;
  compact(instructions?: string): Promise<Compaction>;
  complete?(instructions: string, text: string, signal?: AbortSignal): Promise<Completion>;
  capabilities(): Capabilities;
  loadCapabilities?(): Promise<void>;
  configure(settings: Partial<AgentSettings>): void;
  setModel(model: string): Promise<void>;
  setThinkingLevel(level: string): void;
  annotate(annotation: Annotation): void;
  navigate(targetId: string, options: NavigateOptions): Promise<{
    cancelled: boolean;
    summaryId?: string;
  }>;
  allowsFork(entryId: string, position: "before" | "at"): Promise<boolean>;
  allowsSwitch?(reason: "new" | "resume", file?: string): Promise<boolean>;
  close(shutdown: SessionShutdown): Promise<void>;
}
interface AgentPrompt {
  text: string;
  images: ImageContent[];
  streamingBehavior?: "steer" | "followUp";
  quotes?: string;
  permissions?: Permissions;
}
type Disposition = "started" | "queued" | "handled";
type Annotation = {
  type: "label";
  targetId: string;
  label: string | undefined;
} | {
  type: "session_info";
  name: string;
} | {
  type: "custom";
  customType: string;
  data: unknown;
} |
{
  type: "custom_message";
  customType: string;
  content: string;
  display?: boolean;
  details?: unknown;
};
interface Queue {
  steering: string[];
  followUp: string[];
}
interface AgentState {
  driver?: string;
  model: {
    provider: string;
    modelId: string;
  } | null;
  modelInfo?: ModelInfo;
  thinkingLevel: string;
  queue: Queue;
  settings: AgentSettings;
  contextUsage?: {
    tokens: number | null;
    contextWindow: number;
    percent: number | null;
  };
}
interface AgentSettings {
  steeringMode: "all" | "one-at-a-time";
  followUpMode: "all" | "one-at-a-time";
  autoCompactionEnabled: boolean;
  autoRetryEnabled: boolean;
}
interface Capabilities {
  models: ModelInfo[];
  enabledModels?: {
    provider: string;
    modelId: string;
    thinkingLevel?: string;
  }[];
  tools?: {
    name: string;
    description: string;
    active: boolean;
  }[];
  commands: {
    name: string;
    description?: string;
    source: "extension" | "prompt" | "skill";
    sourceInfo?: {
      path: string;
      source: string;
      scope: string;
      origin: string;
      baseDir?: string;
    };
  }[];
}
interface Compaction {
  summary: string;
  firstKeptEntryId: string;
  tokensBefore: number;
}
interface Completion {
  text: string;
  cost: number;
  costUnknown?: boolean;
}
interface Dialog {
  agent?: string;
  isPermission?: boolean;
  method: "select" | "confirm" | "input" | "editor";
  title: string;
  options?: string[];
  message?: string;
  placeholder?: string;
  prefill?: string;
  timeout?: number;
}
interface DialogAnswer {
  value?: string;
  confirmed?: boolean;
  cancelled?: boolean;
}
interface ModelInfo {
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
  cost?: {
    input: number;
    output: number;
    cacheRead: number;
    cacheWrite: number;
  };
}
interface BashOptions {
  excludeFromContext?: boolean;
  id?: string | number;
}
interface BashResult {
  output: string;
  exitCode: number | undefined;
  cancelled: boolean;
  truncated: boolean;
}
interface NavigateOptions {
  summarize?: boolean;
  customInstructions?: string;
  replaceInstructions?: boolean;
  label?: string;
}
export declare function agentsOf({ agents, name }: Engine): AgentInfo[];
export declare function requireConfinable(engine: Engine, name: string | undefined): void;
interface Driver {
  readonly name: string;
  readonly title?: string;
  readonly reportsCost?: boolean;
  readonly canConfine?: boolean;
  readonly canBeReadOnly?: boolean;
  readonly models?: readonly ModelInfo[];
  listModels?(cwd: string): Promise<ModelInfo[]>;
  isInstalled?(): boolean;
  open(session: DriverSession): Conversation | Promise<Conversation>;
  complete?(request: {
    instructions: string;
    text: string;
    cwd: string;
    model?: string;
    signal?: AbortSignal;
  }): Promise<Completion>;
  endProcesses?(sessionId: string): void;
}
interface DriverSession {
  id: string;
  cwd: string;
  env?: Record<string, string>;
  sandbox?: Sandbox$1;
  history: HistoryItem[];
  resume?: {
    bookmark: unknown;
    missed: HistoryItem[];
  };
  isReadOnly?: boolean;
  signal: AbortSignal;
  lastChoice: ModelChoice;
  stored: {
    session: SessionManager;
    leafId: string | null;
    store: StoreOptions | undefined;
  };
  permit(request: PermissionRequest, signal?: AbortSignal): Promise<PermissionAnswer>;
  ask(question: Dialog, signal?: AbortSignal): Promise<DialogAnswer>;
}
interface PermissionRequest {
  action: string;
  detail: string;
  canRemember?: boolean;
}
type PermissionAnswer = {
  allowed: true;
  remember: boolean;
} | {
  allowed: false;
  reason: string;
};
type HistoryItem = {
  role: "user";
  text: string;
  images: ImageContent[];
} | {
  role: "assistant";
  text: string;
  calls: {
    id: string;
    name: string;
    arguments: Record<string, unknown>;
  }[];
} | {
  role: "tool";
  id: string;
  text: string;
  isError: boolean;
};
interface Conversation {
  readonly isUsable?: boolean;
  choose?(choice: ModelChoice): void | Promise<void>;
  prompt(prompt: DriverPrompt): AsyncIterable<DriverEvent>;
  steer?(prompt: DriverPrompt & {
    id: string;
  }): void | Promise<void>;
  withdraw?(id: string): void | Promise<void>;
  cancel(): void | Promise<void>;
  close?(how?: {
    wasCutShort: boolean;
  }): void | Promise<void>;
}
interface ModelChoice {
  model?: string;
  thinkingLevel?: string;
}
interface DriverPrompt extends ModelChoice {
  text: string;
  images: ImageContent[];
}
declare const driverEventSchema: z.ZodDiscriminatedUnion<[z.ZodObject<{
  type: z.ZodLiteral<"text" | "thinking">;
  delta: z.ZodString;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"tool_call">;
  id: z.ZodString;
  name: z.ZodString;
  arguments: z.ZodPipe<z.ZodRecord<z.ZodString, z.ZodUnknown>, z.ZodRecord<z.ZodString, z.ZodJSONSchema>>;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"tool_result">;
  id: z.ZodString;
  text: z.ZodString;
  images: z.ZodDefault<z.ZodArray<z.ZodObject<{
    type: z.ZodLiteral<"image">;
    data: z.ZodString;
    mimeType: z.ZodString;
  }, z.core.$loose>>>;
  isError: z.ZodDefault<z.ZodBoolean>;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"usage">;
  input: z.ZodDefault<z.ZodNumber>;
  output: z.ZodDefault<z.ZodNumber>;
  cacheRead: z.ZodDefault<z.ZodNumber>;
  cacheWrite: z.ZodDefault<z.ZodNumber>;
  cost: z.ZodOptional<z.ZodNumber>;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"cost_at_end">;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"model">;
  model: z.ZodString;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"reply_end">;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"steered">;
  id: z.ZodString;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"bookmark">;
  bookmark: z.ZodJSONSchema;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"retry">;
  attempt: z.ZodDefault<z.ZodNumber>;
  maxAttempts: z.ZodDefault<z.ZodNumber>;
  message: z.ZodString;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"warning">;
  message: z.ZodString;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"alive">;
}, z.core.$strip>], "type">;
type DriverEvent = z.input<typeof driverEventSchema>;
type Member = Driver | (Engine & {
  readonly name: string;
});
export declare class DriverRegistry implements Engine {
  #private;
  readonly limitsTools = true;
  constructor(members: readonly Member[], findMore?: () => readonly Driver[]);
  get names(): string[];
  get agents(): AgentInfo[];
  start(host: AgentHost): Promise<Agent>;
  mayIntervene(cwd: string): boolean;
  trusts(cwd: string): Promise<boolean>;
  endProcesses(sessionId: string): void;
  canConfine(name: string | undefined): boolean;
  loadSetUp(): Promise<EngineSetUp | undefined>;
}
type Activity = "idle" | "turn" | "shell" | "compaction";
interface RuntimeEvents {
  session_before_fork: {
    entryId: string | null;
    position: Position;
  };
  session_before_tree: {
    targetId: string;
    oldLeafId: string | null;
  };
  session_tree: {
    oldLeafId: string | null;
    newLeafId: string | null;
  };
  session_shutdown: SessionShutdown;
  session_start: SessionStart;
  session_switched: {
    sessionId: string;
  };
  entry_saved: {
    entry: SessionEntry;
  };
  activity: {
    activity: Activity;
  };
  agent: AgentEvent;
}
type EventName = keyof RuntimeEvents;
type Listener<Name extends EventName> = (event: RuntimeEvents[Name]) => unknown;
declare const placementSchema: z.ZodObject<{
  expectedLeafId: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  from: z.ZodOptional<z.ZodObject<{
    entryId: z.ZodString;
    position: z.ZodEnum<{
      after: "after";
      at: "at";
      before: "before";
    }>;
  }, z.core.$strip>>;
}, z.core.$strip>;
type Placement = z.infer<typeof placementSchema>;
declare const wholePromptSchema: z.ZodObject<{
  text: z.ZodString;
  images: z.ZodDefault<z.ZodArray<z.ZodObject<{
    type: z.ZodLiteral<"image">;
    data: z.ZodString;
    mimeType: z.ZodString;
  }, z.core.$loose>>>;
  selections: z.ZodDefault<z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    startLine: z.ZodInt;
    endLine: z.ZodInt;
    quote: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>>;
  model: z.ZodOptional<z.ZodString>;
  thinkingLevel: z.ZodOptional<z.ZodString>;
  permissions: z.ZodOptional<z.ZodEnum<{
    allow: "allow";
    ask: "ask";
    deny: "deny";
  }>>;
}, z.core.$strip>;
type WholePrompt = z.infer<typeof wholePromptSchema>;
declare const promptOptionsSchema: z.ZodObject<{
  expectedLeafId: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  from: z.ZodOptional<z.ZodObject<{
    entryId: z.ZodString;
    position: z.ZodEnum<{
      after: "after";
      at: "at";
      before: "before";
    }>;
  }, z.core.$strip>>;
  images: z.ZodDefault<z.ZodArray<z.ZodObject<{
    type: z.ZodLiteral<"image">;
    data: z.ZodString;
    mimeType: z.ZodString;
  }, z.core.$loose>>>;
  selections: z.ZodDefault<z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    startLine: z.ZodInt;
    endLine: z.ZodInt;
    quote: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>>;
  model: z.ZodOptional<z.ZodString>;
  thinkingLevel: z.ZodOptional<z.ZodString>;
  permissions: z.ZodOptional<z.ZodEnum<{
    allow: "allow";
    ask: "ask";
    deny: "deny";
  }>>;
  streamingBehavior: z.ZodOptional<z.ZodEnum<{
    followUp: "followUp";
    steer: "steer";
  }>>;
  driver: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
type PromptOptions = z.input<typeof promptOptionsSchema>;
export declare function quoteSelections(cwd: string, selections: readonly Selection[]): Selection[];
type OpenDialog = Dialog & {
  id: string;
};
interface TurnResult {
  status: "done" | "aborted" | "failed";
  text: string;
  leafId: string | null;
  error?: OffshootError;
  refused?: string[];
}
export declare function unsentPrompts(home: string, sessionId: string): WholePrompt[];
export declare function takeUnsentPrompts(home: string, sessionId: string): WholePrompt[];
interface RuntimeOptions {
  engine?: Engine;
  store?: StoreOptions;
  dialogs?: boolean;
  driver?: string;
  permissions?: Permissions;
  checkpoints?: boolean;
  env?: Record<string, string>;
  sandbox?: Sandbox$1;
}
interface RuntimeState extends Omit<AgentState, "settings"> {
  settings?: AgentSettings;
  dialogs: OpenDialog[];
  activity: Activity;
  leafId: string | null;
}
interface AcceptedPrompt {
  disposition: Disposition;
  finished: Promise<TurnResult>;
}
type RuntimeForkResult = {
  cancelled: true;
} | ({
  cancelled: false;
  newSessionId: string;
  sessionFile: string;
  switched: boolean;
} & Pick<ForkWithFilesResult$1, "name" | "cwd" | "selectedText" | "selectedImages" | "selections" | "worktree"> & Partial<Pick<ForkWithFilesResult$1, "notes">>);
interface NavigateResult extends Pick<ForkResult, "selectedImages" | "selections"> {
  cancelled: boolean;
  leafId: string | null;
  editorText?: string;
}
export declare class Runtime {
  #private;
  handOver: ((session: SessionManager) => Promise<Runtime>) | undefined;
  private constructor();
  static load(session: string | SessionManager, options?: RuntimeOptions): Promise<Runtime>;
  get sessionId(): string;
  get session(): SessionManager;
  get files(): SessionFiles$1;
  get store(): StoreOptions | undefined;
  get activity(): Activity;
  getState(): RuntimeState;
  refresh(): Promise<void>;
  answerDialog(id: string, answer: DialogAnswer): boolean;
  on<Name extends EventName>(name: Name, listener: Listener<Name>): () => void;
  prompt(text: string, options?: PromptOptions): Promise<AcceptedPrompt>;
  abort(): Promise<void>;
  abortBash(): Promise<void>;
  abortSetUp(): void;
  abortRetry(): void;
  clearQueue(): Queue;
  takeBackQueue(): WholePrompt[];
  suspendQueue(): void;
  bash(command: string, { expectedLeafId, from, driver, ...options }?: BashOptions & Placement & {
    driver?: string;
  }): Promise<BashResult>;
  compact(instructions?: string, placement?: Placement): Promise<Compaction>;
  complete(instructions: string, text: string, signal?: AbortSignal): Promise<Completion>;
  withSession<Result>(action: string, work: (session: SessionManager) => Promise<Result>): Promise<Result>;
  getCapabilities(): Promise<Capabilities>;
  allowsSwitch(file?: string): Promise<boolean>;
  configure(settings: Partial<AgentSettings>): Promise<void>;
  setModel(model: string): Promise<void>;
  setThinkingLevel(level: string): Promise<void>;
  setTools(tools: ToolChoice): Promise<void>;
  setName(name: string): Promise<void>;
  setLabel(targetId: string, label?: string): Promise<void>;
  navigateTree(targetId: string, options?: NavigateOptions & {
    position?: Position;
  }): Promise<NavigateResult>;
  rewind(point: Point, options?: Omit<RewindOptions$1, "moved">): Promise<Rewound$1>;
  fork(entryId?: string, options?: Omit<ForkWithFilesOptions$1, "entryId" | "store">): Promise<RuntimeForkResult>;
  shutdown(): Promise<void>;
}
export declare function requireContinuable(session: SessionManager): void;
export { type AcceptedPrompt,
  type Activity,
  type Agent,
  type AgentEvent,
  type AgentHost,
  type AgentInfo,
  type AgentPrompt,
  type AgentSettings,
  type AgentState,
  type Annotation,
  type AppendCustom,
  type BashOptions,
  type BashResult,
  type Capabilities,
  CheckpointRecorder,
  type Compaction,
  type Completion,
  type Confine,
  type Conversation,
  type Dialog,
  type DialogAnswer,
  type Disposition,
  type Driver,
  type DriverEvent,
  type DriverPrompt,
  type DriverSession,
  type Engine,
  type EngineSetUp,
  type FilesAtCut,
  type ForkWithFilesOptions,
  type ForkWithFilesResult,
  type Garbage,
  type GarbageOptions,
  type HistoryItem,
  type Launch,
  type ModelChoice,
  type ModelInfo,
  type ModelServer,
  type NavigateOptions,
  type NavigateResult,
  type PermissionAnswer,
  type PermissionRequest,
  type Permissions,
  type Placement,
  type PromptOptions,
  type Provider,
  type Providers,
  type Queue,
  type RecorderOptions,
  type Resource,
  type Resources,
  type Restored,
  type RewindOptions,
  type Rewound,
  type RuntimeEvents,
  type RuntimeForkResult,
  type RuntimeOptions,
  type RuntimeState,
  type Sandbox,
  type SandboxNeeds,
  type SessionControl,
  SessionFiles,
  type SessionShutdown,
  type SessionStart,
  type SignInMethod,
  type SignInNote,
  type SignInQuestion,
  type SignInUser,
  type ToolChoice,
  type TurnResult,
  type WholePrompt,
  type WorktreeOptions,
  collectGarbage,
  forkWithFiles };