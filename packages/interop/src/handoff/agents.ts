import * as z from "zod";

export const handoffAgentSchema = z.enum(["claude", "codex", "pi"]);

export type HandoffAgent = z.infer<typeof handoffAgentSchema>;

export const AGENT_TITLES: Record<HandoffAgent, string> = { claude: "Claude Code", codex: "Codex", pi: "pi" };

/**
 * How many tokens of history each gets by default: about three fifths of its models' usual window. The rest is for
 * its own instructions and tools, and for the next turns.
 */
export const HISTORY_TOKENS: Record<HandoffAgent, number> = { claude: 120_000, codex: 160_000, pi: 120_000 };
