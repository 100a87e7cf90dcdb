export { collectGarbage, type Garbage, type GarbageOptions } from "./collect-garbage.ts";
export {
  type ForkWithFilesOptions,
  type ForkWithFilesResult,
  forkWithFiles,
  previewForkWorktree,
} from "./fork-with-files.ts";
export type { Operation } from "./operations/describe.ts";
export type { ClearedSession, KeepOptions, KeepRequest, Kept, SparedSession } from "./operations/keeping.ts";
export {
  OperationLog,
  type OperationLogOptions,
  type Undone,
  type UndoOptions,
} from "./operations/operation-log.ts";
export { type AppendCustom, CheckpointRecorder, type RecorderOptions } from "./recorder.ts";
export { SessionFiles } from "./session-files.ts";
export type { WorktreeOptions, WorktreePreview } from "./set-up.ts";
export { type Status, sessionStatus } from "./status.ts";
export type {
  Diff,
  DiffOptions,
  FilesAtCut,
  Restored,
  RestoreFilesOptions,
  RewindOptions,
  Rewound,
} from "./types.ts";
