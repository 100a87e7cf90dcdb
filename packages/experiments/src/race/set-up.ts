import type { WorktreePreview } from "@offshoot/session-files";
import type { Snapshot } from "@offshoot/session-format";
import { SessionManager } from "@offshoot/session-manager";
import { filesOf, type Lab } from "../lab.ts";

/** How the runs' worktrees would be set up. @param command In place of the usual one. */
export function previewSetUp(
  lab: Lab,
  snapshot: Snapshot,
  command: string | undefined,
): Promise<WorktreePreview> {
  const trusts = lab.engine?.trusts?.bind(lab.engine);
  return filesOf(lab, SessionManager.inMemory(snapshot.root)).previewWorktree(snapshot, { command, trusts });
}
