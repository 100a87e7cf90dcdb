// Which files of the object store can go, given what is wanted and the pack that is about to join them.
import { join } from "node:path";
import { namesIn, Pace } from "@offshoot/disk";
import { type Inventory, type Listing, looseFolders } from "../packing/inventory.ts";
import { type Draft, filesOf, isSamePack } from "../packing/repack.ts";
import type { Objects } from "../store/objects.ts";

/** Paths, in the order in which to remove them. An object that is wanted goes only if the draft has it. */
export async function garbageAmongObjects(
  objects: Objects,
  { packs }: Inventory,
  wanted: Listing,
  draft: Draft | undefined,
): Promise<string[]> {
  const canGo = (id: string): boolean => !wanted.has(id) || (draft?.ids.has(id) ?? false);
  const garbage = leftovers(objects);
  for (const [pack, ids] of packs)
    if (ids.every(canGo) && !isSamePack(pack, draft)) garbage.push(...filesOf(pack));
  for await (const prefix of new Pace().over(looseFolders(objects))) {
    const folder = join(objects.objectsFolder, prefix);
    const names = namesIn(folder);
    const going = names.filter((rest) => canGo(prefix + rest));
    if (going.length === names.length) garbage.push(folder);
    else for (const rest of going) garbage.push(join(folder, rest));
  }
  return garbage;
}

/** A git that was killed may leave a pack with no index. Nobody can tell what that holds until it has one again. */
export async function indexStrayPacks(objects: Objects): Promise<void> {
  const { folder } = objects.packs;
  const names = namesIn(folder);
  for (const name of names)
    if (/^pack-.*\.pack$/.test(name) && !names.includes(name.replace(/pack$/, "idx")))
      await objects.git(["index-pack", join(folder, name)]);
}

/** What killed merges, and a git that was killed while it wrote a pack, have left. */
function leftovers({ directory, packs }: Objects): string[] {
  const matching = (folder: string, pattern: RegExp): string[] =>
    namesIn(folder).flatMap((name) => (pattern.test(name) ? join(folder, name) : []));
  return [...matching(directory, /^merging-/), ...matching(packs.folder, /^(tmp_|\.tmp-)/)];
}
