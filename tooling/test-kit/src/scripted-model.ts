import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import * as z from "zod";
import { writeFile } from "./scratch.ts";

export interface Reply {
  text?: string;
  call?: { name: string; arguments: object };
  /** Answer with this HTTP status and an error. */
  status?: number;
  /** Milliseconds between words. */
  pace?: number;
  /** After sending the text, wait for this before finishing. */
  until?: Promise<unknown>;
  /** After sending the text, drop the connection. */
  drop?: boolean;
}

const requestSchema = z.object({
  model: z.string(),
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

export interface ScriptedModel {
  /** Replies still to be given. When there are none, it says "ok". */
  replies: Reply[];
  requests: ModelRequest[];
  close(): void;
}

/**
 * An OpenAI-compatible server on loopback, set up as pi's only provider in `agentDir`, with the
 * models `scripted/one` and `scripted/two`. Like a real one, it refuses unpaired tool calls and results.
 */
export async function serveScriptedModel(
  agentDir: string,
  replies: Reply[] = [],
  settings: object = {},
): Promise<ScriptedModel> {
  const requests: ModelRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const request = requestSchema.parse(await json(incoming));
    requests.push(request);
    await answer(
      response,
      isPaired(request) ? (replies.shift() ?? { text: "ok" }) : { status: 400 },
      requests.length,
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const { port } = z.object({ port: z.number() }).parse(server.address());
  const models = ["one", "two"].map((id) => ({ id, input: ["text", "image"], reasoning: id === "two" }));
  const provider = {
    baseUrl: `http://127.0.0.1:${port}/v1`,
    api: "openai-completions",
    apiKey: "unused",
    models,
  };
  writeFile(join(agentDir, "models.json"), JSON.stringify({ providers: { scripted: provider } }));
  writeFile(
    join(agentDir, "settings.json"),
    JSON.stringify({
      defaultProvider: "scripted",
      defaultModel: "one",
      retry: { enabled: false },
      ...settings,
    }),
  );
  return { replies, requests, close: () => server.close().closeAllConnections() };
}

function isPaired({ messages }: ModelRequest): boolean {
  let awaited = new Set<string>();
  for (const { role, tool_call_id, tool_calls = [] } of messages) {
    if (role === "tool" ? !awaited.delete(tool_call_id ?? "") : awaited.size > 0) return false;
    if (role === "assistant") awaited = new Set(tool_calls.map(({ id }) => id));
  }
  return awaited.size === 0;
}

async function answer(
  response: ServerResponse,
  { text, call, status, until, drop, pace }: Reply,
  number: number,
): Promise<void> {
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
  for (const content of text?.split(/(?<= )/) ?? []) {
    await send({ delta: { role: "assistant", content } });
    if (pace) await setTimeout(pace);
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
    { usage: { prompt_tokens: 10, completion_tokens: 5 } },
  );
  response.end("data: [DONE]\n\n");
}
