import {
  closeSync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  statSync,
  truncateSync,
  unlinkSync,
  writeSync,
} from "node:fs";
import { basename, join } from "node:path";
import {
  bestEffort,
  canonical,
  changedMeanwhile,
  copyAtomically,
  explainIo,
  PRIVATE_FOLDER,
  stampOf,
  type Write,
  writeAtomically,
} from "@offshoot/disk";
import { copySession } from "./copy-session.ts";
import { isStillAt, openLocked } from "./lock.ts";
import type { SessionFile } from "./session-file.ts";

/** The only code that changes an existing session file. It takes the lock at its first write. */
export class SessionWriter {
  readonly #file: SessionFile;
  #fd: number | undefined;
  #unsynced = false;

  constructor(file: SessionFile) {
    this.#file = file;
  }

  get isLocked(): boolean {
    return this.#fd !== undefined;
  }

  /** Takes the lock, again if another program has replaced the file, and catches up with the file. */
  lock(): number {
    const { path } = this.#file;
    const fd = explainIo(`write to ${path}`, () => {
      if (this.#fd !== undefined && !isStillAt(path, this.#fd)) this.close();
      if (this.#fd === undefined) this.#file.catchUp();
      return this.#fd ?? openLocked(path, "write");
    });
    this.#fd = fd;
    this.#file.catchUp();
    return fd;
  }

  /** Returns once the line is written. If it cannot be, the file is left as it was. */
  append(line: Uint8Array): void {
    let fd = this.lock();
    if (!this.#file.index.isClean) {
      this.rewrite();
      fd = this.lock();
    }
    const { size, index } = this.#file.scan;
    const bytes = index.endsWithNewline ? line : Buffer.concat([Buffer.from("\n"), line]);
    explainIo(`append to ${this.#file.path}`, () => {
      let written = 0;
      try {
        while (written < bytes.length) written += writeSync(fd, bytes, written);
      } catch (error) {
        // Take back the part that was written, unless another program's bytes would go with it.
        if (written > 0 && fstatSync(fd).size === size + written)
          bestEffort(() => cutBack(this.#file.path, fd, size));
        throw error;
      }
    });
    this.#unsynced = true;
    this.#file.noteAppended(bytes, fstatSync(fd));
  }

  /** Writes an old or damaged file out as it reads. Returns the backup's path, or undefined if it was clean. */
  rewrite(): string | undefined {
    const fd = this.lock();
    const file = this.#file;
    const { index } = file;
    if (index.isClean) return undefined;

    const stats = fstatSync(fd);
    const target = canonical(file.path);
    const time = new Date().toISOString().replace(/[:.]/g, "-");
    const backup = join(file.home, "backups", `${basename(file.path, ".jsonl")}.${time}.jsonl`);
    copyAtomically(target, backup, { folderMode: PRIVATE_FOLDER });

    let next: number | undefined;
    const plan = { header: index.header, rows: index.table.rows() };
    try {
      const fill = (write: Write): void =>
        file.withBytes((bytes) => {
          if (bytes.size !== file.scan.size) throw changedMeanwhile(file.path);
          copySession(write, bytes, index, plan);
        });
      writeAtomically(target, fill, {
        like: stats,
        replace: true,
        beforeRename: (temporary) => {
          // The new file is locked before it appears, so no other writer gets in between.
          next = openLocked(temporary, "write");
          if (stampOf(statSync(target)) !== stampOf(stats)) throw changedMeanwhile(file.path);
          // Windows cannot replace a file that is open.
          if (process.platform === "win32") this.close();
        },
      });
    } catch (error) {
      if (next !== undefined) closeSync(next);
      bestEffort(() => unlinkSync(backup));
      throw error;
    }
    this.close();
    this.#fd = next;
    file.catchUp();
    return backup;
  }

  sync(): void {
    const fd = this.#fd;
    if (fd === undefined || !this.#unsynced) return;
    explainIo(`save ${this.#file.path}`, () => fdatasyncSync(fd));
    this.#unsynced = false;
  }

  close(): void {
    try {
      this.sync();
      if (this.#fd !== undefined) this.#file.cacheAppended(fstatSync(this.#fd));
    } finally {
      if (this.#fd !== undefined) closeSync(this.#fd);
      this.#fd = undefined;
    }
  }
}

/** Windows cannot shorten a file through a descriptor that appends. */
function cutBack(path: string, fd: number, size: number): void {
  if (process.platform !== "win32") ftruncateSync(fd, size);
  else if (isStillAt(path, fd)) truncateSync(path, size);
}
