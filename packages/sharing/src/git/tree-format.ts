// git's tree objects, as bytes.
import type { GitPath } from "@offshoot/workspace/internal";

export const MODES = { folder: "40000", file: "100644", program: "100755", link: "120000" } as const;
/** A submodule. A project's commits have these, and checkpoints never do. */
export const GITLINK = "160000";
export const EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";

const ID_BYTES = 20;

export interface TreeEntry {
  mode: string;
  id: string;
}

/** By name. */
export type Tree = ReadonlyMap<GitPath, TreeEntry>;

/** Reads as far as it can. A tree is well formed if `encodeTree` gives the same bytes back. */
export function decodeTree(bytes: Buffer): Tree {
  const tree = new Map<GitPath, TreeEntry>();
  for (let start = 0; start < bytes.length; ) {
    const [space, end] = [bytes.indexOf(" ", start), bytes.indexOf(0, start)];
    if (space < 0 || end < space || end + ID_BYTES >= bytes.length) break;
    tree.set(bytes.toString("latin1", space + 1, end), {
      mode: bytes.toString("latin1", start, space),
      id: bytes.toString("hex", end + 1, end + 1 + ID_BYTES),
    });
    start = end + 1 + ID_BYTES;
  }
  return tree;
}

export function encodeTree(tree: Tree): Buffer {
  // git sorts a folder as if its name ended in a slash.
  const keyOf = ([name, { mode }]: [GitPath, TreeEntry]): string =>
    mode === MODES.folder ? `${name}/` : name;
  return Buffer.concat(
    [...tree]
      .sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))
      .flatMap(([name, { mode, id }]) => [
        Buffer.from(`${mode} ${name}\0`, "latin1"),
        Buffer.from(id, "hex"),
      ]),
  );
}
