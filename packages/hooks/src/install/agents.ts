// What differs between the agents whose hooks are entries in a settings file.
import { join } from "node:path";
import { resolvePath } from "@offshoot/disk";
import type { JournalAgent } from "@offshoot/session-files/internal";
import type { HookAgent } from "../activity.ts";
import { launcherCommand } from "./launcher.ts";
import type { HookGroup } from "./settings-file.ts";

/** Well past the time after which the hook gives up by itself. */
const TIMEOUT_SECONDS = 60;

export const AGENT_NAMES: Record<HookAgent, string> = { claude: "Claude Code", codex: "Codex", pi: "pi" };

export function agentFolder(agent: JournalAgent): string {
  const { CLAUDE_CONFIG_DIR, CODEX_HOME } = process.env;
  return resolvePath(agent === "claude" ? CLAUDE_CONFIG_DIR || "~/.claude" : CODEX_HOME || "~/.codex");
}

export function settingsPath(agent: JournalAgent): string {
  return join(agentFolder(agent), agent === "claude" ? "settings.json" : "hooks.json");
}

/**
 * Our group for each event. Not every turn has a prompt, so the hook also runs before each tool that can write.
 * Codex trusts a hook by all of its fields, so a change here has its users asked again.
 */
export function wantedHooks(home: string, agent: JournalAgent): Record<string, HookGroup> {
  const group = (options?: { onlyIfQueued: true }): HookGroup => ({
    hooks: [{ type: "command", command: launcherCommand(home, agent, options), timeout: TIMEOUT_SECONDS }],
  });
  const tools =
    agent === "claude"
      ? "Bash|PowerShell|Edit|MultiEdit|Write|NotebookEdit|Agent|Workflow"
      : "Bash|apply_patch";
  return {
    UserPromptSubmit: group(),
    PreToolUse: { matcher: `^(${tools}|mcp__.*)$`, ...group() },
    Stop: group(),
    ...(agent === "claude" && { StopFailure: group(), PostToolBatch: group({ onlyIfQueued: true }) }),
  };
}
