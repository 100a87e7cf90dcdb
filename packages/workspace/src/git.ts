import { type ExecFileOptionsWithStringEncoding, execFile, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { OffshootError } from "@offshoot/session-format";

const TIMEOUT_MS = 10_000;
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
const SETTINGS = [
  // A repository's configuration can name a program to run whenever git reads the index.
  "core.fsmonitor=false",
  // Any folder of a project could be made to look like a repository, with a configuration of its own.
  "safe.bareRepository=explicit",
  // For Windows.
  "core.longpaths=true",
].flatMap((setting) => ["-c", setting]);

const PROGRESS_LINES = /^(\w+ objects: |Delta compression ).*?(\r|\n|(?=error|fatal))/gm;

/** Windows looks for a bare name in the working folder first, where a project could have a `git.exe` of its own. */
export const GIT: string =
  (process.platform === "win32" &&
    process.env.PATH?.split(delimiter)
      .map((folder) => join(folder, "git.exe"))
      .find((path) => isAbsolute(path) && existsSync(path))) ||
  "git";

/** git knows this name on every system. Git for Windows refuses `os.devNull`. */
export const NO_FILE = "/dev/null";

/** Set inside git hooks and aliases, where they would point git away from the folder that we ask about. */
const REDIRECTING_VARIABLES = [
  "GIT_DIR",
  "GIT_WORK_TREE",
  "GIT_COMMON_DIR",
  "GIT_INDEX_FILE",
  "GIT_NAMESPACE",
  "GIT_OBJECT_DIRECTORY",
  "GIT_ALTERNATE_OBJECT_DIRECTORIES",
  "GIT_QUARANTINE_PATH",
  "GIT_IMPLICIT_WORK_TREE",
  "GIT_PREFIX",
];

/** Removes the variables that would make git, in any program that we start, work on another repository. */
export function dropGitRedirects(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  for (const name of REDIRECTING_VARIABLES) delete env[name];
  return env;
}

/** What a read-only git command prints; undefined if it fails, or if git or the folder is missing. */
export function askGit(cwd: string, args: readonly string[]): string | undefined {
  const result = spawnSync(GIT, [...SETTINGS, ...args], optionsIn(cwd));
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** As `askGit`, for long answers, which are not trimmed. */
export function askGitAsync(cwd: string, args: readonly string[]): Promise<string | undefined> {
  return new Promise((resolve) =>
    execFile(GIT, [...SETTINGS, ...args], optionsIn(cwd), (error, stdout) =>
      resolve(error ? undefined : stdout),
    ),
  );
}

function optionsIn(cwd: string): ExecFileOptionsWithStringEncoding & { encoding: "utf8" } {
  // Some of git's messages are read here, so they must not be translated.
  const env = dropGitRedirects({ ...process.env, LANGUAGE: "en" });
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
  /** Ends git, and the call then throws. */
  signal?: AbortSignal;
  /** For a command that is given `--progress`. */
  onProgress?(done: number, total: number): void;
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
      GIT,
      [...SETTINGS, ...args],
      { ...options, encoding: "buffer", signal: call.signal },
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
              : said.toString().replace(PROGRESS_LINES, "").trim() || error?.message;
          reject(new OffshootError("GIT_FAILED", `git failed in ${cwd}: ${reason}`, { cause: error }));
        }
      },
    );
    if (call.onProgress)
      git.stderr?.on("data", (said) => {
        const [, done, total] = [...String(said).matchAll(/\((\d+)\/(\d+)\)/g)].at(-1) ?? [];
        if (total) call.onProgress?.(Number(done), Number(total));
      });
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
  return (await runGit(["-c", `core.hooksPath=${NO_FILE}`, ...args], { cwd, answers })).stdout
    .toString()
    .replace(/\n$/, "");
}

/** As `runUsersGit`, in a git directory. It is named outright, since `safe.bareRepository` may forbid finding it. */
export function runInRepository(
  repository: string,
  args: readonly string[],
  answers?: GitCall["answers"],
): Promise<string> {
  return runUsersGit(repository, [`--git-dir=${repository}`, ...args], answers);
}

/** The commit that a name stands for in a repository; undefined if there is none. */
export async function commitIn(repository: string, name: string): Promise<string | undefined> {
  const args = ["rev-parse", "--verify", "--quiet", `${name}^{commit}`];
  return (await runInRepository(repository, args, anyStatus)) || undefined;
}

export const anyStatus = (): boolean => true;
