import { execSync } from "node:child_process";
import { globSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Experiments } from "@offshoot/experiments";
import { CheckpointRecorder, forkWithFiles } from "@offshoot/runtime";
import { SessionStore } from "@offshoot/session-manager";
import {
  assistant,
  chain,
  git,
  scratchFolder,
  scratchRepository,
  sessionIdOf,
  sessionText,
  toolResult,
  user,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import { expect, it } from "vitest";

const call = (name, args) =>
  assistant("", ["c"], { content: [{ type: "toolCall", id: "c", name, arguments: args }] });
const lines = (...all) => all.map((line) => `${line}\n`).join("");

function start(files, cwd = scratchRepository()) {
  const store = new SessionStore();
  const put = (name, text) => writeFile(join(cwd, name), text);
  const sh = (command, folder = cwd) => execSync(command, { cwd: folder, stdio: "pipe" });
  writeFile(process.env.GIT_CONFIG_GLOBAL, "[user]\nname = Test\nemail = test@example.com\n");
  for (const [name, text] of Object.entries(files)) put(name, text);
  const newSession = (folder = cwd) => store.create(folder).getSessionFile();
  /** A turn that runs a command, or with `calls`, makes those while the command runs unseen. */
  const turn = async (file, prompt, command, calls = [call("bash", { command })]) => {
    using session = store.open(file);
    const recorder = new CheckpointRecorder({
      cwd: session.getCwd(),
      sessionFile: file,
      warn: expect.unreachable,
    });
    const append = ({ customType, data }) => session.appendCustomEntry(customType, data);
    await recorder.start(append);
    const id = session.appendMessage(user(prompt).message);
    if (typeof command === "string") sh(command, session.getCwd());
    else await command();
    for (const { message } of [...calls.flatMap((each) => [each, toolResult("ok", "c")]), assistant("Done")])
      session.appendMessage(message);
    await recorder.end(append);
    return id;
  };
  const why = (target, options = {}) => new Experiments().why(target, { cwd, ...options });
  /** For each line, its prompt or else the reason that it has none. */
  const origins = async (target, options = {}) => {
    const { blocks, turns } = await why(target, options);
    return blocks.flatMap(({ lines, turn, reason }) => lines.map(() => turns[turn]?.prompt ?? `(${reason})`));
  };
  const fork = (file) => forkWithFiles(store.open(file), { worktree: true });
  return { cwd, store, put, sh, newSession, turn, why, origins, fork };
}

it("follows a line through plain commits, a rebase, a squash, a rename, a re-indent and CRLF", async () => {
  const { cwd, store, put, sh, newSession, turn, why, origins } = start({
    "a.js": lines("first();", "old();"),
  });
  sh("git add . && git commit -m Start && git switch -c work");
  const [one, two] = [newSession(), newSession()];
  const entryId = await turn(one, "add", "printf 'limit(10);\\nretry(3);\\n' >> a.js");
  expect(await why("a.js:3")).toMatchObject({
    sessionId: store.open(one).getSessionId(),
    entryId,
    prompt: "add",
    agent: "pi",
    model: "test/one",
    author: { name: "Test", email: "test@example.com" },
    forkCommand: `offshoot fork ${store.open(one).getSessionId()} --after ${entryId} --worktree`,
    confidence: "sure",
    blocks: [{ startLine: 3, lines: ["limit(10);"], commit: null }],
  });
  sh("git commit -am One");
  await turn(two, "log", "echo 'log(all);' >> a.js");
  await turn(two, "drop", "sed -i.old /old/d a.js && rm a.js.old");
  sh("echo 'mine();' >> a.js && git commit -am Two && git switch main");
  sh("echo other > b && git add b && git commit -m Other && git switch work && git rebase main");
  sh("git switch main && git merge --squash work && git commit -m Squashed");

  const squashed = await why("HEAD");
  expect(squashed.turns.map(({ prompt, lines, removedLines }) => ({ prompt, lines, removedLines }))).toEqual([
    { prompt: "add", lines: 2, removedLines: 0 },
    { prompt: "log", lines: 1, removedLines: 0 },
    { prompt: "drop", lines: 0, removedLines: 1 },
  ]);
  sh("mkdir src && git mv a.js src/b.js && git commit -m Renamed");
  expect(await why("HEAD")).toMatchObject({ sessionId: null, turns: [], blocks: [] });
  put("src/b.js", "\tfirst();\r\n\tlimit(10);\r\n\tretry(5);\r\n\tlog(all);\r\n\tmine();\r\n");
  const expected = ["(outside)", "add", "(outside)", "log", "(outside)"];
  expect(await origins("b.js", { cwd: join(cwd, "src") })).toEqual(expected);
  for (const [place, origin] of expected.entries())
    expect(await origins(`src/b.js:${place + 1}`)).toEqual([origin]);
});

it("credits no turn with what it moved, reformatted or pulled in, or with what a person wrote meanwhile", async () => {
  const { put, sh, newSession, turn, origins } = start({
    a: lines("send('mail', to, now)", "alpha();", "beta();", "gamma();"),
    b: lines("top();"),
  });
  sh(
    "git add . && git commit -m Start && git switch -c theirs && echo 'pulled();' > c && git add c && git commit -m C",
  );
  sh("git switch -c picked main && echo 'picked();' > d && git add d && git commit -m D && git switch main");
  const file = newSession();
  const a = lines("send(", '  "mail",', "  to,", "  now,", ");", "own();", "    alpha();");
  const b = lines("top();", "beta();", "gamma();");
  await turn(file, "tidy", () => [put("a", a), put("b", b)], [
    call("write", { path: "a", content: a }),
    call("write", { path: "b", content: b }),
  ]);
  expect(await origins("a")).toEqual([...Array(5).fill("(outside)"), "tidy", "(outside)"]);
  expect(await origins("b")).toEqual(Array(3).fill("(outside)"));

  await turn(file, "sync", "git merge theirs && git cherry-pick picked && echo 'after();' >> c");
  expect(await origins("c")).toEqual(["(pulled)", "sync"]);
  expect((await origins("d"))[0]).toMatch(/^\((brought-in|earlier)\)$/);

  const edit = call("edit", { path: "b", edits: [{ oldText: "top", newText: "summit" }] });
  await turn(file, "rename", () => put("b", `${b.replace("top", "summit")}typedByHand();\n`), [edit]);
  expect(await origins("b")).toEqual(["rename", "(outside)", "(outside)", "(not-in-calls)"]);

  put("f", lines("mine(1);", "mine(2);", "last();"));
  await turn(file, "cut", "echo 'last();' > f");
  await turn(file, "paste", "printf 'mine(1);\\nmine(2);\\n' >> f");
  expect(await origins("f")).toEqual(["(outside)", "(put-back)", "(put-back)"]);

  // Each of two turns at once has the other's line between its checkpoints.
  const other = newSession();
  await turn(
    file,
    "outer",
    () => turn(other, "inner", "echo 'inner();' > e").then(() => sh("echo 'outer();' >> e")),
    [call("bash", { command: "echo 'outer();' >> e" })],
  );
  expect(await origins("e")).toEqual(["inner", "outer"]);
});

it("credits a merged fork's turn, counts shared history once, and keeps to the project", async () => {
  const { cwd, store, sh, newSession, turn, why, origins, fork } = start({
    a: lines("base();"),
    b: lines("top();"),
  });
  sh("git add . && git commit -m Start");
  const parent = newSession();
  await turn(parent, "inherited", "echo 'shared();' >> a");
  const [loser, winner] = [await fork(parent), await fork(parent)];
  sh("echo 'byHandFirst();' >> b");
  await turn(parent, "look", "true");
  await turn(loser.file, "loser", "echo 'same();' >> a; echo 'byHandFirst();' >> b");
  await turn(winner.file, "winner", "echo 'same();' >> a");
  await new Experiments().merge(winner.file, { summary: "Done" });
  store.open(parent).clone();

  expect(await origins("a")).toEqual(["(outside)", "inherited", "winner"]);
  expect((await why("a")).turns.map(({ sessionId }) => sessionId)).toEqual([
    store.open(parent).getSessionId(),
    winner.sessionId,
  ]);
  expect(await origins("b")).toEqual(["(outside)", "(outside)"]);
  expect(await origins("a", { cwd: loser.cwd })).toEqual(["(outside)", "inherited", "loser"]);

  await turn(loser.file, "stranded", "printf 'left(1);\\nleft(2);\\n' > e");
  sh("printf 'left(1);\\nleft(2);\\n' > e");
  expect(await origins("e")).toEqual(["(fragment)", "(fragment)"]);

  // Two of the user's own worktrees write the same. Only a trailer can say which was taken, even once both are gone.
  const sessions = [];
  for (const name of ["left", "right"]) {
    const folder = join(scratchFolder(), name);
    git(cwd, "worktree", "add", folder);
    sessions.push(newSession(folder));
    await turn(sessions.at(-1), name, "printf 'twin(1);\\ntwin(2);\\n' > c && git add c && git commit -m C");
    git(cwd, "worktree", "remove", folder);
  }
  sh("git merge --squash left && git commit -m Twins");
  expect(await why("c:1")).toMatchObject({
    sessionId: null,
    confidence: "unsure",
    blocks: [{ reason: "rivals", candidates: [0, 1] }],
  });
  git(cwd, "commit", "--amend", "-m", `Twins\n\nOffshoot-Session: ${store.open(sessions[1]).getSessionId()}`);
  expect(await origins("c")).toEqual(["right", "right"]);

  const elsewhere = scratchRepository();
  await turn(newSession(elsewhere), "foreign", "printf 'far(1);\\nfar(2);\\n' > d");
  renameSync(join(elsewhere, "d"), join(cwd, "d"));
  rmSync(elsewhere, { recursive: true });
  expect(await origins("d")).toEqual(["(outside)", "(outside)"]);
});

it("finds a teammate's turn behind a commit, once the session is here", async () => {
  const { cwd, sh, newSession, turn, why, origins } = start({ a: lines("base();") });
  sh("git add . && git commit -m Start");
  const clone = scratchFolder();
  git(clone, "clone", cwd, ".");
  const theirs = newSession(clone);
  await turn(theirs, "theirs", "echo 'first();' >> a");
  sh("echo 'byHand();' >> a", clone);
  await turn(theirs, "more", "echo 'second();' >> a && git commit -am Work");
  await turn(newSession(), "pull", `git pull ${clone} main`);
  expect(await origins("a")).toEqual(["(outside)", "(pulled)", "(pulled)", "(pulled)"]);

  const author = { name: "Teammate", email: "teammate@example.com" };
  const records = readFileSync(theirs, "utf8").replaceAll(clone, cwd).trim().split("\n").map(JSON.parse);
  for (const record of records) if (record.message?.role === "user") record.offshoot = { version: 1, author };
  writeFileSync(theirs, records.map((record) => `${JSON.stringify(record)}\n`).join(""));
  expect(await origins("a")).toEqual(["(outside)", "theirs", "(outside)", "more"]);
  expect(await why("HEAD")).toMatchObject({ author, turns: [{ lines: 1 }, { lines: 1 }] });
});

it("goes by tool calls where there are no checkpoints, and names a shared turn's agent and author", async () => {
  const { cwd, why, origins } = start(
    { a: lines("kept();", "edited(1);", "refused();", "patched(2);"), b: lines("read();", "whole();") },
    scratchFolder(),
  );
  const [owner, guest] = ["owner", "guest"].map((name) => ({ name, email: `${name}@example.com` }));
  const failed = toolResult("No such text", "c");
  failed.message.isError = true;
  const entries = chain(
    { ...user("edit"), offshoot: { version: 1, driver: "claude", imported: true, author: owner } },
    call("Edit", { file_path: join(cwd, "a"), old_string: "kept();", new_string: "kept();\nedited(1);" }),
    toolResult("ok", "c"),
    call("Edit", { file_path: join(cwd, "a"), old_string: "none", new_string: "refused();" }),
    failed,
    call("Read", { file_path: join(cwd, "b") }),
    toolResult("     1\tread();", "c"),
    call("Write", { file_path: join(cwd, "b"), content: lines("read();", "whole();") }),
    toolResult("ok", "c"),
    { ...user("patch"), offshoot: { version: 1, driver: "codex", author: guest } },
    call("apply_patch", { input: "*** Begin Patch\n*** Update File: a\n@@\n+patched(2);\n*** End Patch" }),
    toolResult("ok", "c"),
  );
  writeInStore("a.jsonl", sessionText(entries, { cwd, offshoot: { version: 1, shared: { author: owner } } }));
  expect(await origins("a")).toEqual(["(outside)", "edit", "(outside)", "patch"]);
  expect(await origins("b")).toEqual(["(outside)", "edit"]);
  expect(await why("a:2")).toMatchObject({
    confidence: "likely",
    agent: "claude",
    author: owner,
    forkCommand: `offshoot fork ${sessionIdOf(1)} --after 00000001`,
    blocks: [{ reason: "tool-calls" }],
  });
  expect(await why("a:4")).toMatchObject({ agent: "codex", author: guest });

  writeFile(join(cwd, "new.js"), lines("renamed();"));
  const input = "*** Begin Patch\n*** Delete File: old.js\n*** Add File: new.js\n+renamed();\n*** End Patch";
  const renaming = chain(user("rename"), call("apply_patch", { input }), toolResult("ok", "c"));
  writeInStore("b.jsonl", sessionText(renaming, { cwd, id: sessionIdOf(2) }));
  expect(await origins("new.js")).toEqual(["(brought-in)"]);
});

it("gives the same answers whatever becomes of its index, and refuses what it cannot trace", async () => {
  const { cwd, store, put, newSession, turn, why, origins } = start({
    ".gitignore": ".env\n",
    ".env": "KEY=1\n",
    bin: "\0",
  });
  const file = newSession();
  await turn(file, "one", "echo 'one();' > a");
  await turn(newSession(), "idle", "true");
  await expect(why("a", { signal: AbortSignal.abort() })).rejects.toMatchObject({ code: "CANCELLED" });

  // Checkpoints that arrive after their session, as in a pull.
  const checkpoints = join(store.home, "checkpoints");
  renameSync(checkpoints, `${checkpoints}-away`);
  expect(await origins("a")).toEqual(["(outside)"]);
  rmSync(checkpoints, { recursive: true, force: true });
  renameSync(`${checkpoints}-away`, checkpoints);
  expect(await origins("a")).toEqual(["one"]);

  await turn(file, "two", "echo 'two();' >> a");
  const [index] = globSync(join(store.home, "cache", "why-*"));
  const stale = readFileSync(index);
  const progress = [];
  expect(await origins("a", { onProgress: (each) => progress.push(each) })).toEqual(["one", "two"]);
  expect(progress.at(-1)).toEqual({ done: 1, total: 1 });
  const damaged = readFileSync(index, "latin1").replaceAll('"path":"a"', '"path":"b"');
  for (const contents of [stale, Buffer.from(damaged, "latin1"), ""]) {
    writeFileSync(index, contents);
    expect(await origins("a")).toEqual(["one", "two"]);
  }
  store.trash(file);
  expect(await origins("a")).toEqual(["(outside)", "(outside)"]);

  symlinkSync(writeFile(join(scratchFolder(), "secret"), "x\n"), join(cwd, "link"));
  put("large", "x\n".repeat(3 * 2 ** 20));
  const refusals = {
    "a:3": /has lines 1 to 2/,
    "a:0": /no line 0/,
    "gone.js:1": /no file "gone.js"/,
    "--all": /no commit of that name/,
    ".env": /ignored/,
    ".git/config": /leave .git\/config out/,
    link: /outside the project/,
    bin: /binary/,
    large: /larger than 4 MiB/,
    ".": /not a file/,
  };
  for (const [target, message] of Object.entries(refusals))
    await expect(why(target), target).rejects.toThrow(message);
});
