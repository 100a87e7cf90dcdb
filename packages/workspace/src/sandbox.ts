// What a sandbox offers to whoever starts programs. `@offshoot/sandbox` makes them.
import { execFile } from "node:child_process";

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
const LONGEST_MS = 120_000;

/** A program to start. No shell is involved. */
export interface Launch {
  command: string;
  args: readonly string[];
  env?: NodeJS.ProcessEnv;
}

/** Turns a launch into one that runs in a sandbox. The `env` that it takes is added to the sandbox's; the one that it gives is whole. */
export type Confine = (launch: Launch) => Launch;

/** What an agent needs in a sandbox, beyond what every command gets. */
export interface SandboxNeeds {
  hosts?: readonly string[];
  readable?: readonly string[];
  /** Paths of programs, which become readable with what they were installed with. */
  programs?: readonly string[];
  /** Folders from `makeFolder`. */
  writable?: readonly string[];
  hidden?: readonly string[];
}

export interface Sandbox {
  /** The folder that may be written. */
  readonly root: string;
  /** So may this one, which goes when the sandbox closes. */
  readonly scratch: string;
  /** A new folder that goes when the sandbox closes. It is hidden from all but what names it in its needs. */
  makeFolder(): string;
  confine(needs?: SandboxNeeds): Promise<Confine>;
}

/** What a short program prints. If it fails, the error has what it said. */
export function runLaunch(
  { command, args, env }: Launch,
  { cwd, input }: { cwd: string; input?: string },
): Promise<Buffer> {
  const options = { cwd, env, timeout: LONGEST_MS, maxBuffer: MAX_OUTPUT_BYTES };
  return new Promise((resolve, reject) => {
    const child = execFile(command, args, { ...options, encoding: "buffer" }, (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      // The error's own message repeats the whole command line.
      const said = String(stderr).trim().slice(-1000);
      reject(new Error(said || `It ended with ${error.code ?? error.signal}.`));
    });
    child.stdin?.on("error", () => undefined).end(input);
  });
}
