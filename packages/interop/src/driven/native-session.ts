import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { bestEffort, look, tryLock } from "@offshoot/disk";
import { type DrivenKey, drivenPath, type JournalAgent, writeDriven } from "@offshoot/session-files/internal";
import { type SessionManager, SessionStore, type StoreOptions } from "@offshoot/session-manager";
import { openSource } from "../import/open-source.ts";
import { readLines } from "../import/records.ts";
import { findBookmarkedCopy, isAnythingSaidAfter, type NativeBookmark } from "./copies.ts";

/** An agent writes its file a moment after it has spoken. */
const LONGEST_WRITE_MS = 2000;
const LOOK_MS = 10;

export interface StoredBranch {
  session: SessionManager;
  leafId: string | null;
  store: StoreOptions | undefined;
}

/** The session that Claude Code or Codex keeps of a branch, while a driver has it. */
export class NativeSession {
  readonly id: string;
  /** `resumed` as the agent left it; `written` afresh from the branch; or `empty`, for the agent to begin. */
  readonly origin: "resumed" | "written" | "empty";
  /** What the agent's model does not get of the branch, in sentences. */
  leftOut: string[] = [];
  readonly #key: DrivenKey;
  readonly #record: { sessionId: string; file: string };
  #unlock: (() => void) | undefined;
  /** How far the file is known to be whole. */
  #wholeSize: number;

  private constructor(key: DrivenKey, sessionId: string, file: string, origin: NativeSession["origin"]) {
    this.id = key.nativeId;
    this.origin = origin;
    this.#key = key;
    this.#record = { sessionId, file };
    this.#wholeSize = look(file)?.size ?? 0;
    this.#unlock = tryLock(drivenPath(key, "lock"));
    if (this.#unlock) writeDriven(key, this.#record);
  }

  /** The agent's own session if that holds just this branch, so that its prompt cache holds; else a new one. */
  static async open(
    agent: JournalAgent,
    { session, leafId, store: where }: StoredBranch,
  ): Promise<NativeSession> {
    const store = new SessionStore(where);
    const [{ home }, { tree }, sessionId] = [store, session, session.getSessionId()];
    const copy = findBookmarkedCopy(tree, leafId, agent, home);
    const isWholeBranch = copy?.entryId === leafId && copy.record.sessionId === sessionId;
    if (isWholeBranch && !isAnythingSaidAfter(copy.record.file, copy.size)) {
      const own = new NativeSession(
        { home, agent, nativeId: copy.id },
        sessionId,
        copy.record.file,
        "resumed",
      );
      if (own.#unlock) return own;
    }

    const [{ planCopy }, id] = [await import("./write-copy.ts"), randomUUID()];
    const { file, leftOut, write } = await planCopy(agent, id, { session, leafId }, store);
    // The record comes before the file, so that no import can come between.
    const made = new NativeSession(
      { home, agent, nativeId: id },
      sessionId,
      file,
      write ? "written" : "empty",
    );
    made.leftOut = leftOut;
    try {
      await write?.();
    } catch (error) {
      made.release();
      throw error;
    }
    made.#wholeSize = look(file)?.size ?? 0;
    return made;
  }

  get file(): string {
    return this.#record.file;
  }

  /** In place of an empty one, where the agent chooses its own id and file. */
  replacedBy(nativeId: string, file: string): NativeSession {
    this.release();
    return new NativeSession({ ...this.#key, nativeId }, this.#record.sessionId, file, "empty");
  }

  /** Where the file stands once a line with all these words has been written. Undefined if none is. */
  async bookmark(...words: string[]): Promise<NativeBookmark | undefined> {
    for (const deadline = Date.now() + LONGEST_WRITE_MS; Date.now() < deadline; await setTimeout(LOOK_MS)) {
      const size = bestEffort(() => this.#sizeWith(words));
      if (size === undefined) continue;
      this.#wholeSize = size;
      return { id: this.id, size };
    }
    return undefined;
  }

  /** Call once the agent has ended. A session that it never began leaves nothing behind. */
  release(): void {
    if (!this.#unlock) return;
    const size = look(this.#record.file)?.size;
    if (size === undefined) rmSync(drivenPath(this.#key, "json"), { force: true });
    else bestEffort(() => writeDriven(this.#key, { ...this.#record, size }));
    this.#unlock();
    this.#unlock = undefined;
    bestEffort(() => rmSync(drivenPath(this.#key, "lock")));
  }

  /** For an agent that could not start: a file that was written for it goes too. */
  discard(): void {
    if (this.origin === "written") rmSync(this.#record.file, { force: true });
    this.release();
  }

  #sizeWith(words: readonly string[]): number | undefined {
    using source = openSource(this.#record.file);
    let [isFound, size] = [false, 0];
    for (const { bytes, offset } of readLines(source, this.#wholeSize)) {
      // The last line may be half written.
      if (!bytes || offset + bytes.length === source.size) continue;
      isFound ||= words.every((word) => bytes.includes(word));
      size = offset + bytes.length + 1;
    }
    return isFound ? size : undefined;
  }
}
