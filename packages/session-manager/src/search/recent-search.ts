import { statSync } from "node:fs";
import { bestEffort } from "@offshoot/disk";
import { patternOf, withoutAccents } from "@offshoot/session-format/internal/shared";
import { Discovery } from "../catalog/discover.ts";
import { summarise } from "../catalog/record.ts";
import { SessionFile } from "../file/session-file.ts";
import { hitIn, type Search, type SearchHit, type SearchResults } from "./hit.ts";
import { PARTS, type Passage, passageOf } from "./passage.ts";
import { snippetMaker } from "./snippet.ts";

/** Reading this much takes about a third of a second. */
const RECENT_BYTES = 16 * 1024 * 1024;

export interface StoredFile {
  path: string;
  size: number;
}

/** A store's session files, the most recently written first. It reads none of them. */
export function filesByRecency(sessionsDir: string): StoredFile[] {
  return new Discovery()
    .inStore(sessionsDir)
    .flatMap((path) => {
      const stats = bestEffort(() => statSync(path));
      return stats ? { path, size: stats.size, written: stats.mtimeMs } : [];
    })
    .sort((a, b) => b.written - a.written);
}

/** Searches the latest sessions by reading them, so that there is something to show while the index is built. */
export class RecentSearch {
  readonly #home: string;
  readonly #search: Search;
  readonly #patterns: RegExp[];
  /** By entry, so that one which forks share is found once. */
  readonly #hits: Record<keyof Passage, Map<string, SearchHit>> = { talk: new Map(), work: new Map() };

  constructor(home: string, search: Search) {
    this.#home = home;
    this.#search = search;
    this.#patterns = search.phrases.map((phrase) => patternOf([phrase]));
  }

  /** The files to `read`, in turn. It ends early once there are enough hits. */
  *choose(files: readonly StoredFile[]): Generator<string> {
    const { limit, paths } = this.#search;
    const wanted = paths && new Set(paths);
    let room = RECENT_BYTES;
    for (const { path, size } of files) {
      if (this.#hits.talk.size > limit) return;
      if (size > room || wanted?.has(path) === false) continue;
      room -= size;
      yield path;
    }
  }

  /** A file that cannot be read is passed over. Listing the store reports it. */
  read(path: string): void {
    bestEffort(() => this.#read(new SessionFile(path, this.#home)));
  }

  get found(): SearchResults {
    const hits = PARTS.flatMap((part) => [...this.#hits[part].values()]);
    return { results: hits.slice(0, this.#search.limit), truncated: hits.length > this.#search.limit };
  }

  #read(file: SessionFile): void {
    const [record, snippetOf] = [summarise(file), snippetMaker(this.#search.phrases)];
    for (const entry of file.read(file.table.rows()).reverse()) {
      const passage = passageOf(entry);
      const part = PARTS.find((each) => this.#matches(passage[each]));
      if (part && this.#hits[part].size <= this.#search.limit)
        this.#hits[part].set(
          `${entry.id} ${entry.timestamp}`,
          hitIn(record, entry, snippetOf(passage[part])),
        );
    }
  }

  #matches(text: string): boolean {
    const plain = withoutAccents(text.normalize());
    return this.#patterns.every((pattern) => plain.search(pattern) >= 0);
  }
}
