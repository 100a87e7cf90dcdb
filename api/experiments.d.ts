import { CommitFilesOptions, CommitFilesResult, DiffSize, FileChange, KeptCommit, MergeFilesOptions, RestoreResult, SetUpWatcher } from "@offshoot/workspace";
import { Engine, Runtime } from "@offshoot/runtime";
import * as z from "zod";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import { Snapshot, UsageTotals } from "@offshoot/session-format";
import { ClearedSession, KeepOptions, OperationLog, SparedSession } from "@offshoot/session-files";
import { Person } from "@offshoot/workspace/internal";
declare const checkResultSchema: z.ZodObject<{
  passed: z.ZodBoolean;
  exitCode: z.ZodNullable<z.ZodNumber>;
  timedOut: z.ZodBoolean;
  output: z.ZodString;
  ms: z.ZodNumber;
}, z.core.$strip>;
type CheckResult = z.infer<typeof checkResultSchema>;
interface Lab {
  store: SessionStore;
  engine: Engine | undefined;
}
interface Cause {
  kind: "turn" | "shell" | "merge" | "before" | "between" | "unknown";
  entryId: string | null;
  turn: number;
  text: string;
}
declare const optionsSchema: z.ZodObject<{
  check: z.ZodString;
  timeoutSeconds: z.ZodDefault<z.ZodNumber>;
  leafId: z.ZodOptional<z.ZodString>;
  fromId: z.ZodOptional<z.ZodString>;
  setup: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
interface BisectOptions extends z.input<typeof optionsSchema> {
  signal?: AbortSignal;
  onProgress?(progress: BisectProgress): void;
  watchSetUp?: Omit<SetUpWatcher, "signal">;
}
interface Probe extends CheckResult {
  after: Cause;
  skipped: boolean;
}
interface BisectProgress {
  checks: Probe[];
  next: Cause;
  remaining: number;
}
interface Bisection {
  verdict: "found" | "fails at the start" | "passes at the end" | "ambiguous" | "untestable";
  entryId: string | null;
  suspects: Cause[];
  message: string;
  evidence: Probe | null;
  checks: Probe[];
  warnings: string[];
}
interface BlameOptions {
  line?: number;
  leafId?: string;
}
interface Origin extends Cause {
  sessionId: string;
  merged: boolean;
}
interface BlameBlock extends Origin {
  startLine: number;
  lines: string[];
}
interface Blame {
  path: string;
  entryId: string | null;
  blocks: BlameBlock[];
}
interface CommitOptions extends CommitFilesOptions {
  message?: string;
  unfinished?: boolean;
}
interface CommitResult extends CommitFilesResult {
  sessionIds: string[];
  hasUnfinished?: true;
}
interface TurnSummary {
  number: number;
  promptId: string | null;
  prompt: string;
  sharesPrompt: boolean;
  reply: string;
  actions: string[];
  actionCount: number;
  driver?: string;
  refused?: string[];
  models: string[];
  usage: UsageTotals;
  ms: number;
  lastId: string;
}
interface MergeSummary {
  text: string;
  model: string | null;
  cost: number;
  costUnknown?: boolean;
  warnings: string[];
  forkLeafId: string | null;
}
interface MergeOptions extends MergeFilesOptions {
  summary?: string;
  summaryUpTo?: string;
  summaryTimeoutSeconds?: number;
  parent?: Runtime;
  signal?: AbortSignal;
}
interface MergeResult extends RestoreResult {
  parentId: string;
  forkLeafId: string | null;
  entryId: string | null;
  changed: string[];
  brings: "files and findings" | "findings" | "nothing";
  summary: string;
  drivers?: string[];
  refused?: string[];
}
interface MergeAndCommitOptions extends Omit<MergeOptions, "markers">, Pick<CommitOptions, "message" | "verify" | "onOutput"> {
  keepCommits?: boolean;
}
interface MergedAndCommitted extends MergeResult {
  commit: string | null;
  keptCommits: KeptCommit[];
  committed: CommitResult;
}
interface PullRequestText {
  title: string;
  body: string;
  warnings: string[];
}
interface ComparedSide {
  sessionId: string;
  title: string;
  leafId: string | null;
  turns: TurnSummary[];
  turnCount: number;
  models: string[];
  usage: UsageTotals;
  ms: number;
}
interface Comparison {
  base: {
    entryId: string;
    turn: number;
  } | null;
  sides: [ComparedSide, ComparedSide];
  files: FileChange[];
  noDiff: string | null;
  warnings: string[];
}
declare const attachmentsSchema: z.ZodObject<{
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
}, z.core.$strip>;
declare const taskSchema: z.ZodObject<{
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
  permissions: z.ZodEnum<{
    allow: "allow";
    deny: "deny";
  }>;
  setup: z.ZodString;
  check: z.ZodOptional<z.ZodString>;
  score: z.ZodOptional<z.ZodString>;
  timeoutSeconds: z.ZodNumber;
  checkTimeoutSeconds: z.ZodNumber;
  sandbox: z.ZodOptional<z.ZodObject<{
    allowedHosts: z.ZodArray<z.ZodString>;
  }, z.core.$strip>>;
  suggestedSetUp: z.ZodOptional<z.ZodString>;
  lacks: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
declare const orderSchema: z.ZodObject<{
  number: z.ZodInt;
  turn: z.ZodOptional<z.ZodObject<{
    name: z.ZodString;
    prompt: z.ZodString;
    agent: z.ZodOptional<z.ZodString>;
    model: z.ZodString;
  }, z.core.$strip>>;
  answeredIn: z.ZodOptional<z.ZodObject<{
    sessionId: z.ZodString;
    file: z.ZodString;
    cwd: z.ZodString;
  }, z.core.$strip>>;
}, z.core.$strip>;
type Attachments = z.infer<typeof attachmentsSchema>;
type Task = z.infer<typeof taskSchema>;
type Order = z.infer<typeof orderSchema>;
declare const recordSchema: z.ZodObject<{
  version: z.ZodLiteral<1 | 2>;
  id: z.ZodString;
  created: z.ZodString;
  parent: z.ZodObject<{
    sessionId: z.ZodString;
    file: z.ZodString;
    title: z.ZodString;
  }, z.core.$strip>;
  leafId: z.ZodNullable<z.ZodString>;
  turn: z.ZodInt;
  snapshot: z.ZodObject<{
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
  prompts: z.ZodArray<z.ZodString>;
  promptId: z.ZodOptional<z.ZodString>;
  attached: z.ZodOptional<z.ZodObject<{
    images: z.ZodInt;
    selections: z.ZodInt;
  }, z.core.$strip>>;
  check: z.ZodOptional<z.ZodString>;
  score: z.ZodOptional<z.ZodObject<{
    command: z.ZodString;
    lowerIsBetter: z.ZodBoolean;
  }, z.core.$strip>>;
  judge: z.ZodOptional<z.ZodObject<{
    agent: z.ZodOptional<z.ZodString>;
    model: z.ZodString;
    cost: z.ZodNumber;
    costUnknown: z.ZodOptional<z.ZodBoolean>;
    opinions: z.ZodOptional<z.ZodArray<z.ZodObject<{
      run: z.ZodInt;
      reason: z.ZodString;
    }, z.core.$strip>>>;
    problem: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  setup: z.ZodOptional<z.ZodString>;
  suggestedSetUp: z.ZodOptional<z.ZodString>;
  sandbox: z.ZodOptional<z.ZodObject<{
    allowedHosts: z.ZodArray<z.ZodString>;
  }, z.core.$strip>>;
  workers: z.ZodOptional<z.ZodObject<{
    url: z.ZodString;
    leaveOut: z.ZodArray<z.ZodString>;
    allow: z.ZodArray<z.ZodString>;
    posting: z.ZodOptional<z.ZodObject<{
      id: z.ZodString;
      spentBefore: z.ZodNumber;
    }, z.core.$strip>>;
  }, z.core.$strip>>;
  permissions: z.ZodOptional<z.ZodEnum<{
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
  state: z.ZodEnum<{
    finished: "finished";
    "out of money": "out of money";
    planned: "planned";
    running: "running";
    stopped: "stopped";
  }>;
  waitingFor: z.ZodOptional<z.ZodString>;
  baseline: z.ZodOptional<z.ZodObject<{
    prompt: z.ZodInt;
    agent: z.ZodOptional<z.ZodString>;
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
    answered: z.ZodDefault<z.ZodBoolean>;
    fork: z.ZodOptional<z.ZodObject<{
      sessionId: z.ZodString;
      file: z.ZodString;
      cwd: z.ZodString;
    }, z.core.$strip>>;
    worker: z.ZodOptional<z.ZodString>;
    activity: z.ZodDefault<z.ZodString>;
    lastWords: z.ZodOptional<z.ZodString>;
    cost: z.ZodDefault<z.ZodNumber>;
    costUnknown: z.ZodOptional<z.ZodBoolean>;
    lost: z.ZodOptional<z.ZodObject<{
      tries: z.ZodInt;
      cost: z.ZodNumber;
    }, z.core.$strip>>;
    tokens: z.ZodDefault<z.ZodNumber>;
    ms: z.ZodDefault<z.ZodNumber>;
    diff: z.ZodOptional<z.ZodObject<{
      files: z.ZodNumber;
      added: z.ZodNumber;
      removed: z.ZodNumber;
    }, z.core.$strip>>;
    files: z.ZodOptional<z.ZodArray<z.ZodObject<{
      path: z.ZodString;
      status: z.ZodEnum<{
        added: "added";
        deleted: "deleted";
        modified: "modified";
      }>;
    }, z.core.$strip>>>;
    touchedTests: z.ZodOptional<z.ZodArray<z.ZodObject<{
      path: z.ZodString;
      status: z.ZodEnum<{
        added: "added";
        deleted: "deleted";
        modified: "modified";
      }>;
    }, z.core.$strip>>>;
    check: z.ZodOptional<z.ZodObject<{
      passed: z.ZodBoolean;
      exitCode: z.ZodNullable<z.ZodNumber>;
      timedOut: z.ZodBoolean;
      output: z.ZodString;
      ms: z.ZodNumber;
    }, z.core.$strip>>;
    score: z.ZodOptional<z.ZodObject<{
      value: z.ZodNullable<z.ZodNumber>;
      problem: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    error: z.ZodOptional<z.ZodString>;
    refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
    warnings: z.ZodDefault<z.ZodArray<z.ZodString>>;
  }, z.core.$strip>>;
  attempts: z.ZodArray<z.ZodObject<{
    prompt: z.ZodInt;
    agent: z.ZodOptional<z.ZodString>;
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
    answered: z.ZodDefault<z.ZodBoolean>;
    fork: z.ZodOptional<z.ZodObject<{
      sessionId: z.ZodString;
      file: z.ZodString;
      cwd: z.ZodString;
    }, z.core.$strip>>;
    worker: z.ZodOptional<z.ZodString>;
    activity: z.ZodDefault<z.ZodString>;
    lastWords: z.ZodOptional<z.ZodString>;
    cost: z.ZodDefault<z.ZodNumber>;
    costUnknown: z.ZodOptional<z.ZodBoolean>;
    lost: z.ZodOptional<z.ZodObject<{
      tries: z.ZodInt;
      cost: z.ZodNumber;
    }, z.core.$strip>>;
    tokens: z.ZodDefault<z.ZodNumber>;
    ms: z.ZodDefault<z.ZodNumber>;
    diff: z.ZodOptional<z.ZodObject<{
      files: z.ZodNumber;
      added: z.ZodNumber;
      removed: z.ZodNumber;
    }, z.core.$strip>>;
    files: z.ZodOptional<z.ZodArray<z.ZodObject<{
      path: z.ZodString;
      status: z.ZodEnum<{
        added: "added";
        deleted: "deleted";
        modified: "modified";
      }>;
    }, z.core.$strip>>>;
    touchedTests: z.ZodOptional<z.ZodArray<z.ZodObject<{
      path: z.ZodString;
      status: z.ZodEnum<{
        added: "added";
        deleted: "deleted";
        modified: "modified";
      }>;
    }, z.core.$strip>>>;
    check: z.ZodOptional<z.ZodObject<{
      passed: z.ZodBoolean;
      exitCode: z.ZodNullable<z.ZodNumber>;
      timedOut: z.ZodBoolean;
      output: z.ZodString;
      ms: z.ZodNumber;
    }, z.core.$strip>>;
    score: z.ZodOptional<z.ZodObject<{
      value: z.ZodNullable<z.ZodNumber>;
      problem: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    error: z.ZodOptional<z.ZodString>;
    refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
    warnings: z.ZodDefault<z.ZodArray<z.ZodString>>;
  }, z.core.$strip>>;
  abandonedCost: z.ZodNumber;
  abandonedForks: z.ZodDefault<z.ZodArray<z.ZodObject<{
    sessionId: z.ZodString;
    file: z.ZodString;
    cwd: z.ZodString;
  }, z.core.$strip>>>;
  warnings: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
type RaceRecord = z.infer<typeof recordSchema>;
interface KeepRunOptions extends KeepOptions {
  log?: OperationLog;
}
type OfRun<Session> = Session & {
  number: number | null;
};
interface KeptRun {
  raceId: string;
  dryRun: boolean;
  kept: {
    number: number;
    sessionId: string;
  };
  cleared: OfRun<ClearedSession>[];
  spared: OfRun<SparedSession>[];
  operationId?: string;
}
declare const limitsSchema: z.ZodObject<{
  concurrency: z.ZodOptional<z.ZodInt>;
  timeoutSeconds: z.ZodOptional<z.ZodNumber>;
  checkTimeoutSeconds: z.ZodOptional<z.ZodNumber>;
  maxCost: z.ZodOptional<z.ZodNumber>;
}, z.core.$strip>;
declare const changesSchema: z.ZodObject<{
  concurrency: z.ZodOptional<z.ZodInt>;
  timeoutSeconds: z.ZodOptional<z.ZodNumber>;
  checkTimeoutSeconds: z.ZodOptional<z.ZodNumber>;
  maxCost: z.ZodOptional<z.ZodNumber>;
  setup: z.ZodOptional<z.ZodString>;
  baseline: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>;
export declare const raceRequestSchema: z.ZodObject<{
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
type RaceLimits = z.infer<typeof limitsSchema>;
type RaceChanges = z.infer<typeof changesSchema>;
type RaceRequest = z.infer<typeof raceRequestSchema>;
interface Plan {
  record: RaceRecord;
  attachments?: Attachments;
  newSessionIn?: string;
}
declare const changedFileSchema: z.ZodObject<{
  path: z.ZodString;
  status: z.ZodEnum<{
    added: "added";
    deleted: "deleted";
    modified: "modified";
  }>;
}, z.core.$strip>;
declare const attemptEventSchema: z.ZodDiscriminatedUnion<[z.ZodObject<{
  type: z.ZodLiteral<"began">;
  worker: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"forked">;
  fork: z.ZodObject<{
    sessionId: z.ZodString;
    file: z.ZodString;
    cwd: z.ZodString;
  }, z.core.$strip>;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"prompted">;
  model: z.ZodString;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"acted">;
  activity: z.ZodString;
  ms: z.ZodOptional<z.ZodNumber>;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"spent">;
  cost: z.ZodNumber;
  tokens: z.ZodNumber;
  costUnknown: z.ZodBoolean;
  ms: z.ZodNumber;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"warned">;
  warning: z.ZodString;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"replied">;
  lastWords: z.ZodString;
  refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
  ms: z.ZodNumber;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"answered">;
  costUnknown: z.ZodBoolean;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"measured">;
  diff: z.ZodObject<{
    files: z.ZodNumber;
    added: z.ZodNumber;
    removed: z.ZodNumber;
  }, z.core.$strip>;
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
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"checking">;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"ended">;
  state: z.ZodEnum<{
    done: "done";
    failed: "failed";
    stopped: "stopped";
    "timed out": "timed out";
  }>;
  error: z.ZodOptional<z.ZodString>;
  check: z.ZodOptional<z.ZodObject<{
    passed: z.ZodBoolean;
    exitCode: z.ZodNullable<z.ZodNumber>;
    timedOut: z.ZodBoolean;
    output: z.ZodString;
    ms: z.ZodNumber;
  }, z.core.$strip>>;
  score: z.ZodOptional<z.ZodObject<{
    value: z.ZodNullable<z.ZodNumber>;
    problem: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
}, z.core.$strip>, z.ZodObject<{
  type: z.ZodLiteral<"lost">;
  tries: z.ZodInt;
  cost: z.ZodNumber;
}, z.core.$strip>], "type">;
type AttemptEvent = z.infer<typeof attemptEventSchema>;
type ChangedFile = z.infer<typeof changedFileSchema>;
interface Start {
  parent: {
    sessionId: string;
    file: string;
  };
  leafId: string | null;
  snapshot: Snapshot;
}
interface Batch {
  start: Start;
  task: Task;
  orders: Order[];
  concurrency: number;
}
interface Signals {
  stopping: AbortSignal;
  outOfMoney: AbortSignal;
}
interface Starter extends Signals {
  emit(number: number, event: AttemptEvent): void;
  explainWait(reason: string | undefined): void;
}
interface AttemptRunner {
  run(batch: Batch, starter: Starter): Promise<void>;
}
interface Posting {
  id: string;
  budget: number;
  leaveOut: string[];
  allow: string[];
  leaving: AbortSignal;
}
interface Workers extends AsyncDisposable {
  has(postingId: string): Promise<boolean>;
  runnerFor(posting: Posting): AttemptRunner;
  clear(postingId: string): Promise<void>;
}
type ConnectWorkers = (url: string, lab: Lab) => Promise<Workers>;
declare const attemptSchema: z.ZodObject<{
  prompt: z.ZodInt;
  agent: z.ZodOptional<z.ZodString>;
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
  answered: z.ZodDefault<z.ZodBoolean>;
  fork: z.ZodOptional<z.ZodObject<{
    sessionId: z.ZodString;
    file: z.ZodString;
    cwd: z.ZodString;
  }, z.core.$strip>>;
  worker: z.ZodOptional<z.ZodString>;
  activity: z.ZodDefault<z.ZodString>;
  lastWords: z.ZodOptional<z.ZodString>;
  cost: z.ZodDefault<z.ZodNumber>;
  costUnknown: z.ZodOptional<z.ZodBoolean>;
  lost: z.ZodOptional<z.ZodObject<{
    tries: z.ZodInt;
    cost: z.ZodNumber;
  }, z.core.$strip>>;
  tokens: z.ZodDefault<z.ZodNumber>;
  ms: z.ZodDefault<z.ZodNumber>;
  diff: z.ZodOptional<z.ZodObject<{
    files: z.ZodNumber;
    added: z.ZodNumber;
    removed: z.ZodNumber;
  }, z.core.$strip>>;
  files: z.ZodOptional<z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    status: z.ZodEnum<{
      added: "added";
      deleted: "deleted";
      modified: "modified";
    }>;
  }, z.core.$strip>>>;
  touchedTests: z.ZodOptional<z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    status: z.ZodEnum<{
      added: "added";
      deleted: "deleted";
      modified: "modified";
    }>;
  }, z.core.$strip>>>;
  check: z.ZodOptional<z.ZodObject<{
    passed: z.ZodBoolean;
    exitCode: z.ZodNullable<z.ZodNumber>;
    timedOut: z.ZodBoolean;
    output: z.ZodString;
    ms: z.ZodNumber;
  }, z.core.$strip>>;
  score: z.ZodOptional<z.ZodObject<{
    value: z.ZodNullable<z.ZodNumber>;
    problem: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>;
  error: z.ZodOptional<z.ZodString>;
  refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
  warnings: z.ZodDefault<z.ZodArray<z.ZodString>>;
}, z.core.$strip>;
type Attempt = z.infer<typeof attemptSchema>;
type CheckOutcome = Partial<Omit<CheckResult, "passed">> & {
  passed: boolean | null;
};
interface RaceRun extends Pick<Attempt, "model" | "state" | "activity" | "cost" | "costUnknown" | "tokens" | "ms" | "warnings"> {
  number: number;
  rank: number | null;
  why: string;
  prompt: string;
  agent: string;
  sessionId: string | null;
  cwd: string | null;
  worker: string | null;
  lastWords: string;
  diff: DiffSize | null;
  files: ChangedFile[];
  touchedTests: ChangedFile[];
  check: CheckOutcome;
  score: number | null;
  opinion: string | null;
  merged: boolean;
  deleted: boolean;
  error: string | null;
  refused: string[];
}
interface RaceStatus extends Pick<RaceRecord, "id" | "created" | "leafId" | "turn" | "limits" | "warnings"> {
  sessionId: string;
  title: string;
  state: RaceRecord["state"] | "interrupted" | "detached";
  waitingFor: string | null;
  check: string | null;
  score: NonNullable<RaceRecord["score"]> | null;
  baseline: CheckOutcome & {
    state: Attempt["state"] | "skipped";
    score: number | null;
    problem: string | null;
  };
  judge: {
    model: string;
    cost: number;
    problem: string | null;
  } | null;
  winner: string | null;
  whyNoWinner: string | null;
  attached: {
    images: number;
    selections: number;
  };
  suggestedSetUp: string | null;
  sandbox: {
    allowedHosts: string[];
  } | null;
  workers: string | null;
  permissions: NonNullable<RaceRecord["permissions"]> | null;
  cost: number;
  costUnknown?: boolean;
  remaining: number;
  runs: RaceRun[];
}
interface RunOptions extends RaceChanges {
  signal?: AbortSignal;
  leaving?: AbortSignal;
  onChange?(status: RaceStatus): void;
}
declare class Race {
  #private;
  constructor(lab: Lab, plan: Plan, connectWorkers?: ConnectWorkers);
  get id(): string;
  status(): RaceStatus;
  run({ signal, leaving, onChange, ...changes }?: RunOptions): Promise<RaceStatus>;
  stop(): Promise<RaceStatus>;
  keep(run: number | string, options?: KeepRunOptions): Promise<KeptRun>;
  forget(): Promise<void>;
}
type Confidence = "sure" | "likely" | "unsure" | "none";
declare const REASONS: {
  readonly written: readonly ["sure", "The turn's checkpoints and its tool calls both show it."];
  readonly reformatted: readonly ["likely", "The turn wrote it, and it has been reformatted since."];
  readonly command: readonly ["likely", "It appeared while the turn ran commands, and no tool call spells it out."];
  readonly matched: readonly ["likely", "It matches what the turn wrote in another folder, file or git branch."];
  readonly slight: readonly ["likely", "It matches the little that the turn wrote in another folder, file or git branch."];
  readonly "tool-calls": readonly ["likely", "The turn has no checkpoints, so this goes by its tool calls alone."];
  readonly "not-in-calls": readonly ["unsure", "It appeared during the turn, but no tool call accounts for it."];
  readonly "brought-in": readonly ["unsure", "It appeared while the turn ran a command that can bring in others' work."];
  readonly "put-back": readonly ["unsure", "The turn wrote again what someone else had written, and an earlier turn had removed."];
  readonly overlap: readonly ["unsure", "Two sessions were at work in the folder, and neither's tool calls spell it out."];
  readonly fragment: readonly ["unsure", "A turn wrote the same elsewhere, but too little shows that it came from there."];
  readonly rivals: readonly ["unsure", "It fits more than one origin."];
  readonly common: readonly ["unsure", "It is too much like other lines to trace."];
  readonly unreadable: readonly ["unsure", "An earlier version of the file cannot be read."];
  readonly outside: readonly ["none", "No recorded turn wrote it."];
  readonly pulled: readonly ["none", "It came with commits that a turn pulled in."];
  readonly earlier: readonly ["none", "It was committed before any turn wrote the same."];
};
type Reason = keyof typeof REASONS;
interface WhyOptions {
  cwd?: string;
  signal?: AbortSignal;
  onProgress?(progress: {
    done: number;
    total: number;
  }): void;
}
interface WhyTurn {
  sessionId: string;
  entryId: string;
  number: number;
  prompt: string;
  sessionTitle: string;
  agent: string;
  model: string | null;
  author: Person | null;
  time: string;
  hasFiles: boolean;
  forkCommand: string;
  lines: number;
  removedLines: number;
}
interface WhyBlock {
  path: string;
  startLine: number;
  lines: string[];
  confidence: Confidence;
  reason: Reason;
  explanation: string;
  turn: number | null;
  candidates: number[];
  commit: WhyCommit | null;
}
interface WhyCommit {
  id: string;
  subject: string;
  author: Person;
}
type Headline = Pick<WhyTurn, "sessionId" | "entryId" | "prompt" | "agent" | "model" | "author" | "forkCommand">;
type Why = { [Field in keyof Headline]: Headline[Field] | null; } & {
  confidence: Confidence;
  path: string | null;
  line: number | null;
  commit: (WhyCommit & {
    sessionIds: string[];
  }) | null;
  turns: WhyTurn[];
  blocks: WhyBlock[];
  warnings: string[];
};
interface ExperimentsOptions {
  store?: SessionStore;
  engine?: Engine;
  connectWorkers?: ConnectWorkers;
}
type Session = SessionManager | string;
type BranchOf = Session | {
  session: Session;
  leaf?: string;
};
export declare class Experiments {
  #private;
  constructor({ store, engine, connectWorkers }?: ExperimentsOptions);
  compare(first: BranchOf, second: BranchOf): Promise<Comparison>;
  planRace(session: Session, request?: RaceRequest): Promise<Race>;
  planRaceIn(cwd: string, request: RaceRequest): Promise<Race>;
  openRace(id: string): Race;
  listRaces(): {
    races: RaceStatus[];
    problems: string[];
  };
  racesChangedSince(time: number): {
    id: string;
    changed: number;
  }[];
  parentOf(fork: Session): SessionManager;
  merge(fork: Session, options?: MergeOptions): Promise<MergeResult>;
  summariseMerge(fork: Session, options?: Pick<MergeOptions, "parent" | "signal" | "summaryTimeoutSeconds">): Promise<MergeSummary>;
  undoMerge(fork: Session, options?: Omit<MergeOptions, "summary" | "signal">): Promise<MergeResult>;
  commit(session: Session, options?: CommitOptions): Promise<CommitResult>;
  mergeAndCommit(fork: Session, options?: MergeAndCommitOptions): Promise<MergedAndCommitted>;
  pullRequest(session: Session, { signal }?: {
    signal?: AbortSignal;
  }): Promise<PullRequestText>;
  bisect(session: Session, options: BisectOptions): Promise<Bisection>;
  blame(session: Session, file: string, options?: BlameOptions): Promise<Blame>;
  why(target: string, options?: WhyOptions): Promise<Why>;
}
export type { BisectOptions, BisectProgress, Bisection, Blame, BlameBlock, BlameOptions, BranchOf, Cause, CheckResult, CommitOptions, CommitResult, ComparedSide, Comparison, ExperimentsOptions, KeepRunOptions, KeptRun, MergeAndCommitOptions, MergeOptions, MergeResult, MergeSummary, MergedAndCommitted, PullRequestText, Race, RaceChanges, RaceLimits, RaceRequest, RaceRun, RaceStatus, RunOptions, TurnSummary, Why, WhyBlock, WhyOptions, WhyTurn };