import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import {
  conversation,
  listTree,
  sessionIdOf,
  sessionText,
  whileReadOnly,
  withCode,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import { expect, it, onTestFinished } from "vitest";

const text = `${sessionText(conversation(4))}damage and all`;
const depths = (store) => store.list().sessions.map(({ depth }) => depth);

it("takes a session out and puts it back, byte for byte, without touching its forks", () => {
  const file = writeInStore("a.jsonl", text);
  const fork = SessionManager.open(file).fork().file;
  const forked = readFileSync(fork, "utf8");
  const store = new SessionStore();

  const trashed = store.trash(sessionIdOf(1));
  expect(trashed).toMatchObject({ id: sessionIdOf(1), path: file, title: "m1" });
  expect([existsSync(file), depths(store), store.listTrash()]).toEqual([false, [0], [trashed]]);
  expect(() => store.open(sessionIdOf(1))).toThrow(withCode("SESSION_NOT_FOUND", "in the trash"));

  store.restore(sessionIdOf(1).slice(-8));
  expect([readFileSync(file, "utf8"), readFileSync(fork, "utf8"), depths(store)]).toEqual([
    text,
    forked,
    [0, 1],
  ]);
  expect(listTree(join(homedir(), ".offshoot", "trash"))).toEqual([]);
});

it("restores the latest first, into a folder that has gone, and never over a file", () => {
  const store = new SessionStore();
  const file = writeInStore("a.jsonl", text);
  store.trash(file);
  store.trash(writeFile(file, `${text}2`));
  rmSync(dirname(file), { recursive: true });

  store.restore(file);
  expect(() => store.restore(file)).toThrow(withCode("FILE_EXISTS"));
  expect([readFileSync(file, "utf8"), store.listTrash().length]).toEqual([`${text}2`, 1]);
  expect(() => store.restore("nope")).toThrow(withCode("SESSION_NOT_FOUND"));
});

it("leaves the session where it is when it cannot be moved, or is no session", () => {
  const store = new SessionStore();
  const file = writeInStore("a.jsonl", text);
  // Loads the native lock while the checkout can still be read.
  store.restore(store.trash(file).trashId);
  expect(() => whileReadOnly(dirname(file), () => store.trash(file))).toThrow(withCode("PERMISSION_DENIED"));
  expect(() => store.trash(writeInStore("notes.txt", "mine"))).toThrow(withCode("NOT_A_SESSION"));
  expect([listTree(dirname(file)), listTree(join(homedir(), ".offshoot", "trash"))]).toEqual([
    ["a.jsonl", "notes.txt"],
    [],
  ]);
});

const hasOtherFileSystem = existsSync("/dev/shm") && statSync("/dev/shm").dev !== statSync(tmpdir()).dev;

it.skipIf(!hasOtherFileSystem)("works across file systems", () => {
  const home = mkdtempSync("/dev/shm/offshoot-test-");
  onTestFinished(() => rmSync(home, { recursive: true }));
  const store = new SessionStore({ home });
  const file = writeInStore("a.jsonl", text);
  const { mode } = statSync(file);
  store.trash(file);
  expect(existsSync(file)).toBe(false);
  store.restore(file);
  expect([readFileSync(file, "utf8"), statSync(file).mode]).toEqual([text, mode]);
});

it("calls a fork by what it asked, and not by the prompt that it shares with its parent", () => {
  const parent = writeInStore("parent.jsonl", sessionText(conversation(2)));
  const fork = writeInStore(
    "fork.jsonl",
    sessionText(conversation(3), { id: "fork", parentSession: parent }),
  );
  expect(new SessionStore().trash(fork).title).toBe("m3");
});
