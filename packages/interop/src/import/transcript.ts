import type { Pace } from "@offshoot/disk";
import type { SessionEntry, SessionHeader } from "@offshoot/session-format";
import type { ByteSource } from "@offshoot/session-manager/internal";
import type { Findings } from "./findings.ts";
import type { Span } from "./records.ts";

export type SourceFormat = "claude-code" | "codex" | "pi";

/** One session of a source file, on its way to being ours. */
export interface Transcript {
  header: SessionHeader;
  /** Parents first. It can be called again, and gives the same. */
  entries(): Generator<Converted, Ending>;
}

export interface Ending {
  /** The end of the active branch. */
  leafId: string | null;
  title?: string;
  /** The folder that the session has moved to, if it has. */
  movedTo?: string;
  /** Something was held back, since the agent has yet to finish writing it. */
  isUnfinished?: boolean;
}

/** A record's place in a source file. */
export interface Origin extends Span {
  path: string;
}

/** What is known of an entry besides what is stored. */
export interface Provenance {
  /** The records that it was made from. */
  origins: Origin[];
  /** The agent's own id for its turn, by which the hooks keep checkpoints. */
  turnId?: string;
  /** Set if reading can begin again at its first record: what the reader must remember from before. */
  resumeWith?: unknown;
}

/** A symbol, so that it is never written to a file. */
export const PROVENANCE = Symbol("provenance");

export type Converted = SessionEntry & { [PROVENANCE]?: Provenance };

/** What a format's reader is given. */
export interface Reading {
  path: string;
  source: ByteSource;
  /** Stands in for a time that is missing. */
  modified: number;
  findings: Findings;
  pace: Pace;
  /** How far the work on this file has got, from 0 to 1. */
  advance(fraction: number): void;
  /** The agent may still be writing, so a reply that is not whole yet is held back. */
  isLive?: boolean;
  /** Set to read only from a bookmark on. The reader throws `NeedsEarlier` if that is not enough. */
  from?: Resumption;
  /** Whether a session was handed over to its agent with this entry in it. Its records then make no entries. */
  wasHandedOver?(sessionId: string, entryId: string | null): boolean;
}

/** A reply in a source file at which reading can begin again. */
export interface Bookmark {
  offset: number;
  entryId: string;
  /** Of the bytes around it. */
  checksum: number;
  /** What the format's reader remembered from before. */
  state: unknown;
}

export interface Resumption {
  bookmark: Bookmark;
  /** Of the session that the bookmark is in. */
  header: SessionHeader;
  /** Whether an entry before the bookmark has this id. */
  isTaken(entryId: string): boolean;
}

/** Visits each entry, and gives way now and then. */
export async function forEachEntry(
  transcript: Transcript,
  pace: Pace,
  visit: (entry: Converted) => void,
): Promise<Ending> {
  let ending: Ending = { leafId: null };
  function* all(): Generator<Converted> {
    ending = yield* transcript.entries();
  }
  for (const entry of all()) {
    visit(entry);
    if (pace.isDue) await pace.pause();
  }
  return ending;
}

/** The same transcript, with each entry and then the ending passed through a function. */
export function mapEntries(
  transcript: Transcript,
  begin: () => {
    take(entry: Converted): Iterable<Converted>;
    finish(ending: Ending): [Converted[], Ending];
  },
): Transcript {
  return {
    header: transcript.header,
    *entries() {
      const mapper = begin();
      let ending: Ending = { leafId: null };
      function* all(): Generator<Converted> {
        ending = yield* transcript.entries();
      }
      for (const entry of all()) yield* mapper.take(entry);
      const [rest, mapped] = mapper.finish(ending);
      yield* rest;
      return mapped;
    },
  };
}
