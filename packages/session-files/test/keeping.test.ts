import { existsSync, globSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { collectGarbage, OperationLog } from "@offshoot/session-files";
import { SessionStore } from "@offshoot/session-manager";
import { writeFile } from "@offshoot/test-kit";
import { noteCheckEnd, noteCheckStart } from "@offshoot/workspace/internal";
import { expect, test } from "vitest";
import { filesIn, folder, repository, sessionIn, sh } from "./project.ts";

const IGNORED = "printf '%s\\n' '*.log' node_modules notes .env > .gitignore; echo one > a";

async function raceIn(root, scripts, worktree = true) {
  const parent = await sessionIn(root, "echo two > a");
  const runs = {};
  for (const [name, script] of Object.entries(scripts)) {
    runs[name] = await parent.fork({ name, worktree });
    await runs[name].turn(script);
  }
  const [kept, ...others] = Object.values(runs).map(({ id }) => id);
  const keep = (options = {}) =>
    new OperationLog().keep({ sessionId: kept, subject: "run 1", others }, options);
  return { parent, runs, keep };
}

async function check(run, script) {
  noteCheckStart(await run.files().now());
  sh(run.cwd, script);
  noteCheckEnd(await run.files().now());
}

const titles = () =>
  new SessionStore()
    .list()
    .sessions.flatMap(({ name }) => name ?? [])
    .sort();
const branches = (root) => sh(root, "git for-each-ref --format='%(refname) %(objectname)' refs/heads");
const logOf = async (cwd) =>
  (await new OperationLog().list({ cwd })).map(({ summary, state }) => `${state}: ${summary}`);

test("keeping a run clears the others in one operation, and an undo brings all of them back", async () => {
  const root = repository(IGNORED);
  const setUp = { command: "mkdir node_modules; echo made > node_modules/m; echo usual > .env" };
  const { runs, keep } = await raceIn(
    root,
    {
      kept: "echo kept > a",
      edited: "echo edited > a",
      committed: "echo committed > a; git commit -qam Mine",
      freed: "git commit -qam Freed",
      deleted: "echo deleted > a",
    },
    setUp,
  );
  const { kept, edited, committed, freed, deleted } = runs;
  sh(edited.cwd, "echo hand > b; mkdir -p deep/notes; echo idea > deep/notes/é; echo secret > .env");
  sh(root, `rm -r ${freed.cwd}; git worktree prune`);
  new SessionStore().trash(deleted.file);
  const stateOf = () => ({
    titles: titles(),
    branches: branches(root),
    files: [kept, edited, committed, deleted].map(({ cwd }) => filesIn(cwd)),
    status: [edited, committed].map(({ cwd }) => sh(cwd, "git status -sb")),
  });
  const before = stateOf();

  const preview = await keep({ dryRun: true });
  expect(preview.cleared.map(({ title, holds }) => [title, holds])).toEqual([
    ["edited", ["edits made since its last turn", "files that no checkpoint has (.env, deep/notes)"]],
    ["committed", ["1 commit"]],
    ["freed", ["1 commit"]],
    ["deleted", []],
  ]);
  expect(stateOf()).toEqual(before);

  const expectCleared = () => {
    expect(titles()).toEqual(["kept"]);
    expect(sh(root, "git branch --format='%(refname:short)'")).toMatch(/^main\noffshoot\/kept-\w+$/);
    expect(sh(root, "git worktree list").split("\n")).toHaveLength(2);
    expect([edited, committed, deleted].filter(({ cwd }) => existsSync(cwd))).toEqual([]);
  };
  const { operationId, ...done } = await keep();
  expect(done).toEqual({ ...preview, dryRun: false });
  expectCleared();
  expect(await logOf(root)).toEqual([
    "done: Kept run 1, and cleared away 4 other runs",
    "done: Moved “deleted” to the trash",
  ]);
  expect(await keep()).toEqual({ dryRun: false, cleared: [], spared: [] });

  // Neither git's collection nor ours takes what the undo needs.
  sh(root, "git reflog expire --expire=now --all; git gc -q --prune=now");
  await collectGarbage(new SessionStore(), { worktrees: false, force: true });
  const log = new OperationLog();
  expect(await log.undo(undefined, { cwd: root })).toMatchObject({
    operation: { id: operationId, kind: "keep" },
    warnings: [],
  });
  expect(stateOf()).toEqual(before);
  expect(sh(root, "git for-each-ref refs/offshoot")).toBe("");
  // What came back is still the user's own, and not the set-up's.
  const { worktrees } = await collectGarbage(new SessionStore(), { worktrees: true, dryRun: true });
  expect(worktrees.find(({ path }) => path === edited.cwd).unsaved).toEqual([".env", "deep/notes"]);

  await log.undo(undefined, { cwd: root });
  expectCleared();
  expect((await logOf(root)).slice(0, 3)).toEqual([
    "done: Kept run 1, and cleared away 4 other runs again",
    "undone: Brought back 4 other runs beside run 1",
    "done: Kept run 1, and cleared away 4 other runs",
  ]);

  // One run can come out of the trash alone, and its worktree follows when it is needed.
  await log.restoreSession(edited.id);
  await edited.files().bringBack();
  expect(filesIn(edited.cwd)).toEqual(before.files[1]);
  new SessionStore().trash(edited.file);
  await collectGarbage(new SessionStore(), { trash: true, force: true });
  expect(sh(root, "git for-each-ref refs/offshoot")).toBe("");
  expect(readdirSync(join(dirname(kept.cwd), ".set-aside"))).toEqual([]);
  expect(await logOf(root)).toEqual([]);
});

test("a run that is in use, or has work that no undo could bring back, is spared whole", async () => {
  const root = repository(IGNORED);
  const { runs, keep } = await raceIn(root, {
    kept: ":",
    locked: 'git worktree lock "$PWD"',
    running: ":",
    forked: ":",
    shared: ":",
    detached: "git switch -q --detach; git commit -qam Loose",
    pushed: "git branch -q --set-upstream-to=main",
    open: ":",
    plain: ":",
  });
  const endTurn = await runs.running.begin("echo busy > a");
  await runs.forked.fork({ name: "child" });
  await sessionIn(runs.shared.cwd, "echo lodger > b");
  using held = runs.open.open();
  held.lock();

  const { cleared, spared } = await keep();
  await endTurn();
  expect(cleared.map(({ title }) => title)).toEqual(["plain"]);
  expect(Object.fromEntries(spared.map(({ title, reason }) => [title, reason]))).toEqual({
    locked: "its worktree is under `git worktree lock`",
    running: "something is running in its worktree",
    forked: "it has a fork, “child”",
    shared: "the session “echo lodger > b” works in its worktree",
    detached: "its worktree has commits that are on no branch",
    pushed: expect.stringContaining("has an upstream"),
    open: "another program has its session open",
  });
  const isWhole = ({ file, cwd }) => existsSync(file) && existsSync(cwd);
  expect(Object.keys(runs).filter((name) => !isWhole(runs[name]))).toEqual(["plain"]);
  expect(await logOf(root)).toEqual(["done: Kept run 1, and cleared away 1 other run"]);
});

test("one that was stopped part way is finished as the same operation, outside a repository too", async () => {
  const root = folder(IGNORED);
  const { runs, keep } = await raceIn(root, { kept: ":", first: "echo 1 > a", second: "echo 2 > a" });
  const stopping = new AbortController();
  await expect(keep({ signal: stopping.signal, onProgress: () => stopping.abort() })).rejects.toMatchObject({
    code: "CANCELLED",
  });
  expect(titles()).toEqual(["kept", "second"]);
  expect(await logOf(root)).toEqual(["interrupted: Kept run 1, and cleared away 2 other runs"]);
  await keep();
  expect(await logOf(root)).toEqual(["done: Kept run 1, and cleared away 2 other runs"]);
  await new OperationLog().undo(undefined, { cwd: root });
  expect([runs.first, runs.second].map(({ cwd }) => filesIn(cwd).a)).toEqual(["1", "2"]);
});

test("gc holds on to nothing for what a check wrote, but does for what anyone else wrote beside it", async () => {
  const many = "mkdir node_modules; for n in $(seq 400); do : > node_modules/$n; done";
  const { runs } = await raceIn(
    repository(IGNORED),
    {
      checked: "echo x > a",
      before: "echo mine > test.log",
      after: ":",
      inside: "echo mine > node_modules/7",
      edited: ":",
      killed: ":",
    },
    { command: many },
  );
  const { killed, ...others } = runs;
  for (const run of Object.values(others))
    await check(
      run,
      "echo ran >> test.log; echo ran > report.xml; mkdir node_modules/.cache; : > node_modules/.cache/a",
    );
  sh(runs.after.cwd, "echo mine >> test.log");
  sh(runs.edited.cwd, "echo mine > a");
  noteCheckStart(await killed.files().now());
  sh(killed.cwd, "echo whose > test.log");
  await killed.turn(":");

  const { worktrees } = await collectGarbage(new SessionStore(), { worktrees: true });
  expect(Object.fromEntries(worktrees.map(({ sessions, unsaved }) => [sessions[0].title, unsaved]))).toEqual({
    checked: undefined,
    before: ["test.log"],
    after: ["test.log"],
    inside: ["node_modules"],
    edited: ["edits that no checkpoint or commit has"],
    killed: ["test.log"],
  });
  expect(existsSync(runs.checked.cwd)).toBe(false);
});

test("what a killed keep or undo leaves behind stops neither, and is cleared up", async () => {
  const root = repository(IGNORED);
  const { runs, keep } = await raceIn(root, { kept: ":", other: "git commit -qam Mine" });
  const branch = sh(runs.other.cwd, "git symbolic-ref HEAD");
  const lock = (ref) => writeFile(join(root, ".git", `${ref}.lock`), "");
  const before = branches(root);

  lock(`refs/offshoot/cleared/${runs.other.cwd.replace(/^.*-/, "")}`);
  const { operationId } = await keep();
  lock(branch);
  expect((await new OperationLog().undo(operationId, { cwd: root })).warnings).toEqual([]);
  expect(branches(root)).toBe(before);

  const [record] = globSync(join(new SessionStore().home, "**", "operations", `${operationId}.json`));
  const halfWritten = writeFile(join(dirname(record), `.offshoot-${sh(root, "echo $$")}-abc.tmp`), "{");
  await logOf(root);
  expect(existsSync(halfWritten)).toBe(false);
});
