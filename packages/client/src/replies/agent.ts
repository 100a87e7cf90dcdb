import * as z from "zod";
import { modelNameSchema } from "./stored.ts";

export const modelInfoSchema = modelNameSchema.extend({
  name: z.string(),
  input: z.array(z.string()),
  thinkingLevels: z.array(z.string()),
  api: z.string().optional(),
  baseUrl: z.string().optional(),
  reasoning: z.boolean().optional(),
  contextWindow: z.number().optional(),
  maxTokens: z.number().optional(),
  /** In US dollars for a million tokens. */
  cost: z
    .object({ input: z.number(), output: z.number(), cacheRead: z.number(), cacheWrite: z.number() })
    .optional(),
});

export const agentInfoSchema = z.object({
  /** What a prompt gives as its `driver`. */
  name: z.string(),
  title: z.string(),
  isInstalled: z.boolean(),
  /** False for pi, which has models of its own and asks for no permissions. */
  isDriver: z.boolean(),
  reportsCost: z.boolean(),
});

/** How an agent's requests for permission are answered. */
export const permissionsSchema = z.enum(["ask", "allow", "deny"]);

export const queueSchema = z.object({ steering: z.array(z.string()), followUp: z.array(z.string()) });
export const queueModeSchema = z.enum(["all", "one-at-a-time"]);

export const agentSettingsSchema = z.object({
  steeringMode: queueModeSchema,
  followUpMode: queueModeSchema,
  autoCompactionEnabled: z.boolean(),
  autoRetryEnabled: z.boolean(),
});

export const contextUsageSchema = z.object({
  tokens: z.number().nullable(),
  contextWindow: z.number(),
  percent: z.number().nullable(),
});

/** A question that nobody has answered yet. */
export const dialogSchema = z.object({
  id: z.string(),
  /** The title of the agent that asks. Without it, an extension does. */
  agent: z.string().optional(),
  /** Set on a request for permission, whose `message` is the command or the change itself. */
  isPermission: z.boolean().optional(),
  method: z.enum(["select", "confirm", "input", "editor"]),
  title: z.string(),
  options: z.array(z.string()).optional(),
  message: z.string().optional(),
  placeholder: z.string().optional(),
  prefill: z.string().optional(),
  timeout: z.number().optional(),
});

export const dialogAnswerSchema = z.object({
  value: z.string().optional(),
  confirmed: z.boolean().optional(),
  cancelled: z.boolean().optional(),
});

export const runtimeStateSchema = z.object({
  activity: z.enum(["idle", "turn", "shell", "compaction"]),
  leafId: z.string().nullable(),
  /** Whose model this is, once an agent has started. */
  driver: z.string().optional(),
  model: modelNameSchema.nullable(),
  modelInfo: modelInfoSchema.optional(),
  thinkingLevel: z.string(),
  queue: queueSchema,
  dialogs: z.array(dialogSchema),
  settings: agentSettingsSchema.optional(),
  contextUsage: contextUsageSchema.optional(),
});

export const acceptedSchema = z.object({ disposition: z.enum(["started", "queued", "handled"]) });

export const bashResultSchema = z.object({
  output: z.string(),
  exitCode: z.number().optional(),
  cancelled: z.boolean(),
  truncated: z.boolean(),
});

export const compactionSchema = z.object({
  summary: z.string(),
  firstKeptEntryId: z.string(),
  tokensBefore: z.number(),
});

export type AgentInfo = z.infer<typeof agentInfoSchema>;
export type Permissions = z.infer<typeof permissionsSchema>;
export type ModelInfo = z.infer<typeof modelInfoSchema>;
export type DialogAnswer = z.infer<typeof dialogAnswerSchema>;
export type RuntimeState = z.infer<typeof runtimeStateSchema>;
