import { isFolder } from "@offshoot/disk";
import { SessionFiles } from "@offshoot/session-files";
import { OffshootError } from "@offshoot/session-format";
import type { SessionManager, StoreOptions } from "@offshoot/session-manager";
import type { AgentEvent } from "./engine.ts";

/** Throws unless an agent can carry on in the session. */
export function requireContinuable(session: SessionManager): void {
  if (session.isStatic())
    throw new OffshootError(
      "SESSION_STATIC",
      "This session is a static clone and takes no prompts. Fork it to carry on.",
    );
  if (hasFolder(session)) return;
  const folder = session.getCwd() ? `, ${session.getCwd()}, is not on this machine` : " is unknown";
  throw new OffshootError(
    "CWD_NOT_FOUND",
    `The session's working folder${folder}. Fork the session into another folder.`,
  );
}

export function hasFolder(session: SessionManager): boolean {
  return isFolder(session.getCwd());
}

/** Brings back the session's worktree if it was freed, and tells of its set-up command as that runs. */
export async function bringBackFolder(
  session: SessionManager,
  { store, signal }: { store: StoreOptions | undefined; signal: AbortSignal },
  tell: (event: AgentEvent) => void,
): Promise<void> {
  if (session.isStatic() || !session.isPersisted() || hasFolder(session)) return;
  let hasStarted = false;
  try {
    const warnings = await new SessionFiles(session, store).bringBack({
      signal,
      onStart: (command) => {
        hasStarted = true;
        tell({ type: "setup_start", command });
      },
      onOutput: (delta) => tell({ type: "setup_update", delta }),
    });
    for (const message of warnings ?? []) tell({ type: "warning", message });
  } finally {
    if (hasStarted) tell({ type: "setup_end" });
  }
}
