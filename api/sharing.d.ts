import { SessionManager, SessionStore } from "@offshoot/session-manager";
import { Author, ErrorCode } from "@offshoot/session-format";
import { Masked } from "@offshoot/interop";
interface Destination {
  kind: "remote" | "bundle";
  name: string;
  url: string;
}
interface SharedPlace extends Destination {
  time: string;
  takenDown: boolean;
  unsentTurns: number;
}
interface SharingProgress {
  stage: "asking" | "fetching" | "packing" | "sending" | "checking" | "saving";
  done: number;
  total: number;
}
interface ConnectionOptions {
  remote?: string;
  bundle?: string;
  remember?: boolean;
  dryRun?: boolean;
  maxMiB?: number;
  signal?: AbortSignal;
  onProgress?(progress: SharingProgress): void;
}
interface Surroundings {
  store: SessionStore;
  mayPrompt?: boolean;
  onLocked?(sessionId: string): Promise<void>;
}
interface FoundSecret {
  path: string;
  kind: string;
  line?: number;
}
interface PulledSession {
  sessionId: string;
  title: string;
  status: "new" | "updated";
  author: Author;
  parentSessionId?: string;
  time: string;
  turns: number;
  authors: Author[];
  moved?: boolean;
}
interface PullResult {
  remote: Destination;
  remembered: boolean;
  dryRun: boolean;
  pulled: PulledSession[];
  unchanged: {
    sessionId: string;
    title: string;
    author?: Author;
  }[];
  trashed: {
    sessionId: string;
    title: string;
  }[];
  takenDown: {
    sessionId: string;
    title: string;
    by: Author;
    time: string;
  }[];
  failed: {
    sessionId: string;
    code: ErrorCode;
    message: string;
  }[];
  warnings: string[];
}
interface PullOptions extends ConnectionOptions {
  cwd?: string;
  sessions?: readonly string[];
}
interface UnpushedCommit {
  id: string;
  subject: string;
}
interface PushedSession {
  sessionId: string;
  title: string;
  status: "new" | "updated";
  turns: number;
  entries: number;
  checkpoints: number;
}
interface PushResult {
  remote: Destination;
  remembered: boolean;
  dryRun: boolean;
  planId: string;
  pushed: PushedSession[];
  unchanged: {
    sessionId: string;
    title: string;
  }[];
  masked: Masked[];
  files: {
    neverCommitted: string[];
    edited: string[];
    unpushed: string[];
    leftOut: string[];
  };
  unpushedCommits: UnpushedCommit[];
  secrets: FoundSecret[];
  warnings: string[];
}
interface PushOptions extends ConnectionOptions {
  family?: boolean;
  leaveOut?: readonly string[];
  allow?: readonly string[];
  again?: boolean;
  expectedPlanId?: string;
}
interface TakeDownOptions extends Omit<ConnectionOptions, "bundle" | "remember"> {
  cwd?: string;
  forks?: boolean;
  force?: boolean;
}
interface TakeDownResult {
  remote: Destination;
  dryRun: boolean;
  takenDown: {
    sessionId: string;
    title: string;
  }[];
  forksLeft: {
    sessionId: string;
    title: string;
    author: Author;
  }[];
  warnings: string[];
}
type SharingOptions = Partial<Surroundings>;
interface Remotes {
  root: string;
  remotes: string[];
  usual?: string;
}
export declare class Sharing {
  #private;
  constructor({ store, ...rest }?: SharingOptions);
  push(session: SessionManager, options?: PushOptions): Promise<PushResult>;
  pull(options?: PullOptions): Promise<PullResult>;
  takeDown(session: string, options?: TakeDownOptions): Promise<TakeDownResult>;
  placesOf(session: SessionManager): SharedPlace[];
  remotesOf(cwd: string): Promise<Remotes>;
}
export type { Destination, FoundSecret, PullOptions, PullResult, PulledSession, PushOptions, PushResult, PushedSession, Remotes, SharedPlace, SharingOptions, SharingProgress, TakeDownOptions, TakeDownResult };