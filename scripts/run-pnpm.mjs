import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));
const usersNode = process.env.npm_node_execpath ?? process.execPath;

/**
 * Runs the pinned pnpm through npx, so that Node and npm are all a checkout needs.
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 */
export function runPnpm(args, stdio) {
  const [command, ...before] = npxCommand();
  return spawnSync(command, [...before, "--yes", "--prefer-offline", packageManager, ...args], {
    cwd: fileURLToPath(root),
    // In a script, `node` is the packaged one. Some tests also run on the user's, which is what npm runs on.
    env: {
      ...process.env,
      OFFSHOOT_USERS_NODE: usersNode,
      TURBO_TELEMETRY_DISABLED: "1",
      DO_NOT_TRACK: "1",
    },
    encoding: "utf8",
    stdio,
  });
}

/**
 * On Windows npx is a `.cmd` file. Only a shell can start that, and it would split our arguments at
 * their spaces. So we run the script that the file runs.
 * @returns {[string, ...string[]]}
 */
function npxCommand() {
  if (process.platform !== "win32") return ["npx"];
  const { npm_execpath: npm, PATH = "" } = process.env;
  const installs = [dirname(usersNode), ...PATH.split(delimiter).filter(Boolean)];
  const script = [
    ...(npm ? [dirname(npm)] : []),
    ...installs.map((folder) => join(folder, "node_modules/npm/bin")),
  ]
    .map((folder) => join(folder, "npx-cli.js"))
    .find(existsSync);
  return script ? [usersNode, script] : ["npx"];
}
