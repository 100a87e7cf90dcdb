// On macOS and Windows, names that differ only in case or in Unicode form lead to one file.
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { bestEffort, look, Pace } from "@offshoot/disk";
import { foldersAbove, type GitPath, onDisk, readable } from "./paths.ts";

const LONGEST_CACHED_MS = 3000;

/** The same for any two names that such a disk takes for one. */
export function folded(path: GitPath): string {
  return /^[ -~]*$/.test(path) ? path.toLowerCase() : readable(path).normalize().toUpperCase().toLowerCase();
}

interface Listing {
  names: Set<GitPath>;
  byFolded?: Map<string, GitPath>;
}

/** How a folder's files are really spelled. It reads each folder once, so make a new one after any change. */
export class Spelling {
  readonly #root: string;
  readonly #folders = new Map<GitPath, Listing>();

  constructor(root: string) {
    this.#root = root;
  }

  /** The path as the disk lists it. A part that is not there stays as it was given. */
  of(path: GitPath): GitPath {
    return path
      .split("/")
      .reduce((folder, name) => (folder && `${folder}/`) + this.#nameIn(folder, name), "");
  }

  /** Whether its folder lists it, in whatever spelling. */
  isListed(path: GitPath): boolean {
    const [, folder = "", name = ""] = /^(?:(.*)\/)?(.*)$/s.exec(this.of(path)) ?? [];
    return this.#listingOf(folder).names.has(name);
  }

  #listingOf(folder: GitPath): Listing {
    const listing = this.#folders.get(folder) ?? {
      names: new Set(bestEffort(() => readdirSync(onDisk(this.#root, folder), "latin1"))),
    };
    this.#folders.set(folder, listing);
    return listing;
  }

  #nameIn(folder: GitPath, name: GitPath): GitPath {
    const listing = this.#listingOf(folder);
    if (listing.names.has(name) || !bestEffort(() => look(onDisk(this.#root, `${folder}/${name}`))))
      return name;
    listing.byFolded ??= new Map([...listing.names].map((each) => [folded(each), each]));
    return listing.byFolded.get(folded(name)) ?? name;
  }
}

/** Renames the folders above some paths that the disk spells otherwise. All that is in them stays within reach. */
export function respellFolders(root: string, paths: readonly GitPath[]): void {
  const spelling = new Spelling(root);
  const folders = [...new Set(paths.flatMap(foldersAbove))].sort().reverse();
  for (const [wanted, found] of folders.map((folder) => [folder, spelling.of(folder)] as const)) {
    const renamed = found.slice(0, found.lastIndexOf("/") + 1) + wanted.slice(wanted.lastIndexOf("/") + 1);
    if (renamed !== found) bestEffort(() => renameSync(onDisk(root, found), onDisk(root, renamed)));
  }
}

/** A disk behind FUSE or a network answers for a while to the other spellings of a name that has been removed. */
export async function untilForgotten(root: string, paths: readonly GitPath[]): Promise<void> {
  const spelling = new Spelling(root);
  let deadline: number | undefined;
  for await (const path of new Pace().over(new Set(paths.flatMap((each) => [...foldersAbove(each), each])))) {
    while (bestEffort(() => look(onDisk(root, path))) && !spelling.isListed(path)) {
      deadline ??= Date.now() + LONGEST_CACHED_MS;
      if (Date.now() > deadline) return;
      await setTimeout(50);
    }
  }
}

/** Files that are yet to be made in a folder, of which its disk may take two for one. */
export class Newcomers {
  readonly #root: string;
  /** Each file, and each folder above one, by its folded path. A folder is `true`. */
  readonly #claimed = new Map<string, Map<GitPath, boolean>>();

  constructor(root: string) {
    this.#root = root;
  }

  /** False if an earlier one needs the same place. Two folders can share theirs. */
  claim(path: GitPath): boolean {
    const places = [...foldersAbove(path), path];
    const isTaken = (place: GitPath): boolean =>
      [...(this.#claimed.get(folded(place)) ?? [])].some(
        ([other, isFolder]) => other !== place && (!isFolder || place === path) && this.#areOne(other, place),
      );
    if (places.some(isTaken)) return false;
    for (const place of places)
      this.#claimed.set(
        folded(place),
        (this.#claimed.get(folded(place)) ?? new Map()).set(place, place !== path),
      );
    return true;
  }

  /** Only the disk can say, and only of a name that it has. */
  #areOne(one: GitPath, other: GitPath): boolean {
    const trial = bestEffort(() => mkdtempSync(join(this.#root, ".offshoot-")));
    if (!trial) return false;
    try {
      mkdirSync(onDisk(trial, one), { recursive: true });
      return look(onDisk(trial, other)) !== undefined;
    } finally {
      rmSync(trial, { recursive: true, force: true });
    }
  }
}

/** The known paths that now lead only to a file of another spelling. git takes those for files that are still there. */
export function respelled(root: string, known: readonly GitPath[], fresh: readonly GitPath[]): GitPath[] {
  const [spelling, names] = [new Spelling(root), new Set(fresh.map(folded))];
  return known.filter((path) => names.has(folded(path)) && spelling.of(path) !== path);
}
