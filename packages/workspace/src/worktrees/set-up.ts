import { stripVTControlCharacters } from "node:util";
import { type RunCommand, runCommand } from "../command.ts";
import { endMarkedProcesses } from "../processes.ts";
import { wasSandboxed } from "./untrusted.ts";

const LONGEST_MS = 15 * 60_000;

export interface SetUp {
  /** For the shell, in the worktree's root. `OFFSHOOT_SOURCE` is the folder that it was copied from. */
  command: string;
  onStart?(command: string): void;
  onOutput?(text: string): void;
  signal?: AbortSignal;
  /** Runs the command in place of the plain shell, as a sandbox does. */
  run?: RunCommand;
}

/** How a caller follows and stops a set-up command that it does not choose. */
export type SetUpWatcher = Pick<SetUp, "onStart" | "onOutput" | "signal">;

/** Returns a warning if it fails. */
export async function runSetUp(
  { command, onStart, onOutput, signal, run = runCommand }: SetUp,
  root: string,
  source: string,
): Promise<string[]> {
  if (run === runCommand && wasSandboxed(root))
    return [
      `These files were written in a sandbox, so the set-up command was not run on them outside one. If you trust them, run it there: ${command}`,
    ];
  onStart?.(command);
  const { exitCode, output } = await run(command, {
    cwd: root,
    env: { OFFSHOOT_SOURCE: source, OFFSHOOT_WORKTREE: root },
    timeoutMs: LONGEST_MS,
    signal,
    onOutput,
    leavesBackground: true,
  });
  if (exitCode === 0) return [];
  // A daemon has left the command's process group, and would go on writing here.
  if (exitCode === null || signal?.aborted) endMarkedProcesses("OFFSHOOT_WORKTREE", root);
  const ending = exitCode === null ? "was stopped" : `exited with status ${exitCode}`;
  // Whoever stopped it needs no reason.
  const said = signal?.aborted ? "" : stripVTControlCharacters(output).trim();
  return [`The set-up command ${ending}. The worktree is there, so run it again by hand. ${said}`.trim()];
}
