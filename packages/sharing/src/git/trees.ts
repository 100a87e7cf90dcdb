// Looking into trees, comparing them and cutting paths out of them.
import type { GitPath } from "@offshoot/workspace/internal";
import type { Objects } from "./objects.ts";
import { MODES, type Tree, type TreeEntry } from "./tree-format.ts";

export interface ChangedFile {
  path: GitPath;
  from?: TreeEntry;
  to?: TreeEntry;
}

const NOTHING: Tree = new Map();

const folderId = (entry: TreeEntry | undefined): string | undefined =>
  entry?.mode === MODES.folder ? entry.id : undefined;
const asFile = (entry: TreeEntry | undefined): TreeEntry | undefined => (folderId(entry) ? undefined : entry);

export async function fileAt(
  objects: Objects,
  tree: string | undefined,
  path: GitPath,
): Promise<TreeEntry | undefined> {
  let entry = tree === undefined ? undefined : { mode: MODES.folder as string, id: tree };
  for (const name of path.split("/")) {
    const folder = folderId(entry);
    entry = folder === undefined ? undefined : (await objects.tree(folder)).get(name);
  }
  return asFile(entry);
}

export async function* changedFiles(
  objects: Objects,
  from: string | undefined,
  to: string | undefined,
  prefix: GitPath = "",
): AsyncGenerator<ChangedFile> {
  if (from === to) return;
  const before = from === undefined ? NOTHING : await objects.tree(from);
  const after = to === undefined ? NOTHING : await objects.tree(to);
  for (const name of new Set([...before.keys(), ...after.keys()])) {
    const [was, is] = [before.get(name), after.get(name)];
    if (was?.id === is?.id && was?.mode === is?.mode) continue;
    if (asFile(was) || asFile(is)) yield { path: prefix + name, from: asFile(was), to: asFile(is) };
    yield* changedFiles(objects, folderId(was), folderId(is), `${prefix}${name}/`);
  }
}

/** A tree without some files and folders, and those of them that it had. */
export async function withoutPaths(
  objects: Objects,
  tree: string,
  paths: Iterable<GitPath>,
): Promise<{ tree: string; removed: GitPath[] }> {
  const below = new Map<GitPath, GitPath[]>();
  for (const path of paths) {
    const [name = "", ...rest] = path.split("/");
    below.set(name, [...(below.get(name) ?? []), rest.join("/")]);
  }
  if (below.size === 0) return { tree, removed: [] };
  const entries = new Map(await objects.tree(tree));
  const removed: GitPath[] = [];
  for (const [name, inner] of below) {
    const folder = folderId(entries.get(name));
    if (inner.includes("")) {
      if (entries.delete(name)) removed.push(name);
    } else if (folder) {
      const rest = await withoutPaths(objects, folder, inner);
      removed.push(...rest.removed.map((path) => `${name}/${path}`));
      if ((await objects.tree(rest.tree)).size === 0) entries.delete(name);
      else entries.set(name, { mode: MODES.folder, id: rest.tree });
    }
  }
  return { tree: removed.length > 0 ? objects.writeTree(entries) : tree, removed };
}
