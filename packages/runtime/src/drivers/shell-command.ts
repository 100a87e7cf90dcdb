import { runCommand } from "@offshoot/workspace/internal";
import type { AgentHost, BashResult } from "../engine.ts";

const LONGEST_COMMAND_MS = 24 * 60 * 60_000;

/** Runs a shell command of the user's in a driver's session, and streams its output. */
export async function runShellCommand(
  command: string,
  host: AgentHost,
  signal: AbortSignal,
  env: Record<string, string> | undefined,
): Promise<BashResult> {
  let printed = 0;
  const onOutput = (delta: string): void => {
    printed += delta.length;
    host.emit({ type: "bash_execution_update", delta });
  };
  const { exitCode, output } = await runCommand(command, {
    cwd: host.header.cwd,
    timeoutMs: LONGEST_COMMAND_MS,
    env: { ...host.env, ...env },
    signal,
    onOutput,
    leavesBackground: true,
    confine: await host.sandbox?.confine(),
  });
  return {
    output,
    exitCode: exitCode ?? undefined,
    cancelled: signal.aborted,
    truncated: printed > output.length,
  };
}
