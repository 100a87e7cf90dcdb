import { spawnSync } from "node:child_process";
import { createServer } from "node:http";
import { homedir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { writeFile } from "./scratch.ts";
import { listenOnLoopback } from "./system.ts";

const PROBE = "command -v socat && command -v rg && bwrap --unshare-all --ro-bind / / --proc /proc true";

/** Tests of the sandbox skip without its programs, or without user namespaces. */
export const hasSandbox: boolean =
  process.platform === "linux" && spawnSync("sh", ["-c", PROBE]).status === 0;

export const DUMMY_KEY = "dummy-key-0f3a";

/** Writes `DUMMY_KEY` to places in the test's home folder where people keep keys, and returns their paths. */
export function writeDummyKeys(): string[] {
  const names = [".ssh/id_test", ".offshoot/token", ".pi/agent/other-auth.json", ".bashrc", "notes/keys.txt"];
  return names.map((name) => writeFile(join(homedir(), name), `# ${DUMMY_KEY}\n`));
}

/** A server on loopback that answers with its name, until the test ends. */
export async function namedServer(name: string): Promise<{ host: string; paths: string[] }> {
  const paths: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    paths.push(url);
    response.end(`${name}\n`);
  });
  const port = await listenOnLoopback(server);
  onTestFinished(() => server.close().closeAllConnections());
  return { host: `127.0.0.1:${port}`, paths };
}
