import {
  type ChildProcess,
  type ChildProcessWithoutNullStreams,
  spawn as spawnPlain,
} from "node:child_process";
import { randomUUID } from "node:crypto";
import type { Readable, Writable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { bestEffort } from "@offshoot/disk";
import { DRIVEN_VARIABLE } from "@offshoot/session-files/internal";
import { OffshootError } from "@offshoot/session-format";
import { dropGitRedirects, endGroup, endMarkedProcesses } from "@offshoot/workspace/internal";
import spawn from "cross-spawn";
import { type NamedProgram, requireProgram } from "./program.ts";

const IS_POSIX = process.platform !== "win32";
/** Tells the processes of one start of an agent from those of any other. */
const START_VARIABLE = "OFFSHOOT_AGENT_START";
const LONGEST_WAIT_MS = 60_000;
/** The time that an agent gets to save its session and end its tools, at each step of closing it. */
const GRACE_MS = 2000;
const KEPT_ERROR_CHARACTERS = 1000;
/** Ends a process group when its input closes, as that does even if we are killed. */
const GUARD = 'read -r _; kill -s TERM -- "-$1" && sleep 2 && kill -s KILL -- "-$1"';

export interface StartOptions {
  args?: readonly string[];
  cwd: string;
  /** Of the Offshoot session that it works for, if any. */
  sessionId?: string;
  /** Added to the program's environment. */
  env?: NodeJS.ProcessEnv;
  /** Ends it. */
  signal?: AbortSignal;
}

/** A running agent, with all that it starts. None of that outlives a crash of the agent's. */
export class AgentProcess {
  readonly stdin: Writable;
  readonly stdout: Readable;
  /** Resolves when it has ended and its output has been read, with the error for whoever was still waiting on it. */
  readonly ended: Promise<OffshootError>;
  /** True from the moment that it ends, which is a little before `ended` resolves. */
  hasEnded = false;
  readonly #title: string;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #mark = randomUUID();
  #isClosing = false;
  #errorOutput = "";

  /** Throws `AGENT_NOT_FOUND` if the program is not there. */
  constructor(program: NamedProgram, { args = [], cwd, sessionId = "none", env, signal }: StartOptions) {
    signal?.throwIfAborted();
    this.#title = program.title;
    // Claude Code takes this for a sign that it has been started inside itself.
    const { CLAUDECODE: _nested, ...inherited } = dropGitRedirects({ ...(program.env ?? process.env) });
    const own = {
      command: requireProgram(program),
      args: [...(program.args ?? []), ...args],
      env: { ...env, [DRIVEN_VARIABLE]: sessionId, [START_VARIABLE]: this.#mark },
    };
    const launch = program.confine?.(own) ?? { ...own, env: { ...inherited, ...own.env } };
    const child = spawn(launch.command, launch.args, {
      cwd,
      env: launch.env,
      // In a group of its own, so that a Ctrl-C reaches only us, and we can stop it in order.
      detached: IS_POSIX,
      windowsHide: true,
    }) as ChildProcessWithoutNullStreams;
    this.#child = child;
    this.stdin = child.stdin.on("error", () => undefined);
    this.stdout = child.stdout;
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#errorOutput = (this.#errorOutput + text).slice(-KEPT_ERROR_CHARACTERS);
    });
    this.ended = this.#watch(guard(child));
    signal?.addEventListener("abort", () => void this.close({ wasCutShort: true }));
  }

  /** Waits for an answer outside a turn, where Stop cannot reach. An agent that gives none is ended. */
  async inTime<Result>(answer: Promise<Result>): Promise<Result> {
    const waiting = new AbortController();
    const late = setTimeout(LONGEST_WAIT_MS, undefined, { signal: waiting.signal }).then(() => {
      void this.close({ wasCutShort: true });
      return this.#failure(`did not answer within ${LONGEST_WAIT_MS / 1000} seconds`);
    });
    const failed = Promise.race([this.ended, late]).then((error) => Promise.reject(error));
    return Promise.race([answer, failed]).finally(() => waiting.abort());
  }

  /** As `inTime`, for the answers without which it is of no use. Any failure ends it. */
  async starting<Result>(answers: Promise<Result>): Promise<Result> {
    try {
      return await this.inTime(answers);
    } catch (error) {
      await this.close({ wasCutShort: true });
      throw error;
    }
  }

  /** Closes its input, then asks it to end, then ends it. After a turn that was cut short, even daemons that it started end. */
  async close({ wasCutShort = false } = {}): Promise<void> {
    this.#isClosing = true;
    const { pid } = this.#child;
    const steps = [
      () => this.stdin.end(),
      () => IS_POSIX && pid && bestEffort(() => process.kill(-pid, "SIGTERM")),
      () => endGroup(this.#child),
    ];
    for (const step of steps) {
      if (this.hasEnded) break;
      step();
      await Promise.race([this.ended, setTimeout(GRACE_MS, undefined, { ref: false })]);
    }
    if (wasCutShort) endMarkedProcesses(START_VARIABLE, this.#mark);
  }

  async #watch(guarding: ChildProcess | undefined): Promise<OffshootError> {
    const child = this.#child;
    const closed = new Promise((resolve) => child.once("close", resolve));
    const how = await new Promise<string>((resolve) => {
      child.on("error", ({ message }) => resolve(`could not be started (${message})`));
      child.once("exit", (status, signal) =>
        resolve(signal ? `was ended by ${signal}` : `ended with status ${status}`),
      );
    });
    this.hasEnded = true;
    guarding?.kill("SIGKILL");
    endGroup(child);
    if (!this.#isClosing) endMarkedProcesses(START_VARIABLE, this.#mark);
    // What it left running may hold its output open.
    await Promise.race([closed, setTimeout(200, undefined, { ref: false })]);
    for (const stream of child.stdio) stream?.destroy();
    return this.#failure(how);
  }

  #failure(what: string): OffshootError {
    const said = stripVTControlCharacters(this.#errorOutput).trim().split("\n").slice(-3).join(" ");
    return new OffshootError("ENGINE_FAILED", `${this.#title} ${what}.${said && ` It last said: ${said}`}`);
  }
}

/** Ends what any of a session's agents has left running. */
export function endProcesses(sessionId: string): void {
  endMarkedProcesses(DRIVEN_VARIABLE, sessionId);
}

function guard({ pid }: ChildProcess): ChildProcess | undefined {
  if (!IS_POSIX || pid === undefined) return undefined;
  const guarding = spawnPlain("/bin/sh", ["-c", GUARD, "sh", String(pid)], {
    cwd: "/",
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  return guarding.on("error", () => undefined);
}
