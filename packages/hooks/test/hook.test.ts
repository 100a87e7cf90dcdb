// The installed commands, run as the agents run them. The real agents are in real.agents.test.ts.
import { spawn, spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { Hooks, journalSize } from "@offshoot/hooks";
import { collectGarbage } from "@offshoot/session-files";
import { SessionStore } from "@offshoot/session-manager";
import { scratchRepository, writeFile } from "@offshoot/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { sessionIn } from "../../session-files/test/project.ts";
import { changesOf, checkpoints, inHome, stretchesOf, untilFree } from "./support.ts";

/** The command's own bundle, which starts in a third of the time. */
const BUNDLE = join(import.meta.dirname, "../../../apps/cli/dist/agent-hook.cjs");

function hookedSession(agent, { cwd = scratchRepository(), program = BUNDLE, home = undefined } = {}) {
  const { path } = new Hooks({ program, store: { home } }).install(agent).agents[0];
  const { hooks } = JSON.parse(readFileSync(path, "utf8"));
  const folder = agent === "claude" ? ".claude/projects/p" : ".codex/sessions/2026/01/01";
  const transcript = writeFile(inHome(folder, "s.jsonl"), "");
  const agentProcess = spawn("sleep", ["600"]);
  onTestFinished(() => void agentProcess.kill());
  const run = (event, input) => {
    const env = {
      ...process.env,
      CLAUDE_PID: String(agentProcess.pid),
      CLAUDE_PROJECT_DIR: cwd,
      NODE_OPTIONS: "--require=gone",
    };
    const ran = spawnSync("sh", ["-c", hooks[event][0].hooks[0].command], { input, env, encoding: "utf8" });
    expect(ran).toMatchObject({ status: 0, stdout: "", stderr: "" });
    expect(ran.error).toBeUndefined();
  };
  return {
    cwd,
    transcript,
    agentProcess,
    run,
    send(event, turn, more = {}) {
      const id = { [agent === "claude" ? "prompt_id" : "turn_id"]: turn };
      run(
        event,
        JSON.stringify({
          hook_event_name: event,
          session_id: "s",
          transcript_path: transcript,
          cwd,
          ...id,
          ...more,
        }),
      );
    },
    write: (name) => writeFile(join(cwd, name), name),
    record: (fields) => appendFileSync(transcript, `${JSON.stringify(fields)}\n`),
  };
}

it("holds the folder for a turn, and ends it at a stop, an interrupt or a crash, before the user's own edits", async () => {
  const { cwd, send, write, record, agentProcess } = hookedSession("claude");
  send("UserPromptSubmit", "1");
  write("stopped");
  expect(await checkpoints().isBusy(cwd)).toBe(true);
  send("Stop", "1");
  expect(await checkpoints().isBusy(cwd)).toBe(false);
  write("by hand 1");

  send("UserPromptSubmit", "2");
  write("interrupted");
  record({ promptId: "2", message: { content: [{ type: "text", text: "[Request interrupted by user]" }] } });
  await untilFree(cwd);
  write("by hand 2");

  // No prompt announces this turn.
  send("PreToolUse", "3");
  write("crashed");
  agentProcess.kill("SIGKILL");
  await untilFree(cwd);
  write("by hand 3");
  expect(await changesOf("claude", "s")).toEqual([["stopped"], ["interrupted"], ["crashed"]]);
  expect(new Hooks().status("claude").agents[0]).toMatchObject({ state: "firing", troubles: [] });
});

it.each([
  ["before", ["UserPromptSubmit", "Stop"]],
  ["after", ["Stop", "UserPromptSubmit"]],
])("gives a queued prompt one turn of its own, when its hook runs %s the stop", async (_, events) => {
  const { cwd, send, write } = hookedSession("claude");
  send("UserPromptSubmit", "1");
  write("first");
  // Claude Code names the turn during which the prompt was typed.
  for (const event of events) send(event, "1");
  expect(await checkpoints().isBusy(cwd)).toBe(false);
  write("by hand");

  send("PreToolUse", "2");
  write("second");
  send("PostToolBatch", "2");
  send("Stop", "2");
  expect(await changesOf("claude", "s")).toEqual([["first"], ["second"]]);
});

it.each([
  ["writes", [["first"], ["sent back"], ["steered"]]],
  ["only reads", [["first"], ["steered"]]],
])(
  "divides a turn that goes on after its stop at a queued prompt, behind a tool that %s",
  async (tool, changes) => {
    const { send, write } = hookedSession("claude");
    send("UserPromptSubmit", "1");
    write("first");
    send("Stop", "1");
    send("UserPromptSubmit", "1");
    if (tool === "writes") {
      send("PreToolUse", "1");
      write("sent back");
    }
    send("PostToolBatch", "1");
    send("PreToolUse", "1");
    write("steered");
    send("Stop", "1");
    expect(await changesOf("claude", "s")).toEqual(changes);
    expect(stretchesOf("claude", "s").at(-1).cause).toBe("prompt");
  },
);

it("leaves a turn unfinished when its watcher died too, rather than give it the user's edits", async () => {
  const { cwd, send, write } = hookedSession("claude");
  send("UserPromptSubmit", "1");
  const { watcherPid } = JSON.parse(readFileSync(inHome(".offshoot/hooks/claude/running/s.json"), "utf8"));
  process.kill(watcherPid, "SIGKILL");
  write("by hand");
  send("UserPromptSubmit", "2");
  write("second");
  send("Stop", "2");
  expect(await changesOf("claude", "s")).toEqual(["unfinished", ["second"]]);
  expect(await checkpoints().isBusy(cwd)).toBe(false);
});

it("keeps what another agent changed meanwhile out of a restore, with no import, and refuses one while it runs", async () => {
  const codex = hookedSession("codex");
  const own = await sessionIn(codex.cwd);
  const end = await own.begin("echo own > own");
  codex.send("UserPromptSubmit", "1");
  codex.write("theirs");
  await end();
  await expect(own.restore()).rejects.toMatchObject({ code: "SESSION_BUSY" });
  codex.send("Stop", "1");

  expect(await own.restore()).toMatchObject({
    changed: ["own"],
    kept: [{ path: "theirs", reason: "shared" }],
  });
  expect(stretchesOf("codex", "s")[0].end.data.shared).toBe(true);
});

it("has its checkpoints kept by gc until the transcript and the session are both gone", async () => {
  const { cwd, send, write, transcript } = hookedSession("codex", {
    program: join(import.meta.dirname, "../dist/agent-hook.js"),
  });
  write("only here");
  send("Stop", "1");
  rmSync(join(cwd, "only here"));
  const { snapshot } = stretchesOf("codex", "s")[0].start.data;
  const store = new SessionStore();
  const isKept = async () => {
    await collectGarbage(store);
    return checkpoints().has(snapshot);
  };
  expect(await isKept()).toBe(true);

  const archived = writeFile(inHome(".codex/archived_sessions/s.jsonl.zst"), "");
  rmSync(dirname(transcript), { recursive: true });
  expect(await isKept()).toBe(true);

  const header = { type: "session", version: 3, id: "s", timestamp: new Date(), cwd };
  const session = writeFile(join(store.sessionsDir, "--p--/s.jsonl"), `${JSON.stringify(header)}\n`);
  rmSync(archived);
  expect(await isKept()).toBe(true);

  rmSync(session);
  expect(await isKept()).toBe(false);
  expect(journalSize({ home: store.home, agent: "codex", sessionId: "s" })).toBe(0);
});

it("says nothing and succeeds whatever goes wrong, and status tells what did", () => {
  const home = inHome("it's $(a) home");
  const { send, run } = hookedSession("claude", { cwd: inHome(), home });
  send("UserPromptSubmit", "1");
  run("Stop", "not JSON");
  expect(new Hooks({ store: { home } }).status("claude").agents[0].troubles).toMatchObject([
    { message: expect.stringContaining("not understood") },
    { message: expect.stringContaining("is your home folder") },
  ]);

  const prompt = "x".repeat(1_000_000);
  hookedSession("claude", { program: inHome("moved.js"), home }).send("UserPromptSubmit", "2", { prompt });
  rmSync(home, { recursive: true });
  send("UserPromptSubmit", "3", { prompt });
  expect(existsSync(home)).toBe(false);
});
