import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect } from "vitest";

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
