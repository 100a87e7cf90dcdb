import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DriverRegistry, Runtime, takeUnsentPrompts, unsentPrompts } from "@offshoot/runtime";
import { CONFORMANCE_CHECKS } from "@offshoot/runtime/conformance";
import { turnNoteOf } from "@offshoot/session-format";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import { gist, scratchFolder, ToyEngine, withCode, writeFile } from "@offshoot/test-kit";
import { describe, expect, it, onTestFinished, vi } from "vitest";

/** The README's driver, with a scripted model. */
async function exampleSubject() {
  const readme = readFileSync(join(import.meta.dirname, "../README.md"), "utf8");
  const [source] = /^import \{ exec \}.*?(?=^\/\/ To use it)/ms.exec(readme);
  const { shellAgent } = await import(
    pathToFileURL(writeFile(join(scratchFolder(), "driver.mts"), source)).href
  );
  const replies = [];
  let request = "";
  const driver = shellAgent(async function* (history, signal) {
    request = JSON.stringify(history);
    const reply = replies.shift();
    if (reply.fail) throw new Error("The model is down");
    yield reply;
    if (reply.thenHang && !signal.aborted) await once(signal, "abort");
  });
  return { driver, script: (...more) => replies.push(...more), lastRequest: () => request };
}

describe("the README's driver", () => {
  for (const { name, run } of CONFORMANCE_CHECKS) it(name, async () => run(await exampleSubject()));
});

it("the conformance checks fail a driver that ignores its history", async () => {
  const subject = await exampleSubject();
  const driver = { ...subject.driver, open: (session) => subject.driver.open({ ...session, history: [] }) };
  await expect(
    CONFORMANCE_CHECKS.find(({ name }) => name.includes("fork")).run({ ...subject, driver }),
  ).rejects.toThrow(/ASK1/);
});

const driverOf = (name, prompt) => ({ name, open: () => ({ prompt, cancel: () => undefined }) });
const says = (name) =>
  driverOf(name, async function* () {
    yield { type: "text", delta: name };
  });

async function load(engine, session = SessionManager.create(scratchFolder())) {
  const runtime = await Runtime.load(session, { engine, checkpoints: false });
  onTestFinished(() => runtime.shutdown());
  return { runtime, say: async (text, options) => (await runtime.prompt(text, options)).finished };
}

it("a branch stays with the driver of its last turn, until a prompt names another", async () => {
  const { runtime, say } = await load(new DriverRegistry([says("first"), says("second")]));
  const texts = [await say("a"), await say("b", { driver: "second" }), await say("c")].map(
    ({ text }) => text,
  );
  expect(texts).toEqual(["first", "second", "second"]);
  expect(
    await say("d", { from: { entryId: runtime.session.resolveEntry("@2"), position: "before" } }),
  ).toMatchObject({ text: "first" });
  await expect(say("e", { driver: "third" })).rejects.toThrow(withCode("NO_ENGINE"));
  await expect(runtime.compact()).rejects.toThrow(withCode("UNSUPPORTED"));
  await runtime.shutdown();

  const without = await load(new DriverRegistry([says("second")]), runtime.session.getSessionFile());
  await expect(without.say("f")).rejects.toThrow(/no agent "first"/);
  expect(() => new DriverRegistry([says("same"), says("same")])).toThrow(withCode("INVALID_ARGUMENT"));
});

it("a cost that a driver does not give is marked unknown, and one of nothing is not", async () => {
  const driver = driverOf("a", async function* ({ text }) {
    yield { type: "text", delta: "ok" };
    yield { type: "usage", input: 3, ...(text === "free" && { cost: 0 }) };
  });
  const { runtime, say } = await load(new DriverRegistry([driver]));
  const noteAfter = async (text) => turnNoteOf(runtime.session.getEntry((await say(text)).leafId));
  expect({ unsaid: await noteAfter("unsaid"), free: await noteAfter("free") }).toEqual({
    unsaid: { costUnknown: true },
    free: {},
  });
});

it.each([
  ["is no event", { type: "text" }, /not valid/],
  ["answers no call", { type: "tool_result", id: "other", text: "" }, /no call that awaits/],
])(
  "a driver that sends what %s fails its turn, and leaves a valid history",
  async (_name, event, message) => {
    const driver = driverOf("a", async function* () {
      yield { type: "tool_call", id: "call", name: "bash", arguments: {} };
      yield event;
    });
    const { runtime, say } = await load(new DriverRegistry([driver]));
    expect((await say("go")).error.message).toMatch(message);
    expect(runtime.session.buildSessionContext().messages).toMatchObject([
      { role: "user" },
      { stopReason: "toolUse" },
      { toolCallId: "call", isError: true },
      { stopReason: "error" },
    ]);
  },
);

it("an engine that loses its place after a move has its entry refused, and the next prompt lands right", async () => {
  const toy = new ToyEngine();
  const start = async (host) => ({
    ...(await toy.start(host)),
    navigate: async () => ({ cancelled: false }),
  });
  const { runtime, say } = await load({ start });
  for (const text of ["one", "two"]) await say(text);
  await runtime.navigateTree(runtime.session.resolveEntry("@2"));
  expect((await say("lost")).error).toEqual(withCode("ENGINE_FAILED"));
  await say("again");
  expect(gist(runtime.session.buildSessionContext())).toBe("one re:one again re:again");
});

describe("the queue", () => {
  const IMAGE = { type: "image", data: "AA==", mimeType: "image/png" };
  const models = ["one", "two"].map((modelId) => ({
    provider: "p",
    modelId,
    name: modelId,
    input: [],
    thinkingLevels: [],
  }));

  /** A session in its first turn, which goes on until `release`. */
  async function whileBusy() {
    const { promise, resolve: release } = Promise.withResolvers();
    const prompts = [];
    async function* prompt(given) {
      if (prompts.push(given) === 1) await promise;
      yield { type: "text", delta: "ok" };
    }
    const { runtime } = await load(
      new DriverRegistry([{ name: "a", models, open: () => ({ prompt, cancel: release }) }]),
    );
    const code = writeFile(join(runtime.session.getCwd(), "code"), "first\nsecond\n");
    const { finished } = await runtime.prompt("busy");
    await vi.waitFor(() => expect(prompts).toHaveLength(1));
    const queue = (text, line, more = {}) =>
      runtime.prompt(text, {
        streamingBehavior: "followUp",
        selections: [{ path: "code", startLine: line, endLine: line }],
        ...more,
      });
    return { runtime, prompts, code, finished, release, queue };
  }

  it("sends each prompt with its own model, and its lines as they were highlighted, and settles once", async () => {
    const { runtime, prompts, code, finished, release, queue } = await whileBusy();
    const settled = [];
    runtime.on("agent", ({ type }) => type === "agent_settled" && settled.push(prompts.length));
    await queue("fix", 1);
    await queue("fix it", 2, { model: "p/two" });
    writeFile(code, "changed\n");
    expect(runtime.getState()).toMatchObject({
      model: { modelId: "one" },
      queue: { followUp: ["fix", "fix it"] },
    });
    release();
    await finished;
    expect(prompts.slice(1)).toMatchObject([
      { model: "one", text: expect.stringMatching(/^fix\n[\s\S]*first/) },
      { model: "two", text: expect.stringMatching(/^fix it\n[\s\S]*second/) },
    ]);
    expect(settled).toEqual([3]);

    const { tree } = runtime.session;
    const entryId = runtime.session.resolveEntry("@-1");
    await (await runtime.prompt("again", { selections: tree.navigate(entryId).draft.selections })).finished;
    expect(prompts.at(-1).text).toContain("second");
    await runtime.fork(entryId, { position: "at" });
    expect(JSON.stringify(runtime.session.buildSessionContext().messages.at(-1))).toContain("second");
  });

  it("gives its prompts back whole: when asked, after a shutdown, and when one cannot be sent", async () => {
    const { home } = new SessionStore();
    const whole = [
      {
        text: "look",
        images: [IMAGE],
        selections: [{ path: "code", quote: expect.stringContaining("first") }],
      },
    ];
    const asked = await whileBusy();
    await asked.queue("look", 1, { images: [IMAGE] });
    expect(asked.runtime.takeBackQueue()).toMatchObject(whole);

    await asked.queue("look", 1, { images: [IMAGE] });
    expect(unsentPrompts(home, asked.runtime.sessionId)).toEqual([]);
    await asked.runtime.shutdown();
    expect(asked.prompts).toHaveLength(1);
    expect(takeUnsentPrompts(home, asked.runtime.sessionId)).toMatchObject(whole);
    expect(takeUnsentPrompts(home, asked.runtime.sessionId)).toEqual([]);

    const refused = await whileBusy();
    await refused.queue("look", 1, { images: [IMAGE], model: "p/none" });
    refused.release();
    expect((await refused.finished).error).toEqual(withCode("MODEL_NOT_FOUND"));
    expect(unsentPrompts(home, refused.runtime.sessionId)).toMatchObject(whole);
  });
});

it("a steering prompt that the agent never takes is sent when it is done, and one that comes too late to take back is saved", async () => {
  const prompts = [];
  let steered = Promise.withResolvers();
  const conversation = {
    cancel: () => undefined,
    steer: (prompt) => steered.resolve(prompt),
    async *prompt({ text }) {
      prompts.push(text);
      yield { type: "text", delta: `re:${text}` };
      if (text === "missed") return;
      const { id } = await steered.promise;
      if (text === "two") runtime.clearQueue();
      if (text === "two")
        yield* [
          { type: "steered", id },
          { type: "text", delta: "re:late" },
        ];
    },
  };
  const { runtime } = await load(new DriverRegistry([{ name: "a", open: () => conversation }]));
  const warnings = [];
  runtime.on("agent", ({ type, message }) => type === "warning" && warnings.push(message));
  for (const [first, steering] of [
    ["one", "missed"],
    ["two", "late"],
  ]) {
    steered = Promise.withResolvers();
    const { finished } = await runtime.prompt(first);
    await runtime.prompt(steering, { streamingBehavior: "steer" });
    await finished;
  }
  expect({ prompts, warnings, said: gist(runtime.session.buildSessionContext()) }).toEqual({
    prompts: ["one", "missed", "two"],
    warnings: ["a already had the prompt that was taken back."],
    said: "one re:one missed re:missed two re:two late re:late",
  });
});

it("a driver is offered its bookmark only while its agent's session must still stand there", async () => {
  const offers = [];
  const marking = {
    name: "a",
    open({ resume }) {
      offers.push(resume && [resume.bookmark, ...resume.missed.map(({ text }) => text)]);
      return {
        cancel: () => undefined,
        async *prompt({ text }) {
          yield* [
            { type: "text", delta: "ok" },
            { type: "bookmark", bookmark: text },
          ];
        },
      };
    },
  };
  const { runtime, say } = await load(new DriverRegistry([marking, says("b")]));
  await say("one");
  await say("two", { driver: "b" });
  await say("three", { driver: "a" });
  await say("edited", {
    from: { entryId: runtime.session.resolveEntry("@3"), position: "before" },
    driver: "a",
  });
  await runtime.fork();
  await say("forked");
  expect(offers).toEqual([undefined, ["one", "two", "b"], undefined, undefined]);
});

it("calls that overlap stay in one reply, whatever the order of their results", async () => {
  const call = (id) => ({ type: "tool_call", id, name: "bash", arguments: {} });
  const result = (id) => ({ type: "tool_result", id, text: id });
  const driver = driverOf("a", async function* () {
    yield* [
      call("1"),
      call("2"),
      result("1"),
      call("3"),
      result("3"),
      result("2"),
      { type: "text", delta: "ok" },
    ];
  });
  const { runtime, say } = await load(new DriverRegistry([driver]));
  expect((await say("go")).text).toBe("ok");
  expect(runtime.session.buildSessionContext().messages.slice(1, -1)).toMatchObject([
    { content: [{ id: "1" }, { id: "2" }, { id: "3" }] },
    ...["1", "3", "2"].map((toolCallId) => ({ toolCallId, isError: false })),
  ]);
});

it("refuses, in a sandbox, a driver or an engine that does not say that it keeps to one", async () => {
  for (const engine of [new DriverRegistry([says("plain")]), new ToyEngine()]) {
    const runtime = await Runtime.load(SessionManager.create(scratchFolder()), { engine, sandbox: {} });
    onTestFinished(() => runtime.shutdown());
    await expect(runtime.prompt("go")).rejects.toEqual(withCode("SANDBOX_UNAVAILABLE"));
  }
});

it("starts an agent elsewhere, outside a turn, if its folder has been in a sandbox", async () => {
  const [cwd, folders] = [join(scratchFolder(), "worktree"), []];
  for (const path of [join(cwd, "file"), `${cwd}.sandboxed`]) writeFile(path, "{}");
  const driver = {
    ...says("plain"),
    listModels: async (folder) => folders.push(folder) && [],
    complete: async (request) => folders.push(request.cwd) && { text: "gist" },
  };
  const runtime = await Runtime.load(SessionManager.create(cwd), { engine: new DriverRegistry([driver]) });
  onTestFinished(() => runtime.shutdown());
  await runtime.getCapabilities();
  await runtime.complete("Sum up", "text");
  expect(folders).toEqual([new SessionStore().home, new SessionStore().home]);
});
