import { unlinkSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { explainIo, resolvePath, writeAtomically } from "@offshoot/disk";
import {
  type AgentMessage,
  type Content,
  type Cut,
  type Diagnostic,
  type EntryOf,
  OffshootError,
  type Selection,
  type SessionContext,
  type SessionEntry,
  type SessionHeader,
  type SessionTree,
  selectionSchema,
  type Usage,
} from "@offshoot/session-format";
import { foldSystemMessages, requireRow, selectionsRecord } from "@offshoot/session-format/internal";
import { validate } from "@offshoot/session-format/internal/shared";
import * as z from "zod";
import { inBackground } from "./background.ts";
import { Catalog } from "./catalog/catalog.ts";
import type { SessionInfo } from "./catalog/session-info.ts";
import { encodeLine } from "./file/encode-line.ts";
import { loadCurrentScan } from "./file/index-cache.ts";
import { MemorySession } from "./file/memory-session.ts";
import { SessionFile } from "./file/session-file.ts";
import type { ForkOptions, ForkResult } from "./fork/fork-types.ts";
import {
  type ForkRequest,
  type NewSession,
  writeClone,
  writeFork,
  writeForkAsync,
} from "./fork/write-fork.ts";
import { newHeader } from "./ids.ts";
import { nestEntries, type SessionTreeNode } from "./nested-tree.ts";
import { OpenSession } from "./open-session.ts";
import { saveCursor } from "./saved-cursor.ts";
import {
  locateStore,
  optionsFor,
  projectFolder,
  type StoreLocation,
  type StoreOptions,
  sessionFileName,
} from "./store-location.ts";
import { cleanName } from "./titles.ts";

/** A sessions folder, as pi takes it, or the whole place of a store. */
export type Store = string | StoreOptions;

export interface RepairResult {
  /** What was mended. */
  diagnostics: Diagnostic[];
  /** A copy of the file as it was. Absent if the file needed no change. */
  backup?: string;
}

/**
 * One session, with a cursor. Synchronous, and a method that does what pi's does has pi's name.
 *
 * Reading takes no lock, holds nothing open and never writes. The first append takes the session's lock,
 * which is held until `close()` or the end of the process.
 */
export class SessionManager {
  readonly #open: OpenSession;
  readonly #store: StoreLocation;

  private constructor(session: SessionFile | MemorySession, store: StoreLocation) {
    this.#open = new OpenSession(session);
    this.#store = store;
  }

  static open(file: string, store?: Store): SessionManager {
    const location = locate(store);
    return new SessionManager(new SessionFile(resolvePath(file, location.cwd), location.home), location);
  }

  /** As `open`, but a large file is indexed on another thread. For servers. */
  static async openAsync(file: string, store?: Store): Promise<SessionManager> {
    const location = locate(store);
    const path = resolvePath(file, location.cwd);
    const scan = loadCurrentScan(location.home, path);
    if (!scan) await inBackground({ file: path, store: optionsFor(location) });
    const session = scan
      ? new SessionManager(new SessionFile(path, location.home, scan), location)
      : SessionManager.open(file, store);
    // Loading a large index takes a while, and so may what the caller does next.
    await setImmediate();
    return session;
  }

  /** A new session, on disk at once. */
  static create(cwd: string, store?: Store): SessionManager {
    const location = locate(store);
    const header = newHeader(resolvePath(cwd, location.cwd));
    const file = join(projectFolder(location, header.cwd), sessionFileName(header));
    writeAtomically(file, (write) => write(encodeLine(header)));
    return SessionManager.open(file, store);
  }

  static inMemory(cwd = "."): SessionManager {
    const location = locate(undefined);
    return new SessionManager(new MemorySession(newHeader(resolvePath(cwd, location.cwd))), location);
  }

  /** Forks every branch of a session into another working folder. */
  static forkFrom(sourceFile: string, targetDir: string, store?: Store): SessionManager {
    return SessionManager.open(
      SessionManager.open(sourceFile, store).forkAll({ cwd: targetDir }).file,
      store,
    );
  }

  static cloneFrom(sourceFile: string, store?: Store): SessionManager {
    return SessionManager.open(SessionManager.open(sourceFile, store).clone().file, store);
  }

  /** The sessions of one working folder, or of all, most recently active first. See also `SessionStore`. */
  static list(cwd?: string, store?: Store): SessionInfo[] {
    return new Catalog(locate(store)).refresh().recent(cwd);
  }

  static listAll(store?: Store): SessionInfo[] {
    return SessionManager.list(undefined, store);
  }

  // What the session is

  getSessionId(): string {
    return this.#open.session.index.header.id;
  }

  getSessionFile(): string | undefined {
    return this.isPersisted() ? this.#open.file.path : undefined;
  }

  /** Empty if the header was lost. */
  getCwd(): string {
    return this.#open.session.index.header.cwd;
  }

  getHeader(): SessionHeader {
    return structuredClone(this.#open.session.index.header);
  }

  getSessionName(): string | undefined {
    return this.tree.name();
  }

  /** The damage found in the file, which reading has worked around. */
  getDiagnostics(): Diagnostic[] {
    return [...this.#open.session.index.diagnostics];
  }

  isPersisted(): boolean {
    return this.#open.writer !== undefined;
  }

  /** Whether this is a clone, which takes names and labels but nothing else. */
  isStatic(): boolean {
    return this.#open.session.index.header.offshoot?.static === true;
  }

  // Entries

  /** Turns, leaves, cuts and more. Its methods know nothing of the cursor: pass them `getLeafId()`. */
  get tree(): SessionTree {
    return this.#open.tree;
  }

  getEntries(): SessionEntry[] {
    return this.tree.entries();
  }

  getEntryCount(): number {
    return this.tree.size;
  }

  getEntry(id: string): SessionEntry | undefined {
    const { tree } = this;
    return tree.has(id) ? tree.entries([id])[0] : undefined;
  }

  getChildren(id: string): SessionEntry[] {
    const { tree } = this;
    return tree.entries(tree.children(id));
  }

  /** From the root to `leafId`, or to the cursor. */
  getBranch(leafId?: string): SessionEntry[] {
    const { tree } = this;
    return tree.entries(tree.path(leafId ?? this.getLeafId()));
  }

  getTree(): SessionTreeNode[] {
    return nestEntries(this.getEntries());
  }

  getLabel(id: string): string | undefined {
    return this.tree.labels().get(id);
  }

  /** What the model would get at `leafId`, or at the cursor. */
  buildSessionContext(leafId?: string): SessionContext {
    return this.tree.context(leafId ?? this.getLeafId());
  }

  /** The id meant by an id, a label, or `@N` for the Nth prompt on the active branch. */
  resolveEntry(reference: string): string {
    return this.tree.resolve(reference, this.getLeafId());
  }

  // The cursor

  getLeafId(): string | null {
    return this.#open.cursor;
  }

  getLeafEntry(): SessionEntry | undefined {
    const leafId = this.getLeafId();
    return leafId === null ? undefined : this.getEntry(leafId);
  }

  /** Moves the cursor, so that the next entry starts a branch there; with null, a new root. Writes nothing. */
  branch(entryId: string | null): void {
    this.#open.moveCursor(entryId);
  }

  /** Moves the cursor to before the first entry. */
  resetLeaf(): void {
    this.#open.moveCursor(null);
  }

  /** Moves the cursor to the end of what other programs have appended. Returns whether they had. */
  refresh(): boolean {
    return this.#open.followOthers();
  }

  /** Remembers the cursor outside the session file. `open` puts it back, unless the file has grown since. */
  saveCursor(): void {
    saveCursor(this.#open.file, this.getLeafId());
  }

  // Appending. Each returns the new entry's id once it is written, and leaves the cursor on it.

  /** Appends an entry that was made elsewhere, under the parent that it names. Its id must be new. */
  appendEntry(entry: SessionEntry): string {
    return this.#open.append(() => {
      this.#open.requireRow(entry.parentId);
      if (!entry.id || this.tree.has(entry.id))
        throw new OffshootError(
          "INVALID_ENTRY",
          `The id ${JSON.stringify(entry.id)} is empty or already in use.`,
        );
      return entry;
    });
  }

  appendMessage(message: AgentMessage): string {
    return this.#open.append((links) => ({ type: "message", ...links, message }));
  }

  appendModelChange(provider: string, modelId: string): string {
    return this.#open.append((links) => ({ type: "model_change", ...links, provider, modelId }));
  }

  appendThinkingLevelChange(thinkingLevel: string): string {
    return this.#open.append((links) => ({ type: "thinking_level_change", ...links, thinkingLevel }));
  }

  appendCustomEntry(customType: string, data?: unknown): string {
    return this.#open.append((links) => ({ type: "custom", ...links, customType, data }));
  }

  appendCustomMessageEntry(
    customType: string,
    content: Content,
    display: boolean,
    details?: unknown,
  ): string {
    return this.#open.append((links) => ({
      type: "custom_message",
      ...links,
      customType,
      content,
      display,
      details,
    }));
  }

  /** Names the session. An empty name clears it. */
  appendSessionInfo(name: string): string {
    return this.#open.append((links) => ({ type: "session_info", ...links, name: cleanName(name) }));
  }

  /** Labels an entry. No label, or an empty one, clears it. */
  appendLabelChange(targetId: string, label: string | undefined): string {
    this.#open.requireRow(targetId);
    return this.#open.append((links) => ({
      type: "label",
      ...links,
      targetId,
      label: cleanName(label ?? "") || undefined,
    }));
  }

  /** Records the code that was highlighted on a prompt. */
  appendSelections(promptId: string, selections: readonly Selection[]): string {
    if (this.tree.kindOf(promptId) !== "user")
      throw new OffshootError("INVALID_ENTRY", `Entry ${promptId} is not a prompt.`);
    const data = validate(
      z.array(selectionSchema),
      selections,
      "A selection is { path, startLine, endLine }.",
    );
    const record = selectionsRecord(promptId, data);
    return this.appendCustomEntry(record.customType, record.data);
  }

  /** Changes what the model gets of an earlier message on this branch. Null leaves it out. */
  appendContextEdit(targetId: string, replacement: EntryOf<"context_edit">["replacement"]): string {
    return this.#open.append((links) => {
      this.#requireOnBranch(targetId, links.parentId);
      return { type: "context_edit", ...links, targetId, replacement };
    });
  }

  /** Puts a summary in place of what comes before `firstKeptEntryId`; with null, of everything so far. */
  appendCompaction(
    summary: string,
    firstKeptEntryId: string | null,
    tokensBefore: number,
    details?: unknown,
    fromHook?: boolean,
    usage?: Usage,
  ): string {
    return this.#open.append((links) => {
      if (firstKeptEntryId !== null) this.#requireOnBranch(firstKeptEntryId, links.parentId);
      const system = foldSystemMessages(this.tree.context(links.parentId).messages);
      const systemMessage = system && { ...system, timestamp: Date.parse(links.timestamp) };
      return {
        type: "compaction",
        ...links,
        summary,
        firstKeptEntryId: firstKeptEntryId ?? links.id,
        tokensBefore,
        details,
        usage,
        fromHook,
        systemMessage,
      };
    });
  }

  /** Starts a branch at `entryId` with a summary of the branch that is left. */
  branchWithSummary(
    entryId: string | null,
    summary: string,
    details?: unknown,
    fromHook?: boolean,
    usage?: Usage,
  ): string {
    this.#open.requireRow(entryId);
    return this.#open.append((links) => ({
      type: "branch_summary",
      ...links,
      parentId: entryId,
      fromId: links.parentId ?? "root",
      summary,
      details,
      usage,
      fromHook,
    }));
  }

  // New sessions. None of these changes this session or its cursor.

  /** Forks one branch at a point; by default, at the cursor. */
  fork({ name, cwd, ...point }: ForkOptions = {}): ForkResult {
    const { leafId, draft } = this.tree.cut(point, this.getLeafId());
    const request = this.#forkRequest(leafId, false, { name, cwd });
    return { ...writeFork(this.#open.file, this.#store, request), ...givenBack(draft) };
  }

  /** As `fork`, but other work goes on while a large file is copied. For servers. */
  async forkAsync({ name, cwd, ...point }: ForkOptions = {}): Promise<ForkResult> {
    const { leafId, draft } = this.tree.cut(point, this.getLeafId());
    const request = this.#forkRequest(leafId, false, { name, cwd });
    return { ...(await writeForkAsync(this.#open.file, this.#store, request)), ...givenBack(draft) };
  }

  /** Forks every branch. The fork's active branch is this session's. */
  forkAll(options: Pick<ForkOptions, "name" | "cwd"> = {}): ForkResult {
    this.#open.catchUp();
    return writeFork(this.#open.file, this.#store, this.#forkRequest(this.getLeafId(), true, options));
  }

  /** The path of a fork that holds the root to `leafId`. Unlike pi's, this manager stays with its session. */
  createBranchedSession(leafId: string): string {
    return this.fork({ entryId: leafId, position: "at" }).file;
  }

  /** A static copy of every branch, with no link to this session. Its cursor starts where this one's is. */
  clone(): NewSession {
    this.#open.catchUp();
    const clone = writeClone(this.#open.file, this.#store);
    saveCursor(this.#open.file, this.getLeafId(), clone.sessionId);
    return clone;
  }

  // The file

  /** Rewrites an old or damaged file as it reads, keeping a backup. A healthy file is left alone. */
  repair(): RepairResult {
    const { file, writer } = this.#open;
    file.catchUp();
    const diagnostics = this.getDiagnostics();
    if (!writer || file.index.isClean) return { diagnostics };
    const wasLocked = writer.isLocked;
    try {
      return { diagnostics, backup: writer.rewrite() };
    } finally {
      if (!wasLocked) writer.close();
    }
  }

  /** Deletes the file of a session that has no entries, as after a first prompt that was refused. */
  deleteIfEmpty(): void {
    const { file } = this.#open;
    this.lock();
    try {
      if (file.table.size === 0 && file.index.isClean)
        explainIo(`remove ${file.path}`, () => unlinkSync(file.path));
    } finally {
      this.close();
    }
  }

  /** Takes the lock now, and not at the first append. Throws `SESSION_LOCKED` if another writer has it. */
  lock(): void {
    this.#open.writer?.lock();
  }

  /** Waits until all that was appended is on the disk. The end of a turn does this by itself. */
  sync(): void {
    this.#open.writer?.sync();
  }

  /** Syncs and frees the lock. The manager stays usable, and its next append locks again. */
  close(): void {
    this.#open.writer?.close();
  }

  [Symbol.dispose](): void {
    this.close();
  }

  #forkRequest(leafId: string | null, allBranches: boolean, { name, cwd }: ForkOptions): ForkRequest {
    const { file } = this.#open;
    const folder = cwd === undefined ? undefined : resolvePath(cwd, this.#store.cwd);
    return { leaf: requireRow(file.table, leafId), allBranches, name, cwd: folder };
  }

  #requireOnBranch(id: string, leafId: string | null): void {
    const { table } = this.#open.session;
    if (!table.isOnPath(requireRow(table, id), requireRow(table, leafId))) {
      throw new OffshootError("INVALID_ENTRY", `Entry ${id} is not on the active branch.`);
    }
  }
}

/** The prompt that a cut fell just before, to be edited and sent again. */
function givenBack(draft: Cut["draft"]): Partial<ForkResult> {
  return draft
    ? { selectedText: draft.text, selectedImages: draft.images, selections: draft.selections }
    : {};
}

function locate(store: Store | undefined): StoreLocation {
  return locateStore(typeof store === "string" ? { sessionDir: store } : store);
}
