import { readdirSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, readJson } from "@offshoot/disk";
import type { Engine } from "@offshoot/runtime";
import { endMarkedProcesses } from "@offshoot/workspace/internal";
import * as z from "zod";
import { findAgentDir } from "./agent-dir.ts";
import { EXTENSION_NAME } from "./install-extension.ts";

export interface PiEngineOptions {
  /** pi's own folder, with its sign-ins, models, settings, skills and extensions. By default, where pi looks. */
  agentDir?: string;
  /** Whether a project's own extensions and settings may load. By default, as pi has been told; else no. */
  trustProject?: boolean;
}

const settingsSchema = z.object({
  extensions: z.array(z.unknown()).default([]),
  packages: z.array(z.unknown()).default([]),
});

/** The pi coding agent. pi takes over a second to import, so that waits until an agent is needed. */
export function createPiEngine(options: PiEngineOptions = {}): Engine & { readonly name: "pi" } {
  const agentDir = findAgentDir(options.agentDir);
  return {
    name: "pi",
    start: async (host) =>
      (await import("./start-agent.ts")).startAgent(host, agentDir, options.trustProject),
    trusts: async (cwd) => options.trustProject ?? (await import("./trust.ts")).isTrusted(cwd, agentDir),
    // pi puts the session's id in the environment of each command.
    endProcesses: (sessionId) => endMarkedProcesses("PI_SESSION_ID", sessionId),
    mayIntervene: (cwd) => [agentDir, join(cwd, ".pi")].some(namesExtensions),
  };
}

function namesExtensions(folder: string): boolean {
  // Our own has no say in a fork.
  if (bestEffort(() => readdirSync(join(folder, "extensions")))?.some((name) => name !== EXTENSION_NAME))
    return true;
  // pi loads nothing from settings that are missing or cannot be read.
  const settings = readJson(join(folder, "settings.json"), settingsSchema);
  return settings !== undefined && settings.extensions.length + settings.packages.length > 0;
}
