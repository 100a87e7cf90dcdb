import * as z from "zod";
import { agentMessageSchema, contentSchema, systemMessageSchema, usageSchema } from "./messages.ts";

const entryBaseSchema = z.looseObject({
  id: z.string(),
  parentId: z.string().nullable(),
  timestamp: z.string(),
});

export const sessionEntrySchema = z.discriminatedUnion("type", [
  entryBaseSchema.extend({ type: z.literal("message"), message: agentMessageSchema }),
  entryBaseSchema.extend({ type: z.literal("model_change"), provider: z.string(), modelId: z.string() }),
  entryBaseSchema.extend({ type: z.literal("thinking_level_change"), thinkingLevel: z.string() }),
  entryBaseSchema.extend({
    type: z.literal("usage"),
    kind: z.string(),
    provider: z.string(),
    model: z.string(),
    usage: usageSchema,
  }),
  entryBaseSchema.extend({
    type: z.literal("compaction"),
    summary: z.string(),
    /** The entry's own id when nothing before it is kept. */
    firstKeptEntryId: z.string(),
    tokensBefore: z.number().nullish(),
    systemMessage: systemMessageSchema.optional(),
    usage: usageSchema.optional(),
  }),
  entryBaseSchema.extend({
    type: z.literal("context_edit"),
    targetId: z.string(),
    replacement: z.looseObject({ content: contentSchema }).nullable(),
  }),
  entryBaseSchema.extend({
    type: z.literal("branch_summary"),
    summary: z.string(),
    fromId: z.string().nullish(),
    usage: usageSchema.optional(),
  }),
  entryBaseSchema.extend({ type: z.literal("custom"), customType: z.string(), data: z.unknown().optional() }),
  entryBaseSchema.extend({
    type: z.literal("custom_message"),
    customType: z.string(),
    content: contentSchema.nullish(),
    display: z.boolean().optional(),
    details: z.unknown().optional(),
  }),
  entryBaseSchema.extend({ type: z.literal("label"), targetId: z.string(), label: z.string().nullish() }),
  entryBaseSchema.extend({ type: z.literal("session_info"), name: z.string().nullish() }),
  entryBaseSchema.extend({ type: z.literal("git_state"), git: z.unknown().optional() }),
]);

/** Entries of other types are read, forked and cloned untouched, so give a `switch` on `type` a default. */
export type SessionEntry = z.infer<typeof sessionEntrySchema>;
export type EntryOf<Type extends SessionEntry["type"]> = Extract<SessionEntry, { type: Type }>;
