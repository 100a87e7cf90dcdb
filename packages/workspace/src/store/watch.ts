// Noticing changes to what checkpoints leave out. A checkpoint stamps a bounded number of files, and an operation checks the times of the rest.
import { readdirSync, readFileSync, type Stats } from "node:fs";
import { bestEffort, look, Pace } from "@offshoot/disk";
import { mayBeAfter } from "./file-times.ts";
import type { LeftOut, Stamp } from "./left-out.ts";
import { entriesIn, type GitPath, onDisk } from "./paths.ts";
import { blobId } from "./versions.ts";

const MOST_IN_FOLDER = 300;
const MOST_IN_ALL = 2000;
const MOST_DIGESTS = 100;
const LARGEST_DIGESTED_BYTES = 256 * 1024;
const DIGEST_LENGTH = 12;

const REBUILDABLE =
  /(^|\/)(node_modules|dist|build|out|target|coverage|vendor|\.?venv|__pycache__|\.(\w+_)?cache|\.next|\.nuxt|\.turbo|\.gradle|\.tox|\.DS_Store)(\/|$)|\.(log|pyc|o|class|tsbuildinfo)$/;

/** Whether a path has a name that tools commonly give to what they can make again. */
export const isRebuildable = (path: GitPath): boolean => REBUILDABLE.test(path);

/**
 * Stamps the files in each left-out path that is small enough.
 * @param skipped Paths inside them that are saved after all, or are Offshoot's own.
 */
export function watchLeftOut(root: string, leftOut: LeftOut, skipped: ReadonlySet<GitPath>): void {
  const allowance = { entries: MOST_IN_ALL, digests: MOST_DIGESTS };
  const inOrder = [...leftOut.paths].sort(
    ([a], [b]) => Number(isRebuildable(a)) - Number(isRebuildable(b)) || (a < b ? -1 : 1),
  );
  for (const [path, reason] of inOrder) {
    if (reason === "sparse") continue;
    const files = skipped.has(path) ? [] : bestEffort(() => filesIn(root, path, skipped, allowance));
    if (!files) continue;
    leftOut.watched.add(path);
    for (const file of files) {
      const stats = bestEffort(() => look(onDisk(root, file)));
      if (stats) leftOut.stamps.set(file, stampOf(onDisk(root, file), stats, allowance));
    }
  }
}

/** Undefined if there are too many. */
function filesIn(
  root: string,
  top: GitPath,
  skipped: ReadonlySet<GitPath>,
  allowance: { entries: number },
): GitPath[] | undefined {
  if (allowance.entries-- <= 0) return undefined;
  if (!look(onDisk(root, top))?.isDirectory()) return [top];
  const [files, folders]: [GitPath[], GitPath[]] = [[], [top]];
  for (const folder of folders) {
    const found = entriesIn(root, folder);
    allowance.entries -= Math.min(found.length, MOST_IN_FOLDER);
    if (files.length + folders.length + found.length > MOST_IN_FOLDER || allowance.entries < 0)
      return undefined;
    for (const each of found) {
      const path = `${folder}/${each.name}`;
      // Of a repository's own files, this one changes with every commit and with nothing less.
      if (each.name === ".git") files.push(`${path}/logs/HEAD`);
      else if (!skipped.has(path)) (each.isFolder ? folders : files).push(path);
    }
  }
  return files.sort();
}

function stampOf(path: Buffer, stats: Stats, allowance: { digests: number }): Stamp {
  const isDigested = stats.isFile() && stats.size <= LARGEST_DIGESTED_BYTES && allowance.digests-- > 0;
  const digest = isDigested
    ? bestEffort(() => blobId(readFileSync(path)).slice(0, DIGEST_LENGTH))
    : undefined;
  return { size: stats.size, time: stats.mtimeMs, digest };
}

/**
 * Whether anything at or below a path has been written, added or removed since a time.
 * @param isExcused Whether a change that has this time does not count.
 */
export async function hasChangedSince(
  root: string,
  top: GitPath,
  time: number,
  isSkipped: (path: GitPath) => boolean,
  isExcused: (fileTime: number) => boolean = () => false,
): Promise<boolean> {
  const waiting = [top];
  for await (const path of new Pace().over(waiting)) {
    const stats = isSkipped(path) ? undefined : bestEffort(() => look(onDisk(root, path)));
    if (!stats) continue;
    // A package manager's hard links change a file's `ctime` from elsewhere.
    const changed =
      stats.isFile() && stats.nlink > 1 ? stats.mtimeMs : Math.max(stats.ctimeMs, stats.mtimeMs);
    if (mayBeAfter(changed, time) && !isExcused(changed)) return true;
    if (!stats.isDirectory()) continue;
    for (const name of bestEffort(() => readdirSync(onDisk(root, path), "latin1")) ?? [])
      waiting.push(`${path}/${name}`);
  }
  return false;
}
