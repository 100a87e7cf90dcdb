import type { AgentHooks, HooksStatus } from "@offshoot/hooks";
import { recency } from "@offshoot/session-format/internal/shared";
import { withCommands } from "../terminal/advice.ts";
import { shortPath } from "../terminal/layout.ts";
import { safeLine } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";

const NAME_COLUMNS = 13;
const INDENT = " ".repeat(NAME_COLUMNS);

export function hookLines(
  action: "install" | "remove" | "status",
  { agents, following }: HooksStatus,
): string[] {
  const notes = [
    following
      ? "Following is on: the sessions of Claude Code and Codex appear here with no import step. To stop that: offshoot follow off"
      : "Following is off: the sessions of Claude Code and Codex appear here only when you import them.",
    action === "install" && "Restart any agent that is running, so that it reads its hooks.",
    action === "remove" && "The checkpoints that were taken are kept.",
    action === "status" &&
      agents.some(({ state }) => state === "off") &&
      "To install the hooks: offshoot hooks install",
  ];
  return [...agents.flatMap(agentLines), "", ...notes.filter((note) => note !== false)];
}

function agentLines({
  name,
  installed,
  state,
  summary,
  path,
  advice,
  lastFired,
  troubles,
}: AgentHooks): string[] {
  const colour = advice ? style.yellow : installed ? style.green : style.dim;
  const last = installed && lastFired !== undefined ? `; last ran ${when(lastFired)}` : "";
  const lines = [
    installed && style.dim(shortPath(path)),
    advice !== undefined && safeLine(withCommands(advice)),
    ...troubles.map(
      ({ time, message }) => `${style.yellow(`Trouble ${when(time)}:`)} ${safeLine(withCommands(message))}`,
    ),
  ];
  return [
    name.padEnd(NAME_COLUMNS) + colour(summary) + (state === "broken" ? "" : last),
    ...lines.flatMap((line) => (line ? INDENT + line : [])),
  ];
}

function when(time: number): string {
  const elapsed = recency(Date.now() - time);
  if (elapsed === undefined) return `on ${new Date(time).toLocaleDateString()}`;
  return elapsed === "now" ? "just now" : `${elapsed} ago`;
}
