import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";

export const BIN = join(import.meta.dirname, "..", "bin.mjs");

export function offshoot(args, options = {}) {
  return spawnSync(process.execPath, [BIN, ...args], {
    encoding: "utf8",
    cwd: homedir(),
    maxBuffer: 2 ** 28,
    ...options,
  });
}

/** The output of a command that must succeed. */
export function text(...args) {
  const { status, stdout, stderr } = offshoot(args);
  expect(status, stderr).toBe(0);
  return stdout;
}

export const json = (...args) => JSON.parse(text(...args, "--json"));

/** Not `spawnSync`, since the scripted model answers from this process. */
export function start(args, [command, ...before] = [process.execPath, BIN]) {
  const child = spawn(command, [...before, ...args], { cwd: homedir() });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].on("data", (data) => {
      output[name] += data;
    });
  }
  const printed = (pattern) =>
    vi.waitFor(
      () => pattern.exec(output.stdout) ?? expect.unreachable(output.stdout + output.stderr),
      40_000,
    );
  return { child, printed, done: once(child, "close").then(([status]) => ({ status, ...output })) };
}
