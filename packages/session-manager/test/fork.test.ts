import { chmodSync, mkdirSync, statSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { SessionManager } from "@offshoot/session-manager";
import {
  assistant,
  chain,
  conversation,
  gist,
  git,
  idOf,
  jsonl,
  listTree,
  scratchFolder,
  scratchRepository,
  sessionIdOf,
  sessionText,
  storeFolder,
  user,
  version1Text,
  whileReadOnly,
  withCode,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import { describe, expect, it, vi } from "vitest";
import { linesOf, recordsOf, runOnSmallDisk } from "./helpers.ts";

const stored = (headerFields = {}, name = "a.jsonl") =>
  writeInStore(name, sessionText(conversation(6), headerFields));
const forkHeader = (file, options?) => recordsOf(SessionManager.open(file).fork(options).file)[0];

describe("a fork's header", () => {
  it("links to the parent, has fresh git facts, and keeps what it does not know", () => {
    const cwd = scratchRepository();
    git(cwd, "remote", "add", "origin", "https://me:secret@example.com/app.git");
    const file = stored({
      cwd,
      rlmDepth: 2,
      git: { branch: "old" },
      git_state: {},
      branchedFrom: "/older.jsonl",
      theirs: [1],
    });
    expect(forkHeader(file, { entryId: idOf(3) })).toEqual({
      type: "session",
      version: 3,
      id: expect.any(String),
      timestamp: expect.any(String),
      cwd,
      parentSession: file,
      forkFile: file,
      git: { commit: git(cwd, "rev-parse", "HEAD"), branch: "main", repoUrl: "https://example.com/app.git" },
      rlmDepth: 2,
      theirs: [1],
      offshoot: { version: 1, parentId: sessionIdOf(1), forkPoint: idOf(2) },
    });
  });

  it("has the git facts of the fork's folder, not the source's", () => {
    expect(
      forkHeader(stored({ cwd: scratchRepository(), git: { branch: "old" } }), { cwd: scratchFolder() }),
    ).not.toHaveProperty("git");
    expect(SessionManager.forkFrom(stored(), scratchRepository()).getHeader().git.branch).toBe("main");
  });

  it("takes rlmDepth from the nearest ancestor that has one, in a moved store too", () => {
    const top = stored({ id: "top", rlmDepth: 1 }, "1_top.jsonl");
    stored({ id: "near", rlmDepth: 3, parentSession: top }, "2_near.jsonl");
    const middle = stored({ id: "middle", parentSession: "/moved/2_near.jsonl" }, "3_middle.jsonl");
    expect(forkHeader(stored({ parentSession: middle })).rlmDepth).toBe(3);
  });

  it("has rlmDepth 0 where ancestors are missing or go round", () => {
    expect(forkHeader(stored({ parentSession: "/gone.jsonl" })).rlmDepth).toBe(0);
    expect(
      forkHeader(stored({ parentSession: stored({ parentSession: stored() }, "b.jsonl") })).rlmDepth,
    ).toBe(0);
  });

  it("gets a working folder when the source's header is lost", () => {
    expect(forkHeader(writeInStore("a.jsonl", jsonl(conversation(2)))).cwd).toBe(process.cwd());
  });
});

describe("a fork goes", () => {
  const folderOf = (session) => dirname(session.file ?? session.getSessionFile());

  it("beside its parent, even when that is reached through a link", () => {
    const file = writeFile(join(storeFolder(), "renamed", "a.jsonl"), sessionText([]));
    const link = join(scratchFolder(), "link");
    symlinkSync(storeFolder(), link);
    expect(folderOf(SessionManager.open(file).fork())).toBe(dirname(file));
    expect(folderOf(SessionManager.open(join(link, "renamed", "a.jsonl")).fork())).toBe(
      join(link, "renamed"),
    );
  });

  it("under its own working folder, if that differs or the source is outside the store", () => {
    const outside = writeFile(join(scratchFolder(), "a.jsonl"), sessionText([]));
    expect(folderOf(SessionManager.forkFrom(stored(), "/other/app"))).toBe(
      join(storeFolder(), "--other-app--"),
    );
    expect(folderOf(SessionManager.open(outside).fork())).toBe(join(storeFolder(), "--projects-demo--"));
    expect(listTree(dirname(outside))).toEqual(["a.jsonl"]);
  });

  it("in the store that pi would use: argument, variable, project setting, user setting, agent folder", () => {
    const cwd = scratchFolder();
    const file = writeFile(join(cwd, "a.jsonl"), sessionText([]));
    const place = (options = {}) => folderOf(SessionManager.open(file, { cwd, ...options }).fork());

    vi.stubEnv("PI_CODING_AGENT_DIR", "~/agent");
    expect(place()).toBe(join(homedir(), "agent", "sessions", "--projects-demo--"));
    writeFile(join(homedir(), "agent", "settings.json"), '\uFEFF{"sessionDir": "~/user"}');
    expect(place()).toBe(join(homedir(), "user"));
    writeFile(join(cwd, ".pi", "settings.json"), '{"sessionDir": "project"}');
    expect(place()).toBe(join(cwd, "project"));
    vi.stubEnv("PI_CODING_AGENT_SESSION_DIR", join(cwd, "variable"));
    expect(place()).toBe(join(cwd, "variable"));
    expect(place({ sessionDir: "argument" })).toBe(join(cwd, "argument"));
  });
});

describe("a fork", () => {
  it("before the first prompt has no messages, is on disk, and hands the prompt back", () => {
    const image = { type: "image", data: "AAAA", mimeType: "image/png" };
    const selections = [{ path: "a.ts", startLine: 2, endLine: 4 }];
    using source = SessionManager.open(writeInStore("a.jsonl", sessionText(chain(user("look", image)))));
    source.appendSelections(idOf(1), selections);
    const fork = source.fork({ entryId: idOf(1) });
    expect(fork).toMatchObject({ selectedText: "look", selectedImages: [image], selections });
    expect(SessionManager.open(fork.file).buildSessionContext().messages).toEqual([]);
  });

  it("has a title that tells it from its parent and its siblings, and that does not pile up", () => {
    const source = SessionManager.open(stored());
    const fork = source.fork({ entryId: idOf(5) });
    const second = SessionManager.open(fork.file).fork({ entryId: idOf(1) });
    expect(fork.name).toBe(`m1 (fork ${fork.sessionId.slice(-4)} at turn 2)`);
    expect(second.name).toBe(`m1 (fork ${second.sessionId.slice(-4)} at the start)`);
    expect(SessionManager.open(source.fork({ name: "Try\nagain" }).file).getSessionName()).toBe("Try again");
  });

  it("by createBranchedSession holds the root to the leaf, and leaves the source as it is", () => {
    const source = SessionManager.open(stored());
    expect(gist(SessionManager.open(source.createBranchedSession(idOf(3))).buildSessionContext())).toBe(
      "m1 m2 m3",
    );
    expect([source.getSessionId(), source.getLeafId()]).toEqual([sessionIdOf(1), idOf(6)]);
    expect(() => source.createBranchedSession("nope")).toThrow(withCode("INVALID_ENTRY"));
  });

  it("of a version 1 file gains ids and loses nothing of what it does not understand", () => {
    const text = version1Text(chain({ ...user("m1"), big: 0 })).replace(
      '"big":0',
      '"big":12345678901234567890,"2":"\\u00e9"',
    );
    const source = SessionManager.open(writeInStore("a.jsonl", text));
    const line = linesOf(source.fork().file)[1];
    expect(line.replace(`,"id":"${source.getLeafId()}","parentId":null`, "")).toBe(text.split("\n")[1]);
  });

  it("carries an image of tens of megabytes", () => {
    const image = { type: "image", data: "A".repeat(40_000_000), mimeType: "image/png" };
    const file = writeInStore("a.jsonl", sessionText(chain(user("m1"), user("m2", image), assistant("m3"))));
    const copied = linesOf(SessionManager.open(file).fork().file).slice(1, 4);
    expect(copied.join() === linesOf(file).slice(1).join()).toBe(true);
  });

  it.each([0o600, 0o640, 0o400])(
    "is no more readable than a source of mode %i, and can be written",
    (mode) => {
      const file = stored();
      chmodSync(file, mode);
      const made = statSync(SessionManager.open(file).fork().file).mode;
      expect([made & 0o077 & ~mode, made & 0o600]).toEqual([0, 0o600]);
    },
  );

  it("needs a file", () => {
    expect(() => SessionManager.inMemory().fork()).toThrow(withCode("NOT_PERSISTED"));
  });
});

describe("a clone", () => {
  it("opens where the original's cursor was", () => {
    using original = SessionManager.open(stored());
    original.branch(idOf(2));
    expect(SessionManager.open(original.clone().file).getLeafId()).toBe(idOf(2));
  });

  it("has no link, takes labels but no prompts, and can be forked into a live session", () => {
    using clone = SessionManager.cloneFrom(SessionManager.open(stored()).fork().file);
    expect(clone.getHeader()).toEqual({
      type: "session",
      version: 3,
      id: expect.any(String),
      timestamp: expect.any(String),
      cwd: "/projects/demo",
      rlmDepth: 0,
      offshoot: { version: 1, static: true },
    });
    expect(() => clone.appendMessage(user("m7").message)).toThrow(withCode("SESSION_STATIC", "Fork it"));
    clone.appendLabelChange(idOf(2), "seen");

    using fork = SessionManager.open(clone.fork().file);
    fork.appendMessage(user("m7").message);
    expect([fork.isStatic(), fork.getLabel(idOf(2)), gist(fork.buildSessionContext())]).toEqual([
      false,
      "seen",
      "m1 m2 m3 m4 m5 m6 m7",
    ]);
  });
});

describe("a fork that cannot be written says why and leaves nothing", () => {
  it("on a full disk", () => {
    const file = writeFile(join(scratchFolder(), "a.jsonl"), sessionText(conversation(400)));
    expect(runOnSmallDisk(20, "SessionManager.open(args[0]).fork()", file)).toBe("DISK_FULL");
    expect(listTree(homedir())).toEqual([]);
  });

  it("in a read-only folder", () => {
    const file = stored();
    expect(() => whileReadOnly(dirname(file), () => SessionManager.open(file).fork())).toThrow(
      withCode("PERMISSION_DENIED", dirname(file)),
    );
    expect(listTree(dirname(file))).toEqual(["a.jsonl"]);
  });

  it("from something that is no session", () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "folder.jsonl"));
    writeFile(join(folder, "notes.jsonl"), "hello\n");
    expect(() => SessionManager.forkFrom(join(folder, "folder.jsonl"), folder)).toThrow(
      withCode("NOT_A_SESSION", "a folder"),
    );
    expect(() => SessionManager.forkFrom(join(folder, "notes.jsonl"), folder)).toThrow(
      withCode("NOT_A_SESSION"),
    );
    expect(() => SessionManager.forkFrom(join(folder, "gone.jsonl"), folder)).toThrow(
      withCode("SESSION_NOT_FOUND"),
    );
    expect(listTree(homedir())).toEqual([]);
  });
});
