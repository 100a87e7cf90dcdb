import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import * as z from "zod";
import { isPaired, type ModelRequest, requestSchema, sendReply } from "./chat-completions.ts";
import type { Reply } from "./reply.ts";

export type Script = (request: ModelRequest) => Reply;

export interface ScriptServer {
  /** With a list of `models`, this is a provider for pi's `models.json`. */
  provider: { baseUrl: string; api: string; apiKey: string };
  close(): void;
}

/** An OpenAI-compatible server on loopback. Like a real one, it wants its key, and refuses unpaired tool calls. */
export async function serveScript(script: Script): Promise<ScriptServer> {
  const apiKey = randomUUID();
  let replies = 0;
  const server = createServer(async (incoming, response) => {
    const answer = async (): Promise<Reply> => {
      if (incoming.headers.authorization !== `Bearer ${apiKey}`) return { status: 401 };
      const request = requestSchema.parse(await json(incoming));
      return isPaired(request) ? script(request) : { status: 400 };
    };
    await sendReply(response, await answer().catch(() => ({ status: 400 })), ++replies);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = z.object({ port: z.number() }).parse(server.address());
  return {
    provider: { baseUrl: `http://127.0.0.1:${port}/v1`, api: "openai-completions", apiKey },
    close: () => server.close().closeAllConnections(),
  };
}
