import { ConflictKind, KeptReason, Snapshot, UncommittedReason } from "@offshoot/session-format";
import * as z from "zod";
type GitPath = string;
type Version = string | null;
interface Change {
  path: GitPath;
  from: Version;
  to: Version;
}
interface Limits {
  fileBytes: number;
  files: number;
  changedBytes: number;
}
interface CheckpointStoreOptions {
  home: string;
  limits?: Partial<Limits>;
  exclude?: readonly string[];
}
declare const moveSchema: z.ZodObject<{
  from: z.ZodNullable<z.ZodString>;
  to: z.ZodNullable<z.ZodString>;
  promptId: z.ZodOptional<z.ZodString>;
  filesMatch: z.ZodBoolean;
}, z.core.$strip>;
declare const operationSchema: z.ZodObject<{
  version: z.ZodLiteral<1>;
  id: z.ZodString;
  owner: z.ZodString;
  time: z.ZodNumber;
  merge: z.ZodOptional<z.ZodString>;
  changes: z.ZodArray<z.ZodObject<{
    path: z.ZodString;
    from: z.ZodNullable<z.ZodString>;
    to: z.ZodNullable<z.ZodString>;
  }, z.core.$strip>>;
  state: z.ZodEnum<{
    begun: "begun";
    finished: "finished";
    interrupted: "interrupted";
  }>;
  action: z.ZodEnum<{
    delete: "delete";
    free: "free";
    keep: "keep";
    merge: "merge";
    restore: "restore";
    rewind: "rewind";
  }>;
  root: z.ZodString;
  undoes: z.ZodArray<z.ZodString>;
  subject: z.ZodOptional<z.ZodString>;
  ofSetUp: z.ZodOptional<z.ZodBoolean>;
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
  move: z.ZodOptional<z.ZodObject<{
    from: z.ZodNullable<z.ZodString>;
    to: z.ZodNullable<z.ZodString>;
    promptId: z.ZodOptional<z.ZodString>;
    filesMatch: z.ZodBoolean;
  }, z.core.$strip>>;
  pass: z.ZodOptional<z.ZodString>;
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
  cleared: z.ZodOptional<z.ZodArray<z.ZodObject<{
    sessionId: z.ZodString;
    path: z.ZodString;
    worktree: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>>>;
  beforeTree: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
type OperationRecord = z.infer<typeof operationSchema>;
type CursorMove = z.infer<typeof moveSchema>;
type NewOperation = Omit<OperationRecord, "version" | "id" | "time" | "root" | "beforeTree"> & Partial<Pick<OperationRecord, "id" | "time">>;
type Pull = [from: string, to: string];
interface WorktreeReport {
  path: string;
  bytes: number;
  kept?: "running" | "in use" | "unsaved work" | "locked" | "not previewed";
  unsaved?: string[];
  operationId?: string;
}
interface WorktreePolicy {
  isInUse: boolean;
  neededBy: {
    id: string;
    title: string;
  } | undefined;
  savedTrees: ReadonlySet<string>;
  dryRun?: boolean;
  force?: boolean;
  previewed?: readonly {
    path: string;
    kept?: string;
    unsaved?: readonly string[];
  }[];
  undoes?: NewOperation["undoes"];
}
interface References {
  snapshots: readonly Snapshot[];
  owners: ReadonlySet<string>;
}
interface CollectOptions {
  findReferences(): Promise<References & {
    folders: readonly string[];
    sessions?: readonly {
      id: string;
      title: string;
      cwd: string;
    }[];
  }>;
  dryRun?: boolean;
  force?: boolean;
  isIncomplete?: boolean;
  previewed?: WorktreePolicy["previewed"];
  onPacking?(done: number, total: number): void;
}
interface Collected {
  checkpoints: {
    bytes: number;
    freed: number;
    notPacked?: string;
  };
  worktrees: WorktreeReport[];
}
interface FileChange {
  path: string;
  status: "added" | "modified" | "deleted";
  patch?: string;
}
interface PlanOptions {
  dryRun?: boolean;
  expectedPlanId?: string;
  patches?: boolean;
  acrossBranches?: boolean;
  include?: readonly string[];
}
interface RestoreResult {
  root: string;
  files: (FileChange & {
    merged: boolean;
  })[];
  conflicts: string[];
  conflictKinds?: Record<string, ConflictKind>;
  kept: {
    path: string;
    reason: KeptReason;
  }[];
  warnings: string[];
  otherBranch?: string;
  planId: string;
  operationId?: string;
}
interface Span {
  start: Snapshot;
  end?: Snapshot;
  time: number;
  cutOffAt?: number;
  byOperation?: boolean;
  pulled?: readonly Pull[];
  shared?: readonly {
    start: Snapshot;
    end?: Snapshot;
  }[];
}
interface WorkSpan extends Span {
  entryId: string;
  isGroundwork?: boolean;
}
interface WorkToCommit {
  spans: readonly WorkSpan[];
  owner: string;
}
interface Maker {
  entryId?: string;
  isGroundwork?: boolean;
  operationId?: string;
  doubt?: KeptReason;
  start?: Snapshot;
  end?: Snapshot;
}
interface GitCommitOptions {
  verify?: boolean;
  signal?: AbortSignal;
  onOutput?(text: string): void;
}
interface PlannedFile extends Change {
  isPartial: boolean;
  staged: Version;
  makers: Maker[];
}
interface CommitPlan {
  files: PlannedFile[];
  leftOut: {
    path: string;
    reason: UncommittedReason;
  }[];
  withheld: Set<GitPath>;
}
interface CommitRequest extends WorkToCommit {
  messageFor(entryIds: ReadonlySet<string>, files: readonly FileChange[]): Promise<string>;
}
interface CommitFilesOptions extends PlanOptions, GitCommitOptions {}
interface CommitFilesResult {
  root: string;
  commit: string | null;
  previous: string | null;
  branch: string | null;
  message: string;
  files: (FileChange & {
    partial: boolean;
  })[];
  leftOut: CommitPlan["leftOut"];
  warnings: string[];
  otherBranch?: string;
  planId: string;
}
interface ForkCommitsRequest {
  base: Snapshot;
  theirs: Snapshot;
  notMerged: readonly string[];
  rewrite(message: string): string;
}
interface KeptCommit {
  commit: string;
  subject: string;
}
interface EarlierMerge {
  theirs: Snapshot;
  before: Snapshot;
  after: Snapshot;
  time: number;
  operationId?: string;
}
interface ForkFiles {
  base: Snapshot;
  theirs: Snapshot;
  except?: readonly string[];
  forkedFrom?: Snapshot;
  earlier?: readonly EarlierMerge[];
  others?: readonly {
    start: Snapshot;
    end: Snapshot;
    time: number;
  }[];
  authors?: {
    ids: readonly string[];
    since: number;
  };
}
interface MergeRequest {
  owner: string;
  name: string;
  subject?: string;
  work: ForkFiles | "undo";
  commit(result: RestoreResult, before: Snapshot, after: Snapshot): void;
}
interface MergeFilesOptions extends PlanOptions {
  markers?: boolean;
}
interface MergeFilesResult extends RestoreResult {
  offered: string[];
}
interface OwnWork {
  spans: readonly Span[];
  takenBack?: {
    owner: string;
    since: number;
  };
  path?: string;
}
interface OwnChanges {
  root: string;
  files: FileChange[];
  unshown: RestoreResult["kept"];
}
type Intent = {
  spans: readonly Span[];
  since: number;
  subject?: string;
  move?: CursorMove;
} | "undo";
interface RestoreOptions extends PlanOptions {
  force?: boolean;
  paths?: readonly string[];
}
interface DiffSize {
  files: number;
  added: number;
  removed: number;
}
interface Work {
  snapshot(): Promise<Snapshot>;
  wasShared?(): boolean;
  admit?(pass: string | undefined): void;
  release(): void;
}
interface Launch {
  command: string;
  args: readonly string[];
  env?: NodeJS.ProcessEnv;
}
type Confine = (launch: Launch) => Launch;
interface SandboxNeeds {
  hosts?: readonly string[];
  readable?: readonly string[];
  programs?: readonly string[];
  writable?: readonly string[];
  hidden?: readonly string[];
}
interface Sandbox {
  readonly root: string;
  readonly scratch: string;
  makeFolder(): string;
  confine(needs?: SandboxNeeds): Promise<Confine>;
}
interface CommandOptions {
  cwd: string;
  env?: NodeJS.ProcessEnv;
  timeoutMs: number;
  signal?: AbortSignal;
  onOutput?(text: string): void;
  leavesBackground?: boolean;
  confine?: Confine;
}
interface CommandResult {
  exitCode: number | null;
  timedOut: boolean;
  output: string;
}
type RunCommand = (command: string, options: CommandOptions) => Promise<CommandResult>;
interface SetUp {
  command: string;
  onStart?(command: string): void;
  onOutput?(text: string): void;
  signal?: AbortSignal;
  run?: RunCommand;
}
type SetUpWatcher = Pick<SetUp, "onStart" | "onOutput" | "signal">;
interface Worktree {
  root: string;
  cwd: string;
  branch?: string;
  warnings: string[];
}
interface WorktreeAdvice {
  advises?: boolean;
}
interface WorktreeNeeds {
  lacks: string[];
  suggestedSetUp?: string;
}
interface BringBackOptions extends Omit<SetUp, "command">, WorktreeAdvice {
  lastKnown?: Snapshot;
}
export declare class CheckpointStore {
  #private;
  constructor(options: CheckpointStoreOptions);
  snapshot(cwd: string): Promise<Snapshot>;
  beginWork(cwd: string): Work;
  hold(cwd: string): Work;
  has(snapshot: Snapshot): boolean;
  changes(from: Snapshot, to: Snapshot, { patches, withoutChecks }?: {
    patches?: boolean | undefined;
    withoutChecks?: boolean | undefined;
  }): Promise<FileChange[]>;
  ownChanges(now: Snapshot, work: OwnWork, { patches }?: {
    patches?: boolean | undefined;
  }): Promise<OwnChanges>;
  pullsBetween(start: Snapshot, end: Snapshot): Promise<Pull[]>;
  diffSize(from: Snapshot, to: Snapshot): Promise<DiffSize>;
  versionsOf(snapshots: readonly Snapshot[], path: string): Promise<{
    id: string | null | undefined;
    path: string;
  }[]>;
  linesOf(id: string): string[] | undefined;
  matchLines(from: string, to: string): Promise<number[]>;
  rootOf(cwd: string): Promise<string>;
  isBusy(cwd: string): Promise<boolean>;
  merge(cwd: string, request: MergeRequest, options?: MergeFilesOptions): Promise<MergeFilesResult>;
  restore(cwd: string, owner: string, intent: Intent, options?: RestoreOptions): Promise<RestoreResult>;
  commit(cwd: string, request: CommitRequest, options?: CommitFilesOptions): Promise<CommitFilesResult>;
  bringCommits(cwd: string, request: ForkCommitsRequest, options?: {
    dryRun?: boolean;
  }): Promise<KeptCommit[]>;
  worktreeOf(cwd: string): string | undefined;
  originOf(root: string): string;
  isFreed(cwd: string): boolean;
  bringBack(cwd: string, options?: BringBackOptions): Promise<string[] | undefined>;
  worktreeNeeds(snapshot: Snapshot): Promise<WorktreeNeeds>;
  createWorktree<Result>(snapshot: Snapshot, setUp: SetUp | undefined, claim: (worktree: Worktree) => Promise<Result>, title?: string, { advises }?: WorktreeAdvice): Promise<Result>;
  withScratchWorktree<Result>(snapshot: Snapshot, setUp: SetUp | undefined, use: (worktree: Worktree) => Promise<Result>, { advises }?: WorktreeAdvice): Promise<Result>;
  pack(): Promise<void>;
  collect(options: CollectOptions): Promise<Collected>;
}
interface FileList {
  files: string[];
  truncated: boolean;
}
export declare function listFiles(folder: string): Promise<FileList>;
export declare function readLines(path: string): string[];
type GitFacts = {
  commit?: string;
  branch?: string;
  repoUrl?: string;
};
export declare function readGitFacts(cwd: string): GitFacts | undefined;
export type { CheckpointStoreOptions, CollectOptions, Collected, CommandOptions, CommandResult, CommitFilesOptions, CommitFilesResult, CommitRequest, Confine, CursorMove, DiffSize, FileChange, FileList, ForkCommitsRequest, GitFacts, Intent, KeptCommit, Launch, Limits, MergeFilesOptions, MergeFilesResult, MergeRequest, OwnChanges, OwnWork, RestoreOptions, RestoreResult, RunCommand, Sandbox, SandboxNeeds, SetUp, SetUpWatcher, Span, Work, WorkSpan, Worktree, WorktreeAdvice, WorktreeNeeds, WorktreeReport };