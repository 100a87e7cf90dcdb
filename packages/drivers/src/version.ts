import { text } from "node:stream/consumers";
import { OffshootError } from "@offshoot/session-format";
import { AgentProcess, type StartOptions } from "./agent-process.ts";
import type { NamedProgram } from "./program.ts";

/** An agent whose protocol is its own, and changes from one version to the next. */
export interface VersionedProgram extends NamedProgram {
  oldestVersion: string;
  /** A sentence that says how to get a newer one. */
  updateAdvice: string;
}

/** Throws if some words of the agent's name a version that is too old. */
export function requireVersion(
  { title, oldestVersion, updateAdvice }: VersionedProgram,
  words: string,
): void {
  const [version] = /\d+\.\d+\.\d+/.exec(words) ?? [];
  // A build from source calls itself 0.0.0.
  if (!version || version === "0.0.0" || version.localeCompare(oldestVersion, "en", { numeric: true }) >= 0)
    return;
  throw new OffshootError(
    "AGENT_TOO_OLD",
    `${title} ${version} is too old for Offshoot to run, which needs ${oldestVersion}. ${updateAdvice}`,
  );
}

/** Waits for an agent's first answers. If it fails to start because it is too old, the error says that. */
export async function requireStarted(
  program: VersionedProgram,
  process: AgentProcess,
  answers: Promise<void>,
  { cwd, signal }: Pick<StartOptions, "cwd" | "signal">,
): Promise<void> {
  try {
    await process.starting(answers);
  } catch (error) {
    if (Object(error).code === "ENGINE_FAILED" && !signal?.aborted) await askVersion(program, cwd);
    throw error;
  }
}

/** For an agent that would not start, or would not say its version. Asking first would slow every start. */
export async function askVersion(program: VersionedProgram, cwd: string): Promise<void> {
  const asked = new AgentProcess(program, { args: ["--version"], cwd });
  asked.stdin.end();
  const printed = text(asked.stdout).catch(() => "");
  await asked.starting(printed).catch(() => undefined);
  await asked.close();
  requireVersion(program, await printed);
}
