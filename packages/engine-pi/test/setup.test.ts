// pi's set-up, as the user has it. These also guard the steps of pi's start-up that it does not export.
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { ModelRuntime } from "@earendil-works/pi-coding-agent";
import { createPiEngine } from "@offshoot/engine-pi";
import { Runtime } from "@offshoot/runtime";
import { SessionManager } from "@offshoot/session-manager";
import { scratchFolder, startScriptedModel, withCode, writeFile } from "@offshoot/test-kit";
import { describe, expect, it, onTestFinished, vi } from "vitest";

const LOCAL = { defaultProvider: "llama.cpp", defaultModel: "local" };
const piFile = (name) => join(homedir(), ".pi", "agent", name);
const extend = (body) => writeFile(piFile("extensions/test.js"), `export default (pi) => { ${body} };`);

async function load(session = SessionManager.create(scratchFolder()), options = {}) {
  const runtime = await Runtime.load(session, { engine: createPiEngine(options), checkpoints: false });
  onTestFinished(() => runtime.shutdown());
  const warnings = [];
  runtime.on("agent", (event) => event.type === "warning" && warnings.push(event.message));
  const say = async (text, more?) => (await runtime.prompt(text, more)).finished;
  return { runtime, warnings, say };
}

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A llama.cpp router, with the models that are in `loaded`. */
async function startLlama(loaded) {
  const server = createServer(({ url }, response) => {
    const reply = { choices: [{ index: 0, delta: { content: "from llama" }, finish_reason: "stop" }] };
    if (url === "/v1/chat/completions") response.end(`data: ${JSON.stringify(reply)}\n\ndata: [DONE]\n\n`);
    else response.end(JSON.stringify({ data: loaded.map((id) => ({ id, status: { value: "loaded" } })) }));
  });
  vi.stubEnv("LLAMA_BASE_URL", await listen(server));
}

describe("the model", () => {
  it("is llama.cpp's once it is loaded there, and until then no other", async () => {
    const other = await startScriptedModel([], LOCAL);
    const loaded = [];
    await startLlama(loaded);
    const { runtime, say } = await load();
    await runtime.bash("true");
    await expect(say("/etc/secret is private")).rejects.toThrow(withCode("NO_MODEL", "llama.cpp/local"));
    loaded.push("local");
    expect(await say("private")).toMatchObject({ text: "from llama" });
    expect(other.requests).toEqual([]);
  });

  it("is found even if a refresh that pi started by itself ends late", async () => {
    await startScriptedModel([], LOCAL);
    await startLlama(["local"]);
    const { refresh } = ModelRuntime.prototype;
    let [calls, late] = [0, 0];
    const spy = vi.spyOn(ModelRuntime.prototype, "refresh").mockImplementation(async function (options) {
      // The first is that of a new runtime, and the second follows the registering of llama.cpp.
      if (++calls === 2) for (let turn = 0; turn < late; turn++) await setImmediate();
      return refresh.call(this, options);
    });
    onTestFinished(() => spy.mockRestore());
    for (late of [1, 2, 4, 8, 16, 32]) {
      calls = 0;
      rmSync(piFile("models-store.json"), { force: true });
      expect(await (await load()).say("private"), `${late} turns late`).toMatchObject({ text: "from llama" });
    }
  });

  it.each([
    ["a default that is missing", JSON.stringify(LOCAL), "llama.cpp/local"],
    ["enabled models that are missing", '{"enabledModels":["llama.cpp/*"]}', "enabledModels"],
    ["settings that do not parse", "{oops", "settings.json could not be read"],
  ])("is not pi's guess with %s, even for an extension, until the user chooses", async (_, settings, why) => {
    const model = await startScriptedModel();
    writeFile(piFile("settings.json"), settings);
    extend(`pi.registerCommand("send", { handler: async () => pi.sendUserMessage("private") });`);
    const { say, warnings } = await load();
    await say("/send");
    await vi.waitFor(() => expect(warnings.join()).toMatch(/extension .* failed/));
    await expect(say("private")).rejects.toThrow(withCode("NO_MODEL", why));
    expect(model.requests).toEqual([]);
    expect(await say("go", { model: "scripted/two" })).toMatchObject({ status: "done" });
  });

  it("of a session is replaced, with a warning, only if its provider is not the user's", async () => {
    const model = await startScriptedModel();
    const using = (provider) => {
      const session = SessionManager.create(scratchFolder());
      session.appendModelChange(provider, "gone");
      return load(session);
    };
    await expect((await using("llama.cpp")).say("private")).rejects.toThrow(withCode("NO_MODEL", "gone"));
    expect(model.requests).toEqual([]);
    const { say, warnings } = await using("elsewhere");
    await say("go");
    expect(warnings).toEqual(["Could not restore model elsewhere/gone. Using scripted/one"]);
  });

  it("is the first of enabledModels, at its level, unless the default is among them", async () => {
    for (const [enabledModels, expected] of [
      [["scripted/two:high"], { model: { modelId: "two" }, thinkingLevel: "high" }],
      [["two", "one"], { model: { modelId: "one" } }],
    ]) {
      await startScriptedModel([], { enabledModels });
      const { runtime } = await load();
      await runtime.getCapabilities();
      expect(runtime.getState()).toMatchObject(expected);
    }
  });

  it("is found when it, or its key, is set up later", async () => {
    const { runtime, say } = await load();
    await expect(say("hi")).rejects.toThrow(withCode("NO_MODEL"));
    await startScriptedModel();
    expect(await say("hi")).toMatchObject({ status: "done" });
    writeFile(piFile("auth.json"), '{"anthropic":{"type":"api_key","key":"unused"}}');
    expect((await runtime.getCapabilities()).models.map(({ provider }) => provider)).toContain("anthropic");
  });
});

describe("requests", () => {
  it("go through httpProxy, which child commands inherit with pi's markers", async () => {
    const tunnels = [];
    const proxy = createServer().on("connect", ({ url }, socket) => {
      tunnels.push(url);
      const onward = connect(Number(url.split(":")[1]), "127.0.0.1", () => {
        socket.write("HTTP/1.1 200 OK\r\n\r\n");
        onward.pipe(socket).pipe(onward);
      });
      for (const end of [onward, socket]) end.on("error", () => undefined);
    });
    const httpProxy = await listen(proxy);
    await startScriptedModel([], { httpProxy });
    const { runtime, say } = await load();
    await say("go");
    expect(tunnels).toHaveLength(1);
    const { output } = await runtime.bash("echo $AI_AGENT $PI_CODING_AGENT $HTTPS_PROXY");
    expect(output).toBe(`pi true ${httpProxy}\n`);

    await startScriptedModel();
    expect(await say("go")).toMatchObject({ status: "done" });
    expect(tunnels).toHaveLength(1);
  });

  it("time out by their own project's httpIdleTimeoutMs", async () => {
    const gate = Promise.withResolvers();
    await startScriptedModel([1, 2].map(() => ({ text: "slow", until: gate.promise })));
    const cwd = scratchFolder();
    writeFile(join(cwd, ".pi", "settings.json"), '{"httpIdleTimeoutMs":500}');
    const hasty = await load(SessionManager.create(cwd), { trustProject: true });
    await hasty.runtime.getCapabilities();
    const patient = await (await load()).runtime.prompt("go");
    expect((await hasty.say("go")).error?.message).toMatch(/time.*out/i);
    gate.resolve();
    expect(await patient.finished).toMatchObject({ status: "done" });
  });
});

describe("an extension", () => {
  it("that does not load stops the agent until it is mended", async () => {
    const model = await startScriptedModel();
    writeFile(piFile("extensions/gate.js"), 'import "not-installed"; export default () => {};');
    const { say } = await load();
    await expect(say("go")).rejects.toThrow(withCode("ENGINE_FAILED", "gate.js did not load"));
    expect(model.requests).toEqual([]);
    rmSync(piFile("extensions/gate.js"));
    expect(await say("go")).toMatchObject({ status: "done" });
  });

  it("can refuse trust in a project that pi otherwise trusts", async () => {
    await startScriptedModel([], { defaultProjectTrust: "always" });
    extend(`pi.on("project_trust", () => ({ trusted: "no" }));`);
    const cwd = scratchFolder();
    writeFile(join(cwd, ".pi", "settings.json"), '{"defaultModel":"two"}');
    const { runtime } = await load(SessionManager.create(cwd));
    await runtime.getCapabilities();
    expect(runtime.getState().model.modelId).toBe("one");
  });

  it("finds pi's own command in process.argv, and the host does not", async () => {
    const own = process.argv[1];
    extend(`pi.registerCommand("who", { handler: async () => pi.appendEntry("script", process.argv[1]) });`);
    const { runtime, say } = await load();
    const heard = new Set();
    runtime.on("entry_saved", () => heard.add(process.argv[1]));
    await say("/who");
    expect(runtime.session.getLeafEntry().data).toMatch(/pi-coding-agent.dist.bundle.cli\.js$/);
    expect([...heard]).toEqual([own]);
  });

  it("navigates and forks, and the runtime follows", async () => {
    const model = await startScriptedModel();
    extend(`
      pi.registerCommand("back", { handler: (id, ctx) => ctx.navigateTree(id, { label: "retry" }) });
      pi.registerCommand("split", {
        handler: (id, ctx) => ctx.fork(id, { position: "at", withSession: (next) => next.sendUserMessage("forked") }),
      });`);
    const { runtime, say, warnings } = await load();
    const parent = runtime.session;
    const { leafId } = await say("first");
    await say("dropped");
    await say(`/back ${leafId}`);
    expect(await say("instead")).toMatchObject({ status: "done" });
    expect(JSON.stringify(model.requests.at(-1).messages)).not.toContain("dropped");
    expect(parent.getLabel(leafId)).toBe("retry");

    await say(`/split ${leafId}`);
    expect(runtime.session.getHeader().parentSession).toBe(parent.getSessionFile());
    expect(readFileSync(runtime.session.getSessionFile(), "utf8")).toContain("forked");
    expect(readFileSync(parent.getSessionFile(), "utf8")).not.toContain("forked");
    expect(warnings).toEqual([]);
  });
});

it("gives a runtime's variables to the commands of its agent and its user, and to no other's", async () => {
  const call = { call: { name: "bash", arguments: { command: "echo port=$PORT $FROM" } } };
  const model = await startScriptedModel([call, { text: "" }, call], { shellCommandPrefix: "FROM=prefix" });
  const engine = createPiEngine();
  for (const [env, printed] of [
    [{ PORT: "4001" }, "port=4001 prefix\n"],
    [undefined, "port= prefix\n"],
  ]) {
    const runtime = await Runtime.load(SessionManager.create(scratchFolder()), { engine, env });
    onTestFinished(() => runtime.shutdown());
    await (await runtime.prompt("go")).finished;
    expect(model.requests.at(-1).messages.at(-1).content).toBe(printed);
    expect((await runtime.bash(call.call.arguments.command)).output).toBe(printed);
  }
  expect(model.requests[0].tools).toEqual(model.requests[2].tools);
});
