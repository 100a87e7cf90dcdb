// What can be read from the arguments and results of pi's tools, of any version, and of their like in imported sessions.

import type { ToolBlock } from "@offshoot/rpc/client";
import { subjectOf } from "@offshoot/session-format/internal/shared";
import * as z from "zod/mini";
import { compareTexts, type DiffLine, parsePiDiff } from "../code/diff-lines.ts";

const editSchema = z.union([
  z.object({ oldText: z.string(), newText: z.string() }),
  z.pipe(
    z.object({ old_string: z.string(), new_string: z.string() }),
    z.transform(({ old_string: oldText, new_string: newText }) => ({ oldText, newText })),
  ),
]);
const editsSchema = z.object({ edits: z.array(editSchema) });

/** pi's name for the same tool. */
export function toolOf({ name }: ToolBlock): string {
  return name === "exec_command" || name === "shell_command" ? "bash" : name.toLowerCase();
}

export function textArgument({ args }: ToolBlock, ...names: string[]): string | undefined {
  return names.map((name) => args[name]).find((value) => typeof value === "string");
}

/** What the call was about, in a line. A path in the session's folder is given from there. */
export function shortSubjectOf(call: ToolBlock, cwd: string): string {
  const subject = subjectOf(call.args)?.text ?? "";
  return cwd && subject.startsWith(`${cwd}/`) ? subject.slice(cwd.length + 1) : subject;
}

/** What the call changed in a file, or meant to. */
export function diffOf(call: ToolBlock): DiffLine[] | undefined {
  if (call.result?.diff) return parsePiDiff(call.result.diff);
  const content = toolOf(call) === "write" ? textArgument(call, "content") : undefined;
  if (content !== undefined)
    return compareTexts("", content).map((line, index) => ({ ...line, number: String(index + 1) }));
  const single = editSchema.safeParse(call.args).data;
  const edits = single ? [single] : editsSchema.safeParse(call.args).data?.edits;
  return edits?.flatMap(({ oldText, newText }, index): DiffLine[] => [
    ...(index > 0 ? [{ sign: "gap", text: "" } as const] : []),
    ...compareTexts(oldText, newText),
  ]);
}
