// A pack is made aside, checked, and moved in. Only then does anything go that it has replaced.
import { mkdtempSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { bestEffort, look, makePrivateFolder, moveFile, namesIn, Pace, whileLocked } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { Pack } from "../packs/pack.ts";
import { upgrade } from "../store/format.ts";
import type { Objects } from "../store/objects.ts";
import type { Listing } from "./inventory.ts";
import { whileThereIsRoom } from "./room.ts";

const DRAFT_PREFIX = "packing-";
/**
 * One thread gives the same pack each time, so a preview's size is true. Each round of packing lengthens the chains
 * of deltas, and at git's own limit of 50 a large file would be stored whole far more often.
 */
const OPTIONS = ["--delta-base-offset", "--threads=1", "--depth=250", "--window-memory=256m"];

/** A pack that is not in the store yet. */
export interface Draft {
  pack: Pack;
  ids: ReadonlySet<string>;
}

export type OnPacking = (done: number, total: number) => void;

export const packingLock = ({ directory }: Objects): string => join(directory, "packing.lock");

/** One process at a time replaces packs or removes objects. Nothing that a turn does waits for this lock. */
export function whilePacking<Result>(objects: Objects, work: () => Promise<Result>): Promise<Result> {
  return whileLocked(packingLock(objects), "alone", () => {
    removeDrafts(objects);
    removeStrayIndexes(objects);
    return work().finally(() => removeDrafts(objects));
  });
}

/** A loose object that is damaged, as by a power cut, is left out. It would otherwise stop all packing for good. */
export async function draftPack(objects: Objects, listing: Listing, onPacking?: OnPacking): Promise<Draft> {
  upgrade(objects.directory);
  try {
    return await writePack(objects, listing, onPacking);
  } catch (error) {
    removeDrafts(objects);
    if (Object(error).code !== "GIT_FAILED") throw error;
    const sound = new Map(listing);
    for await (const id of new Pace().over(listing.keys()))
      if (look(objects.pathOf(id)) && !bestEffort(() => objects.read(id))) sound.delete(id);
    if (sound.size === listing.size) throw error;
    return writePack(objects, sound, onPacking);
  }
}

async function writePack(objects: Objects, listing: Listing, onPacking?: OnPacking): Promise<Draft> {
  const folder = mkdtempSync(join(objects.directory, DRAFT_PREFIX));
  const lines = Array.from(listing, ([id, path]) => `${id} ${path}\n`);
  const { stdout } = await whileThereIsRoom(objects, (signal) =>
    objects.git(["pack-objects", onPacking ? "--progress" : "--quiet", ...OPTIONS, join(folder, "pack")], {
      input: Buffer.from(lines.join(""), "latin1"),
      // So that git's temporary files lie in the draft's folder too.
      env: { GIT_OBJECT_DIRECTORY: folder, GIT_ALTERNATE_OBJECT_DIRECTORIES: "objects" },
      onProgress: onPacking,
      signal,
    }),
  );
  const pack = new Pack(join(folder, `pack-${String(stdout).trim()}`));
  const ids = new Set(pack.index.ids());
  for (const id of listing.keys())
    if (!ids.has(id)) throw new OffshootError("GIT_FAILED", `git left ${id} out of a pack.`);
  return { pack, ids };
}

/** The index goes first, since a stray index is worth nothing, and a stray pack may be someone's only copy. */
export function install(objects: Objects, { pack }: Draft): void {
  makePrivateFolder(objects.packs.folder);
  for (const path of [`${pack.stem}.idx`, `${pack.stem}.pack`])
    moveFile(path, join(objects.packs.folder, basename(path)));
}

/** The same objects packed the same way have the same name. */
export function isSamePack(pack: Pack, draft: Draft | undefined): boolean {
  return draft !== undefined && basename(pack.stem) === basename(draft.pack.stem);
}

/** A pack's files, in the order in which to remove them, after any index of several packs that may name it. */
export function filesOf({ stem }: Pack): string[] {
  const folder = dirname(stem);
  const names = namesIn(folder);
  return [
    ...names.filter((name) => name.startsWith("multi-pack-index")),
    `${basename(stem)}.pack`,
    ...names.filter((name) => name.startsWith(`${basename(stem)}.`) && !name.endsWith(".pack")),
  ].map((name) => join(folder, name));
}

export function draftFolders({ directory }: Objects): string[] {
  return namesIn(directory).flatMap((name) => (name.startsWith(DRAFT_PREFIX) ? join(directory, name) : []));
}

/** A git that has outlived its killed parent may still be writing in one. That then goes the next time. */
function removeDrafts(objects: Objects): void {
  for (const folder of draftFolders(objects)) bestEffort(() => rmSync(folder, { recursive: true }));
}

/** A kill may leave one, while a pack is being moved in or removed. */
function removeStrayIndexes({ packs: { folder } }: Objects): void {
  const names = namesIn(folder);
  for (const name of names)
    if (/^pack-\w+\.idx$/.test(name) && !names.includes(name.replace(/idx$/, "pack")))
      rmSync(join(folder, name), { force: true });
}
