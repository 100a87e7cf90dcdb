import { existsSync } from "node:fs";
import { collectGarbage, OperationLog } from "@offshoot/session-files";
import { SessionStore } from "@offshoot/session-manager";
import { withCode } from "@offshoot/test-kit";
import { expect, it } from "vitest";
import { filesIn, repository, sessionIn, sh } from "./project.ts";

const told = async (cwd) =>
  (await new OperationLog().list({ cwd })).map(({ kind, state }) => `${kind} ${state}`);

it("takes back any operation, and not only the latest; and an undo is undone like any other", async () => {
  const [root, log] = [repository(), new OperationLog()];
  const [first, second] = [await sessionIn(root, "echo 1 > a"), await sessionIn(root, "echo 2 > b")];
  const { operationId } = await first.restore();
  await second.restore();

  expect(await log.undo(operationId, { dryRun: true })).toMatchObject({
    changed: ["a"],
    operation: { summary: "Restored the files to before turn 1" },
  });
  expect(filesIn(root)).toEqual({});
  await log.undo(operationId);
  expect(filesIn(root)).toEqual({ a: "1" });
  await expect(log.undo(operationId)).rejects.toThrow(/taken back already/);
  await expect(first.files().undoRestore()).rejects.toThrow(withCode("NOT_FOUND"));

  await log.undo(undefined, { cwd: root });
  expect(filesIn(root)).toEqual({});
  expect(await told(root)).toEqual(["undo done", "undo undone", "restore done", "restore done"]);
  await first.files().undoRestore();
  expect(filesIn(root)).toEqual({ a: "1" });
});

it("stops at a later edit, and brings back one that a forced undo lost", async () => {
  const [root, log] = [repository("echo start > a"), new OperationLog()];
  const { operationId } = await (await sessionIn(root, "echo agent > a")).restore();
  sh(root, "echo mine > a");
  await expect(log.undo(operationId)).rejects.toThrow(withCode("RESTORE_CONFLICT"));
  const forced = await log.undo(operationId, { force: true });
  expect(filesIn(root)).toEqual({ a: "agent" });
  await collectGarbage(new SessionStore());
  await log.undo(forced.operationId);
  expect(filesIn(root)).toEqual({ a: "mine" });
});

it("lists a project with its worktrees, from any folder in either, and no other project", async () => {
  const [root, other] = [repository("mkdir sub; echo 0 > sub/a"), repository()];
  const fork = await (await sessionIn(root)).fork();
  await fork.turn("echo 1 > a");
  await fork.restore();
  for (const cwd of [root, `${root}/sub`, fork.cwd]) expect(await told(cwd)).toEqual(["restore done"]);
  expect(await told(other)).toEqual([]);
  await expect(new OperationLog().undo(undefined, { cwd: other })).rejects.toThrow(withCode("NOT_FOUND"));
  await expect(new OperationLog().undo("")).rejects.toThrow(withCode("NOT_FOUND"));
});

it("takes a session out of the trash, and puts it there again", async () => {
  const [store, log] = [new SessionStore(), new OperationLog()];
  const { file, cwd } = await sessionIn(repository(), "true");
  const deletion = OperationLog.idOf(store.trash(file));
  const { operationId } = await log.undo(deletion);
  expect(existsSync(file)).toBe(true);
  await log.undo(operationId);
  expect(existsSync(file)).toBe(false);
  expect(await told(cwd)).toEqual(["undo done", "undo undone", "delete done"]);
  await log.undo(deletion);
  expect(existsSync(file)).toBe(true);
});

it("brings a freed worktree back and frees it again, but never with new work in it", async () => {
  const log = new OperationLog();
  const parent = await sessionIn(repository("echo .env > .gitignore"));
  const fork = await parent.fork();
  await fork.turn("echo 1 > a");
  const [{ operationId }] = (await collectGarbage(new SessionStore(), { worktrees: true })).worktrees;
  const back = await log.undo(operationId);
  expect(filesIn(fork.cwd).a).toBe("1");

  sh(fork.cwd, "echo key > .env");
  await expect(log.undo(back.operationId)).rejects.toThrow(/nowhere else: \.env/);
  sh(fork.cwd, "rm .env");
  await log.undo(back.operationId);
  expect(existsSync(fork.cwd)).toBe(false);
  await fork.files().bringBack();
  expect((await told(parent.cwd)).at(-1)).toBe("free undone");
});
