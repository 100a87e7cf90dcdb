import * as z from "zod";
import { count, flag, handoffMark, part, text } from "../blocks.ts";

export const partsSchema = z
  .array(z.object({ type: text, text, image_url: text }).catch({}))
  .optional()
  .catch(undefined);
const tokensSchema = part({
  input_tokens: count,
  cached_input_tokens: count,
  output_tokens: count,
  total_tokens: count,
});

/** The payload of any kind of record. The oldest files have these bare, with no envelope. */
const payloadSchema = z.object({
  type: text,
  // A session's
  id: text,
  timestamp: text,
  cwd: text,
  forked_from_id: text,
  parent_thread_id: text,
  model_provider: text,
  source: part({
    subagent: z.union([z.string(), z.object({ thread_spawn: part({ parent_thread_id: text }) })]),
  }),
  history_base: part({ thread_id: z.string(), end_ordinal_exclusive: count, end_byte_offset: count }),
  // A turn's
  turn_id: text,
  model: text,
  // An item's
  role: text,
  content: partsSchema,
  summary: partsSchema,
  name: text,
  call_id: text,
  arguments: z.unknown().optional(),
  input: z.unknown().optional(),
  action: z.unknown().optional(),
  output: z.unknown().optional(),
  success: flag,
  author: text,
  // A compaction's
  replacement_history: z
    .array(z.object({ role: text, content: partsSchema }).catch({}))
    .optional()
    .catch(undefined),
  // A request's
  usage: tokensSchema,
  // An event's
  goal: part({ objective: text }),
  message: text,
  item: part({ type: text, content: partsSchema }),
  info: part({ total_token_usage: tokensSchema, last_token_usage: tokensSchema }),
  num_turns: count,
  thread_name: text,
});

export type Payload = z.infer<typeof payloadSchema>;

export interface CodexRecord {
  type: string | undefined;
  timestamp: string | undefined;
  payload: Payload;
  /** On a record that a handoff wrote. */
  offshoot?: z.infer<typeof handoffMark>;
}

const envelopeSchema = z.compile(
  z.object({
    type: text,
    timestamp: text,
    offshoot: handoffMark,
    payload: payloadSchema.optional().catch(undefined),
  }),
);

/** With its envelope, whether or not it had one. */
export function parseRecord(fields: Record<string, unknown>): CodexRecord {
  const { type, timestamp, offshoot, payload } = envelopeSchema.parse(fields);
  if (payload) return { type, timestamp, offshoot, payload };
  const bare = payloadSchema.parse(fields);
  return {
    type: type ? "response_item" : bare.id ? "session_meta" : "record_type" in fields ? "state" : undefined,
    timestamp,
    payload: bare,
  };
}
