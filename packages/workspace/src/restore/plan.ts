import { readdirSync } from "node:fs";
import { look } from "@offshoot/disk";
import type { Snapshot } from "@offshoot/session-format";
import type { Folder } from "../store/folder.ts";
import { LeftOut, type Reason } from "../store/left-out.ts";
import type { Change, Version } from "../store/objects.ts";
import { foldersAbove, type GitPath, onDisk, splitPaths } from "../store/paths.ts";
import { CONFLICT, markConflict, mergeVersions } from "./three-way.ts";

export interface Plan {
  changes: Change[];
  /** Those of `changes` in which someone else's edit is kept. */
  merged: GitPath[];
  conflicts: GitPath[];
  /** Would have changed, and cannot be touched. */
  kept: [GitPath, Reason | "blocked"][];
}

/** How to take back some changes, oldest first, from the files as they are `now`, keeping every other change. */
export async function planTakingBack(
  folder: Folder,
  now: Snapshot,
  changes: readonly Change[],
  onConflict: "stop" | "force" | "mark",
): Promise<Plan> {
  const { objects, root } = folder;
  const current = await versionsIn(folder, now.tree);
  const leftOut = LeftOut.read(objects, now.leftOut);
  const plan: Plan = { changes: [], merged: [], conflicts: [], kept: [] };

  for (const [path, stretches] of stretchesByPath(changes)) {
    const original = stretches[0]?.from ?? null;
    const from = current.get(path) ?? null;
    const reason = from ? undefined : leftOut.reasonFor(path);
    if (reason) {
      plan.kept.push([path, reason]);
      continue;
    }
    let to: Version | typeof CONFLICT = from;
    for (const stretch of stretches.toReversed())
      if (to !== CONFLICT) to = await mergeVersions(objects, stretch.to, to, stretch.from);
    if (to !== CONFLICT) plan.changes.push({ path, from, to });
    else if (onConflict === "force") plan.changes.push({ path, from, to: original });
    else plan.conflicts.push(path);
    if (to === CONFLICT && onConflict === "mark")
      plan.changes.push({
        path,
        from,
        to: await markConflict(objects, stretches.at(-1)?.to ?? null, from, original),
      });
    if (to !== CONFLICT && to !== from && to !== original) plan.merged.push(path);
  }

  const wanted = plan.changes.filter(({ from, to }) => from !== to);
  const deleted = new Set(wanted.flatMap(({ path, to }) => (to ? [] : path)));
  plan.changes = wanted.filter(({ path, from }) => {
    if (from || hasRoom(root, path, deleted)) return true;
    if (onConflict !== "stop") plan.kept.push([path, "blocked"]);
    else plan.conflicts.push(path);
    return false;
  });
  return plan;
}

/** Changes to one file that follow each other with no one else's between are one change; and none, if they cancel. */
function stretchesByPath(changes: readonly Change[]): [GitPath, Change[]][] {
  const byPath = new Map<GitPath, Change[]>();
  for (const change of changes) {
    const stretches = byPath.get(change.path) ?? [];
    const last = stretches.at(-1)?.to === change.from ? stretches.pop() : undefined;
    const from = last ? last.from : change.from;
    if (from !== change.to) stretches.push({ ...change, from });
    byPath.set(change.path, stretches);
  }
  return [...byPath].filter(([, stretches]) => stretches.length > 0).sort(([a], [b]) => (a < b ? -1 : 1));
}

async function versionsIn({ objects }: Folder, tree: string): Promise<Map<GitPath, string>> {
  const lines = splitPaths((await objects.git(["ls-tree", "-r", "-z", tree])).stdout);
  return new Map(
    lines.map((line) => [
      line.slice(line.indexOf("\t") + 1),
      line.slice(0, line.indexOf("\t")).replace(" blob", ""),
    ]),
  );
}

/** Whether a new file can go here, once the deletions are done, without passing through a link or displacing anything. */
function hasRoom(root: string, path: GitPath, deleted: ReadonlySet<GitPath>): boolean {
  for (const above of foldersAbove(path)) {
    const stats = look(onDisk(root, above));
    if (!stats?.isDirectory()) return !stats || deleted.has(above);
  }
  const isCleared = (at: GitPath): boolean => {
    const stats = look(onDisk(root, at));
    if (!stats?.isDirectory()) return !stats || deleted.has(at);
    return readdirSync(onDisk(root, at), "latin1").every((name) => isCleared(`${at}/${name}`));
  };
  // Where names ignore case, a file that was only renamed finds itself in its own way.
  return (
    isCleared(path) ||
    [...deleted].some((other) => look(onDisk(root, other))?.ino === look(onDisk(root, path))?.ino)
  );
}
