import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  chmodSync,
  existsSync,
  readdirSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { bytesIn } from "@offshoot/disk";
import { git, listTree, scratchFolder, scratchRepository, withCode, writeFile } from "@offshoot/test-kit";
import { CheckpointStore } from "@offshoot/workspace";
import { describe, expect, it, vi } from "vitest";
import { contentsOf, project } from "./folders.ts";

const commitAll = (root) => git(root, "add", "-A") + git(root, "commit", "-m", "More");
/** The files that a snapshot of the folder holds. */
const saved = async ({ store, copy, root }, cwd = root) =>
  contentsOf((await copy(await store.snapshot(cwd))).root);

describe("a snapshot", () => {
  it("and a restore disturb nothing of the user's repository or of one inside it, and run no hook or filter", async () => {
    const { root, write, turn, restore } = project(scratchRepository());
    write({ a: "0", ".gitattributes": "a filter=spy" });
    commitAll(root);
    write({ a: "stashed" });
    git(root, "stash");
    write({ a: "staged", "nested/b": "0" });
    git(root, "add", "a");
    git(join(root, "nested"), "init");
    const ran = join(scratchFolder(), "ran");
    for (const scope of ["--local", "--global"])
      for (const key of ["filter.spy.clean", "filter.spy.smudge", "core.fsmonitor"])
        git(root, "config", scope, key, `touch ${ran}; cat`);
    for (const hook of ["post-index-change", "post-checkout", "reference-transaction"])
      chmodSync(writeFile(join(root, ".git/hooks", hook), `#!/bin/sh\ntouch ${ran}`), 0o755);
    vi.stubEnv("GIT_INDEX_FILE", join(root, ".git/index"));

    const before = contentsOf(root, { withGit: true });
    await turn({ a: "1", "nested/b": "1" });
    await restore();
    vi.stubEnv("GIT_INDEX_FILE", undefined);
    expect([contentsOf(root, { withGit: true }), existsSync(ran)]).toEqual([
      { ...before, "nested/b": "1" },
      false,
    ]);
  });

  it("follows all of git's ignore rules as they change, and has what is tracked in spite of them", async () => {
    const here = project(scratchRepository());
    here.write({
      tracked: "0",
      "dist/tracked": "0",
      "sub/by-file": "0",
      "by-repository": "0",
      "by-user": "0",
    });
    git(here.root, "add", "tracked", "dist");
    expect(Object.keys(await saved(here))).toHaveLength(5);
    here.write({
      "sub/.gitignore": "*",
      ".git/info/exclude": "by-repository\ntracked\ndist",
      "dist/other": "0",
    });
    writeFile(join(homedir(), ".config/git/ignore"), "by-user");
    expect(await saved(here)).toEqual({ tracked: "0", "dist/tracked": "0" });
    rmSync(join(here.root, "tracked"));
    await here.store.snapshot(here.root);
    here.write({ tracked: "1", "dist/tracked": "1" });
    expect(await saved(here)).toEqual({ tracked: "1", "dist/tracked": "1" });
  });

  it("sees an edit that keeps a file's size and time", async () => {
    const here = project();
    for (const text of ["1", "2", "3"]) {
      here.write({ a: text });
      expect(await saved(here)).toEqual({ a: text });
    }
  });

  it("outlives the repository's objects, and a damaged index", async () => {
    const here = project(scratchRepository());
    here.write({ a: "0" });
    commitAll(here.root);
    const snapshot = await here.store.snapshot(here.root);
    rmSync(join(here.root, ".git"), { recursive: true });
    const worktree = await here.copy(snapshot);
    expect([contentsOf(worktree.root), worktree.warnings]).toEqual([
      { a: "0" },
      [expect.stringContaining("is gone")],
    ]);
    for (const name of listTree(here.home).filter((name) => name.endsWith("/index")))
      writeFileSync(join(here.home, name), "damaged");
    expect(await saved(here)).toEqual({ a: "0" });
  });

  it("is refused in a home folder, and beside much data, having stored none of it", async () => {
    const { store, root, home, write } = project();
    for (const folder of [homedir(), dirname(homedir())])
      await expect(store.snapshot(folder)).rejects.toThrow(withCode("LIMIT_EXCEEDED"));
    for (let number = 0; number < 60; number++)
      truncateSync(writeFile(join(root, "data", `${number}`), ""), 19 * 2 ** 20);
    await expect(store.snapshot(root)).rejects.toThrow(/1024 MiB.*\.gitignore/);
    expect(await bytesIn(home)).toBeLessThan(100_000);
    await expect(project(root, { limits: { files: 10 } }).store.snapshot(root)).rejects.toThrow(
      /more than 10 files/,
    );
    write({ ".gitignore": "data" });
    expect(store.has(await store.snapshot(root))).toBe(true);
  });

  it("of a project below a repository of dotfiles, or of one that holds the store, is of the project alone", async () => {
    git(homedir(), "init");
    const root = join(homedir(), "project");
    const here = project(root, { home: join(root, "state"), exclude: [join(root, "sessions")] });
    here.write({ a: "0", "sessions/s.jsonl": "{}", ".gitignore": "!state\n!sessions" });
    await here.store.snapshot(root);
    expect(Object.keys(await saved(here))).toEqual([".gitignore", "a"]);
  });

  it("is the same for several takers at once", async () => {
    const { root, home, write } = project();
    write({ a: "0", "b/c": "0" });
    const all = await Promise.all(
      Array.from({ length: 6 }, () => project(root, { home }).store.snapshot(root)),
    );
    expect(new Set(all.map(({ tree }) => tree)).size).toBe(1);
  });
});

describe("a worktree", () => {
  it("is on a new branch from the commit at the cut, with what was not committed then, and runs no hook", async () => {
    const here = project(scratchRepository());
    here.write({ "app/a": "0", deleted: "0", ".gitignore": ".env" });
    commitAll(here.root);
    git(here.root, "checkout", "--detach");
    const head = git(here.root, "rev-parse", "HEAD");
    here.write({ "app/a": "edited", added: "1", ".env": "key" });
    rmSync(join(here.root, "deleted"));
    const snapshot = await here.store.snapshot(join(here.root, "app"));
    commitAll(here.root);
    const ran = join(scratchFolder(), "ran");
    for (const hook of ["post-checkout", "reference-transaction"])
      chmodSync(writeFile(join(here.root, ".git/hooks", hook), `#!/bin/sh\ntouch ${ran}`), 0o755);

    const { root, cwd, branch, warnings } = await here.copy(snapshot, {
      command: 'cp "$OFFSHOOT_SOURCE/.env" .',
    });
    expect([cwd, warnings, existsSync(ran)]).toEqual([join(root, "app"), [], false]);
    expect(contentsOf(root)).toEqual({ "app/a": "edited", added: "1", ".gitignore": ".env", ".env": "key" });
    expect([git(root, "rev-parse", "HEAD"), git(root, "branch", "--show-current")]).toEqual([head, branch]);
    expect(git(root, "status", "--short").split(/\n ?/)).toEqual(["M app/a", "D deleted", "?? added"]);
  });

  it("of a repository with no commits takes its first", async () => {
    const here = project();
    git(here.root, "init");
    here.write({ a: "0" });
    const { root, branch } = await here.copy(await here.store.snapshot(here.root));
    commitAll(root);
    expect(git(here.root, "log", "--format=%s", branch)).toBe("More");
  });

  it("has submodules empty and large files as committed, so that git sees no change, and says so", async () => {
    const here = project(scratchRepository(), { limits: { fileBytes: 1000 } });
    git(here.root, "-c", "protocol.file.allow=always", "submodule", "add", scratchRepository(), "vendor");
    here.write({ large: "x".repeat(2000) });
    commitAll(here.root);
    const { root, warnings } = await here.copy(await here.store.snapshot(here.root));
    expect([git(root, "status", "--short"), statSync(join(root, "large")).size]).toEqual(["", 2000]);
    expect(warnings).toEqual([expect.stringMatching(/large \(large\), vendor \(a repository/)]);
  });

  it("stays if its set-up fails or is stopped, and goes without a trace if nothing claims it", async () => {
    const { store, copy, root, home } = project(scratchRepository());
    const snapshot = await store.snapshot(root);
    await expect(
      store.createWorktree(snapshot, undefined, () => Promise.reject(new Error("no"))),
    ).rejects.toThrow("no");
    expect([
      listTree(join(home, "worktrees")),
      git(root, "branch"),
      git(root, "worktree", "list").split("\n").length,
    ]).toEqual([[], "* main", 1]);

    expect((await copy(snapshot, { command: "echo broke; exit 3" })).warnings).toEqual([
      expect.stringMatching(/status 3.*broke/),
    ]);
    const stop = new AbortController();
    const stopped = await copy(snapshot, {
      command: "echo begun; sleep 600",
      signal: stop.signal,
      onOutput: () => stop.abort(),
    });
    expect(stopped.warnings).toEqual([expect.stringContaining("was stopped")]);
  });
});

describe("collecting", () => {
  const collect = (store, { snapshots = [], owners = [], folders = [], ...options } = {}) =>
    store.collect({
      findReferences: async () => ({ snapshots, owners: new Set(owners), folders }),
      ...options,
    });

  it("keeps what is referred to, what a restore can undo and what running work has, and frees the rest", async () => {
    const { store, root, write, turn, restore, undo, contents, spans, copy } = project();
    await turn({ a: "unwanted" });
    await turn({ a: "wanted" });
    write({ a: "the user's" });
    await restore(1, { force: true });
    const work = store.beginWork(root);
    write({ b: "running" });
    const running = await work.snapshot();

    const wanted = { snapshots: [spans[1].end], owners: ["owner"] };
    const { checkpoints } = await collect(store, { ...wanted, dryRun: true });
    expect([checkpoints.freed > 0, store.has(spans[0].end)]).toEqual([true, true]);
    expect((await collect(store, wanted)).checkpoints.freed).toBe(checkpoints.freed);
    expect([spans[0].end, spans[1].end, running].map((snapshot) => store.has(snapshot))).toEqual([
      false,
      true,
      true,
    ]);
    work.release();
    await undo();
    expect(contents()).toEqual({ a: "the user's", b: "running" });

    await collect(store);
    expect(store.has(running)).toBe(false);
    expect(contentsOf((await copy(await store.snapshot(root))).root)).toEqual(contents());
  });

  it("removes a worktree only if it is unused and all of its work is somewhere else, unless forced", async () => {
    const { store, root, write, copy } = project(scratchRepository());
    write({ a: "0", ".gitignore": "*.env" });
    commitAll(root);
    const snapshot = await store.snapshot(root);
    const make = async (change = (_root) => undefined) => {
      const worktree = await copy(snapshot, { command: "echo key > set-up.env" });
      await change(worktree.root);
      return worktree;
    };
    const edit = (folder) => appendFileSync(join(folder, "a"), folder);
    const snapshots = [];
    const work = [];
    const all = {
      untouched: await make(),
      committed: await make((folder) => edit(folder) + commitAll(folder)),
      checkpointed: await make(async (folder) => edit(folder) + snapshots.push(await store.snapshot(folder))),
      used: await make(),
      running: await make((folder) => work[work.push(store.beginWork(folder)) - 1].snapshot()),
      edited: await make(edit),
      ignored: await make((folder) => writeFile(join(folder, "notes.env"), "mine")),
      detached: await make(
        (folder) => git(folder, "checkout", "--detach") + edit(folder) + commitAll(folder),
      ),
    };
    const left = () => Object.keys(all).filter((name) => existsSync(all[name].root));
    await collect(store, { snapshots, dryRun: true });
    expect(left()).toHaveLength(8);
    await collect(store, { snapshots, folders: [all.used.cwd] });
    expect(left()).toEqual(["used", "running", "edited", "ignored", "detached"]);
    expect(
      [all.committed, all.untouched].map(({ branch }) => git(root, "branch", "--list", branch) !== ""),
    ).toEqual([true, false]);
    await collect(store, { force: true });
    expect([left(), git(root, "worktree", "list").split("\n").length]).toEqual([["running"], 2]);
    work[0].release();
  });
});

describe("what a killed process leaves", () => {
  it("of a worktree that it was making goes when the next is made, with its branch", async () => {
    const { root, store, copy } = project(scratchRepository());
    const snapshot = await store.snapshot(root);
    const kept = await copy(snapshot);
    const home = dirname(dirname(kept.root));
    const script = `import { CheckpointStore } from "@offshoot/workspace";
      const [home, snapshot] = JSON.parse(process.argv[1]);
      await new CheckpointStore({ home }).createWorktree(snapshot, { command: "kill -9 $PPID" }, async () => {});`;
    spawnSync(process.execPath, ["--input-type=module", "--eval", script, JSON.stringify([home, snapshot])], {
      cwd: import.meta.dirname,
    });
    const branches = () =>
      git(root, "branch", "--list", "offshoot/*", "--format=%(refname:short)").split("\n");
    expect(branches()).toHaveLength(2);

    const next = await copy(snapshot);
    expect(branches()).toEqual([kept.branch, next.branch].sort());
    expect(readdirSync(dirname(kept.root)).sort()).toEqual(
      [kept, next].flatMap(({ root }) => [basename(root), `${basename(root)}.json`]).sort(),
    );
  });

  it("of an object that git was writing goes at the next snapshot", async () => {
    const home = scratchFolder();
    const [store, root] = [new CheckpointStore({ home }), scratchFolder()];
    await store.snapshot(root);
    const objects = join(home, "checkpoints/v1");
    writeFile(join(objects, "folders", readdirSync(join(objects, "folders"))[0], "index.lock"), "");
    const half = writeFile(join(objects, "objects/ab/tmp_obj_half"), "");
    await store.snapshot(root);
    expect(existsSync(half)).toBe(false);
  });
});
