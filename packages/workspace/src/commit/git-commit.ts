import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Writable } from "node:stream";
import { dropGitRedirects, GIT } from "../git.ts";
import { followOutput } from "../output.ts";
import { indexVariable, type Repository } from "./repository.ts";

const KEPT_CHARACTERS = 8000;

export interface GitCommitOptions {
  /** False skips the `pre-commit` and `commit-msg` hooks, as `--no-verify` does. */
  verify?: boolean;
  signal?: AbortSignal;
  /** What git and its hooks print. */
  onOutput?(text: string): void;
}

/** Runs `git commit` on an index of ours, with the user's settings and hooks. Returns the end of what it printed. */
export async function runGitCommit(
  { root, scratch }: Repository,
  { index, message, lifeline }: { index: string; message: string; lifeline: Writable | undefined },
  { verify = true, signal, onOutput }: GitCommitOptions,
): Promise<{ hasSucceeded: boolean; output: string }> {
  const file = join(scratch, "message");
  writeFileSync(file, message);
  // It stays in our process group, so that a hook or a signing program can ask on the terminal.
  const git = spawn(GIT, ["commit", "--quiet", `--file=${file}`, ...(verify ? [] : ["--no-verify"])], {
    cwd: root,
    env: { ...dropGitRedirects({ ...process.env }), ...indexVariable(index) },
    stdio: ["ignore", "pipe", "pipe", lifeline ?? "ignore"],
    windowsHide: true,
  });
  const output = followOutput(git, KEPT_CHARACTERS, onOutput);
  const stop = (): void => void git.kill();
  signal?.addEventListener("abort", stop);
  if (signal?.aborted) stop();
  try {
    await once(git, "exit");
    await output.drain();
  } finally {
    signal?.removeEventListener("abort", stop);
    for (const stream of [git.stdout, git.stderr]) stream?.destroy();
  }
  return { hasSucceeded: git.exitCode === 0, output: output.tail().trim() };
}
