import { statSync, utimesSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { collectGarbage } from "@offshoot/session-files";
import { SessionStore } from "@offshoot/session-manager";
import { withCode, writeFile } from "@offshoot/test-kit";
import { describe, expect, it, vi } from "vitest";
import { filesIn, folder, repository, sessionIn, sh } from "./project.ts";

const IGNORING = "printf '.env\\nscratch/\\nnode_modules/\\n*.log\\n' > .gitignore";
const limitFilesTo = (bytes) =>
  writeFile(join(homedir(), ".offshoot/settings.json"), JSON.stringify({ maxFileMiB: bytes / 2 ** 20 }));
const modeOf = (root, path) => (statSync(join(root, path)).mode & 0o777).toString(8);

describe("the last copy", () => {
  it.each([
    ["moved out of an ignored folder", ["mv scratch docs"], "docs/design.md"],
    ["copied in one turn, and removed in the next", ["cp scratch/design.md plan", "rm -r scratch"], "plan"],
    ["moved, and then edited", ["mv scratch/design.md plan; echo more >> plan"], "plan"],
    ["packed in one turn, and removed in the next", ["tar cf all.tar scratch", "rm -r scratch"], "all.tar"],
    ["moved over a saved file", ["mv .env notes"], "notes"],
    ["added to a saved file", ["cat .env >> notes; rm .env"], "notes"],
    ["backed up before it was rewritten", ["cp .env backup; echo A=2 > .env"], "backup"],
    ["packed from a file over the limit", ["gzip big"], "big.gz"],
  ])("of something %s is kept and named, even by force", async (_name, turns, path) => {
    limitFilesTo(20_000);
    const root = repository(`${IGNORING}; echo notes > notes; echo 0 > own`);
    sh(root, "mkdir scratch; echo only > scratch/design.md; echo A=1 > .env; yes | head -c 30000 > big");
    const session = await sessionIn(root, "echo 1 > own", ...turns);
    const before = filesIn(root);
    const { kept } = await session.restore(1, { force: true });
    expect(kept).toContainEqual({ path, reason: "last copy" });
    expect(filesIn(root)).toEqual({ ...before, own: "0" });
  });

  it("of a file that was moved in from outside the project is kept, unless it is included", async () => {
    const [root, outside] = [repository(), folder("echo only > paper")];
    await setTimeout(100);
    const session = await sessionIn(root, `mv ${outside}/paper .; echo new > made`);
    expect(await session.restore()).toMatchObject({
      changed: ["made"],
      kept: [{ path: "paper", reason: "last copy" }],
    });
    expect(await session.restore(1, { include: ["./paper"] })).toMatchObject({
      changed: ["paper"],
      kept: [],
    });
  });

  it("is not suspected in a rename, an unpacked archive, or a turn that clears away logs and dependencies", async () => {
    const root = repository(
      `${IGNORING}; seq 20 > old; mkdir src; echo s > src/s; tar cf src.tar src; rm -r src`,
    );
    sh(root, "mkdir node_modules; echo m > node_modules/m; echo log > run.log; echo A=1 > .env");
    utimesSync(join(root, "old"), 1, 1);
    await setTimeout(100);
    const session = await sessionIn(
      root,
      "mv old new; echo 21 >> new; tar xf src.tar; cp .env copy; rm -r node_modules run.log",
    );
    expect((await session.restore()).changed).toEqual(["copy", "new", "old", "src/s"]);
  });
});

describe("what cannot be taken back is named:", () => {
  it("a change to an ignored file, one deep in a folder too large to watch, and one in a nested repository", async () => {
    const root = repository(IGNORING);
    for (let number = 0; number < 400; number++) writeFile(join(root, `node_modules/p/${number}`), "0");
    sh(root, "echo A=1 > .env; echo 0 > same.log; git init -q inner");
    // Until the disk's clock has moved on, which on exFAT counts in seconds.
    await setTimeout(statSync(root).ctimeMs % 1000 === 0 ? 2020 : 20);
    const session = await sessionIn(root, "touch same.log");
    expect((await session.restore()).kept).toEqual([]);
    await session.turn(
      "echo A=2 > .env; echo 1 > node_modules/p/399; git -C inner commit -q --allow-empty -m One",
    );
    expect((await session.restore()).kept).toEqual([
      { path: ".env", reason: "ignored" },
      { path: "inner", reason: "repository" },
      { path: "node_modules", reason: "ignored" },
    ]);
  });

  it("a commit, and what is staged", async () => {
    const root = repository("echo 0 > a; echo 0 > b");
    const session = await sessionIn(root, "echo 1 > a; git commit -qam One; echo 1 > b; git add b");
    expect((await session.restore()).warnings).toEqual([
      expect.stringContaining("HEAD has moved"),
      "What is staged in git stays staged: b.",
    ]);
    expect(filesIn(root)).toEqual({ a: "0", b: "0" });
  });

  it("files that a sparse checkout has hidden, which a worktree hides too", async () => {
    const root = repository("mkdir a b; echo a > a/a; echo b > b/b");
    const session = await sessionIn(root, "git sparse-checkout set a");
    expect(await session.restore()).toMatchObject({ changed: [], kept: [{ path: "b", reason: "sparse" }] });
    expect(sh((await session.fork()).cwd, "git status --short; ls")).toBe("a");
  });
});

it("a file that a turn spoiled and then made git ignore comes back, unless someone has edited it since", async () => {
  const root = repository("echo good > one; echo good > two");
  const session = await sessionIn(
    root,
    "printf 'one\\ntwo\\n' > .gitignore; git rm -q --cached one two; echo bad | tee one two",
  );
  sh(root, "echo mine > two");
  expect((await session.restore()).kept).toEqual([{ path: "two", reason: "ignored" }]);
  expect(filesIn(root)).toEqual({ one: "good", two: "mine" });
  await session.files().undoRestore();
  expect(filesIn(root)).toMatchObject({ one: "bad", two: "mine" });
});

it("private files and folders come back private, in a restore, its undo and a worktree", async () => {
  const root = repository("echo a > opened; echo a > closed");
  sh(
    root,
    "chmod 600 opened; chmod 644 closed; umask 077; mkdir keys; echo k > keys/key; echo r > run; chmod 700 run",
  );
  const session = await sessionIn(root, "rm -r keys run; chmod 644 opened; chmod 600 closed");
  const modes = (at) =>
    Object.fromEntries(["keys", "keys/key", "run", "opened"].map((path) => [path, modeOf(at, path)]));
  const expected = { keys: "700", "keys/key": "600", run: "700", opened: "600" };
  expect(modes((await session.fork(session.point(1, "before"))).cwd)).toEqual(expected);
  await session.restore();
  expect(modes(root)).toEqual(expected);
  await session.files().undoRestore();
  expect(modeOf(root, "closed")).toBe("600");
});

describe("one project", () => {
  const TREE = "echo outer > README; mkdir app; echo inner > app/README";

  it.each([
    ["down", repository, "git init -q"],
    ["up", folder, "git init -q .."],
  ])("is followed when its root moves %s", async (_name, make, move) => {
    const root = make(TREE);
    const session = await sessionIn(
      join(root, "app"),
      "echo 1 > one",
      `${move}; echo 2 > README`,
      "echo 3 > three",
    );
    expect((await session.restore()).warnings).toContainEqual(expect.stringContaining("root has moved"));
    expect(filesIn(root)).toEqual({ README: "outer", "app/README": "inner" });
    await session.files().undoRestore();
    expect(filesIn(root)).toEqual({ README: "outer", "app/README": "2", "app/one": "1", "app/three": "3" });
  });

  it("names the files that a move of its root has left outside", async () => {
    const root = repository(TREE);
    const session = await sessionIn(join(root, "app"), "echo 1 > ../README", "git init -q");
    expect(await session.restore()).toMatchObject({
      changed: [],
      kept: [{ path: "README", reason: "outside" }],
    });
  });

  it("may be cloned again, but another repository at its path is refused, even by force", async () => {
    const origin = repository("echo 0 > a");
    const root = folder(`git clone -q ${origin} .`);
    const session = await sessionIn(root, "echo 1 > a");
    sh(root, `rm -rf .git a; git clone -q ${origin} .; echo 1 > a`);
    expect((await session.restore(1, { dryRun: true })).changed).toEqual(["a"]);
    sh(root, "rm -rf .git; git init -qb main; git add a; git commit -qm Other");
    await expect(session.restore(1, { force: true })).rejects.toThrow(withCode("OTHER_REPOSITORY"));
    expect(filesIn((await session.fork(session.point(1, "before"))).cwd)).toEqual({ a: "0" });
  });

  it("on another git branch needs a yes, for a restore and for its undo, and force is none", async () => {
    const root = repository("echo 0 > a");
    const session = await sessionIn(root, "echo 1 > a");
    sh(root, "git switch -qc other");
    await expect(session.restore(1, { force: true })).rejects.toThrow(withCode("OTHER_BRANCH"));
    const preview = await session.restore(1, { dryRun: true });
    expect(preview).toMatchObject({ otherBranch: "main", warnings: [expect.stringMatching(/main.*other/)] });
    await session.restore(1, { expectedPlanId: preview.planId });
    sh(root, "git switch -q main");
    await expect(session.files().undoRestore()).rejects.toThrow(withCode("OTHER_BRANCH"));
    expect((await session.files().undoRestore({ acrossBranches: true })).changed).toEqual(["a"]);
  });
});

describe("only one's own work is taken back:", () => {
  it.each([
    ["a pull", "git pull -q --no-rebase --no-edit"],
    ["a rebase", "git pull -q --rebase"],
  ])("not what %s brought in, even once git has forgotten it", async (_name, pull) => {
    const origin = repository("seq 9 > both");
    const root = folder(`git clone -q ${origin} .`);
    sh(origin, "echo theirs > theirs; echo 10 >> both; git add -A; git commit -qm Theirs");
    const session = await sessionIn(
      root,
      "sed -i.bak s/1/one/ both; rm both.bak; git commit -qam One",
      `echo own > own; git add own; git commit -qm Own; ${pull}`,
    );
    sh(root, "git reflog expire --expire=now --all");
    expect((await session.restore(1, { force: true })).kept).toEqual([
      { path: "both", reason: "pulled" },
      { path: "theirs", reason: "pulled" },
    ]);
    expect(filesIn(root)).toEqual({ both: sh(root, "seq 10"), theirs: "theirs" });
  });

  it("not a stash that it popped, which is now nowhere else; but its own work that it stashed for a moment", async () => {
    const root = repository("echo 0 > a; echo 0 > own");
    sh(root, "echo mine > a; echo mine > b; git stash -qu");
    const session = await sessionIn(root, "echo 1 > own; git stash -q; git stash pop -q", "git stash pop -q");
    expect((await session.restore()).kept).toEqual([
      { path: "a", reason: "pulled" },
      { path: "b", reason: "pulled" },
    ]);
    expect(filesIn(root)).toEqual({ a: "mine", b: "mine", own: "0" });
  });

  it("not what changed while another session was at work too, even once that is deleted", async () => {
    const root = repository();
    const [first, second] = [await sessionIn(root), await sessionIn(root)];
    const end = await first.begin("echo 1 > before");
    await second.turn("echo 2 > during");
    sh(root, "echo 1 > after");
    await end();
    const kept = [{ path: "during", reason: "shared" }];
    expect(await first.restore(1, { dryRun: true })).toMatchObject({ changed: ["after", "before"], kept });
    expect(await second.restore(1, { dryRun: true })).toMatchObject({ changed: [], kept });
    expect((await second.restore(1, { dryRun: true, include: ["."] })).changed).toEqual(["during"]);

    new SessionStore().trash(second.file);
    await collectGarbage(new SessionStore(), { trash: true });
    expect((await first.restore()).changed).toEqual([]);
  });

  it("a turn that was killed only on request, and without another session's later turn", async () => {
    const root = repository();
    const session = await sessionIn(root);
    await (await session.begin("echo 1 > half"))({ isKilled: true });
    await sessionIn(root, "echo 2 > theirs");
    expect(await session.restore()).toMatchObject({ changed: [], hasUnfinished: true });
    await session.restore(1, { unfinished: true });
    expect(filesIn(root)).toEqual({ theirs: "2" });
  });
});

describe("git's own settings", () => {
  it("a repository that git distrusts has no checkpoints, and is not taken for a plain folder", async () => {
    const root = repository("echo secret >> .git/info/exclude; echo key > secret");
    vi.stubEnv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1");
    vi.stubEnv("GIT_CONFIG_NOSYSTEM", "1");
    const session = await sessionIn(root, "true");
    expect(session.open().tree.checkpoints()[0]).toMatchObject({
      missing: expect.stringContaining("safe.directory"),
    });
    await expect(session.fork()).rejects.toThrow(withCode("UNTRUSTED_REPOSITORY"));
  });

  it("worktrees work under safe.bareRepository, and their set-up does not inherit GIT_DIR", async () => {
    const root = repository("echo 0 > a");
    sh(root, "git config --global safe.bareRepository explicit");
    const session = await sessionIn(root);
    vi.stubEnv("GIT_DIR", join(repository(), ".git"));
    const { cwd } = await session.fork({ worktree: { command: "git branch --show-current > a" } });
    vi.stubEnv("GIT_DIR", undefined);
    expect(filesIn(cwd).a).toMatch(/^offshoot\//);
    await collectGarbage(new SessionStore(), { worktrees: true });
    expect(sh(root, "git worktree list; git branch").split("\n")).toHaveLength(2);
  });
});
