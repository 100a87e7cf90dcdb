import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { hookedTurns } from "@offshoot/hooks/internal";
import { writeFile } from "@offshoot/test-kit";
import { hasAgents, openAgentBox, shellCall } from "@offshoot/test-kit/agents";
import { describe, expect, it, vi } from "vitest";
import { changesOf, checkpoints, inHome, stretchesOf, until, untilFree } from "./support.ts";

const NEVER = new Promise(() => undefined);

async function hookedBox() {
  const box = await openAgentBox();
  const { offshoot } = box;
  await offshoot("hooks", "install");
  return Object.assign(box, {
    write: (name) => writeFile(join(box.cwd, name), name),
    has: (name) => existsSync(join(box.cwd, name)),
    statusOf: async (agent) => (await offshoot("hooks", "status", "--agent", agent)).agents[0],
  });
}

const onlySession = (agent) => readdirSync(inHome(".offshoot/journals", agent))[0].split(".")[0];
/** A command that makes a file, and then waits for the test to make another. */
const waiting = (made, awaited) => `touch ${made}; while [ ! -e ${awaited} ]; do sleep 0.05; done`;
/** Claude Code offers to edit "queued messages" at once, but queues a prompt, and marks it so, only after its hook. */
const queued = (prompt) => new RegExp(`^❯ ${prompt}\\s+⎿\\s+Queued`, "m");
const untilEnded = (agent, count) => until(() => stretchesOf(agent, onlySession(agent))[count - 1]?.end);

describe.runIf(hasAgents)("in the real terminals", () => {
  it("Claude Code: an Escape, queued prompts, a sub-agent and a closed window each leave the right files to each turn", async () => {
    using box = await hookedBox();
    const terminal = await box.agentTerminal("claude");

    await terminal.submit(`$ ${waiting("escaped", "never")}`);
    await until(() => box.has("escaped"));
    expect(await checkpoints().isBusy(box.cwd)).toBe(true);
    await terminal.press("Escape");
    await untilFree(box.cwd);
    box.write("by hand 1");

    // Before any reply, an Escape leaves no trace in the transcript.
    box.model.replies.push({ until: NEVER });
    await terminal.submit("second thoughts");
    await until(() => box.model.replies.length === 0);
    await terminal.press("Escape");
    await untilFree(box.cwd);
    box.write("by hand 2");
    // The prompt comes back to be edited. A key that Claude Code reads along with a line of text is lost in a paste.
    await terminal.waitFor(/^─+\n❯\ssecond thoughts/m);
    await terminal.press("C-u");
    await terminal.waitFor(/^─+\n❯\s*\n─/m);

    // One prompt is queued during a tool, and joins the turn. Another is queued during the reply, and has a turn that no hook announces.
    await terminal.submit(`$ ${waiting("first", ".git/go")}; touch first-too`);
    await until(() => box.has("first"));
    const reply = Promise.withResolvers();
    const call = (command) => ({ call: shellCall(box.model.requests[0], command) });
    box.model.replies.push(
      call("touch steered"),
      { text: "nearly\n\n", until: reply.promise },
      call("touch followed"),
    );
    await terminal.submit("steer");
    await until(() =>
      readdirSync(inHome(".offshoot/hooks/claude/running")).some((name) => name.startsWith("queued")),
    );
    await terminal.waitFor(queued("steer"));
    box.write(".git/go");
    await terminal.waitFor("nearly");
    await terminal.submit("follow up");
    await terminal.waitFor(queued("follow up"));
    reply.resolve();
    await untilEnded("claude", 5);

    const prompt = `$ ${waiting("delegated", ".git/finish")}; touch delegated-too`;
    box.model.replies.push({
      call: { name: "Agent", arguments: { description: "Help", prompt, run_in_background: true } },
    });
    await terminal.submit("delegate");
    await terminal.waitFor(/Waiting for 1 background agent/);
    expect(await checkpoints().isBusy(box.cwd)).toBe(true);
    box.write(".git/finish");
    await untilEnded("claude", 7);

    await terminal.submit(`$ ${waiting("closed", "never")}`);
    await until(() => box.has("closed"));
    await terminal.close();
    await untilFree(box.cwd);

    expect(await changesOf("claude", onlySession("claude"))).toEqual([
      ["escaped"],
      [],
      ["first", "first-too"],
      ["steered"],
      ["followed"],
      ["delegated", "delegated-too"],
      [],
      ["closed"],
    ]);
    expect(await box.statusOf("claude")).toMatchObject({ state: "firing", troubles: [] });
    expect(JSON.stringify(box.model.requests.map(({ history }) => history))).not.toMatch(
      /offshoot-hook|hook (success|error)/,
    );
  });

  it("Claude Code: the inbox sees a turn wait for a permission, run and end", async () => {
    using box = await hookedBox();
    const terminal = await box.agentTerminal("claude", {
      args: ["--settings", JSON.stringify({ permissions: { ask: ["Bash"] } })],
    });
    const reaches = (state) => until(() => hookedTurns(inHome(".offshoot"), 0)[0]?.state === state);
    await terminal.submit(`$ ${waiting("allowed", ".git/go")}`);
    await reaches("waiting");
    await terminal.waitFor("Do you want to proceed?");
    // Claude Code ignores a key that comes just after its question has appeared.
    await vi.waitUntil(() => terminal.press("Enter").then(() => box.has("allowed")), {
      timeout: 60_000,
      interval: 500,
    });
    await reaches("running");
    box.write(".git/go");
    await reaches("ended");
  });

  it("Codex: nothing runs until the user trusts it; then an Escape, a steer, a failure and a sub-agent", async () => {
    using box = await hookedBox();
    const config = readFileSync(inHome(".codex/config.toml"), "utf8");
    expect(config).not.toContain("hooks");
    await box.turn("codex", "$ touch untrusted");
    expect(await box.statusOf("codex")).toMatchObject({
      state: "untrusted",
      advice: expect.stringContaining("/hooks"),
    });

    // The test stands in for the user, in its own scratch home.
    const terminal = await box.terminal([box.pathOf("codex")]);
    await terminal.waitFor(/Hooks need review[\s\S]*3 hooks[\s\S]*Trust all/);
    await terminal.press("Down");
    await terminal.waitFor(/› 2\. Trust all/);
    await terminal.press("Enter");
    await terminal.waitFor(/^› Ask[\s\S]*scripted/m);
    expect((await box.statusOf("codex")).state).not.toBe("untrusted");

    await terminal.submit(`$ ${waiting("escaped", "never")}`);
    await until(() => box.has("escaped"));
    expect(await checkpoints().isBusy(box.cwd)).toBe(true);
    await terminal.press("Escape");
    await untilFree(box.cwd);
    box.write("by hand");

    await terminal.submit(`$ ${waiting("first", ".git/go")}; touch first-too`);
    await until(() => box.has("first"));
    await terminal.submit("$ touch steered");
    box.write(".git/go");
    await untilEnded("codex", 3);

    box.model.replies.push({ status: 400 });
    await terminal.submit("this fails");
    await untilEnded("codex", 4);

    const message = `$ ${waiting("delegated", ".git/finish")}; touch delegated-too`;
    const { script } = box.model;
    box.model.replies.push({
      call: { name: "spawn_agent", namespace: "multi_agent_v1", arguments: { message } },
    });
    box.model.script = (request) =>
      request.history.at(-1).text.includes("nickname")
        ? { text: "handed on\n\n", until: until(() => box.has("delegated")) }
        : script(request);
    await terminal.submit("delegate");
    const transcripts = () =>
      readdirSync(inHome(".codex/sessions"), { recursive: true }).filter((name) =>
        name.includes(onlySession("codex")),
      );
    await until(() =>
      /"last_agent_message":"handed on/.test(
        readFileSync(inHome(".codex/sessions", transcripts()[0]), "utf8"),
      ),
    );
    expect(await checkpoints().isBusy(box.cwd)).toBe(true);
    box.write(".git/finish");
    await untilFree(box.cwd);

    expect(await changesOf("codex", onlySession("codex"))).toEqual([
      ["escaped"],
      ["first", "first-too"],
      ["steered"],
      [],
      ["delegated", "delegated-too"],
    ]);
    expect(await box.statusOf("codex")).toMatchObject({ state: "firing", troubles: [] });
  });
});
