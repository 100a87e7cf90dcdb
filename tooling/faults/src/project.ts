// The project that the file scenarios work on, and what they ask of it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { MergeOptions, MergeResult } from "@offshoot/experiments";
import {
  type AppendCustom,
  CheckpointRecorder,
  forkWithFiles,
  OperationLog,
  SessionFiles,
} from "@offshoot/session-files";
import type { SessionManager } from "@offshoot/session-manager";
import type { World } from "./scenario.ts";

const NAMES = ["a", "b", "c", "d"];
/** The user's own file, which no turn touches. */
export const MINE = "mine";

const textOf = (name: string, version: string): string => `${version} ${name}\n`.repeat(100);

export function writeFiles(folder: string, version: string): void {
  for (const name of NAMES) writeFileSync(join(folder, name), textOf(name, version));
}

export function requireFiles(folder: string, ...versions: string[]): void {
  for (const name of NAMES) {
    const text = readFileSync(join(folder, name), "utf8");
    assert(
      versions.some((version) => text === textOf(name, version)),
      `${name} is not ${versions.join(" or ")}.`,
    );
  }
}

/** Returns its prompt's id. */
export async function takeTurn({ store }: World, session: SessionManager, work: () => void): Promise<string> {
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
export async function prepare(world: World): Promise<void> {
  const { project, store } = world;
  writeFiles(project, "old");
  for (const command of ["init", "add .", "-c user.name=Test -c user.email=test@localhost commit -m Old"])
    execFileSync("git", command.split(" "), { cwd: project, stdio: "pipe" });
  using session = store.create(project);
  session.appendSessionInfo("main");
  await takeTurn(world, session, () => writeFiles(project, "new"));
  writeFileSync(join(project, MINE), MINE);
}

export function requireProject({ project }: World, ...versions: string[]): void {
  requireFiles(project, ...versions);
  assert.equal(readFileSync(join(project, MINE), "utf8"), MINE);
}

export async function requireCheckpoint({ store }: World, entryId: string, version: string): Promise<void> {
  const files = new SessionFiles(store.open("main"), store.options);
  await files.withScratchCopy(files.at({ entryId, position: "before" }).snapshot, {}, async ({ cwd }) =>
    requireFiles(cwd, version),
  );
}

export const firstPrompt = ({ store }: World): string => store.open("main").resolveEntry("@1");

export async function restoreToStart(world: World): Promise<void> {
  const files = new SessionFiles(world.store.open("main"), world.store.options);
  await files.restore({ entryId: firstPrompt(world), position: "before" });
}

/** As `prepare`, with a fork named `other` whose turn has made the files in its worktree "theirs". */
export async function prepareFork(world: World, setUp?: string): Promise<void> {
  await prepare(world);
  const { store } = world;
  const { file } = await forkWithFiles(store.open("main"), {
    name: "other",
    worktree: { command: setUp },
    store: store.options,
  });
  using fork = store.open(file);
  await takeTurn(world, fork, () => writeFiles(fork.getCwd(), "theirs"));
}

export async function mergeFork({ store }: World, options?: MergeOptions): Promise<MergeResult> {
  const { Experiments } = await import("@offshoot/experiments");
  return new Experiments({ store }).merge("other", options);
}

/** How many merges `main` has had, less those that it has been told were undone. */
export function standingMerges({ store }: World): number {
  return store
    .open("main")
    .tree.merges()
    .reduce((count, { undoes }) => count + (undoes ? -1 : 1), 0);
}

/** Takes back, the newest first, each operation that came after the first few and has not been taken back. */
export async function undoAfter({ store, project }: World, count: number): Promise<void> {
  const log = new OperationLog(store);
  const later = (await log.list()).reverse().slice(count).reverse();
  for (const { id, undoes } of later) {
    const isStanding = (await log.list()).some((each) => each.id === id && each.state !== "undone");
    // A merge that could not be recorded has taken itself back.
    const isRollback = later.some((each) => each.id === undoes);
    if (isStanding && !isRollback) await log.undo(id, { cwd: project });
  }
}

const IDENTITY = ["-c", "user.name=Test", "-c", "user.email=test@localhost"];

export const git = (cwd: string, ...args: string[]): string =>
  execFileSync("git", [...IDENTITY, ...args], { cwd, encoding: "utf8", stdio: "pipe" }).trim();
