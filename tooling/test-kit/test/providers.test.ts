import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { scriptedProviders } from "@offshoot/scripted-model";
import { afterAll, expect, it } from "vitest";

const server = createServer(
  scriptedProviders({ reply: () => ({ text: "ok" }), onRejected: () => undefined }),
);
await once(server.listen(0, "127.0.0.1"), "listening");
afterAll(() => void server.close().closeAllConnections());

async function post(path: string, body: object): Promise<string> {
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1/${path}`;
  const response = await fetch(url, { method: "POST", body: JSON.stringify({ model: "any", ...body }) });
  const text = await response.text();
  return response.ok ? "accepted" : JSON.parse(text).error.message;
}

const user = (...content: object[]): object => ({ role: "user", content });
const assistant = (...content: object[]): object => ({ role: "assistant", content });
const hello = { role: "user", content: "hello" };
const words = { type: "text", text: "words" };
const use = { type: "tool_use", id: "a", name: "Bash", input: {} };
const result = { type: "tool_result", tool_use_id: "a", content: "done" };
const thinking = (signature: string): object => ({ type: "thinking", thinking: "hmm", signature });

it.each<[string, object[]]>([
  ["accepted", [hello, assistant(thinking(`E${"q".repeat(40)}`), use), user(result, words)]],
  ["no result directly follows", [hello, assistant(use), user(words, result)]],
  ["follows no such call", [hello, assistant(words), user(result)]],
  ["two calls", [hello, assistant(use), user(result), assistant(use), user(result)]],
  ["content[0].id", [hello, assistant({ ...use, id: "a|b" }), user(result)]],
  ["content[0].name", [hello, assistant({ ...use, name: "a.b" }), user(result)]],
  ["error with no content", [hello, assistant(use), user({ ...result, is_error: true, content: "" })]],
  ["blank", [user({ type: "text", text: " " })]],
  ["first message", [assistant(words), hello]],
  ["invalid signature", [hello, assistant(thinking(`gAAAAA${"q".repeat(40)}`), words), hello]],
  ["is not image/png", [user({ type: "image", source: { media_type: "image/png", data: "/9j/4AAQ" } })]],
  ["surrogate", [{ role: "user", content: "\ud83d" }]],
  ["too long", [{ role: "user", content: "word ".repeat(150_000) }]],
])("as Anthropic: %s", async (answer, messages) => {
  expect(await post("messages", { messages })).toContain(answer);
});

const call = { type: "function_call", call_id: "a", name: "exec_command", arguments: "{}" };
const output = { type: "function_call_output", call_id: "a", output: "done" };
const reasoning = (sealed?: string): object => ({
  type: "reasoning",
  summary: [],
  encrypted_content: sealed,
});

it.each<[string, object[]]>([
  ["accepted", [hello, reasoning("gAAAAAq"), call, output]],
  ["no output found", [hello, call]],
  ["no call found", [hello, output]],
  ["input[1].call_id", [hello, { ...call, call_id: "a".repeat(65) }]],
  ["input[1].id", [hello, { ...call, id: "toolu_1" }, output]],
  ["could not be decrypted", [hello, reasoning("Eqqq")]],
  ["encrypted_content", [hello, reasoning()]],
  ["not for the assistant", [assistant({ type: "input_text", text: "words" })]],
  ["no content", [user()]],
])("as OpenAI: %s", async (answer, input) => {
  expect(await post("responses", { input })).toContain(answer);
});
