export {
  CheckpointStore,
  type CheckpointStoreOptions,
  type Collected,
  type CollectOptions,
  type Work,
  type Worktree,
} from "./checkpoint-store.ts";
export { type FileList, listFiles, readLines } from "./files.ts";
export { type GitFacts, readGitFacts } from "./git-facts.ts";
export type { RestoreResult } from "./restore/carry-out.ts";
export type { MergeFilesOptions, MergeRequest } from "./restore/merge.ts";
export type { Intent, RestoreOptions, Span } from "./restore/restore.ts";
export type { FileChange } from "./store/changes.ts";
export type { DiffSize } from "./store/history.ts";
export type { Limits } from "./store/survey.ts";
export type { WorktreeReport } from "./worktrees/collect.ts";
export type { SetUp } from "./worktrees/set-up.ts";
