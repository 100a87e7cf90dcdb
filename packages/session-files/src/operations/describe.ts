import { basename } from "node:path";
import { oneLine } from "@offshoot/session-format/internal";
import { counted } from "@offshoot/session-format/internal/shared";
import type { OperationRecord, UndoChains } from "@offshoot/workspace/internal";

/** One thing that Offshoot did to files or sessions. */
export interface Operation {
  id: string;
  /** `free` is the freeing of a worktree, `delete` the moving of a session to the trash, and `keep` the clearing away of a race's other runs. */
  kind: "restore" | "rewind" | "merge" | "delete" | "free" | "keep" | "undo";
  /** For an undo: the operation that it took back. */
  undoes?: string;
  /** ISO 8601. */
  time: string;
  sessionId: string;
  /** The folder that it was done in. */
  root: string;
  /** The same; or for a worktree, the folder that it is a copy of. */
  project: string;
  /** What it did, as a sentence. */
  summary: string;
  /** How many files it changed. */
  fileCount: number;
  /** `undone` also stands for a worktree or a session that has come back by other means. */
  state: "done" | "interrupted" | "undone";
}

/** How to say that an action was done, undone, and done again. */
const WORDS: Record<OperationRecord["action"], (record: OperationRecord) => [string, string, string]> = {
  restore: ({ subject }) => {
    const point = subject ? ` to ${subject}` : "";
    return [`Restored the files${point}`, `Undid the restore${point}`, `Redid the restore${point}`];
  },
  rewind: ({ subject }) => [
    `Rewound the conversation and the files to ${subject}`,
    `Undid the rewind to ${subject}`,
    `Redid the rewind to ${subject}`,
  ],
  merge: ({ subject }) => {
    const fork = subject ? `the fork ${quoted(subject)}` : "a fork";
    return [`Merged ${fork}`, `Undid the merge of ${fork}`, `Redid the merge of ${fork}`];
  },
  delete: ({ subject, owner }) => {
    const session = quoted(subject || owner);
    return [
      `Moved ${session} to the trash`,
      `Took ${session} out of the trash`,
      `Moved ${session} to the trash again`,
    ];
  },
  free: ({ subject, root }) => {
    const worktree = subject ? `the worktree of ${quoted(subject)}` : `the worktree ${basename(root)}`;
    return [`Freed ${worktree}`, `Brought back ${worktree}`, `Freed ${worktree} again`];
  },
  keep: ({ subject, cleared = [] }) => {
    const others = counted(cleared.length, "other run");
    return [
      `Kept ${subject}, and cleared away ${others}`,
      `Brought back ${others} beside ${subject}`,
      `Kept ${subject}, and cleared away ${others} again`,
    ];
  },
};

const quoted = (text: string): string => `“${oneLine(text, 100)}”`;

/** @param isInEffect Whether what it did still holds. */
export function describeOperation(
  record: OperationRecord,
  chains: UndoChains<OperationRecord>,
  isInEffect: boolean,
  project: string,
): Operation {
  const { id, action, undoes, time, owner, root, changes, state } = record;
  const [done, undone, redone] = WORDS[action](record);
  const depth = chains.depthOf(record);
  return {
    id,
    kind: depth > 0 ? "undo" : action,
    ...(depth > 0 && { undoes: undoes.at(-1) }),
    time: new Date(time).toISOString(),
    sessionId: owner,
    root,
    project,
    summary: depth === 0 ? done : depth % 2 === 1 ? undone : redone,
    fileCount: changes.length,
    state: !isInEffect ? "undone" : state === "finished" ? "done" : "interrupted",
  };
}
