// A freed worktree whose return was killed during its set-up.
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, scratchRepository, writeFile } from "@offshoot/test-kit";
import { claimWorktree, OperationStore } from "@offshoot/workspace/internal";
import { expect, it } from "vitest";
import { contentsOf, project } from "./folders.ts";

const BRING_BACK = `
  const { CheckpointStore } = await import("@offshoot/workspace");
  await new CheckpointStore({ home: process.argv[1] }).bringBack(process.argv[2]);`;

async function halfBack() {
  const { root: origin, home, store, write, copy } = project(scratchRepository());
  write({ config: "plain\n" });
  const trigger = join(scratchFolder(), "kill");
  const command = `echo set-up > config; if [ -e '${trigger}' ]; then kill -KILL $PPID; fi`;
  const { root } = await copy(await store.snapshot(origin), { command });
  const fork = project(root, { home });
  await fork.turn({ config: "the session's\n" });
  const sessions = [{ id: "owner", title: "Fork", cwd: root }];
  const snapshots = fork.spans.flatMap(({ start, end }) => [start, end]);
  const findReferences = async () => ({ snapshots, owners: new Set(["owner"]), folders: [], sessions });
  const free = async () => (await store.collect({ findReferences })).worktrees[0];
  claimWorktree(root, "owner");
  const { operationId } = await free();

  writeFile(trigger, "");
  const killed = spawnSync(process.execPath, ["--input-type=module", "-e", BRING_BACK, home, root], {
    cwd: import.meta.dirname,
  });
  rmSync(trigger);
  expect([killed.signal, contentsOf(root)]).toEqual(["SIGKILL", { config: "set-up\n" }]);
  return { ...fork, free, operationId, operations: new OperationStore({ home }) };
}

it("still counts as freed, and its next use gives the session its own files", async () => {
  const { root, store, spans, operations, operationId, contents, restore } = await halfBack();
  expect((await store.snapshot(root)).tree).toBe(spans[0].end.tree);
  expect(operations.freedBy(root)).toBe(operationId);
  expect(await store.bringBack(root)).toEqual([expect.stringMatching(/cut short.*config/)]);
  expect([contents(), store.isFreed(root)]).toEqual([{ config: "the session's\n" }, false]);
  await restore();
  expect(contents()).toEqual({ config: "set-up\n" });
});

it("loses no edit that was made there meanwhile", async () => {
  const { root, store, write, free, operations, contents } = await halfBack();
  write({ notes: "mine" });
  expect(await free()).toMatchObject({ kept: "unsaved work" });
  await store.bringBack(root);
  await operations.undo(operations.list(root).at(-1), {});
  expect(contents()).toMatchObject({ notes: "mine" });
});

it("is finished before a turn starts in it", async () => {
  const { root, store, write } = await halfBack();
  const work = store.beginWork(root);
  const start = await work.snapshot();
  write({ added: "" });
  expect(await store.changes(start, await work.snapshot())).toEqual([{ path: "added", status: "added" }]);
  work.release();
});
