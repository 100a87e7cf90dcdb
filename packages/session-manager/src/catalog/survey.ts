import { statSync } from "node:fs";
import { basename } from "node:path";
import { bestEffort, stampOf } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { forgetCachedScan } from "../file/index-cache.ts";
import { withOpenFile } from "../file/open-file.ts";
import { hasPrefix } from "../file/scan.ts";
import { SessionFile } from "../file/session-file.ts";
import { shareWork } from "../share-work.ts";
import { listTrash, type TrashedSession, trashedFile } from "../trash.ts";
import type { CatalogCache } from "./catalog-cache.ts";
import { traceLineage } from "./lineage.ts";
import { findParents, type Parents } from "./parents.ts";
import type { CatalogRecord } from "./record.ts";
import { openScanned, SCANNING, type Scanned } from "./scanning.ts";
import type { OnProgress, StoreProblem } from "./session-info.ts";

/** Work is saved this often, so that an interrupted first run goes on where it stopped. */
const FILES_PER_BATCH = 500;

/** One pass over files, which brings the known records up to date with them. */
export class Survey {
  /** Of the files visited that are sessions. */
  readonly records: CatalogRecord[] = [];
  readonly problems: StoreProblem[] = [];
  readonly #home: string;
  readonly #cache: CatalogCache;
  readonly #known: Map<string, CatalogRecord>;
  readonly #unsaved = new Set<CatalogRecord>();
  readonly #removed: string[] = [];
  /** The last two batches. A fork is usually not much younger than its parent, so this spares rescans. */
  readonly #recentFiles = new Map<string, SessionFile>();
  readonly #grown = new Map<string, boolean>();
  #trash: TrashedSession[] | undefined;

  constructor(home: string, cache: CatalogCache) {
    this.#home = home;
    this.#cache = cache;
    this.#known = cache.records;
  }

  visit(paths: readonly string[], onProgress?: OnProgress): void {
    const changed: { path: string; name: string; size: number }[] = [];
    for (const path of paths) {
      const stats = bestEffort(() => statSync(path, { throwIfNoEntry: false }) ?? null);
      if (stats === null) continue;
      const record = this.#known.get(path);
      if (stats && record?.stamp === stampOf(stats)) {
        this.records.push(record);
      } else {
        changed.push({ path, name: basename(path), size: stats?.size ?? 0 });
      }
    }
    if (changed.length === 0) return;

    // File names begin with the time, so parents come before their forks.
    changed.sort((a, b) => (a.name < b.name ? -1 : 1));
    let done = 0;
    onProgress?.({ index: "catalog", done, total: changed.length });
    for (const [path, scanned] of shareWork(SCANNING, changed, this.#home)) {
      this.#read(path, scanned);
      if (++done % FILES_PER_BATCH === 0) this.#finishBatch();
      onProgress?.({ index: "catalog", done, total: changed.length });
    }
  }

  /** Works out what each of `records` inherited, unless that is known for its parent as it now is. */
  trace(records: readonly CatalogRecord[], parents: Parents): void {
    for (const record of records) {
      const parent = parents.get(record);
      const parentState = parent ? `${parent.size}:${parent.checksum}` : "";
      if (record.lineage?.parentState === parentState) continue;
      if (record.lineage && parent && this.#hasOnlyGrown(parent, record.lineage.parentState)) {
        record.lineage.parentState = parentState;
        this.#unsaved.add(record);
        continue;
      }
      // This fails only for a file that changed just now, which the next refresh takes up.
      const traced = bestEffort(() =>
        traceLineage(
          this.#fileOf(record),
          (parent ? this.#fileOf(parent) : this.#trashedParent(record))?.index,
        ),
      );
      if (!traced) continue;
      record.lineage = { parentState, ...traced };
      this.#unsaved.add(record);
    }
  }

  report(path: string, error: unknown): void {
    if (!(error instanceof OffshootError)) throw error;
    if (error.code !== "SESSION_NOT_FOUND")
      this.problems.push({ path, code: error.code, message: error.message });
  }

  forgetUnvisited(): void {
    if (this.#known.size === this.records.length) return;
    const visited = new Set(this.records.map((record) => record.path));
    for (const path of this.#known.keys()) {
      if (visited.has(path)) continue;
      this.#known.delete(path);
      this.#removed.push(path);
      if (!bestEffort(() => statSync(path))) forgetCachedScan(this.#home, path);
    }
  }

  save(): void {
    this.#cache.save([...this.#unsaved, ...this.#removed.splice(0)]);
    this.#unsaved.clear();
  }

  #read(path: string, scanned: Scanned | undefined): void {
    try {
      const { file, record } = openScanned(path, this.#home, scanned);
      this.records.push(record);
      this.#known.set(path, record);
      this.#unsaved.add(record);
      this.#remember(file);
    } catch (error) {
      this.report(path, error);
    }
  }

  #finishBatch(): void {
    const parents = findParents(this.records);
    this.trace(
      [...this.#unsaved].filter((record) => !record.link || parents.has(record)),
      parents,
    );
    this.save();
  }

  /** What a parent adds later is nothing that a fork inherited, so its many forks need not be read after each turn. */
  #hasOnlyGrown({ path }: CatalogRecord, earlierState: string): boolean {
    const [size, checksum] = earlierState.split(":").map(Number);
    if (!size || checksum === undefined) return false;
    const key = `${earlierState} ${path}`;
    const grown =
      this.#grown.get(key) ??
      bestEffort(() => withOpenFile(path, (file) => hasPrefix(file, { size, checksum }))) ??
      false;
    this.#grown.set(key, grown);
    return grown;
  }

  /** A parent in the trash still tells what its fork inherited, so the fork keeps its title and its cost. */
  #trashedParent({ link }: CatalogRecord): SessionFile | undefined {
    if (!link) return undefined;
    this.#trash ??= bestEffort(() => listTrash(this.#home)) ?? [];
    const trashed = this.#trash.find(({ id, path }) => (link.id ? id === link.id : path === link.path));
    return trashed && bestEffort(() => this.#fileOf({ path: trashedFile(this.#home, trashed.trashId) }));
  }

  #fileOf({ path }: Pick<CatalogRecord, "path">): SessionFile {
    return this.#recentFiles.get(path) ?? this.#remember(new SessionFile(path, this.#home));
  }

  #remember(file: SessionFile): SessionFile {
    this.#recentFiles.set(file.path, file);
    const [oldest] = this.#recentFiles.keys();
    if (oldest !== undefined && this.#recentFiles.size > 2 * FILES_PER_BATCH)
      this.#recentFiles.delete(oldest);
    return file;
  }
}
