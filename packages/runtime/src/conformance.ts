// What every driver must do, as checks that any test runner can call.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { contentText, turnNoteOf } from "@offshoot/session-format";
import { SessionManager } from "@offshoot/session-manager";
import type { Driver } from "./drivers/driver.ts";
import { DriverRegistry } from "./drivers/registry.ts";
import type { Engine } from "./engine.ts";
import type { PromptOptions } from "./prompts/request.ts";
import { Runtime } from "./runtime.ts";

/** One reply of a scripted model: some words, a shell command for the agent to run, or a failure. */
export type ScriptedReply = { say: string; thenHang?: boolean } | { run: string } | { fail: true };

/** A driver whose model follows a script. */
export interface Subject {
  driver: Driver | (Engine & { name: string });
  /** Adds to the replies that the model gives, one for each request. With `thenHang`, the reply never ends. */
  script(...replies: ScriptedReply[]): void;
  /** All that the model was sent in its last request, in any form that holds its words. */
  lastRequest(): string;
}

export interface ConformanceCheck {
  name: string;
  /** Rejects if the driver fails the check. */
  run(subject: Subject): Promise<void>;
}

interface Bench extends Subject {
  cwd: string;
  runtime: Runtime;
  /** Runs a turn that must succeed with this reply. Returns its prompt's id. */
  turn(prompt: string, reply: string, options?: PromptOptions): Promise<string>;
  /** Fails unless the model's last request had just these of the words in capitals, in order. */
  heard(...words: string[]): void;
  /** Starts a turn that hangs, and resolves once it has said something. */
  hang(prompt: string): ReturnType<Runtime["prompt"]>;
}

const CHECKS: Record<string, (bench: Bench) => Promise<void>> = {
  async "streams a reply, saves it, and records who ran the turn"({ runtime, turn, driver }) {
    let streamed = "";
    runtime.on("agent", (event) => {
      if (event.type === "message_update" && event.assistantMessageEvent.type === "text_delta")
        streamed += event.assistantMessageEvent.delta;
    });
    const promptId = await turn("ASK1", "SAY1");
    assert.equal(streamed, "SAY1");
    assert.equal(turnNoteOf(runtime.session.getEntry(promptId)).driver, driver.name);
  },

  async "remembers its own turns"({ turn, heard }) {
    await turn("ASK1", "SAY1");
    await turn("ASK2", "SAY2");
    heard("ASK1", "SAY1", "ASK2");
  },

  async "forgets a prompt that is edited, and all after it"({ turn, heard }) {
    await turn("ASK1", "SAY1");
    await turn("ASK3", "SAY3", { from: { entryId: await turn("ASK2", "SAY2"), position: "before" } });
    heard("ASK1", "SAY1", "ASK3");
  },

  async "carries on in a fork, from the history alone"({ runtime, script, turn, heard }) {
    script({ run: "echo OUT$((0 + 1))" });
    await turn("ASK1", "SAY1");
    await runtime.fork(await turn("ASK2", "SAY2"));
    await turn("ASK3", "SAY3");
    heard("ASK1", "OUT1", "SAY1", "ASK3");
  },

  async "works in the session's folder, and reports each call with its result"({
    runtime,
    script,
    turn,
    cwd,
  }) {
    script({ run: "echo made > file" });
    const entryId = await turn("ASK1", "SAY1");
    assert.ok(existsSync(join(cwd, "file")), "The command did not run in the session's folder.");
    const roles = runtime.session
      .buildSessionContext()
      .messages.flatMap(({ role }) => (role === "system" ? [] : role));
    assert.deepEqual(roles, ["user", "assistant", "toolResult", "assistant"]);
    assert.deepEqual((await runtime.files.restore({ entryId, position: "before" })).changed, ["file"]);
  },

  async "hears of highlighted code and of the user's shell commands"({ runtime, turn, heard, cwd }) {
    writeFileSync(join(cwd, "code"), "CODE1\nCODE2\n");
    await turn("ASK1", "SAY1");
    await runtime.bash("echo OUT$((0 + 1))");
    await turn("ASK2", "SAY2", { selections: [{ path: "code", startLine: 2, endLine: 2 }] });
    heard("ASK1", "SAY1", "OUT1", "ASK2", "CODE2");
  },

  async "stops when asked, keeps what it had said, and goes on afterwards"({ runtime, hang, turn }) {
    const { finished } = await hang("ASK1");
    await runtime.abort();
    const { status, text } = await finished;
    assert.deepEqual({ status, text }, { status: "aborted", text: "SAY0" });
    await turn("ASK2", "SAY2");
  },

  async "costs only the turn when its model fails"({ runtime, script, turn }) {
    script({ fail: true });
    assert.equal((await (await runtime.prompt("ASK1")).finished).status, "failed");
    await turn("ASK2", "SAY2");
  },

  async "runs a follow-up once the turn before it has ended"({ runtime, script, heard }) {
    script({ run: "until [ -e go ]; do sleep 0.05; done" }, { say: "SAY1" }, { say: "SAY2" });
    const { finished } = await runtime.prompt("ASK1");
    assert.equal((await runtime.prompt("ASK2", { streamingBehavior: "followUp" })).disposition, "queued");
    writeFileSync(join(runtime.session.getCwd(), "go"), "");
    assert.equal((await finished).text, "SAY2");
    heard("ASK1", "SAY1", "ASK2");
  },
};

/** Each check runs in a new folder, with a store of its own, and wants a subject with an empty script. They need git and `sh`. */
export const CONFORMANCE_CHECKS: readonly ConformanceCheck[] = Object.entries(CHECKS).map(
  ([name, check]) => ({
    name,
    run: async (subject) => {
      const scratch = realpathSync(mkdtempSync(join(tmpdir(), "offshoot-conformance-")));
      const [cwd, store] = [
        join(scratch, "project"),
        { home: join(scratch, "home"), sessionDir: join(scratch, "sessions") },
      ];
      mkdirSync(cwd);
      const runtime = await Runtime.load(SessionManager.create(cwd, store), {
        engine: new DriverRegistry([subject.driver]),
        permissions: "allow",
        store,
      });
      try {
        await check(benchFor(subject, runtime, cwd));
      } finally {
        await runtime.shutdown();
        rmSync(scratch, { recursive: true, force: true });
      }
    },
  }),
);

function benchFor(subject: Subject, runtime: Runtime, cwd: string): Bench {
  return {
    cwd,
    runtime,
    driver: subject.driver,
    script: (...replies) => subject.script(...replies),
    lastRequest: () => subject.lastRequest(),
    turn: async (prompt, reply, options) => {
      subject.script({ say: reply });
      const { status, text, error } = await (await runtime.prompt(prompt, options)).finished;
      assert.deepEqual({ status, text, error }, { status: "done", text: reply, error: undefined });
      const promptId = runtime.session.resolveEntry("@-1");
      const entry = runtime.session.getEntry(promptId);
      assert.equal(entry?.type === "message" && contentText(entry.message.content), prompt);
      return promptId;
    },
    heard: (...words) => assert.deepEqual(subject.lastRequest().match(/(?:ASK|SAY|OUT|CODE)\d/g), words),
    hang: async (prompt) => {
      subject.script({ say: "SAY0", thenHang: true });
      const spoken = new Promise((resolve) =>
        runtime.on(
          "agent",
          (event) =>
            event.type === "message_update" && event.assistantMessageEvent.delta && resolve(undefined),
        ),
      );
      const accepted = await runtime.prompt(prompt);
      await Promise.race([spoken, accepted.finished]);
      return accepted;
    },
  };
}
