import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { canonical, look } from "@offshoot/disk";
import type { ModelGateway } from "./gateway.ts";

/** What is needed to give an agent a folder of its own in a sandbox, in place of the user's. */
export interface HomeRequest {
  /** New and empty. */
  folder: string;
  /** The environment that the agent would have had outside. */
  env: NodeJS.ProcessEnv;
  gateway: ModelGateway;
}

export interface AgentHome {
  env: NodeJS.ProcessEnv;
  /** The user's own folder for this agent. */
  usersFolder: string;
  /** What the agent may read in that: its instructions and skills. */
  shared: string[];
  /** How many of the last parts of a transcript's path lie below the agent's folder. */
  transcriptDepth: number;
}

/** Links each of the user's files that exists into the agent's folder. Returns their real paths. */
export function share(usersFolder: string, folder: string, names: readonly string[]): string[] {
  return names.flatMap((name) => {
    const path = canonical(join(usersFolder, name));
    if (!look(path)) return [];
    symlinkSync(path, join(folder, name));
    return path;
  });
}

export function pick<Value>(
  record: Record<string, Value>,
  isKept: (name: string, value: Value) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([name, value]) => isKept(name, value)));
}
