import { Pace } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { onThread } from "../background.ts";
import type { Catalog } from "../catalog/catalog.ts";
import type { OnProgress } from "../catalog/session-info.ts";
import { optionsFor, type StoreLocation } from "../store-location.ts";
import type { Search, SearchResults } from "./hit.ts";
import { filesByRecency, RecentSearch } from "./recent-search.ts";
import { SearchIndex } from "./search-index.ts";

/** Indexing this much takes about as long as starting a thread. */
const THREAD_BACKLOG_BYTES = 2 * 1024 * 1024;
/** Indexing this much takes about a second. */
const SLOW_BACKLOG_BYTES = 16 * 1024 * 1024;

export interface StoreSearchRequest extends Search {
  refresh: boolean;
  onPartial?: ((found: SearchResults) => void) | undefined;
}

/** Decides how a search is answered: from the index as it is, or after indexing here or on another thread. */
export class StoreSearch {
  readonly #store: StoreLocation;
  readonly #catalog: Catalog;
  readonly #index: SearchIndex;
  #indexing: { done: Promise<unknown>; stop: AbortController } | undefined;

  constructor(store: StoreLocation, catalog: Catalog, onProgress?: OnProgress) {
    this.#store = store;
    this.#catalog = catalog;
    this.#index = new SearchIndex(store, onProgress);
  }

  find({ refresh, onPartial, ...search }: StoreSearchRequest): SearchResults {
    const lastSeen = refresh ? undefined : this.#index.lastRecords;
    // Before the catalog is asked, since that too may have every file to read.
    const files = onPartial && !lastSeen ? filesByRecency(this.#store.sessionsDir) : undefined;
    if (files && this.#index.backlog(files) >= SLOW_BACKLOG_BYTES) {
      const recent = new RecentSearch(this.#store.home, search);
      for (const path of recent.choose(files)) recent.read(path);
      onPartial?.(recent.found);
    }
    return this.#index.search(lastSeen ?? this.#catalog.records(), search);
  }

  async findAsync(
    { refresh, onPartial, ...search }: StoreSearchRequest,
    onProgress?: OnProgress,
  ): Promise<SearchResults> {
    let isSlow = true;
    if (!this.#indexing) {
      const records = this.#catalog.records();
      const backlog = this.#index.backlog(records);
      if (backlog < THREAD_BACKLOG_BYTES)
        return this.#index.search((refresh ? undefined : this.#index.lastRecords) ?? records, search);
      isSlow = backlog >= SLOW_BACKLOG_BYTES;
    }
    this.#indexing ??= this.#indexOnThread(onProgress);
    const { done, stop } = this.#indexing;
    await Promise.all([done, isSlow && onPartial && this.#findRecent(search).then(onPartial)]);
    if (stop.signal.aborted)
      throw new OffshootError(
        "SESSION_CLOSED",
        "The store was closed while it was being indexed. Search again.",
      );
    return this.find({ ...search, refresh });
  }

  close(): void {
    this.#indexing?.stop.abort();
    this.#index.close();
  }

  #indexOnThread(onProgress: OnProgress | undefined): { done: Promise<unknown>; stop: AbortController } {
    const stop = new AbortController();
    const job = { search: true, store: optionsFor(this.#store) } as const;
    const done = onThread(job, onProgress, stop.signal).finally(() => {
      this.#indexing = undefined;
    });
    return { done, stop };
  }

  async #findRecent(search: Search): Promise<SearchResults> {
    const recent = new RecentSearch(this.#store.home, search);
    const paths = recent.choose(filesByRecency(this.#store.sessionsDir));
    for await (const path of new Pace().over(paths)) recent.read(path);
    return recent.found;
  }
}
