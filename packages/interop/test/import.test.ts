import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { SessionManager as Pi } from "@earendil-works/pi-coding-agent";
import { createPiEngine } from "@offshoot/engine-pi";
import { detectFormat, importAll, importSessions, openForeign } from "@offshoot/interop";
import { Runtime } from "@offshoot/runtime";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import {
  claude,
  claudeChain,
  claudeRecord,
  codex,
  conversation,
  hasSharedFiles,
  jsonl,
  listTree,
  rollout,
  scratchFolder,
  sessionText,
  sharedFiles,
  startScriptedModel,
  version1Text,
  withCode,
  writeFile,
} from "@offshoot/test-kit";
import * as fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { branchesOf, contextOf, imported, source } from "./files.ts";

const { user, line, call, result } = claude;
const SAMPLES = {
  "claude-code": [
    ...claudeChain(
      user("one é"),
      line("r1", "looking", 1),
      line("r1", call("a"), 2),
      result("a"),
      line("r1", call("b"), 9),
      result("b"),
      line("r2", "first"),
    ),
    { type: "ai-title", aiTitle: "Title" },
    claudeRecord(8, 7, user("two")),
    claudeRecord(9, 8, line("r3", "second", 1)),
    claudeRecord(10, 9, line("r3", "more")),
    claudeRecord(11, 7, user("again")),
  ],
  codex: rollout([
    codex.meta("t1"),
    ...codex.turn("one é", "looking"),
    codex.call("a"),
    codex.call("b"),
    codex.output("a"),
    codex.output("b"),
    codex.tokens(1),
    codex.event("thread_name_updated", { thread_name: "Title" }),
    codex.message("assistant", "first"),
    codex.tokens(2),
    ...codex.turn("two", "second"),
  ]),
};
const stateOf = (session) => [
  branchesOf(session),
  contextOf(session),
  session.tree.usage().tokens,
  session.getSessionName(),
];
const freshStore = () => new SessionStore({ sessionDir: scratchFolder(), home: scratchFolder() });
const importInto = async (store, contents) => {
  const { imported, failed } = await importSessions([source(contents)], { store });
  expect(failed.filter(({ code }) => code !== "NOT_A_SESSION")).toEqual([]);
  return imported[0] && SessionManager.open(imported[0].file, store.options);
};

describe.each(Object.entries(SAMPLES))("%s", (format, records) => {
  const text = jsonl(records);

  it("gives the same session however far the source had got at earlier imports", async () => {
    const whole = stateOf(await importInto(freshStore(), text));
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(text.length), { minLength: 1, maxLength: 4 }), async (cuts) => {
        const store = freshStore();
        for (const cut of cuts.sort((a, b) => a - b)) await importInto(store, text.slice(0, cut));
        expect([stateOf(await importInto(store, text)), store.list().sessions.length]).toEqual([whole, 1]);
      }),
      { numRuns: 30 },
    );
  });

  it("reads a byte order mark, CRLF, CR, UTF-16 and spaced JSON like the clean file", async () => {
    const clean = stateOf(await importInto(freshStore(), text));
    expect(detectFormat(source(text, "any.txt"))).toBe(format);
    for (const variant of [
      `\uFEFF${text}`,
      text.replaceAll("\n", "\r\n"),
      text.replaceAll("\n", "\r"),
      Buffer.from(`\uFEFF${text}`, "utf16le"),
      text.replaceAll('":', '": ').trimEnd(),
    ]) {
      const store = freshStore();
      const { warnings, imported } = await importSessions([source(variant)], { store });
      expect([stateOf(store.open(imported[0].file)), warnings]).toEqual([clean, []]);
    }
  });

  it("makes a healthy session, or none, whatever a field holds or the bytes have suffered", async () => {
    const places = [...text.matchAll(/(?<=":)("[^"]*"|\d+|null|false)/g)];
    const change = fc.tuple(
      fc.constantFrom(...places),
      fc.oneof(fc.json({ maxDepth: 2 }), fc.constantFrom('"uuid-3"', "1e999", "{", "\n")),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 6 }), async (changes) => {
        const damaged = changes
          .sort(([a], [b]) => b.index - a.index)
          .reduce(
            (all, [{ index, 0: old }, value]) => all.slice(0, index) + value + all.slice(index + old.length),
            text,
          );
        const session = await importInto(freshStore(), damaged);
        expect(session?.getDiagnostics() ?? []).toEqual([]);
        session?.buildSessionContext();
      }),
    );
  });
});

it("appends what is new, keeps work done here as a branch, and never writes the source", async () => {
  const records = SAMPLES["claude-code"];
  const { session, file, source: path } = await imported(records.slice(0, 8));
  const { mtimeMs } = statSync(path);
  expect([(await importSessions([path])).imported[0].status, statSync(path).mtimeMs]).toEqual([
    "unchanged",
    mtimeMs,
  ]);
  session.appendMessage({ role: "user", content: "here" });
  session.appendSessionInfo("Mine");
  const before = readFileSync(file, "utf8");
  const grown = [...records.slice(0, 10), { type: "ai-title", aiTitle: "Later" }];
  expect((await importSessions([source(grown)])).failed).toMatchObject([{ code: "SESSION_LOCKED" }]);
  session.close();

  expect(await imported(grown)).toMatchObject({ status: "updated", added: 2 });
  expect(readFileSync(file, "utf8").startsWith(before)).toBe(true);
  // The last reply was half written.
  const later = (await imported(records.slice(0, 11))).session;
  const start = "one é looking[a,b] out-a out-b first";
  expect([branchesOf(later), later.getSessionName()]).toEqual([
    [`${start} here`, `${start} two second+more`],
    "Mine",
  ]);
  expect((await imported(records.slice(0, 10))).status).toBe("unchanged");
});

it("finds both tools' stores, goes past bad files, shows progress, can be stopped, and leaves the trash alone", async () => {
  vi.stubEnv("CODEX_HOME", join(homedir(), "elsewhere"));
  writeFile(join(homedir(), ".claude/projects/p/a-bad.jsonl"), "not a session");
  writeFile(join(homedir(), ".claude/projects/p/b-empty.jsonl"), jsonl([{ type: "summary", summary: "x" }]));
  const path = writeFile(join(homedir(), ".claude/projects/p/c.jsonl"), jsonl(SAMPLES["claude-code"]));
  writeFile(join(homedir(), "elsewhere/sessions/2026/01/01/rollout.jsonl"), jsonl(SAMPLES.codex));
  writeFile(
    join(homedir(), "elsewhere/history.jsonl"),
    jsonl(rollout([codex.meta("t9"), ...codex.turn("not", "read")])),
  );
  expect(await importAll({ signal: AbortSignal.abort() })).toMatchObject({ stopped: true, imported: [] });

  const onProgress = vi.fn();
  expect(await importAll({ onProgress })).toMatchObject({
    imported: [{ sessionId: "claude-1" }, { sessionId: "t1" }],
    failed: [{ code: "NOT_A_SESSION" }],
  });
  expect(onProgress).toHaveBeenLastCalledWith(expect.objectContaining({ done: 4, total: 4 }));
  new SessionStore().trash("claude-1");
  expect((await importAll()).imported).toMatchObject([{ sessionId: "t1", status: "unchanged" }]);
  await importSessions([path]);
  expect([new SessionStore().list().sessions.length, new SessionStore().listTrash()]).toEqual([2, []]);
});

it("copies pi's own files, old ones too, and opens a foreign one without touching the store", async () => {
  expect(contextOf((await imported(version1Text(conversation(2), { id: "../old" }))).session)).toBe("m1 m2");
  await imported(sessionText(conversation(2)));
  expect(await imported(sessionText(conversation(4)))).toMatchObject({
    format: "pi",
    status: "updated",
    added: 2,
  });

  const path = source(SAMPLES.codex);
  const before = listTree(homedir());
  using foreign = await openForeign(path);
  expect([foreign.session.tree.turns().length, listTree(homedir())]).toEqual([2, before]);
  await expect(openForeign(source("{}"))).rejects.toEqual(withCode("NOT_A_SESSION"));
});

/** Straight from the source, by rules that share nothing with the importer. */
function countIn(path) {
  const records = readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((each) => JSON.parse(each));
  const blocks = records.flatMap(({ message }) => (Array.isArray(message?.content) ? message.content : []));
  const types = [...blocks, ...records.map((each) => each.payload ?? each)].map(({ type }) => type ?? "");
  const typed = records.filter(({ type, message, isMeta, isCompactSummary }) => {
    const text =
      type === "user" &&
      (message.content[0].text ?? (typeof message.content === "string" && message.content));
    return (
      text &&
      !isMeta &&
      !isCompactSummary &&
      !/^(<command-name|<local-command|\[Request interrupted)/.test(text)
    );
  });
  const announced = records.filter(
    ({ payload }) => payload?.type === "user_message" || payload?.item?.type === "UserMessage",
  );
  const bare = records.filter(({ role, content }) => role === "user" && !content[0].text.startsWith("<"));
  return {
    prompts: typed.length + announced.length + bare.length,
    calls: types.filter((type) => type === "tool_use" || type.endsWith("_call")).length,
    results: types.filter((type) => type === "tool_result" || type.endsWith("_call_output")).length,
  };
}

describe.skipIf(!hasSharedFiles)("real files", () => {
  it.each(
    [...sharedFiles("corpus/claude-code"), ...sharedFiles("corpus/codex")].map((path) => [
      basename(path),
      path,
    ]),
  )("%s: the counts agree, pi opens it, and a fork of it takes a prompt", async (_, path) => {
    const { imported, failed } = await importSessions([path]);
    const session = SessionManager.open(imported[0].file);
    const messages = session.getBranch().flatMap(({ message }) => message ?? []);
    const count = (role) => messages.filter((message) => message.role === role).length;
    const calls = messages.flatMap(({ content }) => content).filter(({ type }) => type === "toolCall").length;
    expect({ prompts: count("user"), calls, results: count("toolResult") }).toEqual(countIn(path));
    expect([failed, session.getDiagnostics(), session.tree.leaves().length]).toEqual([[], [], 1]);
    expect(Pi.open(imported[0].file).buildSessionContext().messages).toEqual(
      session.buildSessionContext().messages,
    );

    const model = await startScriptedModel([], { compaction: { enabled: false } });
    const runtime = await Runtime.load(session.fork({ cwd: scratchFolder() }).file, {
      engine: createPiEngine(),
      checkpoints: false,
    });
    const turn = await (await runtime.prompt("go on")).finished;
    await runtime.shutdown();
    const sent = JSON.stringify(model.requests);
    const sealed = [...readFileSync(path, "utf8").matchAll(/"(?:signature|encrypted_content)":"([^"]{40})/g)];
    expect([turn.status, model.requests.length, sealed.filter(([, start]) => sent.includes(start))]).toEqual([
      "done",
      1,
      [],
    ]);
  });
});
