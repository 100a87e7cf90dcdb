import { spawn } from "node:child_process";
import { once } from "node:events";

const LONGEST_MS = 15 * 60_000;
const KEPT_CHARACTERS = 2000;

export interface SetUp {
  /** For the shell, in the worktree's root. `OFFSHOOT_SOURCE` is the folder that it was copied from. */
  command: string;
  onOutput?(text: string): void;
  signal?: AbortSignal;
}

/** Returns a warning if it fails. */
export async function runSetUp(
  { command, onOutput, signal }: SetUp,
  root: string,
  source: string,
): Promise<string[]> {
  const isPosix = process.platform !== "win32";
  const env = { ...process.env, OFFSHOOT_SOURCE: source, OFFSHOOT_WORKTREE: root };
  const shell = spawn(command, {
    cwd: root,
    env,
    shell: true,
    detached: isPosix,
    stdio: ["ignore", "pipe", "pipe"],
  });
  let output = "";
  for (const stream of [shell.stdout, shell.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      output = (output + text).slice(-KEPT_CHARACTERS);
      onOutput?.(text);
    });
  }
  const stop = (): void => {
    if (shell.pid && shell.exitCode === null) process.kill(isPosix ? -shell.pid : shell.pid, "SIGKILL");
  };
  const timer = setTimeout(stop, LONGEST_MS);
  signal?.addEventListener("abort", stop);
  if (signal?.aborted) stop();
  try {
    await once(shell, "exit");
    // What it started in the background may hold its output open for ever.
    await once(shell, "close", { signal: AbortSignal.timeout(100) }).catch(() => undefined);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
    shell.stdout.destroy();
    shell.stderr.destroy();
  }
  if (shell.exitCode === 0) return [];
  const ending = shell.exitCode === null ? "was stopped" : `exited with status ${shell.exitCode}`;
  return [
    `The set-up command ${ending}. The worktree is there, so run it again by hand. ${output.trim()}`.trim(),
  ];
}
