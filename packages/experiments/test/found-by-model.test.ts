// Each of these is a history of `npm run laws`, cut down to what it needs.
import { statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Experiments } from "@offshoot/experiments";
import { collectGarbage, OperationLog, SessionFiles } from "@offshoot/session-files";
import { SessionStore } from "@offshoot/session-manager";
import { writeFile } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { filesIn, repository, sessionIn, sh } from "../../session-files/test/project.ts";
import { startLab } from "./lab.ts";

const quietly = { summary: "" };
const lowerSizeLimit = () =>
  writeFile(join(homedir(), ".offshoot", "settings.json"), '{ "maxFileMiB": 0.001 }');

/** A session with one turn and a fork of it, with no agent. */
async function forked(script = "seq 9 > a") {
  const [root, store] = [repository(script), new SessionStore()];
  const parent = await sessionIn(root, "true");
  const [fork, lab] = [await parent.fork(), new Experiments({ store })];
  const merge = (options = {}) => lab.merge(fork.file, { ...quietly, ...options });
  return { root, parent, fork, lab, merge, log: new OperationLog(store) };
}

it("names a large file that another session may have made", async () => {
  lowerSizeLimit();
  const { lab, parent, store, say, fork } = await startLab();
  const { file, cwd } = await fork(parent);
  await say(store.create(cwd).getSessionFile(), "seq 1000 > large");
  expect((await lab.merge(file, quietly)).kept).toEqual([{ path: "large", reason: "shared" }]);
});

it.each([false, true])(
  "does not delete what went with a freed worktree (merged before: %s)",
  async (isMerged) => {
    lowerSizeLimit();
    const { lab, parent, store, say, fork } = await startLab();
    await say(parent, "echo small > data");
    const { file } = await fork(parent);
    await say(file, "seq 1000 >> data; echo b > b");
    if (isMerged) await lab.merge(file, quietly);
    await collectGarbage(store, { worktrees: true, force: true });
    await new SessionFiles(store.open(file)).bringBack();
    await collectGarbage(store);
    const { changed, kept } = await lab.merge(file, quietly);
    expect(changed).not.toContain("data");
    expect(kept).toEqual([{ path: "data", reason: "large" }]);
  },
);

it("leaves another session's work after a merge is undone and redone", async () => {
  const { lab, parent, store, say, fork } = await startLab();
  const { file, cwd } = await fork(parent);
  await say(file, "echo b > b");
  const log = new OperationLog(store);
  const undone = await log.undo((await lab.merge(file, quietly)).operationId);
  await say(store.create(cwd).getSessionFile(), "echo other > other");
  await log.undo(undone.operationId);
  expect(await lab.merge(file, quietly)).toMatchObject({
    changed: [],
    kept: [{ path: "other", reason: "shared" }],
  });
});

it("brings commits that the fork has rebased onto where they were", async () => {
  const { lab, parent, say, fork } = await startLab();
  const { file } = await fork(parent);
  const git = "git -c user.name=T -c user.email=t@example.com";
  await say(file, `echo b > b; git add b; ${git} commit -qm B; ${git} rebase -q --signoff main`);
  expect(await lab.merge(file, quietly)).toMatchObject({ changed: ["b"], kept: [] });
});

it("does not bring what another session merged into the fork's folder", async () => {
  const { fork, merge, lab } = await forked();
  const neighbour = await sessionIn(fork.cwd, "true");
  const its = await neighbour.fork();
  await its.turn("echo other > other");
  await lab.merge(its.file, quietly);
  await fork.turn("echo own > own");
  expect(await merge()).toMatchObject({ changed: ["own"], kept: [{ path: "other", reason: "shared" }] });
});

it("offers again a file whose merge over a conflict was taken back", async () => {
  const { parent, fork, merge } = await forked("seq 9 > a; seq 9 > b");
  await fork.turn("echo fork | tee -a a >> b");
  await parent.turn("rm a");
  await parent.turn("echo parent >> b");
  await merge({ markers: true });
  await parent.files().restore(parent.point(2, "after"));
  expect((await merge({ dryRun: true })).conflicts).toEqual(["a"]);
});

it("brings again the part of a file that the undo of an older merge took out", async () => {
  const { root, fork, merge, log } = await forked();
  await fork.turn("sed -i s/^2$/two/ a");
  const first = await merge();
  await fork.turn("sed -i s/^8$/eight/ a");
  await merge();
  await log.undo(first.operationId);
  await merge();
  expect(filesIn(root).a).toBe(filesIn(fork.cwd).a);
});

it("does not take a redone merge for the fork's latest", async () => {
  const { root, fork, merge, log } = await forked();
  await fork.turn("true");
  const undone = await log.undo((await merge()).operationId);
  await fork.turn("seq 3 > b");
  await merge();
  sh(root, "echo mine >> b");
  await log.undo(undone.operationId);
  await fork.turn("rm b");
  expect((await merge({ dryRun: true })).conflictKinds).toEqual({ b: "deleted in fork" });
});

it.each(["true", "seq 3 > b"])(
  "names a fork's undoing of its own work that was merged and then taken out by hand (beside: %s)",
  async (beside) => {
    const { root, fork, merge } = await forked();
    await fork.turn("echo 10 >> a");
    await merge();
    await fork.turn(`seq 9 > a; ${beside}`);
    await merge();
    expect((await merge({ dryRun: true })).warnings).toEqual([]);
    sh(root, "echo 10 >> a");
    expect(await merge({ dryRun: true })).toMatchObject({
      changed: [],
      warnings: [expect.stringMatching(/taken out by hand.*: a\.$/)],
    });
  },
);

it("does not bring back an old version of a deleted file that a pull made again", async () => {
  const root = repository("seq 9 > a");
  sh(root, "git switch -qc other; echo 10 >> a; git commit -qam P; git switch -q main; rm a");
  const fork = await (await sessionIn(root, "true")).fork();
  await fork.turn("git merge -q other");
  expect(await new Experiments({ store: new SessionStore() }).merge(fork.file, quietly)).toMatchObject({
    changed: [],
    kept: [{ path: "a", reason: "pulled" }],
  });
});

it("does not make a private file readable because a rebase wrote it", async () => {
  const { root, fork, merge } = await forked("seq 9 > a; chmod 600 a");
  sh(root, "git commit -q --allow-empty -m Later");
  await fork.turn("echo 10 >> a; git commit -qam A; git rebase -q main");
  expect(await merge()).toMatchObject({ changed: ["a"], kept: [{ path: "a", reason: "pulled" }] });
  expect(statSync(join(root, "a")).mode & 0o777).toBe(0o600);
});

it("says of what kind each conflict of an undo is", async () => {
  const { root, fork, merge, lab } = await forked("seq 9 > a; seq 9 > gone");
  await fork.turn("echo fork >> a; echo fork >> gone; echo fork > added");
  await merge();
  sh(root, "sed -i s/fork/mine/ a added; rm gone");
  const conflictKinds = { a: "text", added: "changed since", gone: "deleted since" };
  expect(await lab.undoMerge(fork.file, { dryRun: true })).toMatchObject({ conflictKinds });
  expect(await lab.undoMerge(fork.file, { markers: true })).toMatchObject({ conflictKinds });
  expect(filesIn(root)).toEqual({
    a: expect.stringContaining("<<<<<<<"),
    added: "mine",
    gone: sh(root, "seq 9"),
  });
});

it.each([
  ["600", "644", "600"],
  ["700", "755", "600"],
  ["644", "600", "644"],
])("brings each change of permissions, from %s to %s and then %s", async (first, ...later) => {
  const { root, fork, merge } = await forked(`seq 9 > a; chmod ${first} a`);
  for (const mode of later) {
    await fork.turn(`chmod ${mode} a`);
    expect((await merge()).changed).toEqual(["a"]);
    expect((statSync(join(root, "a")).mode & 0o777).toString(8)).toBe(mode);
  }
});
