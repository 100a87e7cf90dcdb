// `npm start`: install, build, then run the CLI. Set-up never writes to standard output, which is the CLI's.
import { existsSync } from "node:fs";
import { runPnpm } from "./run-pnpm.mjs";

const firstRun = !existsSync(new URL("../apps/cli/dist", import.meta.url));
if (firstRun) console.error("Installing and building Offshoot. Only the first run takes long.");

const build = runPnpm(["run", "build"], firstRun ? ["ignore", 2, 2] : ["ignore", "pipe", "pipe"]);
if (build.status !== 0) {
  console.error(
    [build.stdout, build.stderr, build.error?.message, "Set-up failed."].filter(Boolean).join("\n"),
  );
  process.exit(1);
}

// A clone puts no `offshoot` on the PATH, and the command's own hints use that name.
if (process.stderr.isTTY) console.error("Where a hint says `offshoot`, type `npm start --`.");

// npm runs scripts in the package's folder; paths in the arguments mean the folder the user is in.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../apps/cli/bin.mjs");
