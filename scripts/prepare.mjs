// npm runs this when it installs Offshoot from a git URL. pnpm runs it too, after each install, and builds for itself.
import { mkdirSync, renameSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runPnpm } from "./run-pnpm.mjs";

if (process.env.npm_config_user_agent?.startsWith("npm/")) {
  const modules = fileURLToPath(new URL("../node_modules", import.meta.url));
  // We may be running on the Node in there. Windows lets a running program be moved, but not deleted.
  if (process.platform === "win32" && process.execPath.startsWith(modules)) {
    const aside = new URL("../.turbo/", import.meta.url);
    mkdirSync(aside, { recursive: true });
    renameSync(process.execPath, new URL("node.exe", aside));
  }
  // What npm has just installed is not laid out as pnpm's workspace needs.
  rmSync(modules, { recursive: true, force: true });
  process.exitCode = runPnpm(["run", "build"], ["ignore", 2, 2]).status ?? 1;
}
