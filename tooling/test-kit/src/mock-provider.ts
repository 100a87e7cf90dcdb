// A provider on loopback, for the tests of setting one up. No test may reach a real one.
import { createServer } from "node:http";
import { homedir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { writeFile } from "./scratch.ts";
import { listenOnLoopback } from "./system.ts";

export interface MockProvider {
  url: string;
  /** The only key that it takes. It has the characters that pi would read as a command and a variable. */
  key: string;
  /** What its sign-in exchanges for that key. */
  code: string;
  models: string[];
  /** Makes pi know it as "Acme", with a sign-in and a key, as an extension of the user's would. */
  register(): void;
}

/** It speaks OpenAI's protocol, and like OpenAI it quotes a key that it refuses. */
export async function startMockProvider(): Promise<MockProvider> {
  const [key, code, models] = ["!sk-$HOME-0123456789", "code-from-the-page", ["small", "large"]];
  const server = createServer(async (request, response) => {
    const send = (status: number, body: object): unknown =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    const given = request.headers.authorization?.replace("Bearer ", "");
    const body = await text(request);
    if (request.url === "/token") return send(200, body === code ? { key } : { error: "The code is wrong." });
    if (given !== key) return send(401, { error: { message: `Incorrect API key provided: ${given}` } });
    if (request.url === "/v1/models") return send(200, { data: models.map((id) => ({ id })) });
    if (request.url !== "/v1/chat/completions") return send(404, {});
    const delta = { content: `hello from ${JSON.parse(body).model}` };
    const reply = { choices: [{ index: 0, delta, finish_reason: "stop" }] };
    return response.end(`data: ${JSON.stringify(reply)}\n\ndata: [DONE]\n\n`);
  });
  const port = await listenOnLoopback(server);
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${port}`;
  const register = (): void =>
    void writeFile(join(homedir(), ".pi/agent/extensions/acme.js"), extension(url));
  return { url, key, code, models, register };
}

function extension(url: string): string {
  return `export default (pi) => pi.registerProvider("acme", {
    name: "Acme", baseUrl: "${url}/v1", api: "openai-completions", apiKey: "$ACME_API_KEY",
    models: [{ id: "small", name: "Acme Small", reasoning: false, input: ["text"], contextWindow: 100000, maxTokens: 1000,
      cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 } }],
    oauth: {
      name: "Acme account",
      async login({ onSelect, onAuth, onDeviceCode, onPrompt }) {
        const way = await onSelect({ message: "How?", options: [{ id: "page", label: "On a page" }, { id: "device", label: "With a device code" }] });
        if (way === "page") onAuth({ url: "${url}/authorize" });
        else onDeviceCode({ userCode: "WXYZ-1234", verificationUri: "javascript:alert(1)" });
        const body = await onPrompt({ message: "Paste the code" });
        const { key, error } = await (await fetch("${url}/token", { method: "POST", body })).json();
        if (error) throw new Error(error);
        return { access: key, refresh: "refresh-0123456789", expires: Date.now() + 3600000 };
      },
      refreshToken: async (credentials) => credentials,
      getApiKey: ({ access }) => access,
    },
  });`;
}
