// Saving many files at once. Most of the time would go on compressing each and writing it to a file of its own,
// but the user's repository often has the same bytes in a pack already.
import { mkdtempSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { bestEffort, makePrivateFolder, moveFile, namesIn, Pace } from "@offshoot/disk";
import { allEnded } from "../all-ended.ts";
import { runGit } from "../git.ts";
import { Pack } from "../packs/pack.ts";
import { Packs } from "../packs/packs.ts";
import type { Folder } from "../store/folder.ts";
import { upgrade } from "../store/format.ts";
import { type GitPath, splitPaths } from "../store/paths.ts";
import { takeInventory } from "./inventory.ts";

/** For fewer, the further processes cost more than they save. */
const LEAST_FILES = 500;
const DRAFT_PREFIX = "copying-";

/** Copies of the repository's objects, in a pack that has not been checked and is not in the store. */
export interface CopiedPack {
  /** A folder of objects that has only this pack. */
  draft: string;
  pack: Pack;
  /** How many files it is likely to hold, and their size on the disk. */
  files: number;
  bytes: number;
}

/**
 * Copies the packed objects that some files are likely to match. A wrong guess costs only space until the next `gc`,
 * since git still hashes every file, and saves any whose id it does not find. Undefined if it is of no use, or fails.
 * @param sizes The files that are about to be saved.
 */
export async function copyPacked(
  folder: Folder,
  repository: string,
  sizes: ReadonlyMap<GitPath, number>,
): Promise<CopiedPack | undefined> {
  if (sizes.size < LEAST_FILES) return undefined;
  try {
    const source = join(repository, "objects");
    const candidates = await packedOnlyThere(folder, source, sizes);
    if (candidates.size >= LEAST_FILES) return await copy(folder, source, candidates);
  } catch {
    // The repository may be damaged, or in the middle of a `git gc`.
    removeCopies(folder);
  }
  return undefined;
}

/**
 * Runs `save` with the variables that make git pass over the copied objects, and then moves those into the store.
 * Meanwhile each is checked against its id. If this throws, the folder's index may name objects that the store lacks.
 */
export async function saveBeside(
  folder: Folder,
  { draft, pack }: CopiedPack,
  save: (env: NodeJS.ProcessEnv) => Promise<unknown>,
): Promise<void> {
  const { objects } = folder;
  try {
    await allEnded([objects.git(["index-pack", "--verify", `${pack.stem}.pack`]), save(alsoReading(draft))]);
    makePrivateFolder(objects.packs.folder);
    // The index goes last, since a packer that is at work would remove one that has no pack.
    for (const path of [`${pack.stem}.pack`, `${pack.stem}.idx`])
      moveFile(path, join(objects.packs.folder, basename(path)));
  } finally {
    removeCopies(folder);
  }
}

/** Returns whether there were any. A git that has outlived its killed parent may keep one until the next time. */
export function removeCopies({ directory }: Folder): boolean {
  const drafts = namesIn(directory).filter((name) => name.startsWith(DRAFT_PREFIX));
  for (const name of drafts) bestEffort(() => rmSync(join(directory, name), { recursive: true }));
  return drafts.length > 0;
}

/** The ids that the repository's index has for some files, if its packs hold them and the store does not. With each file's size. */
async function packedOnlyThere(
  { root, objects }: Folder,
  source: string,
  sizes: ReadonlyMap<GitPath, number>,
): Promise<Map<string, number>> {
  const candidates = new Map<string, number>();
  const packs = new Packs(join(source, "pack")).list();
  if (packs.length === 0) return candidates;
  const [{ stdout }, { all: saved }] = await Promise.all([
    runGit(["ls-files", "-z", "--stage"], { cwd: root }),
    takeInventory(objects),
  ]);
  for await (const line of new Pace().over(splitPaths(stdout))) {
    // A SHA-256 id does not match.
    const [, id, path = ""] = /^\d+ (\w{40}) 0\t(.*)$/s.exec(line) ?? [];
    const size = sizes.get(path);
    if (id && size !== undefined && !saved.has(id) && packs.some(({ index }) => index.has(id)))
      candidates.set(id, size);
  }
  return candidates;
}

/** git runs in our own directory, so no setting of the repository's applies, and a partial clone fetches nothing. */
async function copy(
  { objects, directory }: Folder,
  source: string,
  candidates: ReadonlyMap<string, number>,
): Promise<CopiedPack | undefined> {
  // Release 0.1.0's `gc` must be stopped before there is any pack.
  upgrade(objects.directory);
  const lines = (ids: Iterable<string>): string => Array.from(ids, (id) => `${id}\n`).join("");
  const { stdout: found } = await objects.git(["cat-file", "--batch-check", "--buffer"], {
    input: lines(candidates.keys()),
    env: { GIT_OBJECT_DIRECTORY: source },
  });
  // One of another size has been edited since, or goes through a filter.
  const ids: string[] = [];
  let bytes = 0;
  for (const [, id = "", size] of String(found).matchAll(/^(\w+) blob (\d+)$/gm)) {
    if (candidates.get(id) !== Number(size)) continue;
    ids.push(id);
    bytes += Number(size);
  }
  if (ids.length < LEAST_FILES) return undefined;

  const draft = mkdtempSync(join(directory, DRAFT_PREFIX));
  const stem = join(draft, "pack", "pack");
  const { stdout } = await objects.git(
    ["pack-objects", "--quiet", "--window=0", "--delta-base-offset", stem],
    {
      input: lines(ids),
      env: { GIT_OBJECT_DIRECTORY: draft, ...alsoReading(source) },
    },
  );
  return { draft, pack: new Pack(`${stem}-${String(stdout).trim()}`), files: ids.length, bytes };
}

/** The path is quoted, since git would split it at a colon. */
function alsoReading(objectsFolder: string): NodeJS.ProcessEnv {
  return { GIT_ALTERNATE_OBJECT_DIRECTORIES: `"${objectsFolder.replace(/["\\]/g, "\\$&")}"` };
}
