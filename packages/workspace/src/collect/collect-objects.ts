import { rmSync, statfsSync } from "node:fs";
import { bytesIn, look, Pace } from "@offshoot/disk";
import { listReachable, takeInventory } from "../packing/inventory.ts";
import { tallyFile } from "../packing/pack-when-due.ts";
import {
  type Draft,
  draftFolders,
  draftPack,
  install,
  isSamePack,
  type OnPacking,
  whilePacking,
} from "../packing/repack.ts";
import type { Objects } from "../store/objects.ts";
import { forgetIndex } from "../store/snapshot.ts";
import { garbageAmongObjects, indexStrayPacks } from "./garbage.ts";
import type { Roots } from "./roots.ts";

/** Sizes are bytes on the disk. */
export interface CollectedObjects {
  /** The store's size before. */
  bytes: number;
  /** By removing what is unused, and by packing the rest. */
  freed: number;
  /** Why no pack could be made, as on a full disk. What could go without one still goes. */
  notPacked?: string;
}

export interface ObjectsPolicy {
  /** What to pack. It may be out of date, since nothing is removed on its word. */
  likelyRoots(): Promise<Roots>;
  /** What to keep. It is called with the store alone. */
  findRoots(): Promise<Roots>;
  dryRun: boolean;
  onPacking?: OnPacking;
}

/**
 * Packs what is wanted, and removes the rest. Packing is slow, so it is done first, while turns go on.
 * A dry run makes the same pack and throws it away: nothing else can tell what a pack will take.
 */
export function collectObjects(objects: Objects, policy: ObjectsPolicy): Promise<CollectedObjects> {
  return whilePacking(objects, async () => {
    const { draft, notPacked } = await objects.use("shared", () => draftIfOfUse(objects, policy));
    const sizes = await objects.use("alone", () => replaceObjects(objects, draft, policy));
    return { ...sizes, ...(notPacked && { notPacked }) };
  });
}

async function draftIfOfUse(
  objects: Objects,
  { likelyRoots, onPacking }: ObjectsPolicy,
): Promise<{ draft?: Draft; notPacked?: string }> {
  const { ids } = await likelyRoots();
  const inventory = await takeInventory(objects);
  const wanted = await listReachable(objects, ids, inventory);
  const { loose, packs, all } = inventory;
  const isPacked = packs.size === 1 && loose.size === 0 && all.size === wanted.size;
  if (isPacked || wanted.size === 0) return {};
  return draftPack(objects, wanted, onPacking).then(
    (draft) => ({ draft }),
    (error) => ({ notPacked: error instanceof Error ? error.message : String(error) }),
  );
}

async function replaceObjects(
  objects: Objects,
  draft: Draft | undefined,
  { findRoots, dryRun }: ObjectsPolicy,
): Promise<CollectedObjects> {
  const { directory, refs } = objects;
  await indexStrayPacks(objects);
  const { ids, unneeded, outdated } = await findRoots();
  const inventory = await takeInventory(objects);
  const wanted = await listReachable(objects, ids, inventory);
  const held = [...ids].filter((id) => wanted.has(id));
  const garbage = [...unneeded, ...(await garbageAmongObjects(objects, inventory, wanted, draft))];
  const bookkeeping = [refs.looseFolder, tallyFile(objects)];

  const isNew = draft && ![...inventory.packs.keys()].some((pack) => isSamePack(pack, draft));
  const added = isNew ? await bytesIn([`${draft.pack.stem}.pack`, `${draft.pack.stem}.idx`]) : 0;
  const { bsize } = statfsSync(directory);
  const onDisk = (size: number): number => Math.ceil(size / bsize) * bsize;
  const refsGrowth = onDisk(refs.packedText(held).length) - onDisk(look(refs.packedFile)?.size ?? 0);
  const removed = await bytesIn([...garbage, ...bookkeeping]);
  const sizes = {
    bytes: (await bytesIn(directory)) - (await bytesIn(draftFolders(objects))),
    freed: Math.max(0, removed - added - refsGrowth),
  };
  if (dryRun) return sizes;

  for (const each of outdated) forgetIndex(each);
  if (draft) install(objects, draft);
  // Refs go before their objects, unless the disk is too full to write them until something has gone.
  const packRefs = (): void => refs.pack(held, refs.loose());
  try {
    packRefs();
  } catch {
    await remove(garbage);
    packRefs();
  }
  await remove([...garbage, ...bookkeeping]);
  return sizes;
}

async function remove(paths: readonly string[]): Promise<void> {
  for await (const path of new Pace().over(paths)) rmSync(path, { recursive: true, force: true });
}
