// The real Claude Code and Codex, and a real ACP agent. They are tools of the tests, and no package depends on them.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const PINNED = {
  claude: { name: "@anthropic-ai/claude-code", version: "2.1.358" },
  codex: { name: "@openai/codex", version: "0.177.3" },
} as const;

export type RealAgent = keyof typeof PINNED;

export const REAL_AGENTS: readonly RealAgent[] = ["claude", "codex"];

/** Where they are installed: `OFFSHOOT_TEST_AGENTS`, or `.agents-under-test` in the checkout. */
export const agentsFolder: string = resolve(
  process.env.OFFSHOOT_TEST_AGENTS ||
    fileURLToPath(new URL("../../../../.agents-under-test", import.meta.url)),
);

/** An adapter that speaks the Agent Client Protocol. It runs the pinned Claude Code, so it is installed without its own. */
export const PINNED_ACP = { name: "@agentclientprotocol/claude-agent-acp", version: "0.117.1" } as const;

export const acpFolder: string = join(agentsFolder, "acp");

export const acpProgramPath: string = join(acpFolder, "node_modules/.bin/claude-agent-acp");

export function programPath(agent: RealAgent): string {
  return join(agentsFolder, "node_modules/.bin", agent);
}

/** Whether exactly the pinned version is there. */
export function isInstalled(agent: RealAgent): boolean {
  return isIn(agentsFolder, PINNED[agent]);
}

export function isAcpInstalled(): boolean {
  return isIn(acpFolder, PINNED_ACP);
}

function isIn(folder: string, { name, version }: { name: string; version: string }): boolean {
  try {
    const manifest = readFileSync(join(folder, "node_modules", name, "package.json"), "utf8");
    return JSON.parse(manifest).version === version;
  } catch {
    return false;
  }
}
