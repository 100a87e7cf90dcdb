import type { Person } from "@offshoot/workspace/internal";
import type { Confidence, Reason } from "./reasons.ts";

export interface WhyOptions {
  /** A folder in the project, from which a file's path starts. By default, the current one. */
  cwd?: string;
  signal?: AbortSignal;
  /** Called as new and changed sessions are indexed. */
  onProgress?(progress: { done: number; total: number }): void;
}

export interface WhyTurn {
  /** The session in which it ran, and not a fork that inherited it. */
  sessionId: string;
  /** Its prompt's entry. */
  entryId: string;
  /** The N of `@N`. */
  number: number;
  /** Cut short if it is very long. */
  prompt: string;
  sessionTitle: string;
  agent: string;
  /** As `provider/id`. Null if the agent never replied. */
  model: string | null;
  /** Who sent the prompt. Null for a turn of the user's own where git has no user. */
  author: Person | null;
  /** When it began, as an ISO time. */
  time: string;
  /** Whether its checkpoints are here, so that a fork can have its files. */
  hasFiles: boolean;
  /** Forks just after it. */
  forkCommand: string;
  /** How many of the lines in question it is credited with. */
  lines: number;
  /** For a commit: how many of the lines that it removes were removed by this turn. */
  removedLines: number;
}

/** Lines in a row that have one answer. */
export interface WhyBlock {
  /** From the project's root. */
  path: string;
  startLine: number;
  lines: string[];
  confidence: Confidence;
  reason: Reason;
  /** That reason, as a sentence. */
  explanation: string;
  /** The turn that is credited, by its place in `turns`. Null unless the confidence is `sure` or `likely`. */
  turn: number | null;
  /** Where it is `unsure`: the turns that may have written them. */
  candidates: number[];
  /** The commit that git blames for the first line. Null if that is not committed. */
  commit: WhyCommit | null;
}

export interface WhyCommit {
  id: string;
  subject: string;
  author: Person;
}

type Headline = Pick<
  WhyTurn,
  "sessionId" | "entryId" | "prompt" | "agent" | "model" | "author" | "forkCommand"
>;

/** The first fields are those of the turn that is credited with the most lines, or null if none is credited. */
export type Why = { [Field in keyof Headline]: Headline[Field] | null } & {
  /** The best that any block of that turn has; with no such turn, `unsure` if any block is. */
  confidence: Confidence;
  /** What was asked about: a file, perhaps with a line, or else a commit. */
  path: string | null;
  line: number | null;
  commit: (WhyCommit & { /** The sessions that its trailers name. */ sessionIds: string[] }) | null;
  /** Those with the most lines first. */
  turns: WhyTurn[];
  /** For a commit, the lines that it adds. */
  blocks: WhyBlock[];
  warnings: string[];
};
