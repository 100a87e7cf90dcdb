import { homedir } from "node:os";
import { resolve } from "node:path";

/** The one given, else where pi looks. */
export function findAgentDir(given: string | undefined): string {
  return resolve(
    (given || process.env.PI_CODING_AGENT_DIR || "~/.pi/agent").replace(/^~(?=$|[/\\])/, homedir),
  );
}
