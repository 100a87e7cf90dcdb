import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));

/**
 * Runs the pinned pnpm through npx, so that Node and npm are all a checkout needs.
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 */
export function runPnpm(args, stdio) {
  return spawnSync("npx", ["--yes", "--prefer-offline", packageManager, ...args], {
    cwd: fileURLToPath(root),
    // In a script, `node` is the packaged one. Some tests also run on the user's, which is what npm runs on.
    env: {
      ...process.env,
      OFFSHOOT_USERS_NODE: process.env.npm_node_execpath ?? process.execPath,
      TURBO_TELEMETRY_DISABLED: "1",
      DO_NOT_TRACK: "1",
    },
    encoding: "utf8",
    shell: process.platform === "win32",
    stdio,
  });
}
