import * as z from "zod";

export const hookAgentSchema = z.enum(["claude", "codex", "pi"]);

export const agentHooksSchema = z.object({
  agent: hookAgentSchema,
  /** The agent's name as people write it. */
  name: z.string(),
  installed: z.boolean(),
  state: z.enum(["absent", "off", "ready", "firing", "silent", "untrusted", "disabled", "broken"]),
  /** The state in words. */
  summary: z.string(),
  /** The agent's file that has the hooks, or would have. */
  path: z.string(),
  /** What the user must do for them to fire. */
  advice: z.string().optional(),
  /** In milliseconds since 1970. */
  lastFired: z.number().optional(),
  /** What went wrong in them in the last week, the newest first. */
  troubles: z.array(z.object({ time: z.number(), message: z.string() })),
});

export const hooksStatusSchema = z.object({
  agents: z.array(agentHooksSchema),
  /** Whether the sessions of Claude Code and Codex appear with no import step. */
  following: z.boolean(),
});

export type AgentHooks = z.infer<typeof agentHooksSchema>;
export type HooksStatus = z.infer<typeof hooksStatusSchema>;
