import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { handOff, importAll } from "@offshoot/interop";
import { contentText, turnNoteOf } from "@offshoot/session-format";
import { SessionStore } from "@offshoot/session-manager";
import { withCode, writeFile } from "@offshoot/test-kit";
import { hasAgents, openAgentBox, REAL_AGENTS, shellCall } from "@offshoot/test-kit/agents";
import { describe, expect, it } from "vitest";
import { driversIn, lastHeard, load, NEVER, processesOf, until } from "./support.ts";

const PNG =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
const waiting = (made) => `touch ${made}; while [ ! -e .git/go ]; do sleep 0.05; done`;
const untilMade = (box, name) => until(() => existsSync(join(box.cwd, name)));
const wordsHeard = (box) =>
  lastHeard(box)
    .match(/(?:ASK|SAY)\d/g)
    .join(" ");
const nativeFiles = (box, agent) => {
  const folder = join(box.home, agent === "claude" ? ".claude/projects" : ".codex/sessions");
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => join(folder, name));
};
const changesByTurn = (runtime) =>
  Promise.all(
    runtime.session.tree
      .checkpoints()
      .filter(({ phase }) => phase === "end")
      .map(async ({ entryId }) => (await runtime.files.changes(entryId)).map(({ path }) => path)),
  );

describe.runIf(hasAgents).each(REAL_AGENTS)("the real %s", (agent) => {
  const open = async (box, options) => load(box, [driversIn(box)[agent]], options);

  it("resumes its own session in a later run, and a fork or an edit gets a copy with its sealed thinking", async () => {
    using box = await openAgentBox();
    const first = await open(box);
    box.model.replies.push(
      { thinking: "hm", text: "SAY1" },
      { text: "SAY2" },
      { text: "SAY3" },
      { text: "SAY4" },
    );
    await first.say("ASK1", { images: [{ type: "image", mimeType: "image/png", data: PNG }] });
    expect(box.model.requests[0].history).toContainEqual(expect.objectContaining({ kind: "image" }));
    await first.runtime.shutdown();

    const { runtime, say } = await open(box, { session: first.runtime.session.getSessionFile() });
    await runtime.bash("echo by hand");
    await say("ASK2");
    expect(nativeFiles(box, agent)).toHaveLength(1);
    expect(lastHeard(box)).toContain("by hand");
    const [before, after] = box.model.requests.map(({ history }) =>
      history.filter(({ role }) => role !== "system"),
    );
    expect(after.slice(0, before.length).map(({ text }) => text.trim())).toEqual(
      before.map(({ text }) => text.trim()),
    );
    const { tokens, cost, costUnknown } = runtime.session.tree.usage();
    // The scripted model's ten tokens in and five out, twice, at the price of Claude Code's default model.
    expect({ tokens, cost: cost.toFixed(5), costUnknown }).toEqual(
      agent === "claude"
        ? { tokens: 30, cost: "0.00028" }
        : { tokens: 30, cost: "0.00000", costUnknown: true },
    );

    const isSealed = () =>
      box.model.requests.at(-1).history.some(({ kind, sealed }) => kind === "thinking" && sealed);
    await say("ASK3", { from: { entryId: runtime.session.resolveEntry("@2"), position: "before" } });
    expect({ heard: wordsHeard(box), isSealed: isSealed() }).toEqual({
      heard: "ASK1 SAY1 ASK3",
      isSealed: true,
    });
    await runtime.fork(undefined, { worktree: true });
    await say("ASK4");
    expect({ heard: wordsHeard(box), isSealed: isSealed() }).toEqual({
      heard: "ASK1 SAY1 ASK3 SAY3 ASK4",
      isSealed: true,
    });
    await say("$ touch here");
    expect(existsSync(join(runtime.session.getCwd(), "here"))).toBe(true);

    const { nativeId, cwd } = await handOff(runtime.session, { agent });
    await box.turn(agent, "ASK5", { resume: nativeId, cwd });
    expect({ heard: wordsHeard(box), isSealed: isSealed() }).toEqual({
      heard: "ASK1 SAY1 ASK3 SAY3 ASK4 SAY4 ASK5",
      isSealed: true,
    });
    expect(box.model.rejected).toEqual([]);
  });

  it("is stored once, until its own session is carried on by hand; and goes on when that file is gone", async () => {
    using box = await openAgentBox();
    const { runtime, say } = await open(box);
    await say("ASK1");
    expect((await importAll()).imported).toEqual([]);
    await runtime.shutdown();
    expect((await importAll()).imported).toEqual([]);

    const { tree } = runtime.session;
    const replyId = tree.path().findLast((id) => tree.kindOf(id) === "assistant");
    const { id } = turnNoteOf(runtime.session.getEntry(replyId)).bookmark.data;
    await box.turn(agent, "ASK9", { resume: id });
    expect((await importAll()).imported).toMatchObject([{ sessionId: id }]);

    for (const prompt of ["ASK2", "ASK3"]) {
      const later = await open(box, { session: runtime.session.getSessionFile() });
      await later.say(prompt);
      await later.runtime.shutdown();
      for (const file of nativeFiles(box, agent)) rmSync(file);
    }
    expect(wordsHeard(box)).toBe("ASK1 ASK2 ASK3");
  });

  it("is steered after its tool, and each prompt has its own files", async () => {
    using box = await openAgentBox();
    const { runtime } = await open(box);
    const { finished } = await runtime.prompt(`$ ${waiting("first")}`);
    await untilMade(box, "first");
    const reply = Promise.withResolvers();
    box.model.replies.push({
      text: "steered",
      until: reply.promise,
      call: shellCall(box.model.requests[0], "touch second"),
    });
    runtime.on("entry_saved", ({ entry }) => entry.message?.role === "user" && reply.resolve());
    await runtime.prompt("ASK2", { streamingBehavior: "steer" });
    expect(runtime.getState().queue.steering).toEqual(["ASK2"]);
    writeFile(join(box.cwd, ".git/go"), "");
    expect(await finished).toMatchObject({ status: "done", text: "did" });
    expect(box.model.requests[1].history.map(({ text }) => text).join()).toContain("ASK2");
    expect(
      runtime.session
        .buildSessionContext()
        .messages.map(({ role }) => role)
        .join(" "),
    ).toBe("user assistant toolResult user assistant toolResult assistant");
    expect(await changesByTurn(runtime)).toEqual([["first"], ["second"]]);
  });

  it("asks by its own rules: a yes runs the command, and a no or nobody refuses it and says so", async () => {
    using box = await openAgentBox();
    const config = join(box.home, ".codex/config.toml");
    writeFile(
      config,
      readFileSync(config, "utf8")
        .replace('"never"', '"on-request"')
        .replace("danger-full-access", "read-only"),
    );
    box.model.script = (request) => {
      const name = /MAKE (\w+)$/.exec(
        request.history.findLast(({ role }) => role !== "system").text.trim(),
      )?.[1];
      const call = name && shellCall(request, `touch ${name}`);
      if (call && agent === "codex")
        Object.assign(call.arguments, {
          sandbox_permissions: "require_escalated",
          justification: "To make it",
        });
      return call ? { call } : { text: "done" };
    };
    const asked = await open(box, { permissions: "ask", dialogs: true });
    const questions = [];
    asked.runtime.on("agent", (event) => {
      if (event.type !== "extension_ui_request") return;
      questions.push(event);
      if (event.message.includes("stopped")) void asked.runtime.abort();
      else
        asked.runtime.answerDialog(event.id, { value: event.message.includes("yes") ? "Allow" : "Refuse" });
    });
    expect(await asked.say("MAKE yes")).not.toHaveProperty("refused");
    expect(await asked.say("MAKE no")).toMatchObject({
      status: "done",
      refused: [expect.stringMatching(/^run a command: .*touch no/)],
    });
    await asked.say("MAKE denied", { permissions: "deny" });
    await asked.say("MAKE allowed", { permissions: "allow" });
    expect((await asked.say("MAKE stopped")).status).toBe("aborted");
    expect(questions.map(({ title }) => title)).toEqual(
      Array(3).fill(expect.stringMatching(/^(Claude Code|Codex) asks to run a command$/)),
    );

    const alone = await open(box, { permissions: undefined });
    expect((await alone.say("MAKE nobody")).refused).toHaveLength(1);
    expect(readdirSync(box.cwd).filter((name) => !name.startsWith("."))).toEqual(["allowed", "yes"]);
  });

  it("costs only the turn, and leaves no process, when it is stopped, crashes, hangs or is rate-limited", async () => {
    using box = await openAgentBox();
    const { runtime, say } = await open(box);
    const signalAll = (signal) => {
      for (const { pid, command } of processesOf(runtime.sessionId))
        if (/--print|app-server/.test(command)) process.kill(pid, signal);
    };
    const troubles = {
      stopped: [() => runtime.abort(), { status: "aborted" }],
      crashed: [() => signalAll("SIGKILL"), { error: { message: expect.stringContaining("SIGKILL") } }],
    };
    for (const [name, [cause, outcome]] of Object.entries(troubles)) {
      const { finished } = await runtime.prompt(`$ (setsid sleep 600 &); ${waiting(name)}`);
      await untilMade(box, name);
      await cause();
      expect(await finished, name).toMatchObject(outcome);
      await until(() => processesOf(runtime.sessionId).length === 0);
    }
    await say("$ (setsid sleep 600 &); touch hung");
    const settings = writeFile(
      join(new SessionStore().home, "settings.json"),
      '{"agentSilenceSeconds": 0.5}',
    );
    signalAll("SIGSTOP");
    expect((await say("ASK0")).error.message).toContain("said nothing for 0.5 s");
    await until(() => processesOf(runtime.sessionId).length === 0);

    writeFile(settings, "{}");
    box.model.replies.push({ status: 429 });
    expect((await say("ASK1")).error.message).toMatch(/429.*again later/);
    expect(await say("ASK2")).toMatchObject({ status: "done" });
    expect(lastHeard(box)).toMatch(/touch stopped[\s\S]*touch crashed[\s\S]*touch hung[\s\S]*ASK2/);
    expect(await changesByTurn(runtime)).toEqual([["stopped"], ["crashed"], ["hung"], [], [], []]);

    // One that dies between turns is simply started again.
    const [{ pid }] = processesOf(runtime.sessionId);
    signalAll("SIGKILL");
    await until(() => !existsSync(`/proc/${pid}`));
    expect(await say("ASK3")).toMatchObject({ status: "done" });
    expect(box.model.rejected).toEqual([]);
  });

  it("lists its own models, keeps a choice on the branch, and answers a question outside a turn", async () => {
    using box = await openAgentBox();
    const { runtime, say } = await open(box);
    const { models } = await runtime.getCapabilities();
    expect(models[0]).toMatchObject({ provider: agent, modelId: "default" });
    const other = agent === "claude" ? "sonnet" : models[1].modelId;
    await expect(say("no", { thinkingLevel: "nonsense" })).rejects.toThrow(withCode("INVALID_ARGUMENT"));
    expect(runtime.session.getEntryCount()).toBe(0);

    const asked = () => {
      const { model, body } = box.model.requests.at(-1);
      return { model, effort: (body.output_config ?? body.reasoning)?.effort };
    };
    await say("one");
    const usual = asked();
    await say("two", { model: `${agent}/${other}`, thinkingLevel: "high" });
    await runtime.shutdown();
    const later = await open(box, { session: runtime.session.getSessionFile() });
    await later.say("three");
    expect(asked()).toEqual({ model: expect.stringContaining(other), effort: "high" });
    await later.say("four", { model: "default", thinkingLevel: "default" });
    expect(asked().model).toBe(usual.model);
    expect(asked().effort).not.toBe("high");

    const files = nativeFiles(box, agent);
    expect((await later.runtime.complete("Sum up.", "All this")).text).toMatch(/^(gist|ok)$/);
    expect(nativeFiles(box, agent)).toEqual(files);
  });

  it("says what to do when it is signed out, and writes nothing", async () => {
    using box = await openAgentBox();
    delete box.env.ANTHROPIC_API_KEY;
    const config = join(box.home, ".codex/config.toml");
    writeFile(
      config,
      readFileSync(config, "utf8").replace('name = "Scripted"', "$&\nrequires_openai_auth = true"),
    );
    const { runtime, say } = await open(box);
    await expect(say("hello")).rejects.toMatchObject({
      code: "AGENT_SIGNED_OUT",
      message: expect.stringContaining("login"),
    });
    expect({ entries: runtime.session.getEntryCount(), processes: processesOf(runtime.sessionId) }).toEqual({
      entries: 0,
      processes: [],
    });
  });

  it("a sub-agent's work is inside the turn, and its session is the turn's session's child", async () => {
    using box = await openAgentBox();
    const { runtime, say } = await open(box);
    const task = "$ while [ ! -e .git/go ]; do sleep 0.05; done; touch delegated";
    box.model.replies.push({
      call:
        agent === "claude"
          ? { name: "Agent", arguments: { description: "Help", prompt: task, run_in_background: true } }
          : { name: "spawn_agent", namespace: "multi_agent_v1", arguments: { message: task } },
    });
    runtime.on("agent", ({ type, assistantMessageEvent }) => {
      if (type === "message_update" && assistantMessageEvent.delta === "did")
        writeFile(join(box.cwd, ".git/go"), "");
    });
    expect((await say("delegate")).status).toBe("done");
    expect(await changesByTurn(runtime)).toEqual([["delegated"]]);
    await runtime.shutdown();
    await importAll();
    expect(new SessionStore().list().sessions).toMatchObject([
      { id: runtime.sessionId },
      { parentSessionId: runtime.sessionId, imported: { subagent: true } },
    ]);
  });
});

it.runIf(hasAgents)(
  "Claude Code does not set to work by itself between turns, and its model's question reaches the user",
  async () => {
    using box = await openAgentBox();
    const { runtime, say } = await load(box, [driversIn(box).claude], { dialogs: true });
    box.model.replies.push({
      call: { name: "Bash", arguments: { command: waiting("started"), run_in_background: true } },
    });
    expect((await say("serve")).status).toBe("done");
    box.model.script = () => ({ until: NEVER, text: "unasked" });
    const [file] = nativeFiles(box, "claude");
    writeFile(join(box.cwd, ".git/go"), "");
    await until(() => readFileSync(file, "utf8").includes("[Request interrupted"));

    const options = ["Red", "Blue"].map((label) => ({ label, description: `All ${label}` }));
    const questions = [{ question: "Which?", header: "Colour", options, multiSelect: false }];
    // By what is asked, since the request that was interrupted may still be on its way.
    box.model.script = ({ history }) =>
      history.some(({ name }) => name === "AskUserQuestion")
        ? { text: "ok" }
        : { call: { name: "AskUserQuestion", arguments: { questions } } };
    runtime.on(
      "agent",
      (event) =>
        event.type === "extension_ui_request" && runtime.answerDialog(event.id, { value: event.options[1] }),
    );
    expect(await say("paint")).toMatchObject({ status: "done", text: "ok" });
    expect(contentText(runtime.session.buildSessionContext().messages.at(-2).content)).toMatch(/Which.*Blue/);
  },
);

it.runIf(hasAgents)(
  "with Codex's newer models, which call tools from a script, each call and each edit is a step of the turn",
  async () => {
    using box = await openAgentBox();
    const { runtime, say } = await load(box, [driversIn(box).codex]);
    const { modelId: model } = (await runtime.getCapabilities()).models[1];
    const patch = "*** Begin Patch\n*** Update File: a\n@@\n-one\n+two\n*** End Patch";
    const script = `await tools.exec_command({ cmd: "echo one > a" }); await tools.apply_patch(${JSON.stringify(patch)});`;
    const ask = {
      name: "request_user_input_async",
      arguments: { questions: [{ title: "Which?", options: ["Red", "Blue"] }] },
    };
    box.model.replies.push(
      { text: "SAY1", call: { name: "exec", arguments: { script } } },
      { call: ask },
      { text: "SAY2" },
    );
    expect(await say("ASK1", { model })).toMatchObject({ status: "done", text: "SAY2" });
    const replies = runtime.session.buildSessionContext().messages.filter(({ role }) => role === "assistant");
    expect(replies.flatMap(({ content }) => content)).toMatchObject([
      { text: "SAY1" },
      { name: "exec_command", arguments: { cmd: "echo one > a" } },
      {
        name: "apply_patch",
        arguments: { input: expect.stringMatching(/Update File: .*a\n@@\n-one\n\+two\n/) },
      },
      { text: expect.stringMatching(/Which\?[\s\S]*Blue/) },
      { text: "SAY2" },
    ]);

    await runtime.fork();
    const { finished } = await runtime.prompt(`$ ${waiting("stopped")}`);
    await untilMade(box, "stopped");
    await runtime.abort();
    expect((await finished).status).toBe("aborted");
    await until(() => processesOf(runtime.sessionId).length === 0);
    await say("ASK2");
    expect({
      model: box.model.requests.at(-1).model,
      heard: wordsHeard(box),
      rejected: box.model.rejected,
    }).toEqual({ model, heard: "ASK1 SAY1 SAY2 ASK2", rejected: [] });
  },
);

it.runIf(hasAgents)(
  "Claude Code shows the edit that it asks for, and stops asking without a change to the user's rules",
  async () => {
    using box = await openAgentBox();
    const { runtime, say } = await load(box, [driversIn(box).claude], { permissions: "ask", dialogs: true });
    const file_path = join(box.cwd, "a");
    const asked = [];
    runtime.on("agent", ({ type, id, message }) => {
      if (type === "extension_ui_request")
        runtime.answerDialog(id, { value: asked.push(message) === 1 ? "Allow" : "Allow, and stop asking" });
    });
    const edit = (old_string, new_string) => ({
      call: { name: "Edit", arguments: { file_path, old_string, new_string } },
    });
    box.model.replies.push(
      { call: { name: "Write", arguments: { file_path, content: "one" } } },
      edit("one", "two"),
      edit("two", "three"),
    );
    await say("write");
    expect({
      asked,
      text: readFileSync(file_path, "utf8"),
      hasRules: existsSync(join(box.cwd, ".claude")),
    }).toEqual({
      asked: [`${file_path}\n+ one`, `${file_path}\n- one\n+ two`],
      text: "three",
      hasRules: false,
    });
  },
);
