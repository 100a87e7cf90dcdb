// Installs the pinned agents, unless they are there, and says what else their tests lack.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { whyNoNetwork } from "./network.ts";
import {
  acpFolder,
  agentsFolder,
  isAcpInstalled,
  isInstalled,
  PINNED,
  PINNED_ACP,
  REAL_AGENTS,
} from "./programs.ts";

const lack = whyNoNetwork();
if (lack) {
  console.error(lack);
  process.exit(1);
}

if (!REAL_AGENTS.every(isInstalled)) {
  console.error(`Installing Claude Code and Codex, about 700 MB, in ${agentsFolder}.`);
  install(agentsFolder, {
    dependencies: Object.fromEntries(Object.values(PINNED).map(({ name, version }) => [name, version])),
    // Its script puts the program for this system in place.
    allowScripts: { [PINNED.claude.name]: true },
  });
}

if (!isAcpInstalled()) {
  console.error(`Installing an ACP agent, about 25 MB, in ${acpFolder}.`);
  const dependencies = { [PINNED_ACP.name]: PINNED_ACP.version };
  // What is optional is its own copy of Claude Code, and its peers are only for their types.
  install(acpFolder, { dependencies }, ["--omit=optional", "--legacy-peer-deps", "--ignore-scripts"]);
}

function install(folder: string, manifest: object, flags: string[] = []): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, ...manifest }, null, 2));
  execFileSync(
    "npm",
    ["install", "--prefix", folder, "--no-package-lock", "--no-audit", "--no-fund", ...flags],
    {
      cwd: folder,
      stdio: "inherit",
    },
  );
}
