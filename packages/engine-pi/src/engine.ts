import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Engine } from "@offshoot/runtime";
import * as z from "zod";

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
export function createPiEngine(options: PiEngineOptions = {}): Engine {
  const named = options.agentDir || process.env.PI_CODING_AGENT_DIR || "~/.pi/agent";
  const agentDir = resolve(named.replace(/^~(?=$|[/\\])/, homedir));
  return {
    start: async (host) =>
      (await import("./start-agent.ts")).startAgent(host, agentDir, options.trustProject),
    mayIntervene: (cwd) => [agentDir, join(cwd, ".pi")].some(namesExtensions),
  };
}

function namesExtensions(folder: string): boolean {
  try {
    if (existsSync(join(folder, "extensions")) && readdirSync(join(folder, "extensions")).length > 0)
      return true;
    const settings = settingsSchema.parse(
      JSON.parse(readFileSync(join(folder, "settings.json"), "utf8").trim()),
    );
    return settings.extensions.length + settings.packages.length > 0;
  } catch {
    // pi loads nothing from settings that are missing or cannot be read.
    return false;
  }
}
