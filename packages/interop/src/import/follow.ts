// Following keeps the store up with the files of Claude Code and Codex, with no import step.
import { setTimeout } from "node:timers/promises";
import { isFollowing, SessionStore } from "@offshoot/session-manager";
import { Import, type ImportOptions, type ImportResult } from "./import.ts";
import { Ledger } from "./ledger.ts";
import { findForeignStores } from "./sources.ts";

/** The pause between looks grows with what a look costs, within these bounds. */
const PAUSE = { leastMs: 300, mostMs: 1000, timesTheLook: 20 };

export interface KeepFollowingOptions extends ImportOptions {
  signal: AbortSignal;
  /** Called after each look that changed a session. */
  onChange?(result: ImportResult): void;
  /** Called if a look fails as a whole. The next one is still made. */
  onError?(error: unknown): void;
}

/**
 * Takes in what Claude Code and Codex have written since the last time, if following is on for the store.
 * The result names only the files that had changed.
 */
export function followSessions(options: ImportOptions = {}): Promise<ImportResult> {
  const { store = new SessionStore() } = options;
  return look(store, options, () => new Ledger(store));
}

/** Does as `followSessions` again and again, until the signal aborts. It notices when following is turned on or off. */
export async function keepFollowing({ onChange, onError, ...options }: KeepFollowingOptions): Promise<void> {
  const { store = new SessionStore(), signal } = options;
  let ledger: Ledger | undefined;
  while (!signal.aborted) {
    const begun = performance.now();
    let pauseMs = PAUSE.leastMs;
    try {
      const result = await look(store, options, () => (ledger ??= new Ledger(store)));
      if (result.imported.some(({ status }) => status !== "unchanged")) onChange?.(result);
      else
        pauseMs = Math.min(PAUSE.mostMs, Math.max(pauseMs, (performance.now() - begun) * PAUSE.timesTheLook));
    } catch (error) {
      onError?.(error);
    }
    await setTimeout(pauseMs, undefined, { signal, ref: false }).catch(() => undefined);
  }
}

async function look(
  store: SessionStore,
  options: ImportOptions,
  openLedger: () => Ledger,
): Promise<ImportResult> {
  if (!isFollowing(store)) return { imported: [], warnings: [], failed: [], stopped: false };
  const ledger = openLedger();
  const stampOf = ledger.stamper();
  const changed = findForeignStores()
    .flatMap(({ files }) => files)
    .filter((path) => (stampOf(path) || undefined) !== (ledger.noteOn(path)?.stamp ?? ""));
  const sources = changed.map((path) => ({ path, isNamed: false }));
  return new Import(store, options, { ledger, isFollowing: true }).run(sources);
}
