// While a stretch of work runs, this file says what its watcher must look at, to see an end that no hook reports.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { readJson, writePrivateJson } from "@offshoot/disk";
import type { JournalKey } from "@offshoot/session-files/internal";
import * as z from "zod";
import { hooksFolder } from "../activity.ts";

/** The key of the main agent among the workers. */
export const MAIN = "main";

const workerSchema = z.object({
  turnId: z.string(),
  transcript: z.string(),
  /** The transcript's size when the turn was first seen. */
  offset: z.number(),
});
const watchListSchema = z.object({
  version: z.literal(1),
  watcherPid: z.number(),
  agentPid: z.number().optional(),
  /** The project that is held. */
  root: z.string(),
  /** When the hook that began the stretch was started, in milliseconds since 1970. */
  since: z.number(),
  /** The main agent and the sub-agents that have been seen at work, by id. */
  workers: z.record(z.string(), workerSchema),
});

export type Worker = z.infer<typeof workerSchema>;
export type WatchList = z.infer<typeof watchListSchema>;

const pathOf = ({ home, agent, sessionId }: JournalKey): string =>
  join(hooksFolder(home), agent, "running", `${sessionId}.json`);

export function readWatchList(key: JournalKey): WatchList | undefined {
  return readJson(pathOf(key), watchListSchema);
}

export function writeWatchList(key: JournalKey, list: WatchList): void {
  writePrivateJson(pathOf(key), list, { durable: false });
}

export function removeWatchList(key: JournalKey): void {
  rmSync(pathOf(key), { force: true });
}
