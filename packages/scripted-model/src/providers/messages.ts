// Anthropic's Messages protocol, which Claude Code speaks.
import { createHash, randomUUID } from "node:crypto";
import * as z from "zod";
import { DEFAULT_TOKENS, wordsIn } from "../reply.ts";
import { checkImage, demand, type Part, type Protocol } from "./protocol.ts";

const MOST_IMAGES = 100;
const LARGEST_IMAGE = 5 * 1024 * 1024;
const OUR_SIGNATURE = "EScripted";
/** A real signature cannot be verified here, but it has this shape and no other provider's does. */
const REAL_SIGNATURE = /^[CE][A-Za-z0-9+/]{30,}={0,2}$/;

const id = z.string().regex(/^[\w-]+$/);
const textSchema = z.object({ type: z.literal("text"), text: z.string().regex(/\S/, "must not be blank") });
const imageSchema = z.object({
  type: z.literal("image"),
  source: z.object({ media_type: z.string(), data: z.string().max(LARGEST_IMAGE) }),
});
/** Blocks that say nothing here, and that an agent makes only for itself. */
const otherSchema = z.object({
  type: z.enum(["document", "tool_reference", "search_result", "tool_addition", "tool_removal"]),
});
const blockSchema = z.discriminatedUnion("type", [
  textSchema,
  imageSchema,
  otherSchema,
  z.object({ type: z.literal("thinking"), thinking: z.string(), signature: z.string() }),
  z.object({ type: z.literal("redacted_thinking"), data: z.string() }),
  z.object({
    type: z.literal("tool_use"),
    id,
    name: z.string().regex(/^[\w-]{1,128}$/),
    input: z.record(z.string(), z.unknown()),
  }),
  z.object({
    type: z.literal("tool_result"),
    tool_use_id: id,
    is_error: z.boolean().optional(),
    content: z
      .union([z.string(), z.array(z.discriminatedUnion("type", [textSchema, imageSchema, otherSchema]))])
      .default(""),
  }),
]);
const contentSchema = z.preprocess(
  (content) => (typeof content === "string" ? [{ type: "text", text: content }] : content),
  z.array(blockSchema),
);
const requestSchema = z.object({
  model: z.string(),
  system: contentSchema.default([]),
  tools: z.array(z.object({ name: z.string() })).default([]),
  messages: z.array(z.object({ role: z.enum(["user", "assistant", "system"]), content: contentSchema })),
});

type Block = z.infer<typeof blockSchema>;
type Message = z.infer<typeof requestSchema>["messages"][number];

function signatureOf(thinking: string): string {
  return OUR_SIGNATURE + createHash("sha256").update(thinking).digest("base64");
}

function partsOf(role: Part["role"], block: Block): Part[] {
  const isOf = (speaker: Part["role"]): void =>
    demand(role === speaker, `a ${block.type} block is in a message of the ${role}'s`);
  switch (block.type) {
    case "text":
      return [{ role, kind: "text", text: block.text }];
    case "image":
      isOf("user");
      checkImage(block.source.media_type, block.source.data);
      return [{ role, kind: "image", text: block.source.media_type }];
    case "thinking": {
      isOf("assistant");
      const { thinking, signature } = block;
      demand(
        signature.startsWith(OUR_SIGNATURE)
          ? signature === signatureOf(thinking)
          : REAL_SIGNATURE.test(signature),
        "invalid signature in a thinking block",
      );
      return [{ role, kind: "thinking", text: thinking, sealed: signature }];
    }
    case "redacted_thinking":
      demand(REAL_SIGNATURE.test(block.data), "invalid data in a redacted_thinking block");
      return [{ role, kind: "thinking", text: "", sealed: block.data }];
    case "tool_use":
      isOf("assistant");
      return [{ role, kind: "call", text: JSON.stringify(block.input), name: block.name, callId: block.id }];
    case "tool_result": {
      isOf("user");
      const { content, tool_use_id: callId } = block;
      demand(!block.is_error || content.length > 0, `the result of ${callId} is an error with no content`);
      if (typeof content === "string") return [{ role, kind: "result", text: content, callId }];
      const inner = content.flatMap((each) => partsOf(role, each));
      const text = inner.flatMap((part) => (part.kind === "text" ? part.text : [])).join("\n");
      return [{ role, kind: "result", text, callId }, ...inner.filter(({ kind }) => kind === "image")];
    }
    default:
      return [];
  }
}

/** Messages of one role in a row count as one. */
function checkOrder(messages: readonly Message[]): void {
  const turns: Message[] = [];
  for (const { role, content } of messages.filter((message) => message.role !== "system")) {
    demand(content.length > 0, "a message has no content");
    if (turns.at(-1)?.role === role) turns.at(-1)?.content.push(...content);
    else turns.push({ role, content: [...content] });
  }
  demand(turns[0]?.role === "user", "the first message must be the user's");
  demand(turns.at(-1)?.role === "user", "the last message must be the user's");
  const [used, awaited] = [new Set<string>(), new Set<string>()];
  for (const { role, content } of turns) {
    demand(content.at(-1)?.type !== "thinking", "a message ends with a thinking block");
    for (const block of content) {
      if (block.type === "tool_result")
        demand(awaited.delete(block.tool_use_id), `the result of ${block.tool_use_id} follows no such call`);
      else if (role === "user") demand(awaited.size === 0, `no result directly follows ${[...awaited]}`);
      else if (block.type === "tool_use") {
        demand(!used.has(block.id), `two calls have the id ${block.id}`);
        used.add(block.id);
        awaited.add(block.id);
      }
    }
    demand(role === "assistant" || awaited.size === 0, `no result directly follows ${[...awaited]}`);
  }
}

export const messages: Protocol = {
  window: 200_000,

  read(body) {
    const request = requestSchema.parse(body);
    checkOrder(request.messages);
    const history = [{ role: "system" as const, content: request.system }, ...request.messages].flatMap(
      ({ role, content }) => content.flatMap((block) => partsOf(role, block)),
    );
    demand(history.filter(({ kind }) => kind === "image").length <= MOST_IMAGES, "too many images");
    const tools = request.tools.map(({ name }) => name);
    return { protocol: "messages", model: request.model, tools, history, body };
  },

  async stream({ thinking, text, call, tokens = DEFAULT_TOKENS }, { model }, send, pauses) {
    const unique = randomUUID().replaceAll("-", "");
    const usage = { input_tokens: tokens.input, output_tokens: tokens.output };
    const message = { id: `msg_${unique}`, type: "message", role: "assistant", model, content: [], usage };
    await send({ type: "message_start", message: { ...message, stop_reason: null } });
    let index = 0;
    const start = (block: object): Promise<void> =>
      send({ type: "content_block_start", index, content_block: block });
    const add = (delta: object): Promise<void> => send({ type: "content_block_delta", index, delta });
    const stop = (): Promise<void> => send({ type: "content_block_stop", index: index++ });

    if (thinking) {
      await start({ type: "thinking", thinking: "", signature: "" });
      await add({ type: "thinking_delta", thinking });
      await add({ type: "signature_delta", signature: signatureOf(thinking) });
      await stop();
    }
    if (text) await start({ type: "text", text: "" });
    for (const word of text ? wordsIn(text) : []) {
      await add({ type: "text_delta", text: word });
      await pauses.afterWord();
    }
    await pauses.afterText();
    if (text) await stop();
    if (call) {
      await start({ type: "tool_use", id: `toolu_${unique}`, name: call.name, input: {} });
      await add({ type: "input_json_delta", partial_json: JSON.stringify(call.arguments) });
      await stop();
    }
    await send({ type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage });
    await send({ type: "message_stop" });
  },
};
