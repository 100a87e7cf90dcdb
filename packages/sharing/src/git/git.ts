// Runs git for transfers, which are long, can be stopped, and must not wait for an answer that nobody can give.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { OffshootError } from "@offshoot/session-format";
import { dropGitRedirects, endGroup, GIT, NO_FILE } from "@offshoot/workspace/internal";

/** A transfer reports progress all the time, so one that is silent for this long is stuck. */
const SILENCE_MS = 120_000;
const MOST_OUTPUT_BYTES = 256 * 2 ** 20;
const STDERR_KEPT = 16_000;
const SETTINGS = ["core.fsmonitor=false", `core.hooksPath=${NO_FILE}`].flatMap((each) => ["-c", each]);
const NO_PROMPTS = { GIT_TERMINAL_PROMPT: "0", GCM_INTERACTIVE: "never", SSH_ASKPASS_REQUIRE: "never" };

export interface GitOptions {
  cwd: string;
  env?: NodeJS.ProcessEnv;
  signal?: AbortSignal;
  /** Whether git and ssh may ask for a password on this process's terminal. */
  mayPrompt?: boolean;
}

export interface GitCall {
  input?: string | Uint8Array;
  env?: NodeJS.ProcessEnv;
  /** Stops the call, which then throws the signal's reason. */
  signal?: AbortSignal;
  /** Whether it talks to a remote. */
  isTransfer?: boolean;
  /** Takes the output as it comes, in place of the result. */
  onOutput?(bytes: Buffer): void;
  onProgress?(done: number, total: number): void;
}

export interface GitResult {
  ok: boolean;
  stdout: Buffer;
  /** Without progress lines, or credentials in URLs. */
  stderr: string;
}

export class Git {
  readonly #options: GitOptions;

  constructor(options: GitOptions) {
    this.#options = options;
  }

  start(args: readonly string[], { env, isTransfer }: GitCall = {}): ChildProcessWithoutNullStreams {
    const { cwd, env: usual, mayPrompt } = this.#options;
    return spawn(GIT, [...SETTINGS, ...args], {
      cwd,
      env: {
        ...dropGitRedirects({ ...process.env }),
        LANGUAGE: "en",
        GIT_NO_REPLACE_OBJECTS: "1",
        ...(!mayPrompt && NO_PROMPTS),
        ...usual,
        ...env,
      },
      // ssh asks on the controlling terminal, whatever it is told. A detached process has none.
      detached: isTransfer && !mayPrompt && process.platform !== "win32",
      windowsHide: true,
    });
  }

  /** What git prints. Throws `GIT_FAILED` unless it succeeds. */
  async run(args: readonly string[], call?: GitCall): Promise<Buffer> {
    const { ok, stdout, stderr } = await this.attempt(args, call);
    if (ok) return stdout;
    throw new OffshootError("GIT_FAILED", `git failed in ${this.#options.cwd}: ${stderr}`);
  }

  /** Throws only if git could not start, or had to be stopped. */
  attempt(args: readonly string[], call: GitCall = {}): Promise<GitResult> {
    const { signal, mayPrompt, cwd } = this.#options;
    if (signal?.aborted) return Promise.reject(stopped());
    const git = this.start(args, call);
    const isUnattended = call.isTransfer && !mayPrompt;
    const output: Buffer[] = [];
    let [outputBytes, stderr] = [0, ""];
    let failure: unknown;
    const stop = (reason: unknown): void => {
      failure ??= reason;
      if (isUnattended) endGroup(git);
      git.kill();
      // A helper that outlives git would keep these open.
      git.stdout.destroy();
      git.stderr.destroy();
    };
    const silence = isUnattended ? setTimeout(() => stop(silent()), SILENCE_MS) : undefined;
    const [onStop, onCallStop] = [() => stop(stopped()), () => stop(call.signal?.reason)];
    signal?.addEventListener("abort", onStop);
    call.signal?.addEventListener("abort", onCallStop);

    git.stdout.on("data", (bytes: Buffer) => {
      silence?.refresh();
      try {
        if (call.onOutput) return call.onOutput(bytes);
        output.push(bytes);
        outputBytes += bytes.length;
        if (outputBytes > MOST_OUTPUT_BYTES) throw new OffshootError("LIMIT_EXCEEDED", "git said too much.");
      } catch (error) {
        stop(error);
      }
    });
    git.stderr.setEncoding("utf8").on("data", (text: string) => {
      silence?.refresh();
      stderr = (stderr + text).slice(-STDERR_KEPT);
      const [, done, total] = [...text.matchAll(/ing objects: +\d+% \((\d+)\/(\d+)\)/g)].at(-1) ?? [];
      if (total) call.onProgress?.(Number(done), Number(total));
    });
    // If git has ended, its status says why.
    git.stdin.on("error", () => undefined).end(call.input);

    return new Promise((resolve, reject) => {
      git.on("error", (cause) => {
        const message = `git could not start in ${cwd}: it is not installed, or the folder is gone.`;
        failure ??= new OffshootError("GIT_FAILED", message, { cause });
      });
      git.on("close", (status) => {
        clearTimeout(silence);
        signal?.removeEventListener("abort", onStop);
        call.signal?.removeEventListener("abort", onCallStop);
        if (failure) reject(failure);
        else resolve({ ok: status === 0, stdout: Buffer.concat(output), stderr: tidy(stderr) });
      });
    });
  }
}

const PROGRESS_LINE = /^(remote: )?(\w+ing (objects|deltas|connectivity):|Total \d|Delta compression|\s*$)/;

function tidy(stderr: string): string {
  return stderr
    .split(/[\r\n]/)
    .filter((line) => !PROGRESS_LINE.test(line))
    .map((line) => line.trimEnd().replace(/(?<=https?:\/\/)[^\s/]*@/g, ""))
    .join("\n");
}

const stopped = (): OffshootError => new OffshootError("CANCELLED", "It was stopped.");

const silent = (): OffshootError =>
  new OffshootError(
    "REMOTE_FAILED",
    `The remote said nothing for ${SILENCE_MS / 1000} seconds. If git is waiting for a password, try again in a terminal.`,
  );
