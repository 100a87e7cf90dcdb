import { relative, resolve, sep } from "node:path";
import type { Selection } from "@offshoot/session-format";

/** `--select` names a file from the current folder, and a prompt names it from the session's. */
export function selectionsFor(given: readonly Selection[], cwd: string): Selection[] {
  return given.map((range) => ({ ...range, path: relative(cwd, resolve(range.path)).replaceAll(sep, "/") }));
}
