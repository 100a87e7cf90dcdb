// Replies in the shapes that pi's RPC mode documents.
import type { SessionEntry } from "@offshoot/session-format";
import * as z from "zod";
import {
  agentSettingsSchema,
  contextUsageSchema,
  dialogSchema,
  modelInfoSchema,
  queueSchema,
} from "../agent.ts";
import { entrySchema, modelNameSchema } from "../stored.ts";

/** pi calls a model's id `id` in some replies and `modelId` in others, so we give both. */
export const piModelSchema = modelInfoSchema.extend({ id: z.string() });

/** Until its agent has started, only the name of a session's model is known. */
export const currentModelSchema = piModelSchema
  .partial()
  .extend({ ...modelNameSchema.shape, id: z.string() })
  .nullable();

/** The state in the terms of both pi and pi-web. */
export const liveStateSchema = agentSettingsSchema.partial().extend({
  sessionId: z.string(),
  sessionFile: z.string().optional(),
  sessionName: z.string().optional(),
  leafId: z.string().nullable(),
  isStreaming: z.boolean(),
  isPromptRunning: z.boolean(),
  isBashRunning: z.boolean(),
  isCompacting: z.boolean(),
  model: currentModelSchema,
  thinkingLevel: z.string(),
  messageCount: z.number(),
  pendingMessageCount: z.number(),
  queuedMessages: queueSchema,
  dialogs: z.array(dialogSchema),
  contextUsage: contextUsageSchema.optional(),
});

export const slashCommandSchema = z.object({
  name: z.string(),
  description: z.string().optional(),
  source: z.enum(["extension", "prompt", "skill"]),
  sourceInfo: z
    .object({
      path: z.string(),
      source: z.string(),
      scope: z.string(),
      origin: z.string(),
      baseDir: z.string().optional(),
    })
    .optional(),
});

/** Over all branches, inherited entries included. */
export const sessionStatsSchema = z.object({
  userMessages: z.number(),
  assistantMessages: z.number(),
  toolCalls: z.number(),
  toolResults: z.number(),
  totalMessages: z.number(),
  tokens: z.object({
    input: z.number(),
    output: z.number(),
    cacheRead: z.number(),
    cacheWrite: z.number(),
    total: z.number(),
  }),
  cost: z.number(),
  /** Set if the cost of some reply is not known, so that the true cost may be more. */
  costUnknown: z.boolean().optional(),
});

/** A root, a branch point or a leaf. */
export interface BranchNode {
  entry: SessionEntry | Pick<SessionEntry, "id" | "parentId" | "type" | "timestamp">;
  parentNodeId: string | null;
  children: BranchNode[];
  /** The entries between the parent node and this one, oldest first. */
  compressedEntryIds?: string[];
  /** The first prompt of that stretch. */
  branchPreview?: { role: "user"; text: string };
  label?: string;
}

export const branchNodeSchema: z.ZodType<BranchNode> = z.object({
  entry: entrySchema,
  parentNodeId: z.string().nullable(),
  children: z.array(z.lazy(() => branchNodeSchema)),
  compressedEntryIds: z.array(z.string()).optional(),
  branchPreview: z.object({ role: z.literal("user"), text: z.string() }).optional(),
  label: z.string().optional(),
});

export type LiveState = z.infer<typeof liveStateSchema>;
export type SessionStats = z.infer<typeof sessionStatsSchema>;
