import { ForkOptions, ForkResult, SessionManager, SessionStore, StoreOptions, TrashedSession } from "@offshoot/session-manager";
import { CheckpointStore, CollectOptions, Collected, CursorMove, FileChange, OwnChanges, RestoreOptions, RestoreResult, SetUp, SetUpWatcher, Work, Worktree, WorktreeAdvice, WorktreeNeeds, WorktreeReport } from "@offshoot/workspace";
import { Checkpoint, Cut, Point, Snapshot } from "@offshoot/session-format";
interface Backups {
  files: number;
  bytes: number;
  freed: number;
  old: string[];
}
interface GarbageOptions {
  dryRun?: boolean;
  trash?: boolean;
  worktrees?: boolean;
  force?: boolean;
  forgetMissing?: boolean;
  previewed?: {
    trashIds: readonly string[];
    missingFolders?: readonly string[];
    backups?: readonly string[];
    worktrees: NonNullable<CollectOptions["previewed"]>;
  };
  onProgress?(done: number, total: number): void;
  onPacking?(done: number, total: number): void;
}
interface Garbage extends Pick<Collected, "checkpoints"> {
  dryRun: boolean;
  freed: number;
  worktrees: (WorktreeReport & {
    sessions: {
      id: string;
      title: string;
    }[];
  })[];
  trash: {
    sessions: number;
    bytes: number;
    freed: number;
  };
  trashIds: string[];
  backups: Backups;
  missingFolders: string[];
}
export declare function collectGarbage(store: SessionStore, options?: GarbageOptions): Promise<Garbage>;
interface WorktreeOptions extends Partial<SetUp>, WorktreeAdvice {
  trusts?(folder: string): Promise<boolean> | boolean;
}
interface WorktreePreview extends WorktreeNeeds {
  setUp?: string;
  notes: string[];
  pulled?: true;
}
interface ForkWithFilesOptions extends ForkOptions {
  worktree?: boolean | WorktreeOptions;
  snapshot?: Snapshot;
  store?: StoreOptions;
}
interface ForkWithFilesResult extends ForkResult {
  worktree?: Omit<Worktree, "warnings">;
  notes: string[];
}
export declare function forkWithFiles(session: SessionManager, { worktree, snapshot: given, store, ...fork }?: ForkWithFilesOptions): Promise<ForkWithFilesResult>;
export declare function previewForkWorktree(session: SessionManager, { store, entryId, position, ...options }?: Point & WorktreeOptions & {
  store?: StoreOptions;
}): Promise<WorktreePreview>;
interface Operation {
  id: string;
  kind: "restore" | "rewind" | "merge" | "delete" | "free" | "keep" | "undo";
  undoes?: string;
  time: string;
  sessionId: string;
  root: string;
  project: string;
  summary: string;
  fileCount: number;
  state: "done" | "interrupted" | "undone";
}
interface KeepRequest {
  sessionId: string;
  subject: string;
  others: readonly string[];
}
interface KeepOptions {
  dryRun?: boolean;
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}
interface ClearedSession {
  sessionId: string;
  title: string;
  worktree: string | null;
  branch: string | null;
  holds: string[];
}
interface SparedSession {
  sessionId: string;
  title: string;
  reason: string;
}
interface Kept {
  dryRun: boolean;
  cleared: ClearedSession[];
  spared: SparedSession[];
  operationId?: string;
}
interface OperationLogOptions {
  withSession?<Result>(session: {
    id: string;
    path: string;
  }, work: (session: SessionManager) => Promise<Result>): Promise<Result>;
  trash?(session: {
    id: string;
    path: string;
  }, options?: Pick<TrashedSession, "partOf">): Promise<TrashedSession>;
}
interface UndoOptions extends Omit<RestoreOptions, "include" | "paths"> {
  cwd?: string;
  setUp?: SetUpWatcher;
}
interface Undone extends RestoreResult {
  operation: Operation;
  changed: string[];
}
export declare class OperationLog {
  #private;
  constructor(store?: SessionStore, options?: OperationLogOptions);
  static idOf({ trashId }: Pick<TrashedSession, "trashId">): string;
  list({ cwd }?: {
    cwd?: string;
  }): Promise<Operation[]>;
  undo(operationId?: string, { cwd, ...options }?: UndoOptions): Promise<Undone>;
  keep(request: KeepRequest, options?: KeepOptions): Promise<Kept>;
  restoreSession(session: string): Promise<TrashedSession & {
    operationId: string;
  }>;
}
type AppendCustom = (record: {
  customType: string;
  data: unknown;
}) => void;
interface RecorderOptions {
  cwd: string;
  sessionFile: string;
  store?: StoreOptions;
  warn(message: string): void;
  onSlow?(): void;
}
export declare class CheckpointRecorder {
  #private;
  constructor(options: RecorderOptions);
  start(append: AppendCustom): Promise<void>;
  startCommand(append: AppendCustom): Promise<Record<string, string>>;
  end(append: AppendCustom): Promise<void>;
}
interface FilesAtCut {
  checkpoint: Checkpoint;
  snapshot: Snapshot;
  warnings: string[];
}
interface Restored extends RestoreResult {
  changed: string[];
  hasUnfinished?: true;
}
interface RestoreFilesOptions extends RestoreOptions {
  unfinished?: boolean;
}
interface RewindOptions extends Omit<RestoreFilesOptions, "paths"> {
  moved?: Pick<CursorMove, "from" | "to">;
}
interface Rewound extends Restored {
  leafId: string | null;
  point: string;
  turnsLeft: number;
  selectedText?: string;
  selectedImages?: NonNullable<Cut["draft"]>["images"];
  selections?: NonNullable<Cut["draft"]>["selections"];
}
interface DiffOptions {
  patches?: boolean;
  since?: boolean;
  branch?: string;
  path?: string;
}
interface Diff extends OwnChanges {
  subject: string;
  subfolder?: string;
  start?: Required<Point>;
  warnings: string[];
}
export declare class SessionFiles {
  #private;
  readonly checkpoints: CheckpointStore;
  constructor(session: SessionManager, store?: StoreOptions);
  at(point: Point): FilesAtCut;
  hasFolder(): boolean;
  now(hold?: Pick<Work, "snapshot">): Promise<Snapshot>;
  pulled(): Snapshot | undefined;
  bringBack(setUp?: Omit<SetUp, "command"> & WorktreeAdvice): Promise<string[] | undefined>;
  changes(checkpointId: string): Promise<FileChange[]>;
  drift(point: Point): Promise<FileChange[] | undefined>;
  restore(point: Point, options?: RestoreFilesOptions): Promise<Restored>;
  rewind(point: Point, { moved, ...options }?: RewindOptions): Promise<Rewound>;
  catchUp(): Promise<void>;
  finishRewind(): void;
  diff(point?: Point, { patches, since, branch, path }?: DiffOptions): Promise<Diff>;
  ahead(point?: Point): Promise<FileChange[]>;
  undoRestore(options?: RestoreOptions): Promise<Restored>;
  previewWorktree(snapshot: Snapshot, options?: WorktreeOptions): Promise<WorktreePreview>;
  withScratchCopy<Result>(snapshot: Snapshot, options: WorktreeOptions, use: (worktree: Worktree) => Promise<Result>): Promise<Result>;
}
interface Status {
  sessionId: string;
  name: string | null;
  cwd: string;
  agent: string;
  leafId: string | null;
  turns: number;
  isBusy: boolean;
  files: FileChange[];
  unshown: OwnChanges["unshown"];
  drift: FileChange[] | null;
  ahead: FileChange[];
  lastOperation: Operation | null;
  warnings: string[];
}
export declare function sessionStatus(session: SessionManager, options?: StoreOptions): Promise<Status>;
export type { AppendCustom, ClearedSession, Diff, DiffOptions, FilesAtCut, ForkWithFilesOptions, ForkWithFilesResult, Garbage, GarbageOptions, KeepOptions, KeepRequest, Kept, Operation, OperationLogOptions, RecorderOptions, RestoreFilesOptions, Restored, RewindOptions, Rewound, SparedSession, Status, UndoOptions, Undone, WorktreeOptions, WorktreePreview };