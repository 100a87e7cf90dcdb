import type { Author, ErrorCode, UsageTotals } from "@offshoot/session-format";

export interface SessionInfo {
  id: string;
  path: string;
  cwd: string;
  name: string | null;
  /** The start of the first prompt, on one line. */
  firstMessage: string;
  /** The start of the first prompt that a fork did not inherit. Empty if it has none, or is no fork. */
  firstOwnMessage: string;
  /** What to call it: its name, else the first prompt that is its own, else `firstMessage`. */
  title: string;
  /** As `title`, but a fork that nobody named goes by what it asked, which is how it differs from its parent. */
  shortTitle: string;
  /** ISO times. `modified` is that of the last message, or `created` if that is later. */
  created: string;
  modified: string;
  /** On every branch, inherited ones included. */
  messageCount: number;
  /** In bytes. It grows with every entry. */
  size: number;
  /** A clone. */
  static: boolean;
  /** Present if it was converted from another agent's format: `claude-code` or `codex`. */
  imported?: { from: string; subagent?: boolean; kin?: string };
  /** Present on a copy that was pulled. `lastAuthor` wrote its latest prompt. */
  shared?: { author: Author; lastAuthor: Author };
  /** How many findings `SessionManager.getDiagnostics` has for it. */
  damage: number;
  parentSessionId: string | null;
  /** Where the parent is now. Null also for a fork whose parent is gone. */
  parentPath: string | null;
  /** The last entry taken from the parent, and the number of prompts up to it. Null if none was taken. */
  forkPoint: { entryId: string; turn: number } | null;
  /** `inherited` was spent before the session was forked or cloned. Add up `own` to count each token once. */
  usage: { own: UsageTotals; inherited: UsageTotals };
}

/** A file or folder in the store that could not be read as sessions. */
export interface StoreProblem {
  path: string;
  code: ErrorCode;
  message: string;
}

/** Files read so far, of those that have to be. `search` is the full-text index, built when first needed. */
export interface IndexProgress {
  index: "catalog" | "search";
  done: number;
  total: number;
}

export type OnProgress = (progress: IndexProgress) => void;
