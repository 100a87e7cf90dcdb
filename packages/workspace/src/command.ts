import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { dropGitRedirects } from "./git.ts";
import { followOutput } from "./output.ts";
import { endGroup } from "./processes.ts";
import type { Confine } from "./sandbox.ts";

const KEPT_CHARACTERS = 4000;
const IS_POSIX = process.platform !== "win32";
/** Ends the process group when descriptor 3 closes, as it does even if we are killed. */
const WATCHED = '(read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-';

export interface CommandOptions {
  cwd: string;
  env?: NodeJS.ProcessEnv;
  timeoutMs: number;
  signal?: AbortSignal;
  onOutput?(text: string): void;
  /** Let what it starts in the background outlive it. */
  leavesBackground?: boolean;
  /** Runs it in a sandbox, where nothing outlives it. */
  confine?: Confine;
}

export interface CommandResult {
  /** Null if a signal ended it. */
  exitCode: number | null;
  timedOut: boolean;
  /** The end of its standard output and error. */
  output: string;
}

export type RunCommand = (command: string, options: CommandOptions) => Promise<CommandResult>;

/** Runs a command of the user's in the shell. Stopping it ends all that it has started. */
export async function runCommand(command: string, options: CommandOptions): Promise<CommandResult> {
  const { signal, onOutput, timeoutMs, leavesBackground } = options;
  const shell = start(command, options);
  const output = followOutput(shell, KEPT_CHARACTERS, onOutput);
  let timedOut = false;
  const stop = (): void => endGroup(shell);
  const timer = setTimeout(() => {
    timedOut = true;
    stop();
  }, timeoutMs);
  signal?.addEventListener("abort", stop);
  if (signal?.aborted) stop();
  try {
    await once(shell, "exit");
    clearTimeout(timer);
    if (!leavesBackground) stop();
    await output.drain();
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
    for (const stream of shell.stdio) stream?.destroy();
  }
  return { exitCode: shell.exitCode, timedOut, output: output.tail() };
}

function start(command: string, { cwd, env, leavesBackground, confine }: CommandOptions): ChildProcess {
  if (confine) {
    const launch = confine({ command: "/bin/sh", args: ["-c", command], env });
    return spawn(launch.command, launch.args, {
      cwd,
      env: launch.env,
      detached: true,
      stdio: ["ignore", "pipe", "pipe"],
    });
  }
  const options = {
    cwd,
    env: { ...dropGitRedirects({ ...process.env }), ...env },
    detached: IS_POSIX,
    windowsHide: true,
  };
  return IS_POSIX && !leavesBackground
    ? spawn("/bin/sh", ["-c", WATCHED, "sh", command], {
        ...options,
        stdio: ["ignore", "pipe", "pipe", "pipe"],
      })
    : spawn(command, { ...options, shell: true, stdio: ["ignore", "pipe", "pipe"] });
}
