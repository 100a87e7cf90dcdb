import type { SessionStore } from "@offshoot/session-manager";
import { CheckpointStore } from "@offshoot/workspace";
import { CheckpointExchange, type ProjectFacts } from "@offshoot/workspace/internal";

/** The project of a folder. A worktree's is the one that it was copied from. */
export function projectOf({ home }: SessionStore, cwd: string): Promise<ProjectFacts> {
  const checkpoints = new CheckpointStore({ home });
  const worktree = checkpoints.worktreeOf(cwd);
  return new CheckpointExchange(home).projectOf(worktree ? checkpoints.originOf(worktree) : cwd);
}
