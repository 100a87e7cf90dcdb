// How a commit explains itself, in the same words in the terminal and in the app.
import { KEPT_REASONS } from "./file-wording.ts";

/** Why a session's change to a file was not committed. */
export const UNCOMMITTED_REASONS = {
  ...KEPT_REASONS,
  ignored: "git ignores it",
  mixed: "the session's changes and someone else's cannot be told apart",
  untracked: "it has never been committed, and the session did not make it",
  secret: "it looks as if it holds a secret",
  markers: "it has conflict markers from a merge",
  staged: "what is staged of it conflicts with the session's changes; unstage it first",
  hidden: "git is told to assume that it is unchanged",
  gone: "someone else has moved or deleted it since",
  moved: "it was moved to a file that is left out",
} as const;

export type UncommittedReason = keyof typeof UNCOMMITTED_REASONS;

const INCLUDABLE: readonly UncommittedReason[] = [
  "mixed",
  "untracked",
  "secret",
  "markers",
  "shared",
  "pulled",
];

/** Whether the user can have the file committed all the same, whole, by including its path. */
export function isIncludable(reason: UncommittedReason): boolean {
  return INCLUDABLE.includes(reason);
}

/** The arguments with which git takes a commit back, and leaves its changes staged. @param previous What `HEAD` was before. */
export function uncommitArguments(previous: string | null): string {
  return previous ? `reset --soft ${previous.slice(0, 12)}` : "update-ref -d HEAD";
}
