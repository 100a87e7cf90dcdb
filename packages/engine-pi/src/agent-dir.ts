import { resolvePath } from "@offshoot/disk";

/** The one given, else where pi looks. */
export function findAgentDir(given: string | undefined): string {
  return resolvePath(given || process.env.PI_CODING_AGENT_DIR || "~/.pi/agent");
}
