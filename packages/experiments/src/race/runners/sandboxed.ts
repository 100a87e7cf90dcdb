import { OffshootError } from "@offshoot/session-format";
import type { Lab } from "../../lab.ts";
import type { Surroundings } from "./surroundings.ts";

export interface SandboxRequest {
  /** Besides those in the user's settings. */
  allowedHosts: readonly string[];
  /** Offshoot homes whose token and settings must not be read, besides the lab's own. */
  otherHomes?: readonly string[];
}

/** Throws unless these agents can be confined here. Returns what the user should know first. */
export async function requireSandbox(
  _lab: Lab,
  _request: SandboxRequest,
  _agents: readonly string[],
): Promise<string[]> {
  throw new OffshootError("UNSUPPORTED", "There is no sandbox here.");
}

export async function sandboxed(
  _lab: Lab,
  _request: SandboxRequest,
  _env: Record<string, string>,
): Promise<Surroundings> {
  throw new OffshootError("UNSUPPORTED", "There is no sandbox here.");
}
