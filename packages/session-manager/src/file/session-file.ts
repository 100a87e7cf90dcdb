import { type Stats, statSync } from "node:fs";
import { crc32 } from "node:zlib";
import { bestEffort, changedMeanwhile, settledStampOf, stampOf } from "@offshoot/disk";
import { type SessionIndex, SessionReader } from "@offshoot/session-format/internal";
import { cacheScan, loadCachedScan, type StampedScan } from "./index-cache.ts";
import { IndexedSession } from "./indexed-session.ts";
import { selfContained } from "./oh-my-pi.ts";
import { type OpenFile, openFile, withOpenFile } from "./open-file.ts";
import { hasPrefix, isExtensible, scanSession } from "./scan.ts";

/** A session file and an index that keeps up with it, whoever writes. Never writes to the file. */
export class SessionFile extends IndexedSession {
  readonly path: string;
  readonly home: string;
  #scan: StampedScan;
  /** The stamp at which the scan is known to match the file. Unlike the scan's own, it may be unsettled. */
  #seen: string;

  /** @param scan Made elsewhere. It is checked against the file when bytes are first needed. */
  constructor(path: string, home: string, scan?: StampedScan) {
    super();
    this.path = path;
    this.home = home;
    [this.#scan, this.#seen] = scan
      ? [scan, scan.stamp]
      : withOpenFile(path, (file) => this.#bringUpToDate(file, loadCachedScan(home, path, file.size)));
  }

  get index(): SessionIndex {
    return this.#scan.index;
  }

  get scan(): StampedScan {
    return this.#scan;
  }

  override complete(stored: Uint8Array): Uint8Array {
    return this.index.isOhMyPi ? selfContained(stored, this.path) : stored;
  }

  /** Takes in what has been written since the last look. Rows keep their meaning unless it was a rewrite. */
  catchUp(): void {
    const stats = bestEffort(() => statSync(this.path));
    if (stats && stampOf(stats) === this.#seen) return;
    [this.#scan, this.#seen] = withOpenFile(this.path, (file) => this.#bringUpToDate(file, this.#scan));
  }

  withBytes<Result>(use: (file: OpenFile) => Result): Result {
    using file = this.openBytes();
    const result = use(file);
    file.requireUnchanged();
    return result;
  }

  /** The bytes that the index now stands for. What is read from them can be trusted once `requireUnchanged` has returned. */
  openBytes(): OpenFile & Disposable & { requireUnchanged(): void } {
    const [file, scan] = [openFile(this.path), this.#scan];
    const check = (stats: Stats, expected: string): void => {
      if (stampOf(stats) !== expected && !hasPrefix(file, scan)) throw changedMeanwhile(this.path);
    };
    try {
      check(file.stats, this.#seen);
    } catch (error) {
      file[Symbol.dispose]();
      throw error;
    }
    return { ...file, requireUnchanged: () => check(file.restat(), stampOf(file.stats)) };
  }

  /** Indexes lines that we appended, without reading the file again unless someone else wrote too. */
  noteAppended(lines: Uint8Array, stats: Stats): void {
    const { index, size, checksum } = this.#scan;
    if (stats.size !== size + lines.length || !isExtensible(this.#scan)) {
      this.catchUp();
      return;
    }
    new SessionReader(this.path, index).read(lines, size);
    this.#scan = { index, size: stats.size, checksum: crc32(lines, checksum), stamp: "" };
    this.#seen = stampOf(stats);
  }

  /** Caches the index after appends of our own, so that the next reader need not check the whole file. */
  cacheAppended(stats: Stats): void {
    if (this.#scan.stamp !== "" || settledStampOf(stats) !== this.#seen) return;
    this.#scan = { ...this.#scan, stamp: this.#seen };
    cacheScan(this.home, this.path, this.#scan);
  }

  #bringUpToDate(file: OpenFile, earlier: StampedScan | undefined): [StampedScan, string] {
    const seen = stampOf(file.stats);
    if (earlier?.stamp === seen) return [earlier, seen];

    const stamp = settledStampOf(file.stats);
    const usable =
      earlier && (earlier.size === file.size || isExtensible(earlier)) && hasPrefix(file, earlier);
    let scan: StampedScan;
    try {
      scan = {
        ...(usable && earlier.size === file.size
          ? earlier
          : scanSession(file, this.path, usable ? earlier : undefined)),
        stamp,
      };
    } catch (error) {
      // Its index may be half extended, so it must never be taken for a prefix again.
      if (usable) earlier.size = Number.POSITIVE_INFINITY;
      throw error;
    }
    if (file.converted) scan.index.oddFraming = true;
    cacheScan(this.home, this.path, scan);
    return [scan, seen];
  }
}
