// The import that is running. It belongs to the tab and not to the Import page, so it goes on when that is left.

import type { ImportProgress, ImportResult } from "@offshoot/client";
import { create } from "zustand";
import { explain, interop } from "../data/api.ts";
import { go, usePlace } from "../data/place.ts";
import { refresh } from "../data/queries.ts";
import { notify } from "../ui/toasts.tsx";
import { counted } from "../ui/words.ts";
import { upload } from "./upload.ts";

interface Importing {
  running?: { stopper: AbortController; progress?: ImportProgress; isBehindAnotherTab?: boolean };
  /** Files that were dropped while it ran. */
  waiting: File[];
  /** How the last one ended. */
  ended?: { result?: ImportResult; error?: unknown; wasStopped?: boolean };
}

export const useImporting = create<Importing>(() => ({ waiting: [] }));

/** Only one import runs at a time. Files wait for the one before, and a second `all` is the same as the first. */
export function startImport(what: File[] | "all"): void {
  const { running, waiting } = useImporting.getState();
  if (!running) void run(what);
  else if (what !== "all") useImporting.setState({ waiting: [...waiting, ...what] });
}

export function stopImport(): void {
  useImporting.setState({ waiting: [] });
  useImporting.getState().running?.stopper.abort();
}

async function run(what: File[] | "all", earlier?: ImportResult): Promise<void> {
  const stopper = new AbortController();
  const { signal } = stopper;
  const show = (state: Partial<Importing["running"]>): void =>
    useImporting.setState({ running: { stopper, ...state } });
  const options = { signal, onProgress: (progress: ImportProgress) => show({ progress }) };
  const send = (): Promise<ImportResult> => {
    show({});
    return what === "all" ? interop.import({ all: true }, options) : upload(what, options);
  };
  useImporting.setState({ running: { stopper }, ended: undefined });
  // Closing or reloading the tab ends the request, and with it the import.
  const askFirst = (event: Event): void => event.preventDefault();
  addEventListener("beforeunload", askFirst);
  const ended: NonNullable<Importing["ended"]> = await inTurn(send, signal, () =>
    show({ isBehindAnotherTab: true }),
  ).then(
    (result) => ({ result: earlier ? joined(earlier, result) : result }),
    (error) => ({ result: earlier, ...(signal.aborted ? { wasStopped: true } : { error }) }),
  );
  removeEventListener("beforeunload", askFirst);
  void refresh("sessions");

  const { waiting } = useImporting.getState();
  useImporting.setState({ running: undefined, waiting: [], ended });
  if (ended.error && (waiting.length > 0 || !isOnImportPage()))
    notify(explain(ended.error), { tone: "error" });
  if (waiting.length > 0) await run(waiting, ended.result);
  else if (ended.result && !isOnImportPage()) announce(ended.result);
}

/** Waits for any import of another tab. Browsers have no locks on a page that is neither local nor https. */
async function inTurn<Result>(
  work: () => Promise<Result>,
  signal: AbortSignal,
  onWait: () => void,
): Promise<Result> {
  if (!navigator.locks) return work();
  const name = "offshoot import";
  if ((await navigator.locks.query()).held?.some((lock) => lock.name === name)) onWait();
  return navigator.locks.request(name, { signal }, work);
}

function joined(first: ImportResult, second: ImportResult): ImportResult {
  return {
    ...second,
    imported: [...first.imported, ...second.imported],
    warnings: [...first.warnings, ...second.warnings],
    failed: [...first.failed, ...second.failed],
  };
}

const isOnImportPage = (): boolean => usePlace.getState().view === "import";

function announce({ imported, failed }: ImportResult): void {
  const failures = failed.length > 0 ? ` ${counted(failed.length, "file")} could not be imported.` : "";
  notify(`The import is done: ${counted(imported.length, "session")}.${failures}`, {
    tone: failures ? "warning" : undefined,
    actions: [{ name: "Show", run: () => go({ view: "import" }) }],
  });
}
