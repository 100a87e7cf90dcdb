import { readdirSync } from "node:fs";
import { sep } from "node:path";
import { sweepTemporaries } from "../disk/atomic-file.ts";
import { explainIo, systemCode } from "../disk/io-errors.ts";

/**
 * The `.jsonl` files in a store: in the folder itself, and in its project folders.
 * @param onProblem Told of each folder that exists but cannot be read.
 */
export function discoverSessionFiles(
  folder: string,
  depth = 1,
  onProblem?: (folder: string, error: unknown) => void,
): string[] {
  let names: string[];
  try {
    names = explainIo(`read the folder ${folder}`, () => namesIn(folder));
  } catch (error) {
    onProblem?.(folder, error);
    return [];
  }
  sweepTemporaries(folder, names);
  const files: string[] = [];
  for (const name of names) {
    // `._name` holds macOS's metadata for `name` on file systems that have no place for it.
    if (name.startsWith("._")) continue;
    const path = folder + sep + name;
    if (name.endsWith(".jsonl")) files.push(path);
    else if (depth > 0) for (const file of discoverSessionFiles(path, depth - 1, onProblem)) files.push(file);
  }
  return files;
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (systemCode(error) === "ENOENT" || systemCode(error) === "ENOTDIR") return [];
    throw error;
  }
}
