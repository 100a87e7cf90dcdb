import { Snapshot } from "@offshoot/session-format";
import * as z from "zod";
interface References {
  snapshots: readonly Snapshot[];
  owners: ReadonlySet<string>;
}
interface FileChange {
  path: string;
  status: "added" | "modified" | "deleted";
  patch?: string;
}
declare const reasonSchema: z.ZodEnum<{
  ignored: "ignored";
  large: "large";
  repository: "repository";
  unreadable: "unreadable";
}>;
type Reason = z.infer<typeof reasonSchema>;
interface PlanOptions {
  dryRun?: boolean;
  expectedPlanId?: string;
  patches?: boolean;
}
interface RestoreResult {
  root: string;
  files: (FileChange & {
    merged: boolean;
  })[];
  conflicts: string[];
  kept: {
    path: string;
    reason: Reason | "blocked";
  }[];
  planId: string;
}
interface Limits {
  fileBytes: number;
  files: number;
  changedBytes: number;
}
interface MergeRequest {
  owner: string;
  name: string;
  work: {
    base: Snapshot;
    theirs: Snapshot;
    except?: readonly string[];
  } | "undo";
  commit(result: RestoreResult, before: Snapshot, after: Snapshot): void;
}
interface MergeFilesOptions extends PlanOptions {
  markers?: boolean;
}
interface Span {
  start: Snapshot;
  end?: Snapshot;
  time: number;
}
type Intent = {
  spans: readonly Span[];
  since: number;
} | "undo";
interface RestoreOptions extends PlanOptions {
  force?: boolean;
}
interface DiffSize {
  files: number;
  added: number;
  removed: number;
}
interface WorktreeReport {
  path: string;
  bytes: number;
  kept?: "running" | "in use" | "unsaved work";
}
interface SetUp {
  command: string;
  onOutput?(text: string): void;
  signal?: AbortSignal;
}
interface CheckpointStoreOptions {
  home: string;
  limits?: Partial<Limits>;
  exclude?: readonly string[];
}
interface Work {
  snapshot(): Promise<Snapshot>;
  release(): void;
}
interface Worktree {
  root: string;
  cwd: string;
  branch?: string;
  warnings: string[];
}
interface CollectOptions {
  findReferences(): Promise<References & {
    folders: readonly string[];
  }>;
  dryRun?: boolean;
  force?: boolean;
}
interface Collected {
  checkpoints: {
    bytes: number;
    freed: number;
  };
  worktrees: WorktreeReport[];
}
export declare class CheckpointStore {
  #private;
  constructor({ home, limits, exclude }: CheckpointStoreOptions);
  snapshot(cwd: string): Promise<Snapshot>;
  beginWork(cwd: string): Work;
  has({ tree, leftOut }: Snapshot): boolean;
  changes(from: Snapshot, to: Snapshot, { patches }?: {
    patches?: boolean | undefined;
  }): Promise<FileChange[]>;
  diffSize(from: Snapshot, to: Snapshot): Promise<DiffSize>;
  versionsOf(snapshots: readonly Snapshot[], path: string): Promise<{
    id: string | null | undefined;
    path: string;
  }[]>;
  linesOf(id: string): string[] | undefined;
  matchLines(from: string, to: string): Promise<number[]>;
  rootOf(cwd: string): Promise<string>;
  isBusy(cwd: string): Promise<boolean>;
  merge(cwd: string, request: MergeRequest, options?: MergeFilesOptions): Promise<RestoreResult>;
  restore(cwd: string, owner: string, intent: Intent, options?: RestoreOptions): Promise<RestoreResult>;
  worktreeOf(cwd: string): string | undefined;
  originOf(root: string): string;
  createWorktree<Result>(snapshot: Snapshot, setUp: SetUp | undefined, claim: (worktree: Worktree) => Promise<Result>): Promise<Result>;
  withScratchWorktree<Result>(snapshot: Snapshot, setUp: SetUp | undefined, use: (worktree: Worktree) => Promise<Result>): Promise<Result>;
  collect({ findReferences, dryRun, force }: CollectOptions): Promise<Collected>;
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
export type { CheckpointStoreOptions, CollectOptions, Collected, DiffSize, FileChange, FileList, GitFacts, Intent, Limits, MergeFilesOptions, MergeRequest, RestoreOptions, RestoreResult, SetUp, Span, Work, Worktree, WorktreeReport };