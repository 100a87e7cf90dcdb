// Checkpoints that came from elsewhere wait here until all of a session's have been checked.
import type { Pace } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { type CheckpointExchange, type GitPath, readable } from "@offshoot/workspace/internal";
import { readLeftOut, writeLeftOut } from "../format/left-out.ts";
import { LIMITS } from "../format/limits.ts";
import { unsafe } from "../format/manifest.ts";
import { isSafeName, LONGEST_LINK, staysInside } from "../format/safe-paths.ts";
import { MissingObject, type Objects } from "../git/objects.ts";
import { decodeTree, EMPTY_TREE, encodeTree, MODES, type Tree } from "../git/tree-format.ts";
import { withoutPaths } from "../git/trees.ts";
import type { Allowance } from "./allowance.ts";

const KNOWN_MODES: readonly string[] = Object.values(MODES);
const PACK_BYTES = 64 * 2 ** 20;

interface Inspected {
  /** How many files and folders it would make. A few small trees that name each other can make billions. */
  paths: number;
  outwardLinks: GitPath[];
}

export class Quarantine {
  /** The links that were taken out, because they lead out of the project. */
  readonly outwardLinks: Set<string> = new Set();
  readonly #objects: Objects;
  readonly #pace: Pace;
  /** Bounds the bytes of the trees that are held in memory. */
  readonly #reading: Allowance;
  readonly #inspected = new Map<string, Inspected>();
  /** Each after the trees in it. */
  readonly #trees = new Map<string, Tree>();
  readonly #blobs = new Set<string>();
  /** The checkpoints' own trees and lists. */
  readonly #roots = new Set<string>();

  constructor(objects: Objects, reading: Allowance, pace: Pace) {
    this.#objects = objects;
    this.#reading = reading;
    this.#pace = pace;
  }

  /** Checks a checkpoint. Returns its ids, which are new if a link had to be left out. */
  async take(ids: { tree: string; leftOut: string }): Promise<{ tree: string; leftOut: string }> {
    const objects = this.#objects;
    const { outwardLinks } = await this.#inspect(ids.tree, 0);
    const { tree, removed } = await withoutPaths(objects, ids.tree, outwardLinks);
    await this.#inspect(tree, 0);
    for (const path of removed) this.outwardLinks.add(readable(path));
    const leftOut = writeLeftOut(objects, await readLeftOut(objects, ids.leftOut), removed);
    this.#roots.add(tree).add(leftOut);
    this.#blobs.add(leftOut);
    return { tree, leftOut };
  }

  /** Checks the sizes, and moves what the store lacks into it. Files go first, so no tree is there without them. */
  async release(
    store: CheckpointExchange,
    allowance: Allowance,
    onProgress: (done: number, total: number) => void,
  ): Promise<void> {
    const all = [...this.#blobs, ...this.#trees.keys()];
    if (all.length === 0) return;
    const sizes = await this.#objects.measure(all);
    const sizeOf = (id: string): number => sizes.get(id)?.bytes ?? 0;
    for (const id of this.#blobs) {
      if (!sizes.has(id)) throw new MissingObject("blob", id);
      if (sizes.get(id)?.type !== "blob") throw unsafe("A checkpoint has a file that is none.");
      if (sizeOf(id) > LIMITS.fileBytes) throw tooLarge(`a file of over ${LIMITS.fileBytes / 2 ** 20} MiB`);
    }
    const onDisk = new Map<string, number>();
    for (const [id, tree] of this.#trees)
      onDisk.set(
        id,
        [...tree.values()].reduce((sum, each) => sum + (onDisk.get(each.id) ?? sizeOf(each.id)), 0),
      );
    if ([...this.#roots].some((id) => (onDisk.get(id) ?? 0) > LIMITS.checkpointBytes))
      throw tooLarge(`over ${LIMITS.checkpointBytes / 2 ** 30} GiB of files`);

    // git says that it has the empty tree even when it is not stored.
    const wanted = [...(await store.lacking(all)), ...(this.#trees.has(EMPTY_TREE) ? [EMPTY_TREE] : [])];
    const received = { files: wanted.length, bytes: wanted.reduce((sum, id) => sum + sizeOf(id), 0) };
    allowance.spend(received.bytes);
    let [start, bytes] = [0, 0];
    for (const [place, id] of wanted.entries()) {
      bytes += sizeOf(id);
      const next = wanted[place + 1];
      const isLastFile = next !== undefined && this.#blobs.has(id) && !this.#blobs.has(next);
      if (next !== undefined && !isLastFile && bytes + sizeOf(next) < PACK_BYTES) continue;
      onProgress(start, wanted.length);
      await store.receive(await this.#objects.pack(["--window=0"], wanted.slice(start, place + 1)));
      [start, bytes] = [place + 1, 0];
    }
    await store.keep(this.#roots, received);
  }

  /** Whether a link leads out depends on how deep it lies, so a tree is looked at once for each depth. */
  async #inspect(id: string, depth: number): Promise<Inspected> {
    const known = this.#inspected.get(`${depth} ${id}`);
    if (known) return known;
    if (depth > LIMITS.folderDepth) throw tooLarge(`folders over ${LIMITS.folderDepth} deep`);
    if (this.#pace.isDue) await this.#pace.pause();
    const tree = this.#trees.get(id) ?? (await this.#read(id));
    const found: Inspected = { paths: tree.size, outwardLinks: [] };
    for (const [name, entry] of tree) {
      if (entry.mode === MODES.folder) {
        const inner = await this.#inspect(entry.id, depth + 1);
        found.paths += inner.paths;
        found.outwardLinks.push(...inner.outwardLinks.map((path) => `${name}/${path}`));
      } else this.#blobs.add(entry.id);
      if (entry.mode === MODES.link) {
        const target = await this.#objects.read("blob", entry.id, LONGEST_LINK);
        if (!staysInside(target.toString("latin1"), depth)) found.outwardLinks.push(name);
      }
      if (found.paths > LIMITS.checkpointPaths) throw tooLarge(`over ${LIMITS.checkpointPaths} files`);
      if (found.outwardLinks.length > LIMITS.outwardLinks)
        throw tooLarge(`over ${LIMITS.outwardLinks} links that lead out of the project`);
    }
    this.#trees.set(id, tree);
    this.#inspected.set(`${depth} ${id}`, found);
    return found;
  }

  async #read(id: string): Promise<Tree> {
    const bytes = await this.#objects.read("tree", id);
    this.#reading.spend(bytes.length);
    const tree = decodeTree(bytes);
    for (const [name, { mode }] of tree) {
      const quoted = JSON.stringify(readable(name.slice(0, 100)));
      if (!isSafeName(name))
        throw unsafe(`A checkpoint has the name ${quoted}, which could reach outside its files.`);
      if (!KNOWN_MODES.includes(mode)) throw unsafe(`In a checkpoint, ${quoted} is no file, folder or link.`);
    }
    if (!encodeTree(tree).equals(bytes))
      throw unsafe("A checkpoint has a name twice, or is not well formed.");
    return tree;
  }
}

function tooLarge(what: string): OffshootError {
  return new OffshootError(
    "LIMIT_EXCEEDED",
    `One of its checkpoints has ${what}, which is more than can be pulled.`,
  );
}
