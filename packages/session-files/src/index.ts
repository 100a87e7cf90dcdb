export { collectGarbage, type Garbage, type GarbageOptions } from "./collect-garbage.ts";
export { type ForkWithFilesOptions, type ForkWithFilesResult, forkWithFiles } from "./fork-with-files.ts";
export { type AppendCustom, CheckpointRecorder, type RecorderOptions } from "./recorder.ts";
export { type FilesAtCut, type Restored, SessionFiles } from "./session-files.ts";
export type { WorktreeOptions } from "./set-up.ts";
