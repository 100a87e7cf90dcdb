// Made-up records in the formats of Claude Code and Codex.
import { type Json, timeOf } from "./builders.ts";

/** Record `number`, as a child of record `parent` (0 for a root). */
export function claudeRecord(number: number, parent: number, fields: Json): Json {
  const links = { uuid: `uuid-${number}`, parentUuid: parent === 0 ? null : `uuid-${parent}` };
  return {
    ...links,
    isSidechain: false,
    sessionId: "claude-1",
    cwd: "/projects/demo",
    timestamp: timeOf(number),
    ...fields,
  };
}

export const claude = {
  user: (content: unknown, more: Json = {}): Json => ({
    type: "user",
    message: { role: "user", content },
    ...more,
  }),
  /** One line of the reply `id`. */
  line: (id: string, block: Json | string, outputTokens = 5): Json => ({
    type: "assistant",
    message: {
      id,
      role: "assistant",
      model: "claude-test",
      content: [typeof block === "string" ? { type: "text", text: block } : block],
      usage: { input_tokens: 10, output_tokens: outputTokens },
    },
  }),
  call: (id: string): Json => ({ type: "tool_use", id, name: "Bash", input: { command: `run ${id}` } }),
  result: (id: string, more: Json = {}): Json =>
    claude.user([{ type: "tool_result", tool_use_id: id, content: `out-${id}` }], more),
};

/** Records 1, 2, 3…, each the child of the one before. */
export function claudeChain(...all: Json[]): Json[] {
  return all.map((fields, index) => claudeRecord(index + 1, index, fields));
}

const item = (payload: Json): Json => ({ type: "response_item", payload });

export const codex = {
  item,
  meta: (id: string, more: Json = {}): Json => ({
    type: "session_meta",
    payload: { id, cwd: "/projects/demo", ...more },
  }),
  event: (type: string, more: Json = {}): Json => ({ type: "event_msg", payload: { type, ...more } }),
  message: (role: string, text: string): Json =>
    item({ type: "message", role, content: [{ type: "input_text", text }] }),
  call: (id: string): Json =>
    item({ type: "function_call", call_id: id, name: "shell", arguments: `{"cmd":"run ${id}"}` }),
  output: (id: string, output: unknown = `out-${id}`): Json =>
    item({ type: "function_call_output", call_id: id, output }),
  /** The `count`th request, of ten tokens in and five out. */
  tokens: (count: number): Json =>
    codex.event("token_count", {
      info: {
        total_token_usage: { input_tokens: 10 * count, output_tokens: 5 * count },
        last_token_usage: { input_tokens: 10, cached_input_tokens: 4, output_tokens: 5 },
      },
    }),
  /** A prompt and its reply, each with the event that mirrors it. */
  turn: (prompt: string, reply: string): Json[] => [
    { type: "turn_context", payload: { model: "gpt-test", turn_id: `turn-${prompt}` } },
    codex.message("user", prompt),
    codex.event("user_message", { message: prompt }),
    codex.event("agent_message", { message: reply }),
    codex.message("assistant", reply),
  ],
};

/** Stamps each record, a second apart. */
export function rollout(records: readonly Json[], firstSecond = 1): Json[] {
  return records.map((record, index) => ({ timestamp: timeOf(firstSecond + index), ...record }));
}
