import { SessionManager, SessionStore, StoreOptions } from "@offshoot/session-manager";
import * as z from "zod";
import { ForkWithFilesResult, RewindOptions, Rewound, SessionFiles, WorktreeOptions } from "@offshoot/session-files";
import { ErrorCode, Point } from "@offshoot/session-format";
interface Masked {
  kind: string;
  count: number;
  entryIds: string[];
}
export declare const exportFormatSchema: z.ZodEnum<{
  html: "html";
  jsonl: "jsonl";
  md: "md";
}>;
type ExportFormat = z.infer<typeof exportFormatSchema>;
interface ExportOptions {
  format: ExportFormat;
  leafId?: string;
  mask?: boolean;
  signal?: AbortSignal;
}
interface Exported {
  format: ExportFormat;
  text: string;
  fileName: string;
  mediaType: string;
  masked: Masked[];
  warnings: string[];
}
export declare function exportBranch(session: SessionManager, { format, leafId, mask, signal }: ExportOptions): Promise<Exported>;
export declare const handoffAgentSchema: z.ZodEnum<{
  claude: "claude";
  codex: "codex";
  pi: "pi";
}>;
type HandoffAgent = z.infer<typeof handoffAgentSchema>;
export declare const AGENT_TITLES: Record<HandoffAgent, string>;
interface HandoffOptions extends Point {
  agent: HandoffAgent;
  name?: string;
  cwd?: string;
  worktree?: boolean | WorktreeOptions;
  maxTokens?: number;
  store?: StoreOptions;
  signal?: AbortSignal;
}
interface Handoff extends ForkWithFilesResult {
  agent: HandoffAgent;
  nativeId: string;
  nativeFile: string;
  argv: string[];
  command: string;
  leftOut: string[];
}
export declare function handOff(session: SessionManager, options: HandoffOptions): Promise<Handoff>;
interface RewindSessionOptions extends Omit<RewindOptions, "moved"> {
  store?: StoreOptions;
  via?: Pick<SessionFiles, "rewind">;
}
interface SessionRewound extends Rewound {
  command?: string;
  resumedId?: string;
}
export declare function rewindSession(session: SessionManager, point: Point, { store, via, ...options }?: RewindSessionOptions): Promise<SessionRewound>;
declare const MESSAGES: {
  CORRUPT_LINE: string;
  MALFORMED_RECORD: string;
  UNKNOWN_RECORD: string;
  UNKNOWN_CONTENT: string;
  BROKEN_LINK: string;
  ORPHAN_RESULT: string;
  MISSING_OUTPUT: string;
  MISSING_HISTORY: string;
  DAMAGE: string;
  NOT_LINKED: string;
};
type RetiredCode = "JOINED_RECORDS" | "REPEATED_RECORD" | "ENCRYPTED_COMPACTION";
type FindingCode = keyof typeof MESSAGES | RetiredCode;
interface Finding {
  code: FindingCode;
  message: string;
  count: number;
  line: number | null;
}
type SourceFormat = "claude-code" | "codex" | "pi";
interface Saved {
  file: string;
  status: "new" | "updated" | "unchanged";
  added: number;
}
interface ImportOptions {
  store?: SessionStore;
  signal?: AbortSignal;
  onProgress?(progress: ImportProgress): void;
  onLocked?(sessionId: string): Promise<void>;
}
interface ImportProgress {
  done: number;
  total: number;
  bytesDone: number;
  bytesTotal: number;
}
interface ImportedSession extends Saved {
  sessionId: string;
  source: string;
  format: SourceFormat;
  cwd: string;
  subagent: boolean;
}
interface ImportResult {
  imported: ImportedSession[];
  warnings: (Finding & {
    source: string;
  })[];
  failed: {
    source: string;
    code: ErrorCode;
    message: string;
  }[];
  stopped: boolean;
}
export declare function importSessions(paths: readonly string[], options?: ImportOptions): Promise<ImportResult>;
export declare function importAll(options?: ImportOptions): Promise<ImportResult>;
interface KeepFollowingOptions extends ImportOptions {
  signal: AbortSignal;
  onChange?(result: ImportResult): void;
  onError?(message: string): void;
}
export declare function followSessions(options?: ImportOptions): Promise<ImportResult>;
export declare function keepFollowing({ onChange, onError, ...options }: KeepFollowingOptions): Promise<void>;
interface ForeignSession extends Disposable {
  session: SessionManager;
  warnings: Finding[];
}
export declare function openForeign(path: string, { signal }?: {
  signal?: AbortSignal;
}): Promise<ForeignSession>;
interface ForeignStore {
  format: Exclude<SourceFormat, "pi">;
  folders: string[];
  files: string[];
}
export declare function findForeignStores(): ForeignStore[];
export declare function detectFormat(path: string): SourceFormat | undefined;
export type { ExportFormat, ExportOptions, Exported, Finding, ForeignSession, ForeignStore, Handoff, HandoffAgent, HandoffOptions, ImportOptions, ImportProgress, ImportResult, ImportedSession, KeepFollowingOptions, Masked, RewindSessionOptions, SessionRewound, SourceFormat };