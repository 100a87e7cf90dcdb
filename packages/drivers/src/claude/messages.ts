// What Claude Code prints with `--output-format stream-json`. It has far more; all else is passed over.
import * as z from "zod";
import { listOf } from "../list-of.ts";

const count = z.number().nullish();
const usageSchema = z.object({
  input_tokens: count,
  output_tokens: count,
  cache_read_input_tokens: count,
  cache_creation_input_tokens: count,
});

const textSchema = z.object({ type: z.literal("text"), text: z.string() });
const imageSchema = z.object({
  type: z.literal("image"),
  source: z.object({ media_type: z.string(), data: z.string() }),
});

const toolResultSchema = z.object({
  type: z.literal("tool_result"),
  tool_use_id: z.string(),
  content: z.union([z.string(), listOf(z.union([textSchema, imageSchema]))]).default(""),
  is_error: z.boolean().optional(),
});

const replyBlockSchema = z.union([
  textSchema,
  z.object({ type: z.literal("thinking"), thinking: z.string() }),
  z.object({
    type: z.literal("tool_use"),
    id: z.string(),
    name: z.string(),
    input: z.record(z.string(), z.unknown()).catch({}),
  }),
]);

const streamEventSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("message_start"),
    message: z.object({ id: z.string(), model: z.string(), usage: usageSchema.optional() }),
  }),
  z.object({
    type: z.literal("content_block_delta"),
    delta: z.object({ text: z.string().optional(), thinking: z.string().optional() }),
  }),
  z.object({ type: z.literal("message_delta"), usage: usageSchema.optional() }),
  z.object({ type: z.literal("message_stop") }),
]);

/** Set on all that a sub-agent says. */
const parent = z.string().nullish();

export const messageSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("stream_event"), event: streamEventSchema, parent_tool_use_id: parent }),
  z.object({
    type: z.literal("assistant"),
    uuid: z.string(),
    message: z.object({
      id: z.string(),
      model: z.string().optional(),
      content: listOf(replyBlockSchema),
      usage: usageSchema.optional(),
    }),
    /** Set if its words are Claude Code's own account of a failed request. */
    error: z.string().optional(),
    parent_tool_use_id: parent,
  }),
  z.object({
    type: z.literal("user"),
    uuid: z.string().optional(),
    message: z.object({ content: listOf(toolResultSchema).catch([]) }),
    parent_tool_use_id: parent,
  }),
  z.object({ type: z.literal("command_lifecycle"), command_uuid: z.string(), state: z.string() }),
  z.object({ type: z.literal("conversation_reset") }),
  z.object({
    type: z.literal("result"),
    is_error: z.boolean(),
    result: z.string().optional(),
    errors: z.array(z.string()).optional(),
    /** Of the whole session so far. */
    total_cost_usd: z.number().optional(),
  }),
  z.discriminatedUnion("subtype", [
    z.object({ type: z.literal("system"), subtype: z.literal("session_state_changed"), state: z.string() }),
    z.object({ type: z.literal("system"), subtype: z.literal("compact_boundary") }),
    z.object({
      type: z.literal("system"),
      subtype: z.literal("api_retry"),
      attempt: z.number(),
      max_retries: z.number(),
      error: z.string(),
      usage_limit: z.object({ resets_at: z.number() }).optional(),
    }),
  ]),
]);

export const controlSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("control_request"), request_id: z.string(), request: z.unknown() }),
  z.object({ type: z.literal("control_cancel_request"), request_id: z.string() }),
  z.object({
    type: z.literal("control_response"),
    response: z.object({
      request_id: z.string(),
      response: z.unknown().optional(),
      error: z.string().optional(),
    }),
  }),
]);

export const greetingSchema = z.object({
  claude_code_version: z.string().optional(),
  account: z.record(z.string(), z.unknown()).default({}),
  models: listOf(
    z.object({
      value: z.string(),
      displayName: z.string(),
      supportedEffortLevels: z.array(z.string()).default([]),
    }),
  ).default([]),
});

export const spendingSchema = z.object({ session: z.object({ total_cost_usd: z.number() }) });

export type Message = z.infer<typeof messageSchema>;
export type Greeting = z.infer<typeof greetingSchema>;
export type StreamEvent = z.infer<typeof streamEventSchema>;
export type TokenCounts = z.infer<typeof usageSchema>;
export type ToolResult = z.infer<typeof toolResultSchema>;
