import type { FileChange } from "@offshoot/client";

/** What to call each status of a file. */
export type StatusWords = Record<FileChange["status"], string>;

/** For changes that have been made. */
export const CHANGED: StatusWords = { added: "added", modified: "changed", deleted: "deleted" };
/** For the preview of a merge or a commit. */
export const WILL_CHANGE: StatusWords = { added: "add", modified: "change", deleted: "delete" };
/** For the preview of a restore or an undo. */
export const TAKING_BACK: StatusWords = { added: "put back", modified: "change", deleted: "delete" };

/** Why a changed file has no lines to show. */
export function whyNoDiff(patch: FileChange["patch"]): string {
  return patch === ""
    ? "It is empty, or only its permissions differ."
    : "It is binary, or there is too much to show.";
}
