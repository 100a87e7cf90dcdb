// Files are taken back path by path, and someone else's edit travels with its file when a later turn moves that.
import type { Plan } from "../operations/plan.ts";
import type { Present } from "../operations/present.ts";
import type { GitPath } from "../store/paths.ts";
import { pathMapper } from "../store/roots.ts";
import { asInGit, isFile, type Version } from "../store/versions.ts";
import type { SpanChanges } from "./spans.ts";

/** The files that a plan deletes, though they hold an edit that was made under an old name which does not come back. */
export async function deletedWithOthersEdits(
  plan: Plan,
  { objects, root }: Present,
  spans: readonly SpanChanges[],
): Promise<GitPath[]> {
  const returning = new Set([
    ...plan.conflicts.keys(),
    ...plan.changes.flatMap(({ path, to }) => (to ? path : [])),
  ]);
  const asLeft = new Map<GitPath, Version>();
  const [edited, holders] = [new Set<GitPath>(), new Set<GitPath>()];
  for (const { start, end, changes } of spans) {
    for (const { path, from, to } of changes) {
      const left = asLeft.get(path) ?? null;
      if (isFile(left) && isFile(from) && asInGit(left) !== asInGit(from)) edited.add(path);
      asLeft.set(path, to);
    }
    const gone = new Set(
      changes.flatMap(({ path, to }) =>
        !to && (edited.has(path) || holders.has(path)) && !returning.has(path) ? path : [],
      ),
    );
    if (gone.size === 0 || start.root !== end.root) continue;
    const map = pathMapper(end.root, root);
    for (const [from, to] of await objects.renames(start.tree, end.tree))
      if (gone.has(map(from) ?? "")) holders.add(map(to) ?? "");
  }
  return plan.changes.flatMap(({ path, to }) => (!to && holders.has(path) ? path : []));
}
