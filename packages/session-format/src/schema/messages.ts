// Every object is loose: fields that we do not know pass through untouched.
// Fields that some writer of the format has left out are optional.
import * as z from "zod";

const textContentSchema = z.looseObject({ type: z.literal("text"), text: z.string() });

export const imageContentSchema = z.looseObject({
  type: z.literal("image"),
  data: z.string(),
  mimeType: z.string(),
});

const thinkingContentSchema = z.looseObject({ type: z.literal("thinking"), thinking: z.string() });

const toolCallSchema = z.looseObject({
  type: z.literal("toolCall"),
  id: z.string(),
  name: z.string(),
  arguments: z.record(z.string(), z.unknown()).optional(),
});

export const contentBlockSchema = z.discriminatedUnion("type", [
  textContentSchema,
  imageContentSchema,
  thinkingContentSchema,
  toolCallSchema,
]);

export const contentSchema = z.union([z.string(), z.array(contentBlockSchema)]);

const tokenKinds = { input: z.number(), output: z.number(), cacheRead: z.number(), cacheWrite: z.number() };

export const usageSchema = z.looseObject({
  ...tokenKinds,
  totalTokens: z.number().optional(),
  cost: z.looseObject({ ...tokenKinds, total: z.number() }),
});

/** Milliseconds since 1970, unlike an entry's ISO timestamp. */
const timestamp = z.number().optional();

export const systemMessageSchema = z.looseObject({
  role: z.literal("system"),
  content: contentSchema,
  /** Patches the prompt's sections by name; null removes one. */
  sections: z.record(z.string(), z.string().nullable()).optional(),
  toolsAdded: z.array(z.looseObject({ name: z.string() })).optional(),
  toolsRemoved: z.array(z.looseObject({ name: z.string() })).optional(),
  timestamp,
});

const userMessageSchema = z.looseObject({ role: z.literal("user"), content: contentSchema, timestamp });

const assistantMessageSchema = z.looseObject({
  role: z.literal("assistant"),
  content: z.array(contentBlockSchema),
  provider: z.string(),
  model: z.string(),
  usage: usageSchema.optional(),
  stopReason: z.string().optional(),
  errorMessage: z.string().optional(),
  timestamp,
});

const toolResultMessageSchema = z.looseObject({
  role: z.literal("toolResult"),
  toolCallId: z.string(),
  toolName: z.string(),
  content: z.array(contentBlockSchema),
  isError: z.boolean().optional(),
  usage: usageSchema.optional(),
  timestamp,
});

const bashExecutionMessageSchema = z.looseObject({
  role: z.literal("bashExecution"),
  command: z.string(),
  output: z.string(),
  exitCode: z.number().nullish(),
  cancelled: z.boolean().optional(),
  excludeFromContext: z.boolean().optional(),
  timestamp,
});

const customMessageSchema = z.looseObject({
  role: z.literal("custom"),
  customType: z.string(),
  content: contentSchema,
  display: z.boolean().optional(),
  details: z.unknown().optional(),
  timestamp,
});

const branchSummaryMessageSchema = z.looseObject({
  role: z.literal("branchSummary"),
  summary: z.string(),
  fromId: z.string().nullish(),
  timestamp,
});

const compactionSummaryMessageSchema = z.looseObject({
  role: z.literal("compactionSummary"),
  summary: z.string(),
  tokensBefore: z.number().nullish(),
  timestamp,
});

export const agentMessageSchema = z.discriminatedUnion("role", [
  systemMessageSchema,
  userMessageSchema,
  assistantMessageSchema,
  toolResultMessageSchema,
  bashExecutionMessageSchema,
  customMessageSchema,
  branchSummaryMessageSchema,
  compactionSummaryMessageSchema,
]);

export type TextContent = z.infer<typeof textContentSchema>;
export type ImageContent = z.infer<typeof imageContentSchema>;
export type ThinkingContent = z.infer<typeof thinkingContentSchema>;
export type ToolCall = z.infer<typeof toolCallSchema>;
export type ContentBlock = z.infer<typeof contentBlockSchema>;
export type Content = z.infer<typeof contentSchema>;
export type Usage = z.infer<typeof usageSchema>;

/** Extensions add roles and block types of their own, so give a `switch` on either a default. */
export type AgentMessage = z.infer<typeof agentMessageSchema>;
export type MessageOf<Role extends AgentMessage["role"]> = Extract<AgentMessage, { role: Role }>;
