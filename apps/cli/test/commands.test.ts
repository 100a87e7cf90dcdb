import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { SessionManager as Pi } from "@earendil-works/pi-coding-agent";
import { SessionManager } from "@offshoot/session-manager";
import {
  assistant,
  chain,
  conversation,
  entry,
  gist,
  hasSharedFiles,
  idOf,
  label,
  scratchFolder,
  sessionIdOf,
  sessionText,
  sharedFolder,
  toolResult,
  user,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import { describe, expect, it } from "vitest";
import { json, offshoot, text } from "./cli.ts";

const ID = "00000001";
const stored = (entries = conversation(6), fields = {}) =>
  writeInStore("a.jsonl", sessionText(entries, fields));
const branched = () =>
  stored([
    ...conversation(4),
    entry(5, 2, user("m5")),
    entry(6, 5, assistant("m6")),
    entry(7, 6, label(2, "good")),
  ]);
const contextOf = (file) => gist(Pi.open(file).buildSessionContext());

describe("fork", () => {
  it.each([
    [[], "m1 m2 m5 m6", null],
    [["--before", "@2"], "m1 m2", "m5"],
    [["--at", "@-1"], "m1 m2 m5", null],
    [["--after", idOf(3)], "m1 m2 m3 m4", null],
    [["--at", "good"], "m1 m2", null],
    [["--before", "@1"], "", "m1"],
  ])("%j gives pi the context %j", (point, context, selectedText) => {
    branched();
    const fork = json("fork", ID, ...point);
    expect(fork).toMatchObject({
      sessionId: Pi.open(fork.file).getSessionId(),
      cwd: "/projects/demo",
      selectedText,
      warnings: [],
    });
    expect(contextOf(fork.file)).toBe(context);
  });

  it("prints the prompt that it cut before, and how to continue", () => {
    const cwd = scratchFolder();
    const output = text(
      "fork",
      stored(),
      "--before",
      "@2",
      "--name",
      "Other way",
      "--cwd",
      cwd,
      "--session-dir",
      "my sessions",
    );
    const [fork] = json("list", "--session-dir", "my sessions").sessions;
    expect(fork).toMatchObject({ name: "Other way", cwd, parentSessionId: sessionIdOf(1) });
    expect(output).toContain("│ m3");
    expect(output).toContain(`pi --session '${fork.path}'`);
    expect(output).toContain(`offshoot tree ${fork.id.slice(-8)} --session-dir 'my sessions'`);
  });

  it("as --fork, takes every branch into the current folder", () => {
    branched();
    const { file, cwd } = json("--fork", ID);
    expect([cwd, contextOf(file), Pi.open(file).getEntry(idOf(4))?.id]).toEqual([
      homedir(),
      "m1 m2 m5 m6",
      idOf(4),
    ]);
  });

  it.skipIf(!hasSharedFiles)("cuts a real version 1 session, which stays as it was", () => {
    const original = readFileSync(join(sharedFolder, "corpus/pi/v1-large-session.jsonl"));
    const source = writeFile(join(scratchFolder(), "copy.jsonl"), original);
    const fork = json("fork", source, "--before", "@40");

    const all = Pi.open(writeFile(join(scratchFolder(), "for-pi.jsonl"), original)).buildSessionContext()
      .messages;
    const fortieth = all.filter(({ role }) => role === "user")[39];
    expect(Pi.open(fork.file).buildSessionContext().messages).toEqual(all.slice(0, all.indexOf(fortieth)));
    expect(fork.selectedText).toBe(fortieth.content[0].text);
    for (const session of [source, fork.sessionId])
      expect(text("tree", session)).toMatch(new RegExp(`@39 .*\n├──◆ ${fork.sessionId.slice(-8)}`));
    expect(readFileSync(source).equals(original)).toBe(true);
  });
});

it.each(["clone", "--clone", "-c"])("%s makes a static copy", (command) => {
  branched();
  const { sessionId, file } = json(command, ID);
  expect(json("list").sessions[0]).toMatchObject({
    id: sessionId,
    path: file,
    static: true,
    parentSessionId: null,
  });
  expect(Pi.open(file).getEntries()).toHaveLength(7);
});

describe("list", () => {
  it("says what to do on a first run, and makes no store", () => {
    expect(text("list")).toMatch(/No sessions yet[\s\S]*--session-dir[\s\S]*--help/);
    expect(json("list").sessions).toEqual([]);
    expect(existsSync(join(homedir(), ".pi"))).toBe(false);
  });

  it("draws forks under their parents, by working folder", () => {
    const file = stored();
    json("fork", json("fork", file, "--name", "first").file, "--name", "deep");
    json("fork", file, "--name", "second");
    writeInStore("b.jsonl", sessionText(conversation(2), { id: "other", cwd: "/other" }));
    const rows = text("list")
      .split("\n")
      .map((row) => row.replace(/^ {2}\w+ {2}| +\d+ msg.*/g, ""));
    expect(rows.slice(0, 8)).toEqual([
      "/projects/demo",
      "m1",
      "├─ first",
      "│  └─ deep",
      "└─ second",
      "",
      "/other",
      "m1",
    ]);
    expect(json("list", "--cwd", "/other").sessions).toMatchObject([
      { id: "other", name: null, parentSessionId: null },
    ]);
  });

  it("warns of a file that it cannot read", () => {
    stored([], { version: 9 });
    expect(offshoot(["list"])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("session format 9"),
    });
  });
});

describe("tree", () => {
  it("draws branches, forks, labels and ids to paste", () => {
    const parent = branched();
    const fork = [...conversation(4), entry(8, 4, user("m8")), entry(9, 1, assistant("m9"))];
    writeInStore("b.jsonl", sessionText(fork, { id: sessionIdOf(2), parentSession: parent }));
    expect(text("tree", ID).split("\n\n")[0]).toBe(
      [
        "◆ 00000001 m1 ← this session",
        "│ /projects/demo · $0.75",
        "● 00000001 @1 m1 [good]",
        "├──○ 00000003 m3 → tip 00000004",
        "│  ╰──◆ 00000002 m8",
        "│     │ forked in turn 2, at 00000004 · $0.25 own, $0.50 inherited",
        "│     ├──○ 00000008 m8",
        "│     ● 00000009 ↳ m9 (branched at 00000001)",
        "● 00000005 @2 m5 → tip 00000006",
      ].join("\n"),
    );
    expect(json("tree", ID)).toMatchObject({ members: { length: 2 }, usage: { cost: 1 } });
  });

  it("folds a long run of turns, unless told not to", () => {
    stored(conversation(40));
    expect(text("tree", ID)).toMatch(/@3 m5\n┊ 14 more turns\n● \w+ @18 /);
    expect(text("tree", ID, "--all").match(/@\d+ m/g)).toHaveLength(20);
  });

  it("keeps to the screen's width, with wide characters and branches nested thousands deep", () => {
    const ladder = Array.from({ length: 6000 }, (_, step) => [
      entry(2 * step + 1, Math.max(0, 2 * step - 2), user("dead end")),
      entry(2 * step + 2, 2 * step, user("设计".repeat(99))),
    ]);
    stored([...ladder.flat(), entry(20_000, 0, user("active"))]);
    const rows = text("tree", ID, "--all").split("\n");
    expect(rows.length).toBeGreaterThan(12_000);
    expect(rows.filter((row) => row.replace(/[设计]/g, "xx").length > 120)).toEqual([]);
  });
});

describe("show and replay", () => {
  it("show prints a branch, or the context at a leaf", () => {
    branched();
    expect(text("show", ID)).toMatch(
      /You @1 00000001\n {2}m1\n\nAgent one 00000002 \[good\]\n {2}m2\n\nYou @2 00000005/,
    );
    expect(json("show", ID, "--leaf", idOf(4))).toEqual({
      header: expect.objectContaining({ id: sessionIdOf(1) }),
      leafId: idOf(4),
      entries: conversation(4),
      warnings: [],
    });
    const context = json("show", ID, "--context");
    expect([gist(context), context.model, context.thinkingLevel]).toEqual([
      "m1 m2 m5 m6",
      { provider: "test", modelId: "one" },
      "off",
    ]);
  });

  it("show shortens tool output unless asked not to", () => {
    stored(chain(assistant("", ["c"]), toolResult("line\n".repeat(30), "c")));
    expect(text("show", ID)).toMatch(/→ bash run c[\s\S]*26 more lines/);
    expect(text("show", ID, "--full").match(/ line$/gm)).toHaveLength(30);
  });

  it("get through messages with odd fields", () => {
    const odd = (message) => ({ type: "message", message });
    stored(
      chain(
        odd({ role: "user", content: [null, 1, { type: "text" }] }),
        odd({ role: "assistant", model: {}, errorMessage: 1 }),
        odd({ role: "bashExecution" }),
        odd({ role: "alien", content: 7 }),
        user("last"),
      ),
    );
    for (const command of ["show", "replay", "tree"]) expect(text(command, ID)).toContain("last");
    expect(text("search", "last")).toContain("1 hit");
  });

  it("replay plays turn by turn, and runs nothing", () => {
    const marker = join(homedir(), "ran");
    stored(
      chain(...conversation(4).map(({ type, message }) => ({ type, message })), {
        type: "message",
        message: { role: "bashExecution", command: `touch ${marker}`, output: "" },
      }),
    );
    expect(text("replay", ID, "--delay", "0.01")).toMatch(
      /m2\n\n── end of turn 1 of 2 · 15 tokens · \$0\.25[\s\S]*touch[\s\S]*turn 2 of 2/,
    );
    expect(json("replay", ID, "--from", "@2").turns).toMatchObject([
      { number: 2, promptId: idOf(3), entries: { length: 3 } },
    ]);
    expect(existsSync(marker)).toBe(false);
  });
});

it("search finds an abandoned branch once, however many forks hold it", () => {
  json("--fork", branched());
  expect(json("search", "m3").results).toMatchObject([
    { sessionId: sessionIdOf(1), entryId: idOf(3), snippet: "m3" },
  ]);
  expect(text("search", "absent")).toContain("Nothing found");
});

it("a first search of a large store shows partial hits on standard error, and all on standard output", () => {
  stored(chain(user("a recent zebra")));
  const long = chain(user("an old zebra"), assistant("hay ".repeat(4_500_000)));
  writeInStore("b.jsonl", sessionText(long, { id: sessionIdOf(2) }));
  const { stdout, stderr } = offshoot(["search", "zebra"]);
  expect(stderr).toMatch(/^Partial results.*a recent zebra/s);
  expect(stderr).not.toContain("an old zebra");
  expect(stdout).toContain("2 hits");
  expect(offshoot(["search", "zebra"])).toMatchObject({ stdout, stderr: "" });
});

it("rename and label are seen by pi, and can be cleared", () => {
  const file = stored();
  text("rename", ID, "Fix", "the login");
  text("label", "Fix the login", "@2", "works");
  expect([Pi.open(file).getSessionName(), Pi.open(file).getLabel(idOf(3))]).toEqual([
    "Fix the login",
    "works",
  ]);
  expect(json("label", ID).labels).toEqual([{ entryId: idOf(3), label: "works" }]);
  expect([json("label", ID, "works", "--clear").label, json("rename", ID, "").name]).toEqual([null, null]);
  expect(contextOf(file)).toBe("m1 m2 m3 m4 m5 m6");
});

it("rm moves to the trash, from which trash lists and restores", () => {
  const file = stored();
  expect(offshoot(["rm", ID, "nope"]).status).toBe(1);
  expect(text("rm", ID)).toContain(`offshoot trash restore ${ID}`);
  expect([existsSync(file), json("trash").sessions]).toMatchObject([false, [{ id: sessionIdOf(1) }]]);
  text("trash", "restore", ID);
  expect([readFileSync(file, "utf8"), text("trash")]).toEqual([
    sessionText(conversation(6)),
    "The trash is empty.\n",
  ]);
});

it("damage is warned of, explained by doctor, and mended with a backup", () => {
  const damaged = sessionText(conversation(6)).replace('"m4"', '"m"4"');
  const file = writeInStore("a.jsonl", damaged);
  writeInStore("b.jsonl", sessionText([], { id: "healthy" }));
  const shown = offshoot(["show", ID, "--json"]);
  expect([shown.stderr, JSON.parse(shown.stdout).warnings[0]]).toMatchObject([
    expect.stringMatching(/line 5[\s\S]*offshoot doctor/),
    { code: "CORRUPT_LINE", line: 5 },
  ]);
  expect(json("doctor", ID).diagnostics).toMatchObject([
    { code: "CORRUPT_LINE", line: 5, message: expect.any(String) },
    { code: "DANGLING_PARENT", line: 6 },
  ]);
  expect(text("doctor")).toMatch(/line 5[\s\S]*Checked 2 sessions: 1 damaged[\s\S]*--repair/);
  expect(readFileSync(file, "utf8")).toBe(damaged);

  const writer = SessionManager.open(file);
  writer.lock();
  const refused = offshoot(["doctor", "--repair", "--json"]);
  expect([refused.status, JSON.parse(refused.stdout).code]).toEqual([1, "SESSION_LOCKED"]);
  writer.close();

  const { repaired } = json("doctor", "--repair");
  expect(repaired.map(({ backup }) => readFileSync(backup, "utf8"))).toEqual([damaged]);
  expect([json("doctor").diagnostics, contextOf(file)]).toEqual([[], "m1 m2 m3 m5 m6"]);
});

it("loads pi, which takes seconds, only to run the agent", () => {
  stored();
  const hook =
    'import { registerHooks } from "node:module"; registerHooks({ resolve: (name, context, next) => name.startsWith("@earendil") ? process.exit(9) : next(name, context) })';
  const env = { ...process.env, NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(hook)}` };
  const statusOf = (...args) => offshoot(args, { env }).status;
  expect([
    statusOf("fork", ID),
    statusOf("show", "absent"),
    statusOf("show", writeFile(join(homedir(), "a.jsonl"), "no")),
  ]).toEqual([0, 1, 1]);
  expect(statusOf("run", "-p", "Hello", "--session-dir", ".")).toBe(9);
});

it("prints JSON of any length whole", () => {
  const texts = ["🙂".repeat(600_000), `x${"🙂".repeat(600_000)}`];
  stored(chain(...texts.map((each) => user(each))));
  expect(json("show", ID).entries.map(({ message }, at) => message.content[0].text === texts[at])).toEqual([
    true,
    true,
  ]);
});

it("cuts a long line of a tool's output at the screen's edge, however wide its characters", () => {
  const lines = ["a".repeat(38), "b".repeat(39), `${"c".repeat(50)}测`, "测".repeat(19), "试".repeat(20)];
  stored(chain(user("go"), assistant("", ["call"]), toolResult(lines.join("\n"), "call")));
  const { stdout } = offshoot(["show", ID], { env: { ...process.env, COLUMNS: "40" } });
  expect(stdout.split("\n").filter((line) => /^ {2}[abc测试]/.test(line))).toEqual([
    `  ${"a".repeat(38)}`,
    `  ${"b".repeat(37)}…`,
    `  ${"c".repeat(37)}…`,
    `  ${"测".repeat(19)}`,
    `  ${"试".repeat(18)}…`,
  ]);
});
