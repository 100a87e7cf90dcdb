// What `codex app-server` sends. It has far more; all else is passed over.
import * as z from "zod";

const id = z.string();
const status = z.string().optional();
const text = z.string().nullish();

const changeSchema = z.object({
  path: z.string(),
  kind: z.object({ type: z.string(), move_path: text }),
  diff: z.string(),
});

const itemSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("userMessage"), id, clientId: text }),
  z.object({ type: z.literal(["agentMessage", "plan"]), id, text: z.string() }),
  z.object({ type: z.literal("reasoning"), id, summary: z.array(z.string()).default([]) }),
  z.object({ type: z.literal("contextCompaction"), id }),
  z.object({
    type: z.literal("commandExecution"),
    id,
    status,
    command: z.string(),
    commandActions: z.array(z.object({ type: z.string(), command: z.string() })).catch([]),
    cwd: text,
    aggregatedOutput: text,
    exitCode: z.number().nullish(),
  }),
  z.object({ type: z.literal("fileChange"), id, status, changes: z.array(changeSchema) }),
  z.object({
    type: z.literal("mcpToolCall"),
    id,
    status,
    server: z.string(),
    tool: z.string(),
    arguments: z.record(z.string(), z.unknown()).catch({}),
    result: z.object({ content: z.array(z.object({ text }).catch({})) }).nullish(),
    error: z.object({ message: z.string() }).nullish(),
  }),
  z.object({
    type: z.literal("collabAgentToolCall"),
    id,
    status,
    tool: z.string(),
    prompt: text,
    agentsStates: z.record(z.string(), z.unknown()).catch({}),
  }),
  z.object({ type: z.literal("webSearch"), id, query: text }),
  z.object({ type: z.literal("imageView"), id, path: z.string() }),
]);

const tokensSchema = z.object({
  totalTokens: z.number(),
  inputTokens: z.number(),
  cachedInputTokens: z.number().default(0),
  cacheWriteInputTokens: z.number().default(0),
  outputTokens: z.number(),
});

const errorSchema = z.object({ message: z.string(), codexErrorInfo: z.unknown().optional() });
const turnSchema = z.object({ id, status: z.string(), error: errorSchema.nullish() });
const inTurn = z.object({ threadId: id, turnId: id });

export const notificationSchema = z.discriminatedUnion("method", [
  z.object({
    method: z.literal(["turn/started", "turn/completed"]),
    params: z.object({ threadId: id, turn: turnSchema }),
  }),
  z.object({
    method: z.literal(["item/started", "item/completed"]),
    params: inTurn.extend({ item: itemSchema }),
  }),
  z.object({
    method: z.literal([
      "item/agentMessage/delta",
      "item/plan/delta",
      "item/reasoning/summaryTextDelta",
      "item/commandExecution/outputDelta",
    ]),
    params: inTurn.extend({ itemId: id, delta: z.string() }),
  }),
  z.object({ method: z.literal("item/reasoning/summaryPartAdded"), params: inTurn.extend({ itemId: id }) }),
  z.object({
    method: z.literal("thread/tokenUsage/updated"),
    params: inTurn.extend({ tokenUsage: z.object({ total: tokensSchema, last: tokensSchema }) }),
  }),
  z.object({
    method: z.literal("error"),
    params: inTurn.extend({ error: errorSchema, willRetry: z.boolean() }),
  }),
]);

/** JSON-RPC, though without its `jsonrpc` field. */
export const envelopeSchema = z.object({
  id: z.union([z.string(), z.number()]).optional(),
  method: z.string().optional(),
  params: z.unknown().optional(),
  result: z.unknown().optional(),
  error: z.object({ message: z.string() }).optional(),
});

export const greetingSchema = z.object({ userAgent: z.string() });
export const accountSchema = z.object({ account: z.unknown().optional(), requiresOpenaiAuth: z.boolean() });
export const threadSchema = z.object({ thread: z.object({ id, path: text }), model: z.string() });
export const startedTurnSchema = z.object({ turn: z.object({ id }) });

export const configSchema = z.object({
  config: z.object({
    model: text,
    model_reasoning_effort: text,
    approval_policy: z.unknown().optional(),
    sandbox_mode: text,
    mcp_servers: z.record(z.string(), z.unknown()).nullish(),
  }),
});

export const modelsSchema = z.object({
  data: z.array(
    z.object({
      model: z.string(),
      displayName: z.string(),
      isDefault: z.boolean().default(false),
      defaultReasoningEffort: text,
      inputModalities: z.array(z.string()).default(["text", "image"]),
      supportedReasoningEfforts: z.array(z.object({ reasoningEffort: z.string() })).default([]),
    }),
  ),
});

export type Item = z.infer<typeof itemSchema>;
export type FileChange = z.infer<typeof changeSchema>;
export type Notification = z.infer<typeof notificationSchema>;
export type TurnError = z.infer<typeof errorSchema>;
export type Config = z.infer<typeof configSchema>["config"];
export type CodexModel = z.infer<typeof modelsSchema>["data"][number];
