import { Pace } from "@offshoot/disk";
import type { Snapshot } from "@offshoot/session-format";
import type { LeftOut, Reason } from "./left-out.ts";
import type { Objects } from "./objects.ts";
import type { GitPath } from "./paths.ts";
import { align, mapChanges, pathMapper } from "./roots.ts";
import { type Change, hasContentsOf, isUnsaved, UNKNOWN } from "./versions.ts";

/** A change of any kind: to a saved file, to its permissions, or to a file that was left out. */
export interface FullChange extends Change {
  /** Where a side is unsaved: the left-out path that holds it, and why that was left out. */
  leftOut?: { path: GitPath; reason: Reason };
}

/** All that differs between two snapshots, with paths from `root`. */
export async function fullChanges(
  objects: Objects,
  from: Snapshot,
  to: Snapshot,
  root: string,
): Promise<{ inside: FullChange[]; outside: FullChange[] }> {
  if (from.tree === to.tree && from.leftOut === to.leftOut) return { inside: [], outside: [] };
  const { before, after, root: common } = await align(objects, from, to);
  const [was, is] = [before.leftOut, after.leftOut];
  const inTrees = new Map((await objects.compare(before.tree, after.tree)).map((each) => [each.path, each]));

  const remoded = [...was.modes.keys(), ...is.modes.keys()].filter(
    (path) => !path.endsWith("/") && !inTrees.has(path) && was.modes.get(path) !== is.modes.get(path),
  );
  const saved = remoded.length > 0 ? await objects.list(after.tree) : undefined;
  for (const path of remoded) {
    const version = saved?.get(path);
    if (version) inTrees.set(path, { path, from: version, to: version });
  }

  const map = pathMapper(common, root);
  const changes: FullChange[] = [];
  const paths = new Set([...inTrees.keys(), ...unsavedPaths(was), ...unsavedPaths(is)]);
  for await (const path of new Pace().over(paths)) {
    const inTree = inTrees.get(path);
    const change = {
      path,
      from: was.versionOf(path, inTree?.from ?? null),
      to: is.versionOf(path, inTree?.to ?? null),
    };
    if (looksUnchanged(change, was, is)) continue;
    const list = isUnsaved(change.to) ? is : isUnsaved(change.from) ? was : undefined;
    const [holder = path, reason] = [list?.holderOf(path), list?.reasonFor(path)];
    changes.push(reason ? { ...change, leftOut: { path: map(holder) ?? holder, reason } } : change);
  }
  return mapChanges(changes, common, root);
}

function unsavedPaths(leftOut: LeftOut): GitPath[] {
  return [...leftOut.stamps.keys(), ...leftOut.unwatched];
}

function looksUnchanged({ path, from, to }: Change, was: LeftOut, is: LeftOut): boolean {
  if (from === to || hasContentsOf(from, to)) return true;
  if (!isUnsaved(from) && !isUnsaved(to)) return false;
  // A path that is left out on both sides, and watched on only one, may or may not have changed.
  if (from === UNKNOWN || to === UNKNOWN) return Boolean(was.reasonFor(path) && is.reasonFor(path));
  const [old, fresh] = [was.stamps.get(path), is.stamps.get(path)];
  if (!old || !fresh || (old.digest && fresh.digest)) return false;
  return old.size === fresh.size && old.time === fresh.time;
}
