import type { Restored } from "@offshoot/runtime";
import { safeLine, safeLines } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";

const VERBS = { added: "put back", modified: "change", deleted: "delete" };
const WHY_KEPT = {
  ignored: "git ignores it",
  large: "it is too large to save first",
  repository: "it is in a repository of its own",
  unreadable: "it cannot be read",
  blocked: "something is in its way",
};

export function restoreLines({ files, conflicts, kept }: Restored): string[] {
  const line = (verb: string, path: string, note = ""): string =>
    `  ${verb.padEnd(9)}${safeLine(path)}${note && style.dim(`  ${note}`)}`;
  const coloured = (text: string): string =>
    text.startsWith("+") ? style.green(text) : text.startsWith("-") ? style.red(text) : style.dim(text);
  return [
    ...files.flatMap(({ path, status, merged, patch }) => [
      line(VERBS[status], path, merged ? "keeping someone else's edit" : ""),
      ...(patch ? safeLines(patch.trimEnd()).map((text) => `    ${coloured(text)}`) : []),
    ]),
    ...kept.map(({ path, reason }) => line("keep", path, WHY_KEPT[reason])),
    ...conflicts.map((path) => line("CONFLICT", path, "someone else has changed it too")),
  ];
}
