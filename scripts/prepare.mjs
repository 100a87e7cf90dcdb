// npm runs this when it installs Offshoot from a git URL. pnpm runs it too, after each install, and builds for itself.
import { rmSync } from "node:fs";
import { runPnpm } from "./run-pnpm.mjs";

if (process.env.npm_config_user_agent?.startsWith("npm/")) {
  // What npm has just installed is not laid out as pnpm's workspace needs.
  rmSync(new URL("../node_modules", import.meta.url), { recursive: true, force: true });
  process.exitCode = runPnpm(["run", "build"], ["ignore", 2, 2]).status ?? 1;
}
