import { Activity, AgentEvent, DialogAnswer, Garbage, Garbage as Garbage$1, GarbageOptions, ModelInfo, ModelInfo as ModelInfo$1, Queue, Restored, Runtime, RuntimeForkResult, RuntimeState, RuntimeState as RuntimeState$1, TurnResult, WholePrompt, WholePrompt as WholePrompt$1 } from "@offshoot/runtime";
import { Diagnostic, Draft, ErrorCode, Point, Selection, SessionContext, SessionEntry, UsageTotals } from "@offshoot/session-format";
import { IndexProgress, ListedSession, RepairResult, SearchHit, Step, Step as Step$1, StoreProblem, TrashedSession, TrashedSession as TrashedSession$1 } from "@offshoot/session-manager";
import { BisectOptions, BisectProgress, Bisection, Bisection as Bisection$1, Blame, Blame as Blame$1, BlameBlock, BlameOptions, Cause, ComparedSide, Comparison, Comparison as Comparison$1, MergeOptions, MergeResult, MergeResult as MergeResult$1, MergeSummary, RaceLimits, RaceRequest, RaceRequest as RaceRequest$1, RaceRun, RaceStatus, RaceStatus as RaceStatus$1, TurnSummary } from "@offshoot/experiments";
import { ExportOptions, Exported, Exported as Exported$1, ForeignStore, ImportOptions, ImportProgress, ImportResult, ImportResult as ImportResult$1 } from "@offshoot/interop";
import { Operation, Operation as Operation$1, UndoOptions, Undone, Undone as Undone$1 } from "@offshoot/session-files";
import { FileChange, FileChange as FileChange$1, FileList } from "@offshoot/workspace";
import * as z from "zod";
type Model = Pick<ModelInfo$1, "provider" | "modelId">;
interface LiveState extends Partial<NonNullable<RuntimeState$1["settings"]>>, Pick<RuntimeState$1, "leafId" | "thinkingLevel" | "dialogs" | "contextUsage"> {
  sessionId: string;
  sessionFile: string | undefined;
  sessionName: string | undefined;
  isStreaming: boolean;
  isPromptRunning: boolean;
  isBashRunning: boolean;
  isCompacting: boolean;
  model: (Model & Partial<ModelInfo$1> & {
    id: string;
  }) | null;
  messageCount: number;
  pendingMessageCount: number;
  queuedMessages: Queue;
}
interface BranchNode {
  entry: SessionEntry | Pick<SessionEntry, "id" | "parentId" | "type" | "timestamp">;
  parentNodeId: string | null;
  children: BranchNode[];
  compressedEntryIds?: string[];
  branchPreview?: {
    role: "user";
    text: string;
  };
  label?: string;
}
interface WireSessionInfo extends Omit<ListedSession, "name" | "parentSessionId"> {
  name?: string;
  parentSessionId?: string;
  relation?: {
    kind: "fork";
    originSessionId: string;
  };
  transient: boolean;
  projectRoot: string;
  projectKey: string;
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
type StoreEvent = {
  type: "connected";
  sessionListVersion: number;
} | {
  type: "resync";
} | {
  type: "session_added" | "session_changed";
  sessionId: string;
  session: WireSessionInfo;
} | {
  type: "session_removed";
  sessionId: string;
} | {
  type: "running_changed";
  runningSessionIds: string[];
} | ({
  type: "index_progress";
} & IndexProgress) | {
  type: "warning";
  message: string;
};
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
type CommandRequest<Type extends CommandType = CommandType> = { [Each in Type]: ({
  type: Each;
} | {
  cmd: Each;
}) & (string extends keyof FieldsOf<Each> ? unknown : FieldsOf<Each>); }[Type];
interface CommandContext {
  runtime: Runtime;
  publish(event: SessionEvent): void;
  noteSession(id: string, file: string): void;
}
interface Forked extends Pick<Extract<RuntimeForkResult, {
  cancelled: false;
}>, "selectedText" | "selectedImages" | "selections" | "worktree" | "notes"> {
  cancelled: boolean;
  newSessionId?: string;
  text?: string;
}
declare const HANDLERS: {
  prompt: ({ message, requestId, ...options }: {
    expectedLeafId?: string | null | undefined;
    from?: {
      entryId: string;
      position: "after" | "at" | "before";
    } | undefined;
    message: string;
    images?: {
      [x: string]: unknown;
      type: "image";
      data: string;
      mimeType: string;
    }[] | undefined;
    selections?: {
      path: string;
      startLine: number;
      endLine: number;
      quote?: string | undefined;
    }[] | undefined;
    driver?: string | undefined;
    streamingBehavior?: "followUp" | "steer" | undefined;
    model?: string | undefined;
    thinkingLevel?: string | undefined;
    requestId?: string | undefined;
  }, context: CommandContext) => Promise<{
    disposition: string;
  }>;
  steer: ({ message, ...options }: {
    message: string;
    images?: {
      [x: string]: unknown;
      type: "image";
      data: string;
      mimeType: string;
    }[] | undefined;
    selections?: {
      path: string;
      startLine: number;
      endLine: number;
      quote?: string | undefined;
    }[] | undefined;
    driver?: string | undefined;
  }, context: CommandContext) => Promise<{
    disposition: string;
  }>;
  follow_up: ({ message, ...options }: {
    message: string;
    images?: {
      [x: string]: unknown;
      type: "image";
      data: string;
      mimeType: string;
    }[] | undefined;
    selections?: {
      path: string;
      startLine: number;
      endLine: number;
      quote?: string | undefined;
    }[] | undefined;
    driver?: string | undefined;
  }, context: CommandContext) => Promise<{
    disposition: string;
  }>;
  abort: (_: Record<string, never>, { runtime }: CommandContext) => Promise<void>;
  abort_retry: (_: Record<string, never>, { runtime }: CommandContext) => void;
  clear_queue: (_: Record<string, never>, { runtime }: CommandContext) => import("@offshoot/runtime").Queue;
  take_back_queue: (_: Record<string, never>, { runtime }: CommandContext) => {
    prompts: {
      text: string;
      images: {
        [x: string]: unknown;
        type: "image";
        data: string;
        mimeType: string;
      }[];
      selections: {
        path: string;
        startLine: number;
        endLine: number;
        quote?: string | undefined;
      }[];
      model?: string | undefined;
      thinkingLevel?: string | undefined;
    }[];
  };
  bash: ({ command, id, ...options }: {
    expectedLeafId?: string | null | undefined;
    from?: {
      entryId: string;
      position: "after" | "at" | "before";
    } | undefined;
    command: string;
    excludeFromContext?: boolean | undefined;
    id?: string | number | undefined;
  }, { runtime }: CommandContext) => Promise<import("@offshoot/runtime").BashResult>;
  abort_bash: (_: Record<string, never>, { runtime }: CommandContext) => Promise<void>;
  compact: ({ customInstructions, ...placement }: {
    expectedLeafId?: string | null | undefined;
    from?: {
      entryId: string;
      position: "after" | "at" | "before";
    } | undefined;
    customInstructions?: string | undefined;
  }, { runtime }: CommandContext) => Promise<import("@offshoot/runtime").Compaction>;
  extension_ui_response: ({ id, ...answer }: {
    id: string;
    value?: string | undefined;
    confirmed?: boolean | undefined;
    cancelled?: boolean | undefined;
  }, { runtime }: CommandContext) => {
    answered: boolean;
  };
  fork: ({ entryId, cwd, ...options }: {
    entryId?: string | undefined;
    position?: "after" | "at" | "before" | undefined;
    name?: string | undefined;
    cwd?: string | undefined;
    worktree?: boolean | undefined;
  }, context: CommandContext) => Promise<Forked>;
  fork_branch: ({ entryId, name }: {
    entryId: string;
    name?: string | undefined;
  }, context: CommandContext) => Promise<Forked>;
  clone: (fields: {
    leafId?: string | undefined;
    static?: boolean | undefined;
  }, context: CommandContext) => Promise<Forked>;
  navigate_tree: ({ targetId, ...options }: {
    targetId: string;
    position?: "after" | "at" | "before" | undefined;
    summarize?: boolean | undefined;
    customInstructions?: string | undefined;
  }, { runtime }: CommandContext) => Promise<import("@offshoot/runtime").NavigateResult>;
  restore: ({ entryId, position, ...options }: {
    dryRun?: boolean | undefined;
    force?: boolean | undefined;
    expectedPlanId?: string | undefined;
    patches?: boolean | undefined;
    acrossBranches?: boolean | undefined;
    entryId: string;
    position?: "after" | "at" | "before" | undefined;
    include?: string[] | undefined;
    unfinished?: boolean | undefined;
  }, { runtime }: CommandContext) => Promise<import("@offshoot/runtime").Restored>;
  undo_restore: (options: {
    dryRun?: boolean | undefined;
    force?: boolean | undefined;
    expectedPlanId?: string | undefined;
    patches?: boolean | undefined;
    acrossBranches?: boolean | undefined;
  }, { runtime }: CommandContext) => Promise<import("@offshoot/runtime").Restored>;
  set_session_name: ({ name }: {
    name: string;
  }, { runtime }: CommandContext) => Promise<void>;
  set_label: ({ entryId, label }: {
    entryId: string;
    label?: string | null | undefined;
  }, { runtime }: CommandContext) => Promise<void>;
  set_model: ({ provider, modelId }: {
    provider: string;
    modelId: string;
  }, { runtime }: CommandContext) => Promise<({
    provider: string;
    modelId: string;
  } & Partial<ModelInfo$1> & {
    id: string;
  }) | null>;
  cycle_model: (_: Record<string, never>, { runtime }: CommandContext) => Promise<{
    model: ({
      provider: string;
      modelId: string;
    } & Partial<ModelInfo$1> & {
      id: string;
    }) | null;
    thinkingLevel: string;
    isScoped: boolean;
  } | null>;
  set_thinking_level: ({ level }: {
    level: string;
  }, { runtime }: CommandContext) => Promise<void>;
  cycle_thinking_level: (_: Record<string, never>, { runtime }: CommandContext) => Promise<{
    level: string;
  } | null>;
  set_steering_mode: ({ mode }: {
    mode: "all" | "one-at-a-time";
  }, { runtime }: CommandContext) => Promise<void>;
  set_follow_up_mode: ({ mode }: {
    mode: "all" | "one-at-a-time";
  }, { runtime }: CommandContext) => Promise<void>;
  set_auto_compaction: ({ enabled }: {
    enabled: boolean;
  }, { runtime }: CommandContext) => Promise<void>;
  set_auto_retry: ({ enabled }: {
    enabled: boolean;
  }, { runtime }: CommandContext) => Promise<void>;
  get_state: (_: Record<string, never>, { runtime }: CommandContext) => LiveState;
  get_available_models: (_: Record<string, never>, { runtime }: CommandContext) => Promise<{
    models: ((ModelInfo$1 & {
      id: string;
    }) | null)[];
  }>;
  get_available_thinking_levels: (_: Record<string, never>, { runtime }: CommandContext) => Promise<{
    levels: string[];
  }>;
  get_commands: (_: Record<string, never>, { runtime }: CommandContext) => Promise<{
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
  }>;
  get_messages: (_: Record<string, never>, { runtime }: CommandContext) => {
    messages: ({
      [x: string]: unknown;
      role: "system";
      content: string | ({
        [x: string]: unknown;
        type: "text";
        text: string;
      } | {
        [x: string]: unknown;
        type: "image";
        data: string;
        mimeType: string;
      } | {
        [x: string]: unknown;
        type: "thinking";
        thinking: string;
      } | {
        [x: string]: unknown;
        type: "toolCall";
        id: string;
        name: string;
        arguments?: Record<string, unknown> | undefined;
      })[];
      sections?: Record<string, string | null> | undefined;
      toolsAdded?: {
        [x: string]: unknown;
        name: string;
      }[] | undefined;
      toolsRemoved?: {
        [x: string]: unknown;
        name: string;
      }[] | undefined;
      timestamp?: number | undefined;
    } | {
      [x: string]: unknown;
      role: "user";
      content: string | ({
        [x: string]: unknown;
        type: "text";
        text: string;
      } | {
        [x: string]: unknown;
        type: "image";
        data: string;
        mimeType: string;
      } | {
        [x: string]: unknown;
        type: "thinking";
        thinking: string;
      } | {
        [x: string]: unknown;
        type: "toolCall";
        id: string;
        name: string;
        arguments?: Record<string, unknown> | undefined;
      })[];
      timestamp?: number | undefined;
    } | {
      [x: string]: unknown;
      role: "assistant";
      content: ({
        [x: string]: unknown;
        type: "text";
        text: string;
      } | {
        [x: string]: unknown;
        type: "image";
        data: string;
        mimeType: string;
      } | {
        [x: string]: unknown;
        type: "thinking";
        thinking: string;
      } | {
        [x: string]: unknown;
        type: "toolCall";
        id: string;
        name: string;
        arguments?: Record<string, unknown> | undefined;
      })[];
      provider: string;
      model: string;
      usage?: {
        [x: string]: unknown;
        input: number;
        output: number;
        cacheRead: number;
        cacheWrite: number;
        totalTokens?: number | undefined;
        cost: {
          [x: string]: unknown;
          input: number;
          output: number;
          cacheRead: number;
          cacheWrite: number;
          total: number;
        };
      } | undefined;
      stopReason?: string | undefined;
      errorMessage?: string | undefined;
      timestamp?: number | undefined;
    } | {
      [x: string]: unknown;
      role: "toolResult";
      toolCallId: string;
      toolName: string;
      content: ({
        [x: string]: unknown;
        type: "text";
        text: string;
      } | {
        [x: string]: unknown;
        type: "image";
        data: string;
        mimeType: string;
      } | {
        [x: string]: unknown;
        type: "thinking";
        thinking: string;
      } | {
        [x: string]: unknown;
        type: "toolCall";
        id: string;
        name: string;
        arguments?: Record<string, unknown> | undefined;
      })[];
      isError?: boolean | undefined;
      usage?: {
        [x: string]: unknown;
        input: number;
        output: number;
        cacheRead: number;
        cacheWrite: number;
        totalTokens?: number | undefined;
        cost: {
          [x: string]: unknown;
          input: number;
          output: number;
          cacheRead: number;
          cacheWrite: number;
          total: number;
        };
      } | undefined;
      timestamp?: number | undefined;
    } | {
      [x: string]: unknown;
      role: "bashExecution";
      command: string;
      output: string;
      exitCode?: number | null | undefined;
      cancelled?: boolean | undefined;
      excludeFromContext?: boolean | undefined;
      timestamp?: number | undefined;
    } | {
      [x: string]: unknown;
      role: "custom";
      customType: string;
      content: string | ({
        [x: string]: unknown;
        type: "text";
        text: string;
      } | {
        [x: string]: unknown;
        type: "image";
        data: string;
        mimeType: string;
      } | {
        [x: string]: unknown;
        type: "thinking";
        thinking: string;
      } | {
        [x: string]: unknown;
        type: "toolCall";
        id: string;
        name: string;
        arguments?: Record<string, unknown> | undefined;
      })[];
      display?: boolean | undefined;
      details?: unknown;
      timestamp?: number | undefined;
    } | {
      [x: string]: unknown;
      role: "branchSummary";
      summary: string;
      fromId?: string | null | undefined;
      timestamp?: number | undefined;
    } | {
      [x: string]: unknown;
      role: "compactionSummary";
      summary: string;
      tokensBefore?: number | null | undefined;
      timestamp?: number | undefined;
    })[];
  };
  get_entries: ({ since }: {
    since?: string | undefined;
  }, { runtime: { session } }: CommandContext) => {
    entries: ({
      [x: string]: unknown;
      id: string;
      parentId: string | null;
      timestamp: string;
      type: "message";
      message: {
        [x: string]: unknown;
        role: "system";
        content: string | ({
          [x: string]: unknown;
          type: "text";
          text: string;
        } | {
          [x: string]: unknown;
          type: "image";
          data: string;
          mimeType: string;
        } | {
          [x: string]: unknown;
          type: "thinking";
          thinking: string;
        } | {
          [x: string]: unknown;
          type: "toolCall";
          id: string;
          name: string;
          arguments?: Record<string, unknown> | undefined;
        })[];
        sections?: Record<string, string | null> | undefined;
        toolsAdded?: {
          [x: string]: unknown;
          name: string;
        }[] | undefined;
        toolsRemoved?: {
          [x: string]: unknown;
          name: string;
        }[] | undefined;
        timestamp?: number | undefined;
      } | {
        [x: string]: unknown;
        role: "user";
        content: string | ({
          [x: string]: unknown;
          type: "text";
          text: string;
        } | {
          [x: string]: unknown;
          type: "image";
          data: string;
          mimeType: string;
        } | {
          [x: string]: unknown;
          type: "thinking";
          thinking: string;
        } | {
          [x: string]: unknown;
          type: "toolCall";
          id: string;
          name: string;
          arguments?: Record<string, unknown> | undefined;
        })[];
        timestamp?: number | undefined;
      } | {
        [x: string]: unknown;
        role: "assistant";
        content: ({
          [x: string]: unknown;
          type: "text";
          text: string;
        } | {
          [x: string]: unknown;
          type: "image";
          data: string;
          mimeType: string;
        } | {
          [x: string]: unknown;
          type: "thinking";
          thinking: string;
        } | {
          [x: string]: unknown;
          type: "toolCall";
          id: string;
          name: string;
          arguments?: Record<string, unknown> | undefined;
        })[];
        provider: string;
        model: string;
        usage?: {
          [x: string]: unknown;
          input: number;
          output: number;
          cacheRead: number;
          cacheWrite: number;
          totalTokens?: number | undefined;
          cost: {
            [x: string]: unknown;
            input: number;
            output: number;
            cacheRead: number;
            cacheWrite: number;
            total: number;
          };
        } | undefined;
        stopReason?: string | undefined;
        errorMessage?: string | undefined;
        timestamp?: number | undefined;
      } | {
        [x: string]: unknown;
        role: "toolResult";
        toolCallId: string;
        toolName: string;
        content: ({
          [x: string]: unknown;
          type: "text";
          text: string;
        } | {
          [x: string]: unknown;
          type: "image";
          data: string;
          mimeType: string;
        } | {
          [x: string]: unknown;
          type: "thinking";
          thinking: string;
        } | {
          [x: string]: unknown;
          type: "toolCall";
          id: string;
          name: string;
          arguments?: Record<string, unknown> | undefined;
        })[];
        isError?: boolean | undefined;
        usage?: {
          [x: string]: unknown;
          input: number;
          output: number;
          cacheRead: number;
          cacheWrite: number;
          totalTokens?: number | undefined;
          cost: {
            [x: string]: unknown;
            input: number;
            output: number;
            cacheRead: number;
            cacheWrite: number;
            total: number;
          };
        } | undefined;
        timestamp?: number | undefined;
      } | {
        [x: string]: unknown;
        role: "bashExecution";
        command: string;
        output: string;
        exitCode?: number | null | undefined;
        cancelled?: boolean | undefined;
        excludeFromContext?: boolean | undefined;
        timestamp?: number | undefined;
      } | {
        [x: string]: unknown;
        role: "custom";
        customType: string;
        content: string | ({
          [x: string]: unknown;
          type: "text";
          text: string;
        } | {
          [x: string]: unknown;
          type: "image";
          data: string;
          mimeType: string;
        } | {
          [x: string]: unknown;
          type: "thinking";
          thinking: string;
        } | {
          [x: string]: unknown;
          type: "toolCall";
          id: string;
          name: string;
          arguments?: Record<string, unknown> | undefined;
        })[];
        display?: boolean | undefined;
        details?: unknown;
        timestamp?: number | undefined;
      } | {
        [x: string]: unknown;
        role: "branchSummary";
        summary: string;
        fromId?: string | null | undefined;
        timestamp?: number | undefined;
      } | {
        [x: string]: unknown;
        role: "compactionSummary";
        summary: string;
        tokensBefore?: number | null | undefined;
        timestamp?: number | undefined;
      };
    } | {
      [x: string]: unknown;
      id: string;
      parentId: string | null;
      timestamp: string;
      type: "model_change";
      provider: string;
      modelId: string;
    } | {
      [x: string]: unknown;
      id: string;
      parentId: string | null;
      timestamp: string;
      type: "thinking_level_change";
      thinkingLevel: string;
    } | {
      [x: string]: unknown;
      id: string;
      parentId: string | null;
      timestamp: string;
      type: "usage";
      kind: string;
      provider: string;
      model: string;
      usage: {
        [x: string]: unknown;
        input: number;
        output: number;
        cacheRead: number;
        cacheWrite: number;
        totalTokens?: number | undefined;
        cost: {
          [x: string]: unknown;
          input: number;
          output: number;
          cacheRead: number;
          cacheWrite: number;
          total: number;
        };
      };
    } | {
      [x: string]: unknown;
      id: string;
      parentId: string | null;
      timestamp: string;
      type: "compaction";
      summary: string;
      firstKeptEntryId: string;
      tokensBefore?: number | null | undefined;
      systemMessage?: {
        [x: string]: unknown;
        role: "system";
        content: string | ({
          [x: string]: unknown;
          type: "text";
          text: string;
        } | {
          [x: string]: unknown;
          type: "image";
          data: string;
          mimeType: string;
        } | {
          [x: string]: unknown;
          type: "thinking";
          thinking: string;
        } | {
          [x: string]: unknown;
          type: "toolCall";
          id: string;
          name: string;
          arguments?: Record<string, unknown> | undefined;
        })[];
        sections?: Record<string, string | null> | undefined;
        toolsAdded?: {
          [x: string]: unknown;
          name: string;
        }[] | undefined;
        toolsRemoved?: {
          [x: string]: unknown;
          name: string;
        }[] | undefined;
        timestamp?: number | undefined;
      } | undefined;
      usage?: {
        [x: string]: unknown;
        input: number;
        output: number;
        cacheRead: number;
        cacheWrite: number;
        totalTokens?: number | undefined;
        cost: {
          [x: string]: unknown;
          input: number;
          output: number;
          cacheRead: number;
          cacheWrite: number;
          total: number;
        };
      } | undefined;
    } | {
      [x: string]: unknown;
      id: string;
      parentId: string | null;
      timestamp: string;
      type: "context_edit";
      targetId: string;
      replacement: {
        [x: string]: unknown;
        content: string | ({
          [x: string]: unknown;
          type: "text";
          text: string;
        } | {
          [x: string]: unknown;
          type: "image";
          data: string;
          mimeType: string;
        } | {
          [x: string]: unknown;
          type: "thinking";
          thinking: string;
        } | {
          [x: string]: unknown;
          type: "toolCall";
          id: string;
          name: string;
          arguments?: Record<string, unknown> | undefined;
        })[];
      } | null;
    } | {
      [x: string]: unknown;
      id: string;
      parentId: string | null;
      timestamp: string;
      type: "branch_summary";
      summary: string;
      fromId?: string | null | undefined;
      usage?: {
        [x: string]: unknown;
        input: number;
        output: number;
        cacheRead: number;
        cacheWrite: number;
        totalTokens?: number | undefined;
        cost: {
          [x: string]: unknown;
          input: number;
          output: number;
          cacheRead: number;
          cacheWrite: number;
          total: number;
        };
      } | undefined;
    } | {
      [x: string]: unknown;
      id: string;
      parentId: string | null;
      timestamp: string;
      type: "custom";
      customType: string;
      data?: unknown;
    } | {
      [x: string]: unknown;
      id: string;
      parentId: string | null;
      timestamp: string;
      type: "custom_message";
      customType: string;
      content?: string | ({
        [x: string]: unknown;
        type: "text";
        text: string;
      } | {
        [x: string]: unknown;
        type: "image";
        data: string;
        mimeType: string;
      } | {
        [x: string]: unknown;
        type: "thinking";
        thinking: string;
      } | {
        [x: string]: unknown;
        type: "toolCall";
        id: string;
        name: string;
        arguments?: Record<string, unknown> | undefined;
      })[] | null | undefined;
      display?: boolean | undefined;
      details?: unknown;
    } | {
      [x: string]: unknown;
      id: string;
      parentId: string | null;
      timestamp: string;
      type: "label";
      targetId: string;
      label?: string | null | undefined;
    } | {
      [x: string]: unknown;
      id: string;
      parentId: string | null;
      timestamp: string;
      type: "session_info";
      name?: string | null | undefined;
    } | {
      [x: string]: unknown;
      id: string;
      parentId: string | null;
      timestamp: string;
      type: "git_state";
      git?: unknown;
    })[];
    leafId: string | null;
  };
  get_tree: (_: Record<string, never>, { runtime: { session } }: CommandContext) => {
    tree: BranchNode[];
    leafId: string | null;
  };
  get_fork_messages: (_: Record<string, never>, { runtime: { session } }: CommandContext) => {
    messages: {
      entryId: string;
      text: string;
    }[];
  };
  get_last_assistant_text: (_: Record<string, never>, { runtime: { session } }: CommandContext) => {
    text: string | null;
  };
  get_session_stats: (_: Record<string, never>, { runtime }: CommandContext) => {
    userMessages: number;
    assistantMessages: number;
    toolCalls: number;
    toolResults: number;
    totalMessages: number;
    tokens: {
      input: number;
      output: number;
      cacheRead: number;
      cacheWrite: number;
      total: number;
    };
    cost: number;
    sessionId: string;
    sessionFile: string | undefined;
    contextUsage: {
      tokens: number | null;
      contextWindow: number;
      percent: number | null;
    } | undefined;
  };
};
type ResultOf<Type extends CommandType> = Awaited<ReturnType<(typeof HANDLERS)[Type]>>;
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
interface ClientOptions {
  baseUrl?: string;
  token?: string;
  fetch?: typeof fetch;
  onDisconnect?: () => void;
}
type PromptCommand = CommandRequest<"prompt">;
interface PromptAndWaitOptions extends Pick<PromptCommand, "images" | "selections" | "model" | "thinkingLevel" | "expectedLeafId" | "from"> {
  signal?: AbortSignal;
  onEvent?(event: WireEvent): void;
}
interface FinishedTurn {
  status: "done" | "aborted";
  text: string;
  leafId: string | null;
}
type DataOf<Type extends CommandType> = Type extends "prompt" ? null : ResultOf<Type> extends void ? null : ResultOf<Type>;
type Reply<Type extends CommandType> = {
  success: true;
  data: DataOf<Type>;
} & (ResultOf<Type> extends Forked ? Forked : unknown);
type Sent<Type extends CommandType> = ({
  type: Type;
} | {
  cmd: Type;
}) & CommandRequest;
interface AgentClient {
  post<Type extends CommandType>(command: Sent<Type>): Promise<Reply<Type>>;
  events(signal?: AbortSignal): AsyncGenerator<WireEvent>;
  promptAndWait(message: string, options?: PromptAndWaitOptions): Promise<FinishedTurn>;
}
export declare function agentClient(sessionId: string, options?: ClientOptions): AgentClient;
export declare function sendAgentCommand<Type extends CommandType>(sessionId: string, command: Sent<Type>, options?: ClientOptions): Promise<DataOf<Type>>;
export declare function storeEvents(options?: ClientOptions, signal?: AbortSignal): AsyncGenerator<WireEvent>;
interface BranchName {
  sessionId: string;
  leafId?: string;
}
type MergeRequest = Omit<MergeOptions, "parent" | "signal">;
interface ExperimentsClient {
  compare(first: BranchName, second: BranchName): Promise<Comparison$1>;
  blame(sessionId: string, path: string, options?: BlameOptions): Promise<Blame$1>;
  bisect(sessionId: string, options: BisectOptions): Promise<Bisection$1>;
  merge(forkId: string, request?: MergeRequest): Promise<MergeResult$1>;
  summariseMerge(forkId: string, signal?: AbortSignal): Promise<MergeSummary>;
  undoMerge(forkId: string, request?: Omit<MergeRequest, "summary">): Promise<MergeResult$1>;
  race(sessionId: string, request: RaceRequest$1 & {
    dryRun?: boolean;
  }): Promise<RaceStatus$1>;
  listRaces(): Promise<{
    races: RaceStatus$1[];
    problems: string[];
  }>;
  getRace(raceId: string): Promise<RaceStatus$1>;
  stopRace(raceId: string): Promise<RaceStatus$1>;
  resumeRace(raceId: string, limits?: RaceLimits): Promise<RaceStatus$1>;
  forgetRace(raceId: string): Promise<{
    ok: true;
  }>;
}
export declare function experimentsClient(options?: ClientOptions): ExperimentsClient;
interface ServerInfo {
  notice?: string;
}
interface ImportSources {
  stores: (Omit<ForeignStore, "files"> & {
    fileCount: number;
  })[];
}
interface RunningSessions {
  sessionListVersion: number;
  runningSessionIds: string[];
  completionNotificationSuppressedSessionIds: string[];
}
interface SessionsReply extends RunningSessions {
  sessions: WireSessionInfo[];
  problems: StoreProblem[];
}
interface SearchReply {
  results: (SearchHit & {
    session: WireSessionInfo;
  })[];
  truncated: boolean;
}
interface ModelsReply {
  modelList: ModelInfo$1[];
  defaultModel: Pick<ModelInfo$1, "provider" | "modelId"> | null;
  defaultThinkingLevel: string;
}
interface InteropClient {
  findImports(): Promise<ImportSources>;
  import(what: {
    all: true;
  } | {
    files: {
      name: string;
      base64: string;
    }[];
  }, options?: Omit<ImportOptions, "store">): Promise<ImportResult$1>;
  export(sessionId: string, options: ExportOptions): Promise<Exported$1>;
  exportPath(sessionId: string, options: Omit<ExportOptions, "signal"> & {
    inline?: boolean;
  }): string;
}
export declare function interopClient(options?: ClientOptions): InteropClient;
interface OperationsClient {
  list(where?: {
    cwd?: string;
  }): Promise<{
    operations: Operation$1[];
  }>;
  undo(operationId: string, options?: Omit<UndoOptions, "cwd">): Promise<Undone$1>;
}
export declare function operationsClient(options?: ClientOptions): OperationsClient;
interface BranchSummary {
  id: string;
  leafId: string;
  asked: string;
  turn: number;
  lastAsked?: string;
  reply?: {
    text: string;
    model: string;
  };
  turns: number;
  time: number;
  hasCursor: boolean;
}
interface Run {
  key: string;
  parentKey: string | null;
  sessionId: string;
  opensSession: boolean;
  stepCount: number;
  steps: Step$1[];
  labels: string[];
  compacted: boolean;
}
interface FamilyMap {
  sessions: WireSessionInfo[];
  runs: Run[];
  usage: UsageTotals;
}
type Block = {
  type: "text" | "thinking";
  text: string;
  clipped?: boolean;
} |
{
  type: "image";
  entryId: string;
  index: number;
} | ToolBlock;
interface ToolBlock {
  type: "tool";
  id: string;
  name: string;
  args: Record<string, unknown>;
  clipped?: boolean;
  result?: {
    entryId: string;
    blocks: Block[];
    isError: boolean;
    diff?: string;
    subagentSessionId?: string;
  };
}
type RowKind = {
  kind: "prompt";
} | {
  kind: "reply";
  model: string;
  stopReason?: string;
  error?: string;
  tokens: number;
  cost: number;
} | {
  kind: "shell";
  command: string;
  exitCode?: number;
  cancelled: boolean;
  excluded: boolean;
} | {
  kind: "compaction";
  tokensBefore?: number;
} | {
  kind: "branchSummary";
} | {
  kind: "note";
  source: string;
};
type Row = RowKind & {
  id: string;
  lastId: string;
  time: number;
  blocks: Block[];
  driver?: string;
  costUnknown?: boolean;
  checkpoint?: {
    entryId: string;
    changed?: number;
    missing?: string;
  };
  merge?: {
    forkId: string;
    isUndo: boolean;
    changedFiles: boolean;
    operationId?: string;
  };
};
interface Split {
  row: number;
  options: string[];
  chosen: number;
}
interface Transcript extends Omit<SessionContext, "messages"> {
  info: WireSessionInfo;
  hasFolder: boolean;
  warnings: Diagnostic[];
  entryCount: number;
  cursor: string | null;
  branch: string | null;
  leafId: string | null;
  branchCount: number;
  rowCount: number;
  pageSize: number;
  pages: string[];
  tail: Row[];
  entryRow?: number;
  promptRows: number[];
  splits: Split[];
  labels: {
    row: number;
    entryId: string;
    label: string;
  }[];
  selections: {
    row: number;
    selections: Selection[];
  }[];
  forks: {
    row: number;
    sessionId: string;
  }[];
  inherited?: {
    rows: number;
    entryId?: string;
  };
  unsentCount: number;
  live?: RuntimeState$1;
}
interface SessionClient {
  transcript(place?: {
    branch?: string;
    entry?: string;
  }): Promise<Transcript>;
  rows(page: {
    last: string;
    count: number;
    whole?: boolean;
  }, signal?: AbortSignal): Promise<{
    rows: Row[];
  }>;
  branches(): Promise<{
    branches: BranchSummary[];
  }>;
  map(): Promise<FamilyMap>;
  prompt(entryId: string): Promise<Draft & {
    entryId: string;
  }>;
  changes(checkpointId: string): Promise<{
    files: FileChange$1[];
  }>;
  drift(point: Point): Promise<{
    files: FileChange$1[] | null;
  }>;
  files(): Promise<FileList>;
  file(path: string): Promise<{
    lines: string[];
  }>;
  takeUnsent(): Promise<{
    prompts: WholePrompt$1[];
  }>;
  imagePath(image: {
    entryId: string;
    index: number;
  }): string;
}
export declare function sessionClient(sessionId: string, options?: ClientOptions): SessionClient;
declare class AgentSessionWrapper {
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
declare class SessionRegistry {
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
interface Folder {
  path: string;
  parent: string | null;
  folders: {
    name: string;
    path: string;
  }[];
}
interface StoreClient {
  server(): Promise<ServerInfo>;
  list(): Promise<SessionsReply>;
  search(query: string, signal?: AbortSignal): Promise<SearchReply>;
  create(cwd: string): Promise<{
    sessionId: string;
  }>;
  repair(sessionId: string): Promise<RepairResult>;
  trash(sessionId: string): Promise<{
    trashed: TrashedSession$1;
    operationId: string;
  }>;
  listTrash(): Promise<{
    sessions: TrashedSession$1[];
  }>;
  restore(trashId: string): Promise<{
    sessionId: string;
    operationId: string;
  }>;
  collectGarbage(options: Omit<GarbageOptions, "onProgress">): Promise<Garbage$1>;
  projects(): Promise<{
    folders: string[];
  }>;
  folder(path: string): Promise<Folder>;
  models(cwd: string): Promise<ModelsReply>;
}
export declare function storeClient(options?: ClientOptions): StoreClient;
export type { AgentClient, BisectProgress, Bisection, Blame, BlameBlock, Block, BranchName, BranchSummary, Cause, ClientOptions, CommandRequest, CommandType, ComparedSide, Comparison, DataOf, DialogAnswer, ExperimentsClient, Exported, FamilyMap, FileChange, FinishedTurn, Folder, Garbage, ImportProgress, ImportResult, InteropClient, MergeResult, ModelInfo, ModelsReply, Operation, OperationsClient, PromptAndWaitOptions, RaceRequest, RaceRun, RaceStatus, Reply, Restored, Row, Run, RuntimeState, SearchReply, ServerInfo, SessionClient, SessionEvent, SessionsReply, Split, Step, StoreClient, StoreEvent, ToolBlock, Transcript, TrashedSession, TurnSummary, Undone, WholePrompt, WireEvent, WireSessionInfo };