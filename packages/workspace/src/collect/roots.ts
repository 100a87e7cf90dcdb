import { Pace } from "@offshoot/disk";
import type { Snapshot } from "@offshoot/session-format";
import { type OperationRecord, readOperations, recordFiles } from "../operations/journal.ts";
import { folderDirectories, marksIn } from "../store/folder.ts";
import type { Objects } from "../store/objects.ts";
import { readState } from "../store/snapshot.ts";
import { idsIn } from "../store/versions.ts";

/** What is still wanted. */
export interface References {
  snapshots: readonly Snapshot[];
  /** Whose operations can still be undone. */
  owners: ReadonlySet<string>;
}

export interface Roots {
  /** The trees and blobs that something names. Sessions' come first, the newest first, which packs best. */
  ids: Set<string>;
  /** The records, and the folders' directories, that nothing needs. */
  unneeded: string[];
  /** The directories that stay, but whose index names objects that do not. */
  outdated: string[];
}

/** @param alsoKept The ids that pins, and the worktrees which stay, refer to. */
export async function findRoots(
  objects: Objects,
  findReferences: () => Promise<References>,
  alsoKept: () => string[],
): Promise<Roots> {
  const directories = folderDirectories(objects);
  // Marks first: a mark is released only after its session has the checkpoint, so one of the two is always seen.
  const marks = new Map(directories.map((directory) => [directory, marksIn(directory)]));
  const { snapshots, owners } = await findReferences();
  const ids = new Set([
    ...snapshots.toReversed().flatMap(({ tree, leftOut }) => [tree, leftOut]),
    ...alsoKept(),
    ...[...marks.values()].flat(2),
  ]);

  const roots: Roots = { ids, unneeded: [], outdated: [] };
  for await (const directory of new Pace().over(directories)) {
    const operations = readOperations(directory, "");
    const kept = operations.filter(({ owner }) => owners.has(owner));
    for (const id of kept.flatMap(idsOf)) ids.add(id);
    // An index names objects too. One that would lose any must go, and is only a cache.
    const last = readState(directory)?.snapshot;
    if (last && ids.has(last.tree)) ids.add(last.leftOut);
    else if (marks.get(directory)?.length || kept.length > 0) roots.outdated.push(directory);
    else {
      roots.unneeded.push(directory);
      continue;
    }
    for (const { id, owner } of operations)
      if (!owners.has(owner)) roots.unneeded.push(...recordFiles(directory, id));
  }
  return roots;
}

function idsOf({ before, after, beforeTree, changes }: OperationRecord): string[] {
  const ofSnapshots = [before?.tree, before?.leftOut, after?.tree, after?.leftOut, beforeTree];
  return [...ofSnapshots.filter((id) => id !== undefined), ...idsIn(changes)];
}
