import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { RpcClient } from "@earendil-works/pi-coding-agent";
import { createPiEngine } from "@offshoot/engine-pi";
import { Runtime } from "@offshoot/runtime";
import { OperationLog, SessionFiles } from "@offshoot/session-files";
import { readTurnNotes } from "@offshoot/session-files/internal";
import { SessionManager, SessionStore } from "@offshoot/session-manager";
import { scratchRepository, startScriptedModel, writeFile } from "@offshoot/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { BIN, offshoot, start } from "./cli.ts";

const OFFSHOOT = `"${process.execPath}" "${BIN}"`;
const read = (folder, name = "a") =>
  existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8").trim() : undefined;
/** Replies for turns that each write their number to `a`. */
const writing = (...numbers) =>
  numbers.flatMap((number) => [
    { call: { name: "bash", arguments: { command: `echo ${number} > a` } } },
    { text: "Done" },
  ]);
const promptsIn = (messages) =>
  messages.flatMap(({ role, content }) => (role === "user" ? (content[0].text ?? content) : []));
const contextOf = (file) => SessionManager.open(file).buildSessionContext().messages;

function project() {
  const cwd = scratchRepository();
  writeFile(join(cwd, "a"), "0\n");
  return cwd;
}

it("pi with the extension rewinds, restores and forks with the files, and stays in step with its file", async () => {
  const cwd = project();
  const model = await startScriptedModel(writing(1, 2));
  // pi's RPC mode has no /tree, and this makes the same call.
  const tree = writeFile(
    join(homedir(), "tree.js"),
    `export default (pi) => pi.registerCommand("go", { handler: (id, context) => context.navigateTree(id) });`,
  );
  const pi = new RpcClient({
    cliPath: fileURLToPath(new URL("bundle/cli.js", import.meta.resolve("@earendil-works/pi-coding-agent"))),
    cwd,
    args: ["--extension", join(import.meta.dirname, "../dist/pi-extension.js"), "--extension", tree],
  });
  await pi.start();
  onTestFinished(() => pi.stop());
  const [answers, asked, problems] = [[], [], []];
  let editor = "";
  pi.onEvent((event) => {
    const { type, id, method, title, message, options, text, notifyType } = event as Record<string, never>;
    if (type === "extension_error" || notifyType === "error") problems.push(event);
    if (method === "set_editor_text") editor = text;
    if (method !== "select" && method !== "confirm") return;
    asked.push([title, message, ...(options ?? [])].join("\n"));
    const wanted = answers.shift();
    const answer = options
      ? { value: [...options].find((each) => wanted.test(each)) }
      : { confirmed: wanted };
    Object(pi).process.stdin.write(`${JSON.stringify({ type: "extension_ui_response", id, ...answer })}\n`);
  });
  await pi.promptAndWait("one");
  await pi.promptAndWait("two");
  const { sessionFile: file, sessionId } = await pi.getState();
  await vi.waitFor(
    () =>
      expect(readTurnNotes(join(homedir(), ".offshoot"))).toMatchObject([
        { sessionId, state: "finished", detail: "Done" },
      ]),
    30_000,
  );
  const second = SessionManager.open(file).resolveEntry("@2");
  const settles = (prompts, a) =>
    vi.waitFor(async () => {
      const { sessionFile } = await pi.getState();
      const [live, saved] = [await pi.getMessages(), contextOf(sessionFile)];
      expect(live.map(({ role }) => role)).toEqual(saved.map(({ role }) => role));
      expect({
        prompts: promptsIn(live),
        a: read(SessionManager.open(sessionFile).getCwd()),
        problems,
      }).toEqual({ prompts, a, problems: [] });
    }, 30_000);
  // From outside, so pi finds out by itself.
  const undo = () => new OperationLog().undo(undefined, { cwd });

  answers.push(/^@2 two \(1 file\)/, true);
  await pi.prompt("/rewind");
  await settles(["one"], "1");
  expect({ editor, question: asked.at(-1) }).toEqual({
    editor: "two",
    question: expect.stringMatching(/before turn 2\?\nchange a/),
  });
  await undo();
  await settles(["one", "two"], "2");

  editor = "";
  expect(await pi.bash(`${OFFSHOOT} rewind --before @2 --yes`)).toMatchObject({ exitCode: 0 });
  await settles(["one"], "1");
  expect(editor).toBe("two");
  expect(SessionManager.open(file).tree.checkpointPairs().at(-1).end.changed).toBe(0);
  await undo();
  await settles(["one", "two"], "2");

  answers.push(/^Bring/);
  await pi.prompt(`/go ${second}`);
  await settles(["one"], "1");
  await undo();
  await settles(["one", "two"], "2");

  await new SessionFiles(SessionManager.open(file)).restore({ entryId: second, position: "before" });
  model.replies.push(...writing(3));
  await pi.promptAndWait("three");
  expect(promptsIn(model.requests.at(-1).messages).slice(2)).toEqual([
    expect.stringContaining('"a" has changed'),
    "three",
  ]);

  answers.push(/own copy/);
  expect(await pi.fork(second)).toMatchObject({ cancelled: true });
  await settles(["one"], "1");
  expect(read(cwd)).toBe("3");
  await pi.switchSession(file);
  answers.push(/^Take the files back/);
  await pi.fork(second);
  await settles(["one"], "1");
  expect(read(cwd)).toBe("1");

  answers.push(/^@1/);
  await pi.prompt("/fork-with-files");
  await settles([], "0");
  expect({ editor, answers }).toEqual({ editor: "one", answers: [] });
});

it("a session that Offshoot runs can rewind itself from its own shell, and hears of a restore from outside", async () => {
  const cwd = project();
  const model = await startScriptedModel(writing(1, 2));
  const runtime = await Runtime.load(new SessionStore().create(cwd), { engine: createPiEngine() });
  onTestFinished(() => runtime.shutdown());
  const say = async (text) => (await runtime.prompt(text)).finished;
  await say("one");
  await say("two");
  const file = runtime.session.getSessionFile();

  expect(await runtime.bash(`${OFFSHOOT} rewind --before @2 --yes`)).toMatchObject({ exitCode: 0 });
  expect({ prompts: promptsIn(contextOf(file)), a: read(cwd) }).toEqual({ prompts: ["one"], a: "1" });
  await say("again");
  expect(offshoot(["restore", "--before", "@1", "--yes", "--", "a"], { cwd }).status).toBe(0);
  await say("last");
  expect(promptsIn(model.requests.at(-1).messages)).toEqual([
    "one",
    "again",
    expect.stringContaining('"a" has changed'),
    "last",
  ]);
});

it("run reads its prompt from standard input, says when the files are ahead, and can take a worktree", async () => {
  const cwd = project();
  await startScriptedModel([...writing(1, 2), ...writing(3), { text: "ok" }]);
  const runtime = await Runtime.load(new SessionStore().create(cwd), { engine: createPiEngine() });
  for (const text of ["one", "two"]) await (await runtime.prompt(text)).finished;
  const id = runtime.sessionId;
  await runtime.shutdown();

  const forking = start(["run", id, "--before", "@2", "--worktree", "-p", "-", "--json"]);
  forking.child.stdin.end("from\nstdin\n");
  const fork = JSON.parse((await forking.done).stdout);
  expect({ prompts: promptsIn(contextOf(fork.file)), there: read(fork.cwd), here: read(cwd) }).toEqual({
    prompts: ["one", "from\nstdin"],
    there: "3",
    here: "2",
  });
  const { stderr } = await start(["run", id, "--before", "@2", "-p", "instead"]).done;
  expect(stderr).toMatch(/ahead of the conversation.*1 file: a\.\n.*offshoot rewind \w+ --before \w+/);
  expect(offshoot(["status"], { cwd }).stdout).toMatch(/Changed by this session:\n {2}modified {2}a\n/);
  expect(JSON.parse(offshoot(["diff", "--at", "@1", "--json"], { cwd }).stdout).files).toMatchObject([
    { path: "a", patch: expect.stringContaining("-0\n+1") },
  ]);
});
