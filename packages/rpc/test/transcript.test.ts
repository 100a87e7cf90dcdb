import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { sessionClient, storeClient, storeEvents } from "@offshoot/rpc/client";
import { isVisible, parseSession } from "@offshoot/session-format";
import { SessionManager } from "@offshoot/session-manager";
import {
  assistant,
  chain,
  conversation,
  entry,
  idOf,
  label,
  randomEntries,
  scratchFolder,
  sessionIdOf,
  sessionText,
  toolResult,
  user,
  withCode,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ID, listen, startServer } from "./server.ts";

async function start(options?) {
  const started = await startServer(options);
  return { ...started, reader: sessionClient(ID, started.client), store: storeClient(started.client) };
}

/** m1 m2, then m3 m4, or m5 m6, which is active; a label hangs between. */
const BRANCHED = [
  ...conversation(4),
  entry(5, 2, label(1, "first")),
  entry(6, 5, user("m5")),
  entry(7, 6, assistant("m6")),
];
const hidden = { type: "custom_message", customType: "x", content: "hidden", display: false };

describe("a transcript", () => {
  it("lays out a branch, and looking at another moves nothing", async () => {
    const { reader, registry } = await start({ entries: BRANCHED });
    const splits = (chosen) => [{ row: 2, options: [idOf(3), idOf(6)], chosen }];
    expect(await reader.transcript({ branch: idOf(1) })).toMatchObject({
      branch: idOf(7),
      leafId: idOf(7),
      cursor: idOf(7),
      branchCount: 2,
      rowCount: 4,
      promptRows: [0, 2],
      splits: splits(1),
      labels: [{ row: 0, entryId: idOf(1), label: "first" }],
    });
    expect(await reader.transcript({ entry: idOf(3) })).toMatchObject({
      leafId: idOf(4),
      cursor: idOf(7),
      entryRow: 2,
      splits: splits(0),
    });
    expect((await reader.branches()).branches).toMatchObject([
      { id: idOf(7), asked: "m5", turn: 2, reply: { text: "m6", model: "one" }, hasCursor: true },
      { id: idOf(4), asked: "m3", hasCursor: false },
    ]);
    await expect(reader.transcript({ branch: "nope" })).rejects.toThrow(withCode("INVALID_ENTRY"));
    expect(registry.wrappers()).toEqual([]);
  });

  it("joins results and hidden messages to their rows, and keeps a result whose call is lost", async () => {
    const entries = chain(
      toolResult("lost", "z"),
      user("m2"),
      hidden,
      assistant("m4", ["a", "b"]),
      toolResult("for b", "b"),
    );
    const { reader } = await start({ entries });
    expect((await reader.transcript()).tail).toMatchObject([
      { kind: "note", blocks: [{ id: "z", result: { blocks: [{ text: "lost" }] } }] },
      { kind: "prompt", id: idOf(2), lastId: idOf(3), blocks: [{ text: "m2" }] },
      {
        kind: "reply",
        lastId: idOf(5),
        blocks: [{ text: "m4" }, { id: "a" }, { id: "b", result: { entryId: idOf(5) } }],
      },
    ]);
    expect(await reader.prompt(idOf(5))).toEqual({
      entryId: idOf(2),
      text: "m2",
      images: [],
      selections: [],
    });
    await expect(reader.prompt(idOf(1))).rejects.toThrow(withCode("NOT_FOUND"));
  });

  it("has pages that make up the branch exactly, and a tail that fills a screen", async () => {
    const { reader } = await start({ entries: conversation(125) });
    const { pages, pageSize, rowCount, tail } = await reader.transcript();
    const sizes = pages.map((_, page) => Math.min(pageSize, rowCount - page * pageSize));
    const rows = (
      await Promise.all(pages.map((last, page) => reader.rows({ last, count: sizes[page] })))
    ).flatMap((page) => page.rows);
    expect(rows.map(({ id }) => id)).toEqual(conversation(125).map(({ id }) => id));
    expect(tail).toEqual(rows.slice(80));
  });

  it("of any tree, through any entry, has that entry's row, and each message of its branch in order", async () => {
    const { client } = await start();
    let number = 1;
    await fc.assert(
      fc.asyncProperty(
        randomEntries.filter(({ length }) => length > 0),
        fc.nat(),
        async (entries, pick) => {
          const id = sessionIdOf(++number);
          const text = sessionText(entries, { id });
          writeInStore(`${id}.jsonl`, text);
          const { tree } = parseSession(text);
          const chosen = entries[pick % entries.length].id;
          const reader = sessionClient(id, client);
          const { leafId, rowCount, entryRow } = await reader.transcript({ entry: chosen });
          const { rows } = leafId === null ? { rows: [] } : await reader.rows({ last: leafId, count: 1000 });
          const heads = (id) =>
            isVisible(tree.kindOf(id)) && !["toolResult", "customMessage"].includes(tree.kindOf(id));
          expect(rows).toHaveLength(rowCount);
          expect(rows.map(({ id }) => id).filter(heads)).toEqual(tree.path(leafId).filter(heads));
          if (heads(chosen)) expect(rows[entryRow].id).toBe(chosen);
        },
      ),
    );
  });

  it("marks where inherited history ends on each branch, and where forks left", async () => {
    const { file, client, reader } = await start();
    using fork = SessionManager.open(SessionManager.open(file).fork().file);
    const own = fork.appendMessage(user("own").message);
    fork.branch(idOf(2));
    fork.appendMessage(user("edited").message);
    const inherited = async (branch?) =>
      (await sessionClient(fork.getSessionId(), client).transcript({ branch })).inherited;
    expect([await inherited(own), await inherited()]).toEqual([
      { rows: 4, entryId: idOf(4) },
      { rows: 2, entryId: idOf(2) },
    ]);
    expect((await reader.transcript()).forks).toEqual([{ row: 3, sessionId: fork.getSessionId() }]);
  });
});

it("a map starts a run at each branch and fork, from the very start too, and gives only the ends of a long one", async () => {
  const { file, reader } = await start({ entries: [...conversation(100), entry(101, 98, user("other"))] });
  SessionManager.open(file).fork({ entryId: idOf(1) });
  SessionManager.open(file).fork({ entryId: idOf(3) });
  const { runs } = await reader.map();
  expect(
    runs.map(({ parentKey, stepCount, steps, opensSession }) => [
      parentKey,
      stepCount,
      steps.length,
      opensSession,
    ]),
  ).toEqual([
    [null, 0, 0, true],
    ["0", 1, 1, false],
    ["1", 48, 30, false],
    ["2", 1, 1, false],
    ["2", 1, 1, false],
    ["0", 0, 0, true],
    ["1", 0, 0, true],
  ]);
});

it("a map hangs a fork of a fork, and a fork's own branches, from the history that they follow", async () => {
  const { file, reader } = await start({ entries: conversation(6) });
  const extend = (parent, point, text) => {
    using fork = SessionManager.open(SessionManager.open(parent).fork(point).file);
    if (text) fork.appendMessage(user(text).message);
    return fork;
  };
  using child = extend(file, {}, "child");
  extend(child.getSessionFile(), { entryId: idOf(3) }, "early");
  extend(extend(file, { entryId: idOf(5) }, undefined).getSessionFile(), {}, "under an empty one");
  child.branch(idOf(4));
  child.appendMessage(user("edited").message);
  child.resetLeaf();
  child.appendMessage(user("afresh").message);

  const { runs } = await reader.map();
  const follows = runs.map(({ steps, parentKey }) => [steps[0]?.text, runs[parentKey]?.steps.at(-1)?.text]);
  expect(Object.fromEntries(follows.filter(([text]) => text))).toEqual({
    m1: undefined,
    m3: "m1",
    m5: "m3",
    child: "m5",
    edited: "m3",
    afresh: undefined,
    early: "m1",
    "under an empty one": "m3",
  });
});

it("serves an image only of a type that cannot run", async () => {
  const image = (mimeType) => ({ type: "image", mimeType, data: btoa("bytes") });
  const { reader, server } = await start({
    entries: chain(user("m1", image("image/png"), image("image/svg+xml"))),
    token: null,
  });
  const [png, svg] = await Promise.all(
    [0, 1].map((index) => fetch(server.url + reader.imagePath({ entryId: idOf(1), index }))),
  );
  expect([png.headers.get("content-type"), await png.text(), svg.status]).toEqual([
    "image/png",
    "bytes",
    404,
  ]);
});

it("lists folders, and reads the session's files but none above them", async () => {
  const { cwd, reader, store } = await start();
  writeFile(join(cwd, "src", "a b.ts"), "one\r\ntwo\r\n");
  mkdirSync(join(cwd, "..dots"));
  symlinkSync(join(cwd, "src"), join(cwd, "link"));
  expect((await store.folder(cwd)).folders.map(({ name }) => name)).toEqual(["..dots", "link", "src"]);
  writeInStore("b.jsonl", sessionText([], { id: sessionIdOf(2), cwd: "/no/such/folder" }));
  expect((await store.projects()).folders).toEqual([process.cwd(), cwd]);
  expect((await store.folder("~")).path).toBe(homedir());
  expect((await reader.files()).files).toContain("src/a b.ts");
  expect(await reader.file("src/a b.ts")).toEqual({ lines: ["one", "two"] });
  const outside = writeFile(join(scratchFolder(), "other.txt"), "x");
  for (const path of [outside, "src/../../other.txt"])
    await expect(reader.file(path)).rejects.toThrow(withCode("FORBIDDEN"));
  await expect(store.folder("relative")).rejects.toThrow(withCode("INVALID_ARGUMENT"));
  await expect(store.create(outside)).rejects.toThrow(withCode("INVALID_ARGUMENT"));
});

it("tells the store's listeners what is running, and how far a first search has got", async () => {
  const { client, post, engine, store } = await start();
  writeInStore(
    "b.jsonl",
    sessionText(chain(user(`needle ${"hay ".repeat(600_000)}`)), { id: sessionIdOf(2) }),
  );
  const { seen } = await listen((signal) => storeEvents(client, signal));
  await post({ type: "prompt", message: "slow" });
  expect(await seen("running_changed")).toMatchObject({ runningSessionIds: [ID] });
  engine.release();
  expect((await store.search("needle")).results).toMatchObject([{ sessionId: sessionIdOf(2) }]);
  expect(await seen("index_progress")).toMatchObject({ index: "search", total: 2 });
});

it("serves a web app under a strict policy, to the signed-out too, and nothing beside it", async () => {
  const root = scratchFolder();
  const page = writeFile(join(root, "app", "index.html"), "<p>page</p>");
  writeFile(join(root, "app", "assets", "a.js"), "script");
  writeFile(join(root, "secret.txt"), "secret");
  const { server } = await start({ webRoot: join(root, "app") });
  const get = (path, headers = {}) => fetch(server.url + path, { headers });
  const signedIn = { authorization: `Bearer ${server.token}` };

  for (const [response, status] of [
    [await get("/"), 401],
    [await get("/", signedIn), 200],
  ]) {
    expect([response.status, await response.text()]).toEqual([status, readFileSync(page, "utf8")]);
    expect(response.headers.get("content-security-policy")).toMatch(
      /^default-src 'none'; script-src 'self';(?!.*(unsafe|http|\*))/,
    );
  }
  await expect.poll(async () => (await get("/assets/a.js")).headers.get("content-encoding")).toBe("gzip");
  expect(await (await get("/assets/a.js")).text()).toBe("script");
  expect((await get("/assets/..%2f..%2fsecret.txt", signedIn)).status).toBe(404);
  expect((await get("/api/server")).status).toBe(401);
  expect((await get("/assets/a.js", { origin: "http://example.invalid" })).status).toBe(403);
});
