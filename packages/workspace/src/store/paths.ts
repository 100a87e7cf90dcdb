import { readdirSync } from "node:fs";
import { basename, dirname, join, posix, resolve, sep } from "node:path";
import { canonical, look, within } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";

/** A path as git gives it, one character for each byte, since a file's name need not be UTF-8. */
export type GitPath = string;

export function splitPaths(output: Buffer): GitPath[] {
  return output.toString("latin1").split("\0").slice(0, -1);
}

export function joinPaths(paths: Iterable<GitPath>): Buffer {
  return Buffer.from([...paths].map((path) => `${path}\0`).join(""), "latin1");
}

export function onDisk(root: string, path: GitPath): Buffer {
  return Buffer.concat([Buffer.from(`${root}/`), Buffer.from(path, "latin1")]);
}

/** What a folder holds. Node cannot give names as text with their types, on a disk that does not list those. */
export function entriesIn(root: string, folder: GitPath): { name: GitPath; isFolder: boolean }[] {
  return readdirSync(onDisk(root, folder), { withFileTypes: true, encoding: "buffer" }).map((found) => ({
    name: found.name.toString("latin1"),
    isFolder: found.isDirectory(),
  }));
}

export function readable(path: GitPath): string {
  return Buffer.from(path, "latin1").toString();
}

/** Some paths, for a sentence. */
export function someOf(paths: readonly GitPath[], most = 5): string {
  const more = paths.length > most ? `, and ${paths.length - most} more` : "";
  return paths.slice(0, most).map(readable).join(", ") + more;
}

export function toGitPath(path: string): GitPath {
  return Buffer.from(path.replaceAll(sep, "/")).toString("latin1");
}

/** The folders above a path, outermost first. */
export function foldersAbove(path: GitPath): GitPath[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

/** Whether a path is one of some others, or lies in one. The empty path holds all. */
export function isAmong(paths: ReadonlySet<GitPath>, path: GitPath): boolean {
  return paths.size > 0 && ["", ...foldersAbove(path), path].some((each) => paths.has(each));
}

/** Whether a path is `top`, or lies in it. */
export function liesIn(top: GitPath, path: GitPath): boolean {
  return top === "" || `${path}/`.startsWith(`${top}/`);
}

/** Paths that a user gave, from the project's root. `.` is the root itself. */
export function givenPaths(paths: readonly string[] = []): Set<GitPath> {
  return new Set(paths.map((path) => posix.normalize(toGitPath(path)).replace(/^\.\/?$|\/$/, "")));
}

/** A user's path, absolute or not, from the root. Its last part is not followed, since a link is a file of its own. */
export function fromRoot(root: string, path: string): string {
  const whole = resolve(root, path);
  const real = join(canonical(dirname(whole)), basename(whole));
  const inside = within(root, whole) ?? within(root, real) ?? (canonical(whole) === root ? "" : undefined);
  if (inside !== undefined) return inside || ".";
  throw new OffshootError(
    "INVALID_ARGUMENT",
    `${path} is outside the session's project, ${root}. Name a path in it.`,
  );
}

export const byPath = (a: { path: string }, b: { path: string }): number => (a.path < b.path ? -1 : 1);

/** Whether all above a path are real folders, so that it leads through no link. */
export function isReachable(root: string, path: GitPath): boolean {
  return foldersAbove(path).every((above) => look(onDisk(root, above))?.isDirectory());
}
