// How a restore, a merge and an undo explain themselves, in the same words in the terminal and in the app.

/** Why a change to a file was neither taken back nor brought over. */
export const KEPT_REASONS = {
  ignored: "git ignores it, so no checkpoint has it",
  large: "it is too large for a checkpoint",
  repository: "it is a repository of its own, which checkpoints leave out",
  unreadable: "it cannot be read",
  sparse: "it is outside the sparse checkout",
  withheld: "it was left out when the session was shared",
  blocked: "something else is in its way",
  outside: "it is outside the project's present root",
  "last copy": "it may be the only copy of something that no checkpoint has",
  shared: "another session may have made the change",
  pulled: "it changed with commits or a stash that the turn did not make",
} as const;

export type KeptReason = keyof typeof KEPT_REASONS;

/** Whether a change was left only because of a doubt, which the user can settle by including its path. */
export function isDoubtful(reason: KeptReason): boolean {
  return reason === "last copy" || reason === "shared" || reason === "pulled";
}

/** What each kind of conflict in a merge is, and what the parent has if the merge goes ahead. */
export const CONFLICT_KINDS = {
  text: "both changed the same lines; the file gets conflict markers",
  binary: "both changed it, and it is not a text file; the parent's version is kept",
  "deleted in fork": "the fork deleted it and the parent changed it; the parent's version is kept",
  "deleted in parent": "the parent deleted it and the fork changed it; the fork's version is kept",
  renamed: "the two sides moved it differently; it is kept under each new name",
  blocked: "something else is at that path in the parent; the parent's is kept",
  "changed since": "it has been changed since the merge, and cannot be marked; the parent's version is kept",
  "deleted since": "it has been deleted since the merge; the version from before the merge comes back",
} as const;

export type ConflictKind = keyof typeof CONFLICT_KINDS;
