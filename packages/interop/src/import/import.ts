import { statSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, canonical, Pace, resolvePath } from "@offshoot/disk";
import { type ErrorCode, OffshootError, type SessionHeader } from "@offshoot/session-format";
import { type SessionInfo, SessionStore, type TrashedSession } from "@offshoot/session-manager";
import { type Finding, Findings } from "./findings.ts";
import { linkKin } from "./kin.ts";
import { Ledger } from "./ledger.ts";
import { nothingSaid, withTranscripts } from "./open.ts";
import { type Saved, saveNew, update } from "./save.ts";
import { findForeignStores, sessionFilesIn } from "./sources.ts";
import type { SourceFormat } from "./transcript.ts";

export interface ImportOptions {
  /** By default, pi's store. */
  store?: SessionStore;
  /** Stops after keeping the sessions that are whole. Importing again goes on from there. */
  signal?: AbortSignal;
  onProgress?(progress: ImportProgress): void;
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

type Known = Pick<SessionInfo, "id" | "path" | "cwd" | "imported">;

/** Imports files of any of the three formats, and the files in folders. A session of Claude Code's brings its sub-agents. */
export function importSessions(paths: readonly string[], options: ImportOptions = {}): Promise<ImportResult> {
  const { store = new SessionStore() } = options;
  const sources = paths.flatMap((given) => {
    const path = resolvePath(given, store.options.cwd ?? ".");
    if (bestEffort(() => statSync(path).isDirectory()))
      return sessionFilesIn(path).map((each) => ({ path: each, isNamed: false }));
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

class Import {
  readonly #store: SessionStore;
  readonly #options: ImportOptions;
  readonly #ledger: Ledger;
  readonly #result: ImportResult = { imported: [], warnings: [], failed: [], stopped: false };
  readonly #known = new Map<string, Known>();
  readonly #trashed = new Map<string, TrashedSession>();

  constructor(store: SessionStore, options: ImportOptions) {
    this.#store = store;
    this.#options = options;
    this.#ledger = new Ledger(store.home);
  }

  async run(given: Source[]): Promise<ImportResult> {
    const { signal, onProgress } = this.#options;
    for (const session of this.#store.list().sessions) this.#known.set(session.id, session);
    for (const trashed of this.#store.listTrash().reverse()) this.#trashed.set(trashed.id, trashed);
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

    for (const source of sources) {
      try {
        if (pace.isDue) await pace.pause();
        await this.#importFile(source, pace, advance);
      } catch (error) {
        this.#result.stopped = signal?.aborted ?? false;
        if (this.#result.stopped) break;
        const { code, message } =
          error instanceof OffshootError
            ? error
            : new OffshootError("INTERNAL", `${source.path} could not be converted: ${error}`);
        this.#result.failed.push({ source: source.path, code, message });
      }
      [bytes, done, fraction] = [bytes + (sizes[done] ?? 0), done + 1, 0];
    }
    this.#ledger.save();
    await this.#linkKin();
    if (!this.#result.stopped) report();
    return this.#result;
  }

  async #importFile(
    { path, isNamed }: Source,
    pace: Pace,
    advance: (fraction: number) => void,
  ): Promise<void> {
    const stamp = Ledger.stampOf(path);
    const before = isNamed ? undefined : this.#ledger.sessionsOf(path, stamp);
    if (before?.every((id) => this.#known.has(id) || this.#trashed.has(id))) {
      for (const known of before.flatMap((id) => this.#known.get(id) ?? []))
        this.#report(path, known, { file: known.path, status: "unchanged", added: 0 });
      return;
    }

    const findings = new Findings();
    const { options } = this.#store;
    const sessionIds = await withTranscripts(
      { path, findings, pace, advance },
      options,
      async (transcripts, _, stats) => {
        const ids: string[] = [];
        for (const transcript of transcripts) {
          const { id, cwd, offshoot } = transcript.header;
          const trashed = this.#known.has(id) ? undefined : this.#trashed.get(id);
          if (trashed && !isNamed) {
            ids.push(id);
            continue;
          }
          const file = trashed ? this.#store.restore(trashed.trashId).path : this.#known.get(id)?.path;
          let saved: Saved | undefined;
          if (file === undefined)
            saved = await saveNew(
              { ...transcript, header: this.#withParentPath(transcript.header) },
              options,
              stats,
              pace,
            );
          else if (canonical(file) === canonical(path)) saved = { file, status: "unchanged", added: 0 };
          else saved = await update(transcript, file, options, pace);
          if (!saved) continue;
          const known = { id, path: saved.file, cwd, imported: offshoot?.imported };
          this.#known.set(id, known);
          this.#report(path, known, saved);
          ids.push(id);
        }
        return ids;
      },
    );
    if (sessionIds.length === 0 && isNamed) throw nothingSaid(path);
    const found = findings.list();
    for (const finding of found) this.#result.warnings.push({ source: path, ...finding });
    if (!found.some(({ code }) => code === "MISSING_HISTORY")) this.#ledger.note(path, stamp, sessionIds);
  }

  /** Offshoot finds a parent by its id, whenever that comes. pi needs its path. */
  #withParentPath(header: SessionHeader): SessionHeader {
    const parent = this.#known.get(header.offshoot?.parentId ?? "");
    return parent ? { ...header, parentSession: parent.path } : header;
  }

  #report(source: string, { id, cwd, imported }: Known, saved: Saved): void {
    const format = imported?.from === "codex" || imported?.from === "claude-code" ? imported.from : "pi";
    this.#result.imported.push({
      sessionId: id,
      ...saved,
      source,
      format,
      cwd,
      subagent: imported?.subagent ?? false,
    });
  }

  async #linkKin(): Promise<void> {
    const groups = new Map<string | undefined, string[]>();
    for (const { path, imported } of this.#known.values())
      if (imported?.kin) groups.set(imported.kin, [...(groups.get(imported.kin) ?? []), path]);
    for (const { sessionId, source } of this.#result.imported) {
      const kin = this.#known.get(sessionId)?.imported?.kin;
      const files = groups.get(kin) ?? [];
      groups.delete(kin);
      if (files.length < 2) continue;
      await linkKin(files, this.#store.options, new Pace()).catch((error) => {
        const findings = new Findings();
        findings.add("NOT_LINKED", null, error.code);
        for (const finding of findings.list()) this.#result.warnings.push({ source, ...finding });
      });
    }
  }
}
