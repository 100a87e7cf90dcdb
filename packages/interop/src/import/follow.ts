// Following keeps the store up with the files of Claude Code and Codex, with no import step.
import { setTimeout } from "node:timers/promises";
import type { ErrorCode } from "@offshoot/session-format";
import { isFollowing, SessionStore } from "@offshoot/session-manager";
import { Import, type ImportOptions, type ImportResult } from "./import.ts";
import { Ledger } from "./ledger.ts";
import { findForeignStores } from "./sources.ts";

/** The pause between looks grows with what a look costs, within these bounds. */
const PAUSE = { leastMs: 300, mostMs: 1000, timesTheLook: 20 };

/** Not reported. A session that is in use is imported later, and an agent's files may vanish, or be no sessions. */
const EXPECTED: readonly ErrorCode[] = [
  "SESSION_LOCKED",
  "SESSION_BUSY",
  "SHELL_RUNNING",
  "SESSION_CLOSED",
  "SESSION_CHANGED",
  "SESSION_NOT_FOUND",
  "NOT_A_SESSION",
];

export interface KeepFollowingOptions extends ImportOptions {
  signal: AbortSignal;
  /** Called after each look that changed a session. */
  onChange?(result: ImportResult): void;
  /** Called once for each thing that goes wrong. Following goes on. */
  onError?(message: string): void;
}

/**
 * Takes in what Claude Code and Codex have written since the last time, if following is on for the store.
 * The result names only the files that had changed.
 */
export function followSessions(options: ImportOptions = {}): Promise<ImportResult> {
  const { store = new SessionStore() } = options;
  return importChanges(store, options, () => new Ledger(store));
}

/** Does as `followSessions` again and again, until the signal aborts. It notices when following is turned on or off. */
export async function keepFollowing({ onChange, onError, ...options }: KeepFollowingOptions): Promise<void> {
  const { store = new SessionStore(), signal } = options;
  let ledger: Ledger | undefined;
  const told = new Set<string>();
  const tell = (message: string): void => {
    if (!told.has(message)) onError?.(message);
    told.add(message);
  };
  while (!signal.aborted) {
    const begun = performance.now();
    let pauseMs = PAUSE.leastMs;
    try {
      const result = await importChanges(store, options, () => (ledger ??= new Ledger(store)));
      for (const { message } of result.failed) tell(`A session could not be followed. ${message}`);
      if (result.imported.some(({ status }) => status !== "unchanged")) onChange?.(result);
      else
        pauseMs = Math.min(PAUSE.mostMs, Math.max(pauseMs, (performance.now() - begun) * PAUSE.timesTheLook));
    } catch (error) {
      tell(`Sessions could not be followed. ${error instanceof Error ? error.message : error}`);
    }
    await setTimeout(pauseMs, undefined, { signal, ref: false }).catch(() => undefined);
  }
}

async function importChanges(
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
  const result = await new Import(store, options, { ledger, isFollowing: true }).run(sources);
  return { ...result, failed: result.failed.filter(({ code }) => !EXPECTED.includes(code)) };
}
