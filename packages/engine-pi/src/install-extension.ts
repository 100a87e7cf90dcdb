import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { writeAtomically } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { findAgentDir } from "./agent-dir.ts";

export const EXTENSION_NAME = "offshoot-checkpoints.js";
const FIRST_LINE = "// Written by `offshoot extension install`, version 1.";

export interface ExtensionFile {
  path: string;
  installed: boolean;
}

export function findExtension(agentDir?: string): ExtensionFile {
  const path = join(findAgentDir(agentDir), "extensions", EXTENSION_NAME);
  return { path, installed: existsSync(path) };
}

/**
 * Has pi load the checkpoint extension from `module`, so that it stays in step as Offshoot is updated.
 * @param module The path of `@offshoot/engine-pi/extension`, or of a bundle of it.
 */
export function installExtension(module: string, agentDir?: string): ExtensionFile {
  const path = requireOurs(findExtension(agentDir));
  const loader = `${FIRST_LINE}
import { createRequire } from "node:module";

export default function (pi) {
  try {
    createRequire(${JSON.stringify(pathToFileURL(module).href)})(${JSON.stringify(module)}).default(pi);
  } catch (error) {
    const advice = "Run offshoot extension install again, or delete " + ${JSON.stringify(path)};
    pi.on("session_start", (_, { ui }) => ui.notify("Offshoot takes no checkpoints: " + error.message + " " + advice, "warning"));
  }
}
`;
  writeAtomically(path, (write) => write(Buffer.from(loader)));
  return { path, installed: true };
}

export function removeExtension(agentDir?: string): ExtensionFile {
  const path = requireOurs(findExtension(agentDir));
  rmSync(path, { force: true });
  return { path, installed: false };
}

function requireOurs({ path, installed }: ExtensionFile): string {
  if (!installed || readFileSync(path, "utf8").startsWith(FIRST_LINE.slice(0, -3))) return path;
  throw new OffshootError(
    "FILE_EXISTS",
    `${path} is not Offshoot's, so it was left alone. Move it away first.`,
  );
}
