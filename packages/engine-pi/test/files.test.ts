import { existsSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { SessionManager as Pi } from "@earendil-works/pi-coding-agent";
import { createPiEngine, installExtension } from "@offshoot/engine-pi";
import { collectGarbage, forkWithFiles, Runtime, SessionFiles } from "@offshoot/runtime";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import {
  conversation,
  git,
  idOf,
  scratchFolder,
  scratchRepository,
  sessionText,
  startScriptedModel,
  withCode,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import { describe, expect, it, onTestFinished, vi } from "vitest";

const bash = (command) => ({ call: { name: "bash", arguments: { command } } });
const read = (folder, name = "a") =>
  existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8").trim() : undefined;
const settings = (value) =>
  writeFile(
    join(homedir(), ".offshoot/settings.json"),
    typeof value === "string" ? value : JSON.stringify(value),
  );
/** The active branch, without settings. */
const shapeOf = (session) =>
  session
    .getBranch()
    .flatMap(
      (entry) => entry.data?.phase ?? (entry.message?.role === "system" ? [] : (entry.message?.role ?? [])),
    )
    .join(" ");

async function load({
  cwd = scratchFolder(),
  entries = [],
  file = writeInStore("a.jsonl", sessionText(entries, { cwd })),
  ...options
} = {}) {
  const runtime = await Runtime.load(file, { engine: createPiEngine(options), ...options });
  onTestFinished(() => runtime.shutdown());
  const warnings = [];
  runtime.on("agent", ({ type, message }) => type === "warning" && warnings.push(message));
  const say = async (text, more?) => (await runtime.prompt(text, more)).finished;
  return {
    runtime,
    cwd,
    file,
    warnings,
    say,
    prompt: (number) => runtime.session.resolveEntry(`@${number}`),
  };
}

/** `a` is 0; then each turn writes its number there, with a shell command. */
async function afterTurns(count, options = {}) {
  const model = await startScriptedModel();
  const loaded = await load(options);
  writeFile(join(loaded.cwd, "a"), "0");
  for (let turn = 1; turn <= count; turn++) {
    model.replies.push(bash(`echo ${turn} > a`), { text: `did${turn}` });
    await loaded.say(`ask${turn}`);
  }
  return { ...loaded, model };
}

describe("checkpoints", () => {
  it("bracket turns, queued prompts and shell commands, once each, and never reach the model", async () => {
    const release = Promise.withResolvers();
    const model = await startScriptedModel([
      { ...bash("echo 1 > a"), until: release.promise },
      bash("echo 2 > b; echo 2 > c"),
    ]);
    installExtension(join(import.meta.dirname, "../dist/extension.js"));
    const { runtime, cwd, warnings } = await load();
    const { finished } = await runtime.prompt("go");
    await vi.waitFor(() => expect(model.requests).toHaveLength(1), 30_000);
    await runtime.prompt("steered", { streamingBehavior: "steer" });
    release.resolve();
    await finished;
    await runtime.bash("rm a");

    expect(shapeOf(runtime.session)).toBe(
      "start user assistant toolResult end start user assistant toolResult assistant end start bashExecution end",
    );
    const changes = await Promise.all(
      runtime.session.tree.checkpointPairs().map(({ end }) => runtime.files.changes(end.entryId)),
    );
    expect(changes.map((files) => files.map(({ status, path }) => `${status} ${path}`))).toEqual([
      ["added a"],
      ["added b", "added c"],
      ["deleted a"],
    ]);
    expect(JSON.stringify(model.requests.at(-1).messages.slice(1))).not.toMatch(/checkpoint|[0-9a-f]{40}/);
    expect([warnings, createPiEngine().mayIntervene(cwd)]).toEqual([[], false]);
  });

  it("end a turn that is stopped or fails; and while one runs, refuse a restore but not a collection", async () => {
    const { runtime, model, say, cwd, prompt, file } = await afterTurns(1);
    model.replies.push({ status: 400 }, bash("echo 3 > a; sleep 600"));
    await say("fails");
    await runtime.prompt("hangs");
    await vi.waitFor(() => expect(read(cwd)).toBe("3"), 30_000);
    const point = { entryId: prompt(1), position: "before" };
    await expect(new SessionFiles(SessionManager.open(file)).restore(point)).rejects.toThrow(
      withCode("SESSION_BUSY"),
    );
    await collectGarbage(new SessionStore());
    await runtime.abort();
    expect(runtime.session.tree.checkpointPairs().map(({ end }) => end.changed)).toEqual([1, 0, 1]);
    await runtime.files.restore(point);
    expect(read(cwd)).toBe("0");
  });

  it.each([
    ["in a home folder", () => ({ cwd: homedir() }), /home folder/],
    ["with no git", () => void vi.stubEnv("PATH", scratchFolder()), /not installed/],
    ["with broken settings", () => void settings("{"), /settings\.json cannot be used/],
  ])("that fail %s cost no turn, and say why, once", async (_name, arrange, reason) => {
    await startScriptedModel();
    onTestFinished(vi.unstubAllEnvs);
    const { say, runtime, warnings } = await load(arrange());
    expect([(await say("one")).status, (await say("two")).status]).toEqual(["done", "done"]);
    expect(runtime.session.tree.checkpoints().map(({ missing }) => missing)).toEqual(
      Array(4).fill(expect.stringMatching(reason)),
    );
    expect(warnings).toEqual([expect.stringMatching(reason)]);
  });

  it("that failed are not taken for empty: a restore names the nearest real one, and keeps what it cannot know", async () => {
    const { runtime, model, say, cwd, prompt } = await afterTurns(1);
    settings({ maxFiles: 1 });
    writeFile(join(cwd, "b"), "kept");
    model.replies.push(bash("echo 2 > c"));
    await say("unrecorded");
    settings({});
    const refused = runtime.files.restore({ entryId: prompt(2), position: "before" }, { force: true });
    await expect(refused).rejects.toThrow(
      expect.objectContaining({
        code: "NO_CHECKPOINT",
        message: expect.stringMatching(/more than 1 files.*end of turn 1/),
      }),
    );
    const { changed, warnings } = await runtime.files.restore({ entryId: prompt(1), position: "before" });
    expect([changed, read(cwd), read(cwd, "b"), read(cwd, "c")]).toEqual([["a"], "0", "kept", "2"]);
    expect(warnings).toEqual([expect.stringMatching(/^Turn 2.*is kept/)]);
  });

  it("can be switched off", async () => {
    settings({ checkpoints: false });
    expect((await afterTurns(1)).runtime.session.tree.checkpoints()).toEqual([]);
  });
});

describe("the files at a cut", () => {
  it("follow the table of positions, in the session and in forks of it, pi's too", async () => {
    const { runtime, prompt, file } = await afterTurns(3);
    const { session } = runtime;
    const [, call, result, reply] = session.tree.turns()[2].entryIds;
    const at = async (source, entryId, position) => {
      const { cwd, notes } = await forkWithFiles(source, { entryId, position, worktree: true });
      return read(cwd) + (notes.length > 0 ? " with a warning" : "");
    };
    for (const [entryId, position, expected] of [
      [prompt(1), "before", "0"],
      [prompt(2), "before", "1"],
      [prompt(2), "at", "1"],
      [prompt(2), "after", "2"],
      [call, "after", "2"],
      [call, "before", "1"],
      [result, "at", "1 with a warning"],
      [reply, "before", "1 with a warning"],
      [reply, "at", "2"],
    ])
      expect([position, await at(session, entryId, position)]).toEqual([position, expected]);

    const forkOf = (point) => SessionManager.open(session.fork(point).file);
    expect(shapeOf(forkOf({ entryId: prompt(1), position: "after" }))).toBe(
      "start user assistant toolResult assistant end",
    );
    expect(await at(forkOf({ entryId: reply, position: "at" }), reply, "after")).toBe("2");
    expect(await at(forkOf({ entryId: prompt(3), position: "before" }), reply, "after")).toBe("2");
    expect(await at(SessionManager.open(session.clone().file), prompt(2), "before")).toBe("1");
    expect(
      await at(
        SessionManager.forkFrom(Pi.forkFrom(file, scratchFolder()).getSessionFile(), "."),
        prompt(3),
        "before",
      ),
    ).toBe("2");
  });

  it("are reached from another branch, and from a later one", async () => {
    const { runtime, model, say, cwd, prompt } = await afterTurns(2);
    const [first, second] = [prompt(1), prompt(2)];
    await runtime.files.restore({ entryId: second, position: "before" });
    model.replies.push(bash("echo other > a; echo other > b"));
    await say("other", { from: { entryId: second, position: "before" } });
    for (const [entryId, position, expected] of [
      [second, "after", ["2", undefined]],
      [prompt(2), "after", ["other", "other"]],
      [first, "before", ["0", undefined]],
    ]) {
      await runtime.files.restore({ entryId, position });
      expect([read(cwd), read(cwd, "b")]).toEqual(expected);
    }
  });

  it("are not guessed in a session that has none, though a worktree of the files as they are can be had", async () => {
    const { runtime, cwd } = await load({ entries: conversation(4) });
    writeFile(join(cwd, "a"), "now");
    await expect(runtime.fork(idOf(3), { worktree: true })).rejects.toThrow(withCode("NO_CHECKPOINT"));
    expect(read((await runtime.fork(undefined, { worktree: true })).worktree.cwd)).toBe("now");
  });
});

describe("a fork", () => {
  it("in a worktree is told of the move, works there, and is listed with its project", async () => {
    const root = scratchRepository();
    const { runtime, model, say, cwd, prompt } = await afterTurns(2, {
      cwd: dirname(writeFile(join(root, "app/keep"), "")),
    });
    const { worktree } = await runtime.fork(prompt(2), { worktree: true });
    model.replies.push(
      bash("echo forked >> a; git add -A; git -c user.name=T -c user.email=t@example.com commit -qm Forked"),
    );
    await say("go");
    expect([read(cwd), read(worktree.cwd), git(root, "log", "-1", "--format=%s", worktree.branch)]).toEqual([
      "2",
      "1\nforked",
      "Forked",
    ]);
    expect(JSON.stringify(model.requests.at(-1).messages)).toContain(
      `working directory is now ${worktree.cwd}`,
    );
    expect(new SessionStore().list({ cwd }).sessions.map(({ depth }) => depth)).toEqual([0, 1]);

    expect(await runtime.files.restore({ entryId: prompt(1), position: "before" })).toMatchObject({
      warnings: [expect.stringContaining("HEAD has moved")],
    });
    expect([read(cwd), read(worktree.cwd)]).toEqual(["2", "0"]);

    const timesTold = () =>
      JSON.stringify(model.requests.at(-1).messages).split("has been copied").length - 1;
    await say("again");
    expect(timesTold()).toBe(1);
    await say("from before the move", { from: { entryId: prompt(1), position: "after" } });
    expect(timesTold()).toBe(1);
    const [, fork] = new SessionStore().family(runtime.sessionId).members;
    expect(fork.steps.map(({ text, fromId }) => [text, fromId])).toEqual([
      ["go", null],
      ["again", null],
      ["from before the move", null],
    ]);
  });

  it("that is being set up can be stopped, and is kept", async () => {
    const { runtime } = await load();
    const worktree = { command: "echo begun; sleep 600", onOutput: () => void runtime.abort() };
    expect(await runtime.fork(undefined, { worktree })).toMatchObject({
      notes: [expect.stringContaining("was stopped")],
    });
  });

  it("that shares its folder says so only if the files differ", async () => {
    const { runtime, prompt } = await afterTurns(2);
    const notes = async (entryId) => (await forkWithFiles(runtime.session, { entryId })).notes;
    expect([await notes(undefined), await notes(prompt(2))]).toEqual([
      [],
      [expect.stringContaining("1 file differs")],
    ]);
  });

  it.each([
    [undefined, "user", [expect.stringContaining("not trusted")]],
    [true, "project", undefined],
  ])("with trust %s runs the set-up command of the %s", async (trustProject, expected, notes) => {
    const { runtime, cwd } = await load({ trustProject });
    settings({ worktreeSetup: "echo user > a" });
    writeFile(join(cwd, ".offshoot/settings.json"), JSON.stringify({ worktreeSetup: "echo project > a" }));
    const fork = await runtime.fork(undefined, { worktree: true });
    expect([read(fork.worktree.cwd), fork.notes]).toEqual([expected, notes]);
  });
});

it("collecting keeps what sessions in the trash or in other folders refer to, and stops at one that it cannot read", async () => {
  const cwd = scratchFolder();
  const outside = await afterTurns(1, {
    cwd,
    file: writeFile(join(scratchFolder(), "s.jsonl"), sessionText([], { id: "outside", cwd })),
  });
  const { runtime, file, prompt } = await afterTurns(2);
  const { cwd: worktree, file: forkFile } = await forkWithFiles(runtime.session, {
    entryId: prompt(2),
    position: "after",
    worktree: true,
  });
  const { snapshot } = runtime.session.tree.checkpoints().at(-1);
  const { checkpoints } = runtime.files;
  await runtime.shutdown();
  const store = new SessionStore();
  for (const each of [file, forkFile]) store.trash(each);

  expect(await collectGarbage(store)).toMatchObject({
    worktrees: [{ kept: "in use" }],
    trash: { sessions: 2, freed: 0 },
  });
  const newer = writeInStore("newer.jsonl", sessionText([], { version: 99 }));
  await expect(collectGarbage(store, { trash: true })).rejects.toThrow(withCode("UNSUPPORTED_VERSION"));
  rmSync(newer);
  await collectGarbage(store, { trash: true, dryRun: true });
  expect([checkpoints.has(snapshot), existsSync(worktree), store.listTrash().length]).toEqual([
    true,
    true,
    2,
  ]);
  await collectGarbage(store, { trash: true });
  expect([checkpoints.has(snapshot), existsSync(worktree), store.listTrash().length]).toEqual([
    false,
    false,
    0,
  ]);
  await outside.runtime.files.restore({ entryId: outside.prompt(1), position: "before" });
  expect(read(cwd)).toBe("0");
});
