import { readFileSync } from "node:fs";
import { zstdCompressSync } from "node:zlib";
import { importSessions } from "@offshoot/interop";
import { turnNoteOf } from "@offshoot/session-format";
import { SessionStore } from "@offshoot/session-manager";
import { codex, jsonl, rollout } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { branchesOf, contextOf, imported, promptsOf, source } from "./files.ts";

const { meta, event, message, item, call, output, tokens, turn } = codex;

it("imports the items and not their mirrors, leaves Codex's own set-up out, and counts usage once", async () => {
  const { session, found, file } = await imported(
    rollout([
      meta("t1"),
      message("developer", "sandbox rules"),
      message("user", "# AGENTS.md instructions for /projects/demo"),
      ...turn("<my_tag>typed</my_tag>", "looking"),
      item({
        type: "reasoning",
        summary: [{ type: "summary_text", text: "hm" }],
        encrypted_content: "SEALED",
      }),
      call("a"),
      item({ type: "custom_tool_call", call_id: "b", name: "apply_patch", input: "*** Begin" }),
      tokens(1),
      output("a", '{"output":"out-a","metadata":{"exit_code":2}}'),
      call("c"),
      item({
        type: "custom_tool_call_output",
        call_id: "b",
        output: [{ type: "input_text", text: "out-b" }],
      }),
      output("c"),
      tokens(1),
      message("user", "<turn_aborted>stopped</turn_aborted>"),
      event("user_message", { message: "early" }),
      message("user", "early"),
      call("open"),
      tokens(2),
      item({ type: "hologram" }),
      event("thread_name_updated", { thread_name: "Named" }),
    ]),
  );
  expect(contextOf(session)).toBe(
    "<my_tag>typed</my_tag> looking[a,b,c] out-a out-b out-c <turn_aborted>stopped</turn_aborted> early [open]",
  );
  const [, reply, failed] = session.getEntries().map((entry) => entry.message);
  expect(reply).toMatchObject({
    model: "gpt-test",
    usage: { input: 6, cacheRead: 4, output: 5 },
    content: [
      {},
      { thinking: "hm" },
      { arguments: { cmd: "run a" } },
      { arguments: { input: "*** Begin" } },
      {},
    ],
  });
  expect([
    failed.isError,
    session.tree.usage().tokens,
    session.tree.turns().length,
    session.getSessionName(),
    found,
  ]).toEqual([true, 30, 2, "Named", ["1 UNKNOWN_RECORD"]]);
  expect(readFileSync(file, "utf8")).not.toMatch(/SEALED|sandbox rules|AGENTS/);
});

it("reads the oldest files, which have no envelope and no events", async () => {
  const items = [
    message("user", "<environment_context>\n<cwd>/old</cwd></environment_context>"),
    message("user", "go"),
    call("a"),
    output("a"),
    message("assistant", "done"),
  ];
  const { session } = await imported([
    { id: "t1", timestamp: "2025-01-01T00:00:00Z", instructions: null },
    { record_type: "state" },
    ...items.map(({ payload }) => payload),
  ]);
  expect([session.getCwd(), contextOf(session), session.tree.turns().length]).toEqual([
    "/old",
    "go [a] out-a done",
    1,
  ]);
});

it("keeps what was rolled back as a branch, and all of a short history whose summary is encrypted", async () => {
  const compacted = (text) => ({
    type: "compacted",
    payload: { message: text, replacement_history: [{ type: "compaction", encrypted_content: "SEALED" }] },
  });
  const talk = [
    meta("t1"),
    ...turn("one", "first"),
    compacted(""),
    ...turn("two", "second"),
    ...turn("three", "third"),
    event("thread_rolled_back", { num_turns: 2 }),
  ];
  const { session, found } = await imported(rollout(talk));
  expect([contextOf(session), found]).toEqual(["one first", []]);
  const grown = await imported(
    rollout([...talk, ...turn("other", "way"), compacted("summary"), ...turn("on", "last")]),
  );
  expect([contextOf(grown.session), branchesOf(grown.session)]).toEqual([
    "summary on last",
    ["one first other way summary on last", "one first two second three third"],
  ]);
});

const SHARED = [meta("t1"), ...turn("one", "first"), tokens(1)];
const PARENT = rollout([...SHARED, ...turn("two", "second"), tokens(2)]).map((record, ordinal) => ({
  ...record,
  ordinal,
}));
const OWN = [...turn("other", "way"), tokens(2)];
const base = {
  thread_id: "t1",
  end_ordinal_exclusive: SHARED.length,
  end_byte_offset: jsonl(PARENT.slice(0, SHARED.length)).length,
};
const FORKS = {
  copy: rollout([meta("t2", { forked_from_id: "t1" }), ...SHARED, ...OWN], 100),
  reference: rollout([meta("t2", { forked_from_id: "t1", history_base: base }), ...OWN], 100),
};

it.each([
  ["copy", "parent"],
  ["copy", "fork"],
  ["reference", "parent"],
  ["reference", "fork"],
])("joins a fork by %s to its family, the %s first", async (style, first) => {
  const files = Object.entries({ parent: PARENT, fork: FORKS[style] });
  for (const [name, records] of files) source(records, `${name}.jsonl`);
  for (const [name, records] of first === "parent" ? files : files.reverse())
    await imported(records, `${name}.jsonl`);
  const store = new SessionStore();
  const { members, usage } = store.family("t2");
  expect(members.map(({ id, forkPoint }) => [id, forkPoint?.turn])).toEqual([
    ["t1", undefined],
    ["t2", 1],
  ]);
  expect([contextOf(store.open("t2")), usage.tokens]).toEqual(["one first other way", 45]);
});

it("says when a fork's history is missing, and puts it in front once it is found", async () => {
  const alone = await imported(FORKS.reference);
  expect([contextOf(alone.session), alone.found]).toEqual(["other way", ["1 MISSING_HISTORY"]]);
  source(PARENT, "rollout-time-t1.jsonl");
  expect(branchesOf((await imported(FORKS.reference)).session)).toEqual(["one first other way"]);
});

it("joins the pages of one thread, and tells a sub-agent from a fork", async () => {
  await imported(PARENT, "rollout-1-t1.jsonl");
  const page = await imported(rollout([meta("t1"), ...turn("three", "third")], 100), "rollout-2-t1_2.jsonl");
  expect([page.status, branchesOf(page.session)]).toEqual(["updated", ["one first two second three third"]]);
  const spawned = {
    forked_from_id: "t1",
    source: { subagent: { thread_spawn: { parent_thread_id: "t1" } } },
  };
  const agent = await imported(rollout([meta("t3", spawned), ...turn("task", "found")]), "agent.jsonl");
  expect([agent.subagent, new SessionStore().family("t3").members.length]).toEqual([true, 2]);
});

it("takes only what a person typed for a prompt, and keeps their commands and other agents' messages", async () => {
  const shell =
    "<command>\nwc -l a\n</command>\n<result>\nExit code: 1\nDuration: 1 s\nOutput:\n4 a\n</result>";
  const { session, found } = await imported(
    rollout([
      meta("t1"),
      message("user", `<user_shell_command>\n${shell}\n</user_shell_command>`),
      ...turn(
        "# Context from my IDE setup:\n\n## Active file: a.ts\n\n## My request for Codex:\nsort\n",
        "sorted",
      ),
      item({
        type: "agent_message",
        author: "/lead/counter",
        content: [{ type: "input_text", text: "4071" }],
      }),
      event("thread_goal_updated", { goal: { objective: "all dated" } }),
      event("thread_goal_updated", { goal: { objective: "all dated" } }),
    ]),
  );
  const [command, prompt] = session.getEntries();
  expect(command.message).toMatchObject({
    role: "bashExecution",
    command: "wc -l a",
    output: "4 a",
    exitCode: 1,
  });
  expect({ prompts: promptsOf(session), note: turnNoteOf(prompt), found }).toEqual({
    prompts: ["sort", "/goal all dated"],
    note: { driver: "codex", imported: true },
    found: [],
  });
  expect(contextOf(session)).toMatch(/sort # Context.*a\.ts.* sorted From the agent .lead.counter:.4071/);
});

it("gives the model what a compaction kept, and in place of an encrypted summary, the latest history", async () => {
  const kept = (text) => message("user", text).payload;
  const compacted = (text, ...history) => ({
    type: "compacted",
    payload: { message: text, replacement_history: history },
  });
  const long = [meta("t1"), ...[1, 2, 3, 4].flatMap((n) => turn(`row ${n}`, `${n}`.repeat(15_000)))];
  const { session, found } = await imported(
    rollout([...long, compacted("", kept("<environment_context></environment_context>"), kept("row 1"))]),
  );
  expect(contextOf(session).replace(/(\d)\1+/g, "$1…")).toMatch(
    /^Codex compacted[^<]*> row 1 row 3 3… row 4 4…$/,
  );
  expect(found).toEqual([]);
  const readable = await imported(
    rollout([meta("t2"), ...turn("never", "ok"), compacted("so far", kept("never"), kept("so far"))]),
  );
  expect(contextOf(readable.session)).toBe("so far++The user's prompts before this, oldest first:++> never");
});

it("reads a packed rollout, with its name from the index, its last folder, and each request's usage once", async () => {
  const context = (cwd) => ({ type: "turn_context", payload: { cwd } });
  const usage = { type: "token_usage_record", payload: { usage: { input_tokens: 10, output_tokens: 5 } } };
  const records = [
    meta("t1"),
    context("/projects/demo"),
    ...turn("one", "first"),
    usage,
    tokens(1),
    context("/moved"),
  ];
  const packed = zstdCompressSync(jsonl(rollout(records)));
  source(
    [
      { id: "t1", thread_name: "Old" },
      { id: "t1", thread_name: "New" },
    ],
    "session_index.jsonl",
  );
  const { session, found } = await imported(packed, "sessions/rollout.jsonl.zst");
  expect({
    name: session.getSessionName(),
    cwd: session.getCwd(),
    tokens: session.tree.usage().tokens,
    found,
  }).toEqual({
    name: "New",
    cwd: "/moved",
    tokens: 15,
    found: [],
  });
  const { failed } = await importSessions([source(packed.subarray(0, 50), "cut.jsonl.zst")]);
  expect(failed).toMatchObject([{ message: expect.stringContaining("cut short") }]);
});
