import { rmSync } from "node:fs";
import { Pace } from "@offshoot/disk";
import { Objects } from "../store/objects.ts";
import { listReachable, takeInventory } from "./inventory.ts";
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

      const draft = await draftPack(objects, listing);
      install(objects, draft);
      refs.pack(roots, looseRefs);

      const isPacked = (id: string): boolean => draft.ids.has(id);
      const replaced = [...inventory.packs].flatMap(([pack, ids]) =>
        ids.every(isPacked) && !isSamePack(pack, draft) ? filesOf(pack) : [],
      );
      const loose = [...inventory.loose].filter(isPacked).map((id) => objects.pathOf(id));
      for await (const path of new Pace().over([...replaced, ...loose])) rmSync(path, { force: true });
    }),
  );
}
