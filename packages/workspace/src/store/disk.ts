import {
  lstatSync,
  mkdirSync,
  type PathLike,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  type WriteFileOptions,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import type * as z from "zod";
import { sweepTemporaries, temporaryIn } from "./temporaries.ts";

/** Checkpoints hold source code, and perhaps secrets. */
export function makePrivateFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: 0o700 });
}

/** Undefined if it is not there. */
export function look(path: PathLike): Stats | undefined {
  try {
    return lstatSync(path);
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(Object(error).code)) return undefined;
    throw error;
  }
}

export function namesIn(folder: string): string[] {
  return look(folder) ? readdirSync(folder).sort() : [];
}

export function realPath(path: string): string {
  return look(path) ? realpathSync.native(path) : path;
}

/** Whole or not at all. @param staging Where it is written first, and where what killed writers left is swept up. */
export function writeWhole(
  path: string,
  contents: string | Uint8Array,
  options: WriteFileOptions,
  staging: string = dirname(path),
): void {
  makePrivateFolder(dirname(path));
  sweepTemporaries(staging, readdirSync(staging));
  const temporary = temporaryIn(staging);
  try {
    writeFileSync(temporary, contents, options);
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

export function writeRecord(path: string, value: object, { durable } = { durable: true }): void {
  writeWhole(path, JSON.stringify(value), { mode: 0o600, flush: durable });
}

/** Undefined if it is missing or cannot be understood. */
export function readRecord<Value>(path: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    return undefined;
  }
}

/** The space that a folder takes on the disk. Links are not followed. */
export function bytesIn(folder: string): number {
  let bytes = 0;
  const waiting = [folder];
  for (const path of waiting) {
    try {
      const stats = lstatSync(path);
      bytes += stats.blocks * 512 || stats.size;
      if (stats.isDirectory()) for (const name of readdirSync(path)) waiting.push(join(path, name));
    } catch {
      // It has gone, or is not ours to read.
    }
  }
  return bytes;
}
