import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { writePrivate } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import type { Git } from "./git.ts";
import { ObjectReader } from "./object-reader.ts";
import { decodeTree, encodeTree, type Tree } from "./tree-format.ts";

const MOST_TREE_BYTES = 32 * 2 ** 20;
const MOST_COMMIT_BYTES = 4 * 2 ** 20;

type ObjectType = "blob" | "tree" | "commit";

export interface Commit {
  tree: string;
  parents: string[];
  message: string;
}

/** An object that should be here is not, as when a mirror has outlived the checkpoints that it borrowed. */
export class MissingObject extends OffshootError {
  constructor(type: string, id: string) {
    super("GIT_FAILED", `The ${type} ${id} is missing or damaged.`);
  }
}

/** The objects that one git can see. New ones are written into a directory of our own. */
export class Objects {
  readonly git: Git;
  readonly #directory: string;
  readonly #reader: ObjectReader;
  readonly #trees = new Map<string, Tree>();

  constructor(git: Git, directory: string) {
    this.git = git;
    this.#directory = directory;
    this.#reader = new ObjectReader(git);
  }

  async read(type: ObjectType, id: string, mostBytes = MOST_TREE_BYTES): Promise<Buffer> {
    const object = await this.#reader.read(id, mostBytes);
    if (object?.type !== type) throw new MissingObject(type, id);
    return object.bytes;
  }

  /** @param mostBytes Of them together. */
  async blobs(ids: readonly string[], mostBytes: number): Promise<Buffer[]> {
    return (await this.#reader.readAll(ids, mostBytes)).map((object, place) => {
      if (object?.type !== "blob") throw new MissingObject("blob", ids[place] ?? "");
      return object.bytes;
    });
  }

  async tree(id: string): Promise<Tree> {
    const tree = this.#trees.get(id) ?? decodeTree(await this.read("tree", id));
    this.#trees.set(id, tree);
    return tree;
  }

  /** Undefined if it is not here. */
  async commit(id: string | undefined): Promise<Commit | undefined> {
    const object = id === undefined ? undefined : await this.#reader.read(id, MOST_COMMIT_BYTES);
    const text = object?.type === "commit" ? String(object.bytes) : "";
    const [, tree, parents = ""] = /^tree ([0-9a-f]{40})\n((?:parent [0-9a-f]{40}\n)*)/.exec(text) ?? [];
    if (tree === undefined) return undefined;
    return {
      tree,
      parents: parents.match(/[0-9a-f]{40}/g) ?? [],
      message: text.slice(text.indexOf("\n\n") + 2),
    };
  }

  /** The type and size of each that is here, without reading any. */
  async measure(ids: Iterable<string>): Promise<Map<string, { type: string; bytes: number }>> {
    const input = [...ids].map((id) => `${id}\n`).join("");
    const listing = input && String(await this.git.run(["cat-file", "--batch-check", "--buffer"], { input }));
    return new Map(
      [...listing.matchAll(/^(\w+) (\w+) (\d+)$/gm)].map(([, id = "", type = "", bytes]) => [
        id,
        { type, bytes: Number(bytes) },
      ]),
    );
  }

  /** Runs `git pack-objects`. Its output is gathered here, since a pack may be larger than `Git.run` takes. */
  async pack(flags: readonly string[], lines: readonly string[]): Promise<Buffer> {
    const parts: Buffer[] = [];
    await this.git.run(["pack-objects", "--stdout", "--quiet", ...flags], {
      input: `${lines.join("\n")}\n`,
      onOutput: (bytes) => void parts.push(bytes),
    });
    return Buffer.concat(parts);
  }

  write(type: ObjectType, contents: Buffer | string): string {
    const heading = `${type} ${Buffer.byteLength(contents)}\0`;
    const stored = Buffer.concat([Buffer.from(heading), Buffer.from(contents)]);
    const id = createHash("sha1").update(stored).digest("hex");
    const path = join(this.#directory, id.slice(0, 2), id.slice(2));
    if (!existsSync(path)) writePrivate(path, deflateSync(stored), { durable: false });
    return id;
  }

  writeTree(tree: Tree): string {
    const id = this.write("tree", encodeTree(tree));
    this.#trees.set(id, tree);
    return id;
  }

  /** It names nobody, so the same files at the same time are the same commit for everyone. */
  writeCommit({ tree, parents, message }: Commit, timeMs: number): string {
    const signature = `Offshoot <offshoot@localhost> ${Math.max(0, Math.floor(timeMs / 1000))} +0000`;
    const lines = [`tree ${tree}`, ...parents.map((parent) => `parent ${parent}`)];
    return this.write(
      "commit",
      [...lines, `author ${signature}`, `committer ${signature}`, "", message].join("\n"),
    );
  }

  close(): void {
    this.#reader.close();
    this.#trees.clear();
  }
}
