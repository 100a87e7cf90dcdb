import { appendFileSync, rmSync, utimesSync } from "node:fs";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import {
  assistant,
  chain,
  conversation,
  entry,
  idOf,
  jsonl,
  label,
  sessionIdOf,
  sessionText,
  toolResult,
  user,
  version1Text,
  withCode,
  writeInStore,
} from "@offshoot/test-kit";
import { afterEach, beforeEach, expect, it } from "vitest";

let store: SessionStore;
beforeEach(() => {
  store = new SessionStore();
});
afterEach(() => store.close());

const stored = (...all) => writeInStore("a.jsonl", sessionText(chain(...all)));
const found = (query) => store.search(query).results.map(({ entryId }) => Number.parseInt(entryId, 16));

it("finds every branch, and says where", () => {
  const file = writeInStore(
    "a.jsonl",
    sessionText([
      ...chain(user("start"), assistant("an abandoned\nzebra idea")),
      entry(3, 1, assistant("other")),
    ]),
  );
  expect(store.search("ZEBRA")).toEqual({
    results: [
      {
        sessionId: sessionIdOf(1),
        path: file,
        title: "start",
        entryId: idOf(2),
        role: "assistant",
        timestamp: expect.any(String),
        snippet: "an abandoned zebra idea",
        matches: [[13, 18]],
      },
    ],
    truncated: false,
  });
});

it("finds names, labels, summaries, thinking and tools, the conversation first, and not images", () => {
  const thinking = assistant("", [], { content: [{ type: "thinking", thinking: "otter" }] });
  const image = user("look", { type: "image", data: "otter", mimeType: "image/png" });
  stored(
    { type: "session_info", name: "otter" },
    label(1, "otter"),
    { type: "branch_summary", summary: "otter" },
    thinking,
    assistant("otter", ["otter"]),
    toolResult("otter", "otter"),
    image,
  );
  expect(found("otter")).toEqual([5, 3, 2, 1, 6, 4]);
});

it("finds shared history once, in its oldest session, and in a fork when that is gone", () => {
  const file = writeInStore("a.jsonl", version1Text(chain(user("heron"), assistant("reply"))));
  const fork = SessionManager.open(file).fork();
  SessionManager.cloneFrom(fork.file);
  expect(store.search("heron").results).toMatchObject([{ path: file }]);
  rmSync(file);
  expect(store.search("heron").results).toMatchObject([{ sessionId: fork.sessionId }]);
});

it("finds the same words in unrelated sessions in each", () => {
  stored(user("heron"));
  writeInStore("b.jsonl", sessionText([entry(7, 0, user("heron"))], { id: "b" }));
  expect(found("heron").sort()).toEqual([1, 7]);
});

it("follows a file that grows, is finished after a tear, is rewritten, and goes", () => {
  const file = stored(user("first"));
  const line = jsonl([entry(2, 1, user("second"))]);
  expect(found("first")).toEqual([1]);
  appendFileSync(file, line.slice(0, 40));
  expect(found("second")).toEqual([]);
  appendFileSync(file, line.slice(40));
  expect([found("first"), found("second")]).toEqual([[1], [2]]);
  stored(user("other"), user("words"), user("second"));
  expect([found("first"), found("second")]).toEqual([[], [3]]);
  rmSync(file);
  expect(found("second")).toEqual([]);
});

it.each([
  ["limit rate", [2, 1]],
  ['"rate limit"', [1]],
  ["lim", []],
  ["lim*", [2, 1]],
  ["src/rate-limit.ts", [1]],
  ["cafe", [3]],
  ["CAFE\u0301", [3]],
  ["ОШИБКА", [3]],
  ["测试", [4]],
  ["试测", []],
  ["ファイル", [4]],
  ['limit" OR "x', []],
  ["limit NOT", [2]],
  ["text:limit", []],
  ["(-*^", []],
  ["", []],
])("takes %j as words", (query, expected) => {
  stored(
    user("see src/rate-limit.ts"),
    user("limit, not rate"),
    user("café ошибка"),
    user("全部测试通过 設定ファイルを"),
  );
  expect(found(query)).toEqual(expected);
  for (const { matches } of store.search(query).results) expect(matches).not.toEqual([]);
});

it("cuts the snippet around the whole word", () => {
  stored(user(`concatenate ${"filler ".repeat(99)}the cat sat ${"filler ".repeat(99)}`));
  const [{ snippet, matches }] = store.search("cat").results;
  expect(snippet).toMatch(/^….{20,50}the cat sat.{90,}…$/);
  expect(matches.map((range) => snippet.slice(...range))).toEqual(["cat"]);
});

it("keeps to its limits", () => {
  writeInStore("a.jsonl", sessionText(conversation(5)));
  expect(store.search("m*", { limit: 4 })).toMatchObject({ results: { length: 4 }, truncated: true });
  expect(store.search("m*", { limit: 5 })).toMatchObject({ results: { length: 5 }, truncated: false });
  expect(() => store.search("m", { limit: 0 })).toThrow(withCode("INVALID_ARGUMENT"));
  expect(() => store.search("m".repeat(1001))).toThrow(withCode("LIMIT_EXCEEDED"));
});

it("can leave out the look at the files, except the first time", () => {
  const file = stored(user("first"));
  const count = (query) => store.search(query, { refresh: false }).results.length;
  expect(count("first")).toBe(1);
  appendFileSync(file, jsonl([entry(2, 1, user("second"))]));
  expect([count("first"), count("second"), found("second"), count("second")]).toEqual([1, 0, [2], 1]);
});

it("indexes much on another thread, once for all who wait, and stops that when closed", async () => {
  stored(user(`zebra ${"hay ".repeat(600_000)}`));
  const stopped = store.searchAsync("zebra");
  store.close();
  await expect(stopped).rejects.toThrow(withCode("SESSION_CLOSED"));

  const progress = [];
  const search = () => store.searchAsync("zebra", { onProgress: ({ done }) => progress.push(done) });
  const searches = Promise.all([search(), search()]);
  expect(progress).toEqual([]);
  expect([...(await searches), await search()].map(({ results }) => results.length)).toEqual([1, 1, 1]);
  expect(progress).toEqual([0, 1]);
});

it("searches the start of an entry that is too long to index whole", () => {
  stored(user(`first${" ".repeat(16_000_000)}last`));
  expect([found("first"), found("last")]).toEqual([[1], []]);
});

it.each(["search", "searchAsync"])(
  "%s first gives the hits in recent sessions, while much has to be indexed",
  async (method) => {
    const session = (number, ...entries) => {
      const file = writeInStore(
        `${number}.jsonl`,
        sessionText(chain(...entries), { id: sessionIdOf(number) }),
      );
      utimesSync(file, number, number);
    };
    session(1, user("an old zebra herd"), user("hay ".repeat(4_500_000)));
    session(2, user("a Zébra herd"), user("zebras herd"), user("a lone zebra"));
    session(
      3,
      user("a Zébra herd"),
      assistant("", ["a"]),
      toolResult("herd of zebra", "a"),
      user("zebra, herd"),
    );
    const partials = [];
    const search = () => store[method]("zebra herd", { onPartial: (found) => partials.push(found) });

    const whole = await search();
    expect(partials.map(({ results }) => results.map(({ snippet }) => snippet))).toEqual([
      ["zebra, herd", "a Zébra herd", "herd of zebra"],
    ]);
    expect(whole.results).toHaveLength(4);
    expect(whole.results).toContainEqual(partials[0].results[0]);
    expect(await search()).toEqual(whole);
    expect(partials).toHaveLength(1);
  },
);

it("keeps the order of hits, and finds a shared entry once, in a store large enough to share with other threads", () => {
  const picture = (bytes) => ({ type: "image", data: "A".repeat(bytes), mimeType: "image/png" });
  const shared = entry(1, 0, user("inherited"));
  const sessions = Array.from({ length: 120 }, (_, index) => index + 2);
  for (const number of sessions) {
    // One is too large for another thread to hold.
    const own = entry(number, 1, user(`needle 测试 ${number}`, picture(number === 60 ? 9_000_000 : 500_000)));
    writeInStore(`${number}.jsonl`, sessionText([shared, own], { id: sessionIdOf(number) }));
  }
  const all = (query) => store.search(query, { limit: 200 }).results;
  expect({
    needles: all("needle 测试").map(({ sessionId, snippet }) => ({ sessionId, snippet })),
    inherited: all("inherited").length,
  }).toEqual({
    needles: sessions
      .toReversed()
      .map((number) => ({ sessionId: sessionIdOf(number), snippet: `needle 测试 ${number}` })),
    inherited: 1,
  });
});
