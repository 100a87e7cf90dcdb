// Drafts' images, which are too large for the storage that can be written as a page closes.
// Each is stored once and never changed, so no tab can take one from another's draft.
import type { ImageContent } from "@offshoot/session-format";
import * as database from "idb-keyval";
import * as z from "zod/mini";
import { storageKey } from "./stored.ts";

const PREFIX = storageKey("draft-image:");
/** No tab can see another's own draft, so an image that seems unused is kept for this long. */
const KEPT_MS = 7 * 24 * 3_600_000;

const imageSchema = z.object({ type: z.literal("image"), data: z.string(), mimeType: z.string() });

/** An id begins with the time at which the image was stored. */
const ids = new WeakMap<ImageContent, string>();

/** Returns its id. */
export function storeImage(image: ImageContent): string {
  const known = ids.get(image);
  if (known) return known;
  const id = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
  ids.set(image, id);
  database.set(PREFIX + id, image).catch(() => undefined);
  return id;
}

export async function loadImages(wanted: readonly string[]): Promise<ImageContent[]> {
  const found = await database.getMany(wanted.map((id) => PREFIX + id));
  return wanted.flatMap((id, index) => {
    const image = imageSchema.safeParse(found[index]).data;
    if (image) ids.set(image, id);
    return image ?? [];
  });
}

/** Release 0.1.0 kept all of a draft's images under the draft's own name. */
export async function takeOldImages(name: string): Promise<ImageContent[]> {
  const images = z.array(imageSchema).safeParse(await database.get(storageKey(name))).data;
  if (images) await database.del(storageKey(name));
  return images ?? [];
}

/** Deletes the old images that no stored draft names. */
export async function sweepImages(): Promise<void> {
  const stored = [localStorage, sessionStorage].flatMap((area) => Object.values(area)).join();
  const isUnused = (id: string): boolean =>
    Number.parseInt(id, 10) < Date.now() - KEPT_MS && !stored.includes(id);
  const keys = (await database.keys()).map(String);
  await database.delMany(keys.filter((key) => key.startsWith(PREFIX) && isUnused(key.slice(PREFIX.length))));
}
