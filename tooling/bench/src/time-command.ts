import { execFileSync } from "node:child_process";
import { CLI, ENVIRONMENT } from "./serve.ts";

export interface Timed {
  ms: number;
  output: string;
}

/** A whole process of Node's, from its start to its end. */
export function timeNode(args: readonly string[], cwd?: string, node: string = process.execPath): Timed {
  const start = performance.now();
  const output = execFileSync(node, args, {
    cwd,
    env: ENVIRONMENT,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 2 ** 28,
  });
  return { ms: performance.now() - start, output };
}

export function timeOffshoot(args: readonly string[], cwd?: string): Timed {
  return timeNode([CLI, ...args], cwd);
}
