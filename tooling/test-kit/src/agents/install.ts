// Installs the pinned agents, unless they are there, and says what else their tests lack.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { whyNoNetwork } from "./network.ts";
import { agentsFolder, isInstalled, PINNED, REAL_AGENTS } from "./programs.ts";

const lack = whyNoNetwork();
if (lack) {
  console.error(lack);
  process.exit(1);
}

if (!REAL_AGENTS.every(isInstalled)) {
  console.error(`Installing Claude Code and Codex, about 700 MB, in ${agentsFolder}.`);
  mkdirSync(agentsFolder, { recursive: true });
  const manifest = {
    private: true,
    dependencies: Object.fromEntries(Object.values(PINNED).map(({ name, version }) => [name, version])),
    // Its script puts the program for this system in place.
    allowScripts: { [PINNED.claude.name]: true },
  };
  writeFileSync(join(agentsFolder, "package.json"), JSON.stringify(manifest, null, 2));
  execFileSync("npm", ["install", "--prefix", agentsFolder, "--no-package-lock", "--no-audit", "--no-fund"], {
    cwd: agentsFolder,
    stdio: "inherit",
  });
}
