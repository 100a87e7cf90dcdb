import { spawnSync } from "node:child_process";

const TIMEOUT_MS = 10_000;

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
  const env = { ...process.env };
  for (const name of REDIRECTING_VARIABLES) delete env[name];
  const result = spawnSync("git", args, {
    cwd,
    env,
    encoding: "utf8",
    timeout: TIMEOUT_MS,
    windowsHide: true,
  });
  return result.status === 0 ? result.stdout.trim() : undefined;
}
