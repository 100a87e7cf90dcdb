import type { ServerResponse } from "node:http";
import { setTimeout } from "node:timers/promises";

export interface Reply {
  thinking?: string;
  text?: string;
  /** Codex keeps some of its tools in a `namespace`. One that takes plain text is given the argument `script`. */
  call?: { name: string; namespace?: string; arguments: object };
  /** Answer with this HTTP status and an error. */
  status?: number;
  /** Milliseconds between words. */
  pace?: number;
  /** After sending the text, wait for this before finishing. */
  until?: Promise<unknown>;
  /** After sending the text, drop the connection. */
  drop?: boolean;
  /** Ten in and five out, by default. */
  tokens?: { input: number; output: number };
}

/** Streams a reply as OpenAI's chat completions do. */
export async function sendReply(response: ServerResponse, reply: Reply, number: number): Promise<void> {
  const { thinking, text, call, status, until, drop, pace, tokens = { input: 10, output: 5 } } = reply;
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
    for (const word of words?.split(/(?<= )/) ?? []) {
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
