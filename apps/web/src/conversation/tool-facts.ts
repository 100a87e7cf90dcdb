// What can be read from the arguments and results of pi's tools, of any version, and of their like in imported sessions.

import type { ToolBlock } from "@offshoot/client";
import { patchOf, subjectOf } from "@offshoot/session-format/internal/shared";

const CODEX_SHELLS = ["shell", "local_shell", "shell_command", "exec_command"];

/** pi's name for the same tool. */
export function toolOf({ name, args }: ToolBlock): string {
  if (name === "MultiEdit" || patchOf(args)) return "edit";
  return CODEX_SHELLS.includes(name) ? "bash" : name.toLowerCase();
}

export function textArgument({ args }: ToolBlock, ...names: string[]): string | undefined {
  return names.map((name) => args[name]).find((value) => typeof value === "string");
}

/** What the call was about, in a line. A path in the session's folder is given from there. */
export function shortSubjectOf(call: ToolBlock, cwd: string): string {
  const subject = subjectOf(call.args)?.text ?? "";
  return cwd && subject.startsWith(`${cwd}/`) ? subject.slice(cwd.length + 1) : subject;
}
