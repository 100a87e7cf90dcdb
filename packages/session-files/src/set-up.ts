import { join } from "node:path";
import type { SetUp } from "@offshoot/workspace";
import { readSettings } from "./settings.ts";

export interface WorktreeOptions extends Partial<SetUp> {
  /** Whether a project's own set-up command may run. By default, no. */
  trusts?(folder: string): Promise<boolean> | boolean;
}

/** The command given; else the project's, if that is trusted; else the user's own. */
export async function chooseSetUp(
  project: string,
  options: WorktreeOptions,
  home: string,
): Promise<{ setUp?: SetUp; notes: string[] }> {
  const notes: string[] = [];
  let { command } = options;
  const projects = command === undefined && readSettings(join(project, ".offshoot")).worktreeSetup;
  if (projects && (await options.trusts?.(project))) command = projects;
  else if (projects) notes.push(`${project} is not trusted, so its set-up command was not run: ${projects}`);
  command ??= readSettings(home).worktreeSetup;
  return { setUp: command ? { ...options, command } : undefined, notes };
}
