// git's index, in version 2: a header, the entries, any extensions, and a checksum. It is read here to spare a process.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { look } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import type { GitPath } from "./paths.ts";

const SIGNATURE = "DIRC\0\0\0\x02";
const HEADER_BYTES = 12;
const CHECKSUM_BYTES = 20;
/** Where some fields begin in an entry. The rest are the file's times, inode, owner, size and id. */
const AT = { mode: 24, flags: 60, path: 62 };
/** The flags hold a path's length, or this for any that is longer. */
const LONG_PATH = 0xfff;

/** Undefined if there is none. */
export const readIndex = (path: string): Buffer | undefined => look(path) && readFileSync(path);

export const countOfEntries = (index: Buffer | undefined): number =>
  index?.readUInt32BE(SIGNATURE.length) ?? 0;

/** The paths in one of our own indexes. */
export function pathsIn(index: Buffer | undefined): GitPath[] {
  if (!index) return [];
  const bounds = boundsOfEntries(index);
  if (!bounds) throw new OffshootError("GIT_FAILED", "git wrote an index that cannot be read.");
  return bounds.slice(0, -1).map((start) => pathAt(index, start));
}

/**
 * Stands for an index's paths and their modes, and so stays the same when only the files' contents or times change.
 * Undefined for an index that is not understood.
 */
export function digestOfPaths(path: string): string | undefined {
  const index = readIndex(path);
  const bounds = index && boundsOfEntries(index);
  if (!bounds) return undefined;
  const view = viewOf(index);
  for (const start of bounds.slice(0, -1))
    for (let at = 0; at < AT.flags; at += 4) if (at !== AT.mode) view.setUint32(start + at, 0);
  return createHash("sha1")
    .update(index.subarray(0, bounds.at(-1)))
    .digest("hex");
}

/** The paths whose entries differ between two states of an index. Undefined unless both have the same paths. */
export function changedEntries(before: Buffer | undefined, after: Buffer | undefined): GitPath[] | undefined {
  if (!before || !after?.subarray(0, HEADER_BYTES).equals(before.subarray(0, HEADER_BYTES))) return undefined;
  if (after.equals(before)) return [];
  const bounds = boundsOfEntries(after);
  if (!bounds) return undefined;
  const changed: GitPath[] = [];
  // Few entries differ, so halving finds them in few comparisons.
  const search = (first: number, end: number): boolean => {
    const [old, now] = [
      before.subarray(bounds[first], bounds[end]),
      after.subarray(bounds[first], bounds[end]),
    ];
    if (now.equals(old)) return true;
    const middle = (first + end) >> 1;
    if (middle > first) return search(first, middle) && search(middle, end);
    changed.push(pathAt(now, 0));
    return now.subarray(AT.path).equals(old.subarray(AT.path));
  };
  return search(0, bounds.length - 1) ? changed : undefined;
}

const pathAt = (index: Buffer, start: number): GitPath =>
  index.toString("latin1", start + AT.path, index.indexOf(0, start + AT.path));

const viewOf = ({ buffer, byteOffset, length }: Buffer): DataView => new DataView(buffer, byteOffset, length);

/**
 * Where each entry begins, and then where the last one ends.
 * Undefined for an index that is cut short, of a later version, split or sparse, or that has SHA-256 ids.
 */
function boundsOfEntries(index: Buffer): number[] | undefined {
  const checksum = index.length - CHECKSUM_BYTES;
  if (checksum < HEADER_BYTES || index.toString("latin1", 0, SIGNATURE.length) !== SIGNATURE)
    return undefined;
  const view = viewOf(index);
  let at = HEADER_BYTES;
  const bounds = [at];
  for (let left = view.getUint32(SIGNATURE.length); left > 0; left--) {
    if (at + AT.path >= checksum) return undefined;
    const length = view.getUint16(at + AT.flags) & LONG_PATH;
    const end = length < LONG_PATH ? at + AT.path + length : index.indexOf(0, at + AT.path);
    if (index[end] !== 0) return undefined;
    // Zeros pad each entry to a multiple of eight bytes.
    at += (end - at + 8) & ~7;
    bounds.push(at);
  }
  // An extension changes what the entries mean, unless its name begins with a capital.
  for (; at < checksum; at += 8 + view.getUint32(at + 4))
    if (!/[A-Z]/.test(index.toString("latin1", at, at + 1))) return undefined;
  return at === checksum ? bounds : undefined;
}
