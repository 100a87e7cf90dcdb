import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { SessionManager as Pi } from "@earendil-works/pi-coding-agent";
import { createPiEngine } from "@offshoot/engine-pi";
import { Runtime } from "@offshoot/runtime";
import {
  assistant,
  chain,
  conversation,
  gist,
  idOf,
  scratchFolder,
  sessionText,
  startScriptedModel,
  toolResult,
  user,
  version1Text,
  withCode,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import { describe, expect, it, onTestFinished, vi } from "vitest";

const bash = (command) => ({ call: { name: "bash", arguments: { command } } });
const never = new Promise(() => {});
const sent = (model) => JSON.stringify(model.requests.at(-1).messages);

async function load({
  entries = [],
  cwd = scratchFolder(),
  format = sessionText,
  dialogs = false,
  ...engineOptions
} = {}) {
  const file = writeInStore("a.jsonl", format(entries, { cwd }));
  const runtime = await Runtime.load(file, { engine: createPiEngine(engineOptions), dialogs });
  onTestFinished(() => runtime.shutdown().catch(() => undefined));
  const events = [];
  runtime.on("agent", (event) => events.push(event));
  return {
    runtime,
    file,
    cwd,
    events,
    say: async (text, options?) => (await runtime.prompt(text, options)).finished,
    seen: (type) =>
      vi.waitFor(() => events.find((event) => event.type === type) ?? expect.unreachable(), 30_000),
    saved: () => gist(Pi.open(file).buildSessionContext()).replace(/system /g, ""),
  };
}

describe("a turn", () => {
  it("streams, runs real tools in the session's folder, and is saved as pi reads it", async () => {
    const model = await startScriptedModel([
      bash("echo made > made.txt; echo output"),
      { text: "all done now" },
    ]);
    const { cwd, events, say, saved, runtime } = await load();
    expect(await say("go")).toEqual({
      status: "done",
      text: "all done now",
      leafId: runtime.session.tree.lastId,
    });
    expect([readFileSync(join(cwd, "made.txt"), "utf8"), saved(), model.requests.length]).toEqual([
      "made\n",
      "go assistant output all",
      2,
    ]);
    const updates = events.flatMap((event) =>
      event.assistantMessageEvent?.type === "text_delta" ? event.assistantMessageEvent : [],
    );
    expect(updates).toEqual(
      ["all ", "done ", "now"].map((delta) => ({ type: "text_delta", contentIndex: 0, delta })),
    );
  });

  it("sends images and selections, with a queued prompt too", async () => {
    const gate = Promise.withResolvers();
    const model = await startScriptedModel([{ text: "first", until: gate.promise }]);
    const { runtime, cwd, seen } = await load();
    writeFile(join(cwd, "a.ts"), "alpha\nbeta\n");
    const line = (number) => [{ path: "a.ts", startLine: number, endLine: number }];
    const data =
      "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
    const { finished } = await runtime.prompt("look", {
      images: [{ type: "image", data, mimeType: "image/png" }],
      selections: line(1),
    });
    await seen("message_update");
    expect(sent(model)).toMatch(/look.*data:image\/png.*alpha/);
    await runtime.prompt("and", { streamingBehavior: "followUp", selections: line(2) });
    gate.resolve();
    await finished;
    expect(sent(model)).toMatch(/"and".*beta/);
    expect([...runtime.session.tree.selections().values()]).toEqual([line(1), line(2)]);
  });

  it("takes steering before a follow-up, and refuses a plain prompt meanwhile", async () => {
    const gate = Promise.withResolvers();
    await startScriptedModel([{ text: "first", until: gate.promise }, { text: "second" }, { text: "third" }]);
    const { runtime, saved, seen } = await load();
    await runtime.prompt("go");
    await seen("message_update");
    await expect(runtime.prompt("plain")).rejects.toThrow(withCode("SESSION_BUSY"));
    const joining = (expectedLeafId) =>
      runtime.prompt("later", { streamingBehavior: "followUp", expectedLeafId });
    await expect(joining("elsewhere")).rejects.toThrow(withCode("STALE_LEAF"));
    const queued = await joining(runtime.session.tree.path()[0]);
    await runtime.prompt("now", { streamingBehavior: "steer" });
    expect([queued.disposition, runtime.getState().queue]).toEqual([
      "queued",
      { steering: ["now"], followUp: ["later"] },
    ]);
    gate.resolve();
    expect([(await queued.finished).text, saved()]).toEqual(["third", "go first now second later third"]);
  });

  it("keeps the partial reply when aborted", async () => {
    await startScriptedModel([{ text: "partial", until: never }]);
    const { runtime, seen } = await load();
    const { finished } = await runtime.prompt("go");
    await seen("message_update");
    await runtime.abort();
    expect(await finished).toMatchObject({ status: "aborted", text: "partial" });
  });

  it.each([
    ["an error", { status: 400 }],
    ["a dropped stream", { text: "half", drop: true }],
  ])("reports %s from the provider, and the session goes on", async (_, reply) => {
    await startScriptedModel([reply]);
    const { say, saved } = await load();
    expect(await say("go")).toMatchObject({ status: "failed", error: { code: "TURN_FAILED" } });
    expect(await say("again")).toMatchObject({ status: "done", text: "ok" });
    expect(saved()).toMatch(/^go .*again ok$/);
  });

  it("is retried when the provider is busy", async () => {
    await startScriptedModel([{ status: 503 }], {
      retry: { enabled: true, baseDelayMs: 1, provider: { maxRetries: 0 } },
    });
    const { say, seen } = await load();
    expect(await say("go")).toMatchObject({ status: "done", text: "ok" });
    await seen("auto_retry_start");
  });

  it("is a valid request after a call with no result, and a result with no call", async () => {
    await startScriptedModel();
    const { say } = await load({
      entries: chain(user("m1"), toolResult("stray", "lost"), assistant("m2", ["open"])),
    });
    expect(await say("go")).toMatchObject({ status: "done" });
  });

  it("goes on in a version 1 session, and after pi has appended to it", async () => {
    const model = await startScriptedModel();
    const { file, say, saved } = await load({ entries: conversation(2), format: version1Text });
    await say("a");
    Pi.open(file).appendMessage(user("from-pi").message);
    await say("b");
    expect([saved(), sent(model).includes("from-pi")]).toEqual(["m1 m2 a ok from-pi b ok", true]);
  });
});

it("the model and thinking level go with a fork, even one from the start", async () => {
  const model = await startScriptedModel();
  const { runtime, say } = await load();
  await expect(runtime.setModel("nope/nope")).rejects.toMatchObject({
    code: "MODEL_NOT_FOUND",
    detail: "scripted/one\nscripted/two",
  });
  await runtime.setModel("scripted/two");
  await runtime.setThinkingLevel("high");
  await say("go");
  await runtime.fork(runtime.session.resolveEntry("@1"));
  await say("again");
  expect([model.requests.map((request) => request.model), runtime.getState().thinkingLevel]).toEqual([
    ["two", "two"],
    "high",
  ]);
});

it("compacts, and summarises a branch that is left", async () => {
  const model = await startScriptedModel([], { compaction: { keepRecentTokens: 1 } });
  const { runtime, say, saved } = await load({ entries: conversation(6) });
  model.replies.push({ text: "what-was-tried" });
  await runtime.navigateTree(idOf(5), { summarize: true });
  await say("next");
  expect([saved(), sent(model).includes("what-was-tried")]).toEqual([
    "m1 m2 m3 m4 branchSummary next ok",
    true,
  ]);
  await runtime.compact();
  expect(saved()).toMatch(/^compactionSummary /);
});

it("with no model, says how to set one up, and the user's shell command still works", async () => {
  const { runtime, file, say, seen } = await load();
  const before = readFileSync(file, "utf8");
  await expect(say("hi")).rejects.toThrow(withCode("NO_MODEL", "ANTHROPIC_API_KEY"));
  expect(readFileSync(file, "utf8")).toBe(before);

  const slow = runtime.bash("echo started; sleep 600");
  await seen("bash_execution_update");
  await runtime.abort();
  expect(await slow).toMatchObject({ cancelled: true });
  expect(await runtime.bash("echo hi; exit 3")).toMatchObject({ output: "hi\n", exitCode: 3 });
  expect(runtime.session.buildSessionContext().messages.at(-1)).toMatchObject({
    role: "bashExecution",
    exitCode: 3,
  });
});

describe("extensions", () => {
  const install = (folder, body) =>
    writeFile(
      join(folder, "extensions", "test.ts"),
      `import * as fs from "node:fs"; export default (pi) => { ${body} };`,
    );
  const agentDir = () => join(homedir(), ".pi", "agent");

  it("see the lifecycle, get `after` as `at`, and can cancel a fork before any prompt", async () => {
    await startScriptedModel();
    const log = join(scratchFolder(), "log");
    install(
      agentDir(),
      `for (const type of ["session_start", "session_before_fork", "session_shutdown"]) pi.on(type, (event) => {
        fs.appendFileSync(${JSON.stringify(log)}, [type, event.reason, event.position, event.entryId].filter(Boolean).join(" ") + "\\n");
        return { cancel: event.position === "before" };
      });`,
    );
    const { runtime, file } = await load({ entries: conversation(4) });
    const before = readFileSync(file, "utf8");
    expect(await runtime.fork(idOf(3))).toEqual({ cancelled: true });
    await runtime.fork(idOf(1), { position: "after" });
    await runtime.getCapabilities();
    expect(readFileSync(log, "utf8").trim().split("\n")).toEqual([
      "session_start startup",
      `session_before_fork before ${idOf(3)}`,
      `session_before_fork at ${idOf(2)}`,
      "session_shutdown fork",
      "session_start fork",
    ]);
    expect(readFileSync(file, "utf8")).toBe(before);
  });

  it.each([
    ["is not trusted", {}, false, false],
    ["is trusted by the caller", { trustProject: true }, false, true],
    ["is trusted in pi", {}, true, true],
  ])("of a project run only if it is trusted: it %s", async (_, options, inPi, runs) => {
    await startScriptedModel();
    const cwd = scratchFolder();
    install(join(cwd, ".pi"), `fs.writeFileSync(${JSON.stringify(join(cwd, "ran"))}, "");`);
    if (inPi) writeFile(join(agentDir(), "trust.json"), JSON.stringify({ [cwd]: true }));
    const { say, events } = await load({ cwd, ...options });
    await say("go");
    expect([existsSync(join(cwd, "ran")), events.some(({ message }) => /not trusted/.test(message))]).toEqual(
      [runs, !runs],
    );
  });

  it("ask their questions through the runtime, and their entries are saved", async () => {
    install(
      agentDir(),
      `pi.registerCommand("ask", { handler: async (_, ctx) => pi.appendEntry("answer", await ctx.ui.select("Which?", ["a", "b"])) });`,
    );
    const { runtime, say, seen } = await load({ dialogs: true });
    const finished = say("/ask");
    const { id } = await seen("extension_ui_request");
    expect(runtime.getState().dialogs).toMatchObject([{ id, method: "select", options: ["a", "b"] }]);
    expect([runtime.answerDialog(id, { value: "b" }), runtime.answerDialog(id, { value: "a" })]).toEqual([
      true,
      false,
    ]);
    await finished;
    expect(runtime.session.getLeafEntry()).toMatchObject({ customType: "answer", data: "b" });
  });
});

describe("work that is sent from a point", () => {
  it.each([
    ["before", 3, "m1 m2 go ok"],
    ["at", 3, "m1 m2 m3 go ok"],
    ["before", 2, "m1 go ok"],
    ["after", 1, "m1 m2 go ok"],
  ])("%s entry %i, goes there, though the agent was elsewhere", async (position, number, expected) => {
    const model = await startScriptedModel();
    const { say, saved } = await load({ entries: conversation(4) });
    await say("elsewhere");
    await say("go", { from: { entryId: idOf(number), position }, model: "scripted/two" });
    expect([saved(), model.requests[1].model]).toEqual([expected, "two"]);
    expect(sent(model)).not.toMatch(/elsewhere|m4/);
  });

  it("leaves the cursor and the file as they were if it is refused", async () => {
    await startScriptedModel();
    const { runtime, say, saved, file } = await load({ entries: conversation(4) });
    const before = readFileSync(file, "utf8");
    const from = { entryId: idOf(3), position: "before" };
    const missing = [{ path: "missing", startLine: 1, endLine: 1 }];
    await expect(say("go", { from, model: "no such model" })).rejects.toThrow(withCode("MODEL_NOT_FOUND"));
    await expect(say("go", { from, model: "scripted/two", selections: missing })).rejects.toThrow(
      withCode("INVALID_ARGUMENT"),
    );
    await expect(runtime.bash("true", { from, expectedLeafId: idOf(2) })).rejects.toThrow(
      withCode("STALE_LEAF"),
    );
    const allow = runtime.on("session_before_tree", () => ({ cancel: true }));
    await expect(say("go", { from })).rejects.toThrow(withCode("CANCELLED"));
    allow();
    expect(readFileSync(file, "utf8")).toBe(before);
    await say("go");
    expect(saved()).toBe("m1 m2 m3 m4 go ok");
  });
});

it.each([
  ["once, when the stand-in first answers", undefined, [expect.stringContaining("test/one")]],
  ["never, when another is chosen first", "scripted/two", []],
])("a session whose model is gone says so %s", async (_, chosen, expected) => {
  await startScriptedModel([{ text: "a" }, { text: "b" }]);
  const { runtime, events, say } = await load({ entries: conversation(2) });
  if (chosen) await runtime.setModel(chosen);
  await say("first");
  await say("second");
  expect(events.filter(({ type }) => type === "warning").map(({ message }) => message)).toEqual(expected);
});
