import { createHash } from "node:crypto";
import { type GitPath, splitPaths } from "./paths.ts";

/**
 * A file at one moment; null for no file. A saved file is its mode and contents as git names them, `100644 <id>`,
 * but a private one has its real mode, such as `100600`. A file that was left out is `unsaved <fingerprint>`.
 */
export type Version = string | null;

export interface Change {
  path: GitPath;
  from: Version;
  to: Version;
}

export const EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";
/** A file that was left out, if there was one at all, and of which nothing is known. */
export const UNKNOWN = "unsaved ?";

export const isId = (text: string): boolean => /^[0-9a-f]{40}$/.test(text);
export const idOf = (version: string): string => version.slice(7);
export const isFile = (version: Version): version is `100${string}` => version?.startsWith("100") ?? false;
export const isLink = (version: Version): boolean => version?.startsWith("120") ?? false;
export const isUnsaved = (version: Version): boolean => version?.startsWith("unsaved ") ?? false;
export const isExecutable = (version: Version): boolean => isFile(version) && (bitsOf(version) & 0o100) > 0;
export const opposite = <Any extends Change>(change: Any): Any => ({
  ...change,
  from: change.to,
  to: change.from,
});

const bitsOf = (version: string): number => Number.parseInt(version.slice(3, 6), 8);

export function blobId(bytes: Uint8Array): string {
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}

/** The permissions of a file or folder that not everyone may read; undefined for any other. */
export function privateMode(mode: number): number | undefined {
  return (mode & 0o044) === 0o044 ? undefined : mode & 0o777;
}

export function privateModeOf(version: Version): number | undefined {
  return isFile(version) ? privateMode(bitsOf(version)) : undefined;
}

/** Permissions in which whoever may read the file may run it, or nobody may. */
export function withExecuteBits(mode: number, canRun: boolean): number {
  if (canRun === (mode & 0o100) > 0) return mode & 0o777;
  return (mode & 0o666) | (canRun ? (mode & 0o444) >> 2 : 0);
}

/** The same file with other permissions. With none, it is as git has it. */
export function withPrivateMode(version: Version, mode: number | undefined): Version {
  if (!isFile(version)) return version;
  const bits = withExecuteBits(mode ?? 0o644, isExecutable(version));
  return `100${bits.toString(8).padStart(3, "0")} ${idOf(version)}`;
}

/** The version of a file that has some contents, and this mode on the disk. */
export function fileVersion(id: string, mode: number): Version {
  return withPrivateMode(`${mode & 0o100 ? "100755" : "100644"} ${id}`, privateMode(mode));
}

export const asInGit = (version: Version): Version => withPrivateMode(version, undefined);

/** Whether a file that was left out had the contents of a saved one. */
export function hasContentsOf(unsaved: Version, saved: Version): boolean {
  return unsaved !== null && isFile(saved) && isUnsaved(unsaved) && idOf(saved).startsWith(unsaved.slice(8));
}

/** The contents on both sides of each change. */
export function idsIn(changes: readonly Change[]): string[] {
  return changes.flatMap(({ from, to }) => [from, to].flatMap((version) => (version ? idOf(version) : [])));
}

/** Reads what `git diff-tree -r -z` prints. */
export function parseChanges(output: Buffer): Change[] {
  const fields = splitPaths(output);
  const version = (mode?: string, id?: string): Version => (Number(mode) === 0 ? null : `${mode} ${id}`);
  return Array.from({ length: fields.length / 2 }, (_, index) => {
    const [fromMode, toMode, fromId, toId] = fields[2 * index]?.slice(1).split(" ") ?? [];
    return { path: fields[2 * index + 1] ?? "", from: version(fromMode, fromId), to: version(toMode, toId) };
  });
}
