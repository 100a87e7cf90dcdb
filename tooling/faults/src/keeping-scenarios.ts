// One of two forks is kept. The other has a commit, a hand edit and an ignored note, which must all come back.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { forkWithFiles, OperationLog } from "@offshoot/session-files";
import { git, prepareFork, requireFiles, requireProject } from "./project.ts";
import type { Scenario, World } from "./scenario.ts";

const OWN_FILES = { ".gitignore": "note\n", note: "Ignored", edit: "By hand" };

function loserOf({ store }: World): { id: string; cwd: string } {
  const loser = [...store.list().sessions, ...store.listTrash()].find(({ name }) => name === "other");
  assert(loser, "The session is lost.");
  return loser;
}

async function prepare(world: World): Promise<void> {
  await prepareFork(world);
  const { store } = world;
  await forkWithFiles(store.open("main"), { name: "kept", worktree: true, store: store.options });
  const { cwd } = loserOf(world);
  git(cwd, "commit", "-am", "Theirs");
  for (const [name, text] of Object.entries(OWN_FILES)) writeFileSync(join(cwd, name), text);
}

async function keep(world: World): Promise<void> {
  const sessionId = world.store.open("kept").getSessionId();
  const { spared } = await new OperationLog(world.store).keep({
    sessionId,
    subject: "one",
    others: [loserOf(world).id],
  });
  assert.deepEqual(spared, []);
}

/** Takes back each keeping that still stands. */
async function undoKeeping({ store, project }: World): Promise<void> {
  const log = new OperationLog(store);
  for (const { id, kind, state } of await log.list())
    if (kind === "keep" && state !== "undone") await log.undo(id, { cwd: project });
}

function requireBack(world: World): void {
  const cwd = world.store.open("other").getCwd();
  requireFiles(cwd, "theirs");
  for (const [name, text] of Object.entries(OWN_FILES))
    assert.equal(readFileSync(join(cwd, name), "utf8"), text);
  assert.match(git(cwd, "log", "-1", "--format=%s%d"), /^Theirs \(HEAD -> offshoot\/other-\w+\)$/);
  assert.deepEqual(world.store.listTrash(), []);
}

async function requireCleared(world: World): Promise<void> {
  const standing = (await new OperationLog(world.store).list()).filter(({ state }) => state !== "undone");
  assert.deepEqual(
    standing.flatMap(({ kind, state }) => (kind === "undo" ? [] : `${kind} ${state}`)),
    ["keep done"],
  );
  assert.deepEqual(
    world.store.listTrash().map(({ name }) => name),
    ["other"],
  );
  assert(!existsSync(loserOf(world).cwd), "The worktree is still there.");
  assert.doesNotMatch(git(world.project, "branch") + git(world.project, "worktree", "list"), /other/);
}

export const KEEPING_SCENARIOS: Record<string, Scenario> = {
  keep: {
    prepare,
    act: keep,
    async verify(world, _, isDone) {
      requireProject(world, "new");
      loserOf(world);
      if (!isDone) return;
      await requireCleared(world);
      await undoKeeping(world);
      requireBack(world);
    },
    async takeBack(world) {
      await undoKeeping(world);
      requireBack(world);
    },
  },
  "undo-keep": {
    async prepare(world) {
      await prepare(world);
      await keep(world);
    },
    act: undoKeeping,
    verify(world, _, isDone) {
      requireProject(world, "new");
      loserOf(world);
      if (isDone) requireBack(world);
    },
    async takeBack(world) {
      await keep(world);
      assert(!existsSync(loserOf(world).cwd), "The worktree is still there.");
    },
  },
};
