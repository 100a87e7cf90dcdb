import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { NOBODY } from "./system.ts";

const made: string[] = [];

/** An empty folder that is removed after the test. */
export function scratchFolder(disk: string = tmpdir()): string {
  const folder = realpathSync.native(mkdtempSync(join(disk, "offshoot-test-")));
  made.push(folder);
  return folder;
}

export function removeScratchFolders(): void {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

export function writeFile(path: string, contents: string | Uint8Array): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

/** pi's default store, in the test's home folder. */
export function storeFolder(): string {
  return join(homedir(), ".pi", "agent", "sessions");
}

export function writeInStore(name: string, contents: string | Uint8Array): string {
  return writeFile(join(storeFolder(), "--projects-demo--", name), contents);
}

/** Every file and folder below `folder`, relative and sorted. */
export function listTree(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
}

/** Runs `work` while `path` is read-only. Root ignores permissions, so root does it as nobody. */
export function whileReadOnly<Result>(path: string, work: () => Result): Result {
  const isRoot = process.geteuid?.() === 0;
  if (isRoot) for (const folder of made) execFileSync("chown", ["-R", String(NOBODY), folder]);
  chmodSync(path, 0o555);
  if (isRoot) process.seteuid?.(NOBODY);
  try {
    return work();
  } finally {
    if (isRoot) process.seteuid?.(0);
    chmodSync(path, 0o755);
  }
}

export function git(cwd: string, ...args: string[]): string {
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  return execFileSync("git", [...identity, ...args], { cwd, encoding: "utf8", stdio: "pipe" }).trim();
}

/** A repository with one commit on `main`. */
export function scratchRepository(disk?: string): string {
  const folder = scratchFolder(disk);
  git(folder, "init", "--initial-branch=main");
  git(folder, "commit", "--allow-empty", "--message=First");
  return folder;
}
