import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { collectGarbage, forkWithFiles } from "@offshoot/session-files";
import {
  firstPrompt,
  git,
  MINE,
  mergeFork,
  prepare,
  prepareFork,
  requireCheckpoint,
  requireFiles,
  requireProject,
  restoreToStart,
  standingMerges,
  takeTurn,
  undoAfter,
  writeFiles,
} from "./project.ts";
import type { Scenario, World } from "./scenario.ts";

const checkpoint: Scenario = {
  async prepare(world) {
    await prepare(world);
    writeFiles(world.project, "edited");
  },
  async act(world, acknowledge) {
    using session = world.store.open("main");
    acknowledge(await takeTurn(world, session, () => undefined));
  },
  async verify(world, prompts) {
    requireProject(world, "edited");
    for (const entryId of prompts.slice(-1)) await requireCheckpoint(world, entryId, "edited");
  },
};

/** Each file as the disk spells it, with its contents. */
function spelledIn({ project }: World): string[] {
  return readdirSync(project, { recursive: true, withFileTypes: true })
    .filter((found) => found.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => `${path.slice(project.length + 1)}: ${readFileSync(path, "utf8")}`)
    .sort();
}

/** On a disk that ignores case a file cannot be at both names, so for a moment only its checkpoint has it. */
const restoreCase: Scenario = {
  async prepare(world) {
    const at = (path: string): string => join(world.project, path);
    mkdirSync(at("Parts"));
    writeFileSync(at("Button.tsx"), "button");
    writeFileSync(at("Parts/list.ts"), "list");
    using session = world.store.create(world.project);
    session.appendSessionInfo("main");
    await takeTurn(world, session, () => {
      renameSync(at("Button.tsx"), at("button.tsx"));
      renameSync(at("Parts"), at("parts"));
    });
  },
  act: restoreToStart,
  verify(world, _, isDone) {
    if (isDone) assert.deepEqual(spelledIn(world), ["Button.tsx: button", "Parts/list.ts: list"]);
  },
  async takeBack(world) {
    await undoAfter(world, 0);
    assert.deepEqual(spelledIn(world), ["button.tsx: button", "parts/list.ts: list"]);
  },
};

export const FILE_SCENARIOS: Record<string, Scenario> = {
  checkpoint,
  "first-checkpoint": {
    prepare({ project, store }) {
      writeFiles(project, "edited");
      writeFileSync(join(project, MINE), MINE);
      using session = store.create(project);
      session.appendSessionInfo("main");
    },
    act: checkpoint.act,
    verify: checkpoint.verify,
  },
  "copied-checkpoint": {
    prepare({ project, store }) {
      writeFiles(project, "edited");
      writeFileSync(join(project, MINE), MINE);
      mkdirSync(join(project, "many"));
      for (let number = 0; number < 520; number++)
        writeFileSync(join(project, "many", `${number}`), `${number}`);
      for (const command of ["init", "add .", "commit --message=All", "gc"])
        git(project, ...command.split(" "));
      using session = store.create(project);
      session.appendSessionInfo("main");
    },
    act: checkpoint.act,
    async verify(world, prompts, isDone) {
      await checkpoint.verify(world, prompts, isDone);
      if (!isDone) return;
      const directory = join(world.store.home, "checkpoints", "v1");
      execFileSync("git", ["--git-dir", directory, "fsck"], { stdio: "pipe" });
      const all = readdirSync(directory, { recursive: true, encoding: "utf8" });
      assert(
        all.some((path) => path.endsWith(".idx")),
        "Nothing was copied.",
      );
      assert.deepEqual(
        all.filter((path) => path.includes("copying-")),
        [],
      );
    },
  },
  restore: {
    prepare,
    act: restoreToStart,
    verify: (world, _, isDone) => requireProject(world, "old", ...(isDone ? [] : ["new"])),
    async takeBack(world) {
      await undoAfter(world, 0);
      requireProject(world, "new");
    },
  },
  "restore-case": restoreCase,
  worktree: {
    prepare,
    async act(world, acknowledge) {
      const { store } = world;
      const point = { entryId: firstPrompt(world), position: "before" } as const;
      acknowledge(
        (await forkWithFiles(store.open("main"), { ...point, worktree: true, store: store.options })).file,
      );
    },
    verify(world, forks) {
      requireProject(world, "new");
      assert(forks.every(existsSync), "An acknowledged fork is lost.");
      for (const { cwd, depth } of world.store.list().sessions) if (depth > 0) requireFiles(cwd, "old");
      execFileSync("git", ["worktree", "list"], { cwd: world.project, stdio: "pipe" });
    },
  },
  merge: {
    prepare: prepareFork,
    act: async (world) => void (await mergeFork(world)),
    verify(world, _, isDone) {
      requireProject(world, "theirs", ...(isDone ? [] : ["new"]));
      requireFiles(world.store.open("other").getCwd(), "theirs");
      if (isDone) assert.equal(standingMerges(world), 1);
    },
    async takeBack(world) {
      await undoAfter(world, 0);
      requireProject(world, "new");
      assert.equal(standingMerges(world), 0);
    },
  },
  gc: {
    async prepare(world) {
      await prepare(world);
      const { store, project } = world;
      store.trash((await forkWithFiles(store.open("main"), { worktree: true, store: store.options })).file);
      const spare = store.create(project);
      await takeTurn(world, spare, () => writeFiles(project, "spare"));
      spare.close();
      store.trash(spare.getSessionId());
    },
    act: async ({ store }) => void (await collectGarbage(store, { trash: true })),
    async verify(world, _, isDone) {
      requireProject(world, "spare");
      await requireCheckpoint(world, firstPrompt(world), "old");
      if (isDone) assert.deepEqual(world.store.listTrash(), []);
    },
  },
};
