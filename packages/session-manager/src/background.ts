import { statSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { bestEffort } from "@offshoot/disk";
import { type ErrorCode, OffshootError } from "@offshoot/session-format";
import type { IndexProgress, OnProgress } from "./catalog/session-info.ts";
import type { StoreOptions } from "./store-location.ts";

/** Below this, the work is over about as soon as a thread could start. */
const LARGE_FILE_BYTES = 8 * 1024 * 1024;

/** Index a file into the cache. */
export interface FileJob {
  file: string;
  store: StoreOptions;
}

export type BackgroundJob = FileJob | { search: true; store: StoreOptions };

/** A thread sends any number of these with `progress`, then one without. */
export type BackgroundOutcome = {
  progress?: IndexProgress;
  error?: { code: ErrorCode; message: string; detail?: string };
};

/** Undefined if the file is small, or no thread could be started: then the caller does the work. */
export async function inBackground(job: FileJob): Promise<BackgroundOutcome | undefined> {
  return (bestEffort(() => statSync(job.file).size) ?? 0) < LARGE_FILE_BYTES ? undefined : onThread(job);
}

/** Undefined if the thread failed, or was stopped by `signal`. */
export async function onThread(
  job: BackgroundJob,
  onProgress?: OnProgress,
  signal?: AbortSignal,
): Promise<BackgroundOutcome | undefined> {
  const outcome = await new Promise<BackgroundOutcome | undefined>((resolve) => {
    const worker = new Worker(new URL("./background-worker.js", import.meta.url), {
      workerData: job,
      execArgv: [],
    });
    signal?.addEventListener("abort", () => void worker.terminate());
    worker.on("message", (said: BackgroundOutcome) =>
      said.progress ? onProgress?.(said.progress) : resolve(said),
    );
    worker.once("error", () => resolve(undefined)).once("exit", () => resolve(undefined));
  });
  if (outcome?.error)
    throw new OffshootError(outcome.error.code, outcome.error.message, { detail: outcome.error.detail });
  return outcome;
}
