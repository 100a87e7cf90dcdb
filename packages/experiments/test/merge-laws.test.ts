import { existsSync } from "node:fs";
import { collectGarbage, OperationLog, SessionFiles } from "@offshoot/session-files";
import { git, withCode, writeFile } from "@offshoot/test-kit";
import { describe, expect, it } from "vitest";
import { read, startLab } from "./lab.ts";

const COMMIT = "git add -A; git -c user.name=T -c user.email=t@example.com commit -qm Work";
const lines = (count, changed = {}) =>
  Array.from({ length: count }, (_, place) => `${changed[place + 1] ?? `line ${place + 1}`}\n`).join("");
const quietly = { summary: "" };

describe("a later merge", () => {
  it("brings again what a restore or git took out of the parent, and names what a hand took out", async () => {
    const { lab, parent, cwd, store, say, fork } = await startLab();
    const [first] = await say(parent, "true");
    const { file } = await fork(parent);
    await say(file, "echo lib > lib; echo junk > junk");
    await lab.merge(file, quietly);
    await new SessionFiles(store.open(parent)).restore({ entryId: first, position: "before" });
    await say(file, "echo use > use");
    expect((await lab.merge(file, quietly)).changed).toEqual(["junk", "lib", "use"]);

    git(cwd, "clean", "--force");
    expect((await lab.merge(file, quietly)).changed).toEqual(["junk", "lib", "use"]);
    git(cwd, "clean", "--force", "junk");
    expect(await lab.merge(file, quietly)).toMatchObject({
      brings: "nothing",
      warnings: [expect.stringMatching(/by hand.*junk/)],
    });
  });

  it("does not bring the files twice when the parent has moved to another branch of its conversation", async () => {
    const { lab, parent, cwd, live, say, fork } = await startLab();
    const [first] = await say(parent, "true");
    const { file } = await fork(parent);
    await say(file, "echo one > new");
    await lab.merge(file, quietly);
    await live(parent, (runtime) => runtime.navigateTree(first));
    await say(file, "echo two > new");
    const { summary } = await lab.merge(file, { dryRun: true });
    expect(summary).toMatch(/echo one[\s\S]*echo two/);
    await lab.merge(file, { summary });
    expect(read(cwd, "new")).toBe("two\n");
  });
});

describe("only the fork's own work is brought:", () => {
  it("not its set-up's, even from a freed worktree, which stays freed", async () => {
    const { lab, parent, cwd, store, say, fork } = await startLab({ config: lines(9) });
    const made = await fork(parent, {
      worktree: { command: "sed -i 's/line 1/port/' config; echo x > generated" },
    });
    await say(made.file, "sed -i 's/line 9/own/' config");
    const before = await lab.compare(parent, made.file).then(({ files }) => files);
    await collectGarbage(store, { worktrees: true });
    expect((await lab.compare(parent, made.file)).files).toEqual(before);
    expect((await lab.merge(made.file, quietly)).changed).toEqual(["config"]);
    expect({ config: read(cwd, "config"), isBack: existsSync(made.cwd) }).toEqual({
      config: lines(9, { 9: "own" }),
      isBack: false,
    });
  });

  it("not the edits and deletions of a race's check, during which its folder cannot be freed", async () => {
    const { lab, parent, cwd, store, say } = await startLab({ both: lines(9), deleted: "x" });
    await say(parent, "true");
    const check = `sed -i 's/line 1/check/' both; rm deleted; touch ${cwd}/.git/checking; until [ -e ${cwd}/.git/go ]; do sleep 0.05; done`;
    const running = (
      await lab.planRace(parent, { prompts: ["sed -i 's/line 9/own/' both"], check, baseline: false })
    ).run();
    await expect.poll(() => existsSync(`${cwd}/.git/checking`), { timeout: 60_000 }).toBe(true);
    const { worktrees } = await collectGarbage(store, { worktrees: true, force: true });
    writeFile(`${cwd}/.git/go`, "");
    const [run] = (await running).runs;
    expect({ kept: worktrees[0].kept, passed: run.check.passed }).toEqual({ kept: "running", passed: true });

    expect((await lab.compare(parent, run.sessionId)).files).toMatchObject([
      { path: "both", patch: expect.not.stringContaining("check") },
    ]);
    expect((await lab.merge(run.sessionId, quietly)).changed).toEqual(["both"]);
    expect(read(cwd, "both")).toBe(lines(9, { 9: "own" }));
  });

  it("not what it pulled, nor another session's turn in its folder; and its commits are named", async () => {
    const { lab, parent, cwd, say, fork } = await startLab({ both: lines(9) });
    git(cwd, "switch", "-c", "upstream");
    for (const [name, text] of [
      ["pulled", "x"],
      ["both", lines(9, { 1: "upstream" })],
    ])
      writeFile(`${cwd}/${name}`, text);
    for (const args of ["add .", "commit -m Upstream", "switch main"]) git(cwd, ...args.split(" "));
    const { file } = await fork(parent);
    await say(file, `git merge -q upstream; sed -i 's/line 9/own/' both; ${COMMIT}`);
    await say((await fork(file, { worktree: false })).file, "echo x > theirs");

    expect(await lab.merge(file, quietly)).toMatchObject({
      changed: ["both"],
      kept: [
        { path: "both", reason: "pulled" },
        { path: "pulled", reason: "pulled" },
        { path: "theirs", reason: "shared" },
      ],
      warnings: [expect.stringMatching(/2 commits.*offshoot\//)],
    });
    expect(read(cwd, "both")).toBe(lines(9, { 9: "own" }));
    expect((await lab.merge(file, { ...quietly, include: ["theirs"] })).changed).toEqual(["theirs"]);
  });
});

it("follows a rename on either side, and says what each kind of conflict leaves", async () => {
  const [moved, alsoMoved] = [lines(30), lines(30).toUpperCase()];
  const { lab, parent, cwd, say, fork, told } = await startLab({
    moved,
    alsoMoved,
    binary: "\0",
    gone: "0",
    edited: "1",
  });
  const { file } = await fork(parent);
  await say(
    file,
    "echo fork >> moved; mv alsoMoved there; printf '\\0f' > binary; echo fork > gone; rm edited; echo x > folder",
  );
  await say(
    parent,
    "mv moved here; echo parent >> alsoMoved; printf '\\0p' > binary; rm gone; echo parent > edited; mkdir folder; echo x > folder/a",
  );

  const { conflictKinds } = await lab.merge(file, { ...quietly, markers: true });
  expect(conflictKinds).toEqual({
    binary: "binary",
    gone: "deleted in parent",
    edited: "deleted in fork",
    folder: "blocked",
  });
  const names = ["moved", "here", "alsoMoved", "there", "binary", "gone", "edited"];
  expect(Object.fromEntries(names.map((name) => [name, read(cwd, name)]))).toEqual({
    here: `${moved}fork\n`,
    there: `${alsoMoved}parent\n`,
    binary: "\0p",
    gone: "fork\n",
    edited: "parent\n",
  });
  expect(told(parent)).toContain("the parent's version is kept");
  expect(told(parent)).not.toContain("gets conflict markers");
});

it("names what it leaves, each time, and needs a yes on another git branch", async () => {
  const { lab, parent, cwd, say, fork } = await startLab({ ".gitignore": ".env" });
  const { file } = await fork(parent);
  await say(file, "git init -q web; echo x > web/index; echo key > .env; echo x > new");
  git(cwd, "switch", "-c", "other");
  await expect(lab.merge(file, quietly)).rejects.toThrow(withCode("OTHER_BRANCH"));
  const kept = [
    { path: ".env", reason: "ignored" },
    { path: "web", reason: "repository" },
  ];
  expect(await lab.merge(file, { ...quietly, acrossBranches: true })).toMatchObject({
    changed: ["new"],
    kept,
    otherBranch: "main",
  });
  expect(await lab.merge(file)).toMatchObject({ brings: "nothing", kept });
});

it("adds the turns that a summary was written too early for", async () => {
  const { lab, parent, say, fork } = await startLab();
  const { file } = await fork(parent);
  await say(file, "echo first > one");
  const { forkLeafId } = await lab.merge(file, { dryRun: true });
  await say(file, "echo second > two");
  const { summary } = await lab.merge(file, { summary: "Mine.", summaryUpTo: forkLeafId });
  expect(summary).toMatch(/^Mine\.[\s\S]*echo second/);
  expect(summary).not.toContain("echo first");
});

it.each([true, false])(
  "the log undoes and redoes one merge of two, with its findings (worktree: %s)",
  async (worktree) => {
    const { lab, parent, cwd, store, say, fork, told } = await startLab();
    const log = new OperationLog(store);
    const merged = [];
    for (const name of ["one", "two"]) {
      const { file } = await fork(parent, { worktree });
      await say(file, worktree ? `touch ${name}` : "true");
      merged.push({ file, ...(await lab.merge(file, { summary: `Found ${name}` })) });
    }
    const state = () => ({
      found: told(parent)
        .match(/Found \w+/g)
        .sort(),
      hasOne: read(cwd, "one") !== undefined,
    });

    const { operationId } = await log.undo(merged[0].operationId);
    expect(state()).toEqual({ found: ["Found two"], hasOne: false });
    await log.undo(operationId);
    expect(state()).toEqual({ found: ["Found one", "Found two"], hasOne: worktree });
    expect((await lab.merge(merged[0].file)).brings).toBe("nothing");
    await lab.undoMerge(merged[0].file);
    expect(state()).toEqual({ found: ["Found two"], hasOne: false });
  },
);

it("lands on the branch that another program has just gone back to", async () => {
  const { lab, parent, live, say, fork } = await startLab();
  const [, second] = await say(parent, "true", "echo abandoned");
  const { file } = await fork(parent, { entryId: second, position: "before" });
  await say(file, "touch new");
  const context = await live(parent, async (runtime) => {
    await runtime.navigateTree(second);
    await lab.merge(file, { summary: "Found it" });
    await runtime.refresh();
    return JSON.stringify(runtime.session.buildSessionContext().messages);
  });
  expect({ hasFindings: context.includes("Found it"), hasOld: context.includes("abandoned") }).toEqual({
    hasFindings: true,
    hasOld: false,
  });
});
