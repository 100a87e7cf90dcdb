import { CONFLICT_KINDS, isDoubtful, KEPT_REASONS } from "@offshoot/session-format";
import type { RestoreResult } from "@offshoot/workspace";
import { safeLine, safeLines } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";

/** What a restore or a merge does to each file. */
export function planLines(result: RestoreResult, added: "put back" | "add"): string[] {
  const { files, conflicts, kept } = result;
  const verbs = { added, modified: "change", deleted: "delete" };
  const line = (verb: string, path: string, note = ""): string =>
    `  ${verb.padEnd(9)}${safeLine(path)}${note && style.dim(`  ${note}`)}`;
  return [
    ...files.flatMap(({ path, status, merged, patch }) => [
      line(verbs[status], path, merged ? "keeping someone else's edit" : ""),
      ...patchLines(patch),
    ]),
    ...kept.map(({ path, reason }) => line("keep", path, KEPT_REASONS[reason])),
    ...(kept.some(({ reason }) => isDoubtful(reason))
      ? [style.dim("  To change a file that is kept in doubt all the same, add --include <path>.")]
      : []),
    ...conflicts.map((path) => line("CONFLICT", path, conflictNote(result, path))),
  ];
}

export function conflictNote({ conflictKinds }: RestoreResult, path: string): string {
  const kind = conflictKinds?.[path];
  return kind ? CONFLICT_KINDS[kind] : "someone else has changed it too";
}

export function patchLines(patch: string | undefined): string[] {
  const coloured = (text: string): string =>
    text.startsWith("+") ? style.green(text) : text.startsWith("-") ? style.red(text) : style.dim(text);
  return patch ? safeLines(patch.trimEnd()).map((text) => `    ${coloured(text)}`) : [];
}
