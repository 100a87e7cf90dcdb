import { appendFileSync, readFileSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { Runtime } from "@offshoot/runtime";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import {
  assistant,
  chain,
  conversation,
  entry,
  gist,
  idOf,
  jsonl,
  listTree,
  scratchFolder,
  sessionIdOf,
  sessionText,
  ToyEngine,
  user,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import { describe, expect, it, onTestFinished } from "vitest";

const withCode = (code, message = expect.any(String)) => expect.objectContaining({ code, message });
const contextOf = (file) => gist(SessionManager.open(file).buildSessionContext());

function isLocked(file) {
  using session = SessionManager.open(file);
  try {
    session.lock();
    return false;
  } catch {
    return true;
  }
}

async function load({ entries = conversation(4), header = {}, engine = new ToyEngine() } = {}) {
  const cwd = scratchFolder();
  const file = writeInStore("a.jsonl", sessionText(entries, { cwd, ...header }));
  const runtime = await Runtime.load(file, { engine: engine ?? undefined });
  onTestFinished(() => runtime.shutdown().catch(() => undefined));
  const events = [];
  for (const name of ["session_before_fork", "session_shutdown", "session_start"])
    runtime.on(name, (event) => void events.push(`${name} ${event.reason ?? event.position}`));
  const say = async (text, options?) => (await runtime.prompt(text, options)).finished;
  return { runtime, engine, file, cwd, events, say, text: readFileSync(file, "utf8") };
}

describe("fork", () => {
  it.each([
    [idOf(3), "before", "m1 m2", "m3"],
    [idOf(3), "at", "m1 m2 m3", undefined],
    [idOf(1), "after", "m1 m2", undefined],
    [undefined, undefined, "m1 m2 m3 m4", undefined],
  ])(
    "%s, %s, needs no engine, and the runtime becomes the fork",
    async (entryId, position, context, selectedText) => {
      const { runtime, file, text } = await load({ engine: null });
      const result = await runtime.fork(entryId, { position });
      expect(result).toMatchObject({
        cancelled: false,
        newSessionId: runtime.session.getSessionId(),
        sessionFile: runtime.session.getSessionFile(),
        switched: true,
      });
      expect([contextOf(result.sessionFile), result.selectedText, readFileSync(file, "utf8")]).toEqual([
        context,
        selectedText,
        text,
      ]);
    },
  );

  it("goes through its lifecycle in order, frees the old lock, and leaves nothing of the old agent", async () => {
    const { runtime, engine, file, events, say } = await load();
    await say("old");
    expect(isLocked(file)).toBe(true);
    const { sessionFile } = await runtime.fork();
    expect([events, engine.closed, isLocked(file)]).toEqual([
      ["session_before_fork at", "session_shutdown fork", "session_start fork"],
      ["fork"],
      false,
    ]);

    engine.started[0].save(entry(99, 4, user("late")));
    await say("new");
    expect(engine.started[1].start).toEqual({ reason: "fork", previousSessionFile: file });
    expect([contextOf(file), contextOf(sessionFile)]).toEqual([
      "m1 m2 m3 m4 old re:old",
      "m1 m2 m3 m4 old re:old new re:new",
    ]);
  });

  it("can be cancelled by a listener, or by an agent started just to ask it, and then nothing has changed", async () => {
    const { runtime, engine, file, events, text } = await load();
    const stopListening = runtime.on("session_before_fork", async () => ({ cancel: true }));
    expect(await runtime.fork(idOf(3))).toEqual({ cancelled: true });
    stopListening();
    Object.assign(engine, { vetoesForks: true, mayIntervene: () => true });
    expect(await runtime.fork(idOf(3))).toEqual({ cancelled: true });
    expect([listTree(dirname(file)), readFileSync(file, "utf8"), events]).toEqual([
      ["a.jsonl"],
      text,
      Array(2).fill("session_before_fork before"),
    ]);
  });

  it("has its exact errors", async () => {
    const { runtime, engine } = await load();
    await expect(runtime.fork("nope")).rejects.toThrow(
      withCode("INVALID_ENTRY", "Invalid entry ID for forking"),
    );
    await expect((await Runtime.load(SessionManager.inMemory())).fork()).rejects.toThrow(
      withCode("NOT_PERSISTED"),
    );
    const command = runtime.bash("slow");
    await expect(runtime.fork()).rejects.toThrow(
      withCode("SHELL_RUNNING", "Cannot fork while a shell command is running"),
    );
    engine.release();
    await command;
    expect(await runtime.fork()).toMatchObject({ switched: true });
  });

  it("that cannot be written leaves the old session usable", async () => {
    const { runtime, file, say } = await load();
    writeFile(join(dirname(dirname(file)), "--blocked--"), "a file where the folder should go");
    const failed = {
      code: "FORK_FAILED",
      message: "Failed to create forked session",
      cause: withCode("IO_ERROR"),
      detail: expect.stringContaining("blocked"),
    };
    await expect(runtime.fork(undefined, { cwd: "/blocked" })).rejects.toMatchObject(failed);
    await say("on");
    expect(contextOf(file)).toBe("m1 m2 m3 m4 on re:on");
  });

  it("whose start fails rolls back to the old session, at its cursor", async () => {
    const { runtime, file, events, say } = await load();
    await runtime.navigateTree(idOf(2));
    runtime.on("session_start", ({ reason }) => reason === "fork" && Promise.reject(new Error("no")));
    await expect(runtime.fork()).rejects.toMatchObject({ code: "FORK_FAILED", detail: "no" });
    expect([
      events.at(-1),
      runtime.session.getSessionId(),
      new SessionStore().list().sessions.length,
    ]).toEqual(["session_start resume", sessionIdOf(1), 1]);
    await say("on");
    expect(contextOf(file)).toBe("m1 m2 on re:on");
  });

  it("in the middle of a turn takes what is saved, and stays with the parent", async () => {
    const { runtime, engine, file, events } = await load();
    const { finished } = await runtime.prompt("slow");
    const { sessionFile, switched } = await runtime.fork();
    engine.release();
    expect([await finished, switched, events]).toMatchObject([
      { status: "done", text: "re:slow" },
      false,
      ["session_before_fork at"],
    ]);
    expect([contextOf(file), contextOf(sessionFile)]).toEqual([
      "m1 m2 m3 m4 slow re:slow",
      "m1 m2 m3 m4 slow",
    ]);
  });

  it("of a large session lets other work go on meanwhile", async () => {
    const { runtime } = await load({
      entries: chain(user("m1"), assistant(`m2 ${"x".repeat(9_000_000)}`), user("m3"), assistant("m4")),
    });
    await runtime.navigateTree(idOf(3));
    let turns = 0;
    const timer = setInterval(() => turns++);
    const { sessionFile } = await runtime.fork().finally(() => clearInterval(timer));
    expect([contextOf(sessionFile), turns > 0]).toEqual(["m1 m2", true]);
  });
});

describe("navigateTree", () => {
  it("hands back a prompt, writes nothing, and the next prompt branches", async () => {
    const { runtime, file, say, text } = await load();
    await runtime.getCapabilities();
    expect(await runtime.navigateTree(idOf(3))).toMatchObject({
      cancelled: false,
      leafId: idOf(2),
      editorText: "m3",
    });
    expect(readFileSync(file, "utf8")).toBe(text);
    await say("again");
    expect([contextOf(file), runtime.session.tree.leaves().length]).toEqual(["m1 m2 again re:again", 2]);
  });

  it("holds after a restart, which a runtime that only read does not undo", async () => {
    const { runtime, file } = await load();
    const reader = await Runtime.load(file);
    await runtime.navigateTree(idOf(2));
    await runtime.shutdown();
    await reader.shutdown();
    expect((await Runtime.load(file)).getState().leafId).toBe(idOf(2));
  });

  it("can be cancelled, and is refused during a turn", async () => {
    const { runtime } = await load();
    runtime.on("session_before_tree", () => ({ cancel: true }));
    expect(await runtime.navigateTree(idOf(2))).toEqual({ cancelled: true, leafId: idOf(4) });
    await runtime.prompt("slow");
    await expect(runtime.navigateTree(idOf(2))).rejects.toThrow(withCode("SESSION_BUSY"));
  });
});

describe("prompt", () => {
  it("follows on from what another program appended, or is refused if it expected otherwise", async () => {
    const { runtime, file, say } = await load();
    const { leafId } = await say("a");
    appendFileSync(file, jsonl([{ ...entry(50, 0, user("other")), parentId: leafId }]));
    await expect(runtime.prompt("b", { expectedLeafId: leafId })).rejects.toThrow(withCode("STALE_LEAF"));
    await say("b", { expectedLeafId: idOf(50) });
    expect(contextOf(file)).toBe("m1 m2 m3 m4 a re:a other b re:b");
  });

  it("shows the model the selected lines, and a fork before it hands the ranges back", async () => {
    const { runtime, cwd, say } = await load();
    writeFile(join(cwd, "a.md"), "\uFEFFone\r\n```\r\nthree\r\n");
    const selections = [{ path: "a.md", startLine: 1, endLine: 2 }];
    await say("look", { selections });
    expect(runtime.session.buildSessionContext().messages.at(-2).content).toBe(
      "The user selected lines 1 to 2 of a.md:\n````\none\n```\n````",
    );
    expect(await runtime.fork(runtime.session.resolveEntry("@-1"))).toMatchObject({
      selectedText: "look",
      selections,
    });
  });

  it.each([
    ["INVALID_ARGUMENT", {}, " ", {}],
    ["INVALID_ARGUMENT", {}, "hi", { selections: [{ path: "gone.ts", startLine: 1, endLine: 1 }] }],
    ["SESSION_STATIC", { header: { offshoot: { version: 1, static: true } } }, "hi", {}],
    ["CWD_NOT_FOUND", { header: { cwd: "/gone" } }, "hi", {}],
    ["NO_ENGINE", { engine: null }, "hi", {}],
  ])("is refused with %s, and writes nothing", async (code, setting, prompt, options) => {
    const { runtime, file, text } = await load(setting);
    await expect(runtime.prompt(prompt, options)).rejects.toThrow(withCode(code));
    expect(readFileSync(file, "utf8")).toBe(text);
  });

  it("is refused while another runtime writes, which does not stop a fork", async () => {
    const { file, say } = await load();
    await say("a");
    const second = await Runtime.load(file, { engine: new ToyEngine() });
    await expect(second.prompt("b")).rejects.toThrow(withCode("SESSION_LOCKED"));
    expect(await second.fork()).toMatchObject({ switched: true });
  });

  it("reports a write that failed, and goes on afterwards from what was saved", async () => {
    const { runtime, engine, file, say } = await load();
    const { finished } = await runtime.prompt("slow");
    renameSync(file, `${file}.away`);
    engine.release();
    expect(await finished).toMatchObject({ status: "failed", error: { code: "SESSION_NOT_FOUND" } });
    renameSync(`${file}.away`, file);
    await say("on");
    expect([contextOf(file), SessionManager.open(file).getDiagnostics()]).toEqual([
      "m1 m2 m3 m4 slow on re:on",
      [],
    ]);
  });

  it("is stopped by an abort that was called before it was accepted", async () => {
    const { runtime } = await load();
    const accepted = runtime.prompt("slow");
    await runtime.abort();
    expect([(await (await accepted).finished).status, runtime.getState().activity]).toEqual([
      "aborted",
      "idle",
    ]);
  });
});

it("names and labels in the middle of a turn stay on its branch", async () => {
  const { runtime, engine } = await load();
  await runtime.setLabel(idOf(1), "before");
  const { finished } = await runtime.prompt("slow");
  await runtime.setName("during");
  engine.release();
  await finished;
  const { session } = runtime;
  expect([session.getLabel(idOf(1)), session.getSessionName(), session.tree.leaves().length]).toEqual([
    "before",
    "during",
    1,
  ]);
});

it("shutdown is one promise: it stops the turn, keeps it, frees the lock, and refuses more", async () => {
  const { runtime, file, events } = await load();
  await runtime.prompt("slow");
  expect(runtime.shutdown()).toBe(runtime.shutdown());
  await runtime.shutdown();
  expect([contextOf(file), isLocked(file), events]).toEqual([
    "m1 m2 m3 m4 slow re:slow",
    false,
    ["session_shutdown quit"],
  ]);
  await expect(runtime.prompt("more")).rejects.toThrow(withCode("SESSION_CLOSED"));
});
