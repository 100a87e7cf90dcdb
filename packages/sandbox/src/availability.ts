import { isAbsolute } from "node:path";
import { OffshootError } from "@offshoot/session-format";
import { runGit, runLaunch } from "@offshoot/workspace/internal";
import which from "which";
import { Keeper } from "./keeper.ts";
import type { Policy } from "./keeper-messages.ts";
import { confineWith } from "./launch.ts";
import { requireValid, type SandboxOptions } from "./options.ts";
import { Scratch } from "./scratch.ts";

const PACKAGES = { bwrap: "bubblewrap", socat: "socat", rg: "ripgrep", bash: "bash" };
/** An older git takes any folder with the right files for a repository, and obeys the settings there. */
const OLDEST_GIT = "2.38";

const unavailable = (message: string): OffshootError => new OffshootError("SANDBOX_UNAVAILABLE", message);

/** Throws `SANDBOX_UNAVAILABLE`, with what to install, unless a sandbox really starts on this machine. */
export async function requireSandbox(options: SandboxOptions): Promise<void> {
  requireValid(options);
  const programs = findPrograms();
  const [git = "0"] = /\d+\.\d+/.exec(String((await runGit(["--version"], { cwd: "/" })).stdout)) ?? [];
  if (git.localeCompare(OLDEST_GIT, "en", { numeric: true }) < 0)
    throw unavailable(
      `The sandbox needs git ${OLDEST_GIT} or later, and this is ${git}. Install a newer one.`,
    );

  const scratch = await Scratch.make(options.home);
  const hosts = options.allowedHosts ?? [];
  const policy = { hosts, hidden: [], readable: [], writable: [], frozen: [], programs };
  const keeper = new Keeper(policy, scratch.folder("empty"));
  try {
    const confine = confineWith(await keeper.launcher, {}, []);
    await runLaunch(confine({ command: "true", args: [] }), { cwd: "/" }).catch((error) => {
      throw unavailable(
        `The sandbox could not start: ${error.message.replace(/\.?$/, ".")} It needs user namespaces, which Docker forbids by default, as AppArmor does on Ubuntu 24.04 and later. Allow them for bubblewrap.`,
      );
    });
  } finally {
    await keeper.close();
    await scratch.remove();
  }
}

/** The full paths of the programs that a sandbox needs, since a relative folder on the `PATH` could lead into the sandbox. */
export function findPrograms(): Policy["programs"] {
  if (process.platform !== "linux")
    throw unavailable("The sandbox runs only on Linux. Use a Linux machine, a virtual one, or WSL 2.");
  const path = process.env.PATH?.split(":").filter(isAbsolute).join(":") || "/usr/bin";
  const missing: string[] = [];
  const find = (name: keyof typeof PACKAGES): string => {
    const found = which.sync(name, { path, nothrow: true });
    if (!found) missing.push(PACKAGES[name]);
    return found ?? name;
  };
  const programs = { bwrap: find("bwrap"), socat: find("socat"), rg: find("rg"), bash: find("bash") };
  if (missing.length === 0) return programs;
  throw unavailable(
    `The sandbox needs packages that are not installed. Install them, as with \`sudo apt-get install ${missing.join(" ")}\`.`,
  );
}
