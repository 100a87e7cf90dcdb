import { join } from "node:path";
import { bytesIn, namesIn, Pace } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import type { Pack } from "../packs/pack.ts";
import type { Objects } from "../store/objects.ts";
import { KEPT } from "../store/refs.ts";
import { isId } from "../store/versions.ts";

const LONGEST_LISTING_BYTES = 500 * 2 ** 20;

/** Every object in the store at one moment, by where it lies. */
export interface Inventory {
  loose: Set<string>;
  packs: Map<Pack, string[]>;
  all: Set<string>;
}

/** Objects by id, the newest first, each with the path that it was found at. git finds good deltas by both. */
export type Listing = Map<string, string>;

export const looseFolders = ({ objectsFolder }: Objects): string[] =>
  namesIn(objectsFolder).filter((name) => name.length === 2);

export const packedBytes = ({ packs }: Objects): Promise<number> => bytesIn(packs.folder);

export async function takeInventory(objects: Objects): Promise<Inventory> {
  const loose = new Set<string>();
  for await (const prefix of new Pace().over(looseFolders(objects)))
    for (const rest of namesIn(join(objects.objectsFolder, prefix)))
      if (isId(prefix + rest)) loose.add(prefix + rest);
  const packs = new Map(objects.packs.list().map((pack) => [pack, idsOf(pack)]));
  const all = new Set(loose);
  for (const ids of packs.values()) for (const id of ids) all.add(id);
  return { loose, packs, all };
}

/** All that some roots, or refs that are not ours, lead to. What is lost is passed over, and what is damaged throws. */
export async function listReachable(
  objects: Objects,
  roots: Iterable<string>,
  { all }: Inventory,
): Promise<Listing> {
  const input = [...roots].flatMap((id) => (all.has(id) ? `${id}\n` : [])).join("");
  const { stdout } = await objects.git(
    ["rev-list", "--objects", "--missing=print", "--stdin", `--exclude=${KEPT}*`, "--all"],
    { input, maxOutputBytes: LONGEST_LISTING_BYTES },
  );
  const listing: Listing = new Map();
  for await (const line of new Pace().over(stdout.toString("latin1").split("\n"))) {
    if (isId(line.slice(0, 40))) listing.set(line.slice(0, 40), line.slice(41));
    else if (all.has(line.slice(1))) throw damaged(`The object ${line.slice(1)} in ${objects.directory}`);
  }
  return listing;
}

function idsOf(pack: Pack): string[] {
  try {
    return pack.index.ids();
  } catch (cause) {
    throw damaged(`${pack.stem}.idx`, cause);
  }
}

function damaged(what: string, cause?: unknown): OffshootError {
  return new OffshootError(
    "NO_CHECKPOINT",
    `${what} cannot be read, so no checkpoint was removed. Run git fsck there to see what is damaged.`,
    { cause },
  );
}
