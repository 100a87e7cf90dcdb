// What Claude Code and Codex tell a hook on its standard input.
import { resolve } from "node:path";
import { bestEffort } from "@offshoot/disk";
import type { JournalAgent } from "@offshoot/session-files/internal";
import { describeFaults } from "@offshoot/session-format/internal/shared";
import * as z from "zod";

/** `tool` comes just before a tool runs, and `batch` when all the tools of one reply have. */
const KINDS: Partial<Record<string, HookEvent["kind"]>> = {
  UserPromptSubmit: "prompt",
  PreToolUse: "tool",
  PostToolBatch: "batch",
  Stop: "stop",
  StopFailure: "stop",
};
/** A background shell is not among them: it may be a server that runs all day. */
const AGENT_TASKS = ["subagent", "workflow"];

const inputSchema = z.object({
  hook_event_name: z.string(),
  session_id: z.string().regex(/^[\w-]{1,128}$/),
  transcript_path: z.string().nullish(),
  cwd: z.string(),
  prompt_id: z.string().optional(),
  turn_id: z.string().optional(),
  agent_id: z.string().nullish(),
  background_tasks: z.array(z.object({ type: z.string().optional() })).optional(),
});

export interface HookEvent {
  kind: "prompt" | "tool" | "batch" | "stop";
  sessionId: string;
  turnId: string;
  /** The session's folder. */
  cwd: string;
  transcript: string;
  /** Set if it is a sub-agent's. In Codex, `turnId` and `transcript` are then the sub-agent's own. */
  subagentId?: string;
  /** Whether Claude Code says, as it stops, that sub-agents are still at work. */
  hasBackgroundAgents: boolean;
}

/** Undefined for an event that is not ours, and in a session that the agent does not save. */
export function parseHookEvent(agent: JournalAgent, text: string): HookEvent | undefined {
  const { data: input, error } = inputSchema.safeParse(bestEffort(() => JSON.parse(text)));
  if (!input) throw new Error(`The agent's input to the hook was not understood: ${describeFaults(error)}.`);
  const [kind, turnId] = [KINDS[input.hook_event_name], input.prompt_id ?? input.turn_id];
  if (!kind || !input.transcript_path) return undefined;
  if (!turnId) throw new Error("The agent is too old to name its turns to a hook. Update it.");
  return {
    kind,
    sessionId: input.session_id,
    turnId,
    // Claude Code's `cwd` follows each `cd` of its shell.
    cwd: resolve((agent === "claude" && process.env.CLAUDE_PROJECT_DIR) || input.cwd),
    transcript: resolve(input.transcript_path),
    subagentId: input.agent_id ?? undefined,
    hasBackgroundAgents: input.background_tasks?.some(({ type = "" }) => AGENT_TASKS.includes(type)) ?? false,
  };
}
