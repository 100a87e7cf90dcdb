import { statSync } from "node:fs";
import { basename, join } from "node:path";
import { bestEffort, namesIn, pathKey, readJson, settledStampOf, writePrivateJson } from "@offshoot/disk";
import { JOURNAL_AGENTS, journalFolder, journalSize } from "@offshoot/session-files/internal";
import * as z from "zod";
import { IMPORT_REVISION } from "./blocks.ts";
import { threadIdIn, threadNamesNear } from "./codex/names.ts";
import { codexRootOf } from "./sources.ts";

const noteSchema = z.object({
  stamp: z.string(),
  sessionIds: z.array(z.string()),
  /** It failed, or lacks its history. Following leaves it until it changes, but an import tries it again. */
  isFaulty: z.boolean().optional(),
});
const ledgerSchema = z.compile(z.record(z.string(), noteSchema));

export type LedgerNote = z.infer<typeof noteSchema>;

/** Which sessions each source gave a store, so that one which has not changed need not be read again. It is only a cache. */
export class Ledger {
  readonly #home: string;
  readonly #path: string;
  #notes: Record<string, LedgerNote>;
  #unsaved: Record<string, LedgerNote> = {};

  constructor({ home, sessionsDir }: { home: string; sessionsDir: string }) {
    this.#home = home;
    this.#path = join(home, "cache", `imports-v${IMPORT_REVISION}`, `${pathKey(sessionsDir)}.json`);
    this.#notes = readJson(this.#path, ledgerSchema) ?? {};
  }

  /**
   * Gives sources their stamps, which change with all that a session is made from: the file, its journal of checkpoints
   * and its name. Take a stamp before reading the file. It is empty for a file that is changing at this moment.
   */
  stamper(): (source: string) => string {
    const home = this.#home;
    const journals = new Map(
      JOURNAL_AGENTS.flatMap((agent) =>
        (bestEffort(() => namesIn(journalFolder(home, agent))) ?? []).map((name) => [
          basename(name, ".jsonl"),
          agent,
        ]),
      ),
    );
    const names = new Map<string | undefined, ReadonlyMap<string, string>>();
    return (source) => {
      const root = codexRootOf(source);
      if (!names.has(root)) names.set(root, threadNamesNear(source));
      const file = bestEffort(() => settledStampOf(statSync(source)));
      const sessionId = this.#notes[source]?.sessionIds[0] ?? threadIdIn(basename(source)) ?? "";
      const agent = journals.get(sessionId);
      const journal = agent ? journalSize({ home, agent, sessionId }) : 0;
      return file ? `${file} ${journal} ${names.get(root)?.get(sessionId) ?? ""}` : "";
    };
  }

  noteOn(source: string): LedgerNote | undefined {
    return this.#notes[source];
  }

  note(source: string, note: LedgerNote): void {
    if (JSON.stringify(note) === JSON.stringify(this.#notes[source])) return;
    this.#notes[source] = note;
    this.#unsaved[source] = note;
  }

  /** Keeps what other processes have noted meanwhile. */
  save(): void {
    if (Object.keys(this.#unsaved).length === 0) return;
    this.#notes = { ...this.#notes, ...readJson(this.#path, ledgerSchema), ...this.#unsaved };
    this.#unsaved = {};
    bestEffort(() => writePrivateJson(this.#path, this.#notes, { durable: false }));
  }
}
