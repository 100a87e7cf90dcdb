// OpenAI's chat completions protocol, which pi speaks to the scripted model.
import type { ServerResponse } from "node:http";
import { setTimeout } from "node:timers/promises";
import * as z from "zod";
import { DEFAULT_TOKENS, type Reply, wordsIn } from "./reply.ts";

export const requestSchema = z.object({
  model: z.string(),
  tools: z.array(z.unknown()).optional(),
  messages: z.array(
    z.object({
      role: z.string(),
      content: z.unknown().optional(),
      tool_call_id: z.string().optional(),
      tool_calls: z.array(z.object({ id: z.string() })).optional(),
    }),
  ),
});

export type ModelRequest = z.infer<typeof requestSchema>;

/** Whether each tool call is followed by its result, and each result follows its call. */
export function isPaired({ messages }: ModelRequest): boolean {
  let awaited = new Set<string>();
  for (const { role, tool_call_id, tool_calls = [] } of messages) {
    if (role === "tool" ? !awaited.delete(tool_call_id ?? "") : awaited.size > 0) return false;
    if (role === "assistant") awaited = new Set(tool_calls.map(({ id }) => id));
  }
  return awaited.size === 0;
}

export async function sendReply(response: ServerResponse, reply: Reply, number: number): Promise<void> {
  const { thinking, text, call, status, until, drop, pace, tokens = DEFAULT_TOKENS } = reply;
  if (status) {
    response
      .writeHead(status, { "content-type": "application/json" })
      .end(JSON.stringify({ error: { message: "scripted failure" } }));
    return;
  }
  const send = (choice: object, more: object = {}): Promise<unknown> =>
    new Promise((resolve) =>
      response.write(
        `data: ${JSON.stringify({ id: `reply-${number}`, choices: [{ index: 0, ...choice }], ...more })}\n\n`,
        resolve,
      ),
    );

  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const [field, words] of Object.entries({ reasoning_content: thinking, content: text })) {
    for (const word of wordsIn(words)) {
      if (response.destroyed) return;
      await send({ delta: { role: "assistant", [field]: word } });
      if (pace) await setTimeout(pace);
    }
  }
  await until;
  if (drop) {
    response.destroy();
    return;
  }
  if (call) {
    const toolCall = {
      index: 0,
      id: `call_${number}`,
      type: "function",
      function: { name: call.name, arguments: JSON.stringify(call.arguments) },
    };
    await send({ delta: { tool_calls: [toolCall] } });
  }
  await send(
    { delta: {}, finish_reason: call ? "tool_calls" : "stop" },
    { usage: { prompt_tokens: tokens.input, completion_tokens: tokens.output } },
  );
  response.end("data: [DONE]\n\n");
}
