// The real Claude Code and Codex. They are tools of the tests, and no package depends on them.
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

export function programPath(agent: RealAgent): string {
  return join(agentsFolder, "node_modules/.bin", agent);
}

/** Whether exactly the pinned version is there. */
export function isInstalled(agent: RealAgent): boolean {
  const { name, version } = PINNED[agent];
  try {
    const manifest = readFileSync(join(agentsFolder, "node_modules", name, "package.json"), "utf8");
    return JSON.parse(manifest).version === version;
  } catch {
    return false;
  }
}
