// A conversation as people read it. Unlike an entry's, every field here can be relied on.
import { authorSchema } from "@offshoot/session-format/internal/shared";
import * as z from "zod";

const clipped = z.boolean().optional();

const contentBlockSchema = z.union([
  z.object({ type: z.enum(["text", "thinking"]), text: z.string(), clipped }),
  z.object({
    type: z.literal("image"),
    entryId: z.string(),
    /** Among the entry's images. */
    index: z.number(),
  }),
]);

export const toolBlockSchema = z.object({
  type: z.literal("tool"),
  id: z.string(),
  name: z.string(),
  args: z.record(z.string(), z.unknown()),
  /** Whether some of its arguments or its result were left out. */
  clipped,
  result: z
    .object({
      entryId: z.string(),
      blocks: z.array(z.lazy((): z.ZodType<Block> => blockSchema)),
      isError: z.boolean(),
      diff: z.string().optional(),
      subagentSessionId: z.string().optional(),
    })
    .optional(),
});

export const blockSchema: z.ZodType<Block> = z.union([contentBlockSchema, toolBlockSchema]);

export type Block = z.infer<typeof contentBlockSchema> | ToolBlock;
export interface ToolBlock extends z.infer<typeof toolBlockSchema> {}

const anyRow = z.object({
  id: z.string(),
  /** Its last entry. A fork `at` this holds the whole row. */
  lastId: z.string(),
  time: z.number(),
  blocks: z.array(blockSchema),
  /** On a prompt: the driver that ran its turn, where that was recorded. */
  driver: z.string().optional(),
  /** On a prompt that was pulled, or was added to a pulled session. */
  author: authorSchema.optional(),
  /** On a reply whose driver did not say what it cost. */
  costUnknown: z.boolean().optional(),
  /** On a reply: what its agent asked to do, and was refused. */
  refused: z.array(z.string()).optional(),
  /** On the last row of a turn or a shell command: how many files that changed, or why that is not known. */
  checkpoint: z
    .object({ entryId: z.string(), changed: z.number().optional(), missing: z.string().optional() })
    .optional(),
  /** On the note of a merge, or of its undo. Release 0.1.0's name no operation. */
  merge: z
    .object({
      forkId: z.string(),
      isUndo: z.boolean(),
      changedFiles: z.boolean(),
      operationId: z.string().optional(),
    })
    .optional(),
});

/** A message, with the results of its tool calls. */
export const rowSchema = z.discriminatedUnion("kind", [
  anyRow.extend({ kind: z.literal("prompt") }),
  anyRow.extend({
    kind: z.literal("reply"),
    model: z.string(),
    stopReason: z.string().optional(),
    error: z.string().optional(),
    tokens: z.number(),
    cost: z.number(),
  }),
  anyRow.extend({
    kind: z.literal("shell"),
    command: z.string(),
    exitCode: z.number().optional(),
    cancelled: z.boolean(),
    excluded: z.boolean(),
  }),
  anyRow.extend({ kind: z.literal("compaction"), tokensBefore: z.number().optional() }),
  anyRow.extend({ kind: z.literal("branchSummary") }),
  anyRow.extend({ kind: z.literal("note"), source: z.string() }),
]);

export type Row = z.infer<typeof rowSchema>;
/** What tells one kind of row from another. */
export type RowKind<Each = Row> = Each extends Row ? Omit<Each, keyof typeof anyRow.shape> : never;
