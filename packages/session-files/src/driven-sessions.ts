// When a driver runs Claude Code or Codex, the agent keeps a session of its own too. A record says that it is such a
// copy, so that the hooks and the importer leave it alone, and each turn is stored once.
import { basename, join } from "node:path";
import { readJson, writePrivateJson } from "@offshoot/disk";
import * as z from "zod";
import type { JournalAgent } from "./journal/journal.ts";

/** In the environment of an agent that a driver has started: the id of the Offshoot session that it works for. */
export const DRIVEN_VARIABLE = "OFFSHOOT_DRIVES";

const UUID_AT_END = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

const recordSchema = z.object({
  version: z.literal(1),
  /** The Offshoot session that it is a copy of. */
  sessionId: z.string(),
  /** The agent's file. */
  file: z.string(),
  /** The file's size when the driver last let go of it. Absent while a driver has it. */
  size: z.number().optional(),
});

export type DrivenRecord = z.infer<typeof recordSchema>;

export interface DrivenKey {
  home: string;
  agent: JournalAgent;
  /** The agent's own id for its session. */
  nativeId: string;
}

/** The lock is held for as long as a driver has the session. */
export function drivenPath({ home, agent, nativeId }: DrivenKey, ending: "json" | "lock"): string {
  return join(home, "driven", agent, `${nativeId}.${ending}`);
}

export function readDriven(key: DrivenKey): DrivenRecord | undefined {
  return nativeIdOf(key.nativeId) === key.nativeId
    ? readJson(drivenPath(key, "json"), recordSchema)
    : undefined;
}

export function writeDriven(key: DrivenKey, record: Omit<DrivenRecord, "version">): void {
  writePrivateJson(drivenPath(key, "json"), { ...record, version: 1 }, { durable: false });
}

/** Both agents end a file's name with its session's id. */
export function nativeIdOf(file: string): string {
  return UUID_AT_END.exec(basename(file).replace(/\.jsonl(\.zst)?$/, ""))?.[0] ?? "";
}
