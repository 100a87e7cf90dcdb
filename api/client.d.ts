import { ErrorCode, OffshootError, Point, SessionEntry } from "@offshoot/session-format";
import * as z from "zod";
import { AgentEvent } from "@offshoot/session-format/internal/shared";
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
type Ordering =
"queued" |
"switching" |
"long" |
"urgent";
declare const raceChanges: z.ZodObject<{
  concurrency: z.ZodOptional<z.ZodInt>;
  timeoutSeconds: z.ZodOptional<z.ZodNumber>;
  checkTimeoutSeconds: z.ZodOptional<z.ZodNumber>;
  maxCost: z.ZodOptional<z.ZodNumber>;
  setup: z.ZodOptional<z.ZodString>;
  baseline: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>;
declare const raceRequest: z.ZodObject<{
  concurrency: z.ZodOptional<z.ZodInt>;
  timeoutSeconds: z.ZodOptional<z.ZodNumber>;
  checkTimeoutSeconds: z.ZodOptional<z.ZodNumber>;
  maxCost: z.ZodOptional<z.ZodNumber>;
  setup: z.ZodOptional<z.ZodString>;
  baseline: z.ZodOptional<z.ZodBoolean>;
  entryId: z.ZodOptional<z.ZodString>;
  position: z.ZodOptional<z.ZodEnum<{
    after: "after";
    at: "at";
    before: "before";
  }>>;
  prompts: z.ZodOptional<z.ZodArray<z.ZodString>>;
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
  agents: z.ZodOptional<z.ZodArray<z.ZodString>>;
  permissions: z.ZodOptional<z.ZodEnum<{
    allow: "allow";
    deny: "deny";
  }>>;
  models: z.ZodOptional<z.ZodArray<z.ZodString>>;
  times: z.ZodOptional<z.ZodInt>;
  check: z.ZodOptional<z.ZodString>;
  score: z.ZodOptional<z.ZodString>;
  lowerIsBetter: z.ZodOptional<z.ZodBoolean>;
  judge: z.ZodOptional<z.ZodString>;
  sandbox: z.ZodOptional<z.ZodBoolean>;
  allowedHosts: z.ZodOptional<z.ZodArray<z.ZodString>>;
  workers: z.ZodOptional<z.ZodString>;
  leaveOut: z.ZodOptional<z.ZodArray<z.ZodString>>;
  allow: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strip>;
type RaceChanges = z.infer<typeof raceChanges>;
type RaceRequest = z.infer<typeof raceRequest>;
declare const contentBlockSchema: z.ZodUnion<readonly [z.ZodObject<{
  type: z.ZodEnum<{
    text: "text";
    thinking: "thinking";
  }>;
  text: z.ZodString;
  clipped: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"image">;
  entryId: z.ZodString;
  index: z.ZodNumber;
}, z.core.$strip>]>;
declare const toolBlockSchema: z.ZodObject<{
  type: z.ZodLiteral<"tool">;
  id: z.ZodString;
  name: z.ZodString;
  args: z.ZodRecord<z.ZodString, z.ZodUnknown>;
  clipped: z.ZodOptional<z.ZodBoolean>;
  result: z.ZodOptional<z.ZodObject<{
    entryId: z.ZodString;
    blocks: z.ZodArray<z.ZodLazy<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>>;
    isError: z.ZodBoolean;
    diff: z.ZodOptional<z.ZodString>;
    subagentSessionId: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
}, z.core.$strip>;
type Block = z.infer<typeof contentBlockSchema> | ToolBlock;
interface ToolBlock extends z.infer<typeof toolBlockSchema> {}
declare const rowSchema: z.ZodDiscriminatedUnion<[z.ZodObject<{
  id: z.ZodString;
  lastId: z.ZodString;
  time: z.ZodNumber;
  blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
  driver: z.ZodOptional<z.ZodString>;
  author: z.ZodOptional<z.ZodObject<{
    name: z.ZodString;
    email: z.ZodString;
  }, z.core.$strip>>;
  costUnknown: z.ZodOptional<z.ZodBoolean>;
  refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
  checkpoint: z.ZodOptional<z.ZodObject<{
    entryId: z.ZodString;
    changed: z.ZodOptional<z.ZodNumber>;
    missing: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  merge: z.ZodOptional<z.ZodObject<{
    forkId: z.ZodString;
    isUndo: z.ZodBoolean;
    changedFiles: z.ZodBoolean;
    operationId: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  kind: z.ZodLiteral<"prompt">;
}, z.core.$strip>, z.ZodObject<{
  id: z.ZodString;
  lastId: z.ZodString;
  time: z.ZodNumber;
  blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
  driver: z.ZodOptional<z.ZodString>;
  author: z.ZodOptional<z.ZodObject<{
    name: z.ZodString;
    email: z.ZodString;
  }, z.core.$strip>>;
  costUnknown: z.ZodOptional<z.ZodBoolean>;
  refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
  checkpoint: z.ZodOptional<z.ZodObject<{
    entryId: z.ZodString;
    changed: z.ZodOptional<z.ZodNumber>;
    missing: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  merge: z.ZodOptional<z.ZodObject<{
    forkId: z.ZodString;
    isUndo: z.ZodBoolean;
    changedFiles: z.ZodBoolean;
    operationId: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  kind: z.ZodLiteral<"reply">;
  model: z.ZodString;
  stopReason: z.ZodOptional<z.ZodString>;
  error: z.ZodOptional<z.ZodString>;
  tokens: z.ZodNumber;
  cost: z.ZodNumber;
}, z.core.$strip>, z.ZodObject<{
  id: z.ZodString;
  lastId: z.ZodString;
  time: z.ZodNumber;
  blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
  driver: z.ZodOptional<z.ZodString>;
  author: z.ZodOptional<z.ZodObject<{
    name: z.ZodString;
    email: z.ZodString;
  }, z.core.$strip>>;
  costUnknown: z.ZodOptional<z.ZodBoolean>;
  refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
  checkpoint: z.ZodOptional<z.ZodObject<{
    entryId: z.ZodString;
    changed: z.ZodOptional<z.ZodNumber>;
    missing: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  merge: z.ZodOptional<z.ZodObject<{
    forkId: z.ZodString;
    isUndo: z.ZodBoolean;
    changedFiles: z.ZodBoolean;
    operationId: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  kind: z.ZodLiteral<"shell">;
  command: z.ZodString;
  exitCode: z.ZodOptional<z.ZodNumber>;
  cancelled: z.ZodBoolean;
  excluded: z.ZodBoolean;
}, z.core.$strip>, z.ZodObject<{
  id: z.ZodString;
  lastId: z.ZodString;
  time: z.ZodNumber;
  blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
  driver: z.ZodOptional<z.ZodString>;
  author: z.ZodOptional<z.ZodObject<{
    name: z.ZodString;
    email: z.ZodString;
  }, z.core.$strip>>;
  costUnknown: z.ZodOptional<z.ZodBoolean>;
  refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
  checkpoint: z.ZodOptional<z.ZodObject<{
    entryId: z.ZodString;
    changed: z.ZodOptional<z.ZodNumber>;
    missing: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  merge: z.ZodOptional<z.ZodObject<{
    forkId: z.ZodString;
    isUndo: z.ZodBoolean;
    changedFiles: z.ZodBoolean;
    operationId: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  kind: z.ZodLiteral<"compaction">;
  tokensBefore: z.ZodOptional<z.ZodNumber>;
}, z.core.$strip>, z.ZodObject<{
  id: z.ZodString;
  lastId: z.ZodString;
  time: z.ZodNumber;
  blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
  driver: z.ZodOptional<z.ZodString>;
  author: z.ZodOptional<z.ZodObject<{
    name: z.ZodString;
    email: z.ZodString;
  }, z.core.$strip>>;
  costUnknown: z.ZodOptional<z.ZodBoolean>;
  refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
  checkpoint: z.ZodOptional<z.ZodObject<{
    entryId: z.ZodString;
    changed: z.ZodOptional<z.ZodNumber>;
    missing: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  merge: z.ZodOptional<z.ZodObject<{
    forkId: z.ZodString;
    isUndo: z.ZodBoolean;
    changedFiles: z.ZodBoolean;
    operationId: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  kind: z.ZodLiteral<"branchSummary">;
}, z.core.$strip>, z.ZodObject<{
  id: z.ZodString;
  lastId: z.ZodString;
  time: z.ZodNumber;
  blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
  driver: z.ZodOptional<z.ZodString>;
  author: z.ZodOptional<z.ZodObject<{
    name: z.ZodString;
    email: z.ZodString;
  }, z.core.$strip>>;
  costUnknown: z.ZodOptional<z.ZodBoolean>;
  refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
  checkpoint: z.ZodOptional<z.ZodObject<{
    entryId: z.ZodString;
    changed: z.ZodOptional<z.ZodNumber>;
    missing: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  merge: z.ZodOptional<z.ZodObject<{
    forkId: z.ZodString;
    isUndo: z.ZodBoolean;
    changedFiles: z.ZodBoolean;
    operationId: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  kind: z.ZodLiteral<"note">;
  source: z.ZodString;
}, z.core.$strip>], "kind">;
type Row = z.infer<typeof rowSchema>;
declare const modelInfoSchema: z.ZodObject<{
  provider: z.ZodString;
  modelId: z.ZodString;
  name: z.ZodString;
  input: z.ZodArray<z.ZodString>;
  thinkingLevels: z.ZodArray<z.ZodString>;
  api: z.ZodOptional<z.ZodString>;
  baseUrl: z.ZodOptional<z.ZodString>;
  reasoning: z.ZodOptional<z.ZodBoolean>;
  contextWindow: z.ZodOptional<z.ZodNumber>;
  maxTokens: z.ZodOptional<z.ZodNumber>;
  cost: z.ZodOptional<z.ZodObject<{
    input: z.ZodNumber;
    output: z.ZodNumber;
    cacheRead: z.ZodNumber;
    cacheWrite: z.ZodNumber;
  }, z.core.$strip>>;
}, z.core.$strip>;
declare const agentInfoSchema: z.ZodObject<{
  name: z.ZodString;
  title: z.ZodString;
  isInstalled: z.ZodBoolean;
  isDriver: z.ZodBoolean;
  reportsCost: z.ZodBoolean;
}, z.core.$strip>;
declare const permissionsSchema: z.ZodEnum<{
  allow: "allow";
  ask: "ask";
  deny: "deny";
}>;
declare const dialogAnswerSchema: z.ZodObject<{
  value: z.ZodOptional<z.ZodString>;
  confirmed: z.ZodOptional<z.ZodBoolean>;
  cancelled: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>;
declare const runtimeStateSchema: z.ZodObject<{
  activity: z.ZodEnum<{
    compaction: "compaction";
    idle: "idle";
    shell: "shell";
    turn: "turn";
  }>;
  leafId: z.ZodNullable<z.ZodString>;
  driver: z.ZodOptional<z.ZodString>;
  model: z.ZodNullable<z.ZodObject<{
    provider: z.ZodString;
    modelId: z.ZodString;
  }, z.core.$strip>>;
  modelInfo: z.ZodOptional<z.ZodObject<{
    provider: z.ZodString;
    modelId: z.ZodString;
    name: z.ZodString;
    input: z.ZodArray<z.ZodString>;
    thinkingLevels: z.ZodArray<z.ZodString>;
    api: z.ZodOptional<z.ZodString>;
    baseUrl: z.ZodOptional<z.ZodString>;
    reasoning: z.ZodOptional<z.ZodBoolean>;
    contextWindow: z.ZodOptional<z.ZodNumber>;
    maxTokens: z.ZodOptional<z.ZodNumber>;
    cost: z.ZodOptional<z.ZodObject<{
      input: z.ZodNumber;
      output: z.ZodNumber;
      cacheRead: z.ZodNumber;
      cacheWrite: z.ZodNumber;
    }, z.core.$strip>>;
  }, z.core.$strip>>;
  thinkingLevel: z.ZodString;
  queue: z.ZodObject<{
    steering: z.ZodArray<z.ZodString>;
    followUp: z.ZodArray<z.ZodString>;
  }, z.core.$strip>;
  dialogs: z.ZodArray<z.ZodObject<{
    id: z.ZodString;
    agent: z.ZodOptional<z.ZodString>;
    isPermission: z.ZodOptional<z.ZodBoolean>;
    method: z.ZodEnum<{
      confirm: "confirm";
      editor: "editor";
      input: "input";
      select: "select";
    }>;
    title: z.ZodString;
    options: z.ZodOptional<z.ZodArray<z.ZodString>>;
    message: z.ZodOptional<z.ZodString>;
    placeholder: z.ZodOptional<z.ZodString>;
    prefill: z.ZodOptional<z.ZodString>;
    timeout: z.ZodOptional<z.ZodNumber>;
  }, z.core.$strip>>;
  settings: z.ZodOptional<z.ZodObject<{
    steeringMode: z.ZodEnum<{
      all: "all";
      "one-at-a-time": "one-at-a-time";
    }>;
    followUpMode: z.ZodEnum<{
      all: "all";
      "one-at-a-time": "one-at-a-time";
    }>;
    autoCompactionEnabled: z.ZodBoolean;
    autoRetryEnabled: z.ZodBoolean;
  }, z.core.$strip>>;
  contextUsage: z.ZodOptional<z.ZodObject<{
    tokens: z.ZodNullable<z.ZodNumber>;
    contextWindow: z.ZodNumber;
    percent: z.ZodNullable<z.ZodNumber>;
  }, z.core.$strip>>;
}, z.core.$strip>;
type AgentInfo = z.infer<typeof agentInfoSchema>;
type Permissions = z.infer<typeof permissionsSchema>;
type ModelInfo = z.infer<typeof modelInfoSchema>;
type DialogAnswer = z.infer<typeof dialogAnswerSchema>;
type RuntimeState = z.infer<typeof runtimeStateSchema>;
declare const commitResultSchema: z.ZodObject<{
  root: z.ZodString;
  commit: z.ZodNullable<z.ZodString>;
  previous: z.ZodNullable<z.ZodString>;
  branch: z.ZodNullable<z.ZodString>;
  message: z.ZodString;
  files: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    status: z.ZodEnum<{
      added: "added";
      deleted: "deleted";
      modified: "modified";
    }>;
    patch: z.ZodOptional<z.ZodString>;
    partial: z.ZodBoolean;
  }, z.core.$strip>>;
  leftOut: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    reason: z.ZodType<"blocked" | "gone" | "hidden" | "ignored" | "large" | "last copy" | "markers" | "mixed" | "moved" | "outside" | "pulled" | "repository" | "secret" | "shared" | "sparse" | "staged" | "unreadable" | "untracked" | "withheld", unknown, z.core.$ZodTypeInternals<"blocked" | "gone" | "hidden" | "ignored" | "large" | "last copy" | "markers" | "mixed" | "moved" | "outside" | "pulled" | "repository" | "secret" | "shared" | "sparse" | "staged" | "unreadable" | "untracked" | "withheld", unknown>>;
  }, z.core.$strip>>;
  sessionIds: z.ZodArray<z.ZodString>;
  warnings: z.ZodArray<z.ZodString>;
  otherBranch: z.ZodOptional<z.ZodString>;
  hasUnfinished: z.ZodOptional<z.ZodLiteral<true>>;
  planId: z.ZodString;
}, z.core.$strip>;
declare const mergedAndCommittedSchema: z.ZodObject<{
  root: z.ZodString;
  files: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    status: z.ZodEnum<{
      added: "added";
      deleted: "deleted";
      modified: "modified";
    }>;
    patch: z.ZodOptional<z.ZodString>;
    merged: z.ZodBoolean;
  }, z.core.$strip>>;
  changed: z.ZodArray<z.ZodString>;
  conflicts: z.ZodArray<z.ZodString>;
  conflictKinds: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodType<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown, z.core.$ZodTypeInternals<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown>>>>;
  kept: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    reason: z.ZodType<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown, z.core.$ZodTypeInternals<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown>>;
  }, z.core.$strip>>;
  warnings: z.ZodArray<z.ZodString>;
  otherBranch: z.ZodOptional<z.ZodString>;
  planId: z.ZodString;
  operationId: z.ZodOptional<z.ZodString>;
  parentId: z.ZodString;
  forkLeafId: z.ZodNullable<z.ZodString>;
  entryId: z.ZodNullable<z.ZodString>;
  brings: z.ZodEnum<{
    "files and findings": "files and findings";
    findings: "findings";
    nothing: "nothing";
  }>;
  summary: z.ZodString;
  drivers: z.ZodOptional<z.ZodArray<z.ZodString>>;
  refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
  commit: z.ZodNullable<z.ZodString>;
  keptCommits: z.ZodArray<z.ZodObject<{
    commit: z.ZodString;
    subject: z.ZodString;
  }, z.core.$strip>>;
  committed: z.ZodObject<{
    root: z.ZodString;
    commit: z.ZodNullable<z.ZodString>;
    previous: z.ZodNullable<z.ZodString>;
    branch: z.ZodNullable<z.ZodString>;
    message: z.ZodString;
    files: z.ZodArray<z.ZodObject<{
      path: z.ZodString;
      status: z.ZodEnum<{
        added: "added";
        deleted: "deleted";
        modified: "modified";
      }>;
      patch: z.ZodOptional<z.ZodString>;
      partial: z.ZodBoolean;
    }, z.core.$strip>>;
    leftOut: z.ZodArray<z.ZodObject<{
      path: z.ZodString;
      reason: z.ZodType<"blocked" | "gone" | "hidden" | "ignored" | "large" | "last copy" | "markers" | "mixed" | "moved" | "outside" | "pulled" | "repository" | "secret" | "shared" | "sparse" | "staged" | "unreadable" | "untracked" | "withheld", unknown, z.core.$ZodTypeInternals<"blocked" | "gone" | "hidden" | "ignored" | "large" | "last copy" | "markers" | "mixed" | "moved" | "outside" | "pulled" | "repository" | "secret" | "shared" | "sparse" | "staged" | "unreadable" | "untracked" | "withheld", unknown>>;
    }, z.core.$strip>>;
    sessionIds: z.ZodArray<z.ZodString>;
    warnings: z.ZodArray<z.ZodString>;
    otherBranch: z.ZodOptional<z.ZodString>;
    hasUnfinished: z.ZodOptional<z.ZodLiteral<true>>;
    planId: z.ZodString;
  }, z.core.$strip>;
}, z.core.$strip>;
declare const pullRequestTextSchema: z.ZodObject<{
  title: z.ZodString;
  body: z.ZodString;
  warnings: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
type CommitResult = z.infer<typeof commitResultSchema>;
type MergedAndCommitted = z.infer<typeof mergedAndCommittedSchema>;
type PullRequestText = z.infer<typeof pullRequestTextSchema>;
declare const sessionListSchema: z.ZodObject<{
  sessionListVersion: z.ZodNumber;
  runningSessionIds: z.ZodArray<z.ZodString>;
  completionNotificationSuppressedSessionIds: z.ZodArray<z.ZodString>;
  sessions: z.ZodArray<z.ZodObject<{
    id: z.ZodString;
    path: z.ZodString;
    cwd: z.ZodString;
    firstMessage: z.ZodString;
    firstOwnMessage: z.ZodString;
    title: z.ZodString;
    shortTitle: z.ZodString;
    created: z.ZodString;
    modified: z.ZodString;
    messageCount: z.ZodNumber;
    size: z.ZodNumber;
    static: z.ZodBoolean;
    imported: z.ZodOptional<z.ZodObject<{
      from: z.ZodString;
      subagent: z.ZodOptional<z.ZodBoolean>;
      kin: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    shared: z.ZodOptional<z.ZodObject<{
      author: z.ZodObject<{
        name: z.ZodString;
        email: z.ZodString;
      }, z.core.$strip>;
      lastAuthor: z.ZodObject<{
        name: z.ZodString;
        email: z.ZodString;
      }, z.core.$strip>;
    }, z.core.$strip>>;
    damage: z.ZodNumber;
    parentPath: z.ZodNullable<z.ZodString>;
    forkPoint: z.ZodNullable<z.ZodObject<{
      entryId: z.ZodString;
      turn: z.ZodNumber;
    }, z.core.$strip>>;
    usage: z.ZodObject<{
      own: z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodNumber;
        cacheWrite: z.ZodNumber;
        tokens: z.ZodNumber;
        cost: z.ZodNumber;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
      }, z.core.$strip>;
      inherited: z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodNumber;
        cacheWrite: z.ZodNumber;
        tokens: z.ZodNumber;
        cost: z.ZodNumber;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
      }, z.core.$strip>;
    }, z.core.$strip>;
    depth: z.ZodNumber;
    name: z.ZodOptional<z.ZodString>;
    parentSessionId: z.ZodOptional<z.ZodString>;
    relation: z.ZodOptional<z.ZodObject<{
      kind: z.ZodLiteral<"fork">;
      originSessionId: z.ZodString;
    }, z.core.$strip>>;
    transient: z.ZodBoolean;
    projectRoot: z.ZodString;
    projectKey: z.ZodString;
  }, z.core.$strip>>;
  problems: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    code: z.ZodType<import("@offshoot/session-format").ErrorCode, unknown, z.core.$ZodTypeInternals<import("@offshoot/session-format").ErrorCode, unknown>>;
    message: z.ZodString;
  }, z.core.$strip>>;
}, z.core.$strip>;
declare const searchResultsSchema: z.ZodObject<{
  results: z.ZodArray<z.ZodObject<{
    sessionId: z.ZodString;
    path: z.ZodString;
    title: z.ZodString;
    entryId: z.ZodString;
    role: z.ZodString;
    timestamp: z.ZodString;
    snippet: z.ZodString;
    matches: z.ZodArray<z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>>;
    before: z.ZodString;
    match: z.ZodString;
    after: z.ZodString;
    session: z.ZodObject<{
      id: z.ZodString;
      path: z.ZodString;
      cwd: z.ZodString;
      firstMessage: z.ZodString;
      firstOwnMessage: z.ZodString;
      title: z.ZodString;
      shortTitle: z.ZodString;
      created: z.ZodString;
      modified: z.ZodString;
      messageCount: z.ZodNumber;
      size: z.ZodNumber;
      static: z.ZodBoolean;
      imported: z.ZodOptional<z.ZodObject<{
        from: z.ZodString;
        subagent: z.ZodOptional<z.ZodBoolean>;
        kin: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>>;
      shared: z.ZodOptional<z.ZodObject<{
        author: z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>;
        lastAuthor: z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>;
      }, z.core.$strip>>;
      damage: z.ZodNumber;
      parentPath: z.ZodNullable<z.ZodString>;
      forkPoint: z.ZodNullable<z.ZodObject<{
        entryId: z.ZodString;
        turn: z.ZodNumber;
      }, z.core.$strip>>;
      usage: z.ZodObject<{
        own: z.ZodObject<{
          input: z.ZodNumber;
          output: z.ZodNumber;
          cacheRead: z.ZodNumber;
          cacheWrite: z.ZodNumber;
          tokens: z.ZodNumber;
          cost: z.ZodNumber;
          costUnknown: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strip>;
        inherited: z.ZodObject<{
          input: z.ZodNumber;
          output: z.ZodNumber;
          cacheRead: z.ZodNumber;
          cacheWrite: z.ZodNumber;
          tokens: z.ZodNumber;
          cost: z.ZodNumber;
          costUnknown: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strip>;
      }, z.core.$strip>;
      depth: z.ZodNumber;
      name: z.ZodOptional<z.ZodString>;
      parentSessionId: z.ZodOptional<z.ZodString>;
      relation: z.ZodOptional<z.ZodObject<{
        kind: z.ZodLiteral<"fork">;
        originSessionId: z.ZodString;
      }, z.core.$strip>>;
      transient: z.ZodBoolean;
      projectRoot: z.ZodString;
      projectKey: z.ZodString;
    }, z.core.$strip>;
    place: z.ZodOptional<z.ZodObject<{
      entryId: z.ZodString;
      turn: z.ZodNumber;
      branch: z.ZodOptional<z.ZodString>;
      isActive: z.ZodBoolean;
    }, z.core.$strip>>;
  }, z.core.$strip>>;
  truncated: z.ZodBoolean;
  partial: z.ZodOptional<z.ZodLiteral<true>>;
}, z.core.$strip>;
declare const modelListSchema: z.ZodObject<{
  modelList: z.ZodArray<z.ZodObject<{
    provider: z.ZodString;
    modelId: z.ZodString;
    name: z.ZodString;
    input: z.ZodArray<z.ZodString>;
    thinkingLevels: z.ZodArray<z.ZodString>;
    api: z.ZodOptional<z.ZodString>;
    baseUrl: z.ZodOptional<z.ZodString>;
    reasoning: z.ZodOptional<z.ZodBoolean>;
    contextWindow: z.ZodOptional<z.ZodNumber>;
    maxTokens: z.ZodOptional<z.ZodNumber>;
    cost: z.ZodOptional<z.ZodObject<{
      input: z.ZodNumber;
      output: z.ZodNumber;
      cacheRead: z.ZodNumber;
      cacheWrite: z.ZodNumber;
    }, z.core.$strip>>;
    id: z.ZodString;
  }, z.core.$strip>>;
  defaultModel: z.ZodNullable<z.ZodObject<{
    provider: z.ZodString;
    modelId: z.ZodString;
  }, z.core.$strip>>;
  defaultThinkingLevel: z.ZodString;
  models: z.ZodRecord<z.ZodString, z.ZodString>;
  thinkingLevels: z.ZodRecord<z.ZodString, z.ZodArray<z.ZodString>>;
  thinkingLevelMaps: z.ZodRecord<z.ZodString, z.ZodUnknown>;
  thinkingLevelPins: z.ZodRecord<z.ZodString, z.ZodUnknown>;
}, z.core.$strip>;
type SessionsReply = z.infer<typeof sessionListSchema>;
type SearchReply = z.infer<typeof searchResultsSchema>;
type ModelsReply = z.infer<typeof modelListSchema>;
declare const sessionInfoSchema: z.ZodObject<{
  id: z.ZodString;
  path: z.ZodString;
  cwd: z.ZodString;
  firstMessage: z.ZodString;
  firstOwnMessage: z.ZodString;
  title: z.ZodString;
  shortTitle: z.ZodString;
  created: z.ZodString;
  modified: z.ZodString;
  messageCount: z.ZodNumber;
  size: z.ZodNumber;
  static: z.ZodBoolean;
  imported: z.ZodOptional<z.ZodObject<{
    from: z.ZodString;
    subagent: z.ZodOptional<z.ZodBoolean>;
    kin: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  shared: z.ZodOptional<z.ZodObject<{
    author: z.ZodObject<{
      name: z.ZodString;
      email: z.ZodString;
    }, z.core.$strip>;
    lastAuthor: z.ZodObject<{
      name: z.ZodString;
      email: z.ZodString;
    }, z.core.$strip>;
  }, z.core.$strip>>;
  damage: z.ZodNumber;
  parentPath: z.ZodNullable<z.ZodString>;
  forkPoint: z.ZodNullable<z.ZodObject<{
    entryId: z.ZodString;
    turn: z.ZodNumber;
  }, z.core.$strip>>;
  usage: z.ZodObject<{
    own: z.ZodObject<{
      input: z.ZodNumber;
      output: z.ZodNumber;
      cacheRead: z.ZodNumber;
      cacheWrite: z.ZodNumber;
      tokens: z.ZodNumber;
      cost: z.ZodNumber;
      costUnknown: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    inherited: z.ZodObject<{
      input: z.ZodNumber;
      output: z.ZodNumber;
      cacheRead: z.ZodNumber;
      cacheWrite: z.ZodNumber;
      tokens: z.ZodNumber;
      cost: z.ZodNumber;
      costUnknown: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
  }, z.core.$strip>;
  depth: z.ZodNumber;
  name: z.ZodOptional<z.ZodString>;
  parentSessionId: z.ZodOptional<z.ZodString>;
  relation: z.ZodOptional<z.ZodObject<{
    kind: z.ZodLiteral<"fork">;
    originSessionId: z.ZodString;
  }, z.core.$strip>>;
  transient: z.ZodBoolean;
  projectRoot: z.ZodString;
  projectKey: z.ZodString;
}, z.core.$strip>;
type WireSessionInfo = z.infer<typeof sessionInfoSchema>;
declare const wholePromptSchema: z.ZodObject<{
  text: z.ZodString;
  images: z.ZodArray<z.ZodObject<{
    type: z.ZodLiteral<"image">;
    data: z.ZodString;
    mimeType: z.ZodString;
  }, z.core.$loose>>;
  selections: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    startLine: z.ZodInt;
    endLine: z.ZodInt;
    quote: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  model: z.ZodOptional<z.ZodString>;
  thinkingLevel: z.ZodOptional<z.ZodString>;
  permissions: z.ZodOptional<z.ZodEnum<{
    allow: "allow";
    ask: "ask";
    deny: "deny";
  }>>;
}, z.core.$strip>;
declare const forkedSchema: z.ZodObject<{
  selectedImages: z.ZodOptional<z.ZodArray<z.ZodObject<{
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
  cancelled: z.ZodBoolean;
  newSessionId: z.ZodOptional<z.ZodString>;
  sessionFile: z.ZodOptional<z.ZodString>;
  cwd: z.ZodOptional<z.ZodString>;
  name: z.ZodOptional<z.ZodString>;
  selectedText: z.ZodOptional<z.ZodString>;
  text: z.ZodOptional<z.ZodString>;
  worktree: z.ZodOptional<z.ZodObject<{
    root: z.ZodString;
    cwd: z.ZodString;
    branch: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  notes: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strip>;
type WholePrompt = z.infer<typeof wholePromptSchema>;
type Forked = z.infer<typeof forkedSchema>;
declare const turnSummarySchema: z.ZodObject<{
  number: z.ZodNumber;
  promptId: z.ZodNullable<z.ZodString>;
  prompt: z.ZodString;
  sharesPrompt: z.ZodBoolean;
  reply: z.ZodString;
  actions: z.ZodArray<z.ZodString>;
  actionCount: z.ZodNumber;
  driver: z.ZodOptional<z.ZodString>;
  refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
  models: z.ZodArray<z.ZodString>;
  usage: z.ZodObject<{
    input: z.ZodNumber;
    output: z.ZodNumber;
    cacheRead: z.ZodNumber;
    cacheWrite: z.ZodNumber;
    tokens: z.ZodNumber;
    cost: z.ZodNumber;
    costUnknown: z.ZodOptional<z.ZodBoolean>;
  }, z.core.$strip>;
  ms: z.ZodNumber;
  lastId: z.ZodString;
}, z.core.$strip>;
declare const comparedSideSchema: z.ZodObject<{
  sessionId: z.ZodString;
  title: z.ZodString;
  leafId: z.ZodNullable<z.ZodString>;
  turns: z.ZodArray<z.ZodObject<{
    number: z.ZodNumber;
    promptId: z.ZodNullable<z.ZodString>;
    prompt: z.ZodString;
    sharesPrompt: z.ZodBoolean;
    reply: z.ZodString;
    actions: z.ZodArray<z.ZodString>;
    actionCount: z.ZodNumber;
    driver: z.ZodOptional<z.ZodString>;
    refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
    models: z.ZodArray<z.ZodString>;
    usage: z.ZodObject<{
      input: z.ZodNumber;
      output: z.ZodNumber;
      cacheRead: z.ZodNumber;
      cacheWrite: z.ZodNumber;
      tokens: z.ZodNumber;
      cost: z.ZodNumber;
      costUnknown: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    ms: z.ZodNumber;
    lastId: z.ZodString;
  }, z.core.$strip>>;
  turnCount: z.ZodNumber;
  models: z.ZodArray<z.ZodString>;
  usage: z.ZodObject<{
    input: z.ZodNumber;
    output: z.ZodNumber;
    cacheRead: z.ZodNumber;
    cacheWrite: z.ZodNumber;
    tokens: z.ZodNumber;
    cost: z.ZodNumber;
    costUnknown: z.ZodOptional<z.ZodBoolean>;
  }, z.core.$strip>;
  ms: z.ZodNumber;
}, z.core.$strip>;
declare const comparisonSchema: z.ZodObject<{
  base: z.ZodNullable<z.ZodObject<{
    entryId: z.ZodString;
    turn: z.ZodNumber;
  }, z.core.$strip>>;
  sides: z.ZodTuple<[z.ZodObject<{
    sessionId: z.ZodString;
    title: z.ZodString;
    leafId: z.ZodNullable<z.ZodString>;
    turns: z.ZodArray<z.ZodObject<{
      number: z.ZodNumber;
      promptId: z.ZodNullable<z.ZodString>;
      prompt: z.ZodString;
      sharesPrompt: z.ZodBoolean;
      reply: z.ZodString;
      actions: z.ZodArray<z.ZodString>;
      actionCount: z.ZodNumber;
      driver: z.ZodOptional<z.ZodString>;
      refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
      models: z.ZodArray<z.ZodString>;
      usage: z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodNumber;
        cacheWrite: z.ZodNumber;
        tokens: z.ZodNumber;
        cost: z.ZodNumber;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
      }, z.core.$strip>;
      ms: z.ZodNumber;
      lastId: z.ZodString;
    }, z.core.$strip>>;
    turnCount: z.ZodNumber;
    models: z.ZodArray<z.ZodString>;
    usage: z.ZodObject<{
      input: z.ZodNumber;
      output: z.ZodNumber;
      cacheRead: z.ZodNumber;
      cacheWrite: z.ZodNumber;
      tokens: z.ZodNumber;
      cost: z.ZodNumber;
      costUnknown: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    ms: z.ZodNumber;
  }, z.core.$strip>, z.ZodObject<{
    sessionId: z.ZodString;
    title: z.ZodString;
    leafId: z.ZodNullable<z.ZodString>;
    turns: z.ZodArray<z.ZodObject<{
      number: z.ZodNumber;
      promptId: z.ZodNullable<z.ZodString>;
      prompt: z.ZodString;
      sharesPrompt: z.ZodBoolean;
      reply: z.ZodString;
      actions: z.ZodArray<z.ZodString>;
      actionCount: z.ZodNumber;
      driver: z.ZodOptional<z.ZodString>;
      refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
      models: z.ZodArray<z.ZodString>;
      usage: z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodNumber;
        cacheWrite: z.ZodNumber;
        tokens: z.ZodNumber;
        cost: z.ZodNumber;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
      }, z.core.$strip>;
      ms: z.ZodNumber;
      lastId: z.ZodString;
    }, z.core.$strip>>;
    turnCount: z.ZodNumber;
    models: z.ZodArray<z.ZodString>;
    usage: z.ZodObject<{
      input: z.ZodNumber;
      output: z.ZodNumber;
      cacheRead: z.ZodNumber;
      cacheWrite: z.ZodNumber;
      tokens: z.ZodNumber;
      cost: z.ZodNumber;
      costUnknown: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    ms: z.ZodNumber;
  }, z.core.$strip>], null>;
  files: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    status: z.ZodEnum<{
      added: "added";
      deleted: "deleted";
      modified: "modified";
    }>;
    patch: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  noDiff: z.ZodNullable<z.ZodString>;
  warnings: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
declare const causeSchema: z.ZodObject<{
  kind: z.ZodEnum<{
    before: "before";
    between: "between";
    merge: "merge";
    shell: "shell";
    turn: "turn";
    unknown: "unknown";
  }>;
  entryId: z.ZodNullable<z.ZodString>;
  turn: z.ZodNumber;
  text: z.ZodString;
}, z.core.$strip>;
declare const blameBlockSchema: z.ZodObject<{
  kind: z.ZodEnum<{
    before: "before";
    between: "between";
    merge: "merge";
    shell: "shell";
    turn: "turn";
    unknown: "unknown";
  }>;
  entryId: z.ZodNullable<z.ZodString>;
  turn: z.ZodNumber;
  text: z.ZodString;
  sessionId: z.ZodString;
  merged: z.ZodBoolean;
  startLine: z.ZodNumber;
  lines: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
declare const blameSchema: z.ZodObject<{
  path: z.ZodString;
  entryId: z.ZodNullable<z.ZodString>;
  blocks: z.ZodArray<z.ZodObject<{
    kind: z.ZodEnum<{
      before: "before";
      between: "between";
      merge: "merge";
      shell: "shell";
      turn: "turn";
      unknown: "unknown";
    }>;
    entryId: z.ZodNullable<z.ZodString>;
    turn: z.ZodNumber;
    text: z.ZodString;
    sessionId: z.ZodString;
    merged: z.ZodBoolean;
    startLine: z.ZodNumber;
    lines: z.ZodArray<z.ZodString>;
  }, z.core.$strip>>;
}, z.core.$strip>;
declare const bisectProgressSchema: z.ZodObject<{
  checks: z.ZodArray<z.ZodObject<{
    passed: z.ZodBoolean;
    exitCode: z.ZodNullable<z.ZodNumber>;
    timedOut: z.ZodBoolean;
    output: z.ZodString;
    ms: z.ZodNumber;
    after: z.ZodObject<{
      kind: z.ZodEnum<{
        before: "before";
        between: "between";
        merge: "merge";
        shell: "shell";
        turn: "turn";
        unknown: "unknown";
      }>;
      entryId: z.ZodNullable<z.ZodString>;
      turn: z.ZodNumber;
      text: z.ZodString;
    }, z.core.$strip>;
    skipped: z.ZodBoolean;
  }, z.core.$strip>>;
  next: z.ZodObject<{
    kind: z.ZodEnum<{
      before: "before";
      between: "between";
      merge: "merge";
      shell: "shell";
      turn: "turn";
      unknown: "unknown";
    }>;
    entryId: z.ZodNullable<z.ZodString>;
    turn: z.ZodNumber;
    text: z.ZodString;
  }, z.core.$strip>;
  remaining: z.ZodNumber;
  setUp: z.ZodOptional<z.ZodObject<{
    output: z.ZodString;
    command: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
}, z.core.$strip>;
declare const bisectionSchema: z.ZodObject<{
  verdict: z.ZodEnum<{
    ambiguous: "ambiguous";
    "fails at the start": "fails at the start";
    found: "found";
    "passes at the end": "passes at the end";
    untestable: "untestable";
  }>;
  entryId: z.ZodNullable<z.ZodString>;
  suspects: z.ZodArray<z.ZodObject<{
    kind: z.ZodEnum<{
      before: "before";
      between: "between";
      merge: "merge";
      shell: "shell";
      turn: "turn";
      unknown: "unknown";
    }>;
    entryId: z.ZodNullable<z.ZodString>;
    turn: z.ZodNumber;
    text: z.ZodString;
  }, z.core.$strip>>;
  message: z.ZodString;
  evidence: z.ZodNullable<z.ZodObject<{
    passed: z.ZodBoolean;
    exitCode: z.ZodNullable<z.ZodNumber>;
    timedOut: z.ZodBoolean;
    output: z.ZodString;
    ms: z.ZodNumber;
    after: z.ZodObject<{
      kind: z.ZodEnum<{
        before: "before";
        between: "between";
        merge: "merge";
        shell: "shell";
        turn: "turn";
        unknown: "unknown";
      }>;
      entryId: z.ZodNullable<z.ZodString>;
      turn: z.ZodNumber;
      text: z.ZodString;
    }, z.core.$strip>;
    skipped: z.ZodBoolean;
  }, z.core.$strip>>;
  checks: z.ZodArray<z.ZodObject<{
    passed: z.ZodBoolean;
    exitCode: z.ZodNullable<z.ZodNumber>;
    timedOut: z.ZodBoolean;
    output: z.ZodString;
    ms: z.ZodNumber;
    after: z.ZodObject<{
      kind: z.ZodEnum<{
        before: "before";
        between: "between";
        merge: "merge";
        shell: "shell";
        turn: "turn";
        unknown: "unknown";
      }>;
      entryId: z.ZodNullable<z.ZodString>;
      turn: z.ZodNumber;
      text: z.ZodString;
    }, z.core.$strip>;
    skipped: z.ZodBoolean;
  }, z.core.$strip>>;
  warnings: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
declare const mergeResultSchema: z.ZodObject<{
  root: z.ZodString;
  files: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    status: z.ZodEnum<{
      added: "added";
      deleted: "deleted";
      modified: "modified";
    }>;
    patch: z.ZodOptional<z.ZodString>;
    merged: z.ZodBoolean;
  }, z.core.$strip>>;
  changed: z.ZodArray<z.ZodString>;
  conflicts: z.ZodArray<z.ZodString>;
  conflictKinds: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodType<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown, z.core.$ZodTypeInternals<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown>>>>;
  kept: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    reason: z.ZodType<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown, z.core.$ZodTypeInternals<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown>>;
  }, z.core.$strip>>;
  warnings: z.ZodArray<z.ZodString>;
  otherBranch: z.ZodOptional<z.ZodString>;
  planId: z.ZodString;
  operationId: z.ZodOptional<z.ZodString>;
  parentId: z.ZodString;
  forkLeafId: z.ZodNullable<z.ZodString>;
  entryId: z.ZodNullable<z.ZodString>;
  brings: z.ZodEnum<{
    "files and findings": "files and findings";
    findings: "findings";
    nothing: "nothing";
  }>;
  summary: z.ZodString;
  drivers: z.ZodOptional<z.ZodArray<z.ZodString>>;
  refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strip>;
declare const raceRunSchema: z.ZodObject<{
  number: z.ZodNumber;
  rank: z.ZodNullable<z.ZodNumber>;
  why: z.ZodString;
  prompt: z.ZodString;
  agent: z.ZodString;
  model: z.ZodString;
  state: z.ZodEnum<{
    checking: "checking";
    done: "done";
    failed: "failed";
    preparing: "preparing";
    running: "running";
    stopped: "stopped";
    "timed out": "timed out";
    waiting: "waiting";
  }>;
  activity: z.ZodString;
  sessionId: z.ZodNullable<z.ZodString>;
  cwd: z.ZodNullable<z.ZodString>;
  cost: z.ZodNumber;
  costUnknown: z.ZodOptional<z.ZodBoolean>;
  tokens: z.ZodNumber;
  ms: z.ZodNumber;
  diff: z.ZodNullable<z.ZodObject<{
    files: z.ZodNumber;
    added: z.ZodNumber;
    removed: z.ZodNumber;
  }, z.core.$strip>>;
  files: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    status: z.ZodEnum<{
      added: "added";
      deleted: "deleted";
      modified: "modified";
    }>;
  }, z.core.$strip>>;
  touchedTests: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    status: z.ZodEnum<{
      added: "added";
      deleted: "deleted";
      modified: "modified";
    }>;
  }, z.core.$strip>>;
  check: z.ZodObject<{
    exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
    timedOut: z.ZodOptional<z.ZodBoolean>;
    output: z.ZodOptional<z.ZodString>;
    ms: z.ZodOptional<z.ZodNumber>;
    passed: z.ZodNullable<z.ZodBoolean>;
  }, z.core.$strip>;
  score: z.ZodNullable<z.ZodNumber>;
  opinion: z.ZodNullable<z.ZodString>;
  lastWords: z.ZodString;
  worker: z.ZodNullable<z.ZodString>;
  merged: z.ZodBoolean;
  deleted: z.ZodBoolean;
  error: z.ZodNullable<z.ZodString>;
  refused: z.ZodArray<z.ZodString>;
  warnings: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
declare const raceStatusSchema: z.ZodObject<{
  id: z.ZodString;
  created: z.ZodString;
  sessionId: z.ZodString;
  title: z.ZodString;
  leafId: z.ZodNullable<z.ZodString>;
  turn: z.ZodNumber;
  state: z.ZodEnum<{
    detached: "detached";
    finished: "finished";
    interrupted: "interrupted";
    "out of money": "out of money";
    planned: "planned";
    running: "running";
    stopped: "stopped";
  }>;
  waitingFor: z.ZodNullable<z.ZodString>;
  check: z.ZodNullable<z.ZodString>;
  score: z.ZodNullable<z.ZodObject<{
    command: z.ZodString;
    lowerIsBetter: z.ZodBoolean;
  }, z.core.$strip>>;
  baseline: z.ZodObject<{
    exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
    timedOut: z.ZodOptional<z.ZodBoolean>;
    output: z.ZodOptional<z.ZodString>;
    ms: z.ZodOptional<z.ZodNumber>;
    passed: z.ZodNullable<z.ZodBoolean>;
    state: z.ZodEnum<{
      checking: "checking";
      done: "done";
      failed: "failed";
      preparing: "preparing";
      running: "running";
      skipped: "skipped";
      stopped: "stopped";
      "timed out": "timed out";
      waiting: "waiting";
    }>;
    score: z.ZodNullable<z.ZodNumber>;
    problem: z.ZodNullable<z.ZodString>;
  }, z.core.$strip>;
  judge: z.ZodNullable<z.ZodObject<{
    model: z.ZodString;
    cost: z.ZodNumber;
    problem: z.ZodNullable<z.ZodString>;
  }, z.core.$strip>>;
  winner: z.ZodNullable<z.ZodString>;
  whyNoWinner: z.ZodNullable<z.ZodString>;
  attached: z.ZodObject<{
    images: z.ZodNumber;
    selections: z.ZodNumber;
  }, z.core.$strip>;
  suggestedSetUp: z.ZodNullable<z.ZodString>;
  sandbox: z.ZodNullable<z.ZodObject<{
    allowedHosts: z.ZodArray<z.ZodString>;
  }, z.core.$strip>>;
  workers: z.ZodNullable<z.ZodString>;
  permissions: z.ZodNullable<z.ZodEnum<{
    allow: "allow";
    deny: "deny";
    unchosen: "unchosen";
  }>>;
  limits: z.ZodObject<{
    concurrency: z.ZodNumber;
    timeoutSeconds: z.ZodNumber;
    checkTimeoutSeconds: z.ZodNumber;
    maxCost: z.ZodNumber;
  }, z.core.$strip>;
  cost: z.ZodNumber;
  costUnknown: z.ZodOptional<z.ZodBoolean>;
  remaining: z.ZodNumber;
  runs: z.ZodArray<z.ZodObject<{
    number: z.ZodNumber;
    rank: z.ZodNullable<z.ZodNumber>;
    why: z.ZodString;
    prompt: z.ZodString;
    agent: z.ZodString;
    model: z.ZodString;
    state: z.ZodEnum<{
      checking: "checking";
      done: "done";
      failed: "failed";
      preparing: "preparing";
      running: "running";
      stopped: "stopped";
      "timed out": "timed out";
      waiting: "waiting";
    }>;
    activity: z.ZodString;
    sessionId: z.ZodNullable<z.ZodString>;
    cwd: z.ZodNullable<z.ZodString>;
    cost: z.ZodNumber;
    costUnknown: z.ZodOptional<z.ZodBoolean>;
    tokens: z.ZodNumber;
    ms: z.ZodNumber;
    diff: z.ZodNullable<z.ZodObject<{
      files: z.ZodNumber;
      added: z.ZodNumber;
      removed: z.ZodNumber;
    }, z.core.$strip>>;
    files: z.ZodArray<z.ZodObject<{
      path: z.ZodString;
      status: z.ZodEnum<{
        added: "added";
        deleted: "deleted";
        modified: "modified";
      }>;
    }, z.core.$strip>>;
    touchedTests: z.ZodArray<z.ZodObject<{
      path: z.ZodString;
      status: z.ZodEnum<{
        added: "added";
        deleted: "deleted";
        modified: "modified";
      }>;
    }, z.core.$strip>>;
    check: z.ZodObject<{
      exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
      timedOut: z.ZodOptional<z.ZodBoolean>;
      output: z.ZodOptional<z.ZodString>;
      ms: z.ZodOptional<z.ZodNumber>;
      passed: z.ZodNullable<z.ZodBoolean>;
    }, z.core.$strip>;
    score: z.ZodNullable<z.ZodNumber>;
    opinion: z.ZodNullable<z.ZodString>;
    lastWords: z.ZodString;
    worker: z.ZodNullable<z.ZodString>;
    merged: z.ZodBoolean;
    deleted: z.ZodBoolean;
    error: z.ZodNullable<z.ZodString>;
    refused: z.ZodArray<z.ZodString>;
    warnings: z.ZodArray<z.ZodString>;
  }, z.core.$strip>>;
  warnings: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
type TurnSummary = z.infer<typeof turnSummarySchema>;
type ComparedSide = z.infer<typeof comparedSideSchema>;
type Comparison = z.infer<typeof comparisonSchema>;
type Cause = z.infer<typeof causeSchema>;
type BlameBlock = z.infer<typeof blameBlockSchema>;
type Blame = z.infer<typeof blameSchema>;
type BisectProgress = z.infer<typeof bisectProgressSchema>;
type Bisection = z.infer<typeof bisectionSchema>;
type MergeResult = z.infer<typeof mergeResultSchema>;
type RaceRun = z.infer<typeof raceRunSchema>;
type RaceStatus = z.infer<typeof raceStatusSchema>;
declare const fileChangeSchema: z.ZodObject<{
  path: z.ZodString;
  status: z.ZodEnum<{
    added: "added";
    deleted: "deleted";
    modified: "modified";
  }>;
  patch: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
declare const worktreePreviewSchema: z.ZodObject<{
  lacks: z.ZodArray<z.ZodString>;
  setUp: z.ZodOptional<z.ZodString>;
  suggestedSetUp: z.ZodOptional<z.ZodString>;
  notes: z.ZodArray<z.ZodString>;
  pulled: z.ZodOptional<z.ZodLiteral<true>>;
}, z.core.$strip>;
declare const setUpProgressSchema: z.ZodObject<{
  output: z.ZodString;
  command: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
declare const restoredSchema: z.ZodObject<{
  root: z.ZodString;
  files: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    status: z.ZodEnum<{
      added: "added";
      deleted: "deleted";
      modified: "modified";
    }>;
    patch: z.ZodOptional<z.ZodString>;
    merged: z.ZodBoolean;
  }, z.core.$strip>>;
  changed: z.ZodArray<z.ZodString>;
  conflicts: z.ZodArray<z.ZodString>;
  conflictKinds: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodType<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown, z.core.$ZodTypeInternals<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown>>>>;
  kept: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    reason: z.ZodType<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown, z.core.$ZodTypeInternals<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown>>;
  }, z.core.$strip>>;
  warnings: z.ZodArray<z.ZodString>;
  otherBranch: z.ZodOptional<z.ZodString>;
  planId: z.ZodString;
  operationId: z.ZodOptional<z.ZodString>;
  hasUnfinished: z.ZodOptional<z.ZodLiteral<true>>;
}, z.core.$strip>;
declare const loggedOperationSchema: z.ZodObject<{
  id: z.ZodString;
  kind: z.ZodEnum<{
    delete: "delete";
    free: "free";
    keep: "keep";
    merge: "merge";
    restore: "restore";
    rewind: "rewind";
    undo: "undo";
  }>;
  undoes: z.ZodOptional<z.ZodString>;
  time: z.ZodString;
  sessionId: z.ZodString;
  root: z.ZodString;
  project: z.ZodString;
  summary: z.ZodString;
  fileCount: z.ZodNumber;
  state: z.ZodEnum<{
    done: "done";
    interrupted: "interrupted";
    undone: "undone";
  }>;
}, z.core.$strip>;
declare const undoneSchema: z.ZodObject<{
  root: z.ZodString;
  files: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    status: z.ZodEnum<{
      added: "added";
      deleted: "deleted";
      modified: "modified";
    }>;
    patch: z.ZodOptional<z.ZodString>;
    merged: z.ZodBoolean;
  }, z.core.$strip>>;
  changed: z.ZodArray<z.ZodString>;
  conflicts: z.ZodArray<z.ZodString>;
  conflictKinds: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodType<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown, z.core.$ZodTypeInternals<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown>>>>;
  kept: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    reason: z.ZodType<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown, z.core.$ZodTypeInternals<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown>>;
  }, z.core.$strip>>;
  warnings: z.ZodArray<z.ZodString>;
  otherBranch: z.ZodOptional<z.ZodString>;
  planId: z.ZodString;
  operationId: z.ZodOptional<z.ZodString>;
  operation: z.ZodObject<{
    id: z.ZodString;
    kind: z.ZodEnum<{
      delete: "delete";
      free: "free";
      keep: "keep";
      merge: "merge";
      restore: "restore";
      rewind: "rewind";
      undo: "undo";
    }>;
    undoes: z.ZodOptional<z.ZodString>;
    time: z.ZodString;
    sessionId: z.ZodString;
    root: z.ZodString;
    project: z.ZodString;
    summary: z.ZodString;
    fileCount: z.ZodNumber;
    state: z.ZodEnum<{
      done: "done";
      interrupted: "interrupted";
      undone: "undone";
    }>;
  }, z.core.$strip>;
}, z.core.$strip>;
declare const garbageSchema: z.ZodObject<{
  dryRun: z.ZodBoolean;
  freed: z.ZodNumber;
  checkpoints: z.ZodObject<{
    bytes: z.ZodNumber;
    freed: z.ZodNumber;
    notPacked: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>;
  worktrees: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    bytes: z.ZodNumber;
    kept: z.ZodOptional<z.ZodEnum<{
      "in use": "in use";
      locked: "locked";
      "not previewed": "not previewed";
      running: "running";
      "unsaved work": "unsaved work";
    }>>;
    unsaved: z.ZodOptional<z.ZodArray<z.ZodString>>;
    operationId: z.ZodOptional<z.ZodString>;
    sessions: z.ZodArray<z.ZodObject<{
      id: z.ZodString;
      title: z.ZodString;
    }, z.core.$strip>>;
  }, z.core.$strip>>;
  trash: z.ZodObject<{
    sessions: z.ZodNumber;
    bytes: z.ZodNumber;
    freed: z.ZodNumber;
  }, z.core.$strip>;
  trashIds: z.ZodArray<z.ZodString>;
  backups: z.ZodObject<{
    files: z.ZodNumber;
    bytes: z.ZodNumber;
    freed: z.ZodNumber;
    old: z.ZodArray<z.ZodString>;
  }, z.core.$strip>;
  missingFolders: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
type FileChange = z.infer<typeof fileChangeSchema>;
type Restored = z.infer<typeof restoredSchema>;
type Operation = z.infer<typeof loggedOperationSchema>;
type Undone = z.infer<typeof undoneSchema>;
type Garbage = z.infer<typeof garbageSchema>;
type WorktreePreview = z.infer<typeof worktreePreviewSchema>;
type SetUpProgress = z.infer<typeof setUpProgressSchema>;
declare const rewoundSchema: z.ZodObject<{
  selectedImages: z.ZodOptional<z.ZodArray<z.ZodObject<{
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
  root: z.ZodString;
  files: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    status: z.ZodEnum<{
      added: "added";
      deleted: "deleted";
      modified: "modified";
    }>;
    patch: z.ZodOptional<z.ZodString>;
    merged: z.ZodBoolean;
  }, z.core.$strip>>;
  changed: z.ZodArray<z.ZodString>;
  conflicts: z.ZodArray<z.ZodString>;
  conflictKinds: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodType<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown, z.core.$ZodTypeInternals<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown>>>>;
  kept: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    reason: z.ZodType<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown, z.core.$ZodTypeInternals<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown>>;
  }, z.core.$strip>>;
  warnings: z.ZodArray<z.ZodString>;
  otherBranch: z.ZodOptional<z.ZodString>;
  planId: z.ZodString;
  operationId: z.ZodOptional<z.ZodString>;
  hasUnfinished: z.ZodOptional<z.ZodLiteral<true>>;
  leafId: z.ZodNullable<z.ZodString>;
  point: z.ZodString;
  turnsLeft: z.ZodNumber;
  selectedText: z.ZodOptional<z.ZodString>;
  command: z.ZodOptional<z.ZodString>;
  resumedId: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
declare const diffSchema: z.ZodObject<{
  root: z.ZodString;
  subject: z.ZodString;
  subfolder: z.ZodOptional<z.ZodString>;
  start: z.ZodOptional<z.ZodObject<{
    entryId: z.ZodString;
    position: z.ZodEnum<{
      after: "after";
      at: "at";
      before: "before";
    }>;
  }, z.core.$strip>>;
  files: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    status: z.ZodEnum<{
      added: "added";
      deleted: "deleted";
      modified: "modified";
    }>;
    patch: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  unshown: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    reason: z.ZodType<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown, z.core.$ZodTypeInternals<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown>>;
  }, z.core.$strip>>;
  warnings: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
declare const statusSchema: z.ZodObject<{
  sessionId: z.ZodString;
  name: z.ZodNullable<z.ZodString>;
  cwd: z.ZodString;
  agent: z.ZodString;
  leafId: z.ZodNullable<z.ZodString>;
  turns: z.ZodNumber;
  isBusy: z.ZodBoolean;
  files: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    status: z.ZodEnum<{
      added: "added";
      deleted: "deleted";
      modified: "modified";
    }>;
    patch: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  unshown: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    reason: z.ZodType<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown, z.core.$ZodTypeInternals<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown>>;
  }, z.core.$strip>>;
  drift: z.ZodNullable<z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    status: z.ZodEnum<{
      added: "added";
      deleted: "deleted";
      modified: "modified";
    }>;
    patch: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>>;
  ahead: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    status: z.ZodEnum<{
      added: "added";
      deleted: "deleted";
      modified: "modified";
    }>;
    patch: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  lastOperation: z.ZodNullable<z.ZodObject<{
    id: z.ZodString;
    kind: z.ZodEnum<{
      delete: "delete";
      free: "free";
      keep: "keep";
      merge: "merge";
      restore: "restore";
      rewind: "rewind";
      undo: "undo";
    }>;
    undoes: z.ZodOptional<z.ZodString>;
    time: z.ZodString;
    sessionId: z.ZodString;
    root: z.ZodString;
    project: z.ZodString;
    summary: z.ZodString;
    fileCount: z.ZodNumber;
    state: z.ZodEnum<{
      done: "done";
      interrupted: "interrupted";
      undone: "undone";
    }>;
  }, z.core.$strip>>;
  warnings: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
type Rewound = z.infer<typeof rewoundSchema>;
type SessionDiff = z.infer<typeof diffSchema>;
type SessionStatus = z.infer<typeof statusSchema>;
declare const agentHooksSchema: z.ZodObject<{
  agent: z.ZodEnum<{
    claude: "claude";
    codex: "codex";
    pi: "pi";
  }>;
  name: z.ZodString;
  installed: z.ZodBoolean;
  state: z.ZodEnum<{
    absent: "absent";
    broken: "broken";
    disabled: "disabled";
    firing: "firing";
    off: "off";
    ready: "ready";
    silent: "silent";
    untrusted: "untrusted";
  }>;
  summary: z.ZodString;
  path: z.ZodString;
  advice: z.ZodOptional<z.ZodString>;
  lastFired: z.ZodOptional<z.ZodNumber>;
  troubles: z.ZodArray<z.ZodObject<{
    time: z.ZodNumber;
    message: z.ZodString;
  }, z.core.$strip>>;
}, z.core.$strip>;
declare const hooksStatusSchema: z.ZodObject<{
  agents: z.ZodArray<z.ZodObject<{
    agent: z.ZodEnum<{
      claude: "claude";
      codex: "codex";
      pi: "pi";
    }>;
    name: z.ZodString;
    installed: z.ZodBoolean;
    state: z.ZodEnum<{
      absent: "absent";
      broken: "broken";
      disabled: "disabled";
      firing: "firing";
      off: "off";
      ready: "ready";
      silent: "silent";
      untrusted: "untrusted";
    }>;
    summary: z.ZodString;
    path: z.ZodString;
    advice: z.ZodOptional<z.ZodString>;
    lastFired: z.ZodOptional<z.ZodNumber>;
    troubles: z.ZodArray<z.ZodObject<{
      time: z.ZodNumber;
      message: z.ZodString;
    }, z.core.$strip>>;
  }, z.core.$strip>>;
  following: z.ZodBoolean;
}, z.core.$strip>;
type AgentHooks = z.infer<typeof agentHooksSchema>;
type HooksStatus = z.infer<typeof hooksStatusSchema>;
declare const inboxItemSchema: z.ZodObject<{
  id: z.ZodString;
  kind: z.ZodEnum<{
    race: "race";
    session: "session";
  }>;
  sessionId: z.ZodNullable<z.ZodString>;
  title: z.ZodString;
  cwd: z.ZodString;
  agent: z.ZodNullable<z.ZodString>;
  state: z.ZodEnum<{
    failed: "failed";
    finished: "finished";
    running: "running";
    stopped: "stopped";
    waiting: "waiting";
  }>;
  since: z.ZodString;
  detail: z.ZodString;
  isElsewhere: z.ZodBoolean;
  runs: z.ZodArray<z.ZodObject<{
    number: z.ZodNumber;
    sessionId: z.ZodNullable<z.ZodString>;
    agent: z.ZodString;
    state: z.ZodEnum<{
      failed: "failed";
      finished: "finished";
      running: "running";
      stopped: "stopped";
      waiting: "waiting";
    }>;
    detail: z.ZodString;
  }, z.core.$strip>>;
}, z.core.$strip>;
type InboxItem = z.infer<typeof inboxItemSchema>;
declare const exportedSchema: z.ZodObject<{
  format: z.ZodEnum<{
    html: "html";
    jsonl: "jsonl";
    md: "md";
  }>;
  text: z.ZodString;
  fileName: z.ZodString;
  mediaType: z.ZodString;
  masked: z.ZodArray<z.ZodObject<{
    kind: z.ZodString;
    count: z.ZodNumber;
    entryIds: z.ZodArray<z.ZodString>;
  }, z.core.$strip>>;
  warnings: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
declare const importProgressSchema: z.ZodObject<{
  done: z.ZodNumber;
  total: z.ZodNumber;
  bytesDone: z.ZodNumber;
  bytesTotal: z.ZodNumber;
}, z.core.$strip>;
declare const importResultSchema: z.ZodObject<{
  imported: z.ZodArray<z.ZodObject<{
    sessionId: z.ZodString;
    file: z.ZodString;
    status: z.ZodEnum<{
      new: "new";
      unchanged: "unchanged";
      updated: "updated";
    }>;
    added: z.ZodNumber;
    source: z.ZodString;
    format: z.ZodEnum<{
      "claude-code": "claude-code";
      codex: "codex";
      pi: "pi";
    }>;
    cwd: z.ZodString;
    subagent: z.ZodBoolean;
  }, z.core.$strip>>;
  warnings: z.ZodArray<z.ZodObject<{
    source: z.ZodString;
    code: z.ZodString;
    message: z.ZodString;
    count: z.ZodNumber;
    line: z.ZodNullable<z.ZodNumber>;
  }, z.core.$strip>>;
  failed: z.ZodArray<z.ZodObject<{
    source: z.ZodString;
    code: z.ZodType<import("@offshoot/session-format").ErrorCode, unknown, z.core.$ZodTypeInternals<import("@offshoot/session-format").ErrorCode, unknown>>;
    message: z.ZodString;
  }, z.core.$strip>>;
  stopped: z.ZodBoolean;
}, z.core.$strip>;
declare const handoffSchema: z.ZodObject<{
  selectedImages: z.ZodOptional<z.ZodArray<z.ZodObject<{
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
  selectedText: z.ZodOptional<z.ZodString>;
  worktree: z.ZodOptional<z.ZodObject<{
    root: z.ZodString;
    cwd: z.ZodString;
    branch: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  sessionId: z.ZodString;
  file: z.ZodString;
  name: z.ZodString;
  cwd: z.ZodString;
  agent: z.ZodEnum<{
    claude: "claude";
    codex: "codex";
    pi: "pi";
  }>;
  nativeId: z.ZodString;
  nativeFile: z.ZodString;
  argv: z.ZodArray<z.ZodString>;
  command: z.ZodString;
  notes: z.ZodArray<z.ZodString>;
  leftOut: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
type Handoff = z.infer<typeof handoffSchema>;
type Exported = z.infer<typeof exportedSchema>;
type ImportProgress = z.infer<typeof importProgressSchema>;
type ImportResult = z.infer<typeof importResultSchema>;
declare const keptRunSchema: z.ZodObject<{
  raceId: z.ZodString;
  dryRun: z.ZodBoolean;
  kept: z.ZodObject<{
    number: z.ZodNumber;
    sessionId: z.ZodString;
  }, z.core.$strip>;
  cleared: z.ZodArray<z.ZodObject<{
    number: z.ZodNullable<z.ZodNumber>;
    sessionId: z.ZodString;
    title: z.ZodString;
    worktree: z.ZodNullable<z.ZodString>;
    branch: z.ZodNullable<z.ZodString>;
    holds: z.ZodArray<z.ZodString>;
  }, z.core.$strip>>;
  spared: z.ZodArray<z.ZodObject<{
    number: z.ZodNullable<z.ZodNumber>;
    sessionId: z.ZodString;
    title: z.ZodString;
    reason: z.ZodString;
  }, z.core.$strip>>;
  operationId: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
type KeptRun = z.infer<typeof keptRunSchema>;
declare const serverInfoSchema: z.ZodObject<{
  notice: z.ZodOptional<z.ZodString>;
  command: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
declare const folderSchema: z.ZodObject<{
  path: z.ZodString;
  parent: z.ZodNullable<z.ZodString>;
  folders: z.ZodArray<z.ZodObject<{
    name: z.ZodString;
    path: z.ZodString;
  }, z.core.$strip>>;
}, z.core.$strip>;
type ServerInfo = z.infer<typeof serverInfoSchema>;
type Folder = z.infer<typeof folderSchema>;
declare const stepSchema: z.ZodObject<{
  id: z.ZodString;
  lastId: z.ZodString;
  kind: z.ZodEnum<{
    continuation: "continuation";
    prompt: "prompt";
    summary: "summary";
  }>;
  text: z.ZodString;
  turn: z.ZodNumber;
  parentId: z.ZodNullable<z.ZodString>;
  fromId: z.ZodNullable<z.ZodString>;
  active: z.ZodBoolean;
  compacted: z.ZodBoolean;
  labels: z.ZodArray<z.ZodString>;
  driver: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
declare const trashedSessionSchema: z.ZodObject<{
  trashId: z.ZodString;
  id: z.ZodString;
  path: z.ZodString;
  cwd: z.ZodString;
  name: z.ZodNullable<z.ZodString>;
  title: z.ZodString;
  trashedAt: z.ZodString;
  partOf: z.ZodOptional<z.ZodString>;
  created: z.ZodOptional<z.ZodString>;
  parentSessionId: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
type Step = z.infer<typeof stepSchema>;
type TrashedSession = z.infer<typeof trashedSessionSchema>;
declare const providerSchema: z.ZodObject<{
  id: z.ZodString;
  name: z.ZodString;
  methods: z.ZodArray<z.ZodObject<{
    type: z.ZodEnum<{
      api_key: "api_key";
      oauth: "oauth";
    }>;
    name: z.ZodString;
  }, z.core.$strip>>;
  source: z.ZodOptional<z.ZodEnum<{
    environment: "environment";
    key: "key";
    settings: "settings";
    sign_in: "sign_in";
  }>>;
  variable: z.ZodOptional<z.ZodString>;
  origin: z.ZodOptional<z.ZodString>;
  models: z.ZodArray<z.ZodObject<{
    id: z.ZodString;
    name: z.ZodString;
  }, z.core.$strip>>;
}, z.core.$strip>;
declare const providersSchema: z.ZodObject<{
  providers: z.ZodArray<z.ZodObject<{
    id: z.ZodString;
    name: z.ZodString;
    methods: z.ZodArray<z.ZodObject<{
      type: z.ZodEnum<{
        api_key: "api_key";
        oauth: "oauth";
      }>;
      name: z.ZodString;
    }, z.core.$strip>>;
    source: z.ZodOptional<z.ZodEnum<{
      environment: "environment";
      key: "key";
      settings: "settings";
      sign_in: "sign_in";
    }>>;
    variable: z.ZodOptional<z.ZodString>;
    origin: z.ZodOptional<z.ZodString>;
    models: z.ZodArray<z.ZodObject<{
      id: z.ZodString;
      name: z.ZodString;
    }, z.core.$strip>>;
  }, z.core.$strip>>;
  defaultModel: z.ZodNullable<z.ZodObject<{
    provider: z.ZodString;
    modelId: z.ZodString;
  }, z.core.$strip>>;
  folder: z.ZodString;
  problems: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
declare const signInProgressSchema: z.ZodObject<{
  notes: z.ZodArray<z.ZodObject<{
    message: z.ZodString;
    links: z.ZodArray<z.ZodObject<{
      url: z.ZodString;
      label: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    code: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  question: z.ZodOptional<z.ZodObject<{
    id: z.ZodString;
    type: z.ZodEnum<{
      manual_code: "manual_code";
      secret: "secret";
      select: "select";
      text: "text";
    }>;
    message: z.ZodString;
    placeholder: z.ZodOptional<z.ZodString>;
    options: z.ZodOptional<z.ZodArray<z.ZodObject<{
      id: z.ZodString;
      label: z.ZodString;
    }, z.core.$strip>>>;
  }, z.core.$strip>>;
}, z.core.$strip>;
declare const resourcesSchema: z.ZodObject<{
  skills: z.ZodArray<z.ZodObject<{
    name: z.ZodString;
    description: z.ZodOptional<z.ZodString>;
    path: z.ZodString;
    scope: z.ZodEnum<{
      "built-in": "built-in";
      project: "project";
      user: "user";
    }>;
  }, z.core.$strip>>;
  extensions: z.ZodArray<z.ZodObject<{
    name: z.ZodString;
    description: z.ZodOptional<z.ZodString>;
    path: z.ZodString;
    scope: z.ZodEnum<{
      "built-in": "built-in";
      project: "project";
      user: "user";
    }>;
  }, z.core.$strip>>;
  prompts: z.ZodArray<z.ZodObject<{
    name: z.ZodString;
    description: z.ZodOptional<z.ZodString>;
    path: z.ZodString;
    scope: z.ZodEnum<{
      "built-in": "built-in";
      project: "project";
      user: "user";
    }>;
  }, z.core.$strip>>;
  problems: z.ZodArray<z.ZodObject<{
    message: z.ZodString;
    path: z.ZodOptional<z.ZodString>;
    isFatal: z.ZodBoolean;
  }, z.core.$strip>>;
}, z.core.$strip>;
type Provider = z.infer<typeof providerSchema>;
type Providers = z.infer<typeof providersSchema>;
type SignInProgress = z.infer<typeof signInProgressSchema>;
type Resources = z.infer<typeof resourcesSchema>;
declare const sharingProgressSchema: z.ZodObject<{
  stage: z.ZodEnum<{
    asking: "asking";
    checking: "checking";
    fetching: "fetching";
    packing: "packing";
    saving: "saving";
    sending: "sending";
  }>;
  done: z.ZodNumber;
  total: z.ZodNumber;
}, z.core.$strip>;
declare const pushResultSchema: z.ZodObject<{
  remote: z.ZodObject<{
    kind: z.ZodEnum<{
      bundle: "bundle";
      remote: "remote";
    }>;
    name: z.ZodString;
    url: z.ZodString;
  }, z.core.$strip>;
  dryRun: z.ZodBoolean;
  warnings: z.ZodArray<z.ZodString>;
  remembered: z.ZodBoolean;
  planId: z.ZodString;
  pushed: z.ZodArray<z.ZodObject<{
    sessionId: z.ZodString;
    title: z.ZodString;
    status: z.ZodEnum<{
      new: "new";
      updated: "updated";
    }>;
    turns: z.ZodNumber;
    entries: z.ZodNumber;
    checkpoints: z.ZodNumber;
  }, z.core.$strip>>;
  unchanged: z.ZodArray<z.ZodObject<{
    sessionId: z.ZodString;
    title: z.ZodString;
  }, z.core.$strip>>;
  masked: z.ZodArray<z.ZodObject<{
    kind: z.ZodString;
    count: z.ZodNumber;
    entryIds: z.ZodArray<z.ZodString>;
  }, z.core.$strip>>;
  files: z.ZodObject<{
    neverCommitted: z.ZodArray<z.ZodString>;
    edited: z.ZodArray<z.ZodString>;
    unpushed: z.ZodArray<z.ZodString>;
    leftOut: z.ZodArray<z.ZodString>;
  }, z.core.$strip>;
  unpushedCommits: z.ZodArray<z.ZodObject<{
    id: z.ZodString;
    subject: z.ZodString;
  }, z.core.$strip>>;
  secrets: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    kind: z.ZodString;
    line: z.ZodOptional<z.ZodNumber>;
  }, z.core.$strip>>;
}, z.core.$strip>;
declare const pullResultSchema: z.ZodObject<{
  remote: z.ZodObject<{
    kind: z.ZodEnum<{
      bundle: "bundle";
      remote: "remote";
    }>;
    name: z.ZodString;
    url: z.ZodString;
  }, z.core.$strip>;
  dryRun: z.ZodBoolean;
  warnings: z.ZodArray<z.ZodString>;
  remembered: z.ZodBoolean;
  pulled: z.ZodArray<z.ZodObject<{
    sessionId: z.ZodString;
    title: z.ZodString;
    status: z.ZodEnum<{
      new: "new";
      updated: "updated";
    }>;
    author: z.ZodObject<{
      name: z.ZodString;
      email: z.ZodString;
    }, z.core.$strip>;
    parentSessionId: z.ZodOptional<z.ZodString>;
    time: z.ZodString;
    turns: z.ZodNumber;
    authors: z.ZodArray<z.ZodObject<{
      name: z.ZodString;
      email: z.ZodString;
    }, z.core.$strip>>;
    moved: z.ZodOptional<z.ZodBoolean>;
  }, z.core.$strip>>;
  unchanged: z.ZodArray<z.ZodObject<{
    sessionId: z.ZodString;
    title: z.ZodString;
    author: z.ZodOptional<z.ZodObject<{
      name: z.ZodString;
      email: z.ZodString;
    }, z.core.$strip>>;
  }, z.core.$strip>>;
  trashed: z.ZodArray<z.ZodObject<{
    sessionId: z.ZodString;
    title: z.ZodString;
  }, z.core.$strip>>;
  takenDown: z.ZodArray<z.ZodObject<{
    sessionId: z.ZodString;
    title: z.ZodString;
    by: z.ZodObject<{
      name: z.ZodString;
      email: z.ZodString;
    }, z.core.$strip>;
    time: z.ZodString;
  }, z.core.$strip>>;
  failed: z.ZodArray<z.ZodObject<{
    sessionId: z.ZodString;
    code: z.ZodType<import("@offshoot/session-format").ErrorCode, unknown, z.core.$ZodTypeInternals<import("@offshoot/session-format").ErrorCode, unknown>>;
    message: z.ZodString;
  }, z.core.$strip>>;
}, z.core.$strip>;
declare const takeDownResultSchema: z.ZodObject<{
  remote: z.ZodObject<{
    kind: z.ZodEnum<{
      bundle: "bundle";
      remote: "remote";
    }>;
    name: z.ZodString;
    url: z.ZodString;
  }, z.core.$strip>;
  dryRun: z.ZodBoolean;
  warnings: z.ZodArray<z.ZodString>;
  takenDown: z.ZodArray<z.ZodObject<{
    sessionId: z.ZodString;
    title: z.ZodString;
  }, z.core.$strip>>;
  forksLeft: z.ZodArray<z.ZodObject<{
    sessionId: z.ZodString;
    title: z.ZodString;
    author: z.ZodObject<{
      name: z.ZodString;
      email: z.ZodString;
    }, z.core.$strip>;
  }, z.core.$strip>>;
}, z.core.$strip>;
declare const sharedPlaceSchema: z.ZodObject<{
  kind: z.ZodEnum<{
    bundle: "bundle";
    remote: "remote";
  }>;
  name: z.ZodString;
  url: z.ZodString;
  time: z.ZodString;
  takenDown: z.ZodBoolean;
  unsentTurns: z.ZodNumber;
}, z.core.$strip>;
type SharingProgress = z.infer<typeof sharingProgressSchema>;
type PushResult = z.infer<typeof pushResultSchema>;
type PullResult = z.infer<typeof pullResultSchema>;
type TakeDownResult = z.infer<typeof takeDownResultSchema>;
type SharedPlace = z.infer<typeof sharedPlaceSchema>;
declare const splitSchema: z.ZodObject<{
  row: z.ZodNumber;
  options: z.ZodArray<z.ZodString>;
  chosen: z.ZodNumber;
}, z.core.$strip>;
declare const transcriptSchema: z.ZodObject<{
  info: z.ZodObject<{
    id: z.ZodString;
    path: z.ZodString;
    cwd: z.ZodString;
    firstMessage: z.ZodString;
    firstOwnMessage: z.ZodString;
    title: z.ZodString;
    shortTitle: z.ZodString;
    created: z.ZodString;
    modified: z.ZodString;
    messageCount: z.ZodNumber;
    size: z.ZodNumber;
    static: z.ZodBoolean;
    imported: z.ZodOptional<z.ZodObject<{
      from: z.ZodString;
      subagent: z.ZodOptional<z.ZodBoolean>;
      kin: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    shared: z.ZodOptional<z.ZodObject<{
      author: z.ZodObject<{
        name: z.ZodString;
        email: z.ZodString;
      }, z.core.$strip>;
      lastAuthor: z.ZodObject<{
        name: z.ZodString;
        email: z.ZodString;
      }, z.core.$strip>;
    }, z.core.$strip>>;
    damage: z.ZodNumber;
    parentPath: z.ZodNullable<z.ZodString>;
    forkPoint: z.ZodNullable<z.ZodObject<{
      entryId: z.ZodString;
      turn: z.ZodNumber;
    }, z.core.$strip>>;
    usage: z.ZodObject<{
      own: z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodNumber;
        cacheWrite: z.ZodNumber;
        tokens: z.ZodNumber;
        cost: z.ZodNumber;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
      }, z.core.$strip>;
      inherited: z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodNumber;
        cacheWrite: z.ZodNumber;
        tokens: z.ZodNumber;
        cost: z.ZodNumber;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
      }, z.core.$strip>;
    }, z.core.$strip>;
    depth: z.ZodNumber;
    name: z.ZodOptional<z.ZodString>;
    parentSessionId: z.ZodOptional<z.ZodString>;
    relation: z.ZodOptional<z.ZodObject<{
      kind: z.ZodLiteral<"fork">;
      originSessionId: z.ZodString;
    }, z.core.$strip>>;
    transient: z.ZodBoolean;
    projectRoot: z.ZodString;
    projectKey: z.ZodString;
  }, z.core.$strip>;
  model: z.ZodNullable<z.ZodObject<{
    provider: z.ZodString;
    modelId: z.ZodString;
  }, z.core.$strip>>;
  thinkingLevel: z.ZodString;
  lastTurn: z.ZodObject<{
    driver: z.ZodOptional<z.ZodString>;
    imported: z.ZodOptional<z.ZodBoolean>;
    model: z.ZodOptional<z.ZodString>;
    thinkingLevel: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>;
  engineModel: z.ZodNullable<z.ZodObject<{
    provider: z.ZodString;
    modelId: z.ZodString;
  }, z.core.$strip>>;
  tools: z.ZodOptional<z.ZodType<import("@offshoot/session-format/internal/shared").ToolChoice, import("@offshoot/session-format/internal/shared").ToolChoice, z.core.$ZodTypeInternals<import("@offshoot/session-format/internal/shared").ToolChoice, import("@offshoot/session-format/internal/shared").ToolChoice>>>;
  hasFolder: z.ZodBoolean;
  warnings: z.ZodArray<z.ZodObject<{
    code: z.ZodType<import("@offshoot/session-format").DiagnosticCode, unknown, z.core.$ZodTypeInternals<import("@offshoot/session-format").DiagnosticCode, unknown>>;
    line: z.ZodNumber;
    message: z.ZodString;
  }, z.core.$strip>>;
  entryCount: z.ZodNumber;
  cursor: z.ZodNullable<z.ZodString>;
  branch: z.ZodNullable<z.ZodString>;
  leafId: z.ZodNullable<z.ZodString>;
  branchCount: z.ZodNumber;
  rowCount: z.ZodNumber;
  pageSize: z.ZodNumber;
  pages: z.ZodArray<z.ZodString>;
  tail: z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
    id: z.ZodString;
    lastId: z.ZodString;
    time: z.ZodNumber;
    blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
    driver: z.ZodOptional<z.ZodString>;
    author: z.ZodOptional<z.ZodObject<{
      name: z.ZodString;
      email: z.ZodString;
    }, z.core.$strip>>;
    costUnknown: z.ZodOptional<z.ZodBoolean>;
    refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
    checkpoint: z.ZodOptional<z.ZodObject<{
      entryId: z.ZodString;
      changed: z.ZodOptional<z.ZodNumber>;
      missing: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    merge: z.ZodOptional<z.ZodObject<{
      forkId: z.ZodString;
      isUndo: z.ZodBoolean;
      changedFiles: z.ZodBoolean;
      operationId: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    kind: z.ZodLiteral<"prompt">;
  }, z.core.$strip>, z.ZodObject<{
    id: z.ZodString;
    lastId: z.ZodString;
    time: z.ZodNumber;
    blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
    driver: z.ZodOptional<z.ZodString>;
    author: z.ZodOptional<z.ZodObject<{
      name: z.ZodString;
      email: z.ZodString;
    }, z.core.$strip>>;
    costUnknown: z.ZodOptional<z.ZodBoolean>;
    refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
    checkpoint: z.ZodOptional<z.ZodObject<{
      entryId: z.ZodString;
      changed: z.ZodOptional<z.ZodNumber>;
      missing: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    merge: z.ZodOptional<z.ZodObject<{
      forkId: z.ZodString;
      isUndo: z.ZodBoolean;
      changedFiles: z.ZodBoolean;
      operationId: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    kind: z.ZodLiteral<"reply">;
    model: z.ZodString;
    stopReason: z.ZodOptional<z.ZodString>;
    error: z.ZodOptional<z.ZodString>;
    tokens: z.ZodNumber;
    cost: z.ZodNumber;
  }, z.core.$strip>, z.ZodObject<{
    id: z.ZodString;
    lastId: z.ZodString;
    time: z.ZodNumber;
    blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
    driver: z.ZodOptional<z.ZodString>;
    author: z.ZodOptional<z.ZodObject<{
      name: z.ZodString;
      email: z.ZodString;
    }, z.core.$strip>>;
    costUnknown: z.ZodOptional<z.ZodBoolean>;
    refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
    checkpoint: z.ZodOptional<z.ZodObject<{
      entryId: z.ZodString;
      changed: z.ZodOptional<z.ZodNumber>;
      missing: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    merge: z.ZodOptional<z.ZodObject<{
      forkId: z.ZodString;
      isUndo: z.ZodBoolean;
      changedFiles: z.ZodBoolean;
      operationId: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    kind: z.ZodLiteral<"shell">;
    command: z.ZodString;
    exitCode: z.ZodOptional<z.ZodNumber>;
    cancelled: z.ZodBoolean;
    excluded: z.ZodBoolean;
  }, z.core.$strip>, z.ZodObject<{
    id: z.ZodString;
    lastId: z.ZodString;
    time: z.ZodNumber;
    blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
    driver: z.ZodOptional<z.ZodString>;
    author: z.ZodOptional<z.ZodObject<{
      name: z.ZodString;
      email: z.ZodString;
    }, z.core.$strip>>;
    costUnknown: z.ZodOptional<z.ZodBoolean>;
    refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
    checkpoint: z.ZodOptional<z.ZodObject<{
      entryId: z.ZodString;
      changed: z.ZodOptional<z.ZodNumber>;
      missing: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    merge: z.ZodOptional<z.ZodObject<{
      forkId: z.ZodString;
      isUndo: z.ZodBoolean;
      changedFiles: z.ZodBoolean;
      operationId: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    kind: z.ZodLiteral<"compaction">;
    tokensBefore: z.ZodOptional<z.ZodNumber>;
  }, z.core.$strip>, z.ZodObject<{
    id: z.ZodString;
    lastId: z.ZodString;
    time: z.ZodNumber;
    blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
    driver: z.ZodOptional<z.ZodString>;
    author: z.ZodOptional<z.ZodObject<{
      name: z.ZodString;
      email: z.ZodString;
    }, z.core.$strip>>;
    costUnknown: z.ZodOptional<z.ZodBoolean>;
    refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
    checkpoint: z.ZodOptional<z.ZodObject<{
      entryId: z.ZodString;
      changed: z.ZodOptional<z.ZodNumber>;
      missing: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    merge: z.ZodOptional<z.ZodObject<{
      forkId: z.ZodString;
      isUndo: z.ZodBoolean;
      changedFiles: z.ZodBoolean;
      operationId: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    kind: z.ZodLiteral<"branchSummary">;
  }, z.core.$strip>, z.ZodObject<{
    id: z.ZodString;
    lastId: z.ZodString;
    time: z.ZodNumber;
    blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
    driver: z.ZodOptional<z.ZodString>;
    author: z.ZodOptional<z.ZodObject<{
      name: z.ZodString;
      email: z.ZodString;
    }, z.core.$strip>>;
    costUnknown: z.ZodOptional<z.ZodBoolean>;
    refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
    checkpoint: z.ZodOptional<z.ZodObject<{
      entryId: z.ZodString;
      changed: z.ZodOptional<z.ZodNumber>;
      missing: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    merge: z.ZodOptional<z.ZodObject<{
      forkId: z.ZodString;
      isUndo: z.ZodBoolean;
      changedFiles: z.ZodBoolean;
      operationId: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    kind: z.ZodLiteral<"note">;
    source: z.ZodString;
  }, z.core.$strip>], "kind">>;
  entryRow: z.ZodOptional<z.ZodNumber>;
  hiddenNote: z.ZodOptional<z.ZodObject<{
    row: z.ZodNumber;
    source: z.ZodString;
    text: z.ZodString;
  }, z.core.$strip>>;
  promptRows: z.ZodArray<z.ZodNumber>;
  splits: z.ZodArray<z.ZodObject<{
    row: z.ZodNumber;
    options: z.ZodArray<z.ZodString>;
    chosen: z.ZodNumber;
  }, z.core.$strip>>;
  labels: z.ZodArray<z.ZodObject<{
    row: z.ZodNumber;
    entryId: z.ZodString;
    label: z.ZodString;
  }, z.core.$strip>>;
  selections: z.ZodArray<z.ZodObject<{
    row: z.ZodNumber;
    selections: z.ZodArray<z.ZodObject<{
      path: z.ZodString;
      startLine: z.ZodInt;
      endLine: z.ZodInt;
      quote: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
  }, z.core.$strip>>;
  forks: z.ZodArray<z.ZodObject<{
    row: z.ZodNumber;
    sessionId: z.ZodString;
  }, z.core.$strip>>;
  inherited: z.ZodOptional<z.ZodObject<{
    rows: z.ZodNumber;
    entryId: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  unsentCount: z.ZodNumber;
  live: z.ZodOptional<z.ZodObject<{
    activity: z.ZodEnum<{
      compaction: "compaction";
      idle: "idle";
      shell: "shell";
      turn: "turn";
    }>;
    leafId: z.ZodNullable<z.ZodString>;
    driver: z.ZodOptional<z.ZodString>;
    model: z.ZodNullable<z.ZodObject<{
      provider: z.ZodString;
      modelId: z.ZodString;
    }, z.core.$strip>>;
    modelInfo: z.ZodOptional<z.ZodObject<{
      provider: z.ZodString;
      modelId: z.ZodString;
      name: z.ZodString;
      input: z.ZodArray<z.ZodString>;
      thinkingLevels: z.ZodArray<z.ZodString>;
      api: z.ZodOptional<z.ZodString>;
      baseUrl: z.ZodOptional<z.ZodString>;
      reasoning: z.ZodOptional<z.ZodBoolean>;
      contextWindow: z.ZodOptional<z.ZodNumber>;
      maxTokens: z.ZodOptional<z.ZodNumber>;
      cost: z.ZodOptional<z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodNumber;
        cacheWrite: z.ZodNumber;
      }, z.core.$strip>>;
    }, z.core.$strip>>;
    thinkingLevel: z.ZodString;
    queue: z.ZodObject<{
      steering: z.ZodArray<z.ZodString>;
      followUp: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    dialogs: z.ZodArray<z.ZodObject<{
      id: z.ZodString;
      agent: z.ZodOptional<z.ZodString>;
      isPermission: z.ZodOptional<z.ZodBoolean>;
      method: z.ZodEnum<{
        confirm: "confirm";
        editor: "editor";
        input: "input";
        select: "select";
      }>;
      title: z.ZodString;
      options: z.ZodOptional<z.ZodArray<z.ZodString>>;
      message: z.ZodOptional<z.ZodString>;
      placeholder: z.ZodOptional<z.ZodString>;
      prefill: z.ZodOptional<z.ZodString>;
      timeout: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strip>>;
    settings: z.ZodOptional<z.ZodObject<{
      steeringMode: z.ZodEnum<{
        all: "all";
        "one-at-a-time": "one-at-a-time";
      }>;
      followUpMode: z.ZodEnum<{
        all: "all";
        "one-at-a-time": "one-at-a-time";
      }>;
      autoCompactionEnabled: z.ZodBoolean;
      autoRetryEnabled: z.ZodBoolean;
    }, z.core.$strip>>;
    contextUsage: z.ZodOptional<z.ZodObject<{
      tokens: z.ZodNullable<z.ZodNumber>;
      contextWindow: z.ZodNumber;
      percent: z.ZodNullable<z.ZodNumber>;
    }, z.core.$strip>>;
  }, z.core.$strip>>;
}, z.core.$strip>;
declare const branchSummarySchema: z.ZodObject<{
  id: z.ZodString;
  leafId: z.ZodString;
  asked: z.ZodString;
  turn: z.ZodNumber;
  lastAsked: z.ZodOptional<z.ZodString>;
  reply: z.ZodOptional<z.ZodObject<{
    text: z.ZodString;
    model: z.ZodString;
  }, z.core.$strip>>;
  driver: z.ZodOptional<z.ZodString>;
  turns: z.ZodNumber;
  time: z.ZodNumber;
  hasCursor: z.ZodBoolean;
  wentBack: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>;
declare const runSchema: z.ZodObject<{
  key: z.ZodString;
  parentKey: z.ZodNullable<z.ZodString>;
  sessionId: z.ZodString;
  opensSession: z.ZodBoolean;
  stepCount: z.ZodNumber;
  steps: z.ZodArray<z.ZodObject<{
    id: z.ZodString;
    lastId: z.ZodString;
    kind: z.ZodEnum<{
      continuation: "continuation";
      prompt: "prompt";
      summary: "summary";
    }>;
    text: z.ZodString;
    turn: z.ZodNumber;
    parentId: z.ZodNullable<z.ZodString>;
    fromId: z.ZodNullable<z.ZodString>;
    active: z.ZodBoolean;
    compacted: z.ZodBoolean;
    labels: z.ZodArray<z.ZodString>;
    driver: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  labels: z.ZodArray<z.ZodString>;
  compacted: z.ZodBoolean;
}, z.core.$strip>;
declare const familyMapSchema: z.ZodObject<{
  sessions: z.ZodArray<z.ZodObject<{
    id: z.ZodString;
    path: z.ZodString;
    cwd: z.ZodString;
    firstMessage: z.ZodString;
    firstOwnMessage: z.ZodString;
    title: z.ZodString;
    shortTitle: z.ZodString;
    created: z.ZodString;
    modified: z.ZodString;
    messageCount: z.ZodNumber;
    size: z.ZodNumber;
    static: z.ZodBoolean;
    imported: z.ZodOptional<z.ZodObject<{
      from: z.ZodString;
      subagent: z.ZodOptional<z.ZodBoolean>;
      kin: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    shared: z.ZodOptional<z.ZodObject<{
      author: z.ZodObject<{
        name: z.ZodString;
        email: z.ZodString;
      }, z.core.$strip>;
      lastAuthor: z.ZodObject<{
        name: z.ZodString;
        email: z.ZodString;
      }, z.core.$strip>;
    }, z.core.$strip>>;
    damage: z.ZodNumber;
    parentPath: z.ZodNullable<z.ZodString>;
    forkPoint: z.ZodNullable<z.ZodObject<{
      entryId: z.ZodString;
      turn: z.ZodNumber;
    }, z.core.$strip>>;
    usage: z.ZodObject<{
      own: z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodNumber;
        cacheWrite: z.ZodNumber;
        tokens: z.ZodNumber;
        cost: z.ZodNumber;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
      }, z.core.$strip>;
      inherited: z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodNumber;
        cacheWrite: z.ZodNumber;
        tokens: z.ZodNumber;
        cost: z.ZodNumber;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
      }, z.core.$strip>;
    }, z.core.$strip>;
    depth: z.ZodNumber;
    name: z.ZodOptional<z.ZodString>;
    parentSessionId: z.ZodOptional<z.ZodString>;
    relation: z.ZodOptional<z.ZodObject<{
      kind: z.ZodLiteral<"fork">;
      originSessionId: z.ZodString;
    }, z.core.$strip>>;
    transient: z.ZodBoolean;
    projectRoot: z.ZodString;
    projectKey: z.ZodString;
  }, z.core.$strip>>;
  runs: z.ZodArray<z.ZodObject<{
    key: z.ZodString;
    parentKey: z.ZodNullable<z.ZodString>;
    sessionId: z.ZodString;
    opensSession: z.ZodBoolean;
    stepCount: z.ZodNumber;
    steps: z.ZodArray<z.ZodObject<{
      id: z.ZodString;
      lastId: z.ZodString;
      kind: z.ZodEnum<{
        continuation: "continuation";
        prompt: "prompt";
        summary: "summary";
      }>;
      text: z.ZodString;
      turn: z.ZodNumber;
      parentId: z.ZodNullable<z.ZodString>;
      fromId: z.ZodNullable<z.ZodString>;
      active: z.ZodBoolean;
      compacted: z.ZodBoolean;
      labels: z.ZodArray<z.ZodString>;
      driver: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    labels: z.ZodArray<z.ZodString>;
    compacted: z.ZodBoolean;
  }, z.core.$strip>>;
  usage: z.ZodObject<{
    input: z.ZodNumber;
    output: z.ZodNumber;
    cacheRead: z.ZodNumber;
    cacheWrite: z.ZodNumber;
    tokens: z.ZodNumber;
    cost: z.ZodNumber;
    costUnknown: z.ZodOptional<z.ZodBoolean>;
  }, z.core.$strip>;
}, z.core.$strip>;
type Split = z.infer<typeof splitSchema>;
type Transcript = z.infer<typeof transcriptSchema>;
type BranchSummary = z.infer<typeof branchSummarySchema>;
type Run = z.infer<typeof runSchema>;
type FamilyMap = z.infer<typeof familyMapSchema>;
declare const whyTurnSchema: z.ZodObject<{
  sessionId: z.ZodString;
  entryId: z.ZodString;
  number: z.ZodNumber;
  prompt: z.ZodString;
  sessionTitle: z.ZodString;
  agent: z.ZodString;
  model: z.ZodNullable<z.ZodString>;
  author: z.ZodNullable<z.ZodObject<{
    name: z.ZodString;
    email: z.ZodString;
  }, z.core.$strip>>;
  time: z.ZodString;
  hasFiles: z.ZodBoolean;
  forkCommand: z.ZodString;
  lines: z.ZodNumber;
  removedLines: z.ZodNumber;
}, z.core.$strip>;
declare const whyBlockSchema: z.ZodObject<{
  path: z.ZodString;
  startLine: z.ZodNumber;
  lines: z.ZodArray<z.ZodString>;
  confidence: z.ZodEnum<{
    likely: "likely";
    none: "none";
    sure: "sure";
    unsure: "unsure";
  }>;
  reason: z.ZodEnum<{
    "brought-in": "brought-in";
    command: "command";
    common: "common";
    earlier: "earlier";
    fragment: "fragment";
    matched: "matched";
    "not-in-calls": "not-in-calls";
    outside: "outside";
    overlap: "overlap";
    pulled: "pulled";
    "put-back": "put-back";
    reformatted: "reformatted";
    rivals: "rivals";
    slight: "slight";
    "tool-calls": "tool-calls";
    unreadable: "unreadable";
    written: "written";
  }>;
  explanation: z.ZodString;
  turn: z.ZodNullable<z.ZodNumber>;
  candidates: z.ZodArray<z.ZodNumber>;
  commit: z.ZodNullable<z.ZodObject<{
    id: z.ZodString;
    subject: z.ZodString;
    author: z.ZodObject<{
      name: z.ZodString;
      email: z.ZodString;
    }, z.core.$strip>;
  }, z.core.$strip>>;
}, z.core.$strip>;
declare const whySchema: z.ZodObject<{
  sessionId: z.ZodNullable<z.ZodString>;
  entryId: z.ZodNullable<z.ZodString>;
  prompt: z.ZodNullable<z.ZodString>;
  agent: z.ZodNullable<z.ZodString>;
  model: z.ZodNullable<z.ZodString>;
  author: z.ZodNullable<z.ZodObject<{
    name: z.ZodString;
    email: z.ZodString;
  }, z.core.$strip>>;
  forkCommand: z.ZodNullable<z.ZodString>;
  confidence: z.ZodEnum<{
    likely: "likely";
    none: "none";
    sure: "sure";
    unsure: "unsure";
  }>;
  path: z.ZodNullable<z.ZodString>;
  line: z.ZodNullable<z.ZodNumber>;
  commit: z.ZodNullable<z.ZodObject<{
    id: z.ZodString;
    subject: z.ZodString;
    author: z.ZodObject<{
      name: z.ZodString;
      email: z.ZodString;
    }, z.core.$strip>;
    sessionIds: z.ZodArray<z.ZodString>;
  }, z.core.$strip>>;
  turns: z.ZodArray<z.ZodObject<{
    sessionId: z.ZodString;
    entryId: z.ZodString;
    number: z.ZodNumber;
    prompt: z.ZodString;
    sessionTitle: z.ZodString;
    agent: z.ZodString;
    model: z.ZodNullable<z.ZodString>;
    author: z.ZodNullable<z.ZodObject<{
      name: z.ZodString;
      email: z.ZodString;
    }, z.core.$strip>>;
    time: z.ZodString;
    hasFiles: z.ZodBoolean;
    forkCommand: z.ZodString;
    lines: z.ZodNumber;
    removedLines: z.ZodNumber;
  }, z.core.$strip>>;
  blocks: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    startLine: z.ZodNumber;
    lines: z.ZodArray<z.ZodString>;
    confidence: z.ZodEnum<{
      likely: "likely";
      none: "none";
      sure: "sure";
      unsure: "unsure";
    }>;
    reason: z.ZodEnum<{
      "brought-in": "brought-in";
      command: "command";
      common: "common";
      earlier: "earlier";
      fragment: "fragment";
      matched: "matched";
      "not-in-calls": "not-in-calls";
      outside: "outside";
      overlap: "overlap";
      pulled: "pulled";
      "put-back": "put-back";
      reformatted: "reformatted";
      rivals: "rivals";
      slight: "slight";
      "tool-calls": "tool-calls";
      unreadable: "unreadable";
      written: "written";
    }>;
    explanation: z.ZodString;
    turn: z.ZodNullable<z.ZodNumber>;
    candidates: z.ZodArray<z.ZodNumber>;
    commit: z.ZodNullable<z.ZodObject<{
      id: z.ZodString;
      subject: z.ZodString;
      author: z.ZodObject<{
        name: z.ZodString;
        email: z.ZodString;
      }, z.core.$strip>;
    }, z.core.$strip>>;
  }, z.core.$strip>>;
  warnings: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
type Why = z.infer<typeof whySchema>;
type WhyBlock = z.infer<typeof whyBlockSchema>;
type WhyTurn = z.infer<typeof whyTurnSchema>;
declare const DECLARATIONS: {
  fork: {
    summary: string;
    ordering: "switching";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      entryId: z.ZodOptional<z.ZodString>;
      position: z.ZodOptional<z.ZodEnum<{
        after: "after";
        at: "at";
        before: "before";
      }>>;
      name: z.ZodOptional<z.ZodString>;
      cwd: z.ZodOptional<z.ZodString>;
      worktree: z.ZodOptional<z.ZodBoolean>;
      setup: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    progress: z.ZodObject<{
      output: z.ZodString;
      command: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      selectedImages: z.ZodOptional<z.ZodArray<z.ZodObject<{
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
      cancelled: z.ZodBoolean;
      newSessionId: z.ZodOptional<z.ZodString>;
      sessionFile: z.ZodOptional<z.ZodString>;
      cwd: z.ZodOptional<z.ZodString>;
      name: z.ZodOptional<z.ZodString>;
      selectedText: z.ZodOptional<z.ZodString>;
      text: z.ZodOptional<z.ZodString>;
      worktree: z.ZodOptional<z.ZodObject<{
        root: z.ZodString;
        cwd: z.ZodString;
        branch: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>>;
      notes: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>;
    readOnly: false;
    forAgents: true;
  };
  fork_branch: {
    summary: string;
    ordering: "switching";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      entryId: z.ZodString;
      name: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      selectedImages: z.ZodOptional<z.ZodArray<z.ZodObject<{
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
      cancelled: z.ZodBoolean;
      newSessionId: z.ZodOptional<z.ZodString>;
      sessionFile: z.ZodOptional<z.ZodString>;
      cwd: z.ZodOptional<z.ZodString>;
      name: z.ZodOptional<z.ZodString>;
      selectedText: z.ZodOptional<z.ZodString>;
      text: z.ZodOptional<z.ZodString>;
      worktree: z.ZodOptional<z.ZodObject<{
        root: z.ZodString;
        cwd: z.ZodString;
        branch: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>>;
      notes: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>;
    readOnly: false;
  };
  clone: {
    summary: string;
    ordering: "switching";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      leafId: z.ZodOptional<z.ZodString>;
      static: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      selectedImages: z.ZodOptional<z.ZodArray<z.ZodObject<{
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
      cancelled: z.ZodBoolean;
      newSessionId: z.ZodOptional<z.ZodString>;
      sessionFile: z.ZodOptional<z.ZodString>;
      cwd: z.ZodOptional<z.ZodString>;
      name: z.ZodOptional<z.ZodString>;
      selectedText: z.ZodOptional<z.ZodString>;
      text: z.ZodOptional<z.ZodString>;
      worktree: z.ZodOptional<z.ZodObject<{
        root: z.ZodString;
        cwd: z.ZodString;
        branch: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>>;
      notes: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>;
    readOnly: false;
  };
  navigate_tree: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      targetId: z.ZodString;
      position: z.ZodOptional<z.ZodEnum<{
        after: "after";
        at: "at";
        before: "before";
      }>>;
      summarize: z.ZodOptional<z.ZodBoolean>;
      customInstructions: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      selectedImages: z.ZodOptional<z.ZodArray<z.ZodObject<{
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
      cancelled: z.ZodBoolean;
      leafId: z.ZodNullable<z.ZodString>;
      editorText: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    readOnly: false;
  };
  set_session_name: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      name: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodNull;
    readOnly: false;
    forAgents: true;
  };
  set_label: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      entryId: z.ZodString;
      label: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    }, z.core.$strip>;
    output: z.ZodNull;
    readOnly: false;
    forAgents: true;
  };
  commit: {
    summary: string;
    route: "POST /api/sessions/:id/commit";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      dryRun: z.ZodOptional<z.ZodBoolean>;
      patches: z.ZodOptional<z.ZodBoolean>;
      acrossBranches: z.ZodOptional<z.ZodBoolean>;
      expectedPlanId: z.ZodOptional<z.ZodString>;
      message: z.ZodOptional<z.ZodString>;
      include: z.ZodOptional<z.ZodReadonly<z.ZodArray<z.ZodString>>>;
      verify: z.ZodOptional<z.ZodBoolean>;
      unfinished: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    progress: z.ZodObject<{
      output: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      root: z.ZodString;
      commit: z.ZodNullable<z.ZodString>;
      previous: z.ZodNullable<z.ZodString>;
      branch: z.ZodNullable<z.ZodString>;
      message: z.ZodString;
      files: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        status: z.ZodEnum<{
          added: "added";
          deleted: "deleted";
          modified: "modified";
        }>;
        patch: z.ZodOptional<z.ZodString>;
        partial: z.ZodBoolean;
      }, z.core.$strip>>;
      leftOut: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        reason: z.ZodType<"blocked" | "gone" | "hidden" | "ignored" | "large" | "last copy" | "markers" | "mixed" | "moved" | "outside" | "pulled" | "repository" | "secret" | "shared" | "sparse" | "staged" | "unreadable" | "untracked" | "withheld", unknown, z.core.$ZodTypeInternals<"blocked" | "gone" | "hidden" | "ignored" | "large" | "last copy" | "markers" | "mixed" | "moved" | "outside" | "pulled" | "repository" | "secret" | "shared" | "sparse" | "staged" | "unreadable" | "untracked" | "withheld", unknown>>;
      }, z.core.$strip>>;
      sessionIds: z.ZodArray<z.ZodString>;
      warnings: z.ZodArray<z.ZodString>;
      otherBranch: z.ZodOptional<z.ZodString>;
      hasUnfinished: z.ZodOptional<z.ZodLiteral<true>>;
      planId: z.ZodString;
    }, z.core.$strip>;
    readOnly: false;
  };
  merge_and_commit: {
    summary: string;
    route: "POST /api/sessions/:id/merge/commit";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      dryRun: z.ZodOptional<z.ZodBoolean>;
      patches: z.ZodOptional<z.ZodBoolean>;
      acrossBranches: z.ZodOptional<z.ZodBoolean>;
      expectedPlanId: z.ZodOptional<z.ZodString>;
      message: z.ZodOptional<z.ZodString>;
      include: z.ZodOptional<z.ZodReadonly<z.ZodArray<z.ZodString>>>;
      verify: z.ZodOptional<z.ZodBoolean>;
      summary: z.ZodOptional<z.ZodString>;
      summaryUpTo: z.ZodOptional<z.ZodString>;
      keepCommits: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    progress: z.ZodObject<{
      output: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      root: z.ZodString;
      files: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        status: z.ZodEnum<{
          added: "added";
          deleted: "deleted";
          modified: "modified";
        }>;
        patch: z.ZodOptional<z.ZodString>;
        merged: z.ZodBoolean;
      }, z.core.$strip>>;
      changed: z.ZodArray<z.ZodString>;
      conflicts: z.ZodArray<z.ZodString>;
      conflictKinds: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodType<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown, z.core.$ZodTypeInternals<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown>>>>;
      kept: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        reason: z.ZodType<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown, z.core.$ZodTypeInternals<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown>>;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodString>;
      otherBranch: z.ZodOptional<z.ZodString>;
      planId: z.ZodString;
      operationId: z.ZodOptional<z.ZodString>;
      parentId: z.ZodString;
      forkLeafId: z.ZodNullable<z.ZodString>;
      entryId: z.ZodNullable<z.ZodString>;
      brings: z.ZodEnum<{
        "files and findings": "files and findings";
        findings: "findings";
        nothing: "nothing";
      }>;
      summary: z.ZodString;
      drivers: z.ZodOptional<z.ZodArray<z.ZodString>>;
      refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
      commit: z.ZodNullable<z.ZodString>;
      keptCommits: z.ZodArray<z.ZodObject<{
        commit: z.ZodString;
        subject: z.ZodString;
      }, z.core.$strip>>;
      committed: z.ZodObject<{
        root: z.ZodString;
        commit: z.ZodNullable<z.ZodString>;
        previous: z.ZodNullable<z.ZodString>;
        branch: z.ZodNullable<z.ZodString>;
        message: z.ZodString;
        files: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          status: z.ZodEnum<{
            added: "added";
            deleted: "deleted";
            modified: "modified";
          }>;
          patch: z.ZodOptional<z.ZodString>;
          partial: z.ZodBoolean;
        }, z.core.$strip>>;
        leftOut: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          reason: z.ZodType<"blocked" | "gone" | "hidden" | "ignored" | "large" | "last copy" | "markers" | "mixed" | "moved" | "outside" | "pulled" | "repository" | "secret" | "shared" | "sparse" | "staged" | "unreadable" | "untracked" | "withheld", unknown, z.core.$ZodTypeInternals<"blocked" | "gone" | "hidden" | "ignored" | "large" | "last copy" | "markers" | "mixed" | "moved" | "outside" | "pulled" | "repository" | "secret" | "shared" | "sparse" | "staged" | "unreadable" | "untracked" | "withheld", unknown>>;
        }, z.core.$strip>>;
        sessionIds: z.ZodArray<z.ZodString>;
        warnings: z.ZodArray<z.ZodString>;
        otherBranch: z.ZodOptional<z.ZodString>;
        hasUnfinished: z.ZodOptional<z.ZodLiteral<true>>;
        planId: z.ZodString;
      }, z.core.$strip>;
    }, z.core.$strip>;
    readOnly: false;
  };
  get_pull_request: {
    summary: string;
    route: "GET /api/sessions/:id/pull-request";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      title: z.ZodString;
      body: z.ZodString;
      warnings: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: true;
  };
  abort_retry: {
    summary: string;
    ordering: "urgent";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodNull;
    readOnly: false;
  };
  clear_queue: {
    summary: string;
    ordering: "urgent";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      steering: z.ZodArray<z.ZodString>;
      followUp: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: false;
  };
  set_model: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      provider: z.ZodString;
      modelId: z.ZodString;
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodNullable<z.ZodObject<{
      provider: z.ZodString;
      modelId: z.ZodString;
      name: z.ZodOptional<z.ZodString>;
      input: z.ZodOptional<z.ZodArray<z.ZodString>>;
      thinkingLevels: z.ZodOptional<z.ZodArray<z.ZodString>>;
      api: z.ZodOptional<z.ZodOptional<z.ZodString>>;
      baseUrl: z.ZodOptional<z.ZodOptional<z.ZodString>>;
      reasoning: z.ZodOptional<z.ZodOptional<z.ZodBoolean>>;
      contextWindow: z.ZodOptional<z.ZodOptional<z.ZodNumber>>;
      maxTokens: z.ZodOptional<z.ZodOptional<z.ZodNumber>>;
      cost: z.ZodOptional<z.ZodOptional<z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodNumber;
        cacheWrite: z.ZodNumber;
      }, z.core.$strip>>>;
      id: z.ZodString;
    }, z.core.$strip>>;
    readOnly: false;
  };
  cycle_model: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodNullable<z.ZodObject<{
      model: z.ZodNullable<z.ZodObject<{
        provider: z.ZodString;
        modelId: z.ZodString;
        name: z.ZodOptional<z.ZodString>;
        input: z.ZodOptional<z.ZodArray<z.ZodString>>;
        thinkingLevels: z.ZodOptional<z.ZodArray<z.ZodString>>;
        api: z.ZodOptional<z.ZodOptional<z.ZodString>>;
        baseUrl: z.ZodOptional<z.ZodOptional<z.ZodString>>;
        reasoning: z.ZodOptional<z.ZodOptional<z.ZodBoolean>>;
        contextWindow: z.ZodOptional<z.ZodOptional<z.ZodNumber>>;
        maxTokens: z.ZodOptional<z.ZodOptional<z.ZodNumber>>;
        cost: z.ZodOptional<z.ZodOptional<z.ZodObject<{
          input: z.ZodNumber;
          output: z.ZodNumber;
          cacheRead: z.ZodNumber;
          cacheWrite: z.ZodNumber;
        }, z.core.$strip>>>;
        id: z.ZodString;
      }, z.core.$strip>>;
      thinkingLevel: z.ZodString;
      isScoped: z.ZodBoolean;
    }, z.core.$strip>>;
    readOnly: false;
  };
  set_thinking_level: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      level: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodNull;
    readOnly: false;
  };
  cycle_thinking_level: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodNullable<z.ZodObject<{
      level: z.ZodString;
    }, z.core.$strip>>;
    readOnly: false;
  };
  set_steering_mode: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      mode: z.ZodEnum<{
        all: "all";
        "one-at-a-time": "one-at-a-time";
      }>;
    }, z.core.$strip>;
    output: z.ZodNull;
    readOnly: false;
  };
  set_follow_up_mode: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      mode: z.ZodEnum<{
        all: "all";
        "one-at-a-time": "one-at-a-time";
      }>;
    }, z.core.$strip>;
    output: z.ZodNull;
    readOnly: false;
  };
  set_auto_compaction: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      enabled: z.ZodBoolean;
    }, z.core.$strip>;
    output: z.ZodNull;
    readOnly: false;
  };
  set_auto_retry: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      enabled: z.ZodBoolean;
    }, z.core.$strip>;
    output: z.ZodNull;
    readOnly: false;
  };
  get_state: {
    summary: string;
    ordering: "urgent";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      steeringMode: z.ZodOptional<z.ZodEnum<{
        all: "all";
        "one-at-a-time": "one-at-a-time";
      }>>;
      followUpMode: z.ZodOptional<z.ZodEnum<{
        all: "all";
        "one-at-a-time": "one-at-a-time";
      }>>;
      autoCompactionEnabled: z.ZodOptional<z.ZodBoolean>;
      autoRetryEnabled: z.ZodOptional<z.ZodBoolean>;
      sessionId: z.ZodString;
      sessionFile: z.ZodOptional<z.ZodString>;
      sessionName: z.ZodOptional<z.ZodString>;
      leafId: z.ZodNullable<z.ZodString>;
      isStreaming: z.ZodBoolean;
      isPromptRunning: z.ZodBoolean;
      isBashRunning: z.ZodBoolean;
      isCompacting: z.ZodBoolean;
      model: z.ZodNullable<z.ZodObject<{
        provider: z.ZodString;
        modelId: z.ZodString;
        name: z.ZodOptional<z.ZodString>;
        input: z.ZodOptional<z.ZodArray<z.ZodString>>;
        thinkingLevels: z.ZodOptional<z.ZodArray<z.ZodString>>;
        api: z.ZodOptional<z.ZodOptional<z.ZodString>>;
        baseUrl: z.ZodOptional<z.ZodOptional<z.ZodString>>;
        reasoning: z.ZodOptional<z.ZodOptional<z.ZodBoolean>>;
        contextWindow: z.ZodOptional<z.ZodOptional<z.ZodNumber>>;
        maxTokens: z.ZodOptional<z.ZodOptional<z.ZodNumber>>;
        cost: z.ZodOptional<z.ZodOptional<z.ZodObject<{
          input: z.ZodNumber;
          output: z.ZodNumber;
          cacheRead: z.ZodNumber;
          cacheWrite: z.ZodNumber;
        }, z.core.$strip>>>;
        id: z.ZodString;
      }, z.core.$strip>>;
      thinkingLevel: z.ZodString;
      messageCount: z.ZodNumber;
      pendingMessageCount: z.ZodNumber;
      queuedMessages: z.ZodObject<{
        steering: z.ZodArray<z.ZodString>;
        followUp: z.ZodArray<z.ZodString>;
      }, z.core.$strip>;
      dialogs: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        agent: z.ZodOptional<z.ZodString>;
        isPermission: z.ZodOptional<z.ZodBoolean>;
        method: z.ZodEnum<{
          confirm: "confirm";
          editor: "editor";
          input: "input";
          select: "select";
        }>;
        title: z.ZodString;
        options: z.ZodOptional<z.ZodArray<z.ZodString>>;
        message: z.ZodOptional<z.ZodString>;
        placeholder: z.ZodOptional<z.ZodString>;
        prefill: z.ZodOptional<z.ZodString>;
        timeout: z.ZodOptional<z.ZodNumber>;
      }, z.core.$strip>>;
      contextUsage: z.ZodOptional<z.ZodObject<{
        tokens: z.ZodNullable<z.ZodNumber>;
        contextWindow: z.ZodNumber;
        percent: z.ZodNullable<z.ZodNumber>;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_available_models: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      models: z.ZodArray<z.ZodObject<{
        provider: z.ZodString;
        modelId: z.ZodString;
        name: z.ZodString;
        input: z.ZodArray<z.ZodString>;
        thinkingLevels: z.ZodArray<z.ZodString>;
        api: z.ZodOptional<z.ZodString>;
        baseUrl: z.ZodOptional<z.ZodString>;
        reasoning: z.ZodOptional<z.ZodBoolean>;
        contextWindow: z.ZodOptional<z.ZodNumber>;
        maxTokens: z.ZodOptional<z.ZodNumber>;
        cost: z.ZodOptional<z.ZodObject<{
          input: z.ZodNumber;
          output: z.ZodNumber;
          cacheRead: z.ZodNumber;
          cacheWrite: z.ZodNumber;
        }, z.core.$strip>>;
        id: z.ZodString;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_available_thinking_levels: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      levels: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_commands: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      commands: z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        description: z.ZodOptional<z.ZodString>;
        source: z.ZodEnum<{
          extension: "extension";
          prompt: "prompt";
          skill: "skill";
        }>;
        sourceInfo: z.ZodOptional<z.ZodObject<{
          path: z.ZodString;
          source: z.ZodString;
          scope: z.ZodString;
          origin: z.ZodString;
          baseDir: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_messages: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      messages: z.ZodArray<z.ZodType<{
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
      }, unknown, z.core.$ZodTypeInternals<{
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
      }, unknown>>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_entries: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      since: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      entries: z.ZodArray<z.ZodType<{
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
      }, unknown, z.core.$ZodTypeInternals<{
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
      }, unknown>>>;
      leafId: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_tree: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      tree: z.ZodArray<z.ZodType<BranchNode, unknown, z.core.$ZodTypeInternals<BranchNode, unknown>>>;
      leafId: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_fork_messages: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      messages: z.ZodArray<z.ZodObject<{
        entryId: z.ZodString;
        text: z.ZodString;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_last_assistant_text: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      text: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_session_stats: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      userMessages: z.ZodNumber;
      assistantMessages: z.ZodNumber;
      toolCalls: z.ZodNumber;
      toolResults: z.ZodNumber;
      totalMessages: z.ZodNumber;
      tokens: z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodNumber;
        cacheWrite: z.ZodNumber;
        total: z.ZodNumber;
      }, z.core.$strip>;
      cost: z.ZodNumber;
      costUnknown: z.ZodOptional<z.ZodBoolean>;
      sessionId: z.ZodString;
      sessionFile: z.ZodOptional<z.ZodString>;
      contextUsage: z.ZodOptional<z.ZodObject<{
        tokens: z.ZodNullable<z.ZodNumber>;
        contextWindow: z.ZodNumber;
        percent: z.ZodNullable<z.ZodNumber>;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  prompt: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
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
      permissions: z.ZodOptional<z.ZodEnum<{
        allow: "allow";
        ask: "ask";
        deny: "deny";
      }>>;
      streamingBehavior: z.ZodOptional<z.ZodEnum<{
        followUp: "followUp";
        steer: "steer";
      }>>;
      model: z.ZodOptional<z.ZodString>;
      thinkingLevel: z.ZodOptional<z.ZodString>;
      requestId: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      disposition: z.ZodEnum<{
        handled: "handled";
        queued: "queued";
        started: "started";
      }>;
    }, z.core.$strip>;
    readOnly: false;
  };
  steer: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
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
      permissions: z.ZodOptional<z.ZodEnum<{
        allow: "allow";
        ask: "ask";
        deny: "deny";
      }>>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      disposition: z.ZodEnum<{
        handled: "handled";
        queued: "queued";
        started: "started";
      }>;
    }, z.core.$strip>;
    readOnly: false;
  };
  follow_up: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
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
      permissions: z.ZodOptional<z.ZodEnum<{
        allow: "allow";
        ask: "ask";
        deny: "deny";
      }>>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      disposition: z.ZodEnum<{
        handled: "handled";
        queued: "queued";
        started: "started";
      }>;
    }, z.core.$strip>;
    readOnly: false;
  };
  abort: {
    summary: string;
    ordering: "urgent";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodNull;
    readOnly: false;
  };
  take_back_queue: {
    summary: string;
    ordering: "urgent";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      prompts: z.ZodArray<z.ZodObject<{
        text: z.ZodString;
        images: z.ZodArray<z.ZodObject<{
          type: z.ZodLiteral<"image">;
          data: z.ZodString;
          mimeType: z.ZodString;
        }, z.core.$loose>>;
        selections: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          startLine: z.ZodInt;
          endLine: z.ZodInt;
          quote: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        model: z.ZodOptional<z.ZodString>;
        thinkingLevel: z.ZodOptional<z.ZodString>;
        permissions: z.ZodOptional<z.ZodEnum<{
          allow: "allow";
          ask: "ask";
          deny: "deny";
        }>>;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: false;
  };
  bash: {
    summary: string;
    ordering: "long";
    input: z.ZodObject<{
      sessionId: z.ZodString;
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
      driver: z.ZodOptional<z.ZodString>;
      id: z.ZodCatch<z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      output: z.ZodString;
      exitCode: z.ZodOptional<z.ZodNumber>;
      cancelled: z.ZodBoolean;
      truncated: z.ZodBoolean;
    }, z.core.$strip>;
    readOnly: false;
  };
  abort_bash: {
    summary: string;
    ordering: "urgent";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodNull;
    readOnly: false;
  };
  abort_setup: {
    summary: string;
    ordering: "urgent";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodNull;
    readOnly: false;
  };
  compact: {
    summary: string;
    ordering: "long";
    input: z.ZodObject<{
      sessionId: z.ZodString;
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
    output: z.ZodObject<{
      summary: z.ZodString;
      firstKeptEntryId: z.ZodString;
      tokensBefore: z.ZodNumber;
    }, z.core.$strip>;
    readOnly: false;
  };
  extension_ui_response: {
    summary: string;
    ordering: "urgent";
    input: z.ZodObject<{
      value: z.ZodOptional<z.ZodString>;
      confirmed: z.ZodOptional<z.ZodBoolean>;
      cancelled: z.ZodOptional<z.ZodBoolean>;
      sessionId: z.ZodString;
      id: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      answered: z.ZodBoolean;
    }, z.core.$strip>;
    readOnly: false;
  };
  list_sessions: {
    summary: string;
    route: "GET /api/sessions";
    input: z.ZodObject<{}, z.core.$strip>;
    output: z.ZodObject<{
      sessionListVersion: z.ZodNumber;
      runningSessionIds: z.ZodArray<z.ZodString>;
      completionNotificationSuppressedSessionIds: z.ZodArray<z.ZodString>;
      sessions: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        path: z.ZodString;
        cwd: z.ZodString;
        firstMessage: z.ZodString;
        firstOwnMessage: z.ZodString;
        title: z.ZodString;
        shortTitle: z.ZodString;
        created: z.ZodString;
        modified: z.ZodString;
        messageCount: z.ZodNumber;
        size: z.ZodNumber;
        static: z.ZodBoolean;
        imported: z.ZodOptional<z.ZodObject<{
          from: z.ZodString;
          subagent: z.ZodOptional<z.ZodBoolean>;
          kin: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        shared: z.ZodOptional<z.ZodObject<{
          author: z.ZodObject<{
            name: z.ZodString;
            email: z.ZodString;
          }, z.core.$strip>;
          lastAuthor: z.ZodObject<{
            name: z.ZodString;
            email: z.ZodString;
          }, z.core.$strip>;
        }, z.core.$strip>>;
        damage: z.ZodNumber;
        parentPath: z.ZodNullable<z.ZodString>;
        forkPoint: z.ZodNullable<z.ZodObject<{
          entryId: z.ZodString;
          turn: z.ZodNumber;
        }, z.core.$strip>>;
        usage: z.ZodObject<{
          own: z.ZodObject<{
            input: z.ZodNumber;
            output: z.ZodNumber;
            cacheRead: z.ZodNumber;
            cacheWrite: z.ZodNumber;
            tokens: z.ZodNumber;
            cost: z.ZodNumber;
            costUnknown: z.ZodOptional<z.ZodBoolean>;
          }, z.core.$strip>;
          inherited: z.ZodObject<{
            input: z.ZodNumber;
            output: z.ZodNumber;
            cacheRead: z.ZodNumber;
            cacheWrite: z.ZodNumber;
            tokens: z.ZodNumber;
            cost: z.ZodNumber;
            costUnknown: z.ZodOptional<z.ZodBoolean>;
          }, z.core.$strip>;
        }, z.core.$strip>;
        depth: z.ZodNumber;
        name: z.ZodOptional<z.ZodString>;
        parentSessionId: z.ZodOptional<z.ZodString>;
        relation: z.ZodOptional<z.ZodObject<{
          kind: z.ZodLiteral<"fork">;
          originSessionId: z.ZodString;
        }, z.core.$strip>>;
        transient: z.ZodBoolean;
        projectRoot: z.ZodString;
        projectKey: z.ZodString;
      }, z.core.$strip>>;
      problems: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        code: z.ZodType<import("@offshoot/session-format").ErrorCode, unknown, z.core.$ZodTypeInternals<import("@offshoot/session-format").ErrorCode, unknown>>;
        message: z.ZodString;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  search_sessions: {
    summary: string;
    route: "GET /api/sessions/search";
    input: z.ZodObject<{
      q: z.ZodDefault<z.ZodString>;
      limit: z.ZodDefault<z.ZodCoercedNumber<number>>;
      prefixes: z.ZodOptional<z.ZodUnion<readonly [z.ZodBoolean, z.ZodCodec<z.ZodString, z.ZodBoolean>]>>;
      places: z.ZodOptional<z.ZodUnion<readonly [z.ZodBoolean, z.ZodCodec<z.ZodString, z.ZodBoolean>]>>;
      partial: z.ZodOptional<z.ZodUnion<readonly [z.ZodBoolean, z.ZodCodec<z.ZodString, z.ZodBoolean>]>>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      results: z.ZodArray<z.ZodObject<{
        sessionId: z.ZodString;
        path: z.ZodString;
        title: z.ZodString;
        entryId: z.ZodString;
        role: z.ZodString;
        timestamp: z.ZodString;
        snippet: z.ZodString;
        matches: z.ZodArray<z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>>;
        before: z.ZodString;
        match: z.ZodString;
        after: z.ZodString;
        session: z.ZodObject<{
          id: z.ZodString;
          path: z.ZodString;
          cwd: z.ZodString;
          firstMessage: z.ZodString;
          firstOwnMessage: z.ZodString;
          title: z.ZodString;
          shortTitle: z.ZodString;
          created: z.ZodString;
          modified: z.ZodString;
          messageCount: z.ZodNumber;
          size: z.ZodNumber;
          static: z.ZodBoolean;
          imported: z.ZodOptional<z.ZodObject<{
            from: z.ZodString;
            subagent: z.ZodOptional<z.ZodBoolean>;
            kin: z.ZodOptional<z.ZodString>;
          }, z.core.$strip>>;
          shared: z.ZodOptional<z.ZodObject<{
            author: z.ZodObject<{
              name: z.ZodString;
              email: z.ZodString;
            }, z.core.$strip>;
            lastAuthor: z.ZodObject<{
              name: z.ZodString;
              email: z.ZodString;
            }, z.core.$strip>;
          }, z.core.$strip>>;
          damage: z.ZodNumber;
          parentPath: z.ZodNullable<z.ZodString>;
          forkPoint: z.ZodNullable<z.ZodObject<{
            entryId: z.ZodString;
            turn: z.ZodNumber;
          }, z.core.$strip>>;
          usage: z.ZodObject<{
            own: z.ZodObject<{
              input: z.ZodNumber;
              output: z.ZodNumber;
              cacheRead: z.ZodNumber;
              cacheWrite: z.ZodNumber;
              tokens: z.ZodNumber;
              cost: z.ZodNumber;
              costUnknown: z.ZodOptional<z.ZodBoolean>;
            }, z.core.$strip>;
            inherited: z.ZodObject<{
              input: z.ZodNumber;
              output: z.ZodNumber;
              cacheRead: z.ZodNumber;
              cacheWrite: z.ZodNumber;
              tokens: z.ZodNumber;
              cost: z.ZodNumber;
              costUnknown: z.ZodOptional<z.ZodBoolean>;
            }, z.core.$strip>;
          }, z.core.$strip>;
          depth: z.ZodNumber;
          name: z.ZodOptional<z.ZodString>;
          parentSessionId: z.ZodOptional<z.ZodString>;
          relation: z.ZodOptional<z.ZodObject<{
            kind: z.ZodLiteral<"fork">;
            originSessionId: z.ZodString;
          }, z.core.$strip>>;
          transient: z.ZodBoolean;
          projectRoot: z.ZodString;
          projectKey: z.ZodString;
        }, z.core.$strip>;
        place: z.ZodOptional<z.ZodObject<{
          entryId: z.ZodString;
          turn: z.ZodNumber;
          branch: z.ZodOptional<z.ZodString>;
          isActive: z.ZodBoolean;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
      truncated: z.ZodBoolean;
      partial: z.ZodOptional<z.ZodLiteral<true>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_session: {
    summary: string;
    route: "GET /api/sessions/:id";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      leafId: z.ZodOptional<z.ZodString>;
      tail: z.ZodDefault<z.ZodCoercedNumber<number>>;
      deferThinking: z.ZodOptional<z.ZodUnion<readonly [z.ZodBoolean, z.ZodCodec<z.ZodString, z.ZodBoolean>]>>;
      deferMedia: z.ZodOptional<z.ZodUnion<readonly [z.ZodBoolean, z.ZodCodec<z.ZodString, z.ZodBoolean>]>>;
      tree: z.ZodOptional<z.ZodLiteral<"summary">>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      sessionId: z.ZodString;
      filePath: z.ZodString;
      info: z.ZodObject<{
        id: z.ZodString;
        path: z.ZodString;
        cwd: z.ZodString;
        firstMessage: z.ZodString;
        firstOwnMessage: z.ZodString;
        title: z.ZodString;
        shortTitle: z.ZodString;
        created: z.ZodString;
        modified: z.ZodString;
        messageCount: z.ZodNumber;
        size: z.ZodNumber;
        static: z.ZodBoolean;
        imported: z.ZodOptional<z.ZodObject<{
          from: z.ZodString;
          subagent: z.ZodOptional<z.ZodBoolean>;
          kin: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        shared: z.ZodOptional<z.ZodObject<{
          author: z.ZodObject<{
            name: z.ZodString;
            email: z.ZodString;
          }, z.core.$strip>;
          lastAuthor: z.ZodObject<{
            name: z.ZodString;
            email: z.ZodString;
          }, z.core.$strip>;
        }, z.core.$strip>>;
        damage: z.ZodNumber;
        parentPath: z.ZodNullable<z.ZodString>;
        forkPoint: z.ZodNullable<z.ZodObject<{
          entryId: z.ZodString;
          turn: z.ZodNumber;
        }, z.core.$strip>>;
        usage: z.ZodObject<{
          own: z.ZodObject<{
            input: z.ZodNumber;
            output: z.ZodNumber;
            cacheRead: z.ZodNumber;
            cacheWrite: z.ZodNumber;
            tokens: z.ZodNumber;
            cost: z.ZodNumber;
            costUnknown: z.ZodOptional<z.ZodBoolean>;
          }, z.core.$strip>;
          inherited: z.ZodObject<{
            input: z.ZodNumber;
            output: z.ZodNumber;
            cacheRead: z.ZodNumber;
            cacheWrite: z.ZodNumber;
            tokens: z.ZodNumber;
            cost: z.ZodNumber;
            costUnknown: z.ZodOptional<z.ZodBoolean>;
          }, z.core.$strip>;
        }, z.core.$strip>;
        depth: z.ZodNumber;
        name: z.ZodOptional<z.ZodString>;
        parentSessionId: z.ZodOptional<z.ZodString>;
        relation: z.ZodOptional<z.ZodObject<{
          kind: z.ZodLiteral<"fork">;
          originSessionId: z.ZodString;
        }, z.core.$strip>>;
        transient: z.ZodBoolean;
        projectRoot: z.ZodString;
        projectKey: z.ZodString;
      }, z.core.$strip>;
      leafId: z.ZodNullable<z.ZodString>;
      tree: z.ZodArray<z.ZodType<BranchNode, unknown, z.core.$ZodTypeInternals<BranchNode, unknown>>>;
      treeFormat: z.ZodOptional<z.ZodLiteral<"summary">>;
      snapshotRevision: z.ZodString;
      context: z.ZodObject<{
        messages: z.ZodArray<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
        entryIds: z.ZodArray<z.ZodString>;
        oldestEntryId: z.ZodNullable<z.ZodString>;
        hasMore: z.ZodBoolean;
        model: z.ZodNullable<z.ZodObject<{
          provider: z.ZodString;
          modelId: z.ZodString;
        }, z.core.$strip>>;
        thinkingLevel: z.ZodString;
      }, z.core.$strip>;
      stats: z.ZodObject<{
        userMessages: z.ZodNumber;
        assistantMessages: z.ZodNumber;
        toolCalls: z.ZodNumber;
        toolResults: z.ZodNumber;
        totalMessages: z.ZodNumber;
        tokens: z.ZodObject<{
          input: z.ZodNumber;
          output: z.ZodNumber;
          cacheRead: z.ZodNumber;
          cacheWrite: z.ZodNumber;
          total: z.ZodNumber;
        }, z.core.$strip>;
        cost: z.ZodNumber;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
      }, z.core.$strip>;
      totalActiveMs: z.ZodNumber;
      warnings: z.ZodArray<z.ZodObject<{
        code: z.ZodType<import("@offshoot/session-format").DiagnosticCode, unknown, z.core.$ZodTypeInternals<import("@offshoot/session-format").DiagnosticCode, unknown>>;
        line: z.ZodNumber;
        message: z.ZodString;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_context: {
    summary: string;
    route: "GET /api/sessions/:id/context";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      leafId: z.ZodOptional<z.ZodString>;
      tail: z.ZodDefault<z.ZodCoercedNumber<number>>;
      deferThinking: z.ZodOptional<z.ZodUnion<readonly [z.ZodBoolean, z.ZodCodec<z.ZodString, z.ZodBoolean>]>>;
      deferMedia: z.ZodOptional<z.ZodUnion<readonly [z.ZodBoolean, z.ZodCodec<z.ZodString, z.ZodBoolean>]>>;
      before: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      context: z.ZodObject<{
        messages: z.ZodArray<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
        entryIds: z.ZodArray<z.ZodString>;
        oldestEntryId: z.ZodNullable<z.ZodString>;
        hasMore: z.ZodBoolean;
        model: z.ZodNullable<z.ZodObject<{
          provider: z.ZodString;
          modelId: z.ZodString;
        }, z.core.$strip>>;
        thinkingLevel: z.ZodString;
      }, z.core.$strip>;
      tail: z.ZodNumber;
      before: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_thinking: {
    summary: string;
    route: "GET /api/sessions/:id/entries/:entryId/thinking";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      entryId: z.ZodString;
      blockIndex: z.ZodCoercedNumber<number>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      thinking: z.ZodString;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_session_state: {
    summary: string;
    route: "GET /api/sessions/:id/state";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      running: z.ZodBoolean;
      state: z.ZodOptional<z.ZodObject<{
        steeringMode: z.ZodOptional<z.ZodEnum<{
          all: "all";
          "one-at-a-time": "one-at-a-time";
        }>>;
        followUpMode: z.ZodOptional<z.ZodEnum<{
          all: "all";
          "one-at-a-time": "one-at-a-time";
        }>>;
        autoCompactionEnabled: z.ZodOptional<z.ZodBoolean>;
        autoRetryEnabled: z.ZodOptional<z.ZodBoolean>;
        sessionId: z.ZodString;
        sessionFile: z.ZodOptional<z.ZodString>;
        sessionName: z.ZodOptional<z.ZodString>;
        leafId: z.ZodNullable<z.ZodString>;
        isStreaming: z.ZodBoolean;
        isPromptRunning: z.ZodBoolean;
        isBashRunning: z.ZodBoolean;
        isCompacting: z.ZodBoolean;
        model: z.ZodNullable<z.ZodObject<{
          provider: z.ZodString;
          modelId: z.ZodString;
          name: z.ZodOptional<z.ZodString>;
          input: z.ZodOptional<z.ZodArray<z.ZodString>>;
          thinkingLevels: z.ZodOptional<z.ZodArray<z.ZodString>>;
          api: z.ZodOptional<z.ZodOptional<z.ZodString>>;
          baseUrl: z.ZodOptional<z.ZodOptional<z.ZodString>>;
          reasoning: z.ZodOptional<z.ZodOptional<z.ZodBoolean>>;
          contextWindow: z.ZodOptional<z.ZodOptional<z.ZodNumber>>;
          maxTokens: z.ZodOptional<z.ZodOptional<z.ZodNumber>>;
          cost: z.ZodOptional<z.ZodOptional<z.ZodObject<{
            input: z.ZodNumber;
            output: z.ZodNumber;
            cacheRead: z.ZodNumber;
            cacheWrite: z.ZodNumber;
          }, z.core.$strip>>>;
          id: z.ZodString;
        }, z.core.$strip>>;
        thinkingLevel: z.ZodString;
        messageCount: z.ZodNumber;
        pendingMessageCount: z.ZodNumber;
        queuedMessages: z.ZodObject<{
          steering: z.ZodArray<z.ZodString>;
          followUp: z.ZodArray<z.ZodString>;
        }, z.core.$strip>;
        dialogs: z.ZodArray<z.ZodObject<{
          id: z.ZodString;
          agent: z.ZodOptional<z.ZodString>;
          isPermission: z.ZodOptional<z.ZodBoolean>;
          method: z.ZodEnum<{
            confirm: "confirm";
            editor: "editor";
            input: "input";
            select: "select";
          }>;
          title: z.ZodString;
          options: z.ZodOptional<z.ZodArray<z.ZodString>>;
          message: z.ZodOptional<z.ZodString>;
          placeholder: z.ZodOptional<z.ZodString>;
          prefill: z.ZodOptional<z.ZodString>;
          timeout: z.ZodOptional<z.ZodNumber>;
        }, z.core.$strip>>;
        contextUsage: z.ZodOptional<z.ZodObject<{
          tokens: z.ZodNullable<z.ZodNumber>;
          contextWindow: z.ZodNumber;
          percent: z.ZodNullable<z.ZodNumber>;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  rename_session: {
    summary: string;
    route: "PATCH /api/sessions/:id";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      name: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      ok: z.ZodLiteral<true>;
    }, z.core.$strip>;
    readOnly: false;
  };
  label_entry: {
    summary: string;
    route: "PUT /api/sessions/:id/labels/:entryId";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      entryId: z.ZodString;
      label: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      ok: z.ZodLiteral<true>;
    }, z.core.$strip>;
    readOnly: false;
  };
  start_session: {
    summary: string;
    route: "POST /api/agent/new";
    input: z.ZodObject<{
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
      cwd: z.ZodString;
      type: z.ZodEnum<{
        ensure_session: "ensure_session";
        prompt: "prompt";
      }>;
      message: z.ZodOptional<z.ZodString>;
      provider: z.ZodOptional<z.ZodString>;
      modelId: z.ZodOptional<z.ZodString>;
      thinkingLevel: z.ZodOptional<z.ZodString>;
      toolNames: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      success: z.ZodLiteral<true>;
      sessionId: z.ZodString;
      data: z.ZodNull;
      model: z.ZodNullable<z.ZodObject<{
        provider: z.ZodString;
        modelId: z.ZodString;
      }, z.core.$strip>>;
      thinkingLevel: z.ZodString;
    }, z.core.$strip>;
    readOnly: false;
  };
  list_running: {
    summary: string;
    route: "GET /api/agent/running";
    input: z.ZodObject<{}, z.core.$strip>;
    output: z.ZodObject<{
      sessionListVersion: z.ZodNumber;
      runningSessionIds: z.ZodArray<z.ZodString>;
      completionNotificationSuppressedSessionIds: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_agent: {
    summary: string;
    route: "GET /api/agent/:id";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      running: z.ZodBoolean;
      state: z.ZodOptional<z.ZodObject<{
        steeringMode: z.ZodOptional<z.ZodEnum<{
          all: "all";
          "one-at-a-time": "one-at-a-time";
        }>>;
        followUpMode: z.ZodOptional<z.ZodEnum<{
          all: "all";
          "one-at-a-time": "one-at-a-time";
        }>>;
        autoCompactionEnabled: z.ZodOptional<z.ZodBoolean>;
        autoRetryEnabled: z.ZodOptional<z.ZodBoolean>;
        sessionId: z.ZodString;
        sessionFile: z.ZodOptional<z.ZodString>;
        sessionName: z.ZodOptional<z.ZodString>;
        leafId: z.ZodNullable<z.ZodString>;
        isStreaming: z.ZodBoolean;
        isPromptRunning: z.ZodBoolean;
        isBashRunning: z.ZodBoolean;
        isCompacting: z.ZodBoolean;
        model: z.ZodNullable<z.ZodObject<{
          provider: z.ZodString;
          modelId: z.ZodString;
          name: z.ZodOptional<z.ZodString>;
          input: z.ZodOptional<z.ZodArray<z.ZodString>>;
          thinkingLevels: z.ZodOptional<z.ZodArray<z.ZodString>>;
          api: z.ZodOptional<z.ZodOptional<z.ZodString>>;
          baseUrl: z.ZodOptional<z.ZodOptional<z.ZodString>>;
          reasoning: z.ZodOptional<z.ZodOptional<z.ZodBoolean>>;
          contextWindow: z.ZodOptional<z.ZodOptional<z.ZodNumber>>;
          maxTokens: z.ZodOptional<z.ZodOptional<z.ZodNumber>>;
          cost: z.ZodOptional<z.ZodOptional<z.ZodObject<{
            input: z.ZodNumber;
            output: z.ZodNumber;
            cacheRead: z.ZodNumber;
            cacheWrite: z.ZodNumber;
          }, z.core.$strip>>>;
          id: z.ZodString;
        }, z.core.$strip>>;
        thinkingLevel: z.ZodString;
        messageCount: z.ZodNumber;
        pendingMessageCount: z.ZodNumber;
        queuedMessages: z.ZodObject<{
          steering: z.ZodArray<z.ZodString>;
          followUp: z.ZodArray<z.ZodString>;
        }, z.core.$strip>;
        dialogs: z.ZodArray<z.ZodObject<{
          id: z.ZodString;
          agent: z.ZodOptional<z.ZodString>;
          isPermission: z.ZodOptional<z.ZodBoolean>;
          method: z.ZodEnum<{
            confirm: "confirm";
            editor: "editor";
            input: "input";
            select: "select";
          }>;
          title: z.ZodString;
          options: z.ZodOptional<z.ZodArray<z.ZodString>>;
          message: z.ZodOptional<z.ZodString>;
          placeholder: z.ZodOptional<z.ZodString>;
          prefill: z.ZodOptional<z.ZodString>;
          timeout: z.ZodOptional<z.ZodNumber>;
        }, z.core.$strip>>;
        contextUsage: z.ZodOptional<z.ZodObject<{
          tokens: z.ZodNullable<z.ZodNumber>;
          contextWindow: z.ZodNumber;
          percent: z.ZodNullable<z.ZodNumber>;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  renew_lease: {
    summary: string;
    route: "POST /api/agent/:id/lease";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      success: z.ZodLiteral<true>;
      renewed: z.ZodNumber;
    }, z.core.$strip>;
    readOnly: true;
  };
  list_models: {
    summary: string;
    route: "GET /api/models";
    input: z.ZodObject<{
      cwd: z.ZodString;
      driver: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      modelList: z.ZodArray<z.ZodObject<{
        provider: z.ZodString;
        modelId: z.ZodString;
        name: z.ZodString;
        input: z.ZodArray<z.ZodString>;
        thinkingLevels: z.ZodArray<z.ZodString>;
        api: z.ZodOptional<z.ZodString>;
        baseUrl: z.ZodOptional<z.ZodString>;
        reasoning: z.ZodOptional<z.ZodBoolean>;
        contextWindow: z.ZodOptional<z.ZodNumber>;
        maxTokens: z.ZodOptional<z.ZodNumber>;
        cost: z.ZodOptional<z.ZodObject<{
          input: z.ZodNumber;
          output: z.ZodNumber;
          cacheRead: z.ZodNumber;
          cacheWrite: z.ZodNumber;
        }, z.core.$strip>>;
        id: z.ZodString;
      }, z.core.$strip>>;
      defaultModel: z.ZodNullable<z.ZodObject<{
        provider: z.ZodString;
        modelId: z.ZodString;
      }, z.core.$strip>>;
      defaultThinkingLevel: z.ZodString;
      models: z.ZodRecord<z.ZodString, z.ZodString>;
      thinkingLevels: z.ZodRecord<z.ZodString, z.ZodArray<z.ZodString>>;
      thinkingLevelMaps: z.ZodRecord<z.ZodString, z.ZodUnknown>;
      thinkingLevelPins: z.ZodRecord<z.ZodString, z.ZodUnknown>;
    }, z.core.$strip>;
    readOnly: true;
  };
  compare: {
    summary: string;
    route: "GET /api/sessions/:id/compare";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      leafId: z.ZodOptional<z.ZodString>;
      otherId: z.ZodString;
      otherLeafId: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      base: z.ZodNullable<z.ZodObject<{
        entryId: z.ZodString;
        turn: z.ZodNumber;
      }, z.core.$strip>>;
      sides: z.ZodTuple<[z.ZodObject<{
        sessionId: z.ZodString;
        title: z.ZodString;
        leafId: z.ZodNullable<z.ZodString>;
        turns: z.ZodArray<z.ZodObject<{
          number: z.ZodNumber;
          promptId: z.ZodNullable<z.ZodString>;
          prompt: z.ZodString;
          sharesPrompt: z.ZodBoolean;
          reply: z.ZodString;
          actions: z.ZodArray<z.ZodString>;
          actionCount: z.ZodNumber;
          driver: z.ZodOptional<z.ZodString>;
          refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
          models: z.ZodArray<z.ZodString>;
          usage: z.ZodObject<{
            input: z.ZodNumber;
            output: z.ZodNumber;
            cacheRead: z.ZodNumber;
            cacheWrite: z.ZodNumber;
            tokens: z.ZodNumber;
            cost: z.ZodNumber;
            costUnknown: z.ZodOptional<z.ZodBoolean>;
          }, z.core.$strip>;
          ms: z.ZodNumber;
          lastId: z.ZodString;
        }, z.core.$strip>>;
        turnCount: z.ZodNumber;
        models: z.ZodArray<z.ZodString>;
        usage: z.ZodObject<{
          input: z.ZodNumber;
          output: z.ZodNumber;
          cacheRead: z.ZodNumber;
          cacheWrite: z.ZodNumber;
          tokens: z.ZodNumber;
          cost: z.ZodNumber;
          costUnknown: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strip>;
        ms: z.ZodNumber;
      }, z.core.$strip>, z.ZodObject<{
        sessionId: z.ZodString;
        title: z.ZodString;
        leafId: z.ZodNullable<z.ZodString>;
        turns: z.ZodArray<z.ZodObject<{
          number: z.ZodNumber;
          promptId: z.ZodNullable<z.ZodString>;
          prompt: z.ZodString;
          sharesPrompt: z.ZodBoolean;
          reply: z.ZodString;
          actions: z.ZodArray<z.ZodString>;
          actionCount: z.ZodNumber;
          driver: z.ZodOptional<z.ZodString>;
          refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
          models: z.ZodArray<z.ZodString>;
          usage: z.ZodObject<{
            input: z.ZodNumber;
            output: z.ZodNumber;
            cacheRead: z.ZodNumber;
            cacheWrite: z.ZodNumber;
            tokens: z.ZodNumber;
            cost: z.ZodNumber;
            costUnknown: z.ZodOptional<z.ZodBoolean>;
          }, z.core.$strip>;
          ms: z.ZodNumber;
          lastId: z.ZodString;
        }, z.core.$strip>>;
        turnCount: z.ZodNumber;
        models: z.ZodArray<z.ZodString>;
        usage: z.ZodObject<{
          input: z.ZodNumber;
          output: z.ZodNumber;
          cacheRead: z.ZodNumber;
          cacheWrite: z.ZodNumber;
          tokens: z.ZodNumber;
          cost: z.ZodNumber;
          costUnknown: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strip>;
        ms: z.ZodNumber;
      }, z.core.$strip>], null>;
      files: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        status: z.ZodEnum<{
          added: "added";
          deleted: "deleted";
          modified: "modified";
        }>;
        patch: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>>;
      noDiff: z.ZodNullable<z.ZodString>;
      warnings: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: true;
    forAgents: true;
  };
  blame: {
    summary: string;
    route: "GET /api/sessions/:id/blame";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      path: z.ZodString;
      line: z.ZodOptional<z.ZodCoercedNumber<number>>;
      leafId: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      path: z.ZodString;
      entryId: z.ZodNullable<z.ZodString>;
      blocks: z.ZodArray<z.ZodObject<{
        kind: z.ZodEnum<{
          before: "before";
          between: "between";
          merge: "merge";
          shell: "shell";
          turn: "turn";
          unknown: "unknown";
        }>;
        entryId: z.ZodNullable<z.ZodString>;
        turn: z.ZodNumber;
        text: z.ZodString;
        sessionId: z.ZodString;
        merged: z.ZodBoolean;
        startLine: z.ZodNumber;
        lines: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
    forAgents: true;
  };
  bisect: {
    summary: string;
    route: "POST /api/sessions/:id/bisect";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      check: z.ZodString;
      timeoutSeconds: z.ZodOptional<z.ZodNumber>;
      leafId: z.ZodOptional<z.ZodString>;
      fromId: z.ZodOptional<z.ZodString>;
      setup: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    progress: z.ZodObject<{
      checks: z.ZodArray<z.ZodObject<{
        passed: z.ZodBoolean;
        exitCode: z.ZodNullable<z.ZodNumber>;
        timedOut: z.ZodBoolean;
        output: z.ZodString;
        ms: z.ZodNumber;
        after: z.ZodObject<{
          kind: z.ZodEnum<{
            before: "before";
            between: "between";
            merge: "merge";
            shell: "shell";
            turn: "turn";
            unknown: "unknown";
          }>;
          entryId: z.ZodNullable<z.ZodString>;
          turn: z.ZodNumber;
          text: z.ZodString;
        }, z.core.$strip>;
        skipped: z.ZodBoolean;
      }, z.core.$strip>>;
      next: z.ZodObject<{
        kind: z.ZodEnum<{
          before: "before";
          between: "between";
          merge: "merge";
          shell: "shell";
          turn: "turn";
          unknown: "unknown";
        }>;
        entryId: z.ZodNullable<z.ZodString>;
        turn: z.ZodNumber;
        text: z.ZodString;
      }, z.core.$strip>;
      remaining: z.ZodNumber;
      setUp: z.ZodOptional<z.ZodObject<{
        output: z.ZodString;
        command: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      verdict: z.ZodEnum<{
        ambiguous: "ambiguous";
        "fails at the start": "fails at the start";
        found: "found";
        "passes at the end": "passes at the end";
        untestable: "untestable";
      }>;
      entryId: z.ZodNullable<z.ZodString>;
      suspects: z.ZodArray<z.ZodObject<{
        kind: z.ZodEnum<{
          before: "before";
          between: "between";
          merge: "merge";
          shell: "shell";
          turn: "turn";
          unknown: "unknown";
        }>;
        entryId: z.ZodNullable<z.ZodString>;
        turn: z.ZodNumber;
        text: z.ZodString;
      }, z.core.$strip>>;
      message: z.ZodString;
      evidence: z.ZodNullable<z.ZodObject<{
        passed: z.ZodBoolean;
        exitCode: z.ZodNullable<z.ZodNumber>;
        timedOut: z.ZodBoolean;
        output: z.ZodString;
        ms: z.ZodNumber;
        after: z.ZodObject<{
          kind: z.ZodEnum<{
            before: "before";
            between: "between";
            merge: "merge";
            shell: "shell";
            turn: "turn";
            unknown: "unknown";
          }>;
          entryId: z.ZodNullable<z.ZodString>;
          turn: z.ZodNumber;
          text: z.ZodString;
        }, z.core.$strip>;
        skipped: z.ZodBoolean;
      }, z.core.$strip>>;
      checks: z.ZodArray<z.ZodObject<{
        passed: z.ZodBoolean;
        exitCode: z.ZodNullable<z.ZodNumber>;
        timedOut: z.ZodBoolean;
        output: z.ZodString;
        ms: z.ZodNumber;
        after: z.ZodObject<{
          kind: z.ZodEnum<{
            before: "before";
            between: "between";
            merge: "merge";
            shell: "shell";
            turn: "turn";
            unknown: "unknown";
          }>;
          entryId: z.ZodNullable<z.ZodString>;
          turn: z.ZodNumber;
          text: z.ZodString;
        }, z.core.$strip>;
        skipped: z.ZodBoolean;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: false;
  };
  merge: {
    summary: string;
    route: "POST /api/sessions/:id/merge";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      dryRun: z.ZodOptional<z.ZodBoolean>;
      patches: z.ZodOptional<z.ZodBoolean>;
      acrossBranches: z.ZodOptional<z.ZodBoolean>;
      expectedPlanId: z.ZodOptional<z.ZodString>;
      markers: z.ZodOptional<z.ZodBoolean>;
      summary: z.ZodOptional<z.ZodString>;
      summaryUpTo: z.ZodOptional<z.ZodString>;
      include: z.ZodOptional<z.ZodReadonly<z.ZodArray<z.ZodString>>>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      root: z.ZodString;
      files: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        status: z.ZodEnum<{
          added: "added";
          deleted: "deleted";
          modified: "modified";
        }>;
        patch: z.ZodOptional<z.ZodString>;
        merged: z.ZodBoolean;
      }, z.core.$strip>>;
      changed: z.ZodArray<z.ZodString>;
      conflicts: z.ZodArray<z.ZodString>;
      conflictKinds: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodType<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown, z.core.$ZodTypeInternals<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown>>>>;
      kept: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        reason: z.ZodType<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown, z.core.$ZodTypeInternals<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown>>;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodString>;
      otherBranch: z.ZodOptional<z.ZodString>;
      planId: z.ZodString;
      operationId: z.ZodOptional<z.ZodString>;
      parentId: z.ZodString;
      forkLeafId: z.ZodNullable<z.ZodString>;
      entryId: z.ZodNullable<z.ZodString>;
      brings: z.ZodEnum<{
        "files and findings": "files and findings";
        findings: "findings";
        nothing: "nothing";
      }>;
      summary: z.ZodString;
      drivers: z.ZodOptional<z.ZodArray<z.ZodString>>;
      refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>;
    readOnly: false;
    forAgents: true;
  };
  summarise_merge: {
    summary: string;
    route: "POST /api/sessions/:id/merge/summary";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      text: z.ZodString;
      model: z.ZodNullable<z.ZodString>;
      cost: z.ZodNumber;
      costUnknown: z.ZodOptional<z.ZodBoolean>;
      warnings: z.ZodArray<z.ZodString>;
      forkLeafId: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>;
    readOnly: false;
  };
  undo_merge: {
    summary: string;
    route: "POST /api/sessions/:id/merge/undo";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      dryRun: z.ZodOptional<z.ZodBoolean>;
      patches: z.ZodOptional<z.ZodBoolean>;
      acrossBranches: z.ZodOptional<z.ZodBoolean>;
      expectedPlanId: z.ZodOptional<z.ZodString>;
      markers: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      root: z.ZodString;
      files: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        status: z.ZodEnum<{
          added: "added";
          deleted: "deleted";
          modified: "modified";
        }>;
        patch: z.ZodOptional<z.ZodString>;
        merged: z.ZodBoolean;
      }, z.core.$strip>>;
      changed: z.ZodArray<z.ZodString>;
      conflicts: z.ZodArray<z.ZodString>;
      conflictKinds: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodType<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown, z.core.$ZodTypeInternals<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown>>>>;
      kept: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        reason: z.ZodType<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown, z.core.$ZodTypeInternals<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown>>;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodString>;
      otherBranch: z.ZodOptional<z.ZodString>;
      planId: z.ZodString;
      operationId: z.ZodOptional<z.ZodString>;
      parentId: z.ZodString;
      forkLeafId: z.ZodNullable<z.ZodString>;
      entryId: z.ZodNullable<z.ZodString>;
      brings: z.ZodEnum<{
        "files and findings": "files and findings";
        findings: "findings";
        nothing: "nothing";
      }>;
      summary: z.ZodString;
      drivers: z.ZodOptional<z.ZodArray<z.ZodString>>;
      refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>;
    readOnly: false;
  };
  race: {
    summary: string;
    route: "POST /api/sessions/:id/races";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      concurrency: z.ZodOptional<z.ZodInt>;
      timeoutSeconds: z.ZodOptional<z.ZodNumber>;
      checkTimeoutSeconds: z.ZodOptional<z.ZodNumber>;
      maxCost: z.ZodOptional<z.ZodNumber>;
      setup: z.ZodOptional<z.ZodString>;
      baseline: z.ZodOptional<z.ZodBoolean>;
      entryId: z.ZodOptional<z.ZodString>;
      position: z.ZodOptional<z.ZodEnum<{
        after: "after";
        at: "at";
        before: "before";
      }>>;
      prompts: z.ZodOptional<z.ZodArray<z.ZodString>>;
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
      agents: z.ZodOptional<z.ZodArray<z.ZodString>>;
      permissions: z.ZodOptional<z.ZodEnum<{
        allow: "allow";
        deny: "deny";
      }>>;
      models: z.ZodOptional<z.ZodArray<z.ZodString>>;
      times: z.ZodOptional<z.ZodInt>;
      check: z.ZodOptional<z.ZodString>;
      score: z.ZodOptional<z.ZodString>;
      lowerIsBetter: z.ZodOptional<z.ZodBoolean>;
      judge: z.ZodOptional<z.ZodString>;
      sandbox: z.ZodOptional<z.ZodBoolean>;
      allowedHosts: z.ZodOptional<z.ZodArray<z.ZodString>>;
      workers: z.ZodOptional<z.ZodString>;
      leaveOut: z.ZodOptional<z.ZodArray<z.ZodString>>;
      allow: z.ZodOptional<z.ZodArray<z.ZodString>>;
      dryRun: z.ZodOptional<z.ZodBoolean>;
      wait: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    progress: z.ZodObject<{
      id: z.ZodString;
      created: z.ZodString;
      sessionId: z.ZodString;
      title: z.ZodString;
      leafId: z.ZodNullable<z.ZodString>;
      turn: z.ZodNumber;
      state: z.ZodEnum<{
        detached: "detached";
        finished: "finished";
        interrupted: "interrupted";
        "out of money": "out of money";
        planned: "planned";
        running: "running";
        stopped: "stopped";
      }>;
      waitingFor: z.ZodNullable<z.ZodString>;
      check: z.ZodNullable<z.ZodString>;
      score: z.ZodNullable<z.ZodObject<{
        command: z.ZodString;
        lowerIsBetter: z.ZodBoolean;
      }, z.core.$strip>>;
      baseline: z.ZodObject<{
        exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
        timedOut: z.ZodOptional<z.ZodBoolean>;
        output: z.ZodOptional<z.ZodString>;
        ms: z.ZodOptional<z.ZodNumber>;
        passed: z.ZodNullable<z.ZodBoolean>;
        state: z.ZodEnum<{
          checking: "checking";
          done: "done";
          failed: "failed";
          preparing: "preparing";
          running: "running";
          skipped: "skipped";
          stopped: "stopped";
          "timed out": "timed out";
          waiting: "waiting";
        }>;
        score: z.ZodNullable<z.ZodNumber>;
        problem: z.ZodNullable<z.ZodString>;
      }, z.core.$strip>;
      judge: z.ZodNullable<z.ZodObject<{
        model: z.ZodString;
        cost: z.ZodNumber;
        problem: z.ZodNullable<z.ZodString>;
      }, z.core.$strip>>;
      winner: z.ZodNullable<z.ZodString>;
      whyNoWinner: z.ZodNullable<z.ZodString>;
      attached: z.ZodObject<{
        images: z.ZodNumber;
        selections: z.ZodNumber;
      }, z.core.$strip>;
      suggestedSetUp: z.ZodNullable<z.ZodString>;
      sandbox: z.ZodNullable<z.ZodObject<{
        allowedHosts: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      workers: z.ZodNullable<z.ZodString>;
      permissions: z.ZodNullable<z.ZodEnum<{
        allow: "allow";
        deny: "deny";
        unchosen: "unchosen";
      }>>;
      limits: z.ZodObject<{
        concurrency: z.ZodNumber;
        timeoutSeconds: z.ZodNumber;
        checkTimeoutSeconds: z.ZodNumber;
        maxCost: z.ZodNumber;
      }, z.core.$strip>;
      cost: z.ZodNumber;
      costUnknown: z.ZodOptional<z.ZodBoolean>;
      remaining: z.ZodNumber;
      runs: z.ZodArray<z.ZodObject<{
        number: z.ZodNumber;
        rank: z.ZodNullable<z.ZodNumber>;
        why: z.ZodString;
        prompt: z.ZodString;
        agent: z.ZodString;
        model: z.ZodString;
        state: z.ZodEnum<{
          checking: "checking";
          done: "done";
          failed: "failed";
          preparing: "preparing";
          running: "running";
          stopped: "stopped";
          "timed out": "timed out";
          waiting: "waiting";
        }>;
        activity: z.ZodString;
        sessionId: z.ZodNullable<z.ZodString>;
        cwd: z.ZodNullable<z.ZodString>;
        cost: z.ZodNumber;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        tokens: z.ZodNumber;
        ms: z.ZodNumber;
        diff: z.ZodNullable<z.ZodObject<{
          files: z.ZodNumber;
          added: z.ZodNumber;
          removed: z.ZodNumber;
        }, z.core.$strip>>;
        files: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          status: z.ZodEnum<{
            added: "added";
            deleted: "deleted";
            modified: "modified";
          }>;
        }, z.core.$strip>>;
        touchedTests: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          status: z.ZodEnum<{
            added: "added";
            deleted: "deleted";
            modified: "modified";
          }>;
        }, z.core.$strip>>;
        check: z.ZodObject<{
          exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
          timedOut: z.ZodOptional<z.ZodBoolean>;
          output: z.ZodOptional<z.ZodString>;
          ms: z.ZodOptional<z.ZodNumber>;
          passed: z.ZodNullable<z.ZodBoolean>;
        }, z.core.$strip>;
        score: z.ZodNullable<z.ZodNumber>;
        opinion: z.ZodNullable<z.ZodString>;
        lastWords: z.ZodString;
        worker: z.ZodNullable<z.ZodString>;
        merged: z.ZodBoolean;
        deleted: z.ZodBoolean;
        error: z.ZodNullable<z.ZodString>;
        refused: z.ZodArray<z.ZodString>;
        warnings: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      id: z.ZodString;
      created: z.ZodString;
      sessionId: z.ZodString;
      title: z.ZodString;
      leafId: z.ZodNullable<z.ZodString>;
      turn: z.ZodNumber;
      state: z.ZodEnum<{
        detached: "detached";
        finished: "finished";
        interrupted: "interrupted";
        "out of money": "out of money";
        planned: "planned";
        running: "running";
        stopped: "stopped";
      }>;
      waitingFor: z.ZodNullable<z.ZodString>;
      check: z.ZodNullable<z.ZodString>;
      score: z.ZodNullable<z.ZodObject<{
        command: z.ZodString;
        lowerIsBetter: z.ZodBoolean;
      }, z.core.$strip>>;
      baseline: z.ZodObject<{
        exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
        timedOut: z.ZodOptional<z.ZodBoolean>;
        output: z.ZodOptional<z.ZodString>;
        ms: z.ZodOptional<z.ZodNumber>;
        passed: z.ZodNullable<z.ZodBoolean>;
        state: z.ZodEnum<{
          checking: "checking";
          done: "done";
          failed: "failed";
          preparing: "preparing";
          running: "running";
          skipped: "skipped";
          stopped: "stopped";
          "timed out": "timed out";
          waiting: "waiting";
        }>;
        score: z.ZodNullable<z.ZodNumber>;
        problem: z.ZodNullable<z.ZodString>;
      }, z.core.$strip>;
      judge: z.ZodNullable<z.ZodObject<{
        model: z.ZodString;
        cost: z.ZodNumber;
        problem: z.ZodNullable<z.ZodString>;
      }, z.core.$strip>>;
      winner: z.ZodNullable<z.ZodString>;
      whyNoWinner: z.ZodNullable<z.ZodString>;
      attached: z.ZodObject<{
        images: z.ZodNumber;
        selections: z.ZodNumber;
      }, z.core.$strip>;
      suggestedSetUp: z.ZodNullable<z.ZodString>;
      sandbox: z.ZodNullable<z.ZodObject<{
        allowedHosts: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      workers: z.ZodNullable<z.ZodString>;
      permissions: z.ZodNullable<z.ZodEnum<{
        allow: "allow";
        deny: "deny";
        unchosen: "unchosen";
      }>>;
      limits: z.ZodObject<{
        concurrency: z.ZodNumber;
        timeoutSeconds: z.ZodNumber;
        checkTimeoutSeconds: z.ZodNumber;
        maxCost: z.ZodNumber;
      }, z.core.$strip>;
      cost: z.ZodNumber;
      costUnknown: z.ZodOptional<z.ZodBoolean>;
      remaining: z.ZodNumber;
      runs: z.ZodArray<z.ZodObject<{
        number: z.ZodNumber;
        rank: z.ZodNullable<z.ZodNumber>;
        why: z.ZodString;
        prompt: z.ZodString;
        agent: z.ZodString;
        model: z.ZodString;
        state: z.ZodEnum<{
          checking: "checking";
          done: "done";
          failed: "failed";
          preparing: "preparing";
          running: "running";
          stopped: "stopped";
          "timed out": "timed out";
          waiting: "waiting";
        }>;
        activity: z.ZodString;
        sessionId: z.ZodNullable<z.ZodString>;
        cwd: z.ZodNullable<z.ZodString>;
        cost: z.ZodNumber;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        tokens: z.ZodNumber;
        ms: z.ZodNumber;
        diff: z.ZodNullable<z.ZodObject<{
          files: z.ZodNumber;
          added: z.ZodNumber;
          removed: z.ZodNumber;
        }, z.core.$strip>>;
        files: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          status: z.ZodEnum<{
            added: "added";
            deleted: "deleted";
            modified: "modified";
          }>;
        }, z.core.$strip>>;
        touchedTests: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          status: z.ZodEnum<{
            added: "added";
            deleted: "deleted";
            modified: "modified";
          }>;
        }, z.core.$strip>>;
        check: z.ZodObject<{
          exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
          timedOut: z.ZodOptional<z.ZodBoolean>;
          output: z.ZodOptional<z.ZodString>;
          ms: z.ZodOptional<z.ZodNumber>;
          passed: z.ZodNullable<z.ZodBoolean>;
        }, z.core.$strip>;
        score: z.ZodNullable<z.ZodNumber>;
        opinion: z.ZodNullable<z.ZodString>;
        lastWords: z.ZodString;
        worker: z.ZodNullable<z.ZodString>;
        merged: z.ZodBoolean;
        deleted: z.ZodBoolean;
        error: z.ZodNullable<z.ZodString>;
        refused: z.ZodArray<z.ZodString>;
        warnings: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: false;
  };
  race_in_folder: {
    summary: string;
    route: "POST /api/races";
    input: z.ZodObject<{
      concurrency: z.ZodOptional<z.ZodInt>;
      timeoutSeconds: z.ZodOptional<z.ZodNumber>;
      checkTimeoutSeconds: z.ZodOptional<z.ZodNumber>;
      maxCost: z.ZodOptional<z.ZodNumber>;
      setup: z.ZodOptional<z.ZodString>;
      baseline: z.ZodOptional<z.ZodBoolean>;
      prompts: z.ZodOptional<z.ZodArray<z.ZodString>>;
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
      agents: z.ZodOptional<z.ZodArray<z.ZodString>>;
      permissions: z.ZodOptional<z.ZodEnum<{
        allow: "allow";
        deny: "deny";
      }>>;
      models: z.ZodOptional<z.ZodArray<z.ZodString>>;
      times: z.ZodOptional<z.ZodInt>;
      check: z.ZodOptional<z.ZodString>;
      score: z.ZodOptional<z.ZodString>;
      lowerIsBetter: z.ZodOptional<z.ZodBoolean>;
      judge: z.ZodOptional<z.ZodString>;
      sandbox: z.ZodOptional<z.ZodBoolean>;
      allowedHosts: z.ZodOptional<z.ZodArray<z.ZodString>>;
      workers: z.ZodOptional<z.ZodString>;
      leaveOut: z.ZodOptional<z.ZodArray<z.ZodString>>;
      allow: z.ZodOptional<z.ZodArray<z.ZodString>>;
      cwd: z.ZodString;
      dryRun: z.ZodOptional<z.ZodBoolean>;
      wait: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    progress: z.ZodObject<{
      id: z.ZodString;
      created: z.ZodString;
      sessionId: z.ZodString;
      title: z.ZodString;
      leafId: z.ZodNullable<z.ZodString>;
      turn: z.ZodNumber;
      state: z.ZodEnum<{
        detached: "detached";
        finished: "finished";
        interrupted: "interrupted";
        "out of money": "out of money";
        planned: "planned";
        running: "running";
        stopped: "stopped";
      }>;
      waitingFor: z.ZodNullable<z.ZodString>;
      check: z.ZodNullable<z.ZodString>;
      score: z.ZodNullable<z.ZodObject<{
        command: z.ZodString;
        lowerIsBetter: z.ZodBoolean;
      }, z.core.$strip>>;
      baseline: z.ZodObject<{
        exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
        timedOut: z.ZodOptional<z.ZodBoolean>;
        output: z.ZodOptional<z.ZodString>;
        ms: z.ZodOptional<z.ZodNumber>;
        passed: z.ZodNullable<z.ZodBoolean>;
        state: z.ZodEnum<{
          checking: "checking";
          done: "done";
          failed: "failed";
          preparing: "preparing";
          running: "running";
          skipped: "skipped";
          stopped: "stopped";
          "timed out": "timed out";
          waiting: "waiting";
        }>;
        score: z.ZodNullable<z.ZodNumber>;
        problem: z.ZodNullable<z.ZodString>;
      }, z.core.$strip>;
      judge: z.ZodNullable<z.ZodObject<{
        model: z.ZodString;
        cost: z.ZodNumber;
        problem: z.ZodNullable<z.ZodString>;
      }, z.core.$strip>>;
      winner: z.ZodNullable<z.ZodString>;
      whyNoWinner: z.ZodNullable<z.ZodString>;
      attached: z.ZodObject<{
        images: z.ZodNumber;
        selections: z.ZodNumber;
      }, z.core.$strip>;
      suggestedSetUp: z.ZodNullable<z.ZodString>;
      sandbox: z.ZodNullable<z.ZodObject<{
        allowedHosts: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      workers: z.ZodNullable<z.ZodString>;
      permissions: z.ZodNullable<z.ZodEnum<{
        allow: "allow";
        deny: "deny";
        unchosen: "unchosen";
      }>>;
      limits: z.ZodObject<{
        concurrency: z.ZodNumber;
        timeoutSeconds: z.ZodNumber;
        checkTimeoutSeconds: z.ZodNumber;
        maxCost: z.ZodNumber;
      }, z.core.$strip>;
      cost: z.ZodNumber;
      costUnknown: z.ZodOptional<z.ZodBoolean>;
      remaining: z.ZodNumber;
      runs: z.ZodArray<z.ZodObject<{
        number: z.ZodNumber;
        rank: z.ZodNullable<z.ZodNumber>;
        why: z.ZodString;
        prompt: z.ZodString;
        agent: z.ZodString;
        model: z.ZodString;
        state: z.ZodEnum<{
          checking: "checking";
          done: "done";
          failed: "failed";
          preparing: "preparing";
          running: "running";
          stopped: "stopped";
          "timed out": "timed out";
          waiting: "waiting";
        }>;
        activity: z.ZodString;
        sessionId: z.ZodNullable<z.ZodString>;
        cwd: z.ZodNullable<z.ZodString>;
        cost: z.ZodNumber;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        tokens: z.ZodNumber;
        ms: z.ZodNumber;
        diff: z.ZodNullable<z.ZodObject<{
          files: z.ZodNumber;
          added: z.ZodNumber;
          removed: z.ZodNumber;
        }, z.core.$strip>>;
        files: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          status: z.ZodEnum<{
            added: "added";
            deleted: "deleted";
            modified: "modified";
          }>;
        }, z.core.$strip>>;
        touchedTests: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          status: z.ZodEnum<{
            added: "added";
            deleted: "deleted";
            modified: "modified";
          }>;
        }, z.core.$strip>>;
        check: z.ZodObject<{
          exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
          timedOut: z.ZodOptional<z.ZodBoolean>;
          output: z.ZodOptional<z.ZodString>;
          ms: z.ZodOptional<z.ZodNumber>;
          passed: z.ZodNullable<z.ZodBoolean>;
        }, z.core.$strip>;
        score: z.ZodNullable<z.ZodNumber>;
        opinion: z.ZodNullable<z.ZodString>;
        lastWords: z.ZodString;
        worker: z.ZodNullable<z.ZodString>;
        merged: z.ZodBoolean;
        deleted: z.ZodBoolean;
        error: z.ZodNullable<z.ZodString>;
        refused: z.ZodArray<z.ZodString>;
        warnings: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      id: z.ZodString;
      created: z.ZodString;
      sessionId: z.ZodString;
      title: z.ZodString;
      leafId: z.ZodNullable<z.ZodString>;
      turn: z.ZodNumber;
      state: z.ZodEnum<{
        detached: "detached";
        finished: "finished";
        interrupted: "interrupted";
        "out of money": "out of money";
        planned: "planned";
        running: "running";
        stopped: "stopped";
      }>;
      waitingFor: z.ZodNullable<z.ZodString>;
      check: z.ZodNullable<z.ZodString>;
      score: z.ZodNullable<z.ZodObject<{
        command: z.ZodString;
        lowerIsBetter: z.ZodBoolean;
      }, z.core.$strip>>;
      baseline: z.ZodObject<{
        exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
        timedOut: z.ZodOptional<z.ZodBoolean>;
        output: z.ZodOptional<z.ZodString>;
        ms: z.ZodOptional<z.ZodNumber>;
        passed: z.ZodNullable<z.ZodBoolean>;
        state: z.ZodEnum<{
          checking: "checking";
          done: "done";
          failed: "failed";
          preparing: "preparing";
          running: "running";
          skipped: "skipped";
          stopped: "stopped";
          "timed out": "timed out";
          waiting: "waiting";
        }>;
        score: z.ZodNullable<z.ZodNumber>;
        problem: z.ZodNullable<z.ZodString>;
      }, z.core.$strip>;
      judge: z.ZodNullable<z.ZodObject<{
        model: z.ZodString;
        cost: z.ZodNumber;
        problem: z.ZodNullable<z.ZodString>;
      }, z.core.$strip>>;
      winner: z.ZodNullable<z.ZodString>;
      whyNoWinner: z.ZodNullable<z.ZodString>;
      attached: z.ZodObject<{
        images: z.ZodNumber;
        selections: z.ZodNumber;
      }, z.core.$strip>;
      suggestedSetUp: z.ZodNullable<z.ZodString>;
      sandbox: z.ZodNullable<z.ZodObject<{
        allowedHosts: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      workers: z.ZodNullable<z.ZodString>;
      permissions: z.ZodNullable<z.ZodEnum<{
        allow: "allow";
        deny: "deny";
        unchosen: "unchosen";
      }>>;
      limits: z.ZodObject<{
        concurrency: z.ZodNumber;
        timeoutSeconds: z.ZodNumber;
        checkTimeoutSeconds: z.ZodNumber;
        maxCost: z.ZodNumber;
      }, z.core.$strip>;
      cost: z.ZodNumber;
      costUnknown: z.ZodOptional<z.ZodBoolean>;
      remaining: z.ZodNumber;
      runs: z.ZodArray<z.ZodObject<{
        number: z.ZodNumber;
        rank: z.ZodNullable<z.ZodNumber>;
        why: z.ZodString;
        prompt: z.ZodString;
        agent: z.ZodString;
        model: z.ZodString;
        state: z.ZodEnum<{
          checking: "checking";
          done: "done";
          failed: "failed";
          preparing: "preparing";
          running: "running";
          stopped: "stopped";
          "timed out": "timed out";
          waiting: "waiting";
        }>;
        activity: z.ZodString;
        sessionId: z.ZodNullable<z.ZodString>;
        cwd: z.ZodNullable<z.ZodString>;
        cost: z.ZodNumber;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        tokens: z.ZodNumber;
        ms: z.ZodNumber;
        diff: z.ZodNullable<z.ZodObject<{
          files: z.ZodNumber;
          added: z.ZodNumber;
          removed: z.ZodNumber;
        }, z.core.$strip>>;
        files: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          status: z.ZodEnum<{
            added: "added";
            deleted: "deleted";
            modified: "modified";
          }>;
        }, z.core.$strip>>;
        touchedTests: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          status: z.ZodEnum<{
            added: "added";
            deleted: "deleted";
            modified: "modified";
          }>;
        }, z.core.$strip>>;
        check: z.ZodObject<{
          exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
          timedOut: z.ZodOptional<z.ZodBoolean>;
          output: z.ZodOptional<z.ZodString>;
          ms: z.ZodOptional<z.ZodNumber>;
          passed: z.ZodNullable<z.ZodBoolean>;
        }, z.core.$strip>;
        score: z.ZodNullable<z.ZodNumber>;
        opinion: z.ZodNullable<z.ZodString>;
        lastWords: z.ZodString;
        worker: z.ZodNullable<z.ZodString>;
        merged: z.ZodBoolean;
        deleted: z.ZodBoolean;
        error: z.ZodNullable<z.ZodString>;
        refused: z.ZodArray<z.ZodString>;
        warnings: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: false;
  };
  list_races: {
    summary: string;
    route: "GET /api/races";
    input: z.ZodObject<{}, z.core.$strip>;
    output: z.ZodObject<{
      races: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        created: z.ZodString;
        sessionId: z.ZodString;
        title: z.ZodString;
        leafId: z.ZodNullable<z.ZodString>;
        turn: z.ZodNumber;
        state: z.ZodEnum<{
          detached: "detached";
          finished: "finished";
          interrupted: "interrupted";
          "out of money": "out of money";
          planned: "planned";
          running: "running";
          stopped: "stopped";
        }>;
        waitingFor: z.ZodNullable<z.ZodString>;
        check: z.ZodNullable<z.ZodString>;
        score: z.ZodNullable<z.ZodObject<{
          command: z.ZodString;
          lowerIsBetter: z.ZodBoolean;
        }, z.core.$strip>>;
        baseline: z.ZodObject<{
          exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
          timedOut: z.ZodOptional<z.ZodBoolean>;
          output: z.ZodOptional<z.ZodString>;
          ms: z.ZodOptional<z.ZodNumber>;
          passed: z.ZodNullable<z.ZodBoolean>;
          state: z.ZodEnum<{
            checking: "checking";
            done: "done";
            failed: "failed";
            preparing: "preparing";
            running: "running";
            skipped: "skipped";
            stopped: "stopped";
            "timed out": "timed out";
            waiting: "waiting";
          }>;
          score: z.ZodNullable<z.ZodNumber>;
          problem: z.ZodNullable<z.ZodString>;
        }, z.core.$strip>;
        judge: z.ZodNullable<z.ZodObject<{
          model: z.ZodString;
          cost: z.ZodNumber;
          problem: z.ZodNullable<z.ZodString>;
        }, z.core.$strip>>;
        winner: z.ZodNullable<z.ZodString>;
        whyNoWinner: z.ZodNullable<z.ZodString>;
        attached: z.ZodObject<{
          images: z.ZodNumber;
          selections: z.ZodNumber;
        }, z.core.$strip>;
        suggestedSetUp: z.ZodNullable<z.ZodString>;
        sandbox: z.ZodNullable<z.ZodObject<{
          allowedHosts: z.ZodArray<z.ZodString>;
        }, z.core.$strip>>;
        workers: z.ZodNullable<z.ZodString>;
        permissions: z.ZodNullable<z.ZodEnum<{
          allow: "allow";
          deny: "deny";
          unchosen: "unchosen";
        }>>;
        limits: z.ZodObject<{
          concurrency: z.ZodNumber;
          timeoutSeconds: z.ZodNumber;
          checkTimeoutSeconds: z.ZodNumber;
          maxCost: z.ZodNumber;
        }, z.core.$strip>;
        cost: z.ZodNumber;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        remaining: z.ZodNumber;
        runs: z.ZodArray<z.ZodObject<{
          number: z.ZodNumber;
          rank: z.ZodNullable<z.ZodNumber>;
          why: z.ZodString;
          prompt: z.ZodString;
          agent: z.ZodString;
          model: z.ZodString;
          state: z.ZodEnum<{
            checking: "checking";
            done: "done";
            failed: "failed";
            preparing: "preparing";
            running: "running";
            stopped: "stopped";
            "timed out": "timed out";
            waiting: "waiting";
          }>;
          activity: z.ZodString;
          sessionId: z.ZodNullable<z.ZodString>;
          cwd: z.ZodNullable<z.ZodString>;
          cost: z.ZodNumber;
          costUnknown: z.ZodOptional<z.ZodBoolean>;
          tokens: z.ZodNumber;
          ms: z.ZodNumber;
          diff: z.ZodNullable<z.ZodObject<{
            files: z.ZodNumber;
            added: z.ZodNumber;
            removed: z.ZodNumber;
          }, z.core.$strip>>;
          files: z.ZodArray<z.ZodObject<{
            path: z.ZodString;
            status: z.ZodEnum<{
              added: "added";
              deleted: "deleted";
              modified: "modified";
            }>;
          }, z.core.$strip>>;
          touchedTests: z.ZodArray<z.ZodObject<{
            path: z.ZodString;
            status: z.ZodEnum<{
              added: "added";
              deleted: "deleted";
              modified: "modified";
            }>;
          }, z.core.$strip>>;
          check: z.ZodObject<{
            exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
            timedOut: z.ZodOptional<z.ZodBoolean>;
            output: z.ZodOptional<z.ZodString>;
            ms: z.ZodOptional<z.ZodNumber>;
            passed: z.ZodNullable<z.ZodBoolean>;
          }, z.core.$strip>;
          score: z.ZodNullable<z.ZodNumber>;
          opinion: z.ZodNullable<z.ZodString>;
          lastWords: z.ZodString;
          worker: z.ZodNullable<z.ZodString>;
          merged: z.ZodBoolean;
          deleted: z.ZodBoolean;
          error: z.ZodNullable<z.ZodString>;
          refused: z.ZodArray<z.ZodString>;
          warnings: z.ZodArray<z.ZodString>;
        }, z.core.$strip>>;
        warnings: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      problems: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_race: {
    summary: string;
    route: "GET /api/races/:raceId";
    input: z.ZodObject<{
      raceId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      id: z.ZodString;
      created: z.ZodString;
      sessionId: z.ZodString;
      title: z.ZodString;
      leafId: z.ZodNullable<z.ZodString>;
      turn: z.ZodNumber;
      state: z.ZodEnum<{
        detached: "detached";
        finished: "finished";
        interrupted: "interrupted";
        "out of money": "out of money";
        planned: "planned";
        running: "running";
        stopped: "stopped";
      }>;
      waitingFor: z.ZodNullable<z.ZodString>;
      check: z.ZodNullable<z.ZodString>;
      score: z.ZodNullable<z.ZodObject<{
        command: z.ZodString;
        lowerIsBetter: z.ZodBoolean;
      }, z.core.$strip>>;
      baseline: z.ZodObject<{
        exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
        timedOut: z.ZodOptional<z.ZodBoolean>;
        output: z.ZodOptional<z.ZodString>;
        ms: z.ZodOptional<z.ZodNumber>;
        passed: z.ZodNullable<z.ZodBoolean>;
        state: z.ZodEnum<{
          checking: "checking";
          done: "done";
          failed: "failed";
          preparing: "preparing";
          running: "running";
          skipped: "skipped";
          stopped: "stopped";
          "timed out": "timed out";
          waiting: "waiting";
        }>;
        score: z.ZodNullable<z.ZodNumber>;
        problem: z.ZodNullable<z.ZodString>;
      }, z.core.$strip>;
      judge: z.ZodNullable<z.ZodObject<{
        model: z.ZodString;
        cost: z.ZodNumber;
        problem: z.ZodNullable<z.ZodString>;
      }, z.core.$strip>>;
      winner: z.ZodNullable<z.ZodString>;
      whyNoWinner: z.ZodNullable<z.ZodString>;
      attached: z.ZodObject<{
        images: z.ZodNumber;
        selections: z.ZodNumber;
      }, z.core.$strip>;
      suggestedSetUp: z.ZodNullable<z.ZodString>;
      sandbox: z.ZodNullable<z.ZodObject<{
        allowedHosts: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      workers: z.ZodNullable<z.ZodString>;
      permissions: z.ZodNullable<z.ZodEnum<{
        allow: "allow";
        deny: "deny";
        unchosen: "unchosen";
      }>>;
      limits: z.ZodObject<{
        concurrency: z.ZodNumber;
        timeoutSeconds: z.ZodNumber;
        checkTimeoutSeconds: z.ZodNumber;
        maxCost: z.ZodNumber;
      }, z.core.$strip>;
      cost: z.ZodNumber;
      costUnknown: z.ZodOptional<z.ZodBoolean>;
      remaining: z.ZodNumber;
      runs: z.ZodArray<z.ZodObject<{
        number: z.ZodNumber;
        rank: z.ZodNullable<z.ZodNumber>;
        why: z.ZodString;
        prompt: z.ZodString;
        agent: z.ZodString;
        model: z.ZodString;
        state: z.ZodEnum<{
          checking: "checking";
          done: "done";
          failed: "failed";
          preparing: "preparing";
          running: "running";
          stopped: "stopped";
          "timed out": "timed out";
          waiting: "waiting";
        }>;
        activity: z.ZodString;
        sessionId: z.ZodNullable<z.ZodString>;
        cwd: z.ZodNullable<z.ZodString>;
        cost: z.ZodNumber;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        tokens: z.ZodNumber;
        ms: z.ZodNumber;
        diff: z.ZodNullable<z.ZodObject<{
          files: z.ZodNumber;
          added: z.ZodNumber;
          removed: z.ZodNumber;
        }, z.core.$strip>>;
        files: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          status: z.ZodEnum<{
            added: "added";
            deleted: "deleted";
            modified: "modified";
          }>;
        }, z.core.$strip>>;
        touchedTests: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          status: z.ZodEnum<{
            added: "added";
            deleted: "deleted";
            modified: "modified";
          }>;
        }, z.core.$strip>>;
        check: z.ZodObject<{
          exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
          timedOut: z.ZodOptional<z.ZodBoolean>;
          output: z.ZodOptional<z.ZodString>;
          ms: z.ZodOptional<z.ZodNumber>;
          passed: z.ZodNullable<z.ZodBoolean>;
        }, z.core.$strip>;
        score: z.ZodNullable<z.ZodNumber>;
        opinion: z.ZodNullable<z.ZodString>;
        lastWords: z.ZodString;
        worker: z.ZodNullable<z.ZodString>;
        merged: z.ZodBoolean;
        deleted: z.ZodBoolean;
        error: z.ZodNullable<z.ZodString>;
        refused: z.ZodArray<z.ZodString>;
        warnings: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: true;
  };
  stop_race: {
    summary: string;
    route: "POST /api/races/:raceId/stop";
    input: z.ZodObject<{
      raceId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      id: z.ZodString;
      created: z.ZodString;
      sessionId: z.ZodString;
      title: z.ZodString;
      leafId: z.ZodNullable<z.ZodString>;
      turn: z.ZodNumber;
      state: z.ZodEnum<{
        detached: "detached";
        finished: "finished";
        interrupted: "interrupted";
        "out of money": "out of money";
        planned: "planned";
        running: "running";
        stopped: "stopped";
      }>;
      waitingFor: z.ZodNullable<z.ZodString>;
      check: z.ZodNullable<z.ZodString>;
      score: z.ZodNullable<z.ZodObject<{
        command: z.ZodString;
        lowerIsBetter: z.ZodBoolean;
      }, z.core.$strip>>;
      baseline: z.ZodObject<{
        exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
        timedOut: z.ZodOptional<z.ZodBoolean>;
        output: z.ZodOptional<z.ZodString>;
        ms: z.ZodOptional<z.ZodNumber>;
        passed: z.ZodNullable<z.ZodBoolean>;
        state: z.ZodEnum<{
          checking: "checking";
          done: "done";
          failed: "failed";
          preparing: "preparing";
          running: "running";
          skipped: "skipped";
          stopped: "stopped";
          "timed out": "timed out";
          waiting: "waiting";
        }>;
        score: z.ZodNullable<z.ZodNumber>;
        problem: z.ZodNullable<z.ZodString>;
      }, z.core.$strip>;
      judge: z.ZodNullable<z.ZodObject<{
        model: z.ZodString;
        cost: z.ZodNumber;
        problem: z.ZodNullable<z.ZodString>;
      }, z.core.$strip>>;
      winner: z.ZodNullable<z.ZodString>;
      whyNoWinner: z.ZodNullable<z.ZodString>;
      attached: z.ZodObject<{
        images: z.ZodNumber;
        selections: z.ZodNumber;
      }, z.core.$strip>;
      suggestedSetUp: z.ZodNullable<z.ZodString>;
      sandbox: z.ZodNullable<z.ZodObject<{
        allowedHosts: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      workers: z.ZodNullable<z.ZodString>;
      permissions: z.ZodNullable<z.ZodEnum<{
        allow: "allow";
        deny: "deny";
        unchosen: "unchosen";
      }>>;
      limits: z.ZodObject<{
        concurrency: z.ZodNumber;
        timeoutSeconds: z.ZodNumber;
        checkTimeoutSeconds: z.ZodNumber;
        maxCost: z.ZodNumber;
      }, z.core.$strip>;
      cost: z.ZodNumber;
      costUnknown: z.ZodOptional<z.ZodBoolean>;
      remaining: z.ZodNumber;
      runs: z.ZodArray<z.ZodObject<{
        number: z.ZodNumber;
        rank: z.ZodNullable<z.ZodNumber>;
        why: z.ZodString;
        prompt: z.ZodString;
        agent: z.ZodString;
        model: z.ZodString;
        state: z.ZodEnum<{
          checking: "checking";
          done: "done";
          failed: "failed";
          preparing: "preparing";
          running: "running";
          stopped: "stopped";
          "timed out": "timed out";
          waiting: "waiting";
        }>;
        activity: z.ZodString;
        sessionId: z.ZodNullable<z.ZodString>;
        cwd: z.ZodNullable<z.ZodString>;
        cost: z.ZodNumber;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        tokens: z.ZodNumber;
        ms: z.ZodNumber;
        diff: z.ZodNullable<z.ZodObject<{
          files: z.ZodNumber;
          added: z.ZodNumber;
          removed: z.ZodNumber;
        }, z.core.$strip>>;
        files: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          status: z.ZodEnum<{
            added: "added";
            deleted: "deleted";
            modified: "modified";
          }>;
        }, z.core.$strip>>;
        touchedTests: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          status: z.ZodEnum<{
            added: "added";
            deleted: "deleted";
            modified: "modified";
          }>;
        }, z.core.$strip>>;
        check: z.ZodObject<{
          exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
          timedOut: z.ZodOptional<z.ZodBoolean>;
          output: z.ZodOptional<z.ZodString>;
          ms: z.ZodOptional<z.ZodNumber>;
          passed: z.ZodNullable<z.ZodBoolean>;
        }, z.core.$strip>;
        score: z.ZodNullable<z.ZodNumber>;
        opinion: z.ZodNullable<z.ZodString>;
        lastWords: z.ZodString;
        worker: z.ZodNullable<z.ZodString>;
        merged: z.ZodBoolean;
        deleted: z.ZodBoolean;
        error: z.ZodNullable<z.ZodString>;
        refused: z.ZodArray<z.ZodString>;
        warnings: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: false;
  };
  resume_race: {
    summary: string;
    route: "POST /api/races/:raceId/resume";
    input: z.ZodObject<{
      raceId: z.ZodString;
      concurrency: z.ZodOptional<z.ZodInt>;
      timeoutSeconds: z.ZodOptional<z.ZodNumber>;
      checkTimeoutSeconds: z.ZodOptional<z.ZodNumber>;
      maxCost: z.ZodOptional<z.ZodNumber>;
      setup: z.ZodOptional<z.ZodString>;
      baseline: z.ZodOptional<z.ZodBoolean>;
      wait: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    progress: z.ZodObject<{
      id: z.ZodString;
      created: z.ZodString;
      sessionId: z.ZodString;
      title: z.ZodString;
      leafId: z.ZodNullable<z.ZodString>;
      turn: z.ZodNumber;
      state: z.ZodEnum<{
        detached: "detached";
        finished: "finished";
        interrupted: "interrupted";
        "out of money": "out of money";
        planned: "planned";
        running: "running";
        stopped: "stopped";
      }>;
      waitingFor: z.ZodNullable<z.ZodString>;
      check: z.ZodNullable<z.ZodString>;
      score: z.ZodNullable<z.ZodObject<{
        command: z.ZodString;
        lowerIsBetter: z.ZodBoolean;
      }, z.core.$strip>>;
      baseline: z.ZodObject<{
        exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
        timedOut: z.ZodOptional<z.ZodBoolean>;
        output: z.ZodOptional<z.ZodString>;
        ms: z.ZodOptional<z.ZodNumber>;
        passed: z.ZodNullable<z.ZodBoolean>;
        state: z.ZodEnum<{
          checking: "checking";
          done: "done";
          failed: "failed";
          preparing: "preparing";
          running: "running";
          skipped: "skipped";
          stopped: "stopped";
          "timed out": "timed out";
          waiting: "waiting";
        }>;
        score: z.ZodNullable<z.ZodNumber>;
        problem: z.ZodNullable<z.ZodString>;
      }, z.core.$strip>;
      judge: z.ZodNullable<z.ZodObject<{
        model: z.ZodString;
        cost: z.ZodNumber;
        problem: z.ZodNullable<z.ZodString>;
      }, z.core.$strip>>;
      winner: z.ZodNullable<z.ZodString>;
      whyNoWinner: z.ZodNullable<z.ZodString>;
      attached: z.ZodObject<{
        images: z.ZodNumber;
        selections: z.ZodNumber;
      }, z.core.$strip>;
      suggestedSetUp: z.ZodNullable<z.ZodString>;
      sandbox: z.ZodNullable<z.ZodObject<{
        allowedHosts: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      workers: z.ZodNullable<z.ZodString>;
      permissions: z.ZodNullable<z.ZodEnum<{
        allow: "allow";
        deny: "deny";
        unchosen: "unchosen";
      }>>;
      limits: z.ZodObject<{
        concurrency: z.ZodNumber;
        timeoutSeconds: z.ZodNumber;
        checkTimeoutSeconds: z.ZodNumber;
        maxCost: z.ZodNumber;
      }, z.core.$strip>;
      cost: z.ZodNumber;
      costUnknown: z.ZodOptional<z.ZodBoolean>;
      remaining: z.ZodNumber;
      runs: z.ZodArray<z.ZodObject<{
        number: z.ZodNumber;
        rank: z.ZodNullable<z.ZodNumber>;
        why: z.ZodString;
        prompt: z.ZodString;
        agent: z.ZodString;
        model: z.ZodString;
        state: z.ZodEnum<{
          checking: "checking";
          done: "done";
          failed: "failed";
          preparing: "preparing";
          running: "running";
          stopped: "stopped";
          "timed out": "timed out";
          waiting: "waiting";
        }>;
        activity: z.ZodString;
        sessionId: z.ZodNullable<z.ZodString>;
        cwd: z.ZodNullable<z.ZodString>;
        cost: z.ZodNumber;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        tokens: z.ZodNumber;
        ms: z.ZodNumber;
        diff: z.ZodNullable<z.ZodObject<{
          files: z.ZodNumber;
          added: z.ZodNumber;
          removed: z.ZodNumber;
        }, z.core.$strip>>;
        files: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          status: z.ZodEnum<{
            added: "added";
            deleted: "deleted";
            modified: "modified";
          }>;
        }, z.core.$strip>>;
        touchedTests: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          status: z.ZodEnum<{
            added: "added";
            deleted: "deleted";
            modified: "modified";
          }>;
        }, z.core.$strip>>;
        check: z.ZodObject<{
          exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
          timedOut: z.ZodOptional<z.ZodBoolean>;
          output: z.ZodOptional<z.ZodString>;
          ms: z.ZodOptional<z.ZodNumber>;
          passed: z.ZodNullable<z.ZodBoolean>;
        }, z.core.$strip>;
        score: z.ZodNullable<z.ZodNumber>;
        opinion: z.ZodNullable<z.ZodString>;
        lastWords: z.ZodString;
        worker: z.ZodNullable<z.ZodString>;
        merged: z.ZodBoolean;
        deleted: z.ZodBoolean;
        error: z.ZodNullable<z.ZodString>;
        refused: z.ZodArray<z.ZodString>;
        warnings: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      id: z.ZodString;
      created: z.ZodString;
      sessionId: z.ZodString;
      title: z.ZodString;
      leafId: z.ZodNullable<z.ZodString>;
      turn: z.ZodNumber;
      state: z.ZodEnum<{
        detached: "detached";
        finished: "finished";
        interrupted: "interrupted";
        "out of money": "out of money";
        planned: "planned";
        running: "running";
        stopped: "stopped";
      }>;
      waitingFor: z.ZodNullable<z.ZodString>;
      check: z.ZodNullable<z.ZodString>;
      score: z.ZodNullable<z.ZodObject<{
        command: z.ZodString;
        lowerIsBetter: z.ZodBoolean;
      }, z.core.$strip>>;
      baseline: z.ZodObject<{
        exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
        timedOut: z.ZodOptional<z.ZodBoolean>;
        output: z.ZodOptional<z.ZodString>;
        ms: z.ZodOptional<z.ZodNumber>;
        passed: z.ZodNullable<z.ZodBoolean>;
        state: z.ZodEnum<{
          checking: "checking";
          done: "done";
          failed: "failed";
          preparing: "preparing";
          running: "running";
          skipped: "skipped";
          stopped: "stopped";
          "timed out": "timed out";
          waiting: "waiting";
        }>;
        score: z.ZodNullable<z.ZodNumber>;
        problem: z.ZodNullable<z.ZodString>;
      }, z.core.$strip>;
      judge: z.ZodNullable<z.ZodObject<{
        model: z.ZodString;
        cost: z.ZodNumber;
        problem: z.ZodNullable<z.ZodString>;
      }, z.core.$strip>>;
      winner: z.ZodNullable<z.ZodString>;
      whyNoWinner: z.ZodNullable<z.ZodString>;
      attached: z.ZodObject<{
        images: z.ZodNumber;
        selections: z.ZodNumber;
      }, z.core.$strip>;
      suggestedSetUp: z.ZodNullable<z.ZodString>;
      sandbox: z.ZodNullable<z.ZodObject<{
        allowedHosts: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      workers: z.ZodNullable<z.ZodString>;
      permissions: z.ZodNullable<z.ZodEnum<{
        allow: "allow";
        deny: "deny";
        unchosen: "unchosen";
      }>>;
      limits: z.ZodObject<{
        concurrency: z.ZodNumber;
        timeoutSeconds: z.ZodNumber;
        checkTimeoutSeconds: z.ZodNumber;
        maxCost: z.ZodNumber;
      }, z.core.$strip>;
      cost: z.ZodNumber;
      costUnknown: z.ZodOptional<z.ZodBoolean>;
      remaining: z.ZodNumber;
      runs: z.ZodArray<z.ZodObject<{
        number: z.ZodNumber;
        rank: z.ZodNullable<z.ZodNumber>;
        why: z.ZodString;
        prompt: z.ZodString;
        agent: z.ZodString;
        model: z.ZodString;
        state: z.ZodEnum<{
          checking: "checking";
          done: "done";
          failed: "failed";
          preparing: "preparing";
          running: "running";
          stopped: "stopped";
          "timed out": "timed out";
          waiting: "waiting";
        }>;
        activity: z.ZodString;
        sessionId: z.ZodNullable<z.ZodString>;
        cwd: z.ZodNullable<z.ZodString>;
        cost: z.ZodNumber;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        tokens: z.ZodNumber;
        ms: z.ZodNumber;
        diff: z.ZodNullable<z.ZodObject<{
          files: z.ZodNumber;
          added: z.ZodNumber;
          removed: z.ZodNumber;
        }, z.core.$strip>>;
        files: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          status: z.ZodEnum<{
            added: "added";
            deleted: "deleted";
            modified: "modified";
          }>;
        }, z.core.$strip>>;
        touchedTests: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          status: z.ZodEnum<{
            added: "added";
            deleted: "deleted";
            modified: "modified";
          }>;
        }, z.core.$strip>>;
        check: z.ZodObject<{
          exitCode: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
          timedOut: z.ZodOptional<z.ZodBoolean>;
          output: z.ZodOptional<z.ZodString>;
          ms: z.ZodOptional<z.ZodNumber>;
          passed: z.ZodNullable<z.ZodBoolean>;
        }, z.core.$strip>;
        score: z.ZodNullable<z.ZodNumber>;
        opinion: z.ZodNullable<z.ZodString>;
        lastWords: z.ZodString;
        worker: z.ZodNullable<z.ZodString>;
        merged: z.ZodBoolean;
        deleted: z.ZodBoolean;
        error: z.ZodNullable<z.ZodString>;
        refused: z.ZodArray<z.ZodString>;
        warnings: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: false;
  };
  keep_run: {
    summary: string;
    route: "POST /api/races/:raceId/keep";
    input: z.ZodObject<{
      raceId: z.ZodString;
      run: z.ZodUnion<readonly [z.ZodInt, z.ZodString]>;
      dryRun: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    progress: z.ZodObject<{
      done: z.ZodNumber;
      total: z.ZodNumber;
    }, z.core.$strip>;
    output: z.ZodObject<{
      raceId: z.ZodString;
      dryRun: z.ZodBoolean;
      kept: z.ZodObject<{
        number: z.ZodNumber;
        sessionId: z.ZodString;
      }, z.core.$strip>;
      cleared: z.ZodArray<z.ZodObject<{
        number: z.ZodNullable<z.ZodNumber>;
        sessionId: z.ZodString;
        title: z.ZodString;
        worktree: z.ZodNullable<z.ZodString>;
        branch: z.ZodNullable<z.ZodString>;
        holds: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      spared: z.ZodArray<z.ZodObject<{
        number: z.ZodNullable<z.ZodNumber>;
        sessionId: z.ZodString;
        title: z.ZodString;
        reason: z.ZodString;
      }, z.core.$strip>>;
      operationId: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    readOnly: false;
  };
  forget_race: {
    summary: string;
    route: "DELETE /api/races/:raceId";
    input: z.ZodObject<{
      raceId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      ok: z.ZodLiteral<true>;
    }, z.core.$strip>;
    readOnly: false;
  };
  list_files: {
    summary: string;
    route: "GET /api/sessions/:id/files";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      files: z.ZodArray<z.ZodString>;
      truncated: z.ZodBoolean;
    }, z.core.$strip>;
    readOnly: true;
  };
  read_file: {
    summary: string;
    route: "GET /api/sessions/:id/file";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      path: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      lines: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: true;
  };
  list_changes: {
    summary: string;
    route: "GET /api/sessions/:id/entries/:entryId/changes";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      entryId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      files: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        status: z.ZodEnum<{
          added: "added";
          deleted: "deleted";
          modified: "modified";
        }>;
        patch: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_status: {
    summary: string;
    route: "GET /api/sessions/:id/status";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      sessionId: z.ZodString;
      name: z.ZodNullable<z.ZodString>;
      cwd: z.ZodString;
      agent: z.ZodString;
      leafId: z.ZodNullable<z.ZodString>;
      turns: z.ZodNumber;
      isBusy: z.ZodBoolean;
      files: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        status: z.ZodEnum<{
          added: "added";
          deleted: "deleted";
          modified: "modified";
        }>;
        patch: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>>;
      unshown: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        reason: z.ZodType<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown, z.core.$ZodTypeInternals<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown>>;
      }, z.core.$strip>>;
      drift: z.ZodNullable<z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        status: z.ZodEnum<{
          added: "added";
          deleted: "deleted";
          modified: "modified";
        }>;
        patch: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>>>;
      ahead: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        status: z.ZodEnum<{
          added: "added";
          deleted: "deleted";
          modified: "modified";
        }>;
        patch: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>>;
      lastOperation: z.ZodNullable<z.ZodObject<{
        id: z.ZodString;
        kind: z.ZodEnum<{
          delete: "delete";
          free: "free";
          keep: "keep";
          merge: "merge";
          restore: "restore";
          rewind: "rewind";
          undo: "undo";
        }>;
        undoes: z.ZodOptional<z.ZodString>;
        time: z.ZodString;
        sessionId: z.ZodString;
        root: z.ZodString;
        project: z.ZodString;
        summary: z.ZodString;
        fileCount: z.ZodNumber;
        state: z.ZodEnum<{
          done: "done";
          interrupted: "interrupted";
          undone: "undone";
        }>;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_diff: {
    summary: string;
    route: "GET /api/sessions/:id/diff";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      entryId: z.ZodOptional<z.ZodString>;
      position: z.ZodOptional<z.ZodEnum<{
        after: "after";
        at: "at";
        before: "before";
      }>>;
      since: z.ZodOptional<z.ZodUnion<readonly [z.ZodBoolean, z.ZodCodec<z.ZodString, z.ZodBoolean>]>>;
      patches: z.ZodOptional<z.ZodUnion<readonly [z.ZodBoolean, z.ZodCodec<z.ZodString, z.ZodBoolean>]>>;
      branch: z.ZodOptional<z.ZodString>;
      path: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      root: z.ZodString;
      subject: z.ZodString;
      subfolder: z.ZodOptional<z.ZodString>;
      start: z.ZodOptional<z.ZodObject<{
        entryId: z.ZodString;
        position: z.ZodEnum<{
          after: "after";
          at: "at";
          before: "before";
        }>;
      }, z.core.$strip>>;
      files: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        status: z.ZodEnum<{
          added: "added";
          deleted: "deleted";
          modified: "modified";
        }>;
        patch: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>>;
      unshown: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        reason: z.ZodType<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown, z.core.$ZodTypeInternals<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown>>;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_drift: {
    summary: string;
    route: "GET /api/sessions/:id/drift";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      entryId: z.ZodOptional<z.ZodString>;
      position: z.ZodOptional<z.ZodEnum<{
        after: "after";
        at: "at";
        before: "before";
      }>>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      files: z.ZodNullable<z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        status: z.ZodEnum<{
          added: "added";
          deleted: "deleted";
          modified: "modified";
        }>;
        patch: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  preview_worktree: {
    summary: string;
    route: "GET /api/sessions/:id/worktree-preview";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      entryId: z.ZodOptional<z.ZodString>;
      position: z.ZodOptional<z.ZodEnum<{
        after: "after";
        at: "at";
        before: "before";
      }>>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      lacks: z.ZodArray<z.ZodString>;
      setUp: z.ZodOptional<z.ZodString>;
      suggestedSetUp: z.ZodOptional<z.ZodString>;
      notes: z.ZodArray<z.ZodString>;
      pulled: z.ZodOptional<z.ZodLiteral<true>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  list_operations: {
    summary: string;
    route: "GET /api/operations";
    input: z.ZodObject<{
      cwd: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      operations: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        kind: z.ZodEnum<{
          delete: "delete";
          free: "free";
          keep: "keep";
          merge: "merge";
          restore: "restore";
          rewind: "rewind";
          undo: "undo";
        }>;
        undoes: z.ZodOptional<z.ZodString>;
        time: z.ZodString;
        sessionId: z.ZodString;
        root: z.ZodString;
        project: z.ZodString;
        summary: z.ZodString;
        fileCount: z.ZodNumber;
        state: z.ZodEnum<{
          done: "done";
          interrupted: "interrupted";
          undone: "undone";
        }>;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
    forAgents: true;
  };
  undo_operation: {
    summary: string;
    route: "POST /api/operations/:operationId/undo";
    input: z.ZodObject<{
      dryRun: z.ZodOptional<z.ZodBoolean>;
      patches: z.ZodOptional<z.ZodBoolean>;
      acrossBranches: z.ZodOptional<z.ZodBoolean>;
      expectedPlanId: z.ZodOptional<z.ZodString>;
      operationId: z.ZodString;
      cwd: z.ZodOptional<z.ZodString>;
      force: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    progress: z.ZodObject<{
      output: z.ZodString;
      command: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      root: z.ZodString;
      files: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        status: z.ZodEnum<{
          added: "added";
          deleted: "deleted";
          modified: "modified";
        }>;
        patch: z.ZodOptional<z.ZodString>;
        merged: z.ZodBoolean;
      }, z.core.$strip>>;
      changed: z.ZodArray<z.ZodString>;
      conflicts: z.ZodArray<z.ZodString>;
      conflictKinds: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodType<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown, z.core.$ZodTypeInternals<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown>>>>;
      kept: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        reason: z.ZodType<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown, z.core.$ZodTypeInternals<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown>>;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodString>;
      otherBranch: z.ZodOptional<z.ZodString>;
      planId: z.ZodString;
      operationId: z.ZodOptional<z.ZodString>;
      operation: z.ZodObject<{
        id: z.ZodString;
        kind: z.ZodEnum<{
          delete: "delete";
          free: "free";
          keep: "keep";
          merge: "merge";
          restore: "restore";
          rewind: "rewind";
          undo: "undo";
        }>;
        undoes: z.ZodOptional<z.ZodString>;
        time: z.ZodString;
        sessionId: z.ZodString;
        root: z.ZodString;
        project: z.ZodString;
        summary: z.ZodString;
        fileCount: z.ZodNumber;
        state: z.ZodEnum<{
          done: "done";
          interrupted: "interrupted";
          undone: "undone";
        }>;
      }, z.core.$strip>;
    }, z.core.$strip>;
    readOnly: false;
  };
  collect_garbage: {
    summary: string;
    route: "POST /api/gc";
    input: z.ZodObject<{
      dryRun: z.ZodOptional<z.ZodBoolean>;
      trash: z.ZodOptional<z.ZodBoolean>;
      worktrees: z.ZodOptional<z.ZodBoolean>;
      force: z.ZodOptional<z.ZodBoolean>;
      forgetMissing: z.ZodOptional<z.ZodBoolean>;
      previewed: z.ZodOptional<z.ZodObject<{
        trashIds: z.ZodReadonly<z.ZodArray<z.ZodString>>;
        missingFolders: z.ZodOptional<z.ZodReadonly<z.ZodArray<z.ZodString>>>;
        backups: z.ZodOptional<z.ZodReadonly<z.ZodArray<z.ZodString>>>;
        worktrees: z.ZodReadonly<z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          kept: z.ZodOptional<z.ZodString>;
          unsaved: z.ZodOptional<z.ZodReadonly<z.ZodArray<z.ZodString>>>;
        }, z.core.$strip>>>;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    progress: z.ZodObject<{
      done: z.ZodNumber;
      total: z.ZodNumber;
      packing: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      dryRun: z.ZodBoolean;
      freed: z.ZodNumber;
      checkpoints: z.ZodObject<{
        bytes: z.ZodNumber;
        freed: z.ZodNumber;
        notPacked: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>;
      worktrees: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        bytes: z.ZodNumber;
        kept: z.ZodOptional<z.ZodEnum<{
          "in use": "in use";
          locked: "locked";
          "not previewed": "not previewed";
          running: "running";
          "unsaved work": "unsaved work";
        }>>;
        unsaved: z.ZodOptional<z.ZodArray<z.ZodString>>;
        operationId: z.ZodOptional<z.ZodString>;
        sessions: z.ZodArray<z.ZodObject<{
          id: z.ZodString;
          title: z.ZodString;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
      trash: z.ZodObject<{
        sessions: z.ZodNumber;
        bytes: z.ZodNumber;
        freed: z.ZodNumber;
      }, z.core.$strip>;
      trashIds: z.ZodArray<z.ZodString>;
      backups: z.ZodObject<{
        files: z.ZodNumber;
        bytes: z.ZodNumber;
        freed: z.ZodNumber;
        old: z.ZodArray<z.ZodString>;
      }, z.core.$strip>;
      missingFolders: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: false;
  };
  get_hooks: {
    summary: string;
    route: "GET /api/hooks";
    input: z.ZodObject<{
      agent: z.ZodOptional<z.ZodEnum<{
        claude: "claude";
        codex: "codex";
        pi: "pi";
      }>>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      agents: z.ZodArray<z.ZodObject<{
        agent: z.ZodEnum<{
          claude: "claude";
          codex: "codex";
          pi: "pi";
        }>;
        name: z.ZodString;
        installed: z.ZodBoolean;
        state: z.ZodEnum<{
          absent: "absent";
          broken: "broken";
          disabled: "disabled";
          firing: "firing";
          off: "off";
          ready: "ready";
          silent: "silent";
          untrusted: "untrusted";
        }>;
        summary: z.ZodString;
        path: z.ZodString;
        advice: z.ZodOptional<z.ZodString>;
        lastFired: z.ZodOptional<z.ZodNumber>;
        troubles: z.ZodArray<z.ZodObject<{
          time: z.ZodNumber;
          message: z.ZodString;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
      following: z.ZodBoolean;
    }, z.core.$strip>;
    readOnly: true;
  };
  install_hooks: {
    summary: string;
    route: "POST /api/hooks/install";
    input: z.ZodObject<{
      agent: z.ZodOptional<z.ZodEnum<{
        claude: "claude";
        codex: "codex";
        pi: "pi";
      }>>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      agents: z.ZodArray<z.ZodObject<{
        agent: z.ZodEnum<{
          claude: "claude";
          codex: "codex";
          pi: "pi";
        }>;
        name: z.ZodString;
        installed: z.ZodBoolean;
        state: z.ZodEnum<{
          absent: "absent";
          broken: "broken";
          disabled: "disabled";
          firing: "firing";
          off: "off";
          ready: "ready";
          silent: "silent";
          untrusted: "untrusted";
        }>;
        summary: z.ZodString;
        path: z.ZodString;
        advice: z.ZodOptional<z.ZodString>;
        lastFired: z.ZodOptional<z.ZodNumber>;
        troubles: z.ZodArray<z.ZodObject<{
          time: z.ZodNumber;
          message: z.ZodString;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
      following: z.ZodBoolean;
    }, z.core.$strip>;
    readOnly: false;
  };
  remove_hooks: {
    summary: string;
    route: "POST /api/hooks/remove";
    input: z.ZodObject<{
      agent: z.ZodOptional<z.ZodEnum<{
        claude: "claude";
        codex: "codex";
        pi: "pi";
      }>>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      agents: z.ZodArray<z.ZodObject<{
        agent: z.ZodEnum<{
          claude: "claude";
          codex: "codex";
          pi: "pi";
        }>;
        name: z.ZodString;
        installed: z.ZodBoolean;
        state: z.ZodEnum<{
          absent: "absent";
          broken: "broken";
          disabled: "disabled";
          firing: "firing";
          off: "off";
          ready: "ready";
          silent: "silent";
          untrusted: "untrusted";
        }>;
        summary: z.ZodString;
        path: z.ZodString;
        advice: z.ZodOptional<z.ZodString>;
        lastFired: z.ZodOptional<z.ZodNumber>;
        troubles: z.ZodArray<z.ZodObject<{
          time: z.ZodNumber;
          message: z.ZodString;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
      following: z.ZodBoolean;
    }, z.core.$strip>;
    readOnly: false;
  };
  get_inbox: {
    summary: string;
    route: "GET /api/inbox";
    input: z.ZodObject<{}, z.core.$strip>;
    output: z.ZodObject<{
      items: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        kind: z.ZodEnum<{
          race: "race";
          session: "session";
        }>;
        sessionId: z.ZodNullable<z.ZodString>;
        title: z.ZodString;
        cwd: z.ZodString;
        agent: z.ZodNullable<z.ZodString>;
        state: z.ZodEnum<{
          failed: "failed";
          finished: "finished";
          running: "running";
          stopped: "stopped";
          waiting: "waiting";
        }>;
        since: z.ZodString;
        detail: z.ZodString;
        isElsewhere: z.ZodBoolean;
        runs: z.ZodArray<z.ZodObject<{
          number: z.ZodNumber;
          sessionId: z.ZodNullable<z.ZodString>;
          agent: z.ZodString;
          state: z.ZodEnum<{
            failed: "failed";
            finished: "finished";
            running: "running";
            stopped: "stopped";
            waiting: "waiting";
          }>;
          detail: z.ZodString;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  find_imports: {
    summary: string;
    route: "GET /api/import";
    input: z.ZodObject<{}, z.core.$strip>;
    output: z.ZodObject<{
      following: z.ZodBoolean;
      stores: z.ZodArray<z.ZodObject<{
        format: z.ZodEnum<{
          "claude-code": "claude-code";
          codex: "codex";
        }>;
        folders: z.ZodArray<z.ZodString>;
        fileCount: z.ZodNumber;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  import: {
    summary: string;
    route: "POST /api/import";
    input: z.ZodObject<{
      all: z.ZodOptional<z.ZodLiteral<true>>;
      files: z.ZodOptional<z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        base64: z.ZodString;
      }, z.core.$strip>>>;
    }, z.core.$strip>;
    progress: z.ZodObject<{
      done: z.ZodNumber;
      total: z.ZodNumber;
      bytesDone: z.ZodNumber;
      bytesTotal: z.ZodNumber;
    }, z.core.$strip>;
    output: z.ZodObject<{
      imported: z.ZodArray<z.ZodObject<{
        sessionId: z.ZodString;
        file: z.ZodString;
        status: z.ZodEnum<{
          new: "new";
          unchanged: "unchanged";
          updated: "updated";
        }>;
        added: z.ZodNumber;
        source: z.ZodString;
        format: z.ZodEnum<{
          "claude-code": "claude-code";
          codex: "codex";
          pi: "pi";
        }>;
        cwd: z.ZodString;
        subagent: z.ZodBoolean;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodObject<{
        source: z.ZodString;
        code: z.ZodString;
        message: z.ZodString;
        count: z.ZodNumber;
        line: z.ZodNullable<z.ZodNumber>;
      }, z.core.$strip>>;
      failed: z.ZodArray<z.ZodObject<{
        source: z.ZodString;
        code: z.ZodType<import("@offshoot/session-format").ErrorCode, unknown, z.core.$ZodTypeInternals<import("@offshoot/session-format").ErrorCode, unknown>>;
        message: z.ZodString;
      }, z.core.$strip>>;
      stopped: z.ZodBoolean;
    }, z.core.$strip>;
    readOnly: false;
  };
  set_following: {
    summary: string;
    route: "POST /api/import/following";
    input: z.ZodObject<{
      following: z.ZodBoolean;
    }, z.core.$strip>;
    output: z.ZodObject<{
      following: z.ZodBoolean;
    }, z.core.$strip>;
    readOnly: false;
  };
  export: {
    summary: string;
    route: "POST /api/sessions/:id/export";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      format: z.ZodDefault<z.ZodEnum<{
        html: "html";
        jsonl: "jsonl";
        md: "md";
      }>>;
      leafId: z.ZodOptional<z.ZodString>;
      mask: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      format: z.ZodEnum<{
        html: "html";
        jsonl: "jsonl";
        md: "md";
      }>;
      text: z.ZodString;
      fileName: z.ZodString;
      mediaType: z.ZodString;
      masked: z.ZodArray<z.ZodObject<{
        kind: z.ZodString;
        count: z.ZodNumber;
        entryIds: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: true;
  };
  handoff: {
    summary: string;
    route: "POST /api/sessions/:id/handoff";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      agent: z.ZodEnum<{
        claude: "claude";
        codex: "codex";
        pi: "pi";
      }>;
      entryId: z.ZodOptional<z.ZodString>;
      position: z.ZodOptional<z.ZodEnum<{
        after: "after";
        at: "at";
        before: "before";
      }>>;
      name: z.ZodOptional<z.ZodString>;
      cwd: z.ZodOptional<z.ZodString>;
      worktree: z.ZodOptional<z.ZodBoolean>;
      setup: z.ZodOptional<z.ZodString>;
      maxTokens: z.ZodOptional<z.ZodInt>;
    }, z.core.$strip>;
    progress: z.ZodObject<{
      output: z.ZodString;
      command: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      selectedImages: z.ZodOptional<z.ZodArray<z.ZodObject<{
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
      selectedText: z.ZodOptional<z.ZodString>;
      worktree: z.ZodOptional<z.ZodObject<{
        root: z.ZodString;
        cwd: z.ZodString;
        branch: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>>;
      sessionId: z.ZodString;
      file: z.ZodString;
      name: z.ZodString;
      cwd: z.ZodString;
      agent: z.ZodEnum<{
        claude: "claude";
        codex: "codex";
        pi: "pi";
      }>;
      nativeId: z.ZodString;
      nativeFile: z.ZodString;
      argv: z.ZodArray<z.ZodString>;
      command: z.ZodString;
      notes: z.ZodArray<z.ZodString>;
      leftOut: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: false;
  };
  get_server: {
    summary: string;
    route: "GET /api/server";
    input: z.ZodObject<{}, z.core.$strip>;
    output: z.ZodObject<{
      notice: z.ZodOptional<z.ZodString>;
      command: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    readOnly: true;
  };
  list_agents: {
    summary: string;
    route: "GET /api/agents";
    input: z.ZodObject<{}, z.core.$strip>;
    output: z.ZodObject<{
      agents: z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        title: z.ZodString;
        isInstalled: z.ZodBoolean;
        isDriver: z.ZodBoolean;
        reportsCost: z.ZodBoolean;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  list_projects: {
    summary: string;
    route: "GET /api/projects";
    input: z.ZodObject<{}, z.core.$strip>;
    output: z.ZodObject<{
      folders: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: true;
  };
  list_folders: {
    summary: string;
    route: "GET /api/folders";
    input: z.ZodObject<{
      path: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      path: z.ZodString;
      parent: z.ZodNullable<z.ZodString>;
      folders: z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        path: z.ZodString;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  recent_sessions: {
    summary: string;
    route: "GET /api/recall/sessions";
    input: z.ZodObject<{
      cwd: z.ZodOptional<z.ZodString>;
      offset: z.ZodDefault<z.ZodCoercedNumber<number>>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      sessions: z.ZodArray<z.ZodObject<{
        sessionId: z.ZodString;
        title: z.ZodString;
        modified: z.ZodString;
        messageCount: z.ZodNumber;
        forkOf: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>>;
      total: z.ZodNumber;
      nextOffset: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strip>;
    readOnly: true;
    forAgents: true;
  };
  search_history: {
    summary: string;
    route: "GET /api/recall/search";
    input: z.ZodObject<{
      cwd: z.ZodOptional<z.ZodString>;
      offset: z.ZodDefault<z.ZodCoercedNumber<number>>;
      query: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      hits: z.ZodArray<z.ZodObject<{
        sessionId: z.ZodString;
        title: z.ZodString;
        entryId: z.ZodString;
        role: z.ZodString;
        timestamp: z.ZodString;
        snippet: z.ZodString;
      }, z.core.$strip>>;
      nextOffset: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strip>;
    readOnly: true;
    forAgents: true;
  };
  list_turns: {
    summary: string;
    route: "GET /api/sessions/:id/turns";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      entryId: z.ZodOptional<z.ZodString>;
      offset: z.ZodDefault<z.ZodCoercedNumber<number>>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      turns: z.ZodArray<z.ZodObject<{
        turn: z.ZodNumber;
        entryId: z.ZodString;
        prompt: z.ZodString;
        reply: z.ZodString;
      }, z.core.$strip>>;
      total: z.ZodNumber;
      nextOffset: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strip>;
    readOnly: true;
    forAgents: true;
  };
  read_turn: {
    summary: string;
    route: "GET /api/sessions/:id/turn";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      entryId: z.ZodString;
      offset: z.ZodDefault<z.ZodCoercedNumber<number>>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      turn: z.ZodNumber;
      text: z.ZodString;
      nextOffset: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strip>;
    readOnly: true;
    forAgents: true;
  };
  list_attempts: {
    summary: string;
    route: "GET /api/sessions/:id/attempts";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      offset: z.ZodDefault<z.ZodCoercedNumber<number>>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      attempts: z.ZodArray<z.ZodObject<{
        sessionId: z.ZodString;
        title: z.ZodString;
        entryId: z.ZodString;
        asked: z.ZodString;
        turn: z.ZodNumber;
        turns: z.ZodNumber;
        lastReply: z.ZodOptional<z.ZodString>;
        modified: z.ZodString;
        state: z.ZodEnum<{
          active: "active";
          left: "left";
          merged: "merged";
        }>;
        check: z.ZodOptional<z.ZodObject<{
          command: z.ZodString;
          passed: z.ZodBoolean;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
      total: z.ZodNumber;
      nextOffset: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strip>;
    readOnly: true;
    forAgents: true;
  };
  restore: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      entryId: z.ZodString;
      dryRun: z.ZodOptional<z.ZodBoolean>;
      patches: z.ZodOptional<z.ZodBoolean>;
      acrossBranches: z.ZodOptional<z.ZodBoolean>;
      expectedPlanId: z.ZodOptional<z.ZodString>;
      position: z.ZodOptional<z.ZodEnum<{
        after: "after";
        at: "at";
        before: "before";
      }>>;
      include: z.ZodOptional<z.ZodArray<z.ZodString>>;
      paths: z.ZodOptional<z.ZodArray<z.ZodString>>;
      unfinished: z.ZodOptional<z.ZodBoolean>;
      force: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      root: z.ZodString;
      files: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        status: z.ZodEnum<{
          added: "added";
          deleted: "deleted";
          modified: "modified";
        }>;
        patch: z.ZodOptional<z.ZodString>;
        merged: z.ZodBoolean;
      }, z.core.$strip>>;
      changed: z.ZodArray<z.ZodString>;
      conflicts: z.ZodArray<z.ZodString>;
      conflictKinds: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodType<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown, z.core.$ZodTypeInternals<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown>>>>;
      kept: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        reason: z.ZodType<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown, z.core.$ZodTypeInternals<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown>>;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodString>;
      otherBranch: z.ZodOptional<z.ZodString>;
      planId: z.ZodString;
      operationId: z.ZodOptional<z.ZodString>;
      hasUnfinished: z.ZodOptional<z.ZodLiteral<true>>;
    }, z.core.$strip>;
    readOnly: false;
  };
  rewind: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      entryId: z.ZodString;
      dryRun: z.ZodOptional<z.ZodBoolean>;
      patches: z.ZodOptional<z.ZodBoolean>;
      acrossBranches: z.ZodOptional<z.ZodBoolean>;
      expectedPlanId: z.ZodOptional<z.ZodString>;
      position: z.ZodOptional<z.ZodEnum<{
        after: "after";
        at: "at";
        before: "before";
      }>>;
      include: z.ZodOptional<z.ZodArray<z.ZodString>>;
      unfinished: z.ZodOptional<z.ZodBoolean>;
      force: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      selectedImages: z.ZodOptional<z.ZodArray<z.ZodObject<{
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
      root: z.ZodString;
      files: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        status: z.ZodEnum<{
          added: "added";
          deleted: "deleted";
          modified: "modified";
        }>;
        patch: z.ZodOptional<z.ZodString>;
        merged: z.ZodBoolean;
      }, z.core.$strip>>;
      changed: z.ZodArray<z.ZodString>;
      conflicts: z.ZodArray<z.ZodString>;
      conflictKinds: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodType<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown, z.core.$ZodTypeInternals<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown>>>>;
      kept: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        reason: z.ZodType<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown, z.core.$ZodTypeInternals<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown>>;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodString>;
      otherBranch: z.ZodOptional<z.ZodString>;
      planId: z.ZodString;
      operationId: z.ZodOptional<z.ZodString>;
      hasUnfinished: z.ZodOptional<z.ZodLiteral<true>>;
      leafId: z.ZodNullable<z.ZodString>;
      point: z.ZodString;
      turnsLeft: z.ZodNumber;
      selectedText: z.ZodOptional<z.ZodString>;
      command: z.ZodOptional<z.ZodString>;
      resumedId: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    readOnly: false;
  };
  undo_restore: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      dryRun: z.ZodOptional<z.ZodBoolean>;
      patches: z.ZodOptional<z.ZodBoolean>;
      acrossBranches: z.ZodOptional<z.ZodBoolean>;
      expectedPlanId: z.ZodOptional<z.ZodString>;
      force: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      root: z.ZodString;
      files: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        status: z.ZodEnum<{
          added: "added";
          deleted: "deleted";
          modified: "modified";
        }>;
        patch: z.ZodOptional<z.ZodString>;
        merged: z.ZodBoolean;
      }, z.core.$strip>>;
      changed: z.ZodArray<z.ZodString>;
      conflicts: z.ZodArray<z.ZodString>;
      conflictKinds: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodType<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown, z.core.$ZodTypeInternals<"binary" | "blocked" | "changed since" | "deleted in fork" | "deleted in parent" | "deleted since" | "renamed" | "text", unknown>>>>;
      kept: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        reason: z.ZodType<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown, z.core.$ZodTypeInternals<"blocked" | "ignored" | "large" | "last copy" | "outside" | "pulled" | "repository" | "shared" | "sparse" | "unreadable" | "withheld", unknown>>;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodString>;
      otherBranch: z.ZodOptional<z.ZodString>;
      planId: z.ZodString;
      operationId: z.ZodOptional<z.ZodString>;
      hasUnfinished: z.ZodOptional<z.ZodLiteral<true>>;
    }, z.core.$strip>;
    readOnly: false;
  };
  create_session: {
    summary: string;
    route: "POST /api/sessions";
    input: z.ZodObject<{
      cwd: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      ok: z.ZodLiteral<true>;
      sessionId: z.ZodString;
    }, z.core.$strip>;
    readOnly: false;
  };
  get_family: {
    summary: string;
    route: "GET /api/sessions/:id/family";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      members: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        path: z.ZodString;
        cwd: z.ZodString;
        name: z.ZodNullable<z.ZodString>;
        firstMessage: z.ZodString;
        firstOwnMessage: z.ZodString;
        title: z.ZodString;
        shortTitle: z.ZodString;
        created: z.ZodString;
        modified: z.ZodString;
        messageCount: z.ZodNumber;
        size: z.ZodNumber;
        static: z.ZodBoolean;
        imported: z.ZodOptional<z.ZodObject<{
          from: z.ZodString;
          subagent: z.ZodOptional<z.ZodBoolean>;
          kin: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        shared: z.ZodOptional<z.ZodObject<{
          author: z.ZodObject<{
            name: z.ZodString;
            email: z.ZodString;
          }, z.core.$strip>;
          lastAuthor: z.ZodObject<{
            name: z.ZodString;
            email: z.ZodString;
          }, z.core.$strip>;
        }, z.core.$strip>>;
        damage: z.ZodNumber;
        parentSessionId: z.ZodNullable<z.ZodString>;
        parentPath: z.ZodNullable<z.ZodString>;
        forkPoint: z.ZodNullable<z.ZodObject<{
          entryId: z.ZodString;
          turn: z.ZodNumber;
        }, z.core.$strip>>;
        usage: z.ZodObject<{
          own: z.ZodObject<{
            input: z.ZodNumber;
            output: z.ZodNumber;
            cacheRead: z.ZodNumber;
            cacheWrite: z.ZodNumber;
            tokens: z.ZodNumber;
            cost: z.ZodNumber;
            costUnknown: z.ZodOptional<z.ZodBoolean>;
          }, z.core.$strip>;
          inherited: z.ZodObject<{
            input: z.ZodNumber;
            output: z.ZodNumber;
            cacheRead: z.ZodNumber;
            cacheWrite: z.ZodNumber;
            tokens: z.ZodNumber;
            cost: z.ZodNumber;
            costUnknown: z.ZodOptional<z.ZodBoolean>;
          }, z.core.$strip>;
        }, z.core.$strip>;
        depth: z.ZodNumber;
        steps: z.ZodArray<z.ZodObject<{
          id: z.ZodString;
          lastId: z.ZodString;
          kind: z.ZodEnum<{
            continuation: "continuation";
            prompt: "prompt";
            summary: "summary";
          }>;
          text: z.ZodString;
          turn: z.ZodNumber;
          parentId: z.ZodNullable<z.ZodString>;
          fromId: z.ZodNullable<z.ZodString>;
          active: z.ZodBoolean;
          compacted: z.ZodBoolean;
          labels: z.ZodArray<z.ZodString>;
          driver: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        forkStepId: z.ZodNullable<z.ZodString>;
        origins: z.ZodArray<z.ZodObject<{
          entryId: z.ZodString;
          path: z.ZodString;
          stepId: z.ZodString;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
      usage: z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodNumber;
        cacheWrite: z.ZodNumber;
        tokens: z.ZodNumber;
        cost: z.ZodNumber;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
      }, z.core.$strip>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_entry: {
    summary: string;
    route: "GET /api/sessions/:id/entries/:entryId";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      entryId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      entry: z.ZodOptional<z.ZodType<{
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
      }, unknown, z.core.$ZodTypeInternals<{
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
      }, unknown>>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  list_labels: {
    summary: string;
    route: "GET /api/sessions/:id/labels";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      labels: z.ZodArray<z.ZodObject<{
        entryId: z.ZodString;
        label: z.ZodString;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_diagnostics: {
    summary: string;
    route: "GET /api/sessions/:id/diagnostics";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      diagnostics: z.ZodArray<z.ZodObject<{
        code: z.ZodType<import("@offshoot/session-format").DiagnosticCode, unknown, z.core.$ZodTypeInternals<import("@offshoot/session-format").DiagnosticCode, unknown>>;
        line: z.ZodNumber;
        message: z.ZodString;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  repair_session: {
    summary: string;
    route: "POST /api/sessions/:id/repair";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      diagnostics: z.ZodArray<z.ZodObject<{
        code: z.ZodType<import("@offshoot/session-format").DiagnosticCode, unknown, z.core.$ZodTypeInternals<import("@offshoot/session-format").DiagnosticCode, unknown>>;
        line: z.ZodNumber;
        message: z.ZodString;
      }, z.core.$strip>>;
      backup: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    readOnly: false;
  };
  trash_session: {
    summary: string;
    route: "DELETE /api/sessions/:id";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      ok: z.ZodLiteral<true>;
      trashed: z.ZodObject<{
        trashId: z.ZodString;
        id: z.ZodString;
        path: z.ZodString;
        cwd: z.ZodString;
        name: z.ZodNullable<z.ZodString>;
        title: z.ZodString;
        trashedAt: z.ZodString;
        partOf: z.ZodOptional<z.ZodString>;
        created: z.ZodOptional<z.ZodString>;
        parentSessionId: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>;
      operationId: z.ZodString;
    }, z.core.$strip>;
    readOnly: false;
  };
  list_trash: {
    summary: string;
    route: "GET /api/trash";
    input: z.ZodObject<{}, z.core.$strip>;
    output: z.ZodObject<{
      sessions: z.ZodArray<z.ZodObject<{
        trashId: z.ZodString;
        id: z.ZodString;
        path: z.ZodString;
        cwd: z.ZodString;
        name: z.ZodNullable<z.ZodString>;
        title: z.ZodString;
        trashedAt: z.ZodString;
        partOf: z.ZodOptional<z.ZodString>;
        created: z.ZodOptional<z.ZodString>;
        parentSessionId: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  restore_session: {
    summary: string;
    route: "POST /api/trash/:id/restore";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      ok: z.ZodLiteral<true>;
      sessionId: z.ZodString;
      operationId: z.ZodString;
    }, z.core.$strip>;
    readOnly: false;
  };
  list_providers: {
    summary: string;
    route: "GET /api/providers";
    input: z.ZodObject<{}, z.core.$strip>;
    output: z.ZodObject<{
      providers: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        name: z.ZodString;
        methods: z.ZodArray<z.ZodObject<{
          type: z.ZodEnum<{
            api_key: "api_key";
            oauth: "oauth";
          }>;
          name: z.ZodString;
        }, z.core.$strip>>;
        source: z.ZodOptional<z.ZodEnum<{
          environment: "environment";
          key: "key";
          settings: "settings";
          sign_in: "sign_in";
        }>>;
        variable: z.ZodOptional<z.ZodString>;
        origin: z.ZodOptional<z.ZodString>;
        models: z.ZodArray<z.ZodObject<{
          id: z.ZodString;
          name: z.ZodString;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
      defaultModel: z.ZodNullable<z.ZodObject<{
        provider: z.ZodString;
        modelId: z.ZodString;
      }, z.core.$strip>>;
      folder: z.ZodString;
      problems: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: true;
  };
  sign_in: {
    summary: string;
    route: "POST /api/providers/sign-in";
    input: z.ZodObject<{
      provider: z.ZodString;
      method: z.ZodEnum<{
        api_key: "api_key";
        oauth: "oauth";
      }>;
      key: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    progress: z.ZodObject<{
      notes: z.ZodArray<z.ZodObject<{
        message: z.ZodString;
        links: z.ZodArray<z.ZodObject<{
          url: z.ZodString;
          label: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        code: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>>;
      question: z.ZodOptional<z.ZodObject<{
        id: z.ZodString;
        type: z.ZodEnum<{
          manual_code: "manual_code";
          secret: "secret";
          select: "select";
          text: "text";
        }>;
        message: z.ZodString;
        placeholder: z.ZodOptional<z.ZodString>;
        options: z.ZodOptional<z.ZodArray<z.ZodObject<{
          id: z.ZodString;
          label: z.ZodString;
        }, z.core.$strip>>>;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      providers: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        name: z.ZodString;
        methods: z.ZodArray<z.ZodObject<{
          type: z.ZodEnum<{
            api_key: "api_key";
            oauth: "oauth";
          }>;
          name: z.ZodString;
        }, z.core.$strip>>;
        source: z.ZodOptional<z.ZodEnum<{
          environment: "environment";
          key: "key";
          settings: "settings";
          sign_in: "sign_in";
        }>>;
        variable: z.ZodOptional<z.ZodString>;
        origin: z.ZodOptional<z.ZodString>;
        models: z.ZodArray<z.ZodObject<{
          id: z.ZodString;
          name: z.ZodString;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
      defaultModel: z.ZodNullable<z.ZodObject<{
        provider: z.ZodString;
        modelId: z.ZodString;
      }, z.core.$strip>>;
      folder: z.ZodString;
      problems: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: false;
  };
  answer_sign_in: {
    summary: string;
    route: "POST /api/providers/answer";
    input: z.ZodObject<{
      questionId: z.ZodString;
      answer: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      ok: z.ZodLiteral<true>;
    }, z.core.$strip>;
    readOnly: false;
  };
  sign_out: {
    summary: string;
    route: "POST /api/providers/sign-out";
    input: z.ZodObject<{
      provider: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      providers: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        name: z.ZodString;
        methods: z.ZodArray<z.ZodObject<{
          type: z.ZodEnum<{
            api_key: "api_key";
            oauth: "oauth";
          }>;
          name: z.ZodString;
        }, z.core.$strip>>;
        source: z.ZodOptional<z.ZodEnum<{
          environment: "environment";
          key: "key";
          settings: "settings";
          sign_in: "sign_in";
        }>>;
        variable: z.ZodOptional<z.ZodString>;
        origin: z.ZodOptional<z.ZodString>;
        models: z.ZodArray<z.ZodObject<{
          id: z.ZodString;
          name: z.ZodString;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
      defaultModel: z.ZodNullable<z.ZodObject<{
        provider: z.ZodString;
        modelId: z.ZodString;
      }, z.core.$strip>>;
      folder: z.ZodString;
      problems: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: false;
  };
  add_model_server: {
    summary: string;
    route: "POST /api/providers/add-server";
    input: z.ZodObject<{
      name: z.ZodString;
      baseUrl: z.ZodString;
      key: z.ZodOptional<z.ZodString>;
      models: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      providers: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        name: z.ZodString;
        methods: z.ZodArray<z.ZodObject<{
          type: z.ZodEnum<{
            api_key: "api_key";
            oauth: "oauth";
          }>;
          name: z.ZodString;
        }, z.core.$strip>>;
        source: z.ZodOptional<z.ZodEnum<{
          environment: "environment";
          key: "key";
          settings: "settings";
          sign_in: "sign_in";
        }>>;
        variable: z.ZodOptional<z.ZodString>;
        origin: z.ZodOptional<z.ZodString>;
        models: z.ZodArray<z.ZodObject<{
          id: z.ZodString;
          name: z.ZodString;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
      defaultModel: z.ZodNullable<z.ZodObject<{
        provider: z.ZodString;
        modelId: z.ZodString;
      }, z.core.$strip>>;
      folder: z.ZodString;
      problems: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: false;
  };
  remove_model_server: {
    summary: string;
    route: "POST /api/providers/remove-server";
    input: z.ZodObject<{
      provider: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      providers: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        name: z.ZodString;
        methods: z.ZodArray<z.ZodObject<{
          type: z.ZodEnum<{
            api_key: "api_key";
            oauth: "oauth";
          }>;
          name: z.ZodString;
        }, z.core.$strip>>;
        source: z.ZodOptional<z.ZodEnum<{
          environment: "environment";
          key: "key";
          settings: "settings";
          sign_in: "sign_in";
        }>>;
        variable: z.ZodOptional<z.ZodString>;
        origin: z.ZodOptional<z.ZodString>;
        models: z.ZodArray<z.ZodObject<{
          id: z.ZodString;
          name: z.ZodString;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
      defaultModel: z.ZodNullable<z.ZodObject<{
        provider: z.ZodString;
        modelId: z.ZodString;
      }, z.core.$strip>>;
      folder: z.ZodString;
      problems: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: false;
  };
  set_default_model: {
    summary: string;
    route: "PUT /api/models/default";
    input: z.ZodObject<{
      provider: z.ZodString;
      modelId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      providers: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        name: z.ZodString;
        methods: z.ZodArray<z.ZodObject<{
          type: z.ZodEnum<{
            api_key: "api_key";
            oauth: "oauth";
          }>;
          name: z.ZodString;
        }, z.core.$strip>>;
        source: z.ZodOptional<z.ZodEnum<{
          environment: "environment";
          key: "key";
          settings: "settings";
          sign_in: "sign_in";
        }>>;
        variable: z.ZodOptional<z.ZodString>;
        origin: z.ZodOptional<z.ZodString>;
        models: z.ZodArray<z.ZodObject<{
          id: z.ZodString;
          name: z.ZodString;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
      defaultModel: z.ZodNullable<z.ZodObject<{
        provider: z.ZodString;
        modelId: z.ZodString;
      }, z.core.$strip>>;
      folder: z.ZodString;
      problems: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    readOnly: false;
  };
  test_model: {
    summary: string;
    route: "POST /api/models/test";
    input: z.ZodObject<{
      driver: z.ZodOptional<z.ZodString>;
      model: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      text: z.ZodString;
    }, z.core.$strip>;
    readOnly: false;
  };
  list_resources: {
    summary: string;
    route: "GET /api/resources";
    input: z.ZodObject<{
      cwd: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      skills: z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        description: z.ZodOptional<z.ZodString>;
        path: z.ZodString;
        scope: z.ZodEnum<{
          "built-in": "built-in";
          project: "project";
          user: "user";
        }>;
      }, z.core.$strip>>;
      extensions: z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        description: z.ZodOptional<z.ZodString>;
        path: z.ZodString;
        scope: z.ZodEnum<{
          "built-in": "built-in";
          project: "project";
          user: "user";
        }>;
      }, z.core.$strip>>;
      prompts: z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        description: z.ZodOptional<z.ZodString>;
        path: z.ZodString;
        scope: z.ZodEnum<{
          "built-in": "built-in";
          project: "project";
          user: "user";
        }>;
      }, z.core.$strip>>;
      problems: z.ZodArray<z.ZodObject<{
        message: z.ZodString;
        path: z.ZodOptional<z.ZodString>;
        isFatal: z.ZodBoolean;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  push: {
    summary: string;
    route: "POST /api/sessions/:id/push";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      remote: z.ZodOptional<z.ZodString>;
      dryRun: z.ZodOptional<z.ZodBoolean>;
      maxMiB: z.ZodOptional<z.ZodNumber>;
      bundle: z.ZodOptional<z.ZodString>;
      remember: z.ZodOptional<z.ZodBoolean>;
      family: z.ZodOptional<z.ZodBoolean>;
      leaveOut: z.ZodOptional<z.ZodArray<z.ZodString>>;
      allow: z.ZodOptional<z.ZodArray<z.ZodString>>;
      again: z.ZodOptional<z.ZodBoolean>;
      expectedPlanId: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    progress: z.ZodObject<{
      stage: z.ZodEnum<{
        asking: "asking";
        checking: "checking";
        fetching: "fetching";
        packing: "packing";
        saving: "saving";
        sending: "sending";
      }>;
      done: z.ZodNumber;
      total: z.ZodNumber;
    }, z.core.$strip>;
    output: z.ZodObject<{
      remote: z.ZodObject<{
        kind: z.ZodEnum<{
          bundle: "bundle";
          remote: "remote";
        }>;
        name: z.ZodString;
        url: z.ZodString;
      }, z.core.$strip>;
      dryRun: z.ZodBoolean;
      warnings: z.ZodArray<z.ZodString>;
      remembered: z.ZodBoolean;
      planId: z.ZodString;
      pushed: z.ZodArray<z.ZodObject<{
        sessionId: z.ZodString;
        title: z.ZodString;
        status: z.ZodEnum<{
          new: "new";
          updated: "updated";
        }>;
        turns: z.ZodNumber;
        entries: z.ZodNumber;
        checkpoints: z.ZodNumber;
      }, z.core.$strip>>;
      unchanged: z.ZodArray<z.ZodObject<{
        sessionId: z.ZodString;
        title: z.ZodString;
      }, z.core.$strip>>;
      masked: z.ZodArray<z.ZodObject<{
        kind: z.ZodString;
        count: z.ZodNumber;
        entryIds: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      files: z.ZodObject<{
        neverCommitted: z.ZodArray<z.ZodString>;
        edited: z.ZodArray<z.ZodString>;
        unpushed: z.ZodArray<z.ZodString>;
        leftOut: z.ZodArray<z.ZodString>;
      }, z.core.$strip>;
      unpushedCommits: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        subject: z.ZodString;
      }, z.core.$strip>>;
      secrets: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        kind: z.ZodString;
        line: z.ZodOptional<z.ZodNumber>;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: false;
  };
  pull: {
    summary: string;
    route: "POST /api/pull";
    input: z.ZodObject<{
      remote: z.ZodOptional<z.ZodString>;
      dryRun: z.ZodOptional<z.ZodBoolean>;
      maxMiB: z.ZodOptional<z.ZodNumber>;
      bundle: z.ZodOptional<z.ZodString>;
      remember: z.ZodOptional<z.ZodBoolean>;
      cwd: z.ZodString;
      sessions: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>;
    progress: z.ZodObject<{
      stage: z.ZodEnum<{
        asking: "asking";
        checking: "checking";
        fetching: "fetching";
        packing: "packing";
        saving: "saving";
        sending: "sending";
      }>;
      done: z.ZodNumber;
      total: z.ZodNumber;
    }, z.core.$strip>;
    output: z.ZodObject<{
      remote: z.ZodObject<{
        kind: z.ZodEnum<{
          bundle: "bundle";
          remote: "remote";
        }>;
        name: z.ZodString;
        url: z.ZodString;
      }, z.core.$strip>;
      dryRun: z.ZodBoolean;
      warnings: z.ZodArray<z.ZodString>;
      remembered: z.ZodBoolean;
      pulled: z.ZodArray<z.ZodObject<{
        sessionId: z.ZodString;
        title: z.ZodString;
        status: z.ZodEnum<{
          new: "new";
          updated: "updated";
        }>;
        author: z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>;
        parentSessionId: z.ZodOptional<z.ZodString>;
        time: z.ZodString;
        turns: z.ZodNumber;
        authors: z.ZodArray<z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>>;
        moved: z.ZodOptional<z.ZodBoolean>;
      }, z.core.$strip>>;
      unchanged: z.ZodArray<z.ZodObject<{
        sessionId: z.ZodString;
        title: z.ZodString;
        author: z.ZodOptional<z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
      trashed: z.ZodArray<z.ZodObject<{
        sessionId: z.ZodString;
        title: z.ZodString;
      }, z.core.$strip>>;
      takenDown: z.ZodArray<z.ZodObject<{
        sessionId: z.ZodString;
        title: z.ZodString;
        by: z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>;
        time: z.ZodString;
      }, z.core.$strip>>;
      failed: z.ZodArray<z.ZodObject<{
        sessionId: z.ZodString;
        code: z.ZodType<import("@offshoot/session-format").ErrorCode, unknown, z.core.$ZodTypeInternals<import("@offshoot/session-format").ErrorCode, unknown>>;
        message: z.ZodString;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: false;
  };
  take_down: {
    summary: string;
    route: "POST /api/sessions/:id/take-down";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      remote: z.ZodOptional<z.ZodString>;
      dryRun: z.ZodOptional<z.ZodBoolean>;
      maxMiB: z.ZodOptional<z.ZodNumber>;
      cwd: z.ZodOptional<z.ZodString>;
      forks: z.ZodOptional<z.ZodBoolean>;
      force: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    progress: z.ZodObject<{
      stage: z.ZodEnum<{
        asking: "asking";
        checking: "checking";
        fetching: "fetching";
        packing: "packing";
        saving: "saving";
        sending: "sending";
      }>;
      done: z.ZodNumber;
      total: z.ZodNumber;
    }, z.core.$strip>;
    output: z.ZodObject<{
      remote: z.ZodObject<{
        kind: z.ZodEnum<{
          bundle: "bundle";
          remote: "remote";
        }>;
        name: z.ZodString;
        url: z.ZodString;
      }, z.core.$strip>;
      dryRun: z.ZodBoolean;
      warnings: z.ZodArray<z.ZodString>;
      takenDown: z.ZodArray<z.ZodObject<{
        sessionId: z.ZodString;
        title: z.ZodString;
      }, z.core.$strip>>;
      forksLeft: z.ZodArray<z.ZodObject<{
        sessionId: z.ZodString;
        title: z.ZodString;
        author: z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: false;
  };
  get_shared_places: {
    summary: string;
    route: "GET /api/sessions/:id/shared";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      places: z.ZodArray<z.ZodObject<{
        kind: z.ZodEnum<{
          bundle: "bundle";
          remote: "remote";
        }>;
        name: z.ZodString;
        url: z.ZodString;
        time: z.ZodString;
        takenDown: z.ZodBoolean;
        unsentTurns: z.ZodNumber;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  list_remotes: {
    summary: string;
    route: "GET /api/remotes";
    input: z.ZodObject<{
      cwd: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      root: z.ZodString;
      remotes: z.ZodArray<z.ZodString>;
      usual: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    readOnly: true;
  };
  set_tools: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      toolNames: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodString>>>;
      readOnly: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>;
    output: z.ZodNull;
    readOnly: false;
  };
  get_tools: {
    summary: string;
    ordering: "queued";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodArray<z.ZodObject<{
      name: z.ZodString;
      description: z.ZodString;
      active: z.ZodBoolean;
    }, z.core.$strip>>;
    readOnly: true;
  };
  get_transcript: {
    summary: string;
    route: "GET /api/sessions/:id/transcript";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      branch: z.ZodOptional<z.ZodString>;
      entry: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      info: z.ZodObject<{
        id: z.ZodString;
        path: z.ZodString;
        cwd: z.ZodString;
        firstMessage: z.ZodString;
        firstOwnMessage: z.ZodString;
        title: z.ZodString;
        shortTitle: z.ZodString;
        created: z.ZodString;
        modified: z.ZodString;
        messageCount: z.ZodNumber;
        size: z.ZodNumber;
        static: z.ZodBoolean;
        imported: z.ZodOptional<z.ZodObject<{
          from: z.ZodString;
          subagent: z.ZodOptional<z.ZodBoolean>;
          kin: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        shared: z.ZodOptional<z.ZodObject<{
          author: z.ZodObject<{
            name: z.ZodString;
            email: z.ZodString;
          }, z.core.$strip>;
          lastAuthor: z.ZodObject<{
            name: z.ZodString;
            email: z.ZodString;
          }, z.core.$strip>;
        }, z.core.$strip>>;
        damage: z.ZodNumber;
        parentPath: z.ZodNullable<z.ZodString>;
        forkPoint: z.ZodNullable<z.ZodObject<{
          entryId: z.ZodString;
          turn: z.ZodNumber;
        }, z.core.$strip>>;
        usage: z.ZodObject<{
          own: z.ZodObject<{
            input: z.ZodNumber;
            output: z.ZodNumber;
            cacheRead: z.ZodNumber;
            cacheWrite: z.ZodNumber;
            tokens: z.ZodNumber;
            cost: z.ZodNumber;
            costUnknown: z.ZodOptional<z.ZodBoolean>;
          }, z.core.$strip>;
          inherited: z.ZodObject<{
            input: z.ZodNumber;
            output: z.ZodNumber;
            cacheRead: z.ZodNumber;
            cacheWrite: z.ZodNumber;
            tokens: z.ZodNumber;
            cost: z.ZodNumber;
            costUnknown: z.ZodOptional<z.ZodBoolean>;
          }, z.core.$strip>;
        }, z.core.$strip>;
        depth: z.ZodNumber;
        name: z.ZodOptional<z.ZodString>;
        parentSessionId: z.ZodOptional<z.ZodString>;
        relation: z.ZodOptional<z.ZodObject<{
          kind: z.ZodLiteral<"fork">;
          originSessionId: z.ZodString;
        }, z.core.$strip>>;
        transient: z.ZodBoolean;
        projectRoot: z.ZodString;
        projectKey: z.ZodString;
      }, z.core.$strip>;
      model: z.ZodNullable<z.ZodObject<{
        provider: z.ZodString;
        modelId: z.ZodString;
      }, z.core.$strip>>;
      thinkingLevel: z.ZodString;
      lastTurn: z.ZodObject<{
        driver: z.ZodOptional<z.ZodString>;
        imported: z.ZodOptional<z.ZodBoolean>;
        model: z.ZodOptional<z.ZodString>;
        thinkingLevel: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>;
      engineModel: z.ZodNullable<z.ZodObject<{
        provider: z.ZodString;
        modelId: z.ZodString;
      }, z.core.$strip>>;
      tools: z.ZodOptional<z.ZodType<import("@offshoot/session-format/internal/shared").ToolChoice, import("@offshoot/session-format/internal/shared").ToolChoice, z.core.$ZodTypeInternals<import("@offshoot/session-format/internal/shared").ToolChoice, import("@offshoot/session-format/internal/shared").ToolChoice>>>;
      hasFolder: z.ZodBoolean;
      warnings: z.ZodArray<z.ZodObject<{
        code: z.ZodType<import("@offshoot/session-format").DiagnosticCode, unknown, z.core.$ZodTypeInternals<import("@offshoot/session-format").DiagnosticCode, unknown>>;
        line: z.ZodNumber;
        message: z.ZodString;
      }, z.core.$strip>>;
      entryCount: z.ZodNumber;
      cursor: z.ZodNullable<z.ZodString>;
      branch: z.ZodNullable<z.ZodString>;
      leafId: z.ZodNullable<z.ZodString>;
      branchCount: z.ZodNumber;
      rowCount: z.ZodNumber;
      pageSize: z.ZodNumber;
      pages: z.ZodArray<z.ZodString>;
      tail: z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
        id: z.ZodString;
        lastId: z.ZodString;
        time: z.ZodNumber;
        blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
        driver: z.ZodOptional<z.ZodString>;
        author: z.ZodOptional<z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>>;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
        checkpoint: z.ZodOptional<z.ZodObject<{
          entryId: z.ZodString;
          changed: z.ZodOptional<z.ZodNumber>;
          missing: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        merge: z.ZodOptional<z.ZodObject<{
          forkId: z.ZodString;
          isUndo: z.ZodBoolean;
          changedFiles: z.ZodBoolean;
          operationId: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        kind: z.ZodLiteral<"prompt">;
      }, z.core.$strip>, z.ZodObject<{
        id: z.ZodString;
        lastId: z.ZodString;
        time: z.ZodNumber;
        blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
        driver: z.ZodOptional<z.ZodString>;
        author: z.ZodOptional<z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>>;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
        checkpoint: z.ZodOptional<z.ZodObject<{
          entryId: z.ZodString;
          changed: z.ZodOptional<z.ZodNumber>;
          missing: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        merge: z.ZodOptional<z.ZodObject<{
          forkId: z.ZodString;
          isUndo: z.ZodBoolean;
          changedFiles: z.ZodBoolean;
          operationId: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        kind: z.ZodLiteral<"reply">;
        model: z.ZodString;
        stopReason: z.ZodOptional<z.ZodString>;
        error: z.ZodOptional<z.ZodString>;
        tokens: z.ZodNumber;
        cost: z.ZodNumber;
      }, z.core.$strip>, z.ZodObject<{
        id: z.ZodString;
        lastId: z.ZodString;
        time: z.ZodNumber;
        blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
        driver: z.ZodOptional<z.ZodString>;
        author: z.ZodOptional<z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>>;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
        checkpoint: z.ZodOptional<z.ZodObject<{
          entryId: z.ZodString;
          changed: z.ZodOptional<z.ZodNumber>;
          missing: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        merge: z.ZodOptional<z.ZodObject<{
          forkId: z.ZodString;
          isUndo: z.ZodBoolean;
          changedFiles: z.ZodBoolean;
          operationId: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        kind: z.ZodLiteral<"shell">;
        command: z.ZodString;
        exitCode: z.ZodOptional<z.ZodNumber>;
        cancelled: z.ZodBoolean;
        excluded: z.ZodBoolean;
      }, z.core.$strip>, z.ZodObject<{
        id: z.ZodString;
        lastId: z.ZodString;
        time: z.ZodNumber;
        blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
        driver: z.ZodOptional<z.ZodString>;
        author: z.ZodOptional<z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>>;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
        checkpoint: z.ZodOptional<z.ZodObject<{
          entryId: z.ZodString;
          changed: z.ZodOptional<z.ZodNumber>;
          missing: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        merge: z.ZodOptional<z.ZodObject<{
          forkId: z.ZodString;
          isUndo: z.ZodBoolean;
          changedFiles: z.ZodBoolean;
          operationId: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        kind: z.ZodLiteral<"compaction">;
        tokensBefore: z.ZodOptional<z.ZodNumber>;
      }, z.core.$strip>, z.ZodObject<{
        id: z.ZodString;
        lastId: z.ZodString;
        time: z.ZodNumber;
        blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
        driver: z.ZodOptional<z.ZodString>;
        author: z.ZodOptional<z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>>;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
        checkpoint: z.ZodOptional<z.ZodObject<{
          entryId: z.ZodString;
          changed: z.ZodOptional<z.ZodNumber>;
          missing: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        merge: z.ZodOptional<z.ZodObject<{
          forkId: z.ZodString;
          isUndo: z.ZodBoolean;
          changedFiles: z.ZodBoolean;
          operationId: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        kind: z.ZodLiteral<"branchSummary">;
      }, z.core.$strip>, z.ZodObject<{
        id: z.ZodString;
        lastId: z.ZodString;
        time: z.ZodNumber;
        blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
        driver: z.ZodOptional<z.ZodString>;
        author: z.ZodOptional<z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>>;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
        checkpoint: z.ZodOptional<z.ZodObject<{
          entryId: z.ZodString;
          changed: z.ZodOptional<z.ZodNumber>;
          missing: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        merge: z.ZodOptional<z.ZodObject<{
          forkId: z.ZodString;
          isUndo: z.ZodBoolean;
          changedFiles: z.ZodBoolean;
          operationId: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        kind: z.ZodLiteral<"note">;
        source: z.ZodString;
      }, z.core.$strip>], "kind">>;
      entryRow: z.ZodOptional<z.ZodNumber>;
      hiddenNote: z.ZodOptional<z.ZodObject<{
        row: z.ZodNumber;
        source: z.ZodString;
        text: z.ZodString;
      }, z.core.$strip>>;
      promptRows: z.ZodArray<z.ZodNumber>;
      splits: z.ZodArray<z.ZodObject<{
        row: z.ZodNumber;
        options: z.ZodArray<z.ZodString>;
        chosen: z.ZodNumber;
      }, z.core.$strip>>;
      labels: z.ZodArray<z.ZodObject<{
        row: z.ZodNumber;
        entryId: z.ZodString;
        label: z.ZodString;
      }, z.core.$strip>>;
      selections: z.ZodArray<z.ZodObject<{
        row: z.ZodNumber;
        selections: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          startLine: z.ZodInt;
          endLine: z.ZodInt;
          quote: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
      forks: z.ZodArray<z.ZodObject<{
        row: z.ZodNumber;
        sessionId: z.ZodString;
      }, z.core.$strip>>;
      inherited: z.ZodOptional<z.ZodObject<{
        rows: z.ZodNumber;
        entryId: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>>;
      unsentCount: z.ZodNumber;
      live: z.ZodOptional<z.ZodObject<{
        activity: z.ZodEnum<{
          compaction: "compaction";
          idle: "idle";
          shell: "shell";
          turn: "turn";
        }>;
        leafId: z.ZodNullable<z.ZodString>;
        driver: z.ZodOptional<z.ZodString>;
        model: z.ZodNullable<z.ZodObject<{
          provider: z.ZodString;
          modelId: z.ZodString;
        }, z.core.$strip>>;
        modelInfo: z.ZodOptional<z.ZodObject<{
          provider: z.ZodString;
          modelId: z.ZodString;
          name: z.ZodString;
          input: z.ZodArray<z.ZodString>;
          thinkingLevels: z.ZodArray<z.ZodString>;
          api: z.ZodOptional<z.ZodString>;
          baseUrl: z.ZodOptional<z.ZodString>;
          reasoning: z.ZodOptional<z.ZodBoolean>;
          contextWindow: z.ZodOptional<z.ZodNumber>;
          maxTokens: z.ZodOptional<z.ZodNumber>;
          cost: z.ZodOptional<z.ZodObject<{
            input: z.ZodNumber;
            output: z.ZodNumber;
            cacheRead: z.ZodNumber;
            cacheWrite: z.ZodNumber;
          }, z.core.$strip>>;
        }, z.core.$strip>>;
        thinkingLevel: z.ZodString;
        queue: z.ZodObject<{
          steering: z.ZodArray<z.ZodString>;
          followUp: z.ZodArray<z.ZodString>;
        }, z.core.$strip>;
        dialogs: z.ZodArray<z.ZodObject<{
          id: z.ZodString;
          agent: z.ZodOptional<z.ZodString>;
          isPermission: z.ZodOptional<z.ZodBoolean>;
          method: z.ZodEnum<{
            confirm: "confirm";
            editor: "editor";
            input: "input";
            select: "select";
          }>;
          title: z.ZodString;
          options: z.ZodOptional<z.ZodArray<z.ZodString>>;
          message: z.ZodOptional<z.ZodString>;
          placeholder: z.ZodOptional<z.ZodString>;
          prefill: z.ZodOptional<z.ZodString>;
          timeout: z.ZodOptional<z.ZodNumber>;
        }, z.core.$strip>>;
        settings: z.ZodOptional<z.ZodObject<{
          steeringMode: z.ZodEnum<{
            all: "all";
            "one-at-a-time": "one-at-a-time";
          }>;
          followUpMode: z.ZodEnum<{
            all: "all";
            "one-at-a-time": "one-at-a-time";
          }>;
          autoCompactionEnabled: z.ZodBoolean;
          autoRetryEnabled: z.ZodBoolean;
        }, z.core.$strip>>;
        contextUsage: z.ZodOptional<z.ZodObject<{
          tokens: z.ZodNullable<z.ZodNumber>;
          contextWindow: z.ZodNumber;
          percent: z.ZodNullable<z.ZodNumber>;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  list_rows: {
    summary: string;
    route: "GET /api/sessions/:id/rows";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      last: z.ZodString;
      count: z.ZodDefault<z.ZodCoercedNumber<number>>;
      whole: z.ZodOptional<z.ZodUnion<readonly [z.ZodBoolean, z.ZodCodec<z.ZodString, z.ZodBoolean>]>>;
    }, z.core.$strip>;
    output: z.ZodObject<{
      rows: z.ZodArray<z.ZodDiscriminatedUnion<[z.ZodObject<{
        id: z.ZodString;
        lastId: z.ZodString;
        time: z.ZodNumber;
        blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
        driver: z.ZodOptional<z.ZodString>;
        author: z.ZodOptional<z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>>;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
        checkpoint: z.ZodOptional<z.ZodObject<{
          entryId: z.ZodString;
          changed: z.ZodOptional<z.ZodNumber>;
          missing: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        merge: z.ZodOptional<z.ZodObject<{
          forkId: z.ZodString;
          isUndo: z.ZodBoolean;
          changedFiles: z.ZodBoolean;
          operationId: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        kind: z.ZodLiteral<"prompt">;
      }, z.core.$strip>, z.ZodObject<{
        id: z.ZodString;
        lastId: z.ZodString;
        time: z.ZodNumber;
        blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
        driver: z.ZodOptional<z.ZodString>;
        author: z.ZodOptional<z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>>;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
        checkpoint: z.ZodOptional<z.ZodObject<{
          entryId: z.ZodString;
          changed: z.ZodOptional<z.ZodNumber>;
          missing: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        merge: z.ZodOptional<z.ZodObject<{
          forkId: z.ZodString;
          isUndo: z.ZodBoolean;
          changedFiles: z.ZodBoolean;
          operationId: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        kind: z.ZodLiteral<"reply">;
        model: z.ZodString;
        stopReason: z.ZodOptional<z.ZodString>;
        error: z.ZodOptional<z.ZodString>;
        tokens: z.ZodNumber;
        cost: z.ZodNumber;
      }, z.core.$strip>, z.ZodObject<{
        id: z.ZodString;
        lastId: z.ZodString;
        time: z.ZodNumber;
        blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
        driver: z.ZodOptional<z.ZodString>;
        author: z.ZodOptional<z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>>;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
        checkpoint: z.ZodOptional<z.ZodObject<{
          entryId: z.ZodString;
          changed: z.ZodOptional<z.ZodNumber>;
          missing: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        merge: z.ZodOptional<z.ZodObject<{
          forkId: z.ZodString;
          isUndo: z.ZodBoolean;
          changedFiles: z.ZodBoolean;
          operationId: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        kind: z.ZodLiteral<"shell">;
        command: z.ZodString;
        exitCode: z.ZodOptional<z.ZodNumber>;
        cancelled: z.ZodBoolean;
        excluded: z.ZodBoolean;
      }, z.core.$strip>, z.ZodObject<{
        id: z.ZodString;
        lastId: z.ZodString;
        time: z.ZodNumber;
        blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
        driver: z.ZodOptional<z.ZodString>;
        author: z.ZodOptional<z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>>;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
        checkpoint: z.ZodOptional<z.ZodObject<{
          entryId: z.ZodString;
          changed: z.ZodOptional<z.ZodNumber>;
          missing: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        merge: z.ZodOptional<z.ZodObject<{
          forkId: z.ZodString;
          isUndo: z.ZodBoolean;
          changedFiles: z.ZodBoolean;
          operationId: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        kind: z.ZodLiteral<"compaction">;
        tokensBefore: z.ZodOptional<z.ZodNumber>;
      }, z.core.$strip>, z.ZodObject<{
        id: z.ZodString;
        lastId: z.ZodString;
        time: z.ZodNumber;
        blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
        driver: z.ZodOptional<z.ZodString>;
        author: z.ZodOptional<z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>>;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
        checkpoint: z.ZodOptional<z.ZodObject<{
          entryId: z.ZodString;
          changed: z.ZodOptional<z.ZodNumber>;
          missing: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        merge: z.ZodOptional<z.ZodObject<{
          forkId: z.ZodString;
          isUndo: z.ZodBoolean;
          changedFiles: z.ZodBoolean;
          operationId: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        kind: z.ZodLiteral<"branchSummary">;
      }, z.core.$strip>, z.ZodObject<{
        id: z.ZodString;
        lastId: z.ZodString;
        time: z.ZodNumber;
        blocks: z.ZodArray<z.ZodType<Block, unknown, z.core.$ZodTypeInternals<Block, unknown>>>;
        driver: z.ZodOptional<z.ZodString>;
        author: z.ZodOptional<z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>>;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
        refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
        checkpoint: z.ZodOptional<z.ZodObject<{
          entryId: z.ZodString;
          changed: z.ZodOptional<z.ZodNumber>;
          missing: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        merge: z.ZodOptional<z.ZodObject<{
          forkId: z.ZodString;
          isUndo: z.ZodBoolean;
          changedFiles: z.ZodBoolean;
          operationId: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        kind: z.ZodLiteral<"note">;
        source: z.ZodString;
      }, z.core.$strip>], "kind">>;
    }, z.core.$strip>;
    readOnly: true;
  };
  list_branches: {
    summary: string;
    route: "GET /api/sessions/:id/branches";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      branches: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        leafId: z.ZodString;
        asked: z.ZodString;
        turn: z.ZodNumber;
        lastAsked: z.ZodOptional<z.ZodString>;
        reply: z.ZodOptional<z.ZodObject<{
          text: z.ZodString;
          model: z.ZodString;
        }, z.core.$strip>>;
        driver: z.ZodOptional<z.ZodString>;
        turns: z.ZodNumber;
        time: z.ZodNumber;
        hasCursor: z.ZodBoolean;
        wentBack: z.ZodOptional<z.ZodBoolean>;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_map: {
    summary: string;
    route: "GET /api/sessions/:id/map";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      sessions: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        path: z.ZodString;
        cwd: z.ZodString;
        firstMessage: z.ZodString;
        firstOwnMessage: z.ZodString;
        title: z.ZodString;
        shortTitle: z.ZodString;
        created: z.ZodString;
        modified: z.ZodString;
        messageCount: z.ZodNumber;
        size: z.ZodNumber;
        static: z.ZodBoolean;
        imported: z.ZodOptional<z.ZodObject<{
          from: z.ZodString;
          subagent: z.ZodOptional<z.ZodBoolean>;
          kin: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        shared: z.ZodOptional<z.ZodObject<{
          author: z.ZodObject<{
            name: z.ZodString;
            email: z.ZodString;
          }, z.core.$strip>;
          lastAuthor: z.ZodObject<{
            name: z.ZodString;
            email: z.ZodString;
          }, z.core.$strip>;
        }, z.core.$strip>>;
        damage: z.ZodNumber;
        parentPath: z.ZodNullable<z.ZodString>;
        forkPoint: z.ZodNullable<z.ZodObject<{
          entryId: z.ZodString;
          turn: z.ZodNumber;
        }, z.core.$strip>>;
        usage: z.ZodObject<{
          own: z.ZodObject<{
            input: z.ZodNumber;
            output: z.ZodNumber;
            cacheRead: z.ZodNumber;
            cacheWrite: z.ZodNumber;
            tokens: z.ZodNumber;
            cost: z.ZodNumber;
            costUnknown: z.ZodOptional<z.ZodBoolean>;
          }, z.core.$strip>;
          inherited: z.ZodObject<{
            input: z.ZodNumber;
            output: z.ZodNumber;
            cacheRead: z.ZodNumber;
            cacheWrite: z.ZodNumber;
            tokens: z.ZodNumber;
            cost: z.ZodNumber;
            costUnknown: z.ZodOptional<z.ZodBoolean>;
          }, z.core.$strip>;
        }, z.core.$strip>;
        depth: z.ZodNumber;
        name: z.ZodOptional<z.ZodString>;
        parentSessionId: z.ZodOptional<z.ZodString>;
        relation: z.ZodOptional<z.ZodObject<{
          kind: z.ZodLiteral<"fork">;
          originSessionId: z.ZodString;
        }, z.core.$strip>>;
        transient: z.ZodBoolean;
        projectRoot: z.ZodString;
        projectKey: z.ZodString;
      }, z.core.$strip>>;
      runs: z.ZodArray<z.ZodObject<{
        key: z.ZodString;
        parentKey: z.ZodNullable<z.ZodString>;
        sessionId: z.ZodString;
        opensSession: z.ZodBoolean;
        stepCount: z.ZodNumber;
        steps: z.ZodArray<z.ZodObject<{
          id: z.ZodString;
          lastId: z.ZodString;
          kind: z.ZodEnum<{
            continuation: "continuation";
            prompt: "prompt";
            summary: "summary";
          }>;
          text: z.ZodString;
          turn: z.ZodNumber;
          parentId: z.ZodNullable<z.ZodString>;
          fromId: z.ZodNullable<z.ZodString>;
          active: z.ZodBoolean;
          compacted: z.ZodBoolean;
          labels: z.ZodArray<z.ZodString>;
          driver: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        labels: z.ZodArray<z.ZodString>;
        compacted: z.ZodBoolean;
      }, z.core.$strip>>;
      usage: z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodNumber;
        cacheWrite: z.ZodNumber;
        tokens: z.ZodNumber;
        cost: z.ZodNumber;
        costUnknown: z.ZodOptional<z.ZodBoolean>;
      }, z.core.$strip>;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_run: {
    summary: string;
    route: "GET /api/sessions/:id/entries/:entryId/run";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      entryId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      key: z.ZodString;
      parentKey: z.ZodNullable<z.ZodString>;
      sessionId: z.ZodString;
      opensSession: z.ZodBoolean;
      stepCount: z.ZodNumber;
      steps: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        lastId: z.ZodString;
        kind: z.ZodEnum<{
          continuation: "continuation";
          prompt: "prompt";
          summary: "summary";
        }>;
        text: z.ZodString;
        turn: z.ZodNumber;
        parentId: z.ZodNullable<z.ZodString>;
        fromId: z.ZodNullable<z.ZodString>;
        active: z.ZodBoolean;
        compacted: z.ZodBoolean;
        labels: z.ZodArray<z.ZodString>;
        driver: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>>;
      labels: z.ZodArray<z.ZodString>;
      compacted: z.ZodBoolean;
    }, z.core.$strip>;
    readOnly: true;
  };
  get_prompt: {
    summary: string;
    route: "GET /api/sessions/:id/entries/:entryId/prompt";
    input: z.ZodObject<{
      sessionId: z.ZodString;
      entryId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      text: z.ZodString;
      images: z.ZodArray<z.ZodObject<{
        type: z.ZodLiteral<"image">;
        data: z.ZodString;
        mimeType: z.ZodString;
      }, z.core.$loose>>;
      selections: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        startLine: z.ZodInt;
        endLine: z.ZodInt;
        quote: z.ZodOptional<z.ZodString>;
      }, z.core.$strip>>;
      entryId: z.ZodString;
    }, z.core.$strip>;
    readOnly: true;
  };
  take_unsent: {
    summary: string;
    route: "DELETE /api/sessions/:id/unsent";
    input: z.ZodObject<{
      sessionId: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      prompts: z.ZodArray<z.ZodObject<{
        text: z.ZodString;
        images: z.ZodArray<z.ZodObject<{
          type: z.ZodLiteral<"image">;
          data: z.ZodString;
          mimeType: z.ZodString;
        }, z.core.$loose>>;
        selections: z.ZodArray<z.ZodObject<{
          path: z.ZodString;
          startLine: z.ZodInt;
          endLine: z.ZodInt;
          quote: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        model: z.ZodOptional<z.ZodString>;
        thinkingLevel: z.ZodOptional<z.ZodString>;
        permissions: z.ZodOptional<z.ZodEnum<{
          allow: "allow";
          ask: "ask";
          deny: "deny";
        }>>;
      }, z.core.$strip>>;
    }, z.core.$strip>;
    readOnly: false;
  };
  why: {
    summary: string;
    route: "POST /api/why";
    input: z.ZodObject<{
      cwd: z.ZodOptional<z.ZodString>;
      target: z.ZodString;
    }, z.core.$strip>;
    output: z.ZodObject<{
      sessionId: z.ZodNullable<z.ZodString>;
      entryId: z.ZodNullable<z.ZodString>;
      prompt: z.ZodNullable<z.ZodString>;
      agent: z.ZodNullable<z.ZodString>;
      model: z.ZodNullable<z.ZodString>;
      author: z.ZodNullable<z.ZodObject<{
        name: z.ZodString;
        email: z.ZodString;
      }, z.core.$strip>>;
      forkCommand: z.ZodNullable<z.ZodString>;
      confidence: z.ZodEnum<{
        likely: "likely";
        none: "none";
        sure: "sure";
        unsure: "unsure";
      }>;
      path: z.ZodNullable<z.ZodString>;
      line: z.ZodNullable<z.ZodNumber>;
      commit: z.ZodNullable<z.ZodObject<{
        id: z.ZodString;
        subject: z.ZodString;
        author: z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>;
        sessionIds: z.ZodArray<z.ZodString>;
      }, z.core.$strip>>;
      turns: z.ZodArray<z.ZodObject<{
        sessionId: z.ZodString;
        entryId: z.ZodString;
        number: z.ZodNumber;
        prompt: z.ZodString;
        sessionTitle: z.ZodString;
        agent: z.ZodString;
        model: z.ZodNullable<z.ZodString>;
        author: z.ZodNullable<z.ZodObject<{
          name: z.ZodString;
          email: z.ZodString;
        }, z.core.$strip>>;
        time: z.ZodString;
        hasFiles: z.ZodBoolean;
        forkCommand: z.ZodString;
        lines: z.ZodNumber;
        removedLines: z.ZodNumber;
      }, z.core.$strip>>;
      blocks: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        startLine: z.ZodNumber;
        lines: z.ZodArray<z.ZodString>;
        confidence: z.ZodEnum<{
          likely: "likely";
          none: "none";
          sure: "sure";
          unsure: "unsure";
        }>;
        reason: z.ZodEnum<{
          "brought-in": "brought-in";
          command: "command";
          common: "common";
          earlier: "earlier";
          fragment: "fragment";
          matched: "matched";
          "not-in-calls": "not-in-calls";
          outside: "outside";
          overlap: "overlap";
          pulled: "pulled";
          "put-back": "put-back";
          reformatted: "reformatted";
          rivals: "rivals";
          slight: "slight";
          "tool-calls": "tool-calls";
          unreadable: "unreadable";
          written: "written";
        }>;
        explanation: z.ZodString;
        turn: z.ZodNullable<z.ZodNumber>;
        candidates: z.ZodArray<z.ZodNumber>;
        commit: z.ZodNullable<z.ZodObject<{
          id: z.ZodString;
          subject: z.ZodString;
          author: z.ZodObject<{
            name: z.ZodString;
            email: z.ZodString;
          }, z.core.$strip>;
        }, z.core.$strip>>;
      }, z.core.$strip>>;
      warnings: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    progress: z.ZodObject<{
      done: z.ZodNumber;
      total: z.ZodNumber;
    }, z.core.$strip>;
    readOnly: true;
    forAgents: true;
  };
};
type Table = typeof DECLARATIONS;
type OperationName = keyof Table;
type InputOf<Name extends OperationName> = z.input<Table[Name]["input"]>;
type OutputOf<Name extends OperationName> = z.output<Table[Name]["output"]>;
type ProgressOf<Name extends OperationName> = Table[Name] extends {
  progress: infer Progress;
} ? z.output<Progress> : never;
type CommandType = { [Name in OperationName]: Table[Name] extends {
  ordering: Ordering;
} ? Name : never; }[OperationName];
type FieldsOf<Type extends CommandType> = Omit<z.output<Table[Type]["input"]>, "sessionId">;
type CommandRequest<Type extends CommandType = CommandType> = { [Each in Type]: ({
  type: Each;
} | {
  cmd: Each;
}) & FieldsOf<Each>; }[Type];
interface ClientOptions {
  baseUrl?: string;
  token?: string;
  fetch?: typeof fetch;
  onDisconnect?: () => void;
  sockets?: boolean;
}
interface CallOptions<Progress> {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}
type OffshootClient = { [Name in OperationName]: (...call: Record<string, never> extends InputOf<Name> ? [input?: InputOf<Name>, options?: CallOptions<ProgressOf<Name>>] : [input: InputOf<Name>, options?: CallOptions<ProgressOf<Name>>]) => Promise<OutputOf<Name>>; };
export declare function offshootClient(options?: ClientOptions): OffshootClient;
type WireEvent = {
  type: string;
  [field: string]: unknown;
};
type SessionEvent = AgentEvent | {
  type: "connected";
  sessionId: string;
  isStreaming: boolean;
} | {
  type: "resync";
} | {
  type: "activity";
  activity: RuntimeState["activity"];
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
} | {
  type: "prompt_done";
  status: "done" | "aborted" | "failed";
  leafId: string | null;
  error?: string;
  code?: ErrorCode;
  refused?: string[];
  requestId?: string;
  text?: string;
};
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
} | {
  type: "inbox_changed";
} | {
  type: "index_progress";
  index: "catalog" | "search";
  done: number;
  total: number;
} | {
  type: "warning";
  message: string;
};
type PromptCommand = CommandRequest<"prompt">;
interface PromptAndWaitOptions extends Pick<PromptCommand, "images" | "selections" | "driver" | "permissions" | "model" | "thinkingLevel" | "expectedLeafId" | "from"> {
  signal?: AbortSignal;
  onEvent?(event: WireEvent): void;
}
interface FinishedTurn {
  status: "done" | "aborted";
  text: string;
  leafId: string | null;
  refused?: string[];
}
type DataOf<Type extends CommandType> = Type extends "prompt" ? null : OutputOf<Type>;
type Reply<Type extends CommandType> = {
  success: true;
  data: DataOf<Type>;
} & (Type extends "fork" | "fork_branch" | "clone" ? Forked : unknown);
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
interface BranchName {
  sessionId: string;
  leafId?: string;
}
type MergeRequest = Omit<InputOf<"merge">, "sessionId">;
type BisectRequest = Omit<InputOf<"bisect">, "sessionId"> & CallOptions<BisectProgress>;
interface ExperimentsClient {
  compare(first: BranchName, second: BranchName): Promise<Comparison>;
  blame(sessionId: string, path: string, options?: Pick<InputOf<"blame">, "line" | "leafId">): Promise<Blame>;
  bisect(sessionId: string, options: BisectRequest): Promise<Bisection>;
  merge(forkId: string, request?: MergeRequest): Promise<MergeResult>;
  summariseMerge(forkId: string, signal?: AbortSignal): Promise<OutputOf<"summarise_merge">>;
  undoMerge(forkId: string, request?: Omit<MergeRequest, "summary">): Promise<MergeResult>;
  race(sessionId: string, request: RaceRequest & {
    dryRun?: boolean;
  }): Promise<RaceStatus>;
  listRaces(): Promise<OutputOf<"list_races">>;
  getRace(raceId: string): Promise<RaceStatus>;
  stopRace(raceId: string): Promise<RaceStatus>;
  resumeRace(raceId: string, changes?: RaceChanges): Promise<RaceStatus>;
  forgetRace(raceId: string): Promise<{
    ok: true;
  }>;
}
export declare function experimentsClient(options?: ClientOptions): ExperimentsClient;
type ExportRequest = Omit<InputOf<"export">, "sessionId">;
interface InteropClient {
  findImports(): Promise<OutputOf<"find_imports">>;
  import(what: {
    all: true;
  } | {
    files: {
      name: string;
      base64: string;
    }[];
  }, options?: CallOptions<ImportProgress>): Promise<ImportResult>;
  export(sessionId: string, options: ExportRequest & {
    signal?: AbortSignal;
  }): Promise<Exported>;
  exportPath(sessionId: string, options: ExportRequest & {
    inline?: boolean;
    framed?: boolean;
  }): string;
}
export declare function interopClient(options?: ClientOptions): InteropClient;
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
  prompt(entryId: string): Promise<OutputOf<"get_prompt">>;
  changes(checkpointId: string): Promise<{
    files: FileChange[];
  }>;
  drift(point: Point): Promise<{
    files: FileChange[] | null;
  }>;
  files(): Promise<OutputOf<"list_files">>;
  file(path: string): Promise<{
    lines: string[];
  }>;
  takeUnsent(): Promise<OutputOf<"take_unsent">>;
  imagePath(image: {
    entryId: string;
    index: number;
  }): string;
}
export declare function sessionClient(sessionId: string, options?: ClientOptions): SessionClient;
interface StoreClient {
  server(): Promise<ServerInfo>;
  list(): Promise<SessionsReply>;
  search(query: string, signal?: AbortSignal): Promise<SearchReply>;
  create(cwd: string): Promise<{
    sessionId: string;
  }>;
  repair(sessionId: string): Promise<OutputOf<"repair_session">>;
  trash(sessionId: string): Promise<{
    trashed: TrashedSession;
    operationId: string;
  }>;
  listTrash(): Promise<{
    sessions: TrashedSession[];
  }>;
  restore(trashId: string): Promise<{
    sessionId: string;
    operationId: string;
  }>;
  collectGarbage(options: InputOf<"collect_garbage">): Promise<Garbage>;
  projects(): Promise<{
    folders: string[];
  }>;
  folder(path: string): Promise<Folder>;
  agents(): Promise<{
    agents: AgentInfo[];
  }>;
  models(cwd: string, driver?: string): Promise<ModelsReply>;
}
export declare function storeClient(options?: ClientOptions): StoreClient;
export declare function storeEvents(options?: ClientOptions, signal?: AbortSignal): AsyncGenerator<WireEvent>;
export { type AgentClient,
  type AgentHooks,
  type AgentInfo,
  type BisectProgress,
  type Bisection,
  type Blame,
  type BlameBlock,
  type Block,
  type BranchName,
  type BranchSummary,
  type CallOptions,
  type Cause,
  type ClientOptions,
  type CommandRequest,
  type CommandType,
  type CommitResult,
  type ComparedSide,
  type Comparison,
  type DataOf,
  type DialogAnswer,
  type ExperimentsClient,
  type Exported,
  type FamilyMap,
  type FileChange,
  type FinishedTurn,
  type Folder,
  type Garbage,
  type Handoff,
  type HooksStatus,
  type ImportProgress,
  type ImportResult,
  type InboxItem,
  type InputOf,
  type InteropClient,
  type KeptRun,
  type MergeResult,
  type MergedAndCommitted,
  type ModelInfo,
  type ModelsReply,
  type OffshootClient,
  OffshootError,
  type Operation,
  type OperationName,
  type OutputOf,
  type Permissions,
  type ProgressOf,
  type PromptAndWaitOptions,
  type Provider,
  type Providers,
  type PullRequestText,
  type PullResult,
  type PushResult,
  type RaceChanges,
  type RaceRequest,
  type RaceRun,
  type RaceStatus,
  type Reply,
  type Resources,
  type Restored,
  type Rewound,
  type Row,
  type Run,
  type RuntimeState,
  type SearchReply,
  type ServerInfo,
  type SessionClient,
  type SessionDiff,
  type SessionEvent,
  type SessionStatus,
  type SessionsReply,
  type SetUpProgress,
  type SharedPlace,
  type SharingProgress,
  type SignInProgress,
  type Split,
  type Step,
  type StoreClient,
  type StoreEvent,
  type TakeDownResult,
  type ToolBlock,
  type Transcript,
  type TrashedSession,
  type TurnSummary,
  type Undone,
  type WholePrompt,
  type Why,
  type WhyBlock,
  type WhyTurn,
  type WireEvent,
  type WireSessionInfo,
  type WorktreePreview };