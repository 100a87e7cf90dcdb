import { chmodSync, constants, mkdirSync, readlinkSync, rmdirSync, rmSync, symlinkSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { bestEffort, look } from "@offshoot/disk";
import type { Store } from "../../store/open-store.ts";
import { foldersAbove, type GitPath, joinPaths, onDisk } from "../../store/paths.ts";
import type { Copies } from "./choose-copies.ts";
import { askAboutIgnored } from "./source.ts";

/**
 * Copies files with their permissions, and links as links. It replaces nothing and writes through no link.
 * Returns those that it could not bring.
 */
export async function copyInto(
  store: Store,
  root: string,
  from: string,
  paths: readonly GitPath[],
): Promise<Copies["refused"]> {
  const refused: Copies["refused"] = new Map();
  const [copied, madeFolders]: [GitPath[], GitPath[]] = [[], []];
  const makeFolder = (folder: GitPath): boolean => {
    const [path, mode] = [onDisk(root, folder), look(onDisk(from, folder))?.mode ?? 0];
    if (look(path)) return look(path)?.isDirectory() ?? false;
    mkdirSync(path, 0o700);
    bestEffort(() => chmodSync(path, (mode & 0o777) | 0o700));
    madeFolders.push(folder);
    return true;
  };
  for (const path of paths) {
    const [original, copy] = [onDisk(from, path), onDisk(root, path)];
    try {
      if (!foldersAbove(path).every(makeFolder) || look(copy)) continue;
      if (look(original)?.isSymbolicLink()) symlinkSync(readlinkSync(original, "buffer"), copy);
      else await copyFile(original, copy, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
      copied.push(path);
    } catch (error) {
      if (Object(error).code === "ENOSPC") throw error;
      refused.set(path, "unreadable");
    }
  }

  // Asked afterwards, since a copy may be the `.gitignore` that covers the others.
  for (const path of await notIgnored(store, root, copied)) {
    rmSync(onDisk(root, path));
    refused.set(path, "not ignored there");
  }
  if (refused.size > 0)
    for (const folder of madeFolders.reverse()) bestEffort(() => rmdirSync(onDisk(root, folder)));
  return refused;
}

/** The worktree may have older rules. A secret that they do not cover would be saved, committed and pushed. */
async function notIgnored(store: Store, root: string, paths: readonly GitPath[]): Promise<GitPath[]> {
  if (paths.length === 0) return [];
  const asking = askAboutIgnored(store, root, ["check-ignore", "--no-index", "-z", "--stdin"], {
    // So that no name is read as one of git's special paths.
    input: joinPaths(paths.map((path) => `./${path}`)),
    answers: (status) => status === 1,
  });
  const ignored = new Set(await asking.catch(() => []));
  return paths.filter((path) => !ignored.has(`./${path}`));
}
