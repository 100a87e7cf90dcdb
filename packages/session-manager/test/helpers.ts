import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { onTestFinished } from "vitest";

const IMPORTS =
  'import { SessionManager, SessionStore } from "@offshoot/session-manager"; const args = process.argv.slice(1);';
const nodeArguments = (code, args) => ["--input-type=module", "--eval", IMPORTS + code, ...args];

export const linesOf = (file) => readFileSync(file, "utf8").split("\n").slice(0, -1);
export const recordsOf = (file) => linesOf(file).map((line) => JSON.parse(line));

/** Starts a process that has the package imported. It is killed when the test ends. */
export function startScript(code, ...args) {
  const child = spawn(process.execPath, nodeArguments(code, args), {
    cwd: import.meta.dirname,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => {
    child.kill("SIGKILL");
  });
  return child;
}

export async function outputOf(child) {
  let output = "";
  child.stdout.on("data", (data) => {
    output += data;
  });
  await once(child, "close");
  return output.trim();
}

/** Runs a script whose writes fail, part way, once a file passes `kilobytes`: what a full disk does. */
export function runOnSmallDisk(kilobytes, code, ...args) {
  const guarded = `try { ${code} } catch (error) { console.log(error.code); }`;
  const shell = [
    "-c",
    `ulimit -f ${kilobytes} && exec "$@"`,
    "bash",
    process.execPath,
    ...nodeArguments(guarded, args),
  ];
  const { stdout, stderr } = spawnSync("bash", shell, { cwd: import.meta.dirname, encoding: "utf8" });
  return (stdout + stderr).trim();
}
