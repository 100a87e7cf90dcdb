import { parentPort, workerData } from "node:worker_threads";
import { OffshootError } from "@offshoot/session-format";
import type { BackgroundJob, BackgroundOutcome } from "./background.ts";
import { bestEffort } from "./disk/io-errors.ts";
import { TICK_MS } from "./disk/stamp.ts";
import { SessionManager } from "./session-manager.ts";

async function run({ file, store, fork: request }: BackgroundJob): Promise<BackgroundOutcome> {
  try {
    const session = SessionManager.open(file, store);
    if (!request) return {};
    const { cursor, ...options } = request;
    if (cursor === null) session.resetLeaf();
    else session.branch(cursor);
    const fork = session.fork(options);
    // Once the clock has moved on, the fork's index is cached with a stamp that its next reader can trust.
    await new Promise((resolve) => setTimeout(resolve, TICK_MS + 5));
    bestEffort(() => SessionManager.open(fork.file, store));
    return { fork };
  } catch (error) {
    if (!(error instanceof OffshootError)) throw error;
    return { error: { code: error.code, message: error.message, detail: error.detail } };
  }
}

parentPort?.postMessage(await run(workerData));
