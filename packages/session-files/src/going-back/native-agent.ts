import { turnNoteOf } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";

const AGENTS: Record<string, "claude" | "codex"> = { "claude-code": "claude", codex: "codex" };

/**
 * The other agent that keeps a session's conversation in a file of its own, which we only read. Undefined for a
 * session of pi's, and for an import whose active branch has been continued here.
 */
export function nativeAgentOf(session: SessionManager): "claude" | "codex" | undefined {
  const { imported, forkPoint, shared } = session.getHeader().offshoot ?? {};
  const agent = imported && Object.hasOwn(AGENTS, imported.from) ? AGENTS[imported.from] : undefined;
  // The agent's file of a pulled session is on another machine.
  if (!agent || shared) return undefined;
  const { tree } = session;
  const path = tree.path(session.getLeafId());
  // What a session was handed over with says nothing of who runs it now.
  const own = path.slice(path.indexOf(forkPoint ?? "") + 1);
  const promptId = own.findLast((id) => tree.kindOf(id) === "user");
  if (promptId === undefined) return agent;
  const note = turnNoteOf(session.getEntry(promptId));
  // Release 0.1.0 noted no driver, but pi begins its first turn with its system prompt.
  const isNative = note.driver
    ? note.imported
    : !imported?.revision && !own.some((id) => tree.kindOf(id) === "system");
  return isNative ? agent : undefined;
}
