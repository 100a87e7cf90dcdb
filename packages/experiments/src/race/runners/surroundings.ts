import { Runtime, type RuntimeOptions } from "@offshoot/runtime";
import type { RunCommand } from "@offshoot/workspace";
import { runCommand } from "@offshoot/workspace/internal";

/** How one attempt reaches the machine. Each command and each session that it is given is in that attempt's worktree. */
export interface Surroundings {
  /** For the set-up, the check and the score. */
  run: RunCommand;
  load(file: string, options: RuntimeOptions): Promise<Runtime>;
  /** Called once, when nothing runs in it any more. A baseline's worktree is gone by then. Returns warnings. */
  close(): Promise<string[]>;
}

/** With all of the user's rights. */
export function unconfined(env: Record<string, string>): Surroundings {
  return {
    run: (command, options) => runCommand(command, { ...options, env: { ...options.env, ...env } }),
    load: (file, options) => Runtime.load(file, { ...options, env }),
    close: async () => [],
  };
}
