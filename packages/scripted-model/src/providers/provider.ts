import type { RequestListener, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import * as z from "zod";
import type { Reply } from "../reply.ts";
import { messages } from "./messages.ts";
import { demand, type Protocol, type ProviderRequest, type Send } from "./protocol.ts";
import { responses } from "./responses.ts";

/** Code and JSON come to fewer bytes for a token than prose does. */
const BYTES_IN_A_TOKEN = 3.5;
const TOKENS_IN_AN_IMAGE = 1600;
const PROTOCOLS: Record<string, Protocol> = { "/v1/messages": messages, "/v1/responses": responses };

export interface ProviderScript {
  reply(request: ProviderRequest): Reply;
  /** Told of each request that the real provider would have refused. */
  onRejected(reason: string): void;
}

/** Answers as Anthropic at `/v1/messages`, and as OpenAI at `/v1/responses`. Like them, it refuses a history that is not valid. */
export function scriptedProviders(script: ProviderScript): RequestListener {
  return async (incoming, response) => {
    const protocol = PROTOCOLS[incoming.url?.split("?")[0] ?? ""];
    if (!protocol || incoming.method !== "POST") return fail(response, 404, "no such route");
    const body = await text(incoming).catch(() => undefined);
    if (body === undefined) return;
    let request: ProviderRequest;
    try {
      request = protocol.read(JSON.parse(body, refuseLoneSurrogates));
      const tokens = tokensIn(request);
      demand(tokens <= protocol.window, `prompt is too long: ${tokens} tokens > ${protocol.window} maximum`);
    } catch (error) {
      const reason = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
      script.onRejected(reason);
      return fail(response, 400, reason);
    }
    await answer(response, protocol, request, script.reply(request));
  };
}

async function answer(
  response: ServerResponse,
  protocol: Protocol,
  request: ProviderRequest,
  reply: Reply,
): Promise<void> {
  if (reply.status) return fail(response, reply.status, "scripted failure");
  response.writeHead(200, { "content-type": "text/event-stream" });
  const send: Send = (event) =>
    new Promise((resolve) =>
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`, () => resolve()),
    );
  await protocol.stream(reply, request, send, {
    async afterWord() {
      if (reply.pace && !response.destroyed) await setTimeout(reply.pace);
    },
    async afterText() {
      await reply.until;
      if (reply.drop) response.destroy();
    },
  });
  response.end();
}

function tokensIn({ history, body }: ProviderRequest): number {
  const words = history.reduce((sum, part) => sum + Buffer.byteLength(part.text), 0);
  const images = history.filter(({ kind }) => kind === "image").length;
  const tools = JSON.stringify(Object(body).tools ?? []).length;
  return Math.ceil((words + tools) / BYTES_IN_A_TOKEN) + images * TOKENS_IN_AN_IMAGE;
}

function refuseLoneSurrogates(_key: string, value: unknown): unknown {
  demand(typeof value !== "string" || !/\p{Surrogate}/u.test(value), "a string has half a surrogate pair");
  return value;
}

function fail(response: ServerResponse, status: number, message: string): void {
  const type = status === 400 ? "invalid_request_error" : "api_error";
  response
    .writeHead(status, { "content-type": "application/json" })
    .end(JSON.stringify({ type: "error", error: { type, message } }));
}
