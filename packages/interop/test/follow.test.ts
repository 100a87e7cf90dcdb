import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { followSessions, importAll, importSessions, keepFollowing } from "@offshoot/interop";
import { SessionStore, setFollowing } from "@offshoot/session-manager";
import {
  claude,
  claudeChain,
  codex,
  jsonl,
  claudeRecord as record,
  rollout,
  scratchFolder,
  timeOf,
} from "@offshoot/test-kit";
import * as fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { append, follow, followingStore, PADDING, PATHS } from "./agents.ts";
import { branchesOf, contextOf } from "./files.ts";

const { user, line, call, result } = claude;
const streaming = (id, block) => ({
  type: "assistant",
  message: { ...line(id, block).message, stop_reason: null },
});
const { meta, turn, event, tokens } = codex;
const compacted = { type: "compacted", payload: { message: "", replacement_history: [] } };

/** Each has all that reaches back past a bookmark: a late result, an edit, a compaction, a rollback and a move. */
const LIVES = {
  claude: [
    ...claudeChain(
      user("one"),
      streaming("r1", "looking"),
      streaming("r1", call("a")),
      line("r1", call("b")),
      result("a"),
    ),
    { type: "queue-operation", operation: "enqueue", content: "also", timestamp: timeOf(5) },
    record(6, 5, user("skill", { isMeta: true })),
    record(7, 4, result("b")),
    record(8, 7, line("r2", call("c"))),
    { type: "queue-operation", operation: "remove" },
    record(9, 8, result("c")),
    record(10, 9, line("r3", "first")),
    { type: "custom-title", customTitle: "Chosen" },
    { type: "cost-state", totalCostUSD: 1 },
    record(11, 10, user("<command-name>/goal</command-name>")),
    record(12, 11, line("r4", "second")),
    { type: "ai-title", aiTitle: "Generated" },
    record(13, 10, user("edited")),
    record(14, 13, line("r5", "third")),
    record(15, 10, user("edited")),
    record(16, 15, line("r6", "fourth")),
    record(17, 0, {
      type: "system",
      subtype: "compact_boundary",
      logicalParentUuid: "uuid-16",
      compactMetadata: { preservedMessages: { uuids: ["uuid-15", "uuid-16"] } },
    }),
    record(18, 17, user("summary", { isCompactSummary: true })),
    { type: "relocated", relocatedCwd: "/projects/moved" },
    record(19, 18, user("on")),
    record(20, 19, line("r7", "last")),
    { type: "cost-state", totalCostUSD: 3 },
  ],
  codex: rollout([
    meta("t1"),
    event("task_started"),
    ...turn("one", "x".repeat(20_000)),
    codex.call("a"),
    codex.call("b"),
    codex.output("a"),
    codex.output("b"),
    tokens(1),
    ...turn("two", "y".repeat(20_000)),
    tokens(2),
    ...turn("three", "third"),
    compacted,
    ...turn("four", "fourth"),
    ...turn("five", "fifth"),
    event("thread_rolled_back", { num_turns: 2 }),
    ...turn("six", "sixth"),
    event("task_complete"),
  ]),
};
const IDS = { claude: "claude-1", codex: "t1" };
const scratchStore = () => followingStore({ sessionDir: scratchFolder(), home: scratchFolder() });

function stateOf(store, id) {
  const session = store.open(id);
  const said = session
    .getEntries()
    .filter(({ type }) => ["message", "custom_message", "compaction"].includes(type));
  return {
    entries: said.map(({ parentId: _, ...entry }) => entry),
    branches: branchesOf(session),
    context: contextOf(session),
    usage: session.tree.usage(),
    name: session.getSessionName(),
    cwd: session.getCwd(),
    damage: session.getDiagnostics(),
  };
}

describe.each(["claude", "codex"])("%s", (agent) => {
  const lines = LIVES[agent].map((each) => jsonl([each]));

  it("is followed into the session that one import gives, wherever the looks fall", async () => {
    const looks = fc.array(fc.constantFrom("none", "live", "still"), {
      minLength: lines.length,
      maxLength: lines.length,
    });
    await fc.assert(
      fc.asyncProperty(looks, async (after) => {
        const [path, store, whole] = [PATHS[agent](), scratchStore(), scratchStore()];
        rmSync(path, { force: true });
        append(path, [PADDING]);
        for (const [index, text] of lines.entries()) {
          append(path, text, { isLive: after[index] === "live" });
          if (after[index] !== "none") await follow(store);
        }
        append(path, "");
        await follow(store);
        await importAll({ store: whole });
        expect(stateOf(store, IDS[agent])).toEqual(stateOf(whole, IDS[agent]));
      }),
      { numRuns: Number(process.env.TEST_RUNS ?? 2), examples: [[lines.map(() => "live")]] },
    );
  });

  it("is not read again from its start, and its session is only appended to", async () => {
    const [path, store] = [PATHS[agent](), followingStore()];
    const more = {
      claude: [record(21, 20, user("new")), record(22, 21, line("r8", "news")), record(23, 20, user("anew"))],
      codex: rollout(
        [...turn("new", "news"), event("thread_rolled_back", { num_turns: 1 }), ...turn("anew", "")],
        99,
      ),
    };
    append(path, [PADDING, ...LIVES[agent]]);
    const [{ file }] = (await follow(store)).imported;
    const [before, { ino }] = [readFileSync(file, "utf8"), statSync(file)];
    // Reading from the start would now find another session.
    writeFileSync(path, '{"type":"session","id":"other"}\n', { flag: "r+" });
    append(path, more[agent]);
    await follow(store);
    expect(branchesOf(store.open(file)).filter((branch) => / a?new/.test(branch))).toHaveLength(2);
    expect([readFileSync(file, "utf8").startsWith(before), statSync(file).ino]).toEqual([true, ino]);
  });
});

it("holds back a reply until it is whole, or its file is still", async () => {
  const [path, store] = [PATHS.claude(), followingStore()];
  vi.useFakeTimers({ toFake: ["Date"] });
  append(path, claudeChain(user("one"), streaming("r1", "half")), { isLive: true });
  await follow(store);
  expect(contextOf(store.open("claude-1"))).toBe("one");
  vi.setSystemTime(Date.now() + 5000);
  await follow(store);
  vi.useRealTimers();
  expect(contextOf(store.open("claude-1"))).toBe("one half");
});

it("follows only into the store that it was turned on for, and leaves the trash and the user's place alone", async () => {
  const path = PATHS.claude();
  const [one, first, two, second] = claudeChain(
    user("one"),
    line("r1", "first"),
    user("two"),
    line("r2", "second"),
  );
  append(path, [one, first]);
  const store = new SessionStore();
  expect((await followSessions()).imported).toEqual([]);
  setFollowing(store, true);
  expect((await follow(new SessionStore({ sessionDir: scratchFolder() }))).imported).toEqual([]);
  await follow(store);
  {
    using session = store.open("claude-1");
    session.appendMessage({ role: "user", content: "here" });
  }
  append(path, [{ type: "cost-state", totalCostUSD: 1 }]);
  await follow(store);
  expect([contextOf(store.open("claude-1")), branchesOf(store.open("claude-1"))]).toEqual([
    "one first here",
    ["one first here"],
  ]);

  store.trash("claude-1");
  append(path, [two, second]);
  await follow(store);
  expect(store.list().sessions).toEqual([]);
  store.restore("claude-1");
  await follow(store);
  expect(contextOf(store.open("claude-1"))).toBe("one first two second");
});

it("keeps following until it is stopped, and takes a thread's new name though its file is the same", async () => {
  const id = "0199aaaa-0000-7000-8000-000000000001";
  const [store, stop, onChange] = [followingStore(), new AbortController(), vi.fn()];
  append(PATHS.codex(id), rollout([meta(id), ...turn("one", "first")]));
  const following = keepFollowing({ store, signal: stop.signal, onChange });
  await vi.waitFor(() => expect(onChange).toHaveBeenCalled(), 10_000);
  append(join(homedir(), ".codex/session_index.jsonl"), [{ id, thread_name: "Named" }]);
  await vi.waitFor(() => expect(store.open(id).getSessionName()).toBe("Named"), 10_000);
  stop.abort();
  await following;
});

it("lets imports run at once with no failure, and asks a session's writer to let go", async () => {
  const ids = ["a", "b", "c", "d"];
  const [one, first, two] = claudeChain(user("one"), line("r1", "first"), user("two"));
  const store = followingStore();
  for (const records of [[one, first], [two]]) {
    for (const sessionId of ids)
      append(
        PATHS.claude(sessionId),
        records.map((each) => ({ ...each, sessionId })),
      );
    const results = await Promise.all([importAll(), importAll(), followSessions()]);
    expect(results.flatMap(({ failed, warnings }) => [...failed, ...warnings])).toEqual([]);
  }
  expect(store.list().sessions.map(({ messageCount }) => messageCount)).toEqual([3, 3, 3, 3]);

  const held = store.open("a");
  held.lock();
  append(PATHS.claude("a"), [record(4, 3, { ...line("r2", "second"), sessionId: "a" })]);
  const { imported } = await importSessions([PATHS.claude("a")], { onLocked: async () => held.close() });
  expect(imported).toMatchObject([{ status: "updated", added: 1 }]);
});

it.each(["claude", "codex"])(
  "follows a session that was handed over to %s as the same member of its family",
  async (agent) => {
    const store = followingStore();
    using origin = store.create(scratchFolder());
    const ids = ["one", "first", "two", "second"].map((content, index) =>
      origin.appendMessage({
        role: index % 2 ? "assistant" : "user",
        content: [{ type: "text", text: content }],
      }),
    );
    const { sessionId, file } = origin.fork();
    const [header, ...rest] = readFileSync(file, "utf8").split("\n");
    const fields = JSON.parse(header);
    fields.offshoot.imported = { from: agent === "claude" ? "claude-code" : agent };
    writeFileSync(file, [JSON.stringify(fields), ...rest].join("\n"));
    const marked = (index) => (each) => ({ ...each, offshoot: { version: 1, entryId: ids[index] } });
    const said = (index) =>
      [codex.message("user", "cut"), event("user_message", { message: "cut" })].map(marked(index));
    const answer = (index) => marked(index)(codex.message("assistant", "cut"));
    const [handed, own] = {
      claude: [
        claudeChain(user("cut"), line("h1", "cut"), user("cut too"), line("h2", "cut")).map((each, index) =>
          marked(index)(each),
        ),
        [record(5, 4, user("three")), record(6, 5, line("r3", "third")), record(7, 2, user("anew"))],
      ],
      codex: [
        [meta(sessionId), ...said(0), answer(1), ...said(2), answer(3)],
        [
          ...turn("three", "third"),
          event("thread_rolled_back", { num_turns: 2 }),
          ...turn("anew", "").slice(0, 3),
        ],
      ],
    }[agent].map((records) => records.map((each) => ({ ...each, sessionId })));

    append(PATHS[agent](sessionId), handed);
    await follow(store);
    append(PATHS[agent](sessionId), own);
    await follow(store);
    expect(branchesOf(store.open(sessionId))).toEqual(["one first anew", "one first two second three third"]);
    expect(store.list().sessions.map(({ depth, forkPoint }) => [depth, forkPoint?.turn])).toEqual([
      [0, undefined],
      [1, 2],
    ]);
  },
);
