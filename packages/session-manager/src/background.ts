import { statSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { type ErrorCode, OffshootError } from "@offshoot/session-format";
import { bestEffort } from "./disk/io-errors.ts";
import type { ForkOptions, ForkResult } from "./session-manager.ts";
import type { StoreOptions } from "./store-location.ts";

/** Below this, the work is over about as soon as a thread could start. */
const LARGE_FILE_BYTES = 8 * 1024 * 1024;

/** Index a file into the cache; and with `fork`, fork it and index the fork. */
export interface BackgroundJob {
  file: string;
  store: StoreOptions;
  fork?: ForkOptions & { cursor: string | null };
}

export type BackgroundOutcome = {
  fork?: ForkResult;
  error?: { code: ErrorCode; message: string; detail?: string };
};

/** Undefined if the file is small, or no thread could be started: then the caller does the work. */
export async function inBackground(job: BackgroundJob): Promise<BackgroundOutcome | undefined> {
  if ((bestEffort(() => statSync(job.file).size) ?? 0) < LARGE_FILE_BYTES) return undefined;
  const outcome = await new Promise<BackgroundOutcome | undefined>((resolve) => {
    const worker = new Worker(new URL("./background-worker.js", import.meta.url), {
      workerData: job,
      execArgv: [],
    });
    worker.once("message", resolve).once("error", () => resolve(undefined));
  });
  if (outcome?.error)
    throw new OffshootError(outcome.error.code, outcome.error.message, { detail: outcome.error.detail });
  return outcome;
}
