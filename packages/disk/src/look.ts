import { lstatSync, type PathLike, readdirSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, isMissing } from "./io-errors.ts";
import { Pace } from "./pace.ts";

/** A link is followed. False if the path cannot be looked at. */
export function isFolder(path: string): boolean {
  return bestEffort(() => statSync(path).isDirectory()) ?? false;
}

/** Undefined if it is not there. A link is not followed. */
export function look(path: PathLike): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

/** Sorted; none for a folder that is not there. */
export function namesIn(folder: string): string[] {
  return look(folder) ? readdirSync(folder).sort() : [];
}

/** The space that files and folders take on the disk, but for what cannot be read. Links are not followed. */
export async function bytesIn(paths: string | readonly string[]): Promise<number> {
  const pace = new Pace();
  let bytes = 0;
  const waiting = [paths].flat();
  for (const path of waiting) {
    if (pace.isDue) await pace.pause();
    bestEffort(() => {
      const stats = lstatSync(path);
      bytes += stats.blocks * 512 || stats.size;
      if (stats.isDirectory()) for (const name of readdirSync(path)) waiting.push(join(path, name));
    });
  }
  return bytes;
}
