import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { bestEffort } from "./io-errors.ts";

export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, homedir);
}

/** An absolute path from one that a person wrote. */
export function resolvePath(path: string, base = "."): string {
  return resolve(base, expandHome(path));
}

/** One spelling for each existing file or folder, whatever links lead to it. */
export function canonical(path: string): string {
  return bestEffort(() => realpathSync.native(path)) ?? path;
}

/** The way from a folder to what is in it, empty for itself; undefined for what is not. */
export function within(folder: string, path: string): string | undefined {
  const way = relative(folder, path);
  return way.split(sep)[0] === ".." || isAbsolute(way) ? undefined : way;
}

/** A short file name that stands for a path. Stored files are found by it: never change it. */
export function pathKey(path: string): string {
  return createHash("sha256").update(path).digest("hex").slice(0, 24);
}
