import {
  anything,
  count,
  fields,
  flag,
  type HandoffMark,
  handoffMark,
  isObject,
  list,
  part,
  text,
} from "../fields.ts";

export const readParts = list(fields({ type: text, text, image_url: text }));
const tokens = part({
  input_tokens: count,
  cached_input_tokens: count,
  output_tokens: count,
  total_tokens: count,
});
const spawned = part({ thread_spawn: part({ parent_thread_id: text }) });
const historyBase = fields({ thread_id: text, end_ordinal_exclusive: count, end_byte_offset: count });

/** The payload of any kind of record. The oldest files have these bare, with no envelope. */
const readPayload = fields({
  type: text,
  // A session's
  id: text,
  timestamp: text,
  cwd: text,
  forked_from_id: text,
  parent_thread_id: text,
  model_provider: text,
  source: part({ subagent: (value) => text(value) ?? spawned(value) }),
  history_base: (value) => {
    const base = historyBase(value);
    return base.thread_id === undefined ? undefined : { ...base, thread_id: base.thread_id };
  },
  // A turn's
  turn_id: text,
  model: text,
  // An item's
  role: text,
  content: readParts,
  summary: readParts,
  name: text,
  call_id: text,
  arguments: anything,
  input: anything,
  action: anything,
  output: anything,
  success: flag,
  author: text,
  // A compaction's
  replacement_history: list(fields({ role: text, content: readParts })),
  // A request's
  usage: tokens,
  // An event's
  goal: part({ objective: text }),
  message: text,
  item: part({ type: text, content: readParts }),
  info: part({ total_token_usage: tokens, last_token_usage: tokens }),
  num_turns: count,
  thread_name: text,
});

export type Payload = ReturnType<typeof readPayload>;

export interface CodexRecord {
  type: string | undefined;
  timestamp: string | undefined;
  payload: Payload;
  /** On a record that a handoff wrote. */
  offshoot?: HandoffMark | undefined;
}

/** With its envelope, whether or not it had one. */
export function parseRecord(stored: Record<string, unknown>): CodexRecord {
  const type = text(stored.type);
  const timestamp = text(stored.timestamp);
  if (isObject(stored.payload))
    return { type, timestamp, offshoot: handoffMark(stored.offshoot), payload: readPayload(stored.payload) };
  const bare = readPayload(stored);
  return {
    type: type ? "response_item" : bare.id ? "session_meta" : "record_type" in stored ? "state" : undefined,
    timestamp,
    payload: bare,
  };
}
