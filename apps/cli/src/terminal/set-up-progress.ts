import { printNotes } from "./output.ts";
import { safeLine, safeLines } from "./safe-text.ts";
import { noteStyle } from "./style.ts";

/** Shows a worktree's set-up command as it starts, and then what it prints. */
export function printSetUp({ command, output }: { command?: string; output: string }): void {
  if (command !== undefined) printNotes([noteStyle.dim(`Setting up the worktree: ${safeLine(command)}`)]);
  if (output) printNotes(safeLines(output.replace(/\n$/, "")));
}
