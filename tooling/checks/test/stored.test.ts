// Each fixture is a store as a release wrote it. Never change one; add another.
import { execFile, execFileSync } from "node:child_process";
import { existsSync, globSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { pathKey } from "@offshoot/disk";
import { Experiments } from "@offshoot/experiments";
import { SessionFiles } from "@offshoot/runtime";
import { SessionStore } from "@offshoot/session-manager";
import { gist, git, runsPrompts, scratchFolder, startScriptedModel } from "@offshoot/test-kit";
import { describe, expect, it } from "vitest";

const BIN = join(import.meta.dirname, "../../../apps/cli/bin.mjs");
const WRITTEN_AT = "/tmp/offshoot-fixture";

function unpack(name) {
  const root = scratchFolder();
  execFileSync("tar", ["-xzf", join(import.meta.dirname, "../fixtures", name), "-C", root]);
  const naming = [
    "**/*.{json,jsonl}",
    "home/checkpoints/v1/places/*",
    "home/worktrees/*/.git",
    "project/.git/worktrees/*/gitdir",
    "project/.git/config",
  ];
  for (const path of globSync(naming.map((pattern) => join(root, pattern))))
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(WRITTEN_AT, root));
  // What the store knows of a folder is found by that folder's path.
  const folders = join(root, "home/checkpoints/v1/folders");
  for (const file of globSync(join(folders, "*/state.json"))) {
    const state = JSON.parse(readFileSync(file, "utf8"));
    renameSync(dirname(file), join(folders, pathKey((state.snapshot ?? state).root)));
  }
  return { root, store: new SessionStore({ agentDir: join(root, "agent"), home: join(root, "home") }) };
}

/** The files that differ from the commit. */
const changedIn = (folder) =>
  git(folder, "ls-files", "--modified", "--others", "--exclude-standard").split("\n").sort();

const commandIn =
  (cwd, store) =>
  async (...args) => {
    const command = [BIN, ...args, "--json", "--session-dir", store.sessionsDir];
    const env = { ...process.env, OFFSHOOT_HOME: store.home };
    return JSON.parse((await promisify(execFile)(process.execPath, command, { cwd, env })).stdout);
  };

function openStore(name) {
  const { root, store } = unpack(name);
  const cwd = join(root, "project");
  const offshoot = commandIn(cwd, store);
  const merge = (fork) => offshoot("merge", fork, "--yes", "--summary", "Done");
  const told = () => JSON.stringify(store.open("Main").buildSessionContext().messages);
  return { root, cwd, store, offshoot, merge, told };
}

it("opens the first release's sessions, checkpoints, trash and race", async () => {
  const { root, store } = unpack("store-1.tar.gz");
  expect(store.check()).toMatchObject({ checked: 5, diagnostics: [], problems: [] });
  expect(store.family("Main").members).toHaveLength(4);
  expect(store.open("Fork").buildSessionContext().messages).toHaveLength(2);
  expect(gist(store.open("claude-1").buildSessionContext())).toBe("Imported Yes");

  const main = store.open("Main");
  await new SessionFiles(main, store.options).restore({
    entryId: main.resolveEntry("second"),
    position: "before",
  });
  expect(readFileSync(join(root, "project/notes"), "utf8")).toBe("two\n");

  store.restore("Trashed");
  expect(gist(store.open("Trashed").buildSessionContext())).toBe(gist(main.buildSessionContext()));

  const [{ state, runs }] = (await new Experiments({ store }).listRaces()).races;
  expect([state, runs.map(({ check }) => check.passed)]).toEqual(["finished", [true, false]]);
});

// `src/fixture-stores/make-store-2.ts` says how it came to be.
describe("the first release's operations and worktrees", () => {
  const AS_WRITTEN = ["main", "merged", "trashed", "undone"];
  const besides = (...names) => [...AS_WRITTEN, ...names].sort();

  const open = () => openStore("store-2.tar.gz");

  it("are listed, outlive gc, and are undone from the log", async () => {
    const { cwd, store, offshoot, told } = open();
    await offshoot("gc", "--worktrees");
    const { operations } = await offshoot("log");
    const old = operations.filter(({ kind }) => kind !== "free").reverse();
    expect(old.map(({ kind, state }) => `${kind} ${state}`)).toEqual([
      "restore done",
      "restore undone",
      "undo done",
      "merge done",
      "delete done",
    ]);
    expect([changedIn(cwd), told()]).toEqual([AS_WRITTEN, expect.stringContaining("The files are better")]);

    for (const { id, state } of old) if (state === "done") await offshoot("undo", id, "--yes");
    expect(changedIn(cwd)).toEqual(["added", "main", "restored", "trashed"]);
    expect(told()).not.toContain("The files are better");
    expect((await offshoot("restore", "Trashed", "--before", "@1", "--yes")).changed).toEqual(["trashed"]);
    expect(store.check()).toMatchObject({ diagnostics: [], problems: [] });
  });

  it("outlive git gc once the store is upgraded, and that release's gc is then stopped", async () => {
    const { cwd, store, offshoot, merge } = open();
    const directory = join(store.home, "checkpoints/v1");
    await offshoot("restore", "Restored", "--undo", "--dry-run");
    git(directory, "--git-dir=.", "gc", "--prune=now");

    // That release collects nothing while a place has such a problem.
    const sessionDir = readFileSync(join(directory, "places/guard"), "utf8");
    const { problems } = new SessionStore({ ...store.options, sessionDir }).list();
    expect(problems).toMatchObject([{ code: "UNSUPPORTED_VERSION" }]);

    await offshoot("gc");
    expect(globSync(join(directory, "objects/??/*"))).toEqual([]);
    // Without its settings, only refs stand between git and the objects.
    rmSync(join(directory, "config"));
    git(directory, "--git-dir=.", "gc", "--prune=now");
    await offshoot("restore", "Restored", "--undo", "--yes");
    await merge("Pending");
    expect(changedIn(cwd)).toEqual(besides("added", "pending", "restored"));
  });

  it("are undone by that release's own commands", async () => {
    const { cwd, offshoot, merge, told } = open();
    await offshoot("restore", "Restored", "--undo", "--yes");
    expect(changedIn(cwd)).toEqual(besides("added", "restored"));
    await expect(offshoot("restore", "Undone", "--undo", "--yes")).rejects.toMatchObject({
      stdout: expect.stringContaining("no restore to undo"),
    });

    expect(await merge("Merged")).toMatchObject({ brings: "nothing" });
    expect((await offshoot("merge", "Merged", "--undo", "--yes")).changed).toEqual(["merged"]);
    expect(told()).toContain("The cache is at fault");
    await offshoot("merge", "Findings", "--undo", "--yes");
    expect(told()).not.toMatch(/The files are better|The cache is at fault/);
    expect((await merge("Merged")).changed).toEqual(["merged"]);
  });

  it.each([
    ["after gc", ["--trash"]],
    ["once its worktree is freed", ["--worktrees", "--force"]],
  ])("let a fork be merged without what its set-up did, %s", async (_name, collecting) => {
    const { cwd, store, offshoot, merge } = open();
    await offshoot("gc", ...collecting);
    expect(existsSync(join(store.open("Pending").getCwd(), ".env"))).toBe(!collecting.includes("--force"));
    expect(await merge("Pending")).toMatchObject({ changed: ["pending"], kept: [] });
    expect(changedIn(cwd)).toEqual(besides("pending"));
  });

  it("let a session whose worktree it removed be forked, merged and run", async () => {
    await startScriptedModel([], {}, runsPrompts);
    const { cwd, store, offshoot, merge } = open();
    await offshoot("gc", "--worktrees");
    expect(changedIn((await offshoot("fork", "Freed", "--worktree", "--name", "Copy")).cwd)).toEqual([
      "freed",
      "main",
    ]);
    expect((await merge("Freed")).changed).toEqual(["freed"]);

    await offshoot("run", "Freed", "-p", "echo new > later");
    expect(changedIn(store.open("Freed").getCwd())).toEqual(["freed", "later", "main"]);
    expect((await merge("Freed")).changed).toEqual(["later"]);
    expect(changedIn(cwd)).toEqual(besides("freed", "later"));
  });
});

// `src/fixture-stores/make-store-3.ts` says how it came to be.
describe("a store of release 0.2.0", () => {
  const open = () => openStore("store-3.tar.gz");

  it("has its race, and its rewind, merge and keep are undone from packed checkpoints", async () => {
    const { cwd, store, offshoot, told } = open();
    await offshoot("gc");
    expect(changedIn(cwd)).toEqual(["hooked", "main", "merged"]);
    expect(told()).toContain("The files are better");

    const { operations } = await offshoot("log");
    expect(operations.map(({ kind }) => kind)).toEqual(["keep", "merge", "rewind", "free"]);
    for (const { id } of operations) await offshoot("undo", id, "--yes");
    expect(changedIn(cwd)).toEqual(["hooked", "main", "rewound"]);
    expect(told()).not.toContain("The files are better");
    expect(JSON.stringify(store.open("Rewound").buildSessionContext())).toContain("echo new > rewound");
    expect(changedIn(store.open("Freed").getCwd())).toEqual(["freed", "main"]);

    const [{ baseline, runs }] = (await offshoot("races")).races;
    expect([baseline.passed, ...runs.map(({ check }) => check.passed)]).toEqual([false, true, false]);
    expect(runs.map((run) => readFileSync(join(run.cwd, "raced"), "utf8"))).toEqual(["good\n", "bad\n"]);
    expect(store.check()).toMatchObject({ checked: 7, diagnostics: [], problems: [] });
  });

  it("has the checkpoints that hooks took, even after gc", async () => {
    const { offshoot } = open();
    await offshoot("gc");
    expect((await offshoot("diff", "hooked")).files).toMatchObject([{ path: "hooked" }]);
    expect((await offshoot("restore", "hooked", "--before", "@1", "--yes")).changed).toEqual(["hooked"]);
  });

  it("knows what it pushed, which a new clone pulls with its files", async () => {
    const { root, offshoot } = open();
    expect((await offshoot("pull")).unchanged).toHaveLength(1);

    git(root, "clone", "--branch=main", "remote.git", "clone");
    const clone = join(root, "clone");
    const other = commandIn(clone, new SessionStore({ agentDir: scratchFolder(), home: scratchFolder() }));
    expect((await other("pull")).pulled).toMatchObject([{ title: "Main", status: "new" }]);
    expect(changedIn((await other("fork", "Main", "--after", "@1", "--worktree")).cwd)).toEqual(["main"]);
  });
});
