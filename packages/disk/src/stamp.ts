import type { Stats } from "node:fs";

/** File times advance in ticks, and a second write within the tick leaves them as they were. */
export const TICK_MS = 20;
/** For file systems that keep whole seconds, or only even ones. */
const COARSE_TICK_MS = 2000;

/** Changes whenever the file does. A program can put the modified time back, but not the change time. */
export function stampOf(stats: Stats): string {
  return `${stats.ino}:${stats.size}:${Math.round(stats.mtimeMs * 1000)}:${Math.round(stats.ctimeMs * 1000)}`;
}

/** The stamp to cache. For a file changed this very tick it is empty, so the next reader checks the bytes. */
export function settledStampOf(stats: Stats): string {
  const tick = stats.ctimeMs % 1000 === 0 ? COARSE_TICK_MS : TICK_MS;
  return Math.abs(Date.now() - stats.ctimeMs) > tick ? stampOf(stats) : "";
}

/** For two looks at one path. On Windows, early Node 24 gives it one device by name and another once open. */
export function isSameFile(a: Stats, b: Stats | undefined): boolean {
  return a.ino === b?.ino && (process.platform === "win32" || a.dev === b.dev);
}
