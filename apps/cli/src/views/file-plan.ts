import type { RestoreResult } from "@offshoot/workspace";
import { safeLine, safeLines } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";

const WHY_KEPT = {
  ignored: "git ignores it",
  large: "it is too large to save first",
  repository: "it is in a repository of its own",
  unreadable: "it cannot be read",
  blocked: "something is in its way",
};

/** What a restore or a merge does to each file. */
export function planLines({ files, conflicts, kept }: RestoreResult, added: "put back" | "add"): string[] {
  const verbs = { added, modified: "change", deleted: "delete" };
  const line = (verb: string, path: string, note = ""): string =>
    `  ${verb.padEnd(9)}${safeLine(path)}${note && style.dim(`  ${note}`)}`;
  return [
    ...files.flatMap(({ path, status, merged, patch }) => [
      line(verbs[status], path, merged ? "keeping someone else's edit" : ""),
      ...patchLines(patch),
    ]),
    ...kept.map(({ path, reason }) => line("keep", path, WHY_KEPT[reason])),
    ...conflicts.map((path) => line("CONFLICT", path, "someone else has changed it too")),
  ];
}

export function patchLines(patch: string | undefined): string[] {
  const coloured = (text: string): string =>
    text.startsWith("+") ? style.green(text) : text.startsWith("-") ? style.red(text) : style.dim(text);
  return patch ? safeLines(patch.trimEnd()).map((text) => `    ${coloured(text)}`) : [];
}
