import { type ExecFileOptionsWithStringEncoding, execFile, spawnSync } from "node:child_process";
import { devNull } from "node:os";
import { OffshootError } from "@offshoot/session-format";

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

export interface GitCall {
  cwd: string;
  env?: NodeJS.ProcessEnv;
  input?: Uint8Array | string;
  /** Exit statuses that are answers, besides 0. */
  answers?: (status: number) => boolean;
  timeoutMs?: number;
  maxOutputBytes?: number;
}

export interface GitResult {
  status: number;
  stdout: Buffer;
  stderr: string;
}

/** Throws `GIT_FAILED`, or `LIMIT_EXCEEDED` past a limit of the call's. */
export function runGit(args: readonly string[], call: GitCall): Promise<GitResult> {
  const { cwd, env, input, answers, timeoutMs = 0, maxOutputBytes = MAX_OUTPUT_BYTES } = call;
  const options = { ...optionsIn(cwd), ...(env && { env }), timeout: timeoutMs, maxBuffer: maxOutputBytes };
  return new Promise((resolve, reject) => {
    const git = execFile(
      "git",
      [...NO_PROGRAMS, ...args],
      { ...options, encoding: "buffer" },
      (error, stdout, said) => {
        const stderr = said.toString("latin1");
        const status = error ? error.code : 0;
        if (typeof status === "number" && (status === 0 || answers?.(status)))
          resolve({ status, stdout, stderr });
        else if (error?.killed || status === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER")
          reject(
            new OffshootError("LIMIT_EXCEEDED", `${cwd} holds too much to look through.`, { cause: error }),
          );
        else {
          const reason =
            status === "ENOENT"
              ? "it is not installed, or the folder is gone"
              : said.toString().trim() || error?.message;
          reject(new OffshootError("GIT_FAILED", `git failed in ${cwd}: ${reason}`, { cause: error }));
        }
      },
    );
    // If git has ended, its status says why.
    git.stdin?.on("error", () => undefined).end(input);
  });
}

/** Runs git on the user's own repository, with none of its hooks. Returns what it prints. */
export async function runUsersGit(
  cwd: string,
  args: readonly string[],
  answers?: GitCall["answers"],
): Promise<string> {
  return (await runGit(["-c", `core.hooksPath=${devNull}`, ...args], { cwd, answers })).stdout
    .toString()
    .replace(/\n$/, "");
}

export const anyStatus = (): boolean => true;
