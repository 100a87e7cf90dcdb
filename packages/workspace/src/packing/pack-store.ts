import { rmSync, statfsSync } from "node:fs";
import { bytesIn, Pace } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { ADVICE } from "@offshoot/session-format/internal/shared";
import { Objects, SPARE_BYTES } from "../store/objects.ts";
import { listReachable, packedBytes, takeInventory } from "./inventory.ts";
import { draftPack, filesOf, install, isSamePack, whilePacking } from "./repack.ts";

/** Puts the packs, and the loose objects that refs hold, into one pack. Every object stays, so turns go on meanwhile. */
export async function packStore(home: string): Promise<void> {
  const objects = new Objects(home);
  const { refs } = objects;
  await whilePacking(objects, () =>
    objects.use("shared", async () => {
      const looseRefs = refs.loose();
      const roots = [...looseRefs, ...refs.packed()];
      const inventory = await takeInventory(objects);
      const listing = await listReachable(objects, roots, inventory);
      for (const ids of inventory.packs.values())
        for (const id of ids) listing.set(id, listing.get(id) ?? "");
      if (listing.size === 0) return;

      const loose = [...inventory.loose].filter((id) => listing.has(id));
      const pathOf = (id: string): string => objects.pathOf(id);
      requireRoom(objects, (await packedBytes(objects)) + (await bytesIn(loose.map(pathOf))));
      const draft = await draftPack(objects, listing);
      install(objects, draft);
      refs.pack(roots, looseRefs);

      const isPacked = (id: string): boolean => draft.ids.has(id);
      const replaced = [...inventory.packs].flatMap(([pack, ids]) =>
        ids.every(isPacked) && !isSamePack(pack, draft) ? filesOf(pack) : [],
      );
      for await (const path of new Pace().over([...replaced, ...loose.filter(isPacked).map(pathOf)]))
        rmSync(path, { force: true });
    }),
  );
}

/** Nobody has asked for this, so it must not be what fills the disk. */
function requireRoom({ directory, home }: Objects, bytes: number): void {
  const { bavail, bsize } = statfsSync(directory);
  if (bytes + SPARE_BYTES > bavail * bsize)
    throw new OffshootError(
      "DISK_FULL",
      `The disk that holds ${home} has no room for a pack. Free some space, or ${ADVICE.collectGarbage}.`,
    );
}
