// OpenAI's Responses protocol, which Codex speaks.
import { randomUUID } from "node:crypto";
import * as z from "zod";
import { DEFAULT_TOKENS, wordsIn } from "../reply.ts";
import { checkImage, demand, type Part, type Protocol } from "./protocol.ts";

const LONGEST_TEXT = 10 * 1024 * 1024;
/** How all of OpenAI's encrypted content begins. */
const ENCRYPTED = "gAAAAA";

const idFrom = (prefix: string): z.ZodType<string | null | undefined> =>
  z.string().startsWith(prefix).max(64).nullish();
const callId = z.string().min(1).max(64);
const name = z.string().regex(/^[\w-]{1,128}$/);
const encrypted = z.string().startsWith(ENCRYPTED, "could not be decrypted");
const partSchema = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["input_text", "output_text"]), text: z.string().max(LONGEST_TEXT) }),
  z.object({ type: z.literal("input_image"), image_url: z.string() }),
]);
const contentSchema = z.union([z.string().max(LONGEST_TEXT), z.array(partSchema)]);
const toolSchema = z.object({ type: z.string(), name: z.string().optional() });
const itemSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("message"),
    id: idFrom("msg"),
    role: z.enum(["system", "developer", "user", "assistant"]),
    content: contentSchema,
  }),
  z.object({
    type: z.literal("reasoning"),
    id: idFrom("rs"),
    summary: z.array(z.object({ text: z.string() })),
    // Nothing is stored, so an id alone refers to nothing.
    encrypted_content: encrypted,
  }),
  z.object({
    type: z.literal("function_call"),
    id: idFrom("fc"),
    call_id: callId,
    name,
    arguments: z.string(),
  }),
  z.object({
    type: z.literal("custom_tool_call"),
    id: idFrom("ctc"),
    call_id: callId,
    name,
    input: z.string(),
  }),
  z.object({
    type: z.enum(["function_call_output", "custom_tool_call_output"]),
    call_id: callId,
    output: contentSchema,
  }),
  z.object({ type: z.enum(["compaction", "compaction_summary"]), encrypted_content: encrypted }),
  // The newer models get their tools, in namespaces, as part of the history.
  z.object({
    type: z.literal("additional_tools"),
    tools: z.array(toolSchema.extend({ tools: z.array(toolSchema).optional() })),
  }),
  z.object({ type: z.enum(["web_search_call", "tool_search_call", "tool_search_output"]) }),
]);
const requestSchema = z.object({
  model: z.string(),
  instructions: z.string().nullish(),
  tools: z.array(toolSchema).default([]),
  input: z.array(z.preprocess((item) => ({ type: "message", ...Object(item) }), itemSchema)),
});

type Item = z.infer<typeof itemSchema>;

function contentParts(role: Part["role"], content: z.infer<typeof contentSchema>): Part[] {
  if (typeof content === "string") return [{ role, kind: "text", text: content }];
  return content.map((part) => {
    demand((part.type === "output_text") === (role === "assistant"), `${part.type} is not for the ${role}`);
    if (part.type !== "input_image") return { role, kind: "text", text: part.text };
    const [start = "", mediaType = "a link"] = /^data:([^;]+);base64,/.exec(part.image_url) ?? [];
    checkImage(mediaType, part.image_url.slice(start.length));
    return { role, kind: "image", text: mediaType };
  });
}

function partsOf(item: Item): Part[] {
  switch (item.type) {
    case "message": {
      const parts = contentParts(item.role === "developer" ? "system" : item.role, item.content);
      demand(
        parts.some(({ text }) => text !== ""),
        "a message has no content",
      );
      return parts;
    }
    case "reasoning": {
      const text = item.summary.map((part) => part.text).join("\n");
      return [{ role: "assistant", kind: "thinking", text, sealed: item.encrypted_content }];
    }
    case "function_call":
    case "custom_tool_call": {
      const text = item.type === "function_call" ? item.arguments : item.input;
      return [{ role: "assistant", kind: "call", text, name: item.name, callId: item.call_id }];
    }
    case "function_call_output":
    case "custom_tool_call_output": {
      const inner = contentParts("user", item.output);
      const text = inner.flatMap((part) => (part.kind === "text" ? part.text : [])).join("\n");
      const images = inner.filter(({ kind }) => kind === "image");
      return [{ role: "user", kind: "result", text, callId: item.call_id }, ...images];
    }
    case "compaction":
    case "compaction_summary":
      return [{ role: "assistant", kind: "compaction", text: "", sealed: item.encrypted_content }];
    default:
      return [];
  }
}

function checkPairs(history: readonly Part[]): void {
  const [used, awaited] = [new Set<unknown>(), new Set<unknown>()];
  for (const { kind, callId: id } of history) {
    if (kind === "result") demand(awaited.delete(id), `no call found for the output ${id}`);
    if (kind !== "call") continue;
    demand(!used.has(id), `two calls have the id ${id}`);
    used.add(id);
    awaited.add(id);
  }
  demand(awaited.size === 0, `no output found for the call ${[...awaited]}`);
}

export const responses: Protocol = {
  window: 272_000,

  read(body) {
    const { model, instructions, tools, input } = requestSchema.parse(body);
    const history = [
      ...(instructions ? contentParts("system", instructions) : []),
      ...input.flatMap(partsOf),
    ];
    checkPairs(history);
    const added = input.flatMap((item) => (item.type === "additional_tools" ? item.tools : []));
    return {
      protocol: "responses",
      model,
      tools: [...tools, ...added.flatMap((tool) => tool.tools ?? tool)].map((tool) => tool.name ?? tool.type),
      history,
      body,
    };
  },

  async stream({ thinking, text, call, tokens = DEFAULT_TOKENS }, _request, send, pauses) {
    const unique = randomUUID().replaceAll("-", "");
    const id = `resp_${unique}`;
    await send({ type: "response.created", response: { id } });
    let index = 0;
    const start = (item: object): Promise<void> =>
      send({ type: "response.output_item.added", output_index: index, item });
    const finish = (item: object): Promise<void> =>
      send({ type: "response.output_item.done", output_index: index++, item });

    if (thinking) {
      const item = { type: "reasoning", id: `rs_${unique}`, summary: [] };
      await start(item);
      const summary = [{ type: "summary_text", text: thinking }];
      await finish({ ...item, summary, encrypted_content: `${ENCRYPTED}scripted${unique}` });
    }
    const message = { type: "message", id: `msg_${unique}`, role: "assistant", content: [] };
    if (text) await start(message);
    for (const delta of text ? wordsIn(text) : []) {
      await send({ type: "response.output_text.delta", item_id: message.id, output_index: index, delta });
      await pauses.afterWord();
    }
    await pauses.afterText();
    if (text) await finish({ ...message, content: [{ type: "output_text", text }] });
    if (call && "script" in call.arguments) {
      const item = {
        type: "custom_tool_call",
        id: `ctc_${unique}`,
        call_id: `call_${unique}`,
        name: call.name,
      };
      await start({ ...item, input: "" });
      await finish({ ...item, input: call.arguments.script });
    } else if (call) {
      const { name, namespace } = call;
      const item = { type: "function_call", id: `fc_${unique}`, call_id: `call_${unique}`, name, namespace };
      await start({ ...item, arguments: "" });
      await finish({ ...item, arguments: JSON.stringify(call.arguments) });
    }
    const { input, output } = tokens;
    const usage = { input_tokens: input, output_tokens: output, total_tokens: input + output };
    await send({ type: "response.completed", response: { id, status: "completed", usage } });
  },
};
