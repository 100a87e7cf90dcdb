// Claude Code calls the hook when a prompt is typed, but hands it to the model only after the tools that are running.
// This flag bridges the two. The launcher looks for it too, so that other batches of tools start no Node.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { look, writePrivate } from "@offshoot/disk";
import { hooksFolder } from "../activity.ts";

/** The flag's path, less the id of Claude Code's process at its end. */
export function queuedFlagPrefix(home: string): string {
  return join(hooksFolder(home), "claude", "running", "queued-");
}

const pathOf = (home: string): string => queuedFlagPrefix(home) + (Number(process.env.CLAUDE_PID) || "");

export function raiseQueuedFlag(home: string): void {
  writePrivate(pathOf(home), "", { durable: false });
}

/** Returns whether it was raised. */
export function lowerQueuedFlag(home: string): boolean {
  const wasRaised = look(pathOf(home)) !== undefined;
  if (wasRaised) rmSync(pathOf(home), { force: true });
  return wasRaised;
}
