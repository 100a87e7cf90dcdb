import { rmSync } from "node:fs";
import { join } from "node:path";
import { bytesIn, namesIn } from "@offshoot/disk";
import type { Snapshot } from "@offshoot/session-format";
import { readRestores, restorePath } from "./restore/journal.ts";
import { marksIn } from "./store/folder.ts";
import { idsIn, type Objects } from "./store/objects.ts";
import { forgetIndex, readState } from "./store/snapshot.ts";

/** What is still wanted. */
export interface References {
  snapshots: readonly Snapshot[];
  /** Whose restores can still be undone. */
  owners: ReadonlySet<string>;
}

/**
 * Removes the objects that nothing refers to, and returns the space that they took. Call it with the store alone.
 * @param alsoKept The ids that the worktrees which stay refer to.
 */
export async function collectObjects(
  objects: Objects,
  findReferences: () => Promise<References>,
  alsoKept: readonly string[],
  dryRun: boolean,
): Promise<number> {
  const directories = namesIn(join(objects.directory, "folders")).map((name) =>
    join(objects.directory, "folders", name),
  );
  // Marks first: a mark is released only after its session has the checkpoint, so one of the two is always seen.
  const marks = new Map(directories.map((directory) => [directory, marksIn(directory)]));
  const { snapshots, owners } = await findReferences();
  const roots = new Set([
    ...alsoKept,
    ...[...marks.values()].flat(2),
    ...snapshots.flatMap(({ tree, leftOut }) => [tree, leftOut]),
  ]);
  const garbage = namesIn(objects.directory).flatMap((name) =>
    name.startsWith("merging-") ? join(objects.directory, name) : [],
  );

  const emptied: string[] = [];
  for (const directory of directories) {
    const restores = readRestores(directory);
    for (const { id, owner, before, changes } of restores) {
      if (!owners.has(owner)) garbage.push(restorePath(directory, id));
      else for (const kept of [before, ...idsIn(changes)]) roots.add(kept);
    }
    // An index names objects too. One that would lose any must go, and is only a cache.
    if (roots.has(readState(directory)?.tree ?? "")) continue;
    const isWanted = marks.get(directory)?.length || restores.some(({ owner }) => owners.has(owner));
    if (isWanted) emptied.push(directory);
    else garbage.push(directory);
  }

  const input = [...roots].flatMap((id) => (objects.has(id) ? `${id}\n` : [])).join("");
  const listing = await objects.git(
    ["rev-list", "--objects", "--no-object-names", "--missing=allow-any", "--stdin"],
    { input },
  );
  const wanted = new Set(String(listing.stdout).split("\n"));
  const store = join(objects.directory, "objects");
  for (const prefix of namesIn(store).filter((name) => name.length === 2))
    for (const rest of namesIn(join(store, prefix)))
      if (!wanted.has(prefix + rest)) garbage.push(join(store, prefix, rest));

  const bytes = garbage.reduce((sum, path) => sum + bytesIn(path), 0);
  if (dryRun) return bytes;
  for (const directory of emptied) forgetIndex(directory);
  for (const path of garbage) rmSync(path, { recursive: true, force: true });
  return bytes;
}
