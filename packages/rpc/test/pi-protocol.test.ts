// The JSONL protocol over pi itself: the fields that pi documents, and extensions that change the session.
import { homedir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { createPiEngine } from "@offshoot/engine-pi";
import { serveStdio } from "@offshoot/rpc";
import { SessionStore } from "@offshoot/session-manager";
import { scratchFolder, startScriptedModel, writeFile } from "@offshoot/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { contextOf } from "./server.ts";

const extend = (body) =>
  writeFile(join(homedir(), ".pi/agent/extensions/test.js"), `export default (pi) => { ${body} };`);

function connect(options = {}) {
  const [input, output, lines] = [new PassThrough(), new PassThrough(), []];
  createInterface(output).on("line", (line) => lines.push(JSON.parse(line)));
  const served = serveStdio({ input, output, cwd: scratchFolder(), engine: createPiEngine(), ...options });
  const close = () => {
    input.end();
    return served;
  };
  onTestFinished(close);
  const seen = (fits) =>
    vi.waitFor(() => lines.find(fits) ?? expect.unreachable(), { timeout: 30_000, interval: 5 });
  let count = 0;
  const send = async (type, fields = {}) => {
    const id = `request-${++count}`;
    input.write(`${JSON.stringify({ id, type, ...fields })}\n`);
    const reply = await seen((line) => line.type === "response" && line.id === id);
    expect(reply).toMatchObject({ success: true });
    return reply.data;
  };
  return { send, close, lines, event: (wanted) => seen(({ type }) => type === wanted) };
}

it("gives the fields that pi documents, and with `persist: false` saves nothing", async () => {
  await startScriptedModel([], { enabledModels: ["two:low", "one"] });
  extend(`pi.registerCommand("mine", { handler: async () => {} });`);
  const { send, event } = connect({ persist: false, model: "two", thinkingLevel: "high" });
  await send("bash", { command: "echo hi" });
  expect(await event("bash_execution_update")).toMatchObject({ id: "request-1", delta: "hi\n" });
  const model = {
    id: "two",
    reasoning: true,
    contextWindow: expect.any(Number),
    maxTokens: expect.any(Number),
    cost: { input: 0 },
  };
  const state = await send("get_state");
  expect(state).toMatchObject({ model, thinkingLevel: "high" });
  expect(state).not.toHaveProperty("sessionFile");
  expect((await send("get_available_models")).models[1]).toMatchObject(model);
  expect((await send("get_commands")).commands.find(({ name }) => name === "mine")).toMatchObject({
    sourceInfo: { path: expect.stringMatching(/test\.js$/), scope: "user" },
  });
  await send("cycle_model");
  expect(await send("cycle_model")).toMatchObject({ model, thinkingLevel: "low", isScoped: true });

  await send("prompt", { message: "hi" });
  await event("prompt_done");
  expect(await event("message_update")).toMatchObject({ usage: { input: expect.any(Number) } });
  await send("new_session");
  expect(await send("get_state")).toMatchObject({ messageCount: 0, model, thinkingLevel: "high" });
  expect(new SessionStore().list().sessions).toEqual([]);
});

it("follows an extension to a new session and back, and lets it cancel a switch", async () => {
  const { requests } = await startScriptedModel();
  extend(`
    pi.on("session_before_switch", ({ reason }, ctx) => ({ cancel: reason === "new" && pi.getSessionName() === "stay" }));
    pi.registerCommand("errand", { handler: (_, ctx) => {
      const home = ctx.sessionManager.getSessionFile();
      return ctx.newSession({
        parentSession: home,
        setup: async (manager) => manager.appendMessage({ role: "user", content: [{ type: "text", text: "seed" }], timestamp: 1 }),
        withSession: async (away) => {
          await away.sendUserMessage("away");
          await away.switchSession(home, { withSession: (back) => back.sendUserMessage("back") });
        },
      });
    } });`);
  const { send, lines, close } = connect({ model: "two" });
  const { sessionId } = await send("get_state");
  await send("prompt", { message: "/errand" });
  await send("set_session_name", { name: "stay" });
  expect(await send("new_session")).toEqual({ cancelled: true });
  expect(await send("get_state")).toMatchObject({ sessionId });
  await close();

  const { sessions } = new SessionStore().list();
  expect(sessions.map(({ path, depth }) => ({ depth, said: contextOf(path) }))).toEqual([
    { depth: 0, said: "back ok" },
    { depth: 1, said: "seed away ok" },
  ]);
  const ofType = (wanted) => lines.filter(({ type }) => type === wanted);
  expect(ofType("session_switched").map((event) => event.sessionId)).toEqual([sessions[1].id, sessionId]);
  expect(ofType("agent_end")).toHaveLength(2);
  expect(requests.map(({ model }) => model)).toEqual(["two", "two"]);
  expect(ofType("warning")).toEqual([]);
});
