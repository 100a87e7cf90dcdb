import { homedir } from "node:os";
import { join } from "node:path";
import { importAll } from "@offshoot/interop";
import { appendRecords, journalPath } from "@offshoot/session-files/internal";
import { entryText } from "@offshoot/session-format";
import { claude, codex, claudeRecord as record, rollout, scratchFolder, timeOf } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { append, follow, followingStore, PADDING, PATHS } from "./agents.ts";

const { user, line, call, result } = claude;

/** A checkpoint in the journal. Its tree is its name, and its time is in the seconds that records are numbered by. */
const hook = (kind, turnId, second, name, cause = "prompt") => ({
  version: 1,
  kind,
  turnId,
  cause,
  cwd: "/projects/demo",
  time: Date.parse(timeOf(0)) + second * 1000,
  checkpoint: { snapshot: { root: "/", subfolder: "", tree: name.repeat(40), leftOut: "0".repeat(40) } },
});
const said = (number, fields) => record(number, number - 1, fields);
const prompt = (number, words, promptId = words) => said(number, user(words, { promptId }));
const queued = (number, words) =>
  said(number, { type: "attachment", attachment: { type: "queued_command", prompt: words } });

/** Each branch, with "(1" for a start whose tree is 1 and "2)" for an end. */
function layoutOf({ tree }) {
  const word = (entry) => {
    const { phase, snapshot } = entry.data ?? {};
    if (phase) return phase === "start" ? `(${snapshot.tree[0]}` : `${snapshot.tree[0]})`;
    return entry.type === "usage" ? [] : entryText(entry) || "call";
  };
  return tree
    .leaves()
    .map((leaf) => tree.entries(tree.path(leaf)).flatMap(word).join(" "))
    .sort();
}

const ONE = [
  hook("start", "one", 0.5, "1"),
  prompt(1, "one"),
  said(2, line("r1", call("a"))),
  said(3, result("a")),
];
const TWO = [
  hook("start", "two", 8, "3"),
  prompt(9, "two"),
  said(10, line("r9", "second")),
  hook("end", "two", 11, "4"),
];
const under = (number, [start, first, ...rest]) => [
  start,
  { ...first, parentUuid: `uuid-${number}` },
  ...rest,
];
const DONE = said(4, line("r2", "first"));
const END = hook("end", "one", 4.5, "2");

it.each([
  [
    "an end after the last reply",
    [...ONE, DONE, END, ...under(4, TWO)],
    ["(1 one call out-a first 2) (3 two second 4)"],
  ],
  ["an end before the last reply is written", [...ONE, END, DONE], ["(1 one call out-a first 2)"]],
  [
    "an interrupt, which ends at the next prompt",
    [
      ...ONE,
      said(4, user("[Request interrupted by user]")),
      { type: "cost-state", totalCostUSD: 1 },
      hook("end", "one", 8, "2"),
      ...under(4, TWO),
    ],
    ["(1 one call out-a [Request interrupted by user] 2) (3 two second 4)"],
  ],
  ["an end that never comes", [...ONE, ...under(3, TWO)], ["(1 one call out-a (3 two second 4)"]],
  [
    "a journal that comes after the transcript",
    [...ONE.slice(1), DONE, ...under(4, TWO).slice(1, 3), ONE[0], END, TWO[0], TWO[3]],
    ["(1 one call out-a first 2) (3 two second 4)"],
  ],
  [
    "prompts typed during the turn",
    [
      ...ONE,
      hook("end", "one", 3.5, "2"),
      hook("start", "one", 3.5, "2"),
      queued(4, "also"),
      queued(5, "and"),
      said(6, line("r2", "first")),
      hook("end", "one", 7, "3"),
    ],
    ["(1 one call out-a 2) (2 also 2) (2 and first 3)"],
  ],
  [
    "a turn that another hook sends on",
    [
      ...ONE,
      DONE,
      END,
      said(5, line("r3", call("b"))),
      hook("start", "one", 5.5, "2", "tool"),
      said(6, result("b")),
      hook("end", "one", 7, "3"),
    ],
    ["(1 one call out-a first 2) (2 call out-b 3)"],
  ],
  [
    "a sub-agent that works on",
    [...ONE, DONE, END, hook("start", "one", 5, "2", "tool"), hook("end", "one", 6, "3")],
    ["(1 one call out-a first 3)"],
  ],
  [
    "an edited prompt",
    [
      ...ONE,
      DONE,
      END,
      ...under(4, TWO),
      hook("start", "anew", 12, "5"),
      record(13, 4, user("anew", { promptId: "anew" })),
    ],
    ["(1 one call out-a first 2) (3 two second 4)", "(1 one call out-a first 2) (5 anew"],
  ],
  [
    "Codex's turns",
    [
      hook("start", "turn-one", 0.5, "1"),
      ...rollout([codex.meta("t1"), ...codex.turn("one", "first")]),
      hook("end", "turn-one", 7, "2"),
      hook("start", "turn-two", 8, "3"),
      ...rollout(codex.turn("two", "second"), 9),
      hook("end", "turn-two", 20, "4"),
    ],
    ["(1 one first 2) (3 two second 4)"],
  ],
])("places the checkpoints of %s, whether it is followed or imported", async (name, events, layout) => {
  const [agent, sessionId] = name.startsWith("Codex") ? ["codex", "t1"] : ["claude", "claude-1"];
  const [store, later] = [followingStore(), followingStore({ sessionDir: scratchFolder() })];
  append(PATHS[agent](), [PADDING]);
  for (const event of events) {
    if (event.kind) appendRecords(journalPath({ home: store.home, agent, sessionId }), [event]);
    else append(PATHS[agent](), [event]);
    await follow(store);
  }
  await importAll({ store: later });
  expect({ followed: layoutOf(store.open(sessionId)), imported: layoutOf(later.open(sessionId)) }).toEqual({
    followed: layout,
    imported: layout,
  });
});

it("gives a fork that the agent made its parent's checkpoints, and a sub-agent none", async () => {
  const store = followingStore();
  const records = [...ONE.slice(1), DONE];
  appendRecords(journalPath({ home: store.home, agent: "claude", sessionId: "claude-1" }), [ONE[0], END]);
  append(PATHS.claude(), records);
  append(
    PATHS.claude("fork"),
    records.map((each) => ({ ...each, sessionId: "fork", forkedFrom: { sessionId: "claude-1" } })),
  );
  append(
    join(homedir(), ".claude/projects/p/claude-1/subagents/agent-a.jsonl"),
    records.map((each) => ({ ...each, isSidechain: true, agentId: "a" })),
  );
  const { imported } = await follow(store);
  expect(
    imported.map(({ file, subagent }) => [subagent, store.open(file).tree.checkpoints().length]).sort(),
  ).toEqual([
    [false, 2],
    [false, 2],
    [true, 0],
  ]);
});
