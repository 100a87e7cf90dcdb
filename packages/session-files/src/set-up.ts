import { join } from "node:path";
import { ADVICE } from "@offshoot/session-format/internal/shared";
import type { SetUp, WorktreeAdvice, WorktreeNeeds } from "@offshoot/workspace";
import { readSettings } from "./settings.ts";

export interface WorktreeOptions extends Partial<SetUp>, WorktreeAdvice {
  /** Whether a project's own set-up command may run. By default, no. */
  trusts?(folder: string): Promise<boolean> | boolean;
}

export interface WorktreePreview extends WorktreeNeeds {
  /** The command that would run. With one, or with an empty `command` in the options, none is suggested. */
  setUp?: string;
  /** Why the usual command would not run, if there is one. */
  notes: string[];
  /** Set if the files were pulled, so that a set-up would run someone else's code. */
  pulled?: true;
}

/**
 * The command given; else the project's, if that is trusted; else the user's own.
 * @param isPulled The files are someone else's. A command such as `npm ci` would run their code, so it must be given.
 */
export async function chooseSetUp(
  project: string,
  options: WorktreeOptions,
  home: string,
  isPulled = false,
): Promise<{ setUp?: SetUp; notes: string[] }> {
  const notes: string[] = [];
  let { command } = options;
  const projects = command === undefined && readSettings(join(project, ".offshoot")).worktreeSetup;
  if (projects && (await options.trusts?.(project))) command = projects;
  else if (projects) notes.push(`${project} is not trusted, so its set-up command was not run: ${projects}`);
  command ??= readSettings(home).worktreeSetup;
  if (isPulled && command && options.command === undefined)
    return {
      notes: [
        `These files were pulled, so the usual set-up command was not run on them. If you trust them, run it there, or ${ADVICE.nameSetUp}: ${command}`,
      ],
    };
  return { setUp: command ? { ...options, command } : undefined, notes };
}
