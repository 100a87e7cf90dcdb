// git records only whether a file can be run. A key that only its owner may read must come back that way.
import { bestEffort, look, Pace } from "@offshoot/disk";
import { foldersAbove, type GitPath, onDisk } from "./paths.ts";
import { privateMode } from "./versions.ts";

/** git compares a file's times in whole seconds, so it can miss a `chmod` that comes this soon after a change. */
const UNSETTLED_MS = 1000;

/**
 * Brings the private modes up to date for some files and their folders.
 * Returns those that changed so lately that they must be looked at again next time.
 */
export async function noteModes(
  root: string,
  modes: Map<GitPath, number>,
  files: Set<GitPath>,
): Promise<GitPath[]> {
  const paths = new Set([...modes.keys()].filter((path) => path.endsWith("/")));
  for (const file of files) for (const above of foldersAbove(file)) paths.add(`${above}/`);
  const settled = Date.now() - UNSETTLED_MS;
  const unsettled: GitPath[] = [];
  for await (const path of new Pace().over([...paths, ...files])) {
    const stats = bestEffort(() => look(onDisk(root, path)));
    const isAsNamed = path.endsWith("/") ? stats?.isDirectory() : stats?.isFile();
    const mode = stats && isAsNamed ? privateMode(stats.mode) : undefined;
    if (mode === undefined) modes.delete(path);
    else modes.set(path, mode);
    if (stats?.isFile() && stats.ctimeMs > settled) unsettled.push(path);
  }
  return unsettled;
}
