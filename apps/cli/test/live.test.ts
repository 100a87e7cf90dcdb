import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { RpcClient } from "@earendil-works/pi-coding-agent";
import { agentClient } from "@offshoot/rpc/client";
import { SessionManager } from "@offshoot/session-manager";
import {
  conversation,
  gist,
  idOf,
  sessionIdOf,
  sessionText,
  startScriptedModel,
  version1Text,
  writeFile,
  writeInStore,
} from "@offshoot/test-kit";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { BIN, json, start } from "./cli.ts";

const ID = sessionIdOf(1);
/** No file may pass 2 MB. */
const ON_SMALL_DISK = ["bash", "-c", 'ulimit -f 2000 && exec "$@"', "bash", process.execPath, BIN];
const never = new Promise(() => {});
const stored = (format = sessionText) => writeInStore("a.jsonl", format(conversation(4), { cwd: homedir() }));
const contextOf = (file) => gist(SessionManager.open(file).buildSessionContext()).replace(/system /g, "");

function lock(file) {
  using session = SessionManager.open(file);
  session.lock();
}

describe("run", () => {
  it("starts a session here, and streams the reply without its control sequences", async () => {
    const model = await startScriptedModel([
      { call: { name: "bash", arguments: { command: "echo hi" } } },
      { text: "all \x1b[2Jdone" },
    ]);
    writeFile(join(homedir(), "a.ts"), "alpha\nbeta\n");
    const { status, stdout, stderr } = await start([
      "run",
      "-p",
      "go",
      "--model",
      "two",
      "--select",
      "a.ts:2-2",
    ]).done;
    expect([status, stdout, stderr]).toEqual([
      0,
      "all done\n",
      expect.stringMatching(/→ bash echo hi\nTo go on: offshoot run/),
    ]);
    expect([model.requests[0].model, JSON.stringify(model.requests[0].messages.at(-1))]).toEqual([
      "two",
      expect.stringMatching(/of a\.ts.*beta/),
    ]);
    expect(json("list").sessions).toMatchObject([{ cwd: homedir(), title: "go" }]);
  });

  it("from a point branches in the same file, and prints one JSON value whatever extensions print", async () => {
    await startScriptedModel();
    writeFile(
      join(homedir(), ".pi/agent/extensions/noisy.ts"),
      'export default () => { console.log("noise"); setInterval(() => {}, 1000); };',
    );
    const file = stored();
    const result = JSON.parse(
      (await start(["run", ID, "--before", "@2", "-p", "instead", "--json"]).done).stdout,
    );
    const { tree } = SessionManager.open(file);
    expect(result).toMatchObject({ sessionId: ID, file, leafId: tree.lastId, text: "ok" });
    expect([contextOf(file), tree.leaves()]).toEqual(["m1 m2 instead ok", [idOf(4), result.leafId]]);
  });

  it("follows --fork, in the fork", async () => {
    await startScriptedModel();
    const file = stored();
    const result = JSON.parse((await start(["--fork", ID, "-p", "go", "--json"]).done).stdout);
    expect([contextOf(result.file), contextOf(file)]).toEqual(["m1 m2 m3 m4 go ok", "m1 m2 m3 m4"]);
  });

  it("exits 1 for a failed turn, and for no model, which leaves no empty session", async () => {
    const refused = await start(["run", "-p", "go", "--json"]).done;
    expect([refused.status, JSON.parse(refused.stdout).code, json("list").sessions]).toEqual([
      1,
      "NO_MODEL",
      [],
    ]);
    await startScriptedModel([{ status: 400 }]);
    const failed = await start(["run", "-p", "go", "--json"]).done;
    expect([failed.status, JSON.parse(failed.stdout)]).toMatchObject([
      1,
      { code: "TURN_FAILED", error: expect.stringContaining("scripted failure") },
    ]);
  });

  it("on a full disk says so, runs no tool that it could not record, and leaves the session usable", async () => {
    await startScriptedModel([
      { text: "x".repeat(3_000_000), call: { name: "bash", arguments: { command: "touch ran" } } },
    ]);
    const file = stored();
    const full = await start(["run", ID, "-p", "go", "--json"], ON_SMALL_DISK).done;
    expect([full.status, JSON.parse(full.stdout).code]).toEqual([1, "DISK_FULL"]);
    expect(() => readFileSync(join(homedir(), "ran"))).toThrow("ENOENT");
    await start(["run", ID, "-p", "again"]).done;
    expect([contextOf(file), json("doctor").diagnostics]).toEqual(["m1 m2 m3 m4 go again ok", []]);
  });

  it("on a signal keeps the partial reply", async () => {
    await startScriptedModel([{ text: "partial", until: never }]);
    const file = stored();
    const running = start(["run", ID, "-p", "go"]);
    await running.printed(/partial/);
    expect(() => lock(file)).toThrow("Another Offshoot writer");
    running.child.kill("SIGINT");
    expect([(await running.done).status, contextOf(file)]).toEqual([130, "m1 m2 m3 m4 go partial"]);
  });
});

describe("serve", () => {
  async function serve(command?) {
    const server = start(["serve", "--port", "0"], command);
    const [, baseUrl, token] = await server.printed(/(http:\S+)\/\?token=(\S+)/);
    return { ...server, agent: agentClient(ID, { baseUrl, token }) };
  }

  it("on a signal ends the turn, the streams and the locks, in order", async () => {
    await startScriptedModel([{ text: "partial", until: never }]);
    const file = stored();
    const { child, done, agent } = await serve();
    const events = agent.events();
    await events.next();
    await agent.post({ type: "prompt", message: "go" });
    for await (const { type, status } of events) {
      if (type === "message_update" && !child.killed) child.kill("SIGTERM");
      if (type !== "prompt_done") continue;
      expect(status).toBe("aborted");
      break;
    }
    expect([(await done).status, contextOf(file)]).toEqual([0, "m1 m2 m3 m4 go partial"]);
    lock(file);
  });

  it("tells the client of a dropped stream and of a full disk, keeps what was saved, and goes on", async () => {
    await startScriptedModel([{ text: "half", drop: true }, { text: "x".repeat(3_000_000) }]);
    const file = stored();
    const { agent } = await serve(ON_SMALL_DISK);
    const events = agent.events();
    await events.next();
    const outcomes = [];
    for (const message of ["a", "b", "c"]) {
      await agent.post({ type: "prompt", message });
      let event = await events.next();
      while (event.value.type !== "prompt_done") event = await events.next();
      outcomes.push(event.value.code ?? event.value.status);
    }
    await events.return();
    expect([outcomes, contextOf(file), json("doctor").diagnostics]).toEqual([
      ["TURN_FAILED", "DISK_FULL", "done"],
      "m1 m2 m3 m4 a half b c ok",
      [],
    ]);
  });

  it("reads and forks without importing pi", async () => {
    stored();
    const hook = `import { registerHooks } from "node:module";
      registerHooks({ resolve: (name, context, next) => { if (name.startsWith("@earendil-works/")) throw new Error("imported pi"); return next(name, context); } });`;
    const { agent } = await serve([
      process.execPath,
      "--import",
      `data:text/javascript,${encodeURIComponent(hook)}`,
      BIN,
    ]);
    for (const type of ["get_state", "get_messages", "fork", "clone"])
      expect(await agent.post({ type })).toMatchObject({ success: true });
    await expect(agent.post({ type: "prompt", message: "go" })).rejects.toThrow("imported pi");
  });
});

it("pi's own RpcClient drives --mode rpc through prompt, fork, clone and switch", async () => {
  await startScriptedModel([{ text: "one" }, { text: "two" }]);
  const client = new RpcClient({
    cliPath: BIN,
    cwd: homedir(),
    provider: "scripted",
    model: "two",
    args: ["--thinking", "high"],
  });
  await client.start();
  onTestFinished(() => client.stop());
  const first = await client.getState();
  expect(first).toMatchObject({
    model: { provider: "scripted", id: "two" },
    thinkingLevel: "high",
    isStreaming: false,
  });
  expect((await client.promptAndWait("a")).map(({ type }) => type)).toEqual(
    expect.arrayContaining(["agent_start", "message_update", "agent_end"]),
  );
  await client.promptAndWait("b");

  expect(await client.fork((await client.getForkMessages())[1].entryId)).toMatchObject({
    text: "b",
    cancelled: false,
  });
  await client.promptAndWait("c");
  const fork = await client.getState();
  expect(await client.clone()).toMatchObject({ cancelled: false });
  const clone = await client.getState();
  await client.switchSession(first.sessionFile);
  expect([await client.getLastAssistantText(), (await client.bash("echo hi")).output]).toEqual([
    "two",
    "hi\n",
  ]);
  expect([first, fork, clone].map(({ sessionFile }) => contextOf(sessionFile))).toEqual([
    "a one b two bashExecution",
    "a one c ok",
    "a one c ok",
  ]);
  expect(json("list").sessions.map(({ id, depth }) => [id, depth])).toEqual(
    [first, fork, clone].map(({ sessionId }, depth) => [sessionId, depth]),
  );
});

it.skipIf(process.platform !== "linux" || spawnSync("script", ["--version"]).status !== 0)(
  "chat hands the terminal to pi, with the session upgraded and locked meanwhile",
  async () => {
    await startScriptedModel([{ text: "hello-from-the-model" }]);
    const file = stored(version1Text);
    const ids = SessionManager.open(file).tree.path();
    const terminal = start(
      [],
      [
        "script",
        "--quiet",
        "--return",
        "--command",
        `stty cols 100 rows 40; '${process.execPath}' '${BIN}' chat ${ID}`,
        "/dev/null",
      ],
    );
    await terminal.printed(/m4/);
    expect(() => lock(file)).toThrow("Another Offshoot writer");
    terminal.child.stdin.write("hi");
    await new Promise((resolve) => setTimeout(resolve, 300));
    terminal.child.stdin.write("\r");
    await vi.waitFor(() => expect(contextOf(file)).toBe("m1 m2 m3 m4 hi hello-from-the-model"), 30_000);
    terminal.child.stdin.write("\x04");
    expect([(await terminal.done).status, SessionManager.open(file).tree.path().slice(0, 4)]).toEqual([
      0,
      ids,
    ]);
    lock(file);
  },
);
