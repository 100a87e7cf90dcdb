import { parentPort, workerData } from "node:worker_threads";
import { bestEffort, TICK_MS } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import type { BackgroundJob, BackgroundOutcome, FileJob } from "./background.ts";
import { SessionManager } from "./session-manager.ts";
import { SessionStore } from "./session-store.ts";
import type { StoreOptions } from "./store-location.ts";

const send = (outcome: BackgroundOutcome): void => parentPort?.postMessage(outcome);

async function openOrFork({ file, store, fork: request }: FileJob): Promise<BackgroundOutcome> {
  const session = SessionManager.open(file, store);
  if (!request) return {};
  const { cursor, ...options } = request;
  session.branch(cursor);
  const fork = session.fork(options);
  // Once the clock has moved on, the fork's index is cached with a stamp that its next reader can trust.
  await new Promise((resolve) => setTimeout(resolve, TICK_MS + 5));
  bestEffort(() => SessionManager.open(fork.file, store));
  return { fork };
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
  send("search" in job ? indexForSearch(job.store) : await openOrFork(job));
} catch (error) {
  if (!(error instanceof OffshootError)) throw error;
  send({ error: { code: error.code, message: error.message, detail: error.detail } });
}
