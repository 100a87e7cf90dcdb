import { execFileSync } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  chmodSync,
  existsSync,
  lstatSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import {
  assistant,
  conversation,
  entry,
  gist,
  idOf,
  jsonl,
  listTree,
  scratchFolder,
  sessionText,
  user,
  version1Text,
  whileReadOnly,
  withCode,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import { describe, expect, it } from "vitest";
import { runOnSmallDisk, startScript } from "./helpers.ts";

const plain = sessionText(conversation(4));
const say = (session, text) => session.appendMessage(user(text).message);
const contextOf = (file) => gist(SessionManager.open(file).buildSessionContext());
const backups = () =>
  listTree(join(homedir(), ".offshoot", "backups")).map((name) =>
    readFileSync(join(homedir(), ".offshoot", "backups", name), "utf8"),
  );

describe("appending", () => {
  it("is on disk when it returns, and only adds to the file", () => {
    const file = writeInStore("a.jsonl", plain);
    using session = SessionManager.open(file);
    const id = say(session, "m5");
    expect(readFileSync(file, "utf8")).toBe(plain + jsonl([session.getEntry(id)]));
    expect(session.getLeafEntry()).toMatchObject({ id, parentId: idOf(4) });
  });

  it("never joins a last line that lacks its newline", () => {
    const file = writeInStore("a.jsonl", plain.trimEnd());
    using session = SessionManager.open(file);
    say(session, "m5");
    say(session, "m6");
    expect([contextOf(file), session.getDiagnostics()]).toEqual(["m1 m2 m3 m4 m5 m6", []]);
    expect(existsSync(join(homedir(), ".offshoot"))).toBe(false);
  });

  it.each([
    ["torn", `${plain}{"type":"mess`],
    ["old", version1Text(conversation(4))],
  ])("rewrites a %s file first, with a backup, and keeps its ids, mode and lock", (_, text) => {
    const file = writeInStore("a.jsonl", text);
    chmodSync(file, 0o664);
    using session = SessionManager.open(file);
    const before = session.getEntries();
    expect(readFileSync(file, "utf8")).toBe(text);

    say(session, "m5");
    expect(SessionManager.open(file).getEntries().slice(0, 4)).toEqual(before);
    expect([contextOf(file), session.getDiagnostics(), backups()]).toEqual(["m1 m2 m3 m4 m5", [], [text]]);
    expect([statSync(file).mode & 0o777, statSync(join(homedir(), ".offshoot")).mode & 0o777]).toEqual([
      0o664, 0o700,
    ]);
    expect(listTree(dirname(file))).toEqual(["a.jsonl"]);
    expect(() => SessionManager.open(file).lock()).toThrow(withCode("SESSION_LOCKED"));
  });

  it("mends a tail that another program tore while we held the file", () => {
    const file = writeInStore("a.jsonl", plain);
    using session = SessionManager.open(file);
    say(session, "m5");
    appendFileSync(file, '{"type":"mess');
    session.appendMessage(assistant("m6").message);
    expect([contextOf(file), SessionManager.open(file).getDiagnostics()]).toEqual(["m1 m2 m3 m4 m5 m6", []]);
  });

  it("refuses what could not be read back, and stays usable", () => {
    const file = writeInStore("a.jsonl", plain);
    using session = SessionManager.open(file);
    const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));
    expect(() => session.appendMessage(undefined)).toThrow(withCode("INVALID_ARGUMENT"));
    expect(() => session.appendCustomEntry("x", 1n)).toThrow(withCode("INVALID_ARGUMENT"));
    expect(() => session.appendCustomEntry("x", nested(1000))).toThrow(withCode("LIMIT_EXCEEDED"));
    expect(() => session.appendCustomEntry("x", nested(100_000))).toThrow(withCode("LIMIT_EXCEEDED"));
    expect(() => session.appendLabelChange("nope", "x")).toThrow(withCode("INVALID_ENTRY"));
    expect(() => session.appendSelections(idOf(1), [{ path: "a", startLine: 2, endLine: 1 }])).toThrow(
      withCode("INVALID_ARGUMENT"),
    );
    session.branch(idOf(2));
    expect(() => session.appendCompaction("s", idOf(3), 1)).toThrow(
      withCode("INVALID_ENTRY", "not on the active branch"),
    );
    expect(readFileSync(file, "utf8")).toBe(plain);
    say(session, "m5");
    expect(contextOf(file)).toBe("m1 m2 m5");
  });

  it("takes back a write that a full disk cut short, and the next one follows the last that was saved", () => {
    const file = writeInStore("a.jsonl", plain);
    const script = `const session = SessionManager.open(args[0]);
      const say = (text) => session.appendMessage({ role: "user", content: [{ type: "text", text }] });
      try { say("x".repeat(9000)); } finally { say("m5"); }`;
    expect(runOnSmallDisk(4, script, file)).toBe("DISK_FULL");
    expect([contextOf(file), SessionManager.open(file).getDiagnostics()]).toEqual(["m1 m2 m3 m4 m5", []]);
  });

  it("says so when the file is read-only or gone", () => {
    const file = writeInStore("a.jsonl", plain);
    using session = SessionManager.open(file);
    expect(() => whileReadOnly(file, () => say(session, "m5"))).toThrow(withCode("PERMISSION_DENIED"));
    say(session, "m5");
    rmSync(file);
    expect(() => say(session, "m6")).toThrow(withCode("SESSION_NOT_FOUND"));
  });
});

describe("repair", () => {
  it("leaves a healthy file alone", () => {
    expect(SessionManager.open(writeInStore("a.jsonl", plain.replaceAll("\n", "\r\n"))).repair()).toEqual({
      diagnostics: [],
    });
  });

  it("mends the file behind a link, and frees the lock", () => {
    const target = writeFile(join(scratchFolder(), "a.jsonl"), `${plain}oops\n`);
    const link = join(scratchFolder(), "link.jsonl");
    symlinkSync(target, link);
    const { diagnostics, backup } = SessionManager.open(link).repair();
    expect(diagnostics).toMatchObject([{ code: "CORRUPT_LINE", line: 6 }]);
    expect([
      readFileSync(target, "utf8"),
      readFileSync(backup, "utf8"),
      lstatSync(link).isSymbolicLink(),
    ]).toEqual([plain, `${plain}oops\n`, true]);
    using next = SessionManager.open(target);
    next.lock();
  });

  it("changes nothing when the mended file or its backup does not fit", () => {
    const text = version1Text(conversation(100));
    const file = writeInStore("a.jsonl", text);
    for (const kilobytes of [4, Math.ceil(text.length / 1024)]) {
      expect(runOnSmallDisk(kilobytes, "SessionManager.open(args[0]).repair()", file)).toBe("DISK_FULL");
      expect([readFileSync(file, "utf8"), listTree(dirname(file))]).toEqual([text, ["a.jsonl"]]);
    }
    expect(backups()).toEqual([]);
  });
});

describe("the lock", () => {
  it("keeps out a second writer but no reader, and is freed when its holder is killed", async () => {
    const file = writeInStore("a.jsonl", plain);
    const holder = startScript(
      'SessionManager.open(args[0]).lock(); console.log("locked"); setInterval(() => {}, 1000);',
      file,
    );
    await once(holder.stdout, "data");

    using session = SessionManager.open(file);
    expect(() => say(session, "m5")).toThrow(withCode("SESSION_LOCKED"));
    expect(() => new SessionStore().trash(file)).toThrow(withCode("SESSION_LOCKED"));
    expect(contextOf(session.fork().file)).toBe("m1 m2 m3 m4");

    holder.kill("SIGKILL");
    await once(holder, "exit");
    say(session, "m5");
    expect(contextOf(file)).toBe("m1 m2 m3 m4 m5");
  });

  it("passes on at close, and each writer follows on from the other", () => {
    const file = writeInStore("a.jsonl", plain);
    using first = SessionManager.open(file);
    using second = SessionManager.open(file);
    say(first, "m5");
    expect(() => say(second, "no")).toThrow(withCode("SESSION_LOCKED"));
    first.close();
    second.appendMessage(assistant("m6").message);
    expect(contextOf(file)).toBe("m1 m2 m3 m4 m5 m6");
  });

  it("moves to the new file when another program replaces it", () => {
    const file = writeInStore("a.jsonl", plain);
    using session = SessionManager.open(file);
    say(session, "lost");
    renameSync(writeInStore("new", sessionText(conversation(2))), file);
    say(session, "m3");
    expect(contextOf(file)).toBe("m1 m2 m3");
    expect(() => SessionManager.open(file).lock()).toThrow(withCode("SESSION_LOCKED"));
  });
});

describe("the cursor", () => {
  const appendAsOther = (file) => appendFileSync(file, jsonl([entry(50, 4, user("other"))]));

  it("moves without writing, and the next entry starts a branch", () => {
    const file = writeInStore("a.jsonl", plain);
    using session = SessionManager.open(file);
    session.branch(idOf(2));
    expect([gist(session.buildSessionContext()), readFileSync(file, "utf8")]).toEqual(["m1 m2", plain]);
    expect(() => session.branch("nope")).toThrow(withCode("INVALID_ENTRY"));
    const id = say(session, "again");
    expect(session.tree.leaves()).toEqual([idOf(4), id]);
    session.resetLeaf();
    say(session, "fresh");
    expect(contextOf(file)).toBe("fresh");
  });

  it("follows others on refresh", () => {
    const file = writeInStore("a.jsonl", plain);
    const session = SessionManager.open(file);
    expect(session.refresh()).toBe(false);
    appendAsOther(file);
    expect([session.getEntryCount(), session.getLeafId(), session.refresh(), session.getLeafId()]).toEqual([
      5,
      idOf(4),
      true,
      idOf(50),
    ]);
  });

  it("does not follow others in the middle of a turn, or from a place chosen on purpose", () => {
    const file = writeInStore("a.jsonl", plain);
    using session = SessionManager.open(file);
    say(session, "m5");
    appendAsOther(file);
    session.appendMessage(assistant("m6").message);
    expect(contextOf(file)).toBe("m1 m2 m3 m4 m5 m6");

    session.branch(idOf(2));
    appendFileSync(file, jsonl([entry(51, 50, assistant("other"))]));
    say(session, "again");
    expect(contextOf(file)).toBe("m1 m2 again");
  });

  it("can be saved outside the file, and holds until the file grows", () => {
    const file = writeInStore("a.jsonl", plain);
    const session = SessionManager.open(file);
    session.branch(idOf(2));
    session.saveCursor();
    expect([contextOf(file), readFileSync(file, "utf8")]).toEqual(["m1 m2", plain]);
    appendAsOther(file);
    expect(contextOf(file)).toBe("m1 m2 m3 m4 other");
  });
});

it("appends, forks and lists on the Node that started the tests, which may be 20", () => {
  const script = `const { SessionManager } = await import("@offshoot/session-manager");
    const session = SessionManager.create("/projects/demo");
    session.appendMessage({ role: "user", content: "hello" });
    session.fork();
    process.stdout.write(SessionManager.list().map(({ messageCount }) => messageCount).join());`;
  const node = process.env.OFFSHOOT_USERS_NODE ?? process.execPath;
  expect(
    execFileSync(node, ["--input-type=module", "--eval", script], {
      cwd: import.meta.dirname,
      encoding: "utf8",
    }),
  ).toBe("1,1");
});
