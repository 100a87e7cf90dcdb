import { existsSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { bestEffort, canonical, changedMeanwhile, explainIo, resolvePath } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { parseQuery } from "@offshoot/session-format/internal/shared";
import { Catalog } from "./catalog/catalog.ts";
import { Discovery } from "./catalog/discover.ts";
import { type Family, familyOf } from "./catalog/family.ts";
import { latestHere } from "./catalog/latest-here.ts";
import { type ListedSession, nestForks } from "./catalog/listing.ts";
import { ambiguousSession, looksLikePath, matchSessions } from "./catalog/match-session.ts";
import { projectSessions } from "./catalog/project.ts";
import type { OnProgress, StoreProblem } from "./catalog/session-info.ts";
import { type Checkup, checkEach, checkSession } from "./checkup.ts";
import { forgetCachedScan } from "./file/index-cache.ts";
import { SessionFile } from "./file/session-file.ts";
import type { SearchResults } from "./search/hit.ts";
import { StoreSearch, type StoreSearchRequest } from "./search/store-search.ts";
import { SessionManager } from "./session-manager.ts";
import {
  isInStore,
  locateStore,
  optionsFor,
  type StoreLocation,
  type StoreOptions,
} from "./store-location.ts";
import { listTrash, moveToTrash, restoreFromTrash, type TrashedSession, trashedFile } from "./trash.ts";

const DEFAULT_SEARCH_LIMIT = 20;

export interface SessionStoreOptions extends StoreOptions {
  /** Called as new and changed files are indexed. */
  onProgress?: OnProgress;
}

export interface SearchOptions {
  /** The most hits to return; 20 by default. */
  limit?: number;
  /** False searches the files as the last search saw them, which spares a `stat` of each: for search as you type. */
  refresh?: boolean;
  /** Only the sessions of this folder's project, as `list` takes it. */
  project?: string;
  /** Lets each word of three letters or more have any ending, unless it is in quotes. */
  prefixes?: boolean;
  /** Called first if much has to be indexed, as in a first search, with the hits in the most recent sessions alone. */
  onPartial?: (found: SearchResults) => void;
}

export interface SessionList {
  /** Forks under their parents, and the most recently active family first. */
  sessions: ListedSession[];
  problems: StoreProblem[];
}

/**
 * All the sessions in a folder. Each call sees the files as they are then, whoever wrote them.
 * A `session` argument is a path, an id, a unique start or end of an id, or a name; or `.`, for the latest one here.
 */
export class SessionStore {
  readonly #location: StoreLocation;
  readonly #catalog: Catalog;
  readonly #search: StoreSearch;

  constructor({ onProgress, ...options }: SessionStoreOptions = {}) {
    this.#location = locateStore(options);
    this.#catalog = new Catalog(this.#location, onProgress);
    this.#search = new StoreSearch(this.#location, this.#catalog, onProgress);
  }

  /** For `SessionManager` and others that take the place of a store. */
  get options(): StoreOptions {
    return optionsFor(this.#location);
  }

  get home(): string {
    return this.#location.home;
  }

  get sessionsDir(): string {
    return this.#location.sessionsDir;
  }

  /** With `cwd`, those that work in that very folder. With `project`, those anywhere in its repository. Both take in worktree forks. */
  list({ cwd, project }: { cwd?: string; project?: string } = {}): SessionList {
    const listing = this.#catalog.refresh();
    const recent = listing.recent(cwd);
    const sessions =
      project === undefined
        ? recent
        : projectSessions(recent, resolvePath(project, this.#location.cwd), this.home);
    return { sessions: nestForks(sessions), problems: listing.problems };
  }

  /** The path of a session. Throws `SESSION_NOT_FOUND`, or `AMBIGUOUS_SESSION` with the candidates in `detail`. */
  resolve(session: string): string {
    if (session === ".") return latestHere(this.#catalog.refresh().recent(), this.#location.cwd).path;
    const path = resolvePath(session, this.#location.cwd);
    if (looksLikePath(session) && existsSync(path)) return path;

    const [match, ...others] = matchSessions(this.#catalog.refresh().all, session);
    if (match && others.length > 0) throw ambiguousSession(session, [match, ...others]);
    if (match) return match.path;
    if (bestEffort(() => statSync(path).isFile())) return path;

    const trashed = this.#matchTrashed(session).length > 0;
    const problem = looksLikePath(session)
      ? `There is no file at ${path}`
      : `No session in ${this.sessionsDir} fits ${JSON.stringify(session)}`;
    const advice = trashed
      ? "It is in the trash: restore it first."
      : "Name a session by its path, its id, the start or end of its id, or its name.";
    throw new OffshootError("SESSION_NOT_FOUND", `${problem}. ${advice}`);
  }

  open(session: string): SessionManager {
    return SessionManager.open(this.resolve(session), this.options);
  }

  create(cwd: string): SessionManager {
    return SessionManager.create(cwd, this.options);
  }

  /** A session with its ancestors and all their forks. For a file outside the store, its folder is searched too. */
  family(session: string): Family {
    // Opened here, so that a file that is no session is refused with its own error.
    const { path } = new SessionFile(this.resolve(session), this.#location.home);
    const inStore = isInStore(this.#location, path);
    const isStored = inStore && path.endsWith(".jsonl");
    const neighbours = inStore ? [] : new Discovery().inFolder(dirname(path));
    const { all } = this.#catalog.refresh(isStored ? [] : [...new Set([path, ...neighbours])]);
    const member =
      all.find((other) => other.path === path) ??
      all.find((other) => canonical(other.path) === canonical(path));
    if (!member) throw changedMeanwhile(path);
    return familyOf(member, all, this.#location.home);
  }

  /**
   * Finds entries on every branch of every session; one that forks share is found once.
   * Hits in the conversation come before hits in thinking and tools, and recent ones first.
   */
  search(query: string, options: SearchOptions = {}): SearchResults {
    const request = this.#searchRequest(query, options);
    return request ? this.#search.find(request) : { results: [], truncated: false };
  }

  /** As `search`, but much indexing is done on another thread. For servers. */
  async searchAsync(
    query: string,
    { onProgress, ...options }: SearchOptions & { onProgress?: OnProgress } = {},
  ): Promise<SearchResults> {
    const request = this.#searchRequest(query, options);
    return request ? this.#search.findAsync(request, onProgress) : { results: [], truncated: false };
  }

  /**
   * Finds the damage in one session, or in all. With `repair`, damaged files are rewritten as they read,
   * with a backup; a session named here is also upgraded if it is old.
   */
  check({ session, repair = false }: { session?: string; repair?: boolean } = {}): Checkup {
    if (session !== undefined) {
      const checkup = { checked: 1, diagnostics: [], repaired: [], problems: [] };
      const path = this.resolve(session);
      checkSession(checkup, path, this.open(path), repair);
      return checkup;
    }
    const { sessions, problems } = this.list();
    const checkup = { checked: sessions.length, diagnostics: [], repaired: [], problems };
    const damaged = sessions.filter(({ damage }) => damage > 0).map(({ path }) => path);
    checkEach(checkup, damaged, (path) => this.open(path), repair);
    return checkup;
  }

  /** Moves a session to the trash. Its forks are not touched. Throws `SESSION_LOCKED` while it has a writer. */
  trash(session: string, { partOf }: Pick<TrashedSession, "partOf"> = {}): TrashedSession {
    const file = new SessionFile(this.resolve(session), this.#location.home);
    const listed = this.#catalog.refresh().all.find(({ path }) => path === file.path);
    return moveToTrash(file, listed, partOf);
  }

  listTrash(): TrashedSession[] {
    return listTrash(this.#location.home);
  }

  /** Puts a trashed session back where it was. It may also be named by its `trashId`. */
  restore(session: string): TrashedSession {
    const matches = this.#matchTrashed(session);
    const [latest] = matches;
    if (!latest)
      throw new OffshootError(
        "SESSION_NOT_FOUND",
        `Nothing in the trash fits ${JSON.stringify(session)}. List the trash to see what is there.`,
      );
    if (matches.some(({ id, path }) => id !== latest.id || path !== latest.path))
      throw ambiguousSession(session, matches);
    restoreFromTrash(this.#location.home, latest);
    return latest;
  }

  /** Where a trashed session's file is, to read. */
  trashedFile({ trashId }: TrashedSession): string {
    return trashedFile(this.#location.home, trashId);
  }

  /** Deletes a trashed session for good. */
  purge(trashed: TrashedSession): void {
    const file = this.trashedFile(trashed);
    explainIo(`remove ${file}`, () => {
      // The session goes first: without its record, it would stop every later gc.
      rmSync(file, { force: true });
      rmSync(dirname(file), { recursive: true, force: true });
    });
    forgetCachedScan(this.home, file);
  }

  /** Closes the search index, if a search opened it. The store stays usable. */
  close(): void {
    this.#search.close();
  }

  [Symbol.dispose](): void {
    this.close();
  }

  /** Undefined for a query with no words. */
  #searchRequest(
    query: string,
    { limit = DEFAULT_SEARCH_LIMIT, refresh = true, project, prefixes, onPartial }: SearchOptions,
  ): StoreSearchRequest | undefined {
    if (!Number.isSafeInteger(limit) || limit < 1)
      throw new OffshootError("INVALID_ARGUMENT", `The limit must be a whole number above 0, not ${limit}.`);
    const phrases = parseQuery(query, prefixes);
    if (phrases.length === 0) return undefined;
    const paths = project === undefined ? undefined : this.list({ project }).sessions.map(({ path }) => path);
    return { phrases, limit, paths, refresh, onPartial };
  }

  #matchTrashed(session: string): TrashedSession[] {
    const trashed = this.listTrash();
    const path = resolvePath(session, this.#location.cwd);
    const exact = trashed.filter((item) => item.trashId === session || item.path === path);
    return exact.length > 0 ? exact : matchSessions(trashed, session);
  }
}
