import { lstatSync, type PathLike, readdirSync, type Stats } from "node:fs";
import { join } from "node:path";
import { bestEffort, isMissing } from "./io-errors.ts";

/** Undefined if it is not there. A link is not followed. */
export function look(path: PathLike): Stats | undefined {
  try {
    return lstatSync(path);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

/** Sorted; none for a folder that is not there. */
export function namesIn(folder: string): string[] {
  return look(folder) ? readdirSync(folder).sort() : [];
}

/** The space that a folder takes on the disk, but for what cannot be read. Links are not followed. */
export function bytesIn(folder: string): number {
  let bytes = 0;
  const waiting = [folder];
  for (const path of waiting) {
    bestEffort(() => {
      const stats = lstatSync(path);
      bytes += stats.blocks * 512 || stats.size;
      if (stats.isDirectory()) for (const name of readdirSync(path)) waiting.push(join(path, name));
    });
  }
  return bytes;
}
