import { closeSync, existsSync, fstatSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { AtomicFile, canonical, changedMeanwhile, explainIo, stampOf } from "@offshoot/disk";
import { LIMITS, OffshootError, type SessionEntry, type SessionHeader } from "@offshoot/session-format";
import { locateStore, projectFolder, type StoreOptions, sessionFileName } from "../store-location.ts";
import { openLocked } from "./lock.ts";

const BUFFER_BYTES = 1024 * 1024;
const LINE_FEED = 0x0a;

/** A whole session file, written an entry at a time by a caller who vouches for the entries. It appears at `commit`. */
export class SessionDraft {
  readonly path: string;
  readonly #file: AtomicFile;
  readonly #unlock: (() => void) | undefined;
  readonly #buffer = Buffer.allocUnsafe(BUFFER_BYTES);
  #buffered = 0;

  private constructor(path: string, file: AtomicFile, header: SessionHeader, unlock?: () => void) {
    this.path = path;
    this.#file = file;
    this.#unlock = unlock;
    this.add(header);
  }

  /** Where a new session goes. */
  static pathFor(store: StoreOptions, header: SessionHeader): string {
    return join(projectFolder(locateStore(store), header.cwd), sessionFileName(header));
  }

  /** @param like The new file is no more readable than this one. */
  static create(store: StoreOptions, header: SessionHeader, like: Stats): SessionDraft {
    const path = SessionDraft.pathFor(store, header);
    const beforeRename = (): void => {
      if (existsSync(path))
        throw new OffshootError(
          "FILE_EXISTS",
          `There is already a file at ${path}. Try again, or move it away.`,
        );
    };
    return new SessionDraft(path, new AtomicFile(path, { like, beforeRename }), header);
  }

  /** Holds the session's lock from now on, so read what is to be kept afterwards. */
  static replacing(path: string, header: SessionHeader): SessionDraft {
    const target = canonical(path);
    const lock = explainIo(`write to ${path}`, () => openLocked(target, "write"));
    let isLocked = true;
    const unlock = (): void => {
      if (isLocked) closeSync(lock);
      isLocked = false;
    };
    try {
      const like = fstatSync(lock);
      // pi takes no lock.
      const beforeRename = (): void => {
        if (stampOf(statSync(target)) !== stampOf(like)) throw changedMeanwhile(path);
        // Windows cannot replace a file that is open.
        if (process.platform === "win32") unlock();
      };
      return new SessionDraft(
        path,
        new AtomicFile(target, { like, replace: true, beforeRename }),
        header,
        unlock,
      );
    } catch (error) {
      unlock();
      throw error;
    }
  }

  add(record: SessionEntry | SessionHeader): void {
    const line = JSON.stringify(record);
    if (line.length * 3 > LIMITS.lineBytes && Buffer.byteLength(line) > LIMITS.lineBytes)
      throw new OffshootError(
        "LIMIT_EXCEEDED",
        `An entry is past the limit of ${LIMITS.lineBytes / 2 ** 20} MiB.`,
      );
    // Counting a line's bytes costs as much as encoding it, so room is kept for the most that it can take.
    const mostBytes = line.length * 3 + 1;
    if (this.#buffered + mostBytes > BUFFER_BYTES) this.#flush();
    if (mostBytes > BUFFER_BYTES) this.#file.write(Buffer.from(line));
    else this.#buffered += this.#buffer.write(line, this.#buffered);
    this.#buffer[this.#buffered++] = LINE_FEED;
  }

  commit(): void {
    this.#flush();
    this.#file.commit();
  }

  [Symbol.dispose](): void {
    this.#file[Symbol.dispose]();
    this.#unlock?.();
  }

  #flush(): void {
    this.#file.write(this.#buffer.subarray(0, this.#buffered));
    this.#buffered = 0;
  }
}
