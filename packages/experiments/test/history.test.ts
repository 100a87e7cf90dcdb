import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Experiments } from "@offshoot/experiments";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import { SessionStore } from "@offshoot/session-manager";
import {
  conversation,
  git,
  scratchFolder,
  sessionText,
  withCode,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import { CheckpointStore } from "@offshoot/workspace";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { read, startLab } from "./lab.ts";

/** A session whose file `a` is each text in turn: the first before it began, and the rest by one turn each. */
async function sessionThrough([first, ...texts]) {
  const [store, cwd] = [new SessionStore(), scratchFolder()];
  const checkpoints = new CheckpointStore({ home: store.home });
  using session = store.create(cwd);
  const write = (text) => writeFile(join(cwd, "a"), text) && checkpoints.snapshot(cwd);
  const mark = (phase, snapshot) =>
    session.appendCustomEntry(...Object.values(OWN_ENTRIES.checkpoint.of({ phase, snapshot })));
  let snapshot = await write(first);
  for (const text of texts) {
    mark("start", snapshot);
    session.appendMessage({ role: "user", content: text });
    snapshot = await write(text);
    mark("end", snapshot);
  }
  return session;
}

describe("bisect", () => {
  it("finds the turn in a scratch worktree, and leaves the project, its repository and the session alone", async () => {
    const { lab, parent, cwd, store, say } = await startLab();
    const prompts = await say(parent, "echo 6 >> a", "true", "touch broken", "echo 7 >> a");
    const state = () => [
      read("/", parent),
      git(cwd, "status", "--short"),
      git(cwd, "branch"),
      git(cwd, "worktree", "list"),
    ];
    const before = state();
    const found = await lab.bisect(parent, {
      check: "test ! -e built && touch built && git status -s && test ! -e broken",
    });
    expect(found).toMatchObject({
      verdict: "found",
      entryId: prompts[2],
      message: "Turn 3 broke it.",
      evidence: { output: expect.stringContaining("?? broken") },
    });
    expect([state(), readdirSync(join(store.home, "worktrees"))]).toEqual([before, []]);

    writeFile(join(cwd, "mine"), "");
    await say(parent, "echo 8 >> a");
    expect(await lab.bisect(parent, { check: "test ! -e mine" })).toMatchObject({
      entryId: null,
      suspects: [{ kind: "between", turn: 4 }],
    });
    const stopping = new AbortController();
    await expect(
      lab.bisect(parent, {
        check: "sleep 600",
        signal: stopping.signal,
        onProgress: () => setTimeout(() => stopping.abort(), 300),
      }),
    ).rejects.toEqual(withCode("CANCELLED"));
    expect(readdirSync(join(store.home, "worktrees"))).toEqual([]);
  });

  it("finds each turn within log2(turns) + 3 runs, and says what else it can only say", async () => {
    const session = await sessionThrough(Array.from({ length: 12 }, (_, turn) => String(turn)));
    const bisect = (check, more = {}) =>
      new Experiments().bisect(session, { check: `n=$(cat a); ${check}`, ...more });
    for (const turn of [1, 2, 6, 10, 11]) {
      const { entryId, checks } = await bisect(`test $n -lt ${turn}`);
      expect(entryId).toBe(session.resolveEntry(`@${turn}`));
      expect(checks.length).toBeLessThanOrEqual(Math.log2(11) + 3);
    }
    const turnsOf = async (...request) => {
      const { verdict, suspects } = await bisect(...request);
      return [verdict, ...suspects.map(({ turn }) => turn)].join(" ");
    };
    expect(await turnsOf("true")).toBe("passes at the end");
    expect(await turnsOf("test $n = 4")).toBe("fails at the start");
    expect(await turnsOf("test $n = 4", { fromId: session.resolveEntry("@5") })).toBe("found 5");
    expect(await turnsOf("case $n in 0|5|11) exit 125;; esac; test $n -lt 8")).toBe("found 8");
    expect(await turnsOf("case $n in 6|7) exit 125;; esac; test $n -lt 7")).toBe("ambiguous 6 7 8");
    expect(await turnsOf("exit 125", { fromId: session.resolveEntry("@11") })).toBe("untestable");
    expect(
      await turnsOf("test $n -lt 11 || sleep 600", {
        timeoutSeconds: 1,
        fromId: session.resolveEntry("@11"),
      }),
    ).toBe("found 11");
    await expect(
      new Experiments().bisect(writeInStore("none.jsonl", sessionText(conversation(2))), { check: "true" }),
    ).rejects.toEqual(withCode("NO_CHECKPOINT"));
  });
});

describe("blame", () => {
  const short = ({ blocks }) =>
    blocks.flatMap(({ lines, kind, turn, merged }) =>
      lines.map((line) => `${line}: ${kind} ${turn}${merged ? " merged" : ""}`),
    );

  it("goes through ancestors, merges and renames, and marks what no turn wrote", async () => {
    const { lab, parent, cwd, store, say, fork, live } = await startLab({
      a: "old\n",
      ".gitignore": "secret\n",
    });
    const [first] = await say(parent, "echo one >> a; touch secret");
    const child = await fork(parent);
    const [inFork] = await say(child.file, "echo fork >> a");
    writeFile(join(cwd, "a"), "hand\nold\none\n");
    await lab.merge(child.file, { summary: "" });
    await live(parent, (runtime) => runtime.bash("echo shell >> a"));
    await say(parent, "mv a b; echo two >> b", String.raw`sed -i 's/$/\r/' b`);
    const last = await fork(parent);
    writeFile(join(last.cwd, "b"), `${read(last.cwd, "b")}now`);

    const blamed = await lab.blame(last.file, "b");
    expect(short(blamed)).toEqual([
      "hand: between 1",
      "old: before 0",
      "one: turn 1",
      "fork: turn 2 merged",
      "shell: shell 1",
      "two: turn 2",
      "now: between 3",
    ]);
    expect(blamed.blocks.slice(2, 4)).toMatchObject([
      { entryId: first, sessionId: store.open(parent).getSessionId(), text: "echo one >> a; touch secret" },
      { entryId: inFork, sessionId: child.sessionId },
    ]);
    expect(await lab.blame(parent, join(cwd, "b"), { line: 4 })).toMatchObject({
      entryId: inFork,
      blocks: [{ startLine: 4, lines: ["fork"] }],
    });

    store.trash(child.file);
    expect(short(await lab.blame(parent, "b", { line: 4 }))).toEqual(["fork: merge 1"]);
    for (const [file, line, code, words] of [
      ["b", 99, "INVALID_ARGUMENT", "ends at line 6"],
      ["../b", 1, "INVALID_ARGUMENT", "not a file in"],
      ["a", 1, "NOT_FOUND", "no file a"],
      ["secret", 1, "NOT_FOUND", "ignored"],
    ])
      await expect(lab.blame(parent, file, { line })).rejects.toEqual(withCode(code, words));
  });

  it("does not guess at turns without checkpoints, and an undone merge writes nothing", async () => {
    const { lab, parent, say, fork, live } = await startLab({ a: "" });
    await say(parent, "echo one >> a");
    await live(parent, async (runtime) => (await runtime.prompt("echo blind >> a")).finished, {
      checkpoints: false,
    });
    const { file } = await fork(parent);
    await say(file, "echo other > a");
    await lab.merge(file, { summary: "" });
    await lab.undoMerge(file);
    expect(short(await lab.blame(parent, "a"))).toEqual(["one: turn 1", "blind: unknown 2"]);
  });

  it.each([
    ["began as", ["a\n\0\nb\n", "a\nb\nc\n"], 1],
    ["was once", ["a\nb\n", "a\n\0\nb\n", "a\nb\nc\n"], 2],
  ])("gives a file that %s binary to the turn that made it text", async (_, texts, turn) => {
    const blamed = await new Experiments().blame(await sessionThrough(texts), "a");
    expect(short(blamed)).toEqual(["a", "b", "c"].map((line) => `${line}: turn ${turn}`));
  });

  it("finds no line in a file that is down to its byte order mark", async () => {
    const session = await sessionThrough(["\ufeffa\n", "\ufeff"]);
    expect((await new Experiments().blame(session, "a")).blocks).toEqual([]);
  });

  it("gives each line to the turn that wrote it, whatever was put in or taken out around it", async () => {
    const edit = fc.record({ at: fc.nat(8), removed: fc.nat(2), added: fc.nat(3) });
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.array(edit, { maxLength: 3 }), { minLength: 1, maxLength: 4 }),
        async (turns) => {
          let serial = 0;
          const lines = ["0 a", "0 b", "0 c"];
          const text = () => lines.map((line) => `${line}\n`).join("");
          const texts = [text()];
          for (const [index, edits] of turns.entries()) {
            for (const { at, removed, added } of edits)
              lines.splice(at, removed, ...Array.from({ length: added }, () => `${index + 1} ${serial++}`));
            texts.push(text());
          }
          const { blocks } = await new Experiments().blame(await sessionThrough(texts), "a");
          expect(blocks.flatMap((block) => block.lines.map((line) => [block.turn, line]))).toEqual(
            lines.map((line) => [Number(line[0]), line]),
          );
        },
      ),
      { numRuns: 10 },
    );
  });
});
