import { appendFileSync, existsSync, readdirSync, renameSync, rmSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { collectGarbage, forkWithFiles } from "@offshoot/session-files";
import { SessionStore } from "@offshoot/session-manager";
import { scratchFolder, withCode, writeFile } from "@offshoot/test-kit";
import { describe, expect, it } from "vitest";
import { filesIn, repository, sessionAt, sessionIn, sh } from "./project.ts";

const gc = (options = {}) => collectGarbage(new SessionStore(), options);
const reportOf = ({ worktrees }, { cwd }) => worktrees.find(({ path }) => path === cwd);

it("keeps and names each kind of work that only a worktree has, and frees one that has none", async () => {
  const parent = await sessionIn(repository("printf 'data/\\n.env\\n' > .gitignore; echo 0 > a"));
  const worktree = { command: "echo A=1 > .env; mkdir data; cd data; touch $(seq 400)" };
  const work = {
    "echo A=2 > .env": ".env",
    "echo result > data/400": "data",
    "git init -q inner": "inner",
    "echo 1 > a; git add a; echo 0 > a": "staged versions of files that have changed since",
    "git switch -q --detach; git commit -q --allow-empty -m One": "commits that are on no branch",
  };
  const forks = [];
  for (const [script, unsaved] of Object.entries({ true: undefined, ...work })) {
    const fork = await parent.fork({ worktree });
    await fork.turn(script);
    forks.push({ fork, script, unsaved: unsaved && [unsaved] });
  }
  const garbage = await gc({ worktrees: true });
  for (const { fork, script, unsaved } of forks)
    expect({ script, unsaved: reportOf(garbage, fork).unsaved, stays: existsSync(fork.cwd) }).toEqual({
      script,
      unsaved,
      stays: Boolean(unsaved),
    });
});

it("keeps a worktree that is locked or held, even by force", async () => {
  const parent = await sessionIn(repository());
  const [locked, held] = [await parent.fork(), await parent.fork()];
  sh(parent.cwd, `git worktree lock ${locked.cwd}`);
  const hold = held.files().checkpoints.hold(held.cwd);
  await hold.snapshot();
  const garbage = await gc({ worktrees: true, force: true });
  hold.release();
  expect({ locked: reportOf(garbage, locked).kept, held: reportOf(garbage, held).kept }).toEqual({
    locked: "locked",
    held: "running",
  });
});

it("does only what its preview showed", async () => {
  const store = new SessionStore();
  const parent = await sessionIn(repository("echo .env > .gitignore"));
  const [shown, changed] = [await parent.fork(), await parent.fork()];
  const [old, late] = [await sessionIn(parent.cwd), await sessionIn(parent.cwd)];
  store.trash(old.file);
  const options = { trash: true, worktrees: true, force: true };
  const previewed = await gc({ ...options, dryRun: true });

  store.trash(late.file);
  const unseen = await parent.fork();
  sh(changed.cwd, "echo key > .env");
  await gc({ ...options, previewed });
  expect(store.listTrash().map(({ id }) => id)).toEqual([late.id]);
  expect({
    shown: existsSync(shown.cwd),
    changed: existsSync(changed.cwd),
    unseen: existsSync(unseen.cwd),
  }).toEqual({ shown: false, changed: true, unseen: true });
});

describe("a worktree that is gone", () => {
  async function withHistory() {
    const parent = await sessionIn(repository("echo .env > .gitignore; echo 0 > config"));
    const fork = await parent.fork({ worktree: { command: "echo A=1 > .env; echo set-up >> config" } });
    await fork.turn("echo good > good; git add good; git commit -qm Good");
    await fork.turn("echo bad > bad");
    await fork.restore(2);
    return fork;
  }
  const gitState = (cwd) => sh(cwd, "git status --short --branch; git log --format=%H");

  it("reads as it last was, without coming back, and comes back the same", async () => {
    const fork = await withHistory();
    sh(fork.cwd, "echo mine > by-hand");
    const [files, state] = [filesIn(fork.cwd), gitState(fork.cwd)];
    await gc({ worktrees: true, force: true });
    await gc();

    const { ".env": _ignored, ...saved } = files;
    expect(filesIn((await fork.fork()).cwd)).toEqual(saved);
    expect({ isThere: existsSync(fork.cwd), hasFolder: fork.files().hasFolder() }).toEqual({
      isThere: false,
      hasFolder: true,
    });
    expect(await Promise.all([fork.files().bringBack(), fork.files().bringBack()])).toEqual([[], undefined]);
    expect({ files: filesIn(fork.cwd), state: gitState(fork.cwd) }).toEqual({ files, state });
  });

  it("by hand comes back too, on a new branch if its own is now in use", async () => {
    const fork = await withHistory();
    const [files, branch, origin] = [
      filesIn(fork.cwd),
      sh(fork.cwd, "git branch --show-current"),
      fork.files().checkpoints.originOf(fork.cwd),
    ];
    rmSync(fork.cwd, { recursive: true });
    sh(origin, `git worktree prune; git switch -q ${branch}`);
    await gc();
    expect(await fork.files().bringBack()).toEqual([expect.stringContaining("checked out elsewhere")]);
    expect(filesIn(fork.cwd)).toEqual(files);
  });

  it("leaves nothing once its session is deleted for good", async () => {
    const fork = await withHistory();
    await gc({ worktrees: true });
    new SessionStore().trash(fork.file);
    await gc({ trash: true });
    expect(readdirSync(dirname(fork.cwd))).toEqual([]);
  });
});

it("knows a fork in another sessions folder, and frees no checkpoint while that folder is away", async () => {
  const store = new SessionStore();
  const parent = await sessionIn(repository("echo 0 > a"), "echo 1 > a");
  const elsewhere = new SessionStore({ sessionDir: join(scratchFolder(), "sessions") });
  const fork = sessionAt((await forkWithFiles(elsewhere.open(parent.file))).file, elsewhere);
  const { snapshot } = fork.files().at(fork.point(1, "before"));
  const { checkpoints } = parent.files();
  const isSaved = () => checkpoints.has(snapshot);
  store.trash(parent.file);
  await gc({ trash: true });
  expect(isSaved()).toBe(true);

  const previewed = await gc({ dryRun: true });
  renameSync(elsewhere.sessionsDir, `${elsewhere.sessionsDir}.away`);
  expect((await gc()).missingFolders).toEqual([elsewhere.sessionsDir]);
  await gc({ forgetMissing: true, previewed });
  expect(isSaved()).toBe(true);
  await gc({ forgetMissing: true });
  expect({ isSaved: isSaved(), missing: (await gc()).missingFolders }).toEqual({
    isSaved: false,
    missing: [],
  });
});

it.each([
  [
    "checkpoint",
    ({ entry }) => entry({ type: "custom", customType: "offshoot.checkpoint", data: { version: 2 } }),
  ],
  [
    "merge",
    ({ entry }) =>
      entry({
        type: "custom_message",
        customType: "offshoot.merge",
        content: "",
        display: true,
        details: { version: 2 },
      }),
  ],
  ["worktree", ({ record }) => record("worktrees/a.json")],
  ["operation", ({ record }) => record("checkpoints/v1/folders/a/operations/a.json")],
  ["trashed session", ({ record }) => record("trash/a/record.json") + record("trash/a/session.jsonl")],
])("removes nothing if it meets a %s from a newer version", async (_name, add) => {
  const store = new SessionStore();
  const [session, trashed] = [await sessionIn(repository()), await sessionIn(repository())];
  store.trash(trashed.file);
  add({
    entry: (fields) =>
      appendFileSync(
        session.file,
        `${JSON.stringify({ id: "a", parentId: null, timestamp: new Date(), ...fields })}\n`,
      ),
    record: (path) => writeFile(join(store.home, path), '{"version":2}'),
  });
  await expect(gc({ trash: true })).rejects.toThrow(withCode("UNSUPPORTED_VERSION"));
  expect(store.listTrash()).toHaveLength(1);
});

it("removes the backups that are over 30 days old, and that its preview showed", async () => {
  const folder = join(new SessionStore().home, "backups");
  const backUp = (name, days) => {
    const time = new Date(Date.now() - days * 24 * 60 * 60_000);
    utimesSync(writeFile(join(folder, name), "{}\n"), time, time);
  };
  backUp("old.jsonl", 31);
  backUp("recent.jsonl", 29);
  backUp("notes.txt", 31);
  const { backups, freed } = await gc({ dryRun: true });
  expect(backups).toEqual({ files: 2, bytes: 2 * freed, freed, old: ["old.jsonl"] });

  backUp("not-shown.jsonl", 31);
  const previewed = { trashIds: [], worktrees: [], backups: backups.old };
  expect((await gc({ previewed })).freed).toBe(freed);
  expect(readdirSync(folder).sort()).toEqual(["not-shown.jsonl", "notes.txt", "recent.jsonl"]);
});
