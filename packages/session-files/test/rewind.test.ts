import { mkdirSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  CheckpointRecorder,
  collectGarbage,
  OperationLog,
  SessionFiles,
  sessionStatus,
} from "@offshoot/session-files";
import { contentText } from "@offshoot/session-format";
import { SessionStore } from "@offshoot/session-manager";
import { assistant, scratchFolder, user, withCode } from "@offshoot/test-kit";
import { describe, expect, it, vi } from "vitest";
import { filesIn, folder, repository, sessionIn, sh } from "./project.ts";

const [ONE, TWO] = ["echo 1 > a", "echo 2 > a; echo new > b"];
const twoTurns = () => sessionIn(folder("echo 0 > a"), ONE, TWO);
/** What the model would get, without its own replies. */
const heard = (session) =>
  session
    .open()
    .buildSessionContext()
    .messages.flatMap(({ role, content }) => (role === "assistant" ? [] : contentText(content)));
const stateOf = (session) => ({ heard: heard(session), files: filesIn(session.cwd) });
const rewind = (session, turn, options?) => session.files().rewind(session.point(turn, "before"), options);
const undo = ({ cwd }) => new OperationLog().undo(undefined, { cwd });
const pathsOf = (files) => files.map(({ path, status }) => `${status} ${path}`);
const AFTER_ONE = { heard: [ONE], files: { a: "1" } };
const AFTER_TWO = { heard: [ONE, TWO], files: { a: "2", b: "new" } };

describe("a rewind", () => {
  it("takes back conversation and files as one operation, which is undone and redone whole", async () => {
    const session = await twoTurns();
    const point = session.point(2, "before");
    expect(await rewind(session, 2, { dryRun: true })).toMatchObject({ changed: ["a", "b"], turnsLeft: 1 });
    expect(stateOf(session)).toEqual(AFTER_TWO);

    const { leafId, selectedText } = await rewind(session, 2);
    expect({ leafId, selectedText }).toEqual({ leafId: session.open().tree.lastId, selectedText: TWO });
    expect(stateOf(session)).toEqual(AFTER_ONE);
    expect((await session.files().rewind(point)).operationId).toBeUndefined();
    expect(await new OperationLog().list()).toMatchObject([{ kind: "rewind", fileCount: 2 }]);
    await undo(session);
    expect(stateOf(session)).toEqual(AFTER_TWO);
    await undo(session);
    expect(stateOf(session)).toEqual(AFTER_ONE);
  });

  it("of a turn that changed no file is logged too, and with a conflict nothing moves", async () => {
    const session = await sessionIn(folder("echo 0 > a"), ONE, ":");
    await rewind(session, 2);
    expect(heard(session)).toEqual([ONE]);
    await undo(session);
    sh(session.cwd, "echo mine > a");
    await expect(rewind(session, 1)).rejects.toThrow(withCode("RESTORE_CONFLICT"));
    expect(stateOf(session)).toEqual({ heard: [ONE, ":"], files: { a: "mine" } });
  });

  it("that is killed before the session is written is finished by its next writer, unless it has gone on", async () => {
    const session = await twoTurns();
    const size = readFileSync(session.file).length;
    await rewind(session, 2);
    truncateSync(session.file, size);
    expect((await sessionStatus(session.open())).warnings).toEqual([
      expect.stringContaining("not yet written"),
    ]);
    const catchUp = async () => {
      using open = session.open();
      await new SessionFiles(open).catchUp();
    };
    await catchUp();
    expect(stateOf(session)).toEqual(AFTER_ONE);

    truncateSync(session.file, size);
    {
      using open = session.open();
      open.appendMessage(user("meanwhile").message);
    }
    await catchUp();
    expect(heard(session)).toEqual([ONE, TWO, "meanwhile", expect.stringContaining('"b" no longer exists')]);
  });

  it("that is killed among the files can be tried again, and one undo takes back both tries", async () => {
    const session = await twoTurns();
    const size = readFileSync(session.file).length;
    await rewind(session, 2);
    // As a kill after the first file leaves things.
    truncateSync(session.file, size);
    sh(session.cwd, "echo new > b");
    const folders = join(new SessionStore().home, "checkpoints/v1/folders");
    const name = readdirSync(folders, { recursive: true, encoding: "utf8" }).find((each) =>
      /operations.*json$/.test(each),
    );
    const record = join(folders, name);
    writeFileSync(record, readFileSync(record, "utf8").replace('"finished"', '"begun"'));

    expect(await rewind(session, 2)).toMatchObject({ changed: ["b"] });
    expect(stateOf(session)).toEqual(AFTER_ONE);
    await undo(session);
    expect(stateOf(session)).toEqual(AFTER_TWO);
  });

  it("of a session that another writer holds is seen by readers at once, and written by that writer", async () => {
    const session = await twoTurns();
    using holder = session.open();
    holder.lock();
    const before = readFileSync(session.file);
    const { leafId } = await rewind(session, 2);
    expect({ ...stateOf(session), leafId }).toEqual({ ...AFTER_ONE, leafId: session.open().getLeafId() });
    expect(readFileSync(session.file)).toEqual(before);
    await new SessionFiles(holder).catchUp();
    holder.appendMessage(user("next").message);
    expect(heard(session)).toEqual([ONE, "next"]);
  });
});

describe("a restore", () => {
  it("tells the model once, as does its undo, and the note is no part of the turn before it", async () => {
    const session = await twoTurns();
    await session.restore(2);
    expect(heard(session).slice(2)).toEqual([
      expect.stringMatching(/before turn 2.*"a" has changed\n- "b" no longer exists/s),
    ]);
    const fork = await session.fork(session.point(2, "after"));
    expect({ heard: heard(fork).slice(0, -1), files: filesIn(fork.cwd) }).toEqual(AFTER_TWO);

    await undo(session);
    using open = session.open();
    await new SessionFiles(open).catchUp();
    expect(heard(session).slice(3)).toEqual([expect.stringMatching(/undone.*"b" is back/s)]);
  });

  it("tells a held session later, and only on a branch that believes otherwise", async () => {
    const session = await twoTurns();
    using holder = session.open();
    holder.lock();
    const [tip, files] = [holder.getLeafId(), new SessionFiles(holder)];
    await session.restore(2);
    holder.branch(holder.tree.cut(session.point(2, "before")).leafId);
    await files.catchUp();
    expect(holder.tree.lastId).toBe(tip);
    holder.branch(tip);
    await files.catchUp();
    expect(heard(session)).toHaveLength(3);
  });

  it("takes paths, passes over conflicts elsewhere, and names a path that it has not changed", async () => {
    const session = await sessionIn(folder("echo 0 > a; mkdir d"), "echo 1 > a; echo 1 > d/x; echo 1 > dx");
    sh(session.cwd, "echo mine > a");
    expect(await session.restore(1, { paths: [join(session.cwd, "d/"), "typo"] })).toMatchObject({
      changed: ["d/x"],
      warnings: [expect.stringContaining("has not changed typo")],
    });
    await expect(session.restore(1, { paths: ["../a"] })).rejects.toThrow(withCode("INVALID_ARGUMENT"));
    await session.files().restore(session.point(1, "after"));
    expect(filesIn(session.cwd)).toEqual({ a: "mine", "d/x": "1", dx: "1" });
  });

  it("runs inside the session's own shell command, and is not counted as that command's work", async () => {
    const session = await twoTurns();
    using open = session.open();
    const append = ({ customType, data }) => void open.appendCustomEntry(customType, data);
    const recorder = new CheckpointRecorder({
      cwd: session.cwd,
      sessionFile: session.file,
      warn: expect.unreachable,
    });
    const variables = await recorder.startCommand(append);
    await expect(session.restore(2)).rejects.toThrow(withCode("SESSION_BUSY"));
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
    sh(session.cwd, "echo x > first");
    await session.restore(2);
    sh(session.cwd, "echo x > last");
    const entryId = open.appendMessage({
      role: "bashExecution",
      command: "",
      output: "",
      cancelled: false,
      truncated: false,
      timestamp: 0,
    });
    await recorder.end(append);
    vi.unstubAllEnvs();

    await collectGarbage(new SessionStore());
    expect(pathsOf((await session.files().diff({ entryId })).files)).toEqual(["added first", "added last"]);
    await session.restore(1);
    expect(filesIn(session.cwd)).toEqual({ a: "0" });
  });
});

it("diff and status give the session's own standing work, without others' edits", async () => {
  const session = await sessionIn(
    folder("seq 20 > a; echo .env > .gitignore"),
    "sed -i.bak 1s/1/one/ a; rm a.bak",
  );
  sh(session.cwd, "sed -i.bak 10s/10/mine/ a; rm a.bak; echo x > hand");
  await session.turn("echo 21 >> a; echo new > b; echo secret > .env");
  const diff = await session.files().diff({}, { patches: true });
  expect(diff).toMatchObject({
    files: [{ path: "a" }, { path: "b" }],
    unshown: [{ path: ".env", reason: "ignored" }],
  });
  expect(diff.files[0].patch.match(/^[+-].*/gm)).toEqual(["-1", "+one", "+21"]);
  expect(pathsOf((await session.files().diff(session.point(1, "at"))).files)).toEqual(["modified a"]);

  const open = session.open();
  open.branch(open.tree.cut(session.point(2, "before")).leafId);
  expect(pathsOf((await sessionStatus(open)).ahead)).toEqual(["modified a", "added b"]);
  await rewind(session, 2);
  sh(session.cwd, "rm hand");
  expect(await sessionStatus(session.open())).toMatchObject({
    turns: 1,
    files: [{ path: "a" }],
    ahead: [],
    drift: [{ path: "hand", status: "deleted" }],
    lastOperation: { kind: "rewind" },
  });
});

it("`.` is the latest session of this folder, also through a link, else of its project; inside an agent, it is that agent's", () => {
  const root = repository("mkdir app docs; git init -q nested; git -C nested commit -q --allow-empty -m x");
  let time = Date.now();
  const begin = (cwd) => {
    using session = new SessionStore().create(cwd);
    time += 1000;
    const { message } = assistant("Hello");
    session.appendEntry({
      type: "message",
      id: "a",
      parentId: null,
      timestamp: new Date(time).toISOString(),
      message: { ...message, timestamp: time },
    });
    return session.getSessionId();
  };
  const [old, top, app] = [root, root, join(root, "app")].map(begin);
  begin(join(root, "nested"));
  new SessionStore().open(top).clone();
  const link = join(scratchFolder(), "link");
  symlinkSync(root, link);
  const latestIn = (cwd) => new SessionStore({ cwd }).open(".").getSessionId();
  expect({
    top: latestIn(link),
    app: latestIn(join(root, "app")),
    docs: latestIn(join(root, "docs")),
  }).toEqual({ top, app, docs: app });

  const plain = scratchFolder();
  mkdirSync(join(plain, "sub"));
  vi.stubEnv("PI_SESSION_ID", old);
  expect(latestIn(root)).toBe(old);
  expect(() => latestIn(plain)).toThrow(withCode("SESSION_NOT_FOUND"));
  expect(begin(plain)).toBe(latestIn(join(plain, "sub")));
  vi.unstubAllEnvs();
});
