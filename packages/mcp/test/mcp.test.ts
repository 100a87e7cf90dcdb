import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { Client } from "@modelcontextprotocol/client";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { Experiments } from "@offshoot/experiments";
import { serveMcp } from "@offshoot/mcp";
import { CheckpointRecorder, forkWithFiles } from "@offshoot/runtime";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import { assistant, scratchRepository, user, writeFile } from "@offshoot/test-kit";
import { expect, it, onTestFinished } from "vitest";

async function connect(options) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const serving = serveMcp({ input, output, ...options });
  const client = new Client({ name: "test", version: "1" });
  // The framing is the same in both directions.
  await client.connect(new StdioServerTransport(output, input));
  onTestFinished(() => {
    input.end();
    return serving;
  });
  const text = async (name, fields = {}) =>
    (await client.callTool({ name, arguments: fields })).content[0].text;
  return { client, text, call: async (name, fields?) => JSON.parse(await text(name, fields)) };
}

function say(session, prompt, reply = `did ${prompt}`) {
  const promptId = session.appendMessage(user(prompt).message);
  return { promptId, replyId: session.appendMessage(assistant(reply).message) };
}

async function edit(session, prompt, name, content) {
  const [cwd, sessionFile] = [session.getCwd(), session.getSessionFile()];
  const recorder = new CheckpointRecorder({ cwd, sessionFile, warn: expect.unreachable });
  const append = ({ customType, data }) => session.appendCustomEntry(customType, data);
  await recorder.start(append);
  writeFile(join(cwd, name), content);
  say(session, prompt);
  await recorder.end(append);
}

it("finds a word on an abandoned branch of this project alone, and reads that turn", async () => {
  const cwd = scratchRepository();
  using session = SessionManager.create(cwd);
  const { replyId } = say(session, "add a cache");
  say(session, "use redis", "Redis needs a server, so this was dropped.");
  session.branch(replyId);
  say(session, "use a map");
  using elsewhere = SessionManager.create(scratchRepository());
  say(elsewhere, "a secret plan with a server", "ok");
  mkdirSync(join(cwd, "src"));
  const { call } = await connect({ cwd: join(cwd, "src") });

  const { hits } = await call("search_history", { query: "server" });
  expect(hits).toMatchObject([{ sessionId: session.getSessionId(), role: "assistant" }]);
  expect(await call("read_turn", hits[0])).toEqual({
    turn: 2,
    text: "[prompt]\nuse redis\n\n[reply]\nRedis needs a server, so this was dropped.",
  });
  expect((await call("list_turns")).turns.map(({ prompt }) => prompt)).toEqual(["add a cache", "use a map"]);
  expect((await call("list_turns", hits[0])).turns.at(-1).prompt).toBe("use redis");
  expect(await call("recent_sessions", { cwd: elsewhere.getCwd() })).toMatchObject({
    sessions: [{ sessionId: session.getSessionId() }],
  });

  const other = elsewhere.getSessionId();
  expect(await call("list_turns", { sessionId: other })).toMatchObject({ code: "SESSION_NOT_FOUND" });
  expect(await call("compare", { otherId: other })).toMatchObject({ code: "SESSION_NOT_FOUND" });
  const everywhere = await connect({ cwd, allProjects: true });
  expect((await everywhere.call("search_history", { query: "server" })).hits).toHaveLength(2);
  expect((await everywhere.call("list_turns", { sessionId: other })).total).toBe(1);
});

it("says what was tried and how it ended, also from inside a worktree", async () => {
  const session = SessionManager.create(scratchRepository());
  await edit(session, "start", "a", "one\n");
  const forks = [];
  for (const [prompt, passed] of [
    ["with redis", false],
    ["with a map", true],
  ]) {
    using fork = SessionManager.open((await forkWithFiles(session, { worktree: true })).file);
    await edit(fork, prompt, "b", prompt);
    fork.appendCustomEntry("offshoot.check", { version: 1, command: "npm test", passed, leftovers: [] });
    forks.push(fork);
  }
  session.close();
  await new Experiments().merge(forks[1].getSessionFile());

  const { call } = await connect({ cwd: forks[0].getCwd() });
  const { attempts } = await call("list_attempts");
  expect(Object.fromEntries(attempts.map((attempt) => [attempt.asked, attempt]))).toMatchObject({
    start: { turn: 1, state: "active" },
    "with redis": { turn: 2, state: "active", check: { passed: false }, lastReply: "did with redis" },
    "with a map": { turn: 2, state: "merged", check: { command: "npm test", passed: true } },
  });
  expect((await call("recent_sessions")).total).toBe(3);
});

it("says which turn a line is from, and reads no file of another project", async () => {
  using session = SessionManager.create(scratchRepository());
  await edit(session, "start", "a", "one\n");
  const elsewhere = scratchRepository();
  const secret = writeFile(join(elsewhere, "a"), "secret\n");
  const { call } = await connect({ cwd: session.getCwd() });
  expect(await call("why", { target: "a:1", cwd: elsewhere })).toMatchObject({
    turns: [{ sessionId: session.getSessionId(), prompt: "start" }],
    blocks: [{ lines: ["one"] }],
  });
  expect(await call("why", { target: secret })).toMatchObject({ code: "INVALID_ARGUMENT" });
});

it("finds a file in its own project when it may read every project", async () => {
  using session = SessionManager.create(scratchRepository());
  await edit(session, "start", "a", "one\n");
  const { call } = await connect({ cwd: session.getCwd(), allProjects: true });
  expect(await call("why", { target: "a:1" })).toMatchObject({ turns: [{ prompt: "start" }] });
});

it("parts no emoji between two pages, and offers no page that it would refuse", async () => {
  using session = SessionManager.create(scratchRepository());
  for (let number = 0; number < 520; number++) say(session, `needle ${number}`, `a needle ${number}`);
  const reply = `.${"🌱".repeat(7000)}`;
  say(session, "grow", reply);
  const { call } = await connect({ cwd: session.getCwd() });

  const first = await call("read_turn", { entryId: "@-1" });
  const second = await call("read_turn", { entryId: "@-1", offset: first.nextOffset });
  expect(first.text + second.text).toBe(`[prompt]\ngrow\n\n[reply]\n${reply}`);

  expect(await call("search_history", { query: "needle", offset: 980 })).toMatchObject({ nextOffset: 1000 });
  const last = await call("search_history", { query: "needle", offset: 1000 });
  expect(last.hits).toHaveLength(20);
  expect(last.nextOffset).toBeUndefined();
});

it("gives long lists, turns and other replies in pages that add up to the whole", async () => {
  using session = SessionManager.create(scratchRepository());
  const lines = Array.from({ length: 4000 }, (_, number) => `line ${number}`);
  await edit(session, "write it", "long.txt", lines.join("\n"));
  for (let number = 0; number < 24; number++) say(session, `needle ${number}`, "ok");
  say(session, "read it", lines.join(" "));
  const { call, text } = await connect({ cwd: session.getCwd() });
  const pages = async (name, fields) => {
    const all = [await call(name, fields)];
    while (all.at(-1).nextOffset) all.push(await call(name, { ...fields, offset: all.at(-1).nextOffset }));
    return all;
  };

  expect((await pages("list_turns", {})).map(({ turns }) => turns.length)).toEqual([20, 6]);
  const hits = (await pages("search_history", { query: "needle" })).flatMap(({ hits }) => hits);
  expect(new Set(hits.map(({ entryId }) => entryId)).size).toBe(24);
  const turn = (await pages("read_turn", { entryId: "@-1" })).map(({ text }) => text);
  expect(turn).toHaveLength(4);
  expect(turn.join("")).toBe(`[prompt]\nread it\n\n[reply]\n${lines.join(" ")}`);

  const parts = [
    await text("blame", { path: "long.txt" }),
    await text("blame", { path: "long.txt", part: 2 }),
  ];
  expect(parts[0]).toMatch(/\[Part 1 of 2\. .*part 2\.\]$/);
  expect(JSON.parse(parts.map((part) => part.replace(/\n\[Part.*$/, "")).join("")).blocks[0].lines).toEqual(
    lines,
  );
});

it("changes nothing unless it is told that it may, and never takes a folder or a command", async () => {
  const cwd = scratchRepository();
  const session = SessionManager.create(cwd);
  await edit(session, "start", "a", "one\n");
  session.close();
  const reader = await connect({ cwd });
  const { tools } = await reader.client.listTools();
  expect(tools.filter(({ annotations }) => !annotations.readOnlyHint)).toEqual([]);
  await expect(reader.text("fork")).rejects.toThrow(/fork/);
  expect(new SessionStore().list().sessions).toHaveLength(1);

  const writer = await connect({ cwd, write: true });
  expect(await writer.call("fork", { name: "Other way", cwd: "/", setup: "exit 1" })).toMatchObject({
    name: "Other way",
    cwd,
  });
  expect(new SessionStore().list().sessions).toHaveLength(2);
});
