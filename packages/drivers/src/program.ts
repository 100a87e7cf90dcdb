import type { Confine } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import which from "which";

/** What starts an agent. No shell is involved. */
export interface Program {
  /** A path, or a name on the `PATH`. */
  command: string;
  /** They come before the driver's own. */
  args?: readonly string[];
  /** The whole environment. By default, this process's. */
  env?: NodeJS.ProcessEnv;
}

/** A program, with what errors say of it. */
export interface NamedProgram extends Program {
  title: string;
  /** A sentence that says how to get it. */
  installAdvice: string;
  /** Starts it in a sandbox, where it inherits none of `env`. */
  confine?: Confine;
}

/** The program's full path, if it is there. */
export function findProgram({ command, env = process.env }: Program): string | undefined {
  return which.sync(command, { path: env.PATH ?? env.Path, nothrow: true }) ?? undefined;
}

export function requireProgram(program: NamedProgram): string {
  const path = findProgram(program);
  if (path) return path;
  const { title, command, installAdvice } = program;
  throw new OffshootError(
    "AGENT_NOT_FOUND",
    `${title} was not found: there is no program ${JSON.stringify(command)}. ${installAdvice}`,
  );
}

/** The program, and its arguments, any of which may be a script for it to run. */
export function filesOfProgram(program: NamedProgram): string[] {
  return [requireProgram(program), ...(program.args ?? [])];
}
