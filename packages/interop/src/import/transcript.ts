import type { Pace } from "@offshoot/disk";
import type { SessionEntry, SessionHeader } from "@offshoot/session-format";
import type { ByteSource } from "@offshoot/session-manager/internal";
import type { Findings } from "./findings.ts";

export type SourceFormat = "claude-code" | "codex" | "pi";

/** One session of a source file, on its way to being ours. */
export interface Transcript {
  header: SessionHeader;
  /** Parents first. It can be called again, and gives the same. */
  entries(): Generator<SessionEntry, Ending>;
}

export interface Ending {
  /** The end of the active branch. */
  leafId: string | null;
  title?: string;
}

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
}
