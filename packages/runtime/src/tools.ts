// A session's choice of tools. It is stored in the session, so it holds for whichever program sends the next prompt.
import { isDeepStrictEqual } from "node:util";
import { OffshootError } from "@offshoot/session-format";
import { chosenTools, OWN_ENTRIES, toolsRecordedAt } from "@offshoot/session-format/internal/shared";
import type { SessionManager } from "@offshoot/session-manager";
import type { Agent, Engine, ToolChoice } from "./engine.ts";

export function withholdsTools(tools: ToolChoice | undefined): boolean {
  return tools !== undefined && tools !== "usual";
}

export function saveTools(session: SessionManager, tools: ToolChoice): void {
  if (isDeepStrictEqual(tools, chosenTools(session.tree) ?? "usual")) return;
  const { customType, data } = OWN_ENTRIES.tools.of({ tools });
  session.appendCustomEntry(customType, data);
}

/** Repeats a choice that was made on another branch, so that a fork of this one has the tools that its turns had. */
export function recordToolsOnBranch(session: SessionManager, agent: Agent): void {
  const tools = chosenTools(session.tree);
  if (tools && !isDeepStrictEqual(tools, toolsRecordedAt(session.tree, session.getLeafId())))
    agent.annotate({ type: "custom", ...OWN_ENTRIES.tools.of({ tools }) });
}

export function requireToolLimits({ name, limitsTools }: Engine, tools: ToolChoice | undefined): void {
  if (withholdsTools(tools) && !limitsTools) throw cannotLimitTools(name ?? "This engine", tools);
}

/** Someone who means to withhold tools must never get them all. */
export function cannotLimitTools(title: string, tools: ToolChoice | undefined): OffshootError {
  const limit = tools === "read-only" ? "be made read-only" : "be limited to named tools";
  return new OffshootError(
    "UNSUPPORTED",
    `${title} cannot ${limit}, so nothing was sent. Choose another agent, or give the session its usual tools.`,
  );
}
