import { driverAt, lastTurnNote } from "@offshoot/session-format/internal/shared";
import type { SessionManager } from "@offshoot/session-manager";
import { printNotes, warn } from "../terminal/output.ts";
import { safeLine } from "../terminal/safe-text.ts";
import type { AgentOptions } from "./context.ts";

/** The agent for a session's next turn. It says so where that is not the one that the user might expect. */
export function agentFor(session: SessionManager, { agent: named, permissions }: AgentOptions): string {
  const [{ tree }, leafId] = [session, session.getLeafId()];
  const agent = named ?? driverAt(tree, leafId) ?? "pi";
  const { driver: last } = lastTurnNote(tree, leafId);
  if (named === undefined && last !== undefined && last !== agent)
    printNotes([
      `pi takes this turn. To stay with the agent of the last one, add --agent ${safeLine(last)}.`,
    ]);
  if (agent === "pi" && permissions !== undefined && permissions !== "allow")
    warn("pi asks for no permissions, so --permissions does not hold it back.");
  return agent;
}
