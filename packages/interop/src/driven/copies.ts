// Reads the sessions that an agent keeps of a driver's turns.
import { bestEffort, isHeld, look } from "@offshoot/disk";
import {
  type DrivenRecord,
  drivenPath,
  JOURNAL_AGENTS,
  type JournalAgent,
  nativeIdOf,
  readDriven,
  writeDriven,
} from "@offshoot/session-files/internal";
import type { SessionTree } from "@offshoot/session-format";
import { lastBookmark } from "@offshoot/session-format/internal/shared";
import * as z from "zod";
import { openSource } from "../import/open-source.ts";
import { readRecords } from "../import/records.ts";

/** The types of the records in which either agent keeps what is said. */
const SAID: readonly unknown[] = ["user", "assistant", "response_item"];

const bookmarkSchema = z.object({ id: z.string(), size: z.number() });

/** An agent's own session, and how many bytes of its file a branch holds. */
export type NativeBookmark = z.infer<typeof bookmarkSchema>;

/** The start of an agent's file that holds a branch up to an entry. */
export interface BookmarkedCopy extends NativeBookmark {
  entryId: string;
  record: DrivenRecord;
}

/** Undefined if the agent has run no turn of the branch on this machine, or if its file is gone. */
export function findBookmarkedCopy(
  tree: SessionTree,
  leafId: string | null,
  agent: JournalAgent,
  home: string,
): BookmarkedCopy | undefined {
  const mark = lastBookmark(tree, leafId, agent);
  const bookmark = bookmarkSchema.safeParse(mark?.data).data;
  const record = bookmark && readDriven({ home, agent, nativeId: bookmark.id });
  if (!mark || !bookmark || !record || (look(record.file)?.size ?? -1) < bookmark.size) return undefined;
  return { ...bookmark, entryId: mark.entryId, record };
}

export function isAnythingSaidAfter(file: string, offset: number): boolean {
  using source = openSource(file);
  for (const { fields } of readRecords(source, undefined, Math.min(offset, source.size)))
    if (SAID.includes(fields.type)) return true;
  return false;
}

/** Whether a file has only turns that a driver stored. Once the user goes on in it by hand, it is a session like any other. */
export function isOnlyCopy(home: string, file: string): boolean {
  return JOURNAL_AGENTS.some((agent) => {
    const key = { home, agent, nativeId: nativeIdOf(file) };
    const record = readDriven(key);
    if (!record) return false;
    const { size } = record;
    if (size !== undefined) return bestEffort(() => isAnythingSaidAfter(file, size)) !== true;
    // A driver that was killed has not said where it left off.
    const left = isHeld(drivenPath(key, "lock")) ? undefined : readDriven(key);
    if (left) bestEffort(() => writeDriven(key, { size: look(file)?.size, ...left }));
    return true;
  });
}

/** The Offshoot session of which an agent's session is a copy. */
export function ownerOfCopy(home: string, nativeId: string): string | undefined {
  return JOURNAL_AGENTS.flatMap((agent) => readDriven({ home, agent, nativeId })?.sessionId ?? [])[0];
}
