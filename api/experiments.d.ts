import { Engine, Runtime } from "@offshoot/runtime";
import * as z from "zod";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import { CommitFilesOptions, CommitFilesResult, DiffSize, FileChange, KeptCommit, MergeFilesOptions, RestoreResult } from "@offshoot/workspace";
import { UsageTotals } from "@offshoot/session-format";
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
  activity: z.ZodDefault<z.ZodString>;
  cost: z.ZodDefault<z.ZodNumber>;
  costUnknown: z.ZodOptional<z.ZodBoolean>;
  tokens: z.ZodDefault<z.ZodNumber>;
  ms: z.ZodDefault<z.ZodNumber>;
  diff: z.ZodOptional<z.ZodObject<{
    files: z.ZodNumber;
    added: z.ZodNumber;
    removed: z.ZodNumber;
  }, z.core.$strip>>;
  check: z.ZodOptional<z.ZodObject<{
    passed: z.ZodBoolean;
    exitCode: z.ZodNullable<z.ZodNumber>;
    timedOut: z.ZodBoolean;
    output: z.ZodString;
    ms: z.ZodNumber;
  }, z.core.$strip>>;
  error: z.ZodOptional<z.ZodString>;
  refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
  warnings: z.ZodDefault<z.ZodArray<z.ZodString>>;
}, z.core.$strip>;
declare const recordSchema: z.ZodObject<{
  version: z.ZodLiteral<1>;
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
  check: z.ZodOptional<z.ZodString>;
  setup: z.ZodOptional<z.ZodString>;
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
    activity: z.ZodDefault<z.ZodString>;
    cost: z.ZodDefault<z.ZodNumber>;
    costUnknown: z.ZodOptional<z.ZodBoolean>;
    tokens: z.ZodDefault<z.ZodNumber>;
    ms: z.ZodDefault<z.ZodNumber>;
    diff: z.ZodOptional<z.ZodObject<{
      files: z.ZodNumber;
      added: z.ZodNumber;
      removed: z.ZodNumber;
    }, z.core.$strip>>;
    check: z.ZodOptional<z.ZodObject<{
      passed: z.ZodBoolean;
      exitCode: z.ZodNullable<z.ZodNumber>;
      timedOut: z.ZodBoolean;
      output: z.ZodString;
      ms: z.ZodNumber;
    }, z.core.$strip>>;
    error: z.ZodOptional<z.ZodString>;
    refused: z.ZodOptional<z.ZodArray<z.ZodString>>;
    warnings: z.ZodDefault<z.ZodArray<z.ZodString>>;
  }, z.core.$strip>>;
  abandonedCost: z.ZodNumber;
  warnings: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
type Attempt = z.infer<typeof attemptSchema>;
type RaceRecord = z.infer<typeof recordSchema>;
declare const limitsSchema: z.ZodObject<{
  concurrency: z.ZodOptional<z.ZodInt>;
  timeoutSeconds: z.ZodOptional<z.ZodNumber>;
  checkTimeoutSeconds: z.ZodOptional<z.ZodNumber>;
  maxCost: z.ZodOptional<z.ZodNumber>;
}, z.core.$strip>;
type RaceLimits = z.infer<typeof limitsSchema>;
export declare const raceRequestSchema: z.ZodObject<{
  concurrency: z.ZodOptional<z.ZodInt>;
  timeoutSeconds: z.ZodOptional<z.ZodNumber>;
  checkTimeoutSeconds: z.ZodOptional<z.ZodNumber>;
  maxCost: z.ZodOptional<z.ZodNumber>;
  entryId: z.ZodOptional<z.ZodString>;
  position: z.ZodOptional<z.ZodEnum<{
    after: "after";
    at: "at";
    before: "before";
  }>>;
  prompts: z.ZodOptional<z.ZodArray<z.ZodString>>;
  agents: z.ZodOptional<z.ZodArray<z.ZodString>>;
  permissions: z.ZodOptional<z.ZodEnum<{
    allow: "allow";
    deny: "deny";
  }>>;
  models: z.ZodOptional<z.ZodArray<z.ZodString>>;
  times: z.ZodOptional<z.ZodInt>;
  check: z.ZodOptional<z.ZodString>;
  setup: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
type RaceRequest = z.infer<typeof raceRequestSchema>;
interface RaceRun extends Pick<Attempt, "model" | "state" | "activity" | "cost" | "costUnknown" | "tokens" | "ms" | "warnings"> {
  number: number;
  rank: number | null;
  why: string;
  prompt: string;
  agent: string;
  sessionId: string | null;
  cwd: string | null;
  diff: DiffSize | null;
  check: Partial<Omit<CheckResult, "passed">> & {
    passed: boolean | null;
  };
  error: string | null;
  refused: string[];
}
interface RaceStatus extends Pick<RaceRecord, "id" | "created" | "leafId" | "turn" | "limits" | "warnings"> {
  sessionId: string;
  title: string;
  state: RaceRecord["state"] | "interrupted";
  check: string | null;
  permissions: NonNullable<RaceRecord["permissions"]> | null;
  cost: number;
  costUnknown?: boolean;
  remaining: number;
  runs: RaceRun[];
}
interface RunOptions extends RaceLimits {
  signal?: AbortSignal;
  onChange?(status: RaceStatus): void;
}
declare class Race {
  #private;
  constructor(lab: Lab, record: RaceRecord);
  get id(): string;
  status(): RaceStatus;
  run({ signal, onChange, ...limits }?: RunOptions): Promise<RaceStatus>;
  stop(): Promise<RaceStatus>;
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
}
type Session = SessionManager | string;
type BranchOf = Session | {
  session: Session;
  leaf?: string;
};
export declare class Experiments {
  #private;
  constructor({ store, engine }?: ExperimentsOptions);
  compare(first: BranchOf, second: BranchOf): Promise<Comparison>;
  planRace(session: Session, request?: RaceRequest): Promise<Race>;
  openRace(id: string): Race;
  listRaces(): {
    races: RaceStatus[];
    problems: string[];
  };
  parentOf(fork: Session): SessionManager;
  merge(fork: Session, options?: MergeOptions): Promise<MergeResult>;
  summariseMerge(fork: Session, options?: Pick<MergeOptions, "parent" | "signal">): Promise<MergeSummary>;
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
export type { BisectOptions, BisectProgress, Bisection, Blame, BlameBlock, BlameOptions, BranchOf, Cause, CheckResult, CommitOptions, CommitResult, ComparedSide, Comparison, ExperimentsOptions, MergeAndCommitOptions, MergeOptions, MergeResult, MergeSummary, MergedAndCommitted, PullRequestText, Race, RaceLimits, RaceRequest, RaceRun, RaceStatus, RunOptions, TurnSummary, Why, WhyBlock, WhyOptions, WhyTurn };