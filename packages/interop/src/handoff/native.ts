// What a handoff needs to know of an agent that keeps its sessions in a format of its own.
import type { Pace } from "@offshoot/disk";
import type { Step } from "./steps.ts";

export type Fields = Record<string, unknown>;

/** A record of the agent's format. */
export interface NativeRecord {
  fields: Fields;
  /** The entry that it says, unless it is bookkeeping. */
  entryId?: string;
}

/** A transcript of the agent's own, from which a branch was imported. */
export interface Original {
  path: string;
  /** The entries of the branch that were made from it. */
  entryIds: ReadonlySet<string>;
  /** The entry that a record was made into, on whichever branch. */
  entryAt(path: string, offset: number): string | undefined;
  /** Whether an earlier handoff's mark names an entry of the branch. Undefined if it names none of the session's. */
  isOnBranch(mark: string): boolean | undefined;
}

/** The records of a branch, as the agent wrote them. */
export interface Carried {
  /** The entries that they say. */
  entryIds: ReadonlySet<string>;
  records(): Iterable<NativeRecord>;
}

export interface NewTranscript {
  id: string;
  cwd: string;
  title: string;
  /** The transcript whose records are carried over, if any are. */
  originalPath?: string;
}

/** Makes the records of one transcript. Each method gives those that come next in the file. */
export interface TranscriptWriter {
  path: string;
  opening(): NativeRecord[];
  /** A record of the original, made the new session's. */
  carry(record: NativeRecord): NativeRecord[];
  convert(step: Step): NativeRecord[];
  closing(): NativeRecord[];
}

export interface NativeFormat {
  /** As an import's header names it. */
  from: "claude-code" | "codex";
  /** As its driver and its program are named. */
  agent: "claude" | "codex";
  /** Whether a record belongs to the conversation, and not only to the file that it is in. */
  isHistory(fields: Fields): boolean;
  historyTokens(): number;
  select(original: Original, pace: Pace): Promise<Carried>;
  writer(transcript: NewTranscript): TranscriptWriter;
  resumeArguments(id: string): string[];
}

/** The entry that an earlier handoff marked a record with. */
export function markOf({ offshoot }: Fields): string | undefined {
  const { entryId } = Object(offshoot);
  return typeof entryId === "string" ? entryId : undefined;
}

export function isoTime(time: number): string {
  return new Date(time || Date.now()).toISOString();
}
