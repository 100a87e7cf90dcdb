import { Pace } from "@offshoot/disk";
import type { ConflictKind, Snapshot } from "@offshoot/session-format";
import type { Plan } from "../operations/plan.ts";
import type { Present } from "../operations/present.ts";
import { CONFLICT, mergeVersions, withMarkers } from "../operations/three-way.ts";
import type { FullChange } from "../store/full-changes.ts";
import type { GitPath } from "../store/paths.ts";
import { areNested } from "../store/roots.ts";
import { asInGit, isUnsaved, type Version } from "../store/versions.ts";

/** The files that each side has moved, by their old paths. */
export interface Renames {
  ours: Map<GitPath, GitPath>;
  theirs: Map<GitPath, GitPath>;
}

/** As git finds them. @param bases The states that the changes start from. */
export async function findRenames(
  present: Present,
  bases: readonly Snapshot[],
  theirs: Snapshot,
): Promise<Renames> {
  const since = async (end: Snapshot): Promise<Map<GitPath, GitPath>> => {
    const alike = bases.filter((base) => [end, present].every(({ root }) => !areNested(base.root, root)));
    const found = await Promise.all(alike.map((base) => present.objects.renames(base.tree, end.tree)));
    return new Map(found.flatMap((each) => [...each]));
  };
  return { ours: await since(present.snapshot), theirs: await since(theirs) };
}

/** Plans to make a fork's changes in the present files. Without `markers`, a file that conflicts is not changed. */
export async function planBringingOver(
  plan: Plan,
  present: Present,
  offered: ReadonlyMap<GitPath, FullChange>,
  renames: Renames,
  markers: boolean,
): Promise<void> {
  const changes = new Map<GitPath, FullChange>();
  for (const [path, change] of offered) {
    if ([change.from, change.to, present.versionOf(path)].some(isUnsaved))
      plan.keepLeftOut(change, present.leftOut);
    else changes.set(path, change);
  }

  /** Merges three versions into the file at `path`. */
  const mergeInto = async (path: GitPath, base: Version, ours: Version, theirs: Version): Promise<void> => {
    const merged = await mergeVersions(present.objects, base, ours, theirs);
    const marked = merged === CONFLICT ? await withMarkers(present.objects, base, ours, theirs) : undefined;
    if (merged === CONFLICT) plan.conflicts.set(path, marked ? "text" : kindOf(ours, theirs));
    else if (asInGit(merged) !== asInGit(theirs)) plan.merged.add(path);
    if (merged !== CONFLICT || markers)
      plan.changes.push({
        path,
        from: present.versionOf(path),
        to: merged === CONFLICT ? (marked ?? ours ?? theirs) : merged,
      });
  };

  const followed = new Set<GitPath>();
  /** The old path of each file that moves, by its new one. */
  const movedFrom = new Map<GitPath, GitPath>();
  for await (const { path, from: base, to } of new Pace().over(changes.values())) {
    const movedTo = base && !to ? changes.get(renames.theirs.get(path) ?? "") : undefined;
    const theirMove = movedTo?.to && !movedTo.from ? movedTo : undefined;
    const ourPath = base && !present.versionOf(path) ? renames.ours.get(path) : undefined;
    const ours = present.versionOf(ourPath ?? path);
    if (theirMove && ourPath && ourPath !== theirMove.path) plan.conflicts.set(theirMove.path, "renamed");
    else if (theirMove && ours && (ourPath || !present.versionOf(theirMove.path))) {
      await mergeInto(theirMove.path, base, ours, theirMove.to);
      if (!ourPath) plan.changes.push({ path, from: ours, to: null });
      movedFrom.set(theirMove.path, path);
      followed.add(theirMove.path);
    } else if (ourPath && !changes.has(ourPath)) {
      if (to) await mergeInto(ourPath, base, ours, to);
      else plan.conflicts.set(ourPath, "deleted in fork");
    } else continue;
    followed.add(path);
  }
  for await (const { path, from, to } of new Pace().over(changes.values()))
    if (!followed.has(path)) await mergeInto(path, from, present.versionOf(path), to);

  const blocked = await plan.fit(present);
  for (const path of blocked) {
    plan.conflicts.set(path, "blocked");
    if (markers) plan.keep(path, "blocked");
  }
  // A file that cannot arrive at its new path must not leave its old one.
  const arriving = new Set(plan.changes.map(({ path }) => path));
  const stranded = new Set([...movedFrom].flatMap(([to, from]) => (arriving.has(to) ? [] : from)));
  plan.changes = plan.changes.filter(({ path }) => !stranded.has(path));
}

function kindOf(ours: Version, theirs: Version): ConflictKind {
  if (!theirs) return "deleted in fork";
  return ours ? "binary" : "deleted in parent";
}
