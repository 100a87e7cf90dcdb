import { Activity, AgentEvent, Engine, Runtime, TurnResult } from "@offshoot/runtime";
import { SessionStore } from "@offshoot/session-manager";
import { ErrorCode } from "@offshoot/session-format";
import * as z from "zod";
import { Readable, Writable } from "node:stream";
declare const COMMAND_SCHEMAS: {
  prompt: z.ZodObject<{
    expectedLeafId: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    from: z.ZodOptional<z.ZodObject<{
      entryId: z.ZodString;
      position: z.ZodEnum<{
        after: "after";
        at: "at";
        before: "before";
      }>;
    }, z.core.$strip>>;
    message: z.ZodString;
    images: z.ZodOptional<z.ZodArray<z.ZodObject<{
      type: z.ZodLiteral<"image">;
      data: z.ZodString;
      mimeType: z.ZodString;
    }, z.core.$loose>>>;
    selections: z.ZodOptional<z.ZodArray<z.ZodObject<{
      path: z.ZodString;
      startLine: z.ZodInt;
      endLine: z.ZodInt;
      quote: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>>;
    driver: z.ZodOptional<z.ZodString>;
    streamingBehavior: z.ZodOptional<z.ZodEnum<{
      followUp: "followUp";
      steer: "steer";
    }>>;
    model: z.ZodOptional<z.ZodString>;
    thinkingLevel: z.ZodOptional<z.ZodString>;
    requestId: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>;
  steer: z.ZodObject<{
    message: z.ZodString;
    images: z.ZodOptional<z.ZodArray<z.ZodObject<{
      type: z.ZodLiteral<"image">;
      data: z.ZodString;
      mimeType: z.ZodString;
    }, z.core.$loose>>>;
    selections: z.ZodOptional<z.ZodArray<z.ZodObject<{
      path: z.ZodString;
      startLine: z.ZodInt;
      endLine: z.ZodInt;
      quote: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>>;
    driver: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>;
  follow_up: z.ZodObject<{
    message: z.ZodString;
    images: z.ZodOptional<z.ZodArray<z.ZodObject<{
      type: z.ZodLiteral<"image">;
      data: z.ZodString;
      mimeType: z.ZodString;
    }, z.core.$loose>>>;
    selections: z.ZodOptional<z.ZodArray<z.ZodObject<{
      path: z.ZodString;
      startLine: z.ZodInt;
      endLine: z.ZodInt;
      quote: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>>;
    driver: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>;
  abort: z.ZodObject<{}, z.core.$strip>;
  abort_retry: z.ZodObject<{}, z.core.$strip>;
  clear_queue: z.ZodObject<{}, z.core.$strip>;
  take_back_queue: z.ZodObject<{}, z.core.$strip>;
  bash: z.ZodObject<{
    expectedLeafId: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    from: z.ZodOptional<z.ZodObject<{
      entryId: z.ZodString;
      position: z.ZodEnum<{
        after: "after";
        at: "at";
        before: "before";
      }>;
    }, z.core.$strip>>;
    command: z.ZodString;
    excludeFromContext: z.ZodOptional<z.ZodBoolean>;
    id: z.ZodCatch<z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>;
  }, z.core.$strip>;
  abort_bash: z.ZodObject<{}, z.core.$strip>;
  compact: z.ZodObject<{
    expectedLeafId: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    from: z.ZodOptional<z.ZodObject<{
      entryId: z.ZodString;
      position: z.ZodEnum<{
        after: "after";
        at: "at";
        before: "before";
      }>;
    }, z.core.$strip>>;
    customInstructions: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>;
  extension_ui_response: z.ZodObject<{
    id: z.ZodString;
    value: z.ZodOptional<z.ZodString>;
    confirmed: z.ZodOptional<z.ZodBoolean>;
    cancelled: z.ZodOptional<z.ZodBoolean>;
  }, z.core.$strip>;
  fork: z.ZodObject<{
    entryId: z.ZodOptional<z.ZodString>;
    position: z.ZodOptional<z.ZodEnum<{
      after: "after";
      at: "at";
      before: "before";
    }>>;
    name: z.ZodOptional<z.ZodString>;
    cwd: z.ZodOptional<z.ZodString>;
    worktree: z.ZodOptional<z.ZodBoolean>;
  }, z.core.$strip>;
  fork_branch: z.ZodObject<{
    entryId: z.ZodString;
    name: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>;
  clone: z.ZodObject<{
    leafId: z.ZodOptional<z.ZodString>;
    static: z.ZodOptional<z.ZodBoolean>;
  }, z.core.$strip>;
  navigate_tree: z.ZodObject<{
    targetId: z.ZodString;
    position: z.ZodOptional<z.ZodEnum<{
      after: "after";
      at: "at";
      before: "before";
    }>>;
    summarize: z.ZodOptional<z.ZodBoolean>;
    customInstructions: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>;
  restore: z.ZodObject<{
    dryRun: z.ZodOptional<z.ZodBoolean>;
    force: z.ZodOptional<z.ZodBoolean>;
    expectedPlanId: z.ZodOptional<z.ZodString>;
    patches: z.ZodOptional<z.ZodBoolean>;
    acrossBranches: z.ZodOptional<z.ZodBoolean>;
    entryId: z.ZodString;
    position: z.ZodOptional<z.ZodEnum<{
      after: "after";
      at: "at";
      before: "before";
    }>>;
    include: z.ZodOptional<z.ZodArray<z.ZodString>>;
    unfinished: z.ZodOptional<z.ZodBoolean>;
  }, z.core.$strip>;
  undo_restore: z.ZodObject<{
    dryRun: z.ZodOptional<z.ZodBoolean>;
    force: z.ZodOptional<z.ZodBoolean>;
    expectedPlanId: z.ZodOptional<z.ZodString>;
    patches: z.ZodOptional<z.ZodBoolean>;
    acrossBranches: z.ZodOptional<z.ZodBoolean>;
  }, z.core.$strip>;
  set_session_name: z.ZodObject<{
    name: z.ZodString;
  }, z.core.$strip>;
  set_label: z.ZodObject<{
    entryId: z.ZodString;
    label: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  }, z.core.$strip>;
  set_model: z.ZodObject<{
    provider: z.ZodString;
    modelId: z.ZodString;
  }, z.core.$strip>;
  cycle_model: z.ZodObject<{}, z.core.$strip>;
  set_thinking_level: z.ZodObject<{
    level: z.ZodString;
  }, z.core.$strip>;
  cycle_thinking_level: z.ZodObject<{}, z.core.$strip>;
  set_steering_mode: z.ZodObject<{
    mode: z.ZodEnum<{
      all: "all";
      "one-at-a-time": "one-at-a-time";
    }>;
  }, z.core.$strip>;
  set_follow_up_mode: z.ZodObject<{
    mode: z.ZodEnum<{
      all: "all";
      "one-at-a-time": "one-at-a-time";
    }>;
  }, z.core.$strip>;
  set_auto_compaction: z.ZodObject<{
    enabled: z.ZodBoolean;
  }, z.core.$strip>;
  set_auto_retry: z.ZodObject<{
    enabled: z.ZodBoolean;
  }, z.core.$strip>;
  get_state: z.ZodObject<{}, z.core.$strip>;
  get_available_models: z.ZodObject<{}, z.core.$strip>;
  get_available_thinking_levels: z.ZodObject<{}, z.core.$strip>;
  get_commands: z.ZodObject<{}, z.core.$strip>;
  get_messages: z.ZodObject<{}, z.core.$strip>;
  get_entries: z.ZodObject<{
    since: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>;
  get_tree: z.ZodObject<{}, z.core.$strip>;
  get_fork_messages: z.ZodObject<{}, z.core.$strip>;
  get_last_assistant_text: z.ZodObject<{}, z.core.$strip>;
  get_session_stats: z.ZodObject<{}, z.core.$strip>;
};
type CommandType = keyof typeof COMMAND_SCHEMAS;
type FieldsOf<Type extends CommandType> = z.infer<(typeof COMMAND_SCHEMAS)[Type]>;
type Command<Type extends CommandType = CommandType> = { [Each in Type]: {
  type: Each;
  fields: FieldsOf<Each>;
}; }[Type];
type WireEvent = {
  type: string;
  [field: string]: unknown;
};
interface Frame {
  id: string;
  json: string;
}
declare class EventChannel {
  #private;
  lastUsed: number;
  get readerCount(): number;
  publish(event: WireEvent): void;
  trim(): void;
  close(): void;
  read(greeting: WireEvent | undefined, lastId: string | undefined, signal: AbortSignal): AsyncGenerator<Frame>;
}
type SessionEvent = AgentEvent | {
  type: "connected";
  sessionId: string;
  isStreaming: boolean;
} | {
  type: "resync";
} | {
  type: "activity";
  activity: Activity;
} | {
  type: "entry_saved";
  entryId: string;
  parentId: string | null;
  entryType: string;
  entryCount: number;
} | {
  type: "session_tree";
  oldLeafId: string | null;
  newLeafId: string | null;
} | {
  type: "session_switched";
  sessionId: string;
} | ({
  type: "prompt_done";
  error?: string;
  code?: ErrorCode;
  requestId?: string;
  text?: string;
} & Pick<TurnResult, "status" | "leafId">);
interface CommandContext {
  runtime: Runtime;
  publish(event: SessionEvent): void;
  noteSession(id: string, file: string): void;
}
export declare class AgentSessionWrapper {
  #private;
  readonly sessionId: string;
  constructor(runtime: Runtime, channel: EventChannel, onDestroy: (cleanedUp: Promise<void>) => void);
  get runtime(): Runtime | undefined;
  get isBusy(): boolean;
  get idleMs(): number;
  execute(command: Command, noteSession: CommandContext["noteSession"]): Promise<unknown>;
  use<Result>(work: (runtime: Runtime) => Promise<Result>, type?: CommandType): Promise<Result>;
  destroy(): void;
  shutdown(): Promise<void>;
}
interface RegistryOptions {
  idleMs?: number;
}
export declare class SessionRegistry {
  #private;
  constructor({ idleMs }?: RegistryOptions);
  get(id: string): AgentSessionWrapper | undefined;
  wrappers(): AgentSessionWrapper[];
  runningIds(): string[];
  acquire(id: string, load: () => Promise<Runtime>): Promise<AgentSessionWrapper>;
  release(id: string): Promise<void>;
  settled(id: string): Promise<void>;
  channel(id: string): EventChannel;
  closeChannel(id: string): void;
  shutdown(): Promise<void>;
}
declare global {
  var __piSessions: SessionRegistry | undefined;
}
export declare function defaultRegistry(): SessionRegistry;
interface ServiceOptions {
  store?: SessionStore;
  registry?: SessionRegistry;
  engine?: Engine;
}
interface GuardOptions {
  token: string | null;
  allowedHosts?: readonly string[];
}
interface AppOptions extends ServiceOptions, GuardOptions {
  webRoot?: string;
  notice?: string;
}
interface App {
  fetch(request: Request): Response | Promise<Response>;
  close(): Promise<void>;
}
export declare function createApp(options: AppOptions): App;
interface ServeOptions extends Partial<AppOptions> {
  port?: number;
  host?: string;
}
interface RunningServer {
  url: string;
  signInUrl: string;
  token: string | null;
  close(): Promise<void>;
}
export declare function serve({ port, host, store, ...options }?: ServeOptions): Promise<RunningServer>;
interface StdioOptions extends ServiceOptions {
  input: Readable;
  output: Writable;
  session?: string;
  cwd?: string;
  model?: string;
  thinkingLevel?: string;
  persist?: boolean;
  signal?: AbortSignal;
}
export declare function serveStdio(options: StdioOptions): Promise<void>;
export type { App, AppOptions, RegistryOptions, RunningServer, ServeOptions, StdioOptions };