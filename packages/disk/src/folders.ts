import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, rmdirSync } from "node:fs";
import { dirname } from "node:path";
import { bestEffort, systemCode } from "./io-errors.ts";

/** Sessions hold source code and secrets, and so does all that is made from them. */
export const PRIVATE_FOLDER = 0o700;

/**
 * Makes a folder and those above it, and returns the ones that it made, outermost first.
 * One at a time, because the recursive `mkdirSync` reports a full or read-only disk as ENOENT.
 */
export function makeFolders(folder: string, mode?: number): string[] {
  const missing: string[] = [];
  for (let at = folder; !existsSync(at) && at !== dirname(at); at = dirname(at)) missing.unshift(at);
  const made: string[] = [];
  for (const path of missing) {
    try {
      mkdirSync(path, { mode });
      made.push(path);
    } catch (error) {
      if (systemCode(error) === "EEXIST") continue;
      removeEmptyFolders(made);
      throw error;
    }
  }
  return made;
}

export function makePrivateFolder(folder: string): void {
  makeFolders(folder, PRIVATE_FOLDER);
}

/** Takes what `makeFolders` returned. A folder that someone has put a file in meanwhile stays. */
export function removeEmptyFolders(made: readonly string[]): void {
  for (const folder of made.toReversed()) bestEffort(() => rmdirSync(folder));
}

/** Makes a rename in `folder` survive a power cut. Windows and some file systems cannot. */
export function syncFolder(folder: string): void {
  bestEffort(() => {
    const fd = openSync(folder, "r");
    try {
      fsyncSync(fd);
    } finally {
      closeSync(fd);
    }
  });
}
