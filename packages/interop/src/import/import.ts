import { statSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, isFolder, Pace, resolvePath } from "@offshoot/disk";
import { type ErrorCode, OffshootError } from "@offshoot/session-format";
import { SessionStore } from "@offshoot/session-manager";
import { isOnlyCopy } from "../driven/copies.ts";
import { type Finding, Findings } from "./findings.ts";
import { type Known, KnownSessions } from "./known-sessions.ts";
import { Ledger } from "./ledger.ts";
import { nothingSaid } from "./open.ts";
import { linkRelatives } from "./relatives.ts";
import type { Saved } from "./save.ts";
import { type ImportContext, SourceImport } from "./source-import.ts";
import { findForeignStores, sessionFilesIn } from "./sources.ts";
import type { SourceFormat } from "./transcript.ts";

export interface ImportOptions {
  /** By default, pi's store. */
  store?: SessionStore;
  /** Stops after keeping the sessions that are whole. Importing again goes on from there. */
  signal?: AbortSignal;
  onProgress?(progress: ImportProgress): void;
  /** Called when another writer has a session that is to be updated. If it lets go, the import goes on. */
  onLocked?(sessionId: string): Promise<void>;
}

export interface ImportProgress {
  /** Files, and bytes. */
  done: number;
  total: number;
  bytesDone: number;
  bytesTotal: number;
}

export interface ImportedSession extends Saved {
  sessionId: string;
  source: string;
  format: SourceFormat;
  cwd: string;
  subagent: boolean;
}

export interface ImportResult {
  imported: ImportedSession[];
  warnings: (Finding & { source: string })[];
  /** The files that could not be imported. None of them stops the rest. */
  failed: { source: string; code: ErrorCode; message: string }[];
  stopped: boolean;
}

/** The ledger is saved this often, so that a first import which is killed goes on where it stopped. */
const FILES_PER_SAVE = 200;
/** Failures that may be over by the next try. */
const TEMPORARY_FAILURES: readonly ErrorCode[] = [
  "SESSION_LOCKED",
  "SESSION_BUSY",
  "SESSION_CLOSED",
  "SHELL_RUNNING",
  "SESSION_NOT_FOUND",
  "IO_ERROR",
  "SESSION_CHANGED",
];

/** Imports files of any of the three formats, and the files in folders. A session of Claude Code's brings its sub-agents. */
export function importSessions(paths: readonly string[], options: ImportOptions = {}): Promise<ImportResult> {
  const { store = new SessionStore() } = options;
  const sources = paths.flatMap((given) => {
    const path = resolvePath(given, store.options.cwd ?? ".");
    if (isFolder(path)) return sessionFilesIn(path).map((each) => ({ path: each, isNamed: false }));
    const subagents = sessionFilesIn(join(path.replace(/\.jsonl$/, ""), "subagents"));
    return [{ path, isNamed: true }, ...subagents.map((each) => ({ path: each, isNamed: false }))];
  });
  return new Import(store, options).run(sources);
}

/** Imports all that is in the stores of Claude Code and Codex. What you have put in the trash stays there. */
export function importAll(options: ImportOptions = {}): Promise<ImportResult> {
  const sources = findForeignStores().flatMap(({ files }) => files.map((path) => ({ path, isNamed: false })));
  return new Import(options.store ?? new SessionStore(), options).run(sources);
}

interface Source {
  path: string;
  /** Asked for by name, and not merely found. */
  isNamed: boolean;
}

export class Import {
  readonly #store: SessionStore;
  readonly #options: ImportOptions;
  readonly #ledger: Ledger;
  readonly #isFollowing: boolean;
  readonly #known: KnownSessions;
  readonly #result: ImportResult = { imported: [], warnings: [], failed: [], stopped: false };
  /** For each group of relatives that may have a new member, by its `kin`, a source to name in a warning. */
  readonly #groupsToLink = new Map<string, string>();

  constructor(
    store: SessionStore,
    options: ImportOptions,
    { ledger = new Ledger(store), isFollowing = false }: { ledger?: Ledger; isFollowing?: boolean } = {},
  ) {
    this.#store = store;
    this.#options = options;
    this.#ledger = ledger;
    this.#isFollowing = isFollowing;
    this.#known = new KnownSessions(store);
  }

  async run(given: Source[]): Promise<ImportResult> {
    const { signal, onProgress, onLocked } = this.#options;
    const sources = [
      ...new Map(given.toReversed().map((source) => [source.path, source])).values(),
    ].reverse();
    const sizes = sources.map(({ path }) => bestEffort(() => statSync(path).size) ?? 0);
    const [total, bytesTotal] = [sources.length, sizes.reduce((sum, size) => sum + size, 0)];
    let [done, bytes, fraction] = [0, 0, 0];
    const report = (): void =>
      onProgress?.({ done, total, bytesDone: Math.round(bytes + fraction * (sizes[done] ?? 0)), bytesTotal });
    const pace = new Pace(signal, report);
    const advance = (now: number): void => {
      fraction = Math.max(fraction, now);
    };
    const context = {
      store: this.#store,
      known: this.#known,
      isFollowing: this.#isFollowing,
      pace,
      advance,
      onLocked,
    };
    const stampOf = this.#ledger.stamper();

    for (const source of sources) {
      const stamp = stampOf(source.path);
      try {
        if (pace.isDue) await pace.pause();
        if (!this.#isUpToDate(source, stamp)) await this.#importFile(source, stamp, context);
      } catch (error) {
        this.#result.stopped = signal?.aborted ?? false;
        if (this.#result.stopped) break;
        const { code, message } =
          error instanceof OffshootError
            ? error
            : new OffshootError("INTERNAL", `${source.path} could not be converted: ${error}`);
        this.#result.failed.push({ source: source.path, code, message });
        if (this.#isFollowing && !TEMPORARY_FAILURES.includes(code))
          this.#ledger.note(source.path, { stamp, sessionIds: [], isFaulty: true });
      }
      [bytes, done, fraction] = [bytes + (sizes[done] ?? 0), done + 1, 0];
      if (done % FILES_PER_SAVE === 0) this.#ledger.save();
    }
    this.#ledger.save();
    await this.#linkRelatives();
    if (!this.#result.stopped) report();
    return this.#result;
  }

  /** Whether the file need not be read: it is as it was when it was imported, or what it gave is in the trash. */
  #isUpToDate({ path, isNamed }: Source, stamp: string): boolean {
    const note = this.#ledger.noteOn(path);
    if (isNamed || !note || note.isFaulty) return false;
    const { sessionIds } = note;
    const isTrashed = sessionIds.length > 0 && sessionIds.every((id) => this.#known.inTrash(id));
    if (isTrashed && this.#isFollowing) return true;
    if (!stamp || note.stamp !== stamp) return false;
    if (!sessionIds.every((id) => this.#known.get(id) ?? this.#known.inTrash(id))) return false;
    for (const known of sessionIds.flatMap((id) => this.#known.get(id) ?? []))
      this.#report(path, known, { file: known.path, status: "unchanged", added: 0 }, true);
    return true;
  }

  async #importFile({ path, isNamed }: Source, stamp: string, context: ImportContext): Promise<void> {
    if (!isNamed && isOnlyCopy(this.#store.home, path))
      return this.#ledger.note(path, { stamp, sessionIds: [] });
    const { saved, sessionIds, findings, isUnfinished, wasReadWhole } = await SourceImport.run(
      path,
      isNamed,
      context,
    );
    if (sessionIds.length === 0 && isNamed) throw nothingSaid(path);
    for (const { known, ...each } of saved) this.#report(path, known, each, wasReadWhole);
    const found = findings.list();
    for (const finding of found) this.#result.warnings.push({ source: path, ...finding });
    const isFaulty = found.some(({ code }) => code === "MISSING_HISTORY") || undefined;
    this.#ledger.note(path, { stamp: isUnfinished ? "" : stamp, sessionIds, isFaulty });
  }

  #report(source: string, { id, cwd, imported }: Known, saved: Saved, mayHaveNewRelatives: boolean): void {
    const format = imported?.from === "codex" || imported?.from === "claude-code" ? imported.from : "pi";
    this.#result.imported.push({
      sessionId: id,
      ...saved,
      source,
      format,
      cwd,
      subagent: imported?.subagent ?? false,
    });
    if (mayHaveNewRelatives && imported?.kin) this.#groupsToLink.set(imported.kin, source);
  }

  async #linkRelatives(): Promise<void> {
    for (const [kin, source] of this.#groupsToLink) {
      const files = this.#known.relatives(kin).map(({ path }) => path);
      if (files.length < 2) continue;
      await linkRelatives(files, this.#store, new Pace()).catch((error) => {
        const findings = new Findings();
        findings.add("NOT_LINKED", null, error.message);
        for (const finding of findings.list()) this.#result.warnings.push({ source, ...finding });
      });
    }
  }
}
