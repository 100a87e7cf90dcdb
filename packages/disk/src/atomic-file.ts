import {
  close,
  closeSync,
  fchmodSync,
  fchownSync,
  fdatasync,
  fstatSync,
  fsyncSync,
  openSync,
  readdirSync,
  type Stats,
  unlinkSync,
  writeSync,
} from "node:fs";
import { dirname } from "node:path";
import { makeFolders, removeEmptyFolders, syncFolder } from "./folders.ts";
import { bestEffort, explainIo } from "./io-errors.ts";
import { renameFile } from "./rename.ts";
import { sweepTemporaries, temporaryIn } from "./temporaries.ts";

const OWNER_ONLY = 0o600;
/** Windows cannot sync through a reader's descriptor, and could not replace the file while that is open. */
const FLUSH_AHEAD_BYTES = process.platform === "win32" ? Number.POSITIVE_INFINITY : 4 * 1024 * 1024;

export type Write = (bytes: Uint8Array) => void;

export interface AtomicOptions {
  /** The new file is no more readable than this one. Without it, only its owner can read it. */
  like?: Stats;
  /** The new file stands in for `like`, so it takes its owner and its exact mode. */
  replace?: boolean;
  folderMode?: number;
  /** Where it is written first, and where what killed writers left is swept up. By default, its own folder. */
  stagingFolder?: string;
  /** False for caches, which are checked when read and so need not reach the disk. */
  durable?: boolean;
  /** The last chance to throw, and so leave things as they were. */
  beforeRename?: (temporary: string) => void;
}

/** A file that appears whole, at `commit`, or not at all. Otherwise nothing is left, not even the folders made for it. */
export class AtomicFile {
  readonly #path: string;
  readonly #temporary: string;
  readonly #options: AtomicOptions;
  #madeFolders: string[] = [];
  #fd: number | undefined;
  #write: Write | undefined;
  #isCommitted = false;

  constructor(path: string, options: AtomicOptions = {}) {
    const folder = dirname(path);
    const { like, durable = true, stagingFolder = folder } = options;
    this.#path = path;
    this.#temporary = temporaryIn(stagingFolder);
    this.#options = { ...options, durable };
    this.#attempt(() => {
      this.#madeFolders = makeFolders(folder, options.folderMode);
      sweepTemporaries(stagingFolder, bestEffort(() => readdirSync(stagingFolder)) ?? []);
      this.#fd = openSync(this.#temporary, "wx", like ? (like.mode & 0o666) | OWNER_ONLY : OWNER_ONLY);
      if (like) matchAccess(this.#fd, like, options.replace ?? false);
      this.#write = writerFor(this.#fd, durable ? this.#temporary : undefined);
    });
  }

  readonly write: Write = (bytes) => this.#attempt(() => this.#write?.(bytes));

  /** Waits on another thread until all that was written is on the disk, so that `commit` holds this one up no longer. */
  async flush(): Promise<void> {
    const fd = this.#fd;
    const error = fd === undefined ? null : await new Promise((resolve) => fdatasync(fd, resolve));
    // The system tells of a failed write only once.
    if (error)
      this.#attempt(() => {
        throw error;
      });
  }

  commit(): void {
    const { durable, beforeRename } = this.#options;
    this.#attempt(() => {
      if (durable && this.#fd !== undefined) fsyncSync(this.#fd);
      this.#close();
      beforeRename?.(this.#temporary);
      renameFile(this.#temporary, this.#path);
    });
    this.#isCommitted = true;
    if (durable) for (const child of [this.#path, ...this.#madeFolders]) syncFolder(dirname(child));
  }

  [Symbol.dispose](): void {
    if (this.#isCommitted) return;
    bestEffort(() => this.#close());
    bestEffort(() => unlinkSync(this.#temporary));
    removeEmptyFolders(this.#madeFolders);
  }

  #close(): void {
    const fd = this.#fd;
    [this.#fd, this.#write] = [undefined, undefined];
    if (fd !== undefined) closeSync(fd);
  }

  #attempt(step: () => void): void {
    try {
      explainIo(`write ${this.#path}`, step);
    } catch (error) {
      this[Symbol.dispose]();
      throw error;
    }
  }
}

export function writeAtomically(
  path: string,
  fill: (write: Write) => void,
  options: AtomicOptions = {},
): void {
  using file = new AtomicFile(path, options);
  explainIo(`write ${path}`, () => fill(file.write));
  file.commit();
}

/** @param flushPath The file's path, to have the disk start on a large file while we are still writing it. */
function writerFor(fd: number, flushPath: string | undefined): Write {
  let total = 0;
  let flushAt = FLUSH_AHEAD_BYTES;
  return (bytes) => {
    // One `write` may take only part of the bytes, and report no error until the next.
    for (let written = 0; written < bytes.length; ) written += writeSync(fd, bytes, written);
    total += bytes.length;
    if (flushPath === undefined || total < flushAt) return;
    flushAt = total + Math.max(FLUSH_AHEAD_BYTES, total / 4);
    // On another thread, and through another descriptor: an error is told once to each, and our fsync needs it.
    const other = bestEffort(() => openSync(flushPath, "r"));
    if (other !== undefined) fdatasync(other, () => close(other, () => undefined));
  };
}

function matchAccess(fd: number, like: Stats, replace: boolean): void {
  if (replace) bestEffort(() => fchownSync(fd, like.uid, like.gid));
  const made = fstatSync(fd);
  const wanted = (replace ? like.mode : made.mode) & 0o777;
  // The same group bits under another group would let other people in.
  const mode = made.gid === like.gid ? wanted : wanted & (0o707 | ((wanted & 0o007) << 3));
  if (mode !== (made.mode & 0o777)) bestEffort(() => fchmodSync(fd, mode));
}
