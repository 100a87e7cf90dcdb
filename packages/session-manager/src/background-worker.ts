import { parentPort, workerData } from "node:worker_threads";
import { OffshootError } from "@offshoot/session-format";
import type { BackgroundJob, BackgroundOutcome, FileJob } from "./background.ts";
import { SessionManager } from "./session-manager.ts";
import { SessionStore } from "./session-store.ts";
import type { StoreOptions } from "./store-location.ts";

const send = (outcome: BackgroundOutcome): void => parentPort?.postMessage(outcome);

function indexFile({ file, store }: FileJob): BackgroundOutcome {
  SessionManager.open(file, store);
  return {};
}

function indexForSearch(options: StoreOptions): BackgroundOutcome {
  const store = new SessionStore({ ...options, onProgress: (progress) => send({ progress }) });
  // Any search brings the index up to date.
  store.search("offshoot", { limit: 1 });
  store.close();
  return {};
}

try {
  const job: BackgroundJob = workerData;
  send("search" in job ? indexForSearch(job.store) : indexFile(job));
} catch (error) {
  if (!(error instanceof OffshootError)) throw error;
  send({ error: { code: error.code, message: error.message, detail: error.detail } });
}
