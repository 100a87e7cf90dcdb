import { type Fact, isAmong, mayBeLeftOut } from "./files.ts";
import type { State } from "./ledger.ts";

/** What the laws ask of one operation. Any fact that is neither wanted nor open must stay as it is. */
export interface Expectation {
  /** Facts that only the session's own work has changed, and whether each must hold afterwards. */
  wanted: Map<Fact, boolean>;
  /** As `wanted`, but the operation may also leave them as they are. */
  optional?: ReadonlyMap<Fact, boolean>;
  /** Facts that came and went in the session's own work. Part of that work, in a file that is named, may have them. */
  passing?: ReadonlySet<Fact>;
  /** Lines that a merge brought from a fork's own copy, and that so were not moved from anywhere here. */
  merged?: ReadonlySet<string>;
  /** Whether both it and someone else have changed a fact, so that either outcome is right. */
  isOpen(fact: Fact): boolean;
  /** Whether someone else has changed a file too, so that it may conflict. */
  isContested(path: string): boolean;
  /** Whether a checkpoint may lack a file. */
  isUnseen(path: string): boolean;
  /** Whether there is any ground for keeping a file and naming it. */
  isDoubtful(path: string): boolean;
}

/** Whether a checkpoint of any of some states may lack a path. */
export function mayBeUnseen(path: string, states: readonly State[]): boolean {
  return states.some(({ files, root }) => mayBeLeftOut(path, files) || !isAmong(path, [root]));
}
