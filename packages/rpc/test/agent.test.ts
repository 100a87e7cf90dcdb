import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { SessionManager as Pi } from "@earendil-works/pi-coding-agent";
import { createPiEngine } from "@offshoot/engine-pi";
import { agentClient, sendAgentCommand } from "@offshoot/rpc/client";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import { idOf, startScriptedModel, user } from "@offshoot/test-kit";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { contextOf, ID, listen, startServer } from "./server.ts";

const infoOf = (id) => new SessionStore().list().sessions.find((session) => session.id === id);
const replyText = (events) =>
  events
    .map(({ assistantMessageEvent }) =>
      assistantMessageEvent?.type === "text_delta" ? assistantMessageEvent.delta : "",
    )
    .join("");

describe("the client", () => {
  it("misses nothing between asking for events and reading them, though the stream is slow to connect", async () => {
    const { client, say } = await startServer();
    const slowFetch = (url, init) => sleep(50).then(() => fetch(url, init));
    const events = agentClient(ID, { ...client, fetch: slowFetch }).events();
    await say("hello");
    const saved = [];
    for await (const { type, entryType } of events) {
      if (type === "entry_saved") saved.push(entryType);
      if (type === "prompt_done") break;
    }
    expect(saved.filter((type) => type === "message")).toHaveLength(2);
  });

  it("waits for its own turn, and not for one that ends as it is sent", async () => {
    const { client, engine, post, idle, file } = await startServer();
    await post({ type: "prompt", message: "slow" });
    await expect(agentClient(ID, client).promptAndWait("now")).rejects.toMatchObject({
      code: "SESSION_BUSY",
    });

    const lateFetch = async (url, init) => {
      if (init.method === "POST") await Promise.all([engine.release(), idle()]);
      return fetch(url, init);
    };
    expect(await agentClient(ID, { ...client, fetch: lateFetch }).promptAndWait("mine")).toEqual({
      status: "done",
      text: "re:mine",
      leafId: SessionManager.open(file).getLeafId(),
    });
  });

  it("stops the turn that it waits for, and does not wait for a server that is gone", async () => {
    const { client, server } = await startServer();
    const agent = agentClient(ID, client);
    const stopping = new AbortController();
    const turn = agent.promptAndWait("slow", { signal: stopping.signal, onEvent: () => stopping.abort() });
    expect(await turn).toMatchObject({ status: "aborted" });
    await server.close();
    await expect(agent.promptAndWait("go")).rejects.toMatchObject({ code: "UNREACHABLE" });
  });

  it("throws a failed turn's error", async () => {
    await startScriptedModel([{ status: 400 }]);
    const { client } = await startServer({ engine: createPiEngine() });
    await expect(agentClient(ID, client).promptAndWait("go")).rejects.toMatchObject({ code: "TURN_FAILED" });
  });

  it("lets go of a stream that was never read", async () => {
    const { client, registry } = await startServer();
    const events = agentClient(ID, client).events();
    await vi.waitFor(() => expect(registry.channel(ID).readerCount).toBe(1), 30_000);
    await events.return(undefined);
    await vi.waitFor(() => expect(registry.channel(ID).readerCount).toBe(0), 30_000);
  });
});

describe("with the real engine", () => {
  it("after a fork the wrapper is gone, the original reloads as itself, and forks again from itself", async () => {
    const model = await startScriptedModel();
    const { registry, client, file, post, say } = await startServer({ engine: createPiEngine() });
    const { seen, events } = await listen((signal) => agentClient(ID, client).events(signal));
    await post({ type: "set_model", provider: "scripted", modelId: "two" });
    await say("first");

    const fork = await post({ cmd: "fork", entryId: idOf(3) });
    expect(fork).toMatchObject({
      success: true,
      cancelled: false,
      data: { cancelled: false, newSessionId: fork.newSessionId, selectedText: "m3" },
    });
    expect(registry.wrappers()).toEqual([]);
    await say("in-fork", fork.newSessionId);

    events.length = 0;
    await say("second");
    await seen("prompt_done");
    const state = await sendAgentCommand(ID, { type: "get_state" }, client);
    expect(state).toMatchObject({
      sessionId: ID,
      sessionFile: file,
      model: { id: "two" },
      queuedMessages: { steering: [], followUp: [] },
    });
    expect(model.requests.map((request) => request.model)).toEqual(["two", "one", "two"]);
    expect([contextOf(file), contextOf(infoOf(fork.newSessionId).path)]).toEqual([
      "m1 m2 m3 m4 first ok second ok",
      "m1 m2 in-fork ok",
    ]);
    expect(infoOf((await post({ cmd: "fork" })).newSessionId).parentSessionId).toBe(ID);
  });

  it("a fork in the middle of a tool call leaves the parent's stream alone, and its first request is valid", async () => {
    await startScriptedModel([
      { call: { name: "bash", arguments: { command: "until [ -e go ]; do sleep 0.05; done" } } },
      { text: "for the fork" },
      { text: "for the parent" },
    ]);
    const { client, post, call } = await startServer({ engine: createPiEngine() });
    const parent = await listen((signal) => agentClient(ID, client).events(signal));
    await post({ type: "prompt", message: "work" });
    await parent.seen("tool_execution_start");

    const { newSessionId } = await post({ cmd: "fork" });
    const fork = await listen((signal) => agentClient(newSessionId, client).events(signal));
    await post({ type: "prompt", message: "instead" }, newSessionId);
    expect(await fork.seen("prompt_done")).toMatchObject({ status: "done" });
    expect((await call("GET", "/api/agent/running")).runningSessionIds).toEqual([ID]);

    await post({ type: "bash", command: "touch go" }, newSessionId);
    expect(await parent.seen("prompt_done")).toMatchObject({ status: "done" });
    expect([replyText(parent.events), replyText(fork.events)]).toEqual(["for the parent", "for the fork"]);
  });

  it("a prompt follows on from what pi appended, or is refused if it expected otherwise", async () => {
    await startScriptedModel();
    const { file, post, say, call } = await startServer({ engine: createPiEngine() });
    await say("a");
    const { leafId } = (await post({ type: "get_state" })).data;
    Pi.open(file).appendMessage(user("from-pi").message);
    expect(
      await call("POST", `/api/agent/${ID}`, { type: "prompt", message: "b", expectedLeafId: leafId }),
    ).toMatchObject({ status: 409, code: "STALE_LEAF" });
    await say("b");
    expect(contextOf(file)).toBe("m1 m2 m3 m4 a ok from-pi b ok");
  });

  it("starts a session, lists models, and reports a provider's error on the stream", async () => {
    await startScriptedModel([{ status: 400 }]);
    const { cwd, client, call, post } = await startServer({ engine: createPiEngine() });
    expect(await call("GET", `/api/models?cwd=${cwd}`)).toMatchObject({
      models: { "scripted:one": "one" },
      defaultModel: { modelId: "one" },
      thinkingLevels: { "scripted:one": ["off"] },
    });
    expect(
      await call("POST", "/api/agent/new", {
        cwd,
        type: "ensure_session",
        provider: "scripted",
        modelId: "nope",
      }),
    ).toMatchObject({ status: 400, code: "MODEL_NOT_FOUND" });
    const { sessionId, model } = await call("POST", "/api/agent/new", { cwd, type: "ensure_session" });
    expect([model, new SessionStore().list().sessions.length]).toEqual([
      { provider: "scripted", modelId: "one" },
      2,
    ]);

    const { seen } = await listen((signal) => agentClient(sessionId, client).events(signal));
    expect(await post({ type: "prompt", message: "hi" }, sessionId)).toEqual({ success: true, data: null });
    expect(await seen("prompt_done")).toMatchObject({
      status: "failed",
      code: "TURN_FAILED",
      error: expect.stringContaining("scripted failure"),
    });
  });
});

it("a fork during the user's shell command is refused", async () => {
  const { post, call } = await startServer();
  const command = post({ type: "bash", command: "slow" });
  await vi.waitFor(async () => expect((await post({ type: "get_state" })).data.isBashRunning).toBe(true));
  expect(await call("POST", `/api/agent/${ID}`, { cmd: "fork" })).toEqual({
    status: 409,
    code: "SHELL_RUNNING",
    error: "Cannot fork while a shell command is running",
  });
  await post({ type: "abort_bash" });
  expect((await command).data.cancelled).toBe(true);
});

it("fork_branch keeps its entry, clone is a live fork, and a static clone takes no prompts", async () => {
  const { post } = await startServer();
  const made = async (command) => infoOf((await post(command)).newSessionId);
  expect(contextOf((await made({ type: "fork_branch", entryId: idOf(3) })).path)).toBe("m1 m2 m3");
  expect(await made({ type: "clone" })).toMatchObject({
    parentSessionId: ID,
    static: false,
    messageCount: 4,
  });
  const clone = await made({ type: "clone", static: true });
  await expect(post({ type: "prompt", message: "hi" }, clone.id)).rejects.toMatchObject({
    code: "SESSION_STATIC",
  });
});

describe("the registry", () => {
  it("loads a session once for racing requests, and sends those that arrive during a fork to a clean wrapper", async () => {
    const { engine, registry, file, post, idle } = await startServer();
    await Promise.all(Array.from({ length: 10 }, () => post({ type: "get_commands" })));
    expect(engine.started).toHaveLength(1);

    const gate = Promise.withResolvers();
    const asked = Promise.withResolvers();
    registry.get(ID).runtime.on("session_before_fork", () => {
      asked.resolve();
      return gate.promise;
    });
    const forking = post({ cmd: "fork" });
    await asked.promise;
    const prompting = post({ type: "prompt", message: "during" });
    await post({ type: "get_state" });
    gate.resolve();
    await prompting;
    await idle();
    expect([contextOf(file), contextOf(infoOf((await forking).newSessionId).path)]).toEqual([
      "m1 m2 m3 m4 during re:during",
      "m1 m2 m3 m4",
    ]);
  });

  it("evicts an idle wrapper but not a busy one, which frees the lock and keeps the cursor", async () => {
    const { engine, registry, file, post, call } = await startServer({ idleMs: 20 });
    await post({ type: "prompt", message: "slow" });
    await new Promise((resolve) => setTimeout(resolve, 100));
    expect(registry.get(ID)?.isBusy).toBe(true);
    engine.release();
    await vi.waitFor(() => post({ type: "navigate_tree", targetId: idOf(2) }));
    await vi.waitFor(() => expect(registry.wrappers()).toEqual([]));
    expect((await call("GET", `/api/sessions/${ID}`)).leafId).toBe(idOf(2));
    using other = SessionManager.open(file);
    other.lock();
  });

  it("loses a wrapper the moment that it is destroyed, and shutdown is one promise", async () => {
    const { registry, post } = await startServer();
    await post({ type: "get_state" });
    const wrapper = registry.get(ID);
    const shutdowns = [];
    wrapper.runtime.on("session_shutdown", ({ reason }) => shutdowns.push([reason, registry.get(ID)]));
    wrapper.destroy();
    expect(registry.get(ID)).toBeUndefined();
    wrapper.destroy();
    expect(wrapper.shutdown()).toBe(wrapper.shutdown());
    await wrapper.shutdown();
    expect(shutdowns).toEqual([["quit", undefined]]);
  });
});

describe("an event stream", () => {
  it("resumes after a dropped connection without loss or repeats", async () => {
    const { server, registry, client } = await startServer();
    const sockets = [];
    const proxy = createServer((socket) => {
      const upstream = connect(Number(new URL(server.url).port), "127.0.0.1");
      sockets.push(socket, upstream);
      socket
        .on("error", () => {})
        .pipe(upstream.on("error", () => {}))
        .pipe(socket);
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    const cut = () => sockets.splice(0).map((socket) => socket.destroy());
    onTestFinished(() => void [cut(), proxy.close()]);

    const { events, seen } = await listen((signal) =>
      agentClient(ID, { ...client, baseUrl: `http://127.0.0.1:${proxy.address().port}` }).events(signal),
    );
    for (let number = 0; number < 60; number++) {
      registry.channel(ID).publish({ type: "count", number });
      if (number % 20 === 10) cut();
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    registry.channel(ID).publish({ type: "end" });
    await seen("end");
    expect(events.filter(({ type }) => type === "count").map(({ number }) => number)).toEqual([
      ...Array(60).keys(),
    ]);
    expect(events.filter(({ type }) => type === "connected").length).toBeGreaterThan(1);
  });

  it("gives a client that joins in the middle of a message all of that message", async () => {
    const { registry, client } = await startServer();
    for (const type of ["message_start", "message_end", "message_start", "message_update"])
      registry.channel(ID).publish({ type });
    const { events, seen } = await listen((signal) => agentClient(ID, client).events(signal));
    await seen("message_update");
    expect(events.map(({ type }) => type)).toEqual(["connected", "message_start", "message_update"]);
  });

  it("keeps nothing for a client that does not read, tells it to resync, and forgets one that has gone", async () => {
    const { server, registry } = await startServer();
    const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
    socket.write(
      `GET /api/agent/${ID}/events HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${server.token}\r\n\r\n`,
    );
    const channel = registry.channel(ID);
    await vi.waitFor(() => expect(channel.readerCount).toBe(1));
    for (let number = 0; number < 600; number++) {
      channel.publish({ type: "bulk", text: "x".repeat(100_000) });
      await new Promise(setImmediate);
    }
    await new Promise((resolve) => setTimeout(resolve, 2100));
    channel.publish({ type: "last" });

    let received = "";
    for await (const chunk of socket) {
      received += chunk;
      if (String(chunk).includes("resync")) break;
    }
    // Only what the two sockets' buffers held, of the 60 MB.
    expect([received.includes("resync"), received.length < 20_000_000]).toEqual([true, true]);
    await vi.waitFor(() => expect(channel.readerCount).toBe(0));
  });
});

it("a rename needs no agent, and does not keep other writers out", async () => {
  const { engine, file, call } = await startServer();
  await call("PATCH", `/api/sessions/${ID}`, { name: "  a\nb " });
  using other = SessionManager.open(file);
  other.lock();
  expect([other.getSessionName(), engine.started, readFileSync(file, "utf8").split("\n").length]).toEqual([
    "a b",
    [],
    7,
  ]);
});

it("servers that are given no registry share the one on globalThis", async () => {
  const { post } = await startServer({ registry: undefined });
  await post({ type: "get_state" });
  expect(globalThis.__piSessions.get(ID).sessionId).toBe(ID);
});
