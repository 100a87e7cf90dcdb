// `HEAD` and the index cannot change in one step. The index goes first, because work that is staged and not yet
// committed is harmless, while a commit that the index lacks would be reverted by the user's next one.
import { type ChildProcess, spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Writable } from "node:stream";
import { anyStatus, dropGitRedirects } from "../git.ts";
import { type Change, opposite } from "../store/versions.ts";
import { indexInfo, type Repository } from "./repository.ts";

/** Waits until its input closes, as it does when we are killed. If no commit came, it unstages. */
const CLEAN_UP = `read -r _
[ "$(git rev-parse --verify --quiet HEAD)" = "$1" ] && git -c core.hooksPath=/dev/null update-index -z --index-info <"$2/unstage"
rm -rf "$2"`;

/**
 * Makes some changes in the user's index, and has `moveHead` commit them. If `HEAD` has not moved by the end,
 * the changes are taken back; except on Windows, even if this process is killed.
 * @param moveHead A process of its that may outlive this one must hold `lifeline` open.
 */
export async function whileStaged<Result>(
  repository: Repository,
  head: string | undefined,
  changes: readonly Change[],
  moveHead: (lifeline: Writable | undefined) => Promise<Result>,
): Promise<Result> {
  const real = changes.filter(({ from, to }) => from !== to);
  const watcher = watch(repository, head, real);
  try {
    await repository.updateIndex(real);
    try {
      return await moveHead(watcher?.stdin ?? undefined);
    } finally {
      if ((await repository.head()) === head) await repository.updateIndex(real.map(opposite));
      // The new entries have no file times yet, and git's plumbing would call those files changed.
      await repository.git(["update-index", "-q", "--refresh"], { answers: anyStatus });
    }
  } finally {
    watcher?.kill("SIGKILL");
  }
}

function watch(
  { root, scratch }: Repository,
  head: string | undefined,
  changes: readonly Change[],
): ChildProcess | undefined {
  if (process.platform === "win32") return undefined;
  writeFileSync(join(scratch, "unstage"), indexInfo(changes.map(opposite)));
  return spawn("/bin/sh", ["-c", CLEAN_UP, "sh", head ?? "", scratch], {
    cwd: root,
    env: dropGitRedirects({ ...process.env }),
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  }).on("error", () => undefined);
}
