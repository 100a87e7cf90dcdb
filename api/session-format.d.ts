import * as z from "zod";
export declare function callSubject(args?: Record<string, unknown>): string | undefined;
export declare const UNCOMMITTED_REASONS: {
  readonly large: "it is too large for a checkpoint";
  readonly repository: "it is a repository of its own, which checkpoints leave out";
  readonly unreadable: "it cannot be read";
  readonly sparse: "it is outside the sparse checkout";
  readonly withheld: "it was left out when the session was shared";
  readonly blocked: "something else is in its way";
  readonly outside: "it is outside the project's present root";
  readonly "last copy": "it may be the only copy of something that no checkpoint has";
  readonly shared: "another session may have made the change";
  readonly pulled: "it changed with commits or a stash that the turn did not make";
  readonly ignored: "git ignores it";
  readonly mixed: "the session's changes and someone else's cannot be told apart";
  readonly untracked: "it has never been committed, and the session did not make it";
  readonly secret: "it looks as if it holds a secret";
  readonly markers: "it has conflict markers from a merge";
  readonly staged: "what is staged of it conflicts with the session's changes; unstage it first";
  readonly hidden: "git is told to assume that it is unchanged";
  readonly gone: "someone else has moved or deleted it since";
  readonly moved: "it was moved to a file that is left out";
};
type UncommittedReason = keyof typeof UNCOMMITTED_REASONS;
export declare function isIncludable(reason: UncommittedReason): boolean;
export declare function uncommitArguments(previous: string | null): string;
export declare const sessionEntrySchema: z.ZodDiscriminatedUnion<[z.ZodObject<{
  id: z.ZodString;
  parentId: z.ZodNullable<z.ZodString>;
  timestamp: z.ZodString;
  type: z.ZodLiteral<"message">;
  message: z.ZodDiscriminatedUnion<[z.ZodObject<{
    role: z.ZodLiteral<"system">;
    content: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
      type: z.ZodLiteral<"text">;
      text: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"image">;
      data: z.ZodString;
      mimeType: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"thinking">;
      thinking: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"toolCall">;
      id: z.ZodString;
      name: z.ZodString;
      arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
    }, z.core.$loose>], "type">>]>;
    sections: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodNullable<z.ZodString>>>;
    toolsAdded: z.ZodOptional<z.ZodArray<z.ZodObject<{
      name: z.ZodString;
    }, z.core.$loose>>>;
    toolsRemoved: z.ZodOptional<z.ZodArray<z.ZodObject<{
      name: z.ZodString;
    }, z.core.$loose>>>;
    timestamp: z.ZodOptional<z.ZodNumber>;
  }, z.core.$loose>, z.ZodObject<{
    role: z.ZodLiteral<"user">;
    content: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
      type: z.ZodLiteral<"text">;
      text: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"image">;
      data: z.ZodString;
      mimeType: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"thinking">;
      thinking: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"toolCall">;
      id: z.ZodString;
      name: z.ZodString;
      arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
    }, z.core.$loose>], "type">>]>;
    timestamp: z.ZodOptional<z.ZodNumber>;
  }, z.core.$loose>, z.ZodObject<{
    role: z.ZodLiteral<"assistant">;
    content: z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
      type: z.ZodLiteral<"text">;
      text: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"image">;
      data: z.ZodString;
      mimeType: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"thinking">;
      thinking: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"toolCall">;
      id: z.ZodString;
      name: z.ZodString;
      arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
    }, z.core.$loose>], "type">>;
    provider: z.ZodString;
    model: z.ZodString;
    usage: z.ZodOptional<z.ZodObject<{
      input: z.ZodNumber;
      output: z.ZodNumber;
      cacheRead: z.ZodNumber;
      cacheWrite: z.ZodNumber;
      totalTokens: z.ZodOptional<z.ZodNumber>;
      cost: z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodNumber;
        cacheWrite: z.ZodNumber;
        total: z.ZodNumber;
      }, z.core.$loose>;
    }, z.core.$loose>>;
    stopReason: z.ZodOptional<z.ZodString>;
    errorMessage: z.ZodOptional<z.ZodString>;
    timestamp: z.ZodOptional<z.ZodNumber>;
  }, z.core.$loose>, z.ZodObject<{
    role: z.ZodLiteral<"toolResult">;
    toolCallId: z.ZodString;
    toolName: z.ZodString;
    content: z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
      type: z.ZodLiteral<"text">;
      text: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"image">;
      data: z.ZodString;
      mimeType: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"thinking">;
      thinking: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"toolCall">;
      id: z.ZodString;
      name: z.ZodString;
      arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
    }, z.core.$loose>], "type">>;
    isError: z.ZodOptional<z.ZodBoolean>;
    usage: z.ZodOptional<z.ZodObject<{
      input: z.ZodNumber;
      output: z.ZodNumber;
      cacheRead: z.ZodNumber;
      cacheWrite: z.ZodNumber;
      totalTokens: z.ZodOptional<z.ZodNumber>;
      cost: z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodNumber;
        cacheWrite: z.ZodNumber;
        total: z.ZodNumber;
      }, z.core.$loose>;
    }, z.core.$loose>>;
    timestamp: z.ZodOptional<z.ZodNumber>;
  }, z.core.$loose>, z.ZodObject<{
    role: z.ZodLiteral<"bashExecution">;
    command: z.ZodString;
    output: z.ZodString;
    exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
    cancelled: z.ZodOptional<z.ZodBoolean>;
    excludeFromContext: z.ZodOptional<z.ZodBoolean>;
    timestamp: z.ZodOptional<z.ZodNumber>;
  }, z.core.$loose>, z.ZodObject<{
    role: z.ZodLiteral<"custom">;
    customType: z.ZodString;
    content: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
      type: z.ZodLiteral<"text">;
      text: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"image">;
      data: z.ZodString;
      mimeType: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"thinking">;
      thinking: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"toolCall">;
      id: z.ZodString;
      name: z.ZodString;
      arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
    }, z.core.$loose>], "type">>]>;
    display: z.ZodOptional<z.ZodBoolean>;
    details: z.ZodOptional<z.ZodUnknown>;
    timestamp: z.ZodOptional<z.ZodNumber>;
  }, z.core.$loose>, z.ZodObject<{
    role: z.ZodLiteral<"branchSummary">;
    summary: z.ZodString;
    fromId: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    timestamp: z.ZodOptional<z.ZodNumber>;
  }, z.core.$loose>, z.ZodObject<{
    role: z.ZodLiteral<"compactionSummary">;
    summary: z.ZodString;
    tokensBefore: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
    timestamp: z.ZodOptional<z.ZodNumber>;
  }, z.core.$loose>], "role">;
}, z.core.$loose>, z.ZodObject<{
  id: z.ZodString;
  parentId: z.ZodNullable<z.ZodString>;
  timestamp: z.ZodString;
  type: z.ZodLiteral<"model_change">;
  provider: z.ZodString;
  modelId: z.ZodString;
}, z.core.$loose>, z.ZodObject<{
  id: z.ZodString;
  parentId: z.ZodNullable<z.ZodString>;
  timestamp: z.ZodString;
  type: z.ZodLiteral<"thinking_level_change">;
  thinkingLevel: z.ZodString;
}, z.core.$loose>, z.ZodObject<{
  id: z.ZodString;
  parentId: z.ZodNullable<z.ZodString>;
  timestamp: z.ZodString;
  type: z.ZodLiteral<"usage">;
  kind: z.ZodString;
  provider: z.ZodString;
  model: z.ZodString;
  usage: z.ZodObject<{
    input: z.ZodNumber;
    output: z.ZodNumber;
    cacheRead: z.ZodNumber;
    cacheWrite: z.ZodNumber;
    totalTokens: z.ZodOptional<z.ZodNumber>;
    cost: z.ZodObject<{
      input: z.ZodNumber;
      output: z.ZodNumber;
      cacheRead: z.ZodNumber;
      cacheWrite: z.ZodNumber;
      total: z.ZodNumber;
    }, z.core.$loose>;
  }, z.core.$loose>;
}, z.core.$loose>, z.ZodObject<{
  id: z.ZodString;
  parentId: z.ZodNullable<z.ZodString>;
  timestamp: z.ZodString;
  type: z.ZodLiteral<"compaction">;
  summary: z.ZodString;
  firstKeptEntryId: z.ZodString;
  tokensBefore: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
  systemMessage: z.ZodOptional<z.ZodObject<{
    role: z.ZodLiteral<"system">;
    content: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
      type: z.ZodLiteral<"text">;
      text: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"image">;
      data: z.ZodString;
      mimeType: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"thinking">;
      thinking: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"toolCall">;
      id: z.ZodString;
      name: z.ZodString;
      arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
    }, z.core.$loose>], "type">>]>;
    sections: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodNullable<z.ZodString>>>;
    toolsAdded: z.ZodOptional<z.ZodArray<z.ZodObject<{
      name: z.ZodString;
    }, z.core.$loose>>>;
    toolsRemoved: z.ZodOptional<z.ZodArray<z.ZodObject<{
      name: z.ZodString;
    }, z.core.$loose>>>;
    timestamp: z.ZodOptional<z.ZodNumber>;
  }, z.core.$loose>>;
  usage: z.ZodOptional<z.ZodObject<{
    input: z.ZodNumber;
    output: z.ZodNumber;
    cacheRead: z.ZodNumber;
    cacheWrite: z.ZodNumber;
    totalTokens: z.ZodOptional<z.ZodNumber>;
    cost: z.ZodObject<{
      input: z.ZodNumber;
      output: z.ZodNumber;
      cacheRead: z.ZodNumber;
      cacheWrite: z.ZodNumber;
      total: z.ZodNumber;
    }, z.core.$loose>;
  }, z.core.$loose>>;
}, z.core.$loose>, z.ZodObject<{
  id: z.ZodString;
  parentId: z.ZodNullable<z.ZodString>;
  timestamp: z.ZodString;
  type: z.ZodLiteral<"context_edit">;
  targetId: z.ZodString;
  replacement: z.ZodNullable<z.ZodObject<{
    content: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
      type: z.ZodLiteral<"text">;
      text: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"image">;
      data: z.ZodString;
      mimeType: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"thinking">;
      thinking: z.ZodString;
    }, z.core.$loose>, z.ZodObject<{
      type: z.ZodLiteral<"toolCall">;
      id: z.ZodString;
      name: z.ZodString;
      arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
    }, z.core.$loose>], "type">>]>;
  }, z.core.$loose>>;
}, z.core.$loose>, z.ZodObject<{
  id: z.ZodString;
  parentId: z.ZodNullable<z.ZodString>;
  timestamp: z.ZodString;
  type: z.ZodLiteral<"branch_summary">;
  summary: z.ZodString;
  fromId: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  usage: z.ZodOptional<z.ZodObject<{
    input: z.ZodNumber;
    output: z.ZodNumber;
    cacheRead: z.ZodNumber;
    cacheWrite: z.ZodNumber;
    totalTokens: z.ZodOptional<z.ZodNumber>;
    cost: z.ZodObject<{
      input: z.ZodNumber;
      output: z.ZodNumber;
      cacheRead: z.ZodNumber;
      cacheWrite: z.ZodNumber;
      total: z.ZodNumber;
    }, z.core.$loose>;
  }, z.core.$loose>>;
}, z.core.$loose>, z.ZodObject<{
  id: z.ZodString;
  parentId: z.ZodNullable<z.ZodString>;
  timestamp: z.ZodString;
  type: z.ZodLiteral<"custom">;
  customType: z.ZodString;
  data: z.ZodOptional<z.ZodUnknown>;
}, z.core.$loose>, z.ZodObject<{
  id: z.ZodString;
  parentId: z.ZodNullable<z.ZodString>;
  timestamp: z.ZodString;
  type: z.ZodLiteral<"custom_message">;
  customType: z.ZodString;
  content: z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
    type: z.ZodLiteral<"text">;
    text: z.ZodString;
  }, z.core.$loose>, z.ZodObject<{
    type: z.ZodLiteral<"image">;
    data: z.ZodString;
    mimeType: z.ZodString;
  }, z.core.$loose>, z.ZodObject<{
    type: z.ZodLiteral<"thinking">;
    thinking: z.ZodString;
  }, z.core.$loose>, z.ZodObject<{
    type: z.ZodLiteral<"toolCall">;
    id: z.ZodString;
    name: z.ZodString;
    arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
  }, z.core.$loose>], "type">>]>>>;
  display: z.ZodOptional<z.ZodBoolean>;
  details: z.ZodOptional<z.ZodUnknown>;
}, z.core.$loose>, z.ZodObject<{
  id: z.ZodString;
  parentId: z.ZodNullable<z.ZodString>;
  timestamp: z.ZodString;
  type: z.ZodLiteral<"label">;
  targetId: z.ZodString;
  label: z.ZodOptional<z.ZodNullable<z.ZodString>>;
}, z.core.$loose>, z.ZodObject<{
  id: z.ZodString;
  parentId: z.ZodNullable<z.ZodString>;
  timestamp: z.ZodString;
  type: z.ZodLiteral<"session_info">;
  name: z.ZodOptional<z.ZodNullable<z.ZodString>>;
}, z.core.$loose>, z.ZodObject<{
  id: z.ZodString;
  parentId: z.ZodNullable<z.ZodString>;
  timestamp: z.ZodString;
  type: z.ZodLiteral<"git_state">;
  git: z.ZodOptional<z.ZodUnknown>;
}, z.core.$loose>], "type">;
type SessionEntry = z.infer<typeof sessionEntrySchema>;
type EntryOf<Type extends SessionEntry["type"]> = Extract<SessionEntry, {
  type: Type;
}>;
declare const textContentSchema: z.ZodObject<{
  type: z.ZodLiteral<"text">;
  text: z.ZodString;
}, z.core.$loose>;
export declare const imageContentSchema: z.ZodObject<{
  type: z.ZodLiteral<"image">;
  data: z.ZodString;
  mimeType: z.ZodString;
}, z.core.$loose>;
declare const thinkingContentSchema: z.ZodObject<{
  type: z.ZodLiteral<"thinking">;
  thinking: z.ZodString;
}, z.core.$loose>;
declare const toolCallSchema: z.ZodObject<{
  type: z.ZodLiteral<"toolCall">;
  id: z.ZodString;
  name: z.ZodString;
  arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
}, z.core.$loose>;
declare const contentBlockSchema: z.ZodDiscriminatedUnion<[z.ZodObject<{
  type: z.ZodLiteral<"text">;
  text: z.ZodString;
}, z.core.$loose>, z.ZodObject<{
  type: z.ZodLiteral<"image">;
  data: z.ZodString;
  mimeType: z.ZodString;
}, z.core.$loose>, z.ZodObject<{
  type: z.ZodLiteral<"thinking">;
  thinking: z.ZodString;
}, z.core.$loose>, z.ZodObject<{
  type: z.ZodLiteral<"toolCall">;
  id: z.ZodString;
  name: z.ZodString;
  arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
}, z.core.$loose>], "type">;
declare const contentSchema: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
  type: z.ZodLiteral<"text">;
  text: z.ZodString;
}, z.core.$loose>, z.ZodObject<{
  type: z.ZodLiteral<"image">;
  data: z.ZodString;
  mimeType: z.ZodString;
}, z.core.$loose>, z.ZodObject<{
  type: z.ZodLiteral<"thinking">;
  thinking: z.ZodString;
}, z.core.$loose>, z.ZodObject<{
  type: z.ZodLiteral<"toolCall">;
  id: z.ZodString;
  name: z.ZodString;
  arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
}, z.core.$loose>], "type">>]>;
declare const usageSchema: z.ZodObject<{
  input: z.ZodNumber;
  output: z.ZodNumber;
  cacheRead: z.ZodNumber;
  cacheWrite: z.ZodNumber;
  totalTokens: z.ZodOptional<z.ZodNumber>;
  cost: z.ZodObject<{
    input: z.ZodNumber;
    output: z.ZodNumber;
    cacheRead: z.ZodNumber;
    cacheWrite: z.ZodNumber;
    total: z.ZodNumber;
  }, z.core.$loose>;
}, z.core.$loose>;
export declare const agentMessageSchema: z.ZodDiscriminatedUnion<[z.ZodObject<{
  role: z.ZodLiteral<"system">;
  content: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
    type: z.ZodLiteral<"text">;
    text: z.ZodString;
  }, z.core.$loose>, z.ZodObject<{
    type: z.ZodLiteral<"image">;
    data: z.ZodString;
    mimeType: z.ZodString;
  }, z.core.$loose>, z.ZodObject<{
    type: z.ZodLiteral<"thinking">;
    thinking: z.ZodString;
  }, z.core.$loose>, z.ZodObject<{
    type: z.ZodLiteral<"toolCall">;
    id: z.ZodString;
    name: z.ZodString;
    arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
  }, z.core.$loose>], "type">>]>;
  sections: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodNullable<z.ZodString>>>;
  toolsAdded: z.ZodOptional<z.ZodArray<z.ZodObject<{
    name: z.ZodString;
  }, z.core.$loose>>>;
  toolsRemoved: z.ZodOptional<z.ZodArray<z.ZodObject<{
    name: z.ZodString;
  }, z.core.$loose>>>;
  timestamp: z.ZodOptional<z.ZodNumber>;
}, z.core.$loose>, z.ZodObject<{
  role: z.ZodLiteral<"user">;
  content: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
    type: z.ZodLiteral<"text">;
    text: z.ZodString;
  }, z.core.$loose>, z.ZodObject<{
    type: z.ZodLiteral<"image">;
    data: z.ZodString;
    mimeType: z.ZodString;
  }, z.core.$loose>, z.ZodObject<{
    type: z.ZodLiteral<"thinking">;
    thinking: z.ZodString;
  }, z.core.$loose>, z.ZodObject<{
    type: z.ZodLiteral<"toolCall">;
    id: z.ZodString;
    name: z.ZodString;
    arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
  }, z.core.$loose>], "type">>]>;
  timestamp: z.ZodOptional<z.ZodNumber>;
}, z.core.$loose>, z.ZodObject<{
  role: z.ZodLiteral<"assistant">;
  content: z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
    type: z.ZodLiteral<"text">;
    text: z.ZodString;
  }, z.core.$loose>, z.ZodObject<{
    type: z.ZodLiteral<"image">;
    data: z.ZodString;
    mimeType: z.ZodString;
  }, z.core.$loose>, z.ZodObject<{
    type: z.ZodLiteral<"thinking">;
    thinking: z.ZodString;
  }, z.core.$loose>, z.ZodObject<{
    type: z.ZodLiteral<"toolCall">;
    id: z.ZodString;
    name: z.ZodString;
    arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
  }, z.core.$loose>], "type">>;
  provider: z.ZodString;
  model: z.ZodString;
  usage: z.ZodOptional<z.ZodObject<{
    input: z.ZodNumber;
    output: z.ZodNumber;
    cacheRead: z.ZodNumber;
    cacheWrite: z.ZodNumber;
    totalTokens: z.ZodOptional<z.ZodNumber>;
    cost: z.ZodObject<{
      input: z.ZodNumber;
      output: z.ZodNumber;
      cacheRead: z.ZodNumber;
      cacheWrite: z.ZodNumber;
      total: z.ZodNumber;
    }, z.core.$loose>;
  }, z.core.$loose>>;
  stopReason: z.ZodOptional<z.ZodString>;
  errorMessage: z.ZodOptional<z.ZodString>;
  timestamp: z.ZodOptional<z.ZodNumber>;
}, z.core.$loose>, z.ZodObject<{
  role: z.ZodLiteral<"toolResult">;
  toolCallId: z.ZodString;
  toolName: z.ZodString;
  content: z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
    type: z.ZodLiteral<"text">;
    text: z.ZodString;
  }, z.core.$loose>, z.ZodObject<{
    type: z.ZodLiteral<"image">;
    data: z.ZodString;
    mimeType: z.ZodString;
  }, z.core.$loose>, z.ZodObject<{
    type: z.ZodLiteral<"thinking">;
    thinking: z.ZodString;
  }, z.core.$loose>, z.ZodObject<{
    type: z.ZodLiteral<"toolCall">;
    id: z.ZodString;
    name: z.ZodString;
    arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
  }, z.core.$loose>], "type">>;
  isError: z.ZodOptional<z.ZodBoolean>;
  usage: z.ZodOptional<z.ZodObject<{
    input: z.ZodNumber;
    output: z.ZodNumber;
    cacheRead: z.ZodNumber;
    cacheWrite: z.ZodNumber;
    totalTokens: z.ZodOptional<z.ZodNumber>;
    cost: z.ZodObject<{
      input: z.ZodNumber;
      output: z.ZodNumber;
      cacheRead: z.ZodNumber;
      cacheWrite: z.ZodNumber;
      total: z.ZodNumber;
    }, z.core.$loose>;
  }, z.core.$loose>>;
  timestamp: z.ZodOptional<z.ZodNumber>;
}, z.core.$loose>, z.ZodObject<{
  role: z.ZodLiteral<"bashExecution">;
  command: z.ZodString;
  output: z.ZodString;
  exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
  cancelled: z.ZodOptional<z.ZodBoolean>;
  excludeFromContext: z.ZodOptional<z.ZodBoolean>;
  timestamp: z.ZodOptional<z.ZodNumber>;
}, z.core.$loose>, z.ZodObject<{
  role: z.ZodLiteral<"custom">;
  customType: z.ZodString;
  content: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
    type: z.ZodLiteral<"text">;
    text: z.ZodString;
  }, z.core.$loose>, z.ZodObject<{
    type: z.ZodLiteral<"image">;
    data: z.ZodString;
    mimeType: z.ZodString;
  }, z.core.$loose>, z.ZodObject<{
    type: z.ZodLiteral<"thinking">;
    thinking: z.ZodString;
  }, z.core.$loose>, z.ZodObject<{
    type: z.ZodLiteral<"toolCall">;
    id: z.ZodString;
    name: z.ZodString;
    arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
  }, z.core.$loose>], "type">>]>;
  display: z.ZodOptional<z.ZodBoolean>;
  details: z.ZodOptional<z.ZodUnknown>;
  timestamp: z.ZodOptional<z.ZodNumber>;
}, z.core.$loose>, z.ZodObject<{
  role: z.ZodLiteral<"branchSummary">;
  summary: z.ZodString;
  fromId: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  timestamp: z.ZodOptional<z.ZodNumber>;
}, z.core.$loose>, z.ZodObject<{
  role: z.ZodLiteral<"compactionSummary">;
  summary: z.ZodString;
  tokensBefore: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
  timestamp: z.ZodOptional<z.ZodNumber>;
}, z.core.$loose>], "role">;
type TextContent = z.infer<typeof textContentSchema>;
type ImageContent = z.infer<typeof imageContentSchema>;
type ThinkingContent = z.infer<typeof thinkingContentSchema>;
type ToolCall = z.infer<typeof toolCallSchema>;
type ContentBlock = z.infer<typeof contentBlockSchema>;
type Content = z.infer<typeof contentSchema>;
type Usage = z.infer<typeof usageSchema>;
type AgentMessage = z.infer<typeof agentMessageSchema>;
type MessageOf<Role extends AgentMessage["role"]> = Extract<AgentMessage, {
  role: Role;
}>;
export declare function contentBlocks(content: unknown): ContentBlock[];
export declare function contentText(content: unknown): string;
export declare function entryText(entry: SessionEntry): string;
type DiagnosticCode = "CORRUPT_LINE" | "DANGLING_PARENT" | "DUPLICATE_ID" | "INVALID_UTF8" | "JOINED_RECORDS" | "MALFORMED_ENTRY" | "MISSING_FIRST_KEPT" | "MISSING_HEADER" | "MISSING_ID" | "MORE_DAMAGE" | "NUL_BYTES" | "STRAY_HEADER" | "TORN_TAIL";
interface Diagnostic {
  code: DiagnosticCode;
  line: number;
  message: string;
}
declare const ENTRY_KINDS: readonly ["other", "user", "assistant", "toolResult", "shell", "customMessage", "system", "compaction", "branchSummary", "contextEdit", "modelChange", "thinkingLevelChange", "label", "selections", "sessionInfo", "gitState", "checkpoint"];
type EntryKind = (typeof ENTRY_KINDS)[number];
export declare function isMessage(kind: EntryKind): boolean;
export declare function isVisible(kind: EntryKind): boolean;
type ErrorCode = "AGENT_NOT_FOUND" | "AGENT_SIGNED_OUT" | "AGENT_TOO_OLD" | "AMBIGUOUS_ENTRY" | "AMBIGUOUS_SESSION" | "CANCELLED" | "CHECK_CANNOT_RUN" | "COMMIT_FAILED" | "CWD_NOT_FOUND" | "DISK_FULL" | "ENGINE_FAILED" | "FILE_EXISTS" | "FILES_CHANGED" | "FORBIDDEN" | "FORK_FAILED" | "GIT_BUSY" | "GIT_FAILED" | "INTERNAL" | "INVALID_ARGUMENT" | "INVALID_ENTRY" | "IO_ERROR" | "LIMIT_EXCEEDED" | "MERGE_CONFLICT" | "MODEL_NOT_FOUND" | "NO_CHECKPOINT" | "NO_ENGINE" | "NO_MODEL" | "NO_REMOTE" | "NOT_A_REPOSITORY" | "NOT_A_SESSION" | "NOT_FOUND" | "NOT_PERSISTED" | "OTHER_BRANCH" | "OTHER_REPOSITORY" | "PERMISSION_DENIED" | "REMOTE_FAILED" | "RESTORE_CONFLICT" | "SANDBOX_UNAVAILABLE" | "SECRET_FOUND" | "SESSION_BUSY" | "SESSION_CHANGED" | "SESSION_CLOSED" | "SESSION_LOCKED" | "SESSION_NOT_FOUND" | "SESSION_STATIC" | "SHELL_RUNNING" | "STALE_LEAF" | "TAKEN_DOWN" | "TURN_FAILED" | "UNAUTHORIZED" | "UNREACHABLE" | "UNRELATED_SESSION" | "UNSAFE_SESSION" | "UNSUPPORTED" | "UNSUPPORTED_RUNTIME" | "UNSUPPORTED_VERSION" | "UNTRUSTED_REPOSITORY";
interface OffshootErrorOptions {
  cause?: unknown;
  detail?: string;
}
export declare class OffshootError extends Error {
  readonly name = "OffshootError";
  readonly code: ErrorCode;
  readonly detail: string | undefined;
  constructor(code: ErrorCode, message: string, options?: OffshootErrorOptions);
}
export declare const KEPT_REASONS: {
  readonly ignored: "git ignores it, so no checkpoint has it";
  readonly large: "it is too large for a checkpoint";
  readonly repository: "it is a repository of its own, which checkpoints leave out";
  readonly unreadable: "it cannot be read";
  readonly sparse: "it is outside the sparse checkout";
  readonly withheld: "it was left out when the session was shared";
  readonly blocked: "something else is in its way";
  readonly outside: "it is outside the project's present root";
  readonly "last copy": "it may be the only copy of something that no checkpoint has";
  readonly shared: "another session may have made the change";
  readonly pulled: "it changed with commits or a stash that the turn did not make";
};
type KeptReason = keyof typeof KEPT_REASONS;
export declare function isDoubtful(reason: KeptReason): boolean;
export declare const CONFLICT_KINDS: {
  readonly text: "both changed the same lines; the file gets conflict markers";
  readonly binary: "both changed it, and it is not a text file; the parent's version is kept";
  readonly "deleted in fork": "the fork deleted it and the parent changed it; the parent's version is kept";
  readonly "deleted in parent": "the parent deleted it and the fork changed it; the fork's version is kept";
  readonly renamed: "the two sides moved it differently; it is kept under each new name";
  readonly blocked: "something else is at that path in the parent; the parent's is kept";
  readonly "changed since": "it has been changed since the merge, and cannot be marked; the parent's version is kept";
  readonly "deleted since": "it has been deleted since the merge; the version from before the merge comes back";
};
type ConflictKind = keyof typeof CONFLICT_KINDS;
export declare const LIMITS: {
  readonly lineBytes: number;
  readonly nesting: 1000;
  readonly diagnostics: 10000;
};
export declare const CURRENT_SESSION_VERSION = 3;
export declare const sessionHeaderSchema: z.ZodObject<{
  type: z.ZodLiteral<"session">;
  version: z.ZodOptional<z.ZodNumber>;
  id: z.ZodString;
  timestamp: z.ZodString;
  cwd: z.ZodString;
  parentSession: z.ZodOptional<z.ZodString>;
  forkFile: z.ZodOptional<z.ZodString>;
  branchedFrom: z.ZodOptional<z.ZodString>;
  git: z.ZodOptional<z.ZodObject<{
    commit: z.ZodOptional<z.ZodString>;
    branch: z.ZodOptional<z.ZodString>;
    repoUrl: z.ZodOptional<z.ZodString>;
  }, z.core.$loose>>;
  rlmDepth: z.ZodOptional<z.ZodNumber>;
  offshoot: z.ZodOptional<z.ZodObject<{
    version: z.ZodNumber;
    parentId: z.ZodOptional<z.ZodString>;
    forkPoint: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    static: z.ZodOptional<z.ZodBoolean>;
    imported: z.ZodOptional<z.ZodObject<{
      from: z.ZodString;
      source: z.ZodCatch<z.ZodOptional<z.ZodString>>;
      revision: z.ZodCatch<z.ZodOptional<z.ZodNumber>>;
      subagent: z.ZodOptional<z.ZodBoolean>;
      kin: z.ZodOptional<z.ZodString>;
    }, z.core.$loose>>;
    shared: z.ZodCatch<z.ZodOptional<z.ZodObject<{
      author: z.ZodObject<{
        name: z.ZodString;
        email: z.ZodString;
      }, z.core.$strip>;
      worktree: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$loose>>>;
  }, z.core.$loose>>;
}, z.core.$loose>;
type SessionHeader = z.infer<typeof sessionHeaderSchema>;
declare const snapshotSchema: z.ZodObject<{
  root: z.ZodString;
  subfolder: z.ZodString;
  repository: z.ZodOptional<z.ZodString>;
  head: z.ZodOptional<z.ZodString>;
  branch: z.ZodOptional<z.ZodString>;
  stashes: z.ZodOptional<z.ZodArray<z.ZodString>>;
  repositoryId: z.ZodOptional<z.ZodString>;
  tree: z.ZodString;
  leftOut: z.ZodString;
  elsewhere: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>;
type Snapshot = z.infer<typeof snapshotSchema>;
declare const checkpointDataSchema: z.ZodObject<{
  version: z.ZodLiteral<1>;
  phase: z.ZodEnum<{
    end: "end";
    start: "start";
  }>;
  snapshot: z.ZodOptional<z.ZodObject<{
    root: z.ZodString;
    subfolder: z.ZodString;
    repository: z.ZodOptional<z.ZodString>;
    head: z.ZodOptional<z.ZodString>;
    branch: z.ZodOptional<z.ZodString>;
    stashes: z.ZodOptional<z.ZodArray<z.ZodString>>;
    repositoryId: z.ZodOptional<z.ZodString>;
    tree: z.ZodString;
    leftOut: z.ZodString;
    elsewhere: z.ZodOptional<z.ZodBoolean>;
  }, z.core.$strip>>;
  missing: z.ZodOptional<z.ZodString>;
  changed: z.ZodOptional<z.ZodNumber>;
  shared: z.ZodOptional<z.ZodBoolean>;
  pulled: z.ZodOptional<z.ZodArray<z.ZodTuple<[z.ZodString, z.ZodString], null>>>;
  resumed: z.ZodOptional<z.ZodArray<z.ZodObject<{
    time: z.ZodNumber;
    start: z.ZodObject<{
      root: z.ZodString;
      subfolder: z.ZodString;
      repository: z.ZodOptional<z.ZodString>;
      head: z.ZodOptional<z.ZodString>;
      branch: z.ZodOptional<z.ZodString>;
      stashes: z.ZodOptional<z.ZodArray<z.ZodString>>;
      repositoryId: z.ZodOptional<z.ZodString>;
      tree: z.ZodString;
      leftOut: z.ZodString;
      elsewhere: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    end: z.ZodObject<{
      root: z.ZodString;
      subfolder: z.ZodString;
      repository: z.ZodOptional<z.ZodString>;
      head: z.ZodOptional<z.ZodString>;
      branch: z.ZodOptional<z.ZodString>;
      stashes: z.ZodOptional<z.ZodArray<z.ZodString>>;
      repositoryId: z.ZodOptional<z.ZodString>;
      tree: z.ZodString;
      leftOut: z.ZodString;
      elsewhere: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
  }, z.core.$strip>>>;
}, z.core.$strip>;
interface Checkpoint extends Omit<z.infer<typeof checkpointDataSchema>, "version"> {
  entryId: string;
  time: number;
}
declare const mergeDetailsSchema: z.ZodObject<{
  version: z.ZodLiteral<1>;
  forkId: z.ZodString;
  forkLeafId: z.ZodNullable<z.ZodString>;
  theirs: z.ZodOptional<z.ZodObject<{
    root: z.ZodString;
    subfolder: z.ZodString;
    repository: z.ZodOptional<z.ZodString>;
    head: z.ZodOptional<z.ZodString>;
    branch: z.ZodOptional<z.ZodString>;
    stashes: z.ZodOptional<z.ZodArray<z.ZodString>>;
    repositoryId: z.ZodOptional<z.ZodString>;
    tree: z.ZodString;
    leftOut: z.ZodString;
    elsewhere: z.ZodOptional<z.ZodBoolean>;
  }, z.core.$strip>>;
  before: z.ZodOptional<z.ZodObject<{
    root: z.ZodString;
    subfolder: z.ZodString;
    repository: z.ZodOptional<z.ZodString>;
    head: z.ZodOptional<z.ZodString>;
    branch: z.ZodOptional<z.ZodString>;
    stashes: z.ZodOptional<z.ZodArray<z.ZodString>>;
    repositoryId: z.ZodOptional<z.ZodString>;
    tree: z.ZodString;
    leftOut: z.ZodString;
    elsewhere: z.ZodOptional<z.ZodBoolean>;
  }, z.core.$strip>>;
  after: z.ZodOptional<z.ZodObject<{
    root: z.ZodString;
    subfolder: z.ZodString;
    repository: z.ZodOptional<z.ZodString>;
    head: z.ZodOptional<z.ZodString>;
    branch: z.ZodOptional<z.ZodString>;
    stashes: z.ZodOptional<z.ZodArray<z.ZodString>>;
    repositoryId: z.ZodOptional<z.ZodString>;
    tree: z.ZodString;
    leftOut: z.ZodString;
    elsewhere: z.ZodOptional<z.ZodBoolean>;
  }, z.core.$strip>>;
  undoes: z.ZodOptional<z.ZodString>;
  operationId: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
interface Merge extends Omit<z.infer<typeof mergeDetailsSchema>, "version"> {
  entryId: string;
  time: number;
}
export declare const selectionSchema: z.ZodObject<{
  path: z.ZodString;
  startLine: z.ZodInt;
  endLine: z.ZodInt;
  quote: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
type Selection = z.infer<typeof selectionSchema>;
interface UsageTotals {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
  tokens: number;
  cost: number;
  costUnknown?: boolean;
}
export declare function sumUsage(parts: Iterable<UsageTotals>): UsageTotals;
type IdKey = number | string;
interface NewRow {
  id: IdKey;
  parent: number;
  kind: EntryKind;
  offset: number;
  length: number;
  time: number;
  usage: UsageTotals | undefined;
}
declare class EntryTable {
  #private;
  size: number;
  readonly textIds: Map<number, string>;
  constructor(rows?: Uint8Array, textIds?: Iterable<[number, string]>);
  get bytes(): Uint8Array;
  add({ id, parent, kind, offset, length, time, usage }: NewRow): number;
  addCopies(source: EntryTable, { first, last }: {
    first: number;
    last: number;
  }, offset: number, rowOf: Int32Array): void;
  key(row: number): IdKey;
  id(row: number): string;
  idOrNull(row: number): string | null;
  parent(row: number): number;
  kind(row: number): EntryKind;
  offset(row: number): number;
  length(row: number): number;
  time(row: number): number;
  usage(rows: Iterable<number>): UsageTotals;
  find(id: string): number;
  findKey(key: IdKey): number;
  rows(kind?: EntryKind): number[];
  path(leaf: number): number[];
  isOnPath(row: number, leaf: number): boolean;
}
interface EntrySource {
  readonly table: EntryTable;
  readonly header?: Readonly<Record<string, unknown>>;
  read(rows: readonly number[]): SessionEntry[];
}
export declare const positionSchema: z.ZodEnum<{
  after: "after";
  at: "at";
  before: "before";
}>;
type Position = z.infer<typeof positionSchema>;
interface CheckpointPair {
  start: Checkpoint;
  end?: Checkpoint;
  entryId: string;
}
interface CheckpointAtCut {
  checkpoint: Checkpoint | undefined;
  isInsideTurn: boolean;
  lacksLaterChanges?: true;
}
interface SessionContext {
  messages: AgentMessage[];
  thinkingLevel: string;
  model: {
    provider: string;
    modelId: string;
  } | null;
}
interface ContextMessage {
  entryId: string;
  message: AgentMessage;
}
interface Draft {
  text: string;
  images: ImageContent[];
  selections: Selection[];
}
interface Point {
  entryId?: string;
  position?: Position;
}
interface Cut {
  leafId: string | null;
  position: Position;
  draft?: Draft;
}
interface OutlineEntry {
  id: string;
  parentId: string | null;
  kind: EntryKind;
  time: number;
}
interface SessionShape {
  readonly size: number;
  find(id: string): number;
  id(place: number): string;
  parent(place: number): number;
  kind(place: number): EntryKind;
  time(place: number): number;
}
interface Turn {
  number: number;
  promptId?: string;
  entryIds: string[];
}
declare class SessionTree {
  #private;
  constructor(source: EntrySource);
  get size(): number;
  get lastId(): string | null;
  get shape(): SessionShape;
  has(id: string): boolean;
  kindOf(id: string): EntryKind;
  entries(ids?: readonly string[]): SessionEntry[];
  outline(): OutlineEntry[];
  path(leafId?: string | null): string[];
  children(id: string | null): string[];
  leaves(): string[];
  turns(leafId?: string | null): Turn[];
  context(leafId?: string | null): SessionContext;
  contextMessages(leafId?: string | null): ContextMessage[];
  settings(leafId?: string | null): Omit<SessionContext, "messages">;
  resolve(reference: string, cursor?: string | null): string;
  cut({ entryId, position: asked }: Point, cursor?: string | null): Cut;
  navigate(targetId: string): Cut;
  name(): string | undefined;
  labels(): Map<string, string>;
  selections(): Map<string, Selection[]>;
  checkpoints(): Checkpoint[];
  merges(): Merge[];
  unreadableFileRecords(): string[];
  checkpointPairs(): CheckpointPair[];
  checkpointAt(point: Point, cursor?: string | null): CheckpointAtCut;
  endCheckpointAfter(entryId: string): Checkpoint | undefined;
  usage(ids?: readonly string[]): UsageTotals;
}
interface ParsedSession {
  header: SessionHeader;
  tree: SessionTree;
  diagnostics: Diagnostic[];
}
export declare function parseSession(contents: string | Uint8Array, fileName?: string): ParsedSession;
export declare function typedText(entry: SessionEntry): string;
declare const authorSchema: z.ZodObject<{
  name: z.ZodString;
  email: z.ZodString;
}, z.core.$strip>;
type Author = z.infer<typeof authorSchema>;
export declare function checkpointOf(entry: SessionEntry | undefined): Checkpoint | undefined;
export declare function mergeOf(entry: SessionEntry | undefined): Merge | undefined;
declare const noteSchema: z.ZodObject<{
  version: z.ZodLiteral<1>;
  driver: z.ZodOptional<z.ZodString>;
  imported: z.ZodOptional<z.ZodBoolean>;
  author: z.ZodOptional<z.ZodObject<{
    name: z.ZodString;
    email: z.ZodString;
  }, z.core.$strip>>;
  model: z.ZodOptional<z.ZodString>;
  thinkingLevel: z.ZodOptional<z.ZodString>;
  bookmark: z.ZodOptional<z.ZodObject<{
    sessionId: z.ZodString;
    data: z.ZodJSONSchema;
  }, z.core.$strip>>;
  costUnknown: z.ZodOptional<z.ZodBoolean>;
  refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strip>;
type TurnNote = Omit<z.infer<typeof noteSchema>, "version">;
export declare function turnNoteOf(entry: SessionEntry | undefined): TurnNote;
export declare function pairToolCalls(messages: readonly AgentMessage[]): AgentMessage[];
export type { AgentMessage, Author, Checkpoint, CheckpointAtCut, CheckpointPair, ConflictKind, Content, ContentBlock, ContextMessage, Cut, Diagnostic, DiagnosticCode, Draft, EntryKind, EntryOf, ErrorCode, ImageContent, KeptReason, Merge, MessageOf, OutlineEntry, ParsedSession, Point, Position, Selection, SessionContext, SessionEntry, SessionHeader, SessionShape, SessionTree, Snapshot, TextContent, ThinkingContent, ToolCall, Turn, TurnNote, UncommittedReason, Usage, UsageTotals };