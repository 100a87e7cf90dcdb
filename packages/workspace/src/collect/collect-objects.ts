import { rmSync } from "node:fs";
import { join } from "node:path";
import { bytesIn, namesIn, Pace } from "@offshoot/disk";
import type { Snapshot } from "@offshoot/session-format";
import { readOperations, recordFiles } from "../operations/journal.ts";
import { folderDirectories, marksIn } from "../store/folder.ts";
import type { Objects } from "../store/objects.ts";
import { forgetIndex, readState } from "../store/snapshot.ts";
import { idsIn } from "../store/versions.ts";

/** What is still wanted. */
export interface References {
  snapshots: readonly Snapshot[];
  /** Whose operations can still be undone. */
  owners: ReadonlySet<string>;
}

/**
 * Removes the objects that nothing refers to, and returns the space that they took. Call it with the store alone.
 * @param alsoKept The ids that pins, and the worktrees which stay, refer to.
 */
export async function collectObjects(
  objects: Objects,
  findReferences: () => Promise<References>,
  alsoKept: () => string[],
  dryRun: boolean,
): Promise<number> {
  const directories = folderDirectories(objects);
  // Marks first: a mark is released only after its session has the checkpoint, so one of the two is always seen.
  const marks = new Map(directories.map((directory) => [directory, marksIn(directory)]));
  const { snapshots, owners } = await findReferences();
  const roots = new Set([
    ...alsoKept(),
    ...[...marks.values()].flat(2),
    ...snapshots.flatMap(({ tree, leftOut }) => [tree, leftOut]),
  ]);
  const garbage = namesIn(objects.directory).flatMap((name) =>
    name.startsWith("merging-") ? join(objects.directory, name) : [],
  );

  const pace = new Pace();
  const emptied: string[] = [];
  for await (const directory of pace.over(directories)) {
    const operations = readOperations(directory, "");
    for (const { id, owner, before, after, beforeTree, changes } of operations) {
      if (!owners.has(owner)) garbage.push(...recordFiles(directory, id));
      else
        for (const kept of [
          before?.tree,
          before?.leftOut,
          after?.tree,
          after?.leftOut,
          beforeTree,
          ...idsIn(changes),
        ])
          if (kept) roots.add(kept);
    }
    // An index names objects too. One that would lose any must go, and is only a cache.
    const last = readState(directory)?.snapshot;
    if (last && roots.has(last.tree)) roots.add(last.leftOut);
    else if (marks.get(directory)?.length || operations.some(({ owner }) => owners.has(owner)))
      emptied.push(directory);
    else garbage.push(directory);
  }

  const present: string[] = [];
  for await (const id of pace.over(roots)) if (objects.has(id)) present.push(`${id}\n`);
  const listing = await objects.git(
    ["rev-list", "--objects", "--no-object-names", "--missing=allow-any", "--stdin"],
    { input: present.join("") },
  );
  const wanted = new Set(String(listing.stdout).split("\n"));
  const store = join(objects.directory, "objects");
  for await (const prefix of pace.over(namesIn(store).filter((name) => name.length === 2)))
    for (const rest of namesIn(join(store, prefix)))
      if (!wanted.has(prefix + rest)) garbage.push(join(store, prefix, rest));

  const bytes = await bytesIn(garbage);
  if (dryRun) return bytes;
  for (const directory of emptied) forgetIndex(directory);
  for await (const path of pace.over(garbage)) rmSync(path, { recursive: true, force: true });
  return bytes;
}
