import { OffshootError, type SessionEntry, turnNoteOf } from "@offshoot/session-format";
import { NO_ROW, requireRow, SessionTree, withTurnNote } from "@offshoot/session-format/internal";
import { readAuthor } from "@offshoot/workspace/internal";
import { encodeEntry } from "./file/encode-line.ts";
import type { MemorySession } from "./file/memory-session.ts";
import { SessionFile } from "./file/session-file.ts";
import { SessionWriter } from "./file/session-writer.ts";
import { newEntryId } from "./ids.ts";
import { loadCursor } from "./saved-cursor.ts";

type Links = Pick<SessionEntry, "id" | "parentId" | "timestamp">;

/** The state behind a `SessionManager`: a session, its writer, and the rules by which its cursor moves. */
export class OpenSession {
  readonly session: SessionFile | MemorySession;
  readonly writer: SessionWriter | undefined;
  readonly #tree: SessionTree;
  #cursor: string | null;
  /** The last entry when the cursor was last placed. Any other last entry was written by someone else. */
  #lastSeen: string | null;
  /** Set by `moveCursor` until the next append: a place chosen on purpose is not given up unasked. */
  #pinned = false;

  constructor(session: SessionFile | MemorySession) {
    this.session = session;
    this.#tree = new SessionTree(session);
    this.#lastSeen = this.#tree.lastId;
    this.writer = session instanceof SessionFile ? new SessionWriter(session) : undefined;
    this.#cursor = session instanceof SessionFile ? loadCursor(session) : null;
  }

  get cursor(): string | null {
    return this.#cursor;
  }

  /** The tree as the file is now. */
  get tree(): SessionTree {
    this.catchUp();
    return this.#tree;
  }

  get file(): SessionFile {
    if (this.session instanceof SessionFile) return this.session;
    throw new OffshootError(
      "NOT_PERSISTED",
      "This session is in memory only. Use SessionManager.create for one with a file.",
    );
  }

  catchUp(): void {
    const { session } = this;
    if (!(session instanceof SessionFile)) return;
    session.catchUp();
    // Only a rewrite by another program can take the cursor's entry away.
    if (this.#cursor !== null && session.table.find(this.#cursor) === NO_ROW)
      this.#place(this.#tree.lastId, false);
  }

  /** Throws `INVALID_ENTRY` unless the session has the entry. */
  requireRow(id: string | null): number {
    this.catchUp();
    return requireRow(this.session.table, id);
  }

  moveCursor(id: string | null): void {
    this.requireRow(id);
    this.#place(id, true);
  }

  /** Moves the cursor to the end of what others have appended. Returns whether they had. */
  followOthers(): boolean {
    const { lastId } = this.tree;
    if (lastId === this.#lastSeen) return false;
    this.#place(lastId, false);
    return true;
  }

  /** Appends the entry that `build` makes, as a child of the cursor, and moves the cursor to it. */
  append(build: (links: Links) => SessionEntry): string {
    const wasLocked = this.writer?.isLocked ?? true;
    try {
      this.writer?.lock();
      let entry = this.#build(build);
      // Inside our own turn, following would put someone else's entries between a call and its result.
      const betweenTurns = !wasLocked || isPrompt(entry) || isAnnotation(entry);
      if (betweenTurns && !this.#pinned && this.followOthers()) entry = this.#build(build);
      if (this.session.index.header.offshoot?.static && !isAnnotation(entry)) {
        throw new OffshootError(
          "SESSION_STATIC",
          "This session is a static clone and takes no prompts. Fork it to carry on.",
        );
      }
      const line = encodeEntry(this.#signed(entry));
      if (this.session instanceof SessionFile) this.writer?.append(line);
      else this.session.append(line);
      this.#place(entry.id, false);
      if (mayEndTurn(entry)) this.writer?.sync();
      return entry.id;
    } catch (error) {
      if (!wasLocked) this.writer?.close();
      throw error;
    }
  }

  #build(build: (links: Links) => SessionEntry): SessionEntry {
    this.catchUp();
    return build({
      id: newEntryId(this.session.table),
      parentId: this.#cursor,
      timestamp: new Date().toISOString(),
    });
  }

  /** A prompt in a pulled session would otherwise count as that session's author's. */
  #signed(entry: SessionEntry): SessionEntry {
    const { offshoot, cwd } = this.session.index.header;
    if (!offshoot?.shared || !isPrompt(entry) || turnNoteOf(entry).author) return entry;
    return withTurnNote(entry, { author: readAuthor(cwd) });
  }

  #place(cursor: string | null, pinned: boolean): void {
    this.#cursor = cursor;
    this.#pinned = pinned;
    this.#lastSeen = this.#tree.lastId;
  }
}

function isPrompt(entry: SessionEntry): boolean {
  return entry.type === "message" && entry.message?.role === "user";
}

function isAnnotation(entry: SessionEntry): boolean {
  return entry.type === "label" || entry.type === "session_info";
}

/** A reply that calls no tool, or the user's own shell command. Waiting for the disk once a turn is cheap. */
function mayEndTurn(entry: SessionEntry): boolean {
  if (entry.type !== "message") return false;
  const { message } = entry;
  return (
    message.role === "bashExecution" || (message.role === "assistant" && message.stopReason !== "toolUse")
  );
}
