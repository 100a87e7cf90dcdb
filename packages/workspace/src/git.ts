import { type ExecFileOptionsWithStringEncoding, execFile, spawnSync } from "node:child_process";

const TIMEOUT_MS = 10_000;
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
/** A repository's own configuration can name a program for git to run whenever it reads the index. */
const NO_PROGRAMS = ["-c", "core.fsmonitor=false"];

/** Set inside git hooks and aliases, where they would point git away from the folder that we ask about. */
const REDIRECTING_VARIABLES = [
  "GIT_DIR",
  "GIT_WORK_TREE",
  "GIT_COMMON_DIR",
  "GIT_INDEX_FILE",
  "GIT_NAMESPACE",
];

/** What a read-only git command prints; undefined if it fails, or if git or the folder is missing. */
export function askGit(cwd: string, args: readonly string[]): string | undefined {
  const result = spawnSync("git", [...NO_PROGRAMS, ...args], optionsIn(cwd));
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** As `askGit`, for long answers, which are not trimmed. */
export function askGitAsync(cwd: string, args: readonly string[]): Promise<string | undefined> {
  return new Promise((resolve) =>
    execFile("git", [...NO_PROGRAMS, ...args], optionsIn(cwd), (error, stdout) =>
      resolve(error ? undefined : stdout),
    ),
  );
}

function optionsIn(cwd: string): ExecFileOptionsWithStringEncoding & { encoding: "utf8" } {
  const env = { ...process.env };
  for (const name of REDIRECTING_VARIABLES) delete env[name];
  return { cwd, env, encoding: "utf8", timeout: TIMEOUT_MS, maxBuffer: MAX_OUTPUT_BYTES, windowsHide: true };
}
