import { join } from "node:path";
import { bestEffort, pathKey } from "@offshoot/disk";
import { OffshootError, type SessionEntry } from "@offshoot/session-format";
import type { CatalogRecord } from "../catalog/record.ts";
import type { OnProgress } from "../catalog/session-info.ts";
import { readBytes } from "../file/byte-source.ts";
import { withOpenFile } from "../file/open-file.ts";
import type { StoreLocation } from "../store-location.ts";
import { hitIn, type Search, type SearchHit, type SearchResults } from "./hit.ts";
import { PARTS, passageOf } from "./passage.ts";
import { type Place, SearchDatabase, toMatchExpression } from "./search-database.ts";
import { snippetMaker } from "./snippet.ts";
import { IN_MEMORY, isDamage, removeDatabase } from "./sqlite.ts";
import { updateIndex } from "./update-index.ts";

/** Raise this when the schema, the passages or the entry ids that reading derives change. */
const SEARCH_VERSION = 2;

/** Full-text search over a store. The index is a cache: damaged, it is rebuilt; unwritable, it is kept in memory. */
export class SearchIndex {
  readonly #home: string;
  readonly #path: string;
  readonly #onProgress: OnProgress | undefined;
  #database: SearchDatabase | undefined;
  /** What the index was last brought in line with. The catalog keeps a record's identity while its file is unchanged. */
  #current:
    | { records: readonly CatalogRecord[]; byPath: Map<string, CatalogRecord>; version: number }
    | undefined;

  constructor(store: StoreLocation, onProgress?: OnProgress) {
    this.#home = store.home;
    this.#path = join(store.home, "cache", `search-v${SEARCH_VERSION}-${pathKey(store.sessionsDir)}.sqlite`);
    this.#onProgress = onProgress;
  }

  search(records: readonly CatalogRecord[], search: Search): SearchResults {
    const attempt = (path: string): SearchResults => {
      try {
        this.#database ??= new SearchDatabase(path);
        return this.#search(this.#database, this.#update(this.#database, records), search);
      } catch (error) {
        bestEffort(() => this.close());
        throw error;
      }
    };
    try {
      return attempt(this.#path);
    } catch (error) {
      if (error instanceof OffshootError) throw error;
      const rebuild = (): SearchResults => {
        removeDatabase(this.#path);
        return attempt(this.#path);
      };
      return (isDamage(error) ? bestEffort(rebuild) : undefined) ?? attempt(IN_MEMORY);
    }
  }

  /** About how many bytes the next search would have to read first. */
  backlog(records: readonly Pick<CatalogRecord, "path" | "size">[]): number {
    const indexed =
      this.#current?.records ??
      bestEffort(() => {
        this.#database ??= new SearchDatabase(this.#path);
        return this.#database.files();
      });
    const sizes = new Map(indexed?.map(({ path, size }) => [path, size]));
    return records.reduce((sum, { path, size }) => sum + Math.abs(size - (sizes.get(path) ?? 0)), 0);
  }

  /** The records that the last search went by. */
  get lastRecords(): readonly CatalogRecord[] | undefined {
    return this.#current?.records;
  }

  close(): void {
    const database = this.#database;
    this.#database = this.#current = undefined;
    database?.close();
  }

  #update(database: SearchDatabase, records: readonly CatalogRecord[]): Map<string, CatalogRecord> {
    const version = database.version();
    const current = this.#current;
    const unchanged = current?.version === version && current.records.length === records.length;
    if (unchanged && records.every((record, position) => record === current.records[position]))
      return current.byPath;

    updateIndex(database, records, this.#home, this.#onProgress);
    this.#current = { records, byPath: new Map(records.map((record) => [record.path, record])), version };
    return this.#current.byPath;
  }

  #search(
    database: SearchDatabase,
    byPath: Map<string, CatalogRecord>,
    { phrases, limit, paths }: Search,
  ): SearchResults {
    const snippetOf = snippetMaker(phrases);
    const results: SearchHit[] = [];
    const seen = new Set<string>();
    for (const part of PARTS) {
      for (const place of database.find(part, toMatchExpression(phrases), limit + 1, paths)) {
        const record = byPath.get(place.path);
        if (!record || seen.has(place.path + place.entry)) continue;
        if (results.length === limit) return { results, truncated: true };
        seen.add(place.path + place.entry);
        const hit = bestEffort(() => {
          const entry = { ...readEntry(place), id: place.entry };
          return hitIn(record, entry, snippetOf(passageOf(entry)[part]));
        });
        // No hit only if the file was rewritten in the moment since the index was brought up to date.
        if (hit) results.push(hit);
      }
    }
    return { results, truncated: false };
  }
}

function readEntry({ path, offset, length }: Place): SessionEntry {
  return JSON.parse(new TextDecoder().decode(withOpenFile(path, (file) => readBytes(file, offset, length))));
}
