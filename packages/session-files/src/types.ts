// What the methods of `SessionFiles` take and give.
import type { Checkpoint, Cut, Point, Snapshot } from "@offshoot/session-format";
import type { CursorMove, OwnChanges, RestoreOptions, RestoreResult } from "@offshoot/workspace";

export interface FilesAtCut {
  checkpoint: Checkpoint;
  snapshot: Snapshot;
  warnings: string[];
}

export interface Restored extends RestoreResult {
  /** The paths of `files`. */
  changed: string[];
  /** Set if a later turn was cut short by a crash, so that the `unfinished` option makes a difference. */
  hasUnfinished?: true;
}

export interface RestoreFilesOptions extends RestoreOptions {
  /** Count every change from the start of a turn that never ended to the next checkpoint as its own. `force` does too. */
  unfinished?: boolean;
}

export interface RewindOptions extends Omit<RestoreFilesOptions, "paths"> {
  /** For a host that has moved the cursor itself: where it was, and where it is now. */
  moved?: Pick<CursorMove, "from" | "to">;
}

export interface Rewound extends Restored {
  /** The cursor afterwards. In a dry run, the last entry that would be kept. */
  leafId: string | null;
  /** Where that is, such as "before turn 3". */
  point: string;
  /** The prompts that leave the active branch. They stay in the session, as another branch. */
  turnsLeft: number;
  /** The prompt that is given back, if the point is just before one. */
  selectedText?: string;
  selectedImages?: NonNullable<Cut["draft"]>["images"];
  selections?: NonNullable<Cut["draft"]>["selections"];
}

export interface DiffOptions {
  patches?: boolean;
  /** Give all that the session has changed since the point, and not the changes of its turn. */
  since?: boolean;
  /** With no point: gives what the turns on the branch that ends at this entry did, whatever has been taken back since. */
  branch?: string;
  /** Gives only this file, which is named from the project's root. */
  path?: string;
}

export interface Diff extends OwnChanges {
  /** What was compared, such as "turn 3". */
  subject: string;
  /** The session's folder, from `root`. */
  subfolder?: string;
  /** With no point: the one to restore to, in order to take all of it back. */
  start?: Required<Point>;
  warnings: string[];
}
