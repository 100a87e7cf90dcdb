import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type AppendCustom,
  CheckpointRecorder,
  collectGarbage,
  forkWithFiles,
  SessionFiles,
} from "@offshoot/runtime";
import type { SessionManager } from "@offshoot/session-manager";
import type { Scenario, World } from "./scenario.ts";

const NAMES = ["a", "b", "c", "d"];
/** The user's own file, which no turn touches. */
const MINE = "mine";

const textOf = (name: string, version: string): string => `${version} ${name}\n`.repeat(100);

function writeFiles(folder: string, version: string): void {
  for (const name of NAMES) writeFileSync(join(folder, name), textOf(name, version));
}

function requireFiles(folder: string, ...versions: string[]): void {
  for (const name of NAMES) {
    const text = readFileSync(join(folder, name), "utf8");
    assert(
      versions.some((version) => text === textOf(name, version)),
      `${name} is not ${versions.join(" or ")}.`,
    );
  }
}

/** Returns its prompt's id. */
async function takeTurn({ store }: World, session: SessionManager, work: () => void): Promise<string> {
  let missing: string | undefined;
  const recorder = new CheckpointRecorder({
    cwd: session.getCwd(),
    sessionFile: session.getSessionFile() ?? "",
    store: store.options,
    warn: (message) => {
      missing = message;
    },
  });
  const append: AppendCustom = ({ customType, data }) => void session.appendCustomEntry(customType, data);
  await recorder.start(append);
  const promptId = session.appendMessage({ role: "user", content: "Change the files" });
  work();
  await recorder.end(append);
  assert.equal(missing, undefined);
  return promptId;
}

/** A session named `main`, whose one turn has taken the files from "old" to "new". */
async function prepare(world: World): Promise<void> {
  const { project, store } = world;
  writeFiles(project, "old");
  for (const command of ["init", "add .", "-c user.name=Test -c user.email=test@localhost commit -m Old"])
    execFileSync("git", command.split(" "), { cwd: project, stdio: "pipe" });
  using session = store.create(project);
  session.appendSessionInfo("main");
  await takeTurn(world, session, () => writeFiles(project, "new"));
  writeFileSync(join(project, MINE), MINE);
}

function requireProject({ project }: World, ...versions: string[]): void {
  requireFiles(project, ...versions);
  assert.equal(readFileSync(join(project, MINE), "utf8"), MINE);
}

async function requireCheckpoint({ store }: World, entryId: string, version: string): Promise<void> {
  const files = new SessionFiles(store.open("main"), store.options);
  await files.withScratchCopy(files.at({ entryId, position: "before" }).snapshot, {}, async ({ cwd }) =>
    requireFiles(cwd, version),
  );
}

const firstPrompt = ({ store }: World): string => store.open("main").resolveEntry("@1");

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
  restore: {
    prepare,
    async act(world) {
      const files = new SessionFiles(world.store.open("main"), world.store.options);
      await files.restore({ entryId: firstPrompt(world), position: "before" });
    },
    verify: (world, _, isDone) => requireProject(world, "old", ...(isDone ? [] : ["new"])),
  },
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
    async prepare(world) {
      await prepare(world);
      const { store } = world;
      const { file } = await forkWithFiles(store.open("main"), {
        name: "other",
        worktree: true,
        store: store.options,
      });
      using fork = store.open(file);
      await takeTurn(world, fork, () => writeFiles(fork.getCwd(), "theirs"));
    },
    async act({ store }) {
      const { Experiments } = await import("@offshoot/experiments");
      await new Experiments({ store }).merge("other");
    },
    verify(world, _, isDone) {
      requireProject(world, "theirs", ...(isDone ? [] : ["new"]));
      requireFiles(world.store.open("other").getCwd(), "theirs");
      const merges = world.store
        .open("main")
        .getEntries()
        .filter(({ type }) => type === "custom_message");
      if (isDone) assert.equal(merges.length, 1);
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
