import { readFileSync } from "node:fs";
import { turnNoteOf } from "@offshoot/session-format";
import { SessionStore } from "@offshoot/session-manager";
import { claude, claudeChain, jsonl, claudeRecord as record, timeOf } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { branchesOf, contextOf, imported, promptsOf, source } from "./files.ts";

const { user, line, call, result } = claude;
const TALK = claudeChain(user("one"), line("r1", "first"), user("two"), line("r2", "second"));

it("makes one reply of many lines, with usage once; parallel calls and progress are no branches", async () => {
  const image = { type: "image", source: { type: "base64", media_type: "image/png", data: "AAAA" } };
  const { session, found, file } = await imported([
    record(1, 0, user([{ type: "text", text: "go" }, image])),
    record(2, 1, line("r1", { type: "thinking", thinking: "hm", signature: "SIGNED" }, 1)),
    record(3, 2, line("r1", { type: "redacted_thinking", data: "SEALED" }, 1)),
    record(4, 3, line("r1", call("a"), 1)),
    record(5, 4, { type: "progress" }),
    record(6, 4, line("r1", call("b"), 7)),
    record(7, 4, result("a")),
    record(8, 7, user("skill", { isMeta: true })),
    record(9, 6, result("b")),
    record(10, 9, { type: "attachment", attachment: { type: "queued_command", prompt: "also" } }),
    record(11, 10, line("r2", "done")),
    { type: "ai-title", aiTitle: "Generated" },
    { type: "summary", summary: "Another session's", leafUuid: "elsewhere" },
  ]);
  expect([branchesOf(session), found, session.getSessionName()]).toEqual([
    ["go [a,b] out-a out-b skill also done"],
    [],
    "Generated",
  ]);
  const [prompt, reply] = session.getEntries().map(({ message }) => message);
  expect([prompt.content[1], reply.content[0], reply.model]).toEqual([
    { type: "image", mimeType: "image/png", data: "AAAA" },
    { type: "thinking", thinking: "hm" },
    "claude-test",
  ]);
  expect([session.tree.usage().tokens, session.tree.turns().length]).toEqual([17 + 15, 2]);
  expect(readFileSync(file, "utf8")).not.toMatch(/SIGNED|SEALED/);
});

it("keeps a rewind and an edited first prompt as branches, and follows last-prompt to the active one", async () => {
  const branches = [
    ...TALK,
    record(5, 2, user("again")),
    record(6, 5, line("r3", "third")),
    record(7, 0, user("anew")),
  ];
  const { session } = await imported([
    ...branches,
    { type: "last-prompt", leafUuid: "uuid-6" },
    { type: "last-prompt", leafUuid: "lost" },
  ]);
  expect([branchesOf(session), contextOf(session)]).toEqual([
    ["anew", "one first again third", "one first two second"],
    "one first again third",
  ]);
});

it("tells what the user typed from what Claude Code wrote in their name", async () => {
  const { session } = await imported(
    claudeChain(
      user("<command-name>/model</command-name><command-args>opus</command-args>"),
      user("<local-command-stdout>\x1b[2mSet\x1b[22m</local-command-stdout>"),
      user("<command-message>pr</command-message>\n<command-name>/pr</command-name>"),
      user("Write a PR", { isMeta: true }),
      user("[Request interrupted by user]"),
      user("<system-reminder>x</system-reminder> typed"),
    ),
  );
  expect(
    session
      .getEntries()
      .map(({ id, display }) => `${session.tree.kindOf(id)}${display === false ? " hidden" : ""}`),
  ).toEqual([
    "customMessage",
    "customMessage",
    "user",
    "customMessage hidden",
    "customMessage",
    "user",
    "customMessage hidden",
  ]);
  expect(contextOf(session)).toMatch(/^\/model opus Set \/pr Write/);
});

const boundary = (metadata = {}, after = 4) =>
  record(5, 0, {
    type: "system",
    subtype: "compact_boundary",
    logicalParentUuid: `uuid-${after}`,
    compactMetadata: { preTokens: 99, ...metadata },
  });
const SUMMARY = record(6, 5, user("summary", { isCompactSummary: true }));

it.each([
  ["keeps nothing", [...TALK, boundary(), SUMMARY, record(7, 6, user("on"))], "summary on"],
  [
    "names a segment",
    [
      ...TALK,
      boundary({ preservedSegment: { headUuid: "uuid-3", tailUuid: "uuid-4" } }),
      SUMMARY,
      record(7, 4, user("on")),
    ],
    "summary two second on",
  ],
  [
    "lists what it keeps",
    [...TALK, boundary({ preservedMessages: { uuids: ["uuid-4"] } }), SUMMARY, record(7, 6, user("on"))],
    "summary second on",
  ],
  [
    "writes it again",
    [
      ...TALK,
      boundary(),
      SUMMARY,
      record(8, 6, { ...user("two"), timestamp: timeOf(3) }),
      record(9, 8, { ...line("r2", "second"), timestamp: timeOf(4) }),
      record(10, 9, user("on")),
    ],
    "summary two second on",
  ],
  ["looks like a cycle", [...TALK, boundary({}, 7), SUMMARY, record(7, 6, user("on"))], "summary on"],
])("reads a compaction that %s", async (_, records, context) => {
  const { session } = await imported(records);
  expect([branchesOf(session), contextOf(session)]).toEqual([["one first two second summary on"], context]);
  expect(session.buildSessionContext().messages[0].tokensBefore).toBe(99);
});

it("orders by links, and loses only what is damaged, with counts", async () => {
  const [one, first, two, second] = TALK.map((each) => JSON.stringify(each));
  const rest = jsonl([
    record(6, 5, result("lost")),
    record(7, 6, { ...user("said"), type: "hologram" }),
    { type: "hologram" },
    record(8, 7, { type: "user" }),
    record(9, 8, user([{ type: "document", source: { type: "base64", media_type: "application/pdf" } }])),
    record(20, 21, line("r8", "ring")),
    record(21, 20, { type: "progress" }),
  ]);
  const torn = JSON.stringify(record(5, 4, line("r3", call("lost")))).slice(0, 150);
  const { session, found } = await imported(
    `\uFEFF${first}\r\n\n${one}${two}\n${two}\n${torn}${second}\n${rest}{"type":"us`,
  );
  expect(contextOf(session)).toBe("one first two second [Not imported: document, application/pdf] ring");
  expect(branchesOf(session)).toEqual([expect.stringContaining("second out-lost [Not")]);
  expect(found.sort()).toEqual([
    "1 MALFORMED_RECORD",
    "1 ORPHAN_RESULT",
    "1 UNKNOWN_CONTENT",
    "1 UNKNOWN_RECORD",
    "2 BROKEN_LINK",
    "2 CORRUPT_LINE",
  ]);
});

const copied = (id, change) => TALK.slice(0, 2).map((each) => ({ ...each, sessionId: id, ...change(each) }));
const goesOn = (id, parentUuid) => [
  record(30, 2, { ...user("other"), sessionId: id, parentUuid }),
  record(31, 30, { ...line("r9", "ninth"), sessionId: id }),
];

it.each(
  Object.entries({
    "the same uuids": [...copied("claude-2", () => ({})), ...goesOn("claude-2", "uuid-2")],
    "its parent's session id": [...TALK.slice(0, 2), ...goesOn("claude-2", "uuid-2")],
    forkedFrom: [
      ...copied("claude-2", ({ uuid, parentUuid }) => ({
        uuid: `${uuid}'`,
        parentUuid: parentUuid && `${parentUuid}'`,
        timestamp: timeOf(29),
        forkedFrom: { sessionId: "claude-1", messageUuid: uuid },
      })),
      ...goesOn("claude-2", "uuid-2'"),
    ],
  }).flatMap(([style, fork]) => [
    [style, "parent", [TALK, fork]],
    [style, "fork", [fork, TALK]],
  ]),
)("joins a fork with %s to its family, the %s first", async (_style, _order, files) => {
  for (const [number, records] of files.entries())
    await imported([...records, { type: "custom-title", customTitle: "Same" }], `${number}.jsonl`);
  const { members, usage } = new SessionStore().family("claude-2");
  expect(members.map(({ id, forkPoint, firstOwnMessage }) => [id, forkPoint?.turn, firstOwnMessage])).toEqual(
    [
      ["claude-1", undefined, ""],
      ["claude-2", 1, "other"],
    ],
  );
  expect(usage.tokens).toBe(3 * 15);
});

it("hangs sub-agents under their session, from files of their own or from the same one", async () => {
  const side = (more) =>
    claudeChain(user("task"), line("s1", "found")).map((each) => ({ ...each, isSidechain: true, ...more }));
  source(side({ agentId: "agent-1" }), "claude-1/subagents/agent-1.jsonl");
  const inline = [
    record(50, 0, user("inline", { isSidechain: true })),
    record(51, 50, { ...line("s2", "seen"), isSidechain: true }),
  ];
  const main = claudeChain(
    user("go"),
    line("r1", call("a")),
    result("a", { toolUseResult: { agentId: "agent-1" } }),
  );
  const { session, all } = await imported([...main, ...inline], "claude-1.jsonl");
  const store = new SessionStore();
  expect(all.map(({ sessionId, subagent }) => [contextOf(store.open(sessionId)), subagent])).toEqual([
    ["go [a] out-a", false],
    ["inline seen", true],
    ["task found", true],
  ]);
  expect(store.list().sessions.map(({ depth }) => depth)).toEqual([0, 1, 1]);
  expect(session.getLeafEntry().message.details).toEqual({ subagentSessionId: all[2].sessionId });
});

const queue = (operation, content?) => ({ type: "queue-operation", operation, content });
const attached = (attachment) => ({ type: "attachment", attachment });
const own = (prompt) => record(9, 3, attached({ type: "queued_command", prompt }));

it.each([
  ["is removed", [queue("enqueue", "also"), queue("remove")], ["also"]],
  ["is blocks", [queue("enqueue", [{ type: "text", text: "also" }]), queue("remove")], ["also"]],
  ["is a path", [queue("enqueue", "/etc/hosts too"), queue("remove")], ["/etc/hosts too"]],
  ["has a record after", [queue("enqueue", "also"), queue("remove"), own("also")], ["also"]],
  ["has a record before", [queue("enqueue", "also"), own("also"), queue("remove")], ["also"]],
  ["is named", [queue("enqueue", "one"), queue("enqueue", "two"), queue("remove", "two")], ["two"]],
  [
    "is taken back",
    [queue("enqueue", "no"), queue("popAll"), queue("enqueue", "yes"), queue("remove")],
    ["yes"],
  ],
  ["still waits", [queue("enqueue", "later")], []],
  ["is a slash command", [queue("enqueue", "/model opus"), queue("remove")], []],
  [
    "follows a notification",
    [
      queue("enqueue", "<task-notification>x</task-notification>"),
      queue("enqueue", "also"),
      queue("remove"),
      queue("remove"),
    ],
    ["also"],
  ],
])("reads what is typed during a turn and %s", async (_, queued, prompts) => {
  const [go, calling, answer, done] = claudeChain(
    user("go"),
    line("r1", call("a")),
    result("a"),
    line("r2", "done"),
  );
  done.parentUuid = queued.find(({ uuid }) => uuid)?.uuid ?? answer.uuid;
  // The first was left in the queue by a process that died.
  const { session } = await imported([queue("enqueue", "stale"), go, calling, answer, ...queued, done]);
  expect(branchesOf(session)).toEqual([["go [a] out-a", ...prompts, "done"].join(" ")]);
  expect(promptsOf(session)).toEqual(["go", ...prompts]);
});

it("takes only what a person typed for a prompt, and gives the model the rest too", async () => {
  const text = (words) => ({ type: "text", text: words });
  const { session } = await imported(
    claudeChain(
      user([text("<ide_opened_file>a.ts</ide_opened_file>"), text("sort")]),
      user("<system-reminder>a</system-reminder>\nmiddle\n<system-reminder>b</system-reminder>"),
      user('<teammate-message teammate_id="x">40</teammate-message>'),
      user("Stop hook feedback:\nlint"),
      user("<ide_selection>lines</ide_selection>"),
      user("<command-name>/model</command-name>"),
      user("<task-notification>done</task-notification>"),
      line("r1", "noted"),
      user("<command-name>/exit</command-name>"),
      { type: "assistant", message: { id: "r2", model: "<synthetic>", content: "No response requested." } },
      user("<command-name>/goal</command-name><command-args>all dated</command-args>"),
      user("<local-command-stdout>Goal set</local-command-stdout>"),
      line("r3", "dated"),
      user("<Button> is broken"),
    ),
  );
  expect(promptsOf(session)).toEqual(["sort", "middle", "/goal all dated", "<Button> is broken"]);
  expect(contextOf(session)).toMatch(/^sort <ide_opened_file>a.ts.* middle .*a<.*b<.*40.*lint.*lines/);
});

it("takes a prompt under a tool's stray progress for no rewind, but an edit of that prompt for one", async () => {
  const { session } = await imported([
    ...claudeChain(user("go"), line("r1", call("a")), { type: "progress" }),
    record(4, 2, result("a")),
    record(5, 4, line("r2", "done")),
    record(6, 3, user("next")),
    record(7, 3, user("edited")),
  ]);
  expect(branchesOf(session)).toEqual(["go [a] out-a done edited", "go [a] out-a done next"]);
});

it("keeps attached files and spilled output, and reads that only from beside the transcript", async () => {
  const spilled = (id, path) =>
    user([
      {
        type: "tool_result",
        tool_use_id: id,
        content: `<persisted-output>\nFull output saved to: ${path}\n\nstart`,
      },
    ]);
  source("start and all the rest", "claude-1/tool-results/a.txt");
  const elsewhere = source("private", "other/tool-results/b.txt");
  const { session, found, file } = await imported(
    claudeChain(
      user("see @a.txt @src"),
      attached({ type: "file", filename: "/p/a.txt", content: { type: "text", file: { content: "alpha" } } }),
      attached({ type: "directory", path: "/p/src", content: "b.ts" }),
      line("r1", call("a")),
      line("r1", call("b")),
      spilled("a", "C:\\Users\\x\\tool-results\\a.txt"),
      spilled("b", elsewhere),
    ),
    "claude-1.jsonl",
  );
  expect(contextOf(session)).toMatch(
    /^see @a.txt @src The contents of .p.a.txt:.alpha The files in .p.src:.b.ts \[a,b\] <persisted/,
  );
  expect(branchesOf(session)).toEqual([expect.stringContaining("[a,b] start and all the rest <persisted")]);
  expect(found).toEqual(["1 MISSING_OUTPUT"]);
  expect(readFileSync(file, "utf8")).not.toContain("private");
});

it("takes the cost and the last folder, notes who ran a turn, and says nothing of bookkeeping", async () => {
  const cost = (totalCostUSD, startTime) => ({ type: "cost-state", totalCostUSD, startTime });
  const { session, found } = await imported([
    { type: "api-request-blob", message: { role: "user", content: "a copy" } },
    ...TALK.slice(0, 2),
    cost(0.5, 1),
    { type: "relocated", relocatedCwd: "/projects/moved" },
    { type: "next-weeks-latch" },
    ...TALK.slice(2),
    cost(0.75, 1),
    cost(0.75, 1),
    cost(0.25, 2),
  ]);
  expect({
    found,
    cost: session.tree.usage().cost,
    cwd: session.getCwd(),
    branches: branchesOf(session),
  }).toEqual({
    found: [],
    cost: 1,
    cwd: "/projects/moved",
    branches: ["one first two second"],
  });
  expect(session.getEntries().slice(0, 2).map(turnNoteOf)).toEqual([
    { driver: "claude", imported: true },
    { costUnknown: true },
  ]);
});

it("keeps the order, the results and an early branch of a long conversation", async () => {
  const turns = Array.from({ length: 400 }, (_, turn) => turn);
  const records = claudeChain(
    ...turns.flatMap((turn) => [user(`p${turn}`), line(`r${turn}`, call(`c${turn}`)), result(`c${turn}`)]),
  );
  const { session } = await imported([...records, record(records.length + 1, 3, user("edited"))]);
  expect(branchesOf(session)).toEqual([
    "p0 [c0] out-c0 edited",
    turns.map((turn) => `p${turn} [c${turn}] out-c${turn}`).join(" "),
  ]);
});

const OUTPUT = '1→naïve "語"\n'.repeat(300);
const COPY = { stdout: OUTPUT };
const longResult = (more, block = {}) =>
  user([{ type: "tool_result", tool_use_id: "a", content: OUTPUT, ...block }], more);
const asWritten = (text) => text;

it.each([
  ["comes last", longResult({ toolUseResult: COPY }), asWritten],
  ["comes before the message", { toolUseResult: COPY, ...longResult({}) }, asWritten],
  ["has more after it", longResult({ toolUseResult: COPY, more: { a: [1] }, promptId: "p" }), asWritten],
  [
    "is in a folder with an accent",
    longResult({ toolUseResult: COPY, cwd: "/é", sessionId: "é" }),
    asWritten,
  ],
  [
    "is in a line that ends in CRLF",
    longResult({ toolUseResult: COPY }),
    (text) => text.replaceAll("\n", "\r\n"),
  ],
  [
    "has a namesake in the output",
    longResult({ toolUseResult: COPY }, { content: [{ type: "text", text: OUTPUT, toolUseResult: 1 }] }),
    asWritten,
  ],
  [
    "has a namesake after it",
    longResult({ toolUseResult: COPY, more: { a: 1, toolUseResult: 0 } }),
    asWritten,
  ],
  [
    "is followed by deep nesting",
    longResult({ toolUseResult: COPY, more: "DEEP" }),
    (text) => text.replace('"DEEP"', `${"[".repeat(50_000)}${"]".repeat(50_000)}`),
  ],
])("reads a long result whole when its second copy %s", async (_, answer, rewrite) => {
  const records = claudeChain(user("go"), line("r1", call("a")), answer);
  const { session, found, sessionId } = await imported(rewrite(jsonl(records)));
  const { timestamp, message } = session.getLeafEntry();
  // Under another name, the copy is parsed like any other field.
  const plain = await imported(rewrite(jsonl(records)).replaceAll("toolUseResult", "other"));
  expect({ timestamp, content: message.content, found, sessionId }).toEqual({
    timestamp: timeOf(3),
    content: [{ type: "text", text: OUTPUT }],
    found: [],
    sessionId: plain.sessionId,
  });
});

it("links a long result to its sub-agent, and skips one whose second copy is torn", async () => {
  const [go, calling, answer] = claudeChain(
    user("go"),
    line("r1", call("a")),
    longResult({ toolUseResult: { ...COPY, agentId: "agent-1" } }),
  );
  const torn = JSON.stringify({ ...answer, toolUseResult: COPY }).replace(/"\}\}$/, "}");
  const { session, found } = await imported(`${jsonl([go, calling])}${torn}\n${jsonl([answer])}`);
  expect({ details: session.getLeafEntry().message.details, found }).toEqual({
    details: { subagentSessionId: expect.any(String) },
    found: ["1 CORRUPT_LINE"],
  });
});
