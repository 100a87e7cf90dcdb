import { AgentMessage, Author, Content, Diagnostic, EntryOf, ErrorCode, ImageContent, OffshootError, Point, Selection, SessionContext, SessionEntry, SessionHeader, SessionTree, Usage, UsageTotals } from "@offshoot/session-format";
import * as z from "zod";
interface StoreOptions {
  sessionDir?: string;
  agentDir?: string;
  home?: string;
  cwd?: string;
}
interface SessionInfo {
  id: string;
  path: string;
  cwd: string;
  name: string | null;
  firstMessage: string;
  firstOwnMessage: string;
  title: string;
  shortTitle: string;
  created: string;
  modified: string;
  messageCount: number;
  size: number;
  static: boolean;
  imported?: {
    from: string;
    subagent?: boolean;
    kin?: string;
  };
  shared?: {
    author: Author;
    lastAuthor: Author;
  };
  damage: number;
  parentSessionId: string | null;
  parentPath: string | null;
  forkPoint: {
    entryId: string;
    turn: number;
  } | null;
  usage: {
    own: UsageTotals;
    inherited: UsageTotals;
  };
}
interface StoreProblem {
  path: string;
  code: ErrorCode;
  message: string;
}
interface IndexProgress {
  index: "catalog" | "search";
  done: number;
  total: number;
}
type OnProgress = (progress: IndexProgress) => void;
interface ListedSession extends SessionInfo {
  depth: number;
}
interface Step {
  id: string;
  lastId: string;
  kind: "prompt" | "summary" | "continuation";
  text: string;
  turn: number;
  parentId: string | null;
  fromId: string | null;
  active: boolean;
  compacted: boolean;
  labels: string[];
  driver?: string;
}
interface FamilyMember extends ListedSession {
  steps: Step[];
  forkStepId: string | null;
  origins: {
    entryId: string;
    path: string;
    stepId: string;
  }[];
}
interface Family {
  members: FamilyMember[];
  usage: UsageTotals;
}
interface NewSession {
  sessionId: string;
  file: string;
  cwd: string;
}
interface ForkOptions extends Point {
  name?: string;
  cwd?: string;
}
interface ForkResult extends NewSession {
  name: string;
  selectedText?: string;
  selectedImages?: ImageContent[];
  selections?: Selection[];
}
interface SessionTreeNode {
  entry: SessionEntry;
  children: SessionTreeNode[];
  label?: string;
  labelTimestamp?: string;
}
type Store = string | StoreOptions;
interface RepairResult {
  diagnostics: Diagnostic[];
  backup?: string;
}
export declare class SessionManager {
  #private;
  private constructor();
  static open(file: string, store?: Store): SessionManager;
  static openAsync(file: string, store?: Store): Promise<SessionManager>;
  static create(cwd: string, store?: Store): SessionManager;
  static inMemory(cwd?: string): SessionManager;
  static forkFrom(sourceFile: string, targetDir: string, store?: Store): SessionManager;
  static cloneFrom(sourceFile: string, store?: Store): SessionManager;
  static list(cwd?: string, store?: Store): SessionInfo[];
  static listAll(store?: Store): SessionInfo[];
  getSessionId(): string;
  getSessionFile(): string | undefined;
  getCwd(): string;
  getHeader(): SessionHeader;
  getSessionName(): string | undefined;
  getDiagnostics(): Diagnostic[];
  isPersisted(): boolean;
  isStatic(): boolean;
  get tree(): SessionTree;
  getEntries(): SessionEntry[];
  getEntryCount(): number;
  getEntry(id: string): SessionEntry | undefined;
  getChildren(id: string): SessionEntry[];
  getBranch(leafId?: string): SessionEntry[];
  getTree(): SessionTreeNode[];
  getLabel(id: string): string | undefined;
  buildSessionContext(leafId?: string): SessionContext;
  resolveEntry(reference: string): string;
  getLeafId(): string | null;
  getLeafEntry(): SessionEntry | undefined;
  branch(entryId: string | null): void;
  resetLeaf(): void;
  refresh(): boolean;
  saveCursor(): void;
  appendEntry(entry: SessionEntry): string;
  appendMessage(message: AgentMessage): string;
  appendModelChange(provider: string, modelId: string): string;
  appendThinkingLevelChange(thinkingLevel: string): string;
  appendCustomEntry(customType: string, data?: unknown): string;
  appendCustomMessageEntry(customType: string, content: Content, display: boolean, details?: unknown): string;
  appendSessionInfo(name: string): string;
  appendLabelChange(targetId: string, label: string | undefined): string;
  appendSelections(promptId: string, selections: readonly Selection[]): string;
  appendContextEdit(targetId: string, replacement: EntryOf<"context_edit">["replacement"]): string;
  appendCompaction(summary: string, firstKeptEntryId: string | null, tokensBefore: number, details?: unknown, fromHook?: boolean, usage?: Usage): string;
  branchWithSummary(entryId: string | null, summary: string, details?: unknown, fromHook?: boolean, usage?: Usage): string;
  fork({ name, cwd, ...point }?: ForkOptions): ForkResult;
  forkAsync({ name, cwd, ...point }?: ForkOptions): Promise<ForkResult>;
  forkAll(options?: Pick<ForkOptions, "name" | "cwd">): ForkResult;
  createBranchedSession(leafId: string): string;
  clone(): NewSession;
  repair(): RepairResult;
  deleteIfEmpty(): void;
  lock(): void;
  sync(): void;
  close(): void;
  [Symbol.dispose](): void;
}
interface Checkup {
  checked: number;
  diagnostics: (Diagnostic & {
    path: string;
  })[];
  repaired: {
    path: string;
    backup: string;
  }[];
  problems: StoreProblem[];
}
interface Snippet {
  snippet: string;
  matches: [number, number][];
}
interface SearchHit extends Snippet {
  sessionId: string;
  path: string;
  title: string;
  entryId: string;
  role: string;
  timestamp: string;
}
interface SearchResults {
  results: SearchHit[];
  truncated: boolean;
}
declare const recordSchema: z.ZodObject<{
  version: z.ZodLiteral<1>;
  id: z.ZodString;
  path: z.ZodString;
  cwd: z.ZodString;
  name: z.ZodNullable<z.ZodString>;
  title: z.ZodString;
  trashedAt: z.ZodString;
  partOf: z.ZodOptional<z.ZodString>;
  created: z.ZodOptional<z.ZodString>;
  parentSessionId: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
interface TrashedSession extends Omit<z.infer<typeof recordSchema>, "version"> {
  trashId: string;
}
interface SessionStoreOptions extends StoreOptions {
  onProgress?: OnProgress;
}
interface SearchOptions {
  limit?: number;
  refresh?: boolean;
  project?: string;
  prefixes?: boolean;
  onPartial?: (found: SearchResults) => void;
}
interface SessionList {
  sessions: ListedSession[];
  problems: StoreProblem[];
}
export declare class SessionStore {
  #private;
  constructor({ onProgress, ...options }?: SessionStoreOptions);
  get options(): StoreOptions;
  get home(): string;
  get sessionsDir(): string;
  list({ cwd, project }?: {
    cwd?: string;
    project?: string;
  }): SessionList;
  resolve(session: string): string;
  open(session: string): SessionManager;
  create(cwd: string): SessionManager;
  family(session: string): Family;
  search(query: string, options?: SearchOptions): SearchResults;
  searchAsync(query: string, { onProgress, ...options }?: SearchOptions & {
    onProgress?: OnProgress;
  }): Promise<SearchResults>;
  check({ session, repair }?: {
    session?: string;
    repair?: boolean;
  }): Checkup;
  trash(session: string, { partOf }?: Pick<TrashedSession, "partOf">): TrashedSession;
  listTrash(): TrashedSession[];
  restore(session: string): TrashedSession;
  trashedFile({ trashId }: TrashedSession): string;
  purge(trashed: TrashedSession): void;
  close(): void;
  [Symbol.dispose](): void;
}
type StoreFolders = Pick<SessionStore, "home" | "sessionsDir">;
export declare function isFollowing({ home, sessionsDir }: StoreFolders): boolean;
export declare function setFollowing({ home, sessionsDir }: StoreFolders, isOn: boolean): void;
export { type Checkup,
  type Family,
  type FamilyMember,
  type ForkOptions,
  type ForkResult,
  type IndexProgress,
  type ListedSession,
  type NewSession,
  OffshootError,
  type RepairResult,
  type SearchHit,
  type SearchOptions,
  type SearchResults,
  type SessionInfo,
  type SessionList,
  type SessionStoreOptions,
  type SessionTreeNode,
  type Step,
  type Store,
  type StoreOptions,
  type StoreProblem,
  type TrashedSession };