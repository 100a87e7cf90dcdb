import * as z from "zod";
import { checkDataSchema } from "./check.ts";
import { type Checkpoint, checkpointDataSchema } from "./checkpoint.ts";
import { defineData, defineDetailedMessage, defineMessage } from "./define-entry.ts";
import type { SessionEntry } from "./entries.ts";
import { type Merge, mergeDetailsSchema } from "./merge.ts";
import { type Selection, selectionsDataSchema } from "./selections.ts";
import { toolChoiceSchema } from "./tools.ts";

/** Every kind of entry that Offshoot adds to a session. The names are stored, so they never change. */
export const OWN_ENTRIES = {
  /** The files at the start or the end of a turn or a shell command. */
  checkpoint: defineData("offshoot.checkpoint", checkpointDataSchema),
  /** The ranges of code that were highlighted on a prompt. */
  selections: defineData("offshoot.selections", selectionsDataSchema),
  /** What the user typed, after a prompt that the agent rewrote, as it does a template. */
  typed: defineData("offshoot.typed", z.object({ version: z.literal(1), text: z.string() })),
  /** The result of a race's check. */
  check: defineData("offshoot.check", checkDataSchema),
  /** The tools that the user has chosen for the session. */
  tools: defineData("offshoot.tools", z.object({ version: z.literal(1), tools: toolChoiceSchema })),
  /** An entry for the cursor to stand on, since pi starts from a file's last entry. */
  cursor: defineData("offshoot.cursor", z.object({ version: z.literal(1) })),
  /** The highlighted lines themselves. */
  selectedCode: defineMessage("offshoot.selected-code"),
  /** Tells the agent that its project is now in a worktree. */
  moved: defineMessage("offshoot.moved"),
  /** A fork was merged here, or a merge was taken back. */
  merge: defineDetailedMessage("offshoot.merge", mergeDetailsSchema),
  /** Tells the agent which files were taken back, by the operations up to the one that it names. */
  restored: defineDetailedMessage(
    "offshoot.restored",
    z.object({ version: z.literal(1), operationId: z.string() }),
  ),
  /** Where a rewind, or the undo of one, put the cursor. `filesMatch` says that the files went to this very point. */
  rewound: defineData(
    "offshoot.rewound",
    z.object({ version: z.literal(1), operationId: z.string(), filesMatch: z.boolean() }),
  ),
};

export type OwnEntryType = (typeof OWN_ENTRIES)[keyof typeof OWN_ENTRIES]["customType"];

/** Undefined for any other entry, and for a checkpoint of a later version. */
export function checkpointOf(entry: SessionEntry | undefined): Checkpoint | undefined {
  const fields = OWN_ENTRIES.checkpoint.read(entry);
  return entry && fields && { ...fields, ...idAndTimeOf(entry) };
}

/** Undefined for any other entry, and for a merge of a later version. */
export function mergeOf(entry: SessionEntry | undefined): Merge | undefined {
  const fields = OWN_ENTRIES.merge.read(entry);
  return entry && fields && { ...fields, ...idAndTimeOf(entry) };
}

function idAndTimeOf({ id, timestamp }: SessionEntry): { entryId: string; time: number } {
  return { entryId: id, time: Date.parse(timestamp) || 0 };
}

/** The fields of the `custom` entry that records the selections on a prompt. */
export function selectionsRecord(
  targetId: string,
  selections: Selection[],
): { customType: string; data: unknown } {
  const ranges = selections.map(({ quote: _quote, ...range }) => range);
  return OWN_ENTRIES.selections.of({ targetId, selections: ranges });
}
