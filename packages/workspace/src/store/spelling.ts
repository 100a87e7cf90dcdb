// On macOS and Windows, names that differ only in case or in Unicode form lead to one file.
import { readdirSync } from "node:fs";
import { bestEffort, look } from "@offshoot/disk";
import { type GitPath, onDisk, readable } from "./paths.ts";

/** The same for any two names that such a disk takes for one. */
export function folded(path: GitPath): string {
  return /^[ -~]*$/.test(path) ? path.toLowerCase() : readable(path).normalize().toUpperCase().toLowerCase();
}

/** How a folder's files are really spelled. It reads each folder once, so make a new one after any change. */
export class Spelling {
  readonly #root: string;
  readonly #folders = new Map<GitPath, { names: Set<GitPath>; byFolded?: Map<string, GitPath> }>();

  constructor(root: string) {
    this.#root = root;
  }

  /** The path as the disk lists it. A part that is not there stays as it was given. */
  of(path: GitPath): GitPath {
    return path
      .split("/")
      .reduce((folder, name) => (folder && `${folder}/`) + this.#nameIn(folder, name), "");
  }

  #nameIn(folder: GitPath, name: GitPath): GitPath {
    const listing = this.#folders.get(folder) ?? {
      names: new Set(bestEffort(() => readdirSync(onDisk(this.#root, folder), "latin1"))),
    };
    this.#folders.set(folder, listing);
    if (listing.names.has(name) || !bestEffort(() => look(onDisk(this.#root, `${folder}/${name}`))))
      return name;
    listing.byFolded ??= new Map([...listing.names].map((each) => [folded(each), each]));
    return listing.byFolded.get(folded(name)) ?? name;
  }
}

/** The known paths that now lead only to a file of another spelling. git takes those for files that are still there. */
export function respelled(root: string, known: readonly GitPath[], fresh: readonly GitPath[]): GitPath[] {
  if (fresh.length === 0) return [];
  const [spelling, names] = [new Spelling(root), new Set(fresh.map(folded))];
  return known.filter((path) => names.has(folded(path)) && spelling.of(path) !== path);
}
