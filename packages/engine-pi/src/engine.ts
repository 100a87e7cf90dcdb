import { join } from "node:path";
import type { Engine } from "@offshoot/runtime";
import { endMarkedProcesses } from "@offshoot/workspace/internal";
import { findAgentDir } from "./agent-dir.ts";
import { namesExtensions } from "./user-extensions.ts";

export interface PiEngineOptions {
  /** pi's own folder, with its sign-ins, models, settings, skills and extensions. By default, where pi looks. */
  agentDir?: string;
  /** Whether a project's own extensions and settings may load. By default, as pi has been told; else no. */
  trustProject?: boolean;
}

/** The pi coding agent. pi takes over a second to import, so that waits until an agent is needed. */
export function createPiEngine(options: PiEngineOptions = {}): Engine & { readonly name: "pi" } {
  const agentDir = findAgentDir(options.agentDir);
  return {
    name: "pi",
    limitsTools: true,
    start: async (host) =>
      (await import("./start-agent.ts")).startAgent(host, agentDir, options.trustProject),
    loadSetUp: async () => (await import("./set-up/set-up.ts")).piSetUp(agentDir, options.trustProject),
    trusts: async (cwd) => options.trustProject ?? (await import("./trust.ts")).isTrusted(cwd, agentDir),
    // pi puts the session's id in the environment of each command.
    endProcesses: (sessionId) => endMarkedProcesses("PI_SESSION_ID", sessionId),
    canConfine: () => true,
    mayIntervene: (cwd) => [agentDir, join(cwd, ".pi")].some(namesExtensions),
  };
}
