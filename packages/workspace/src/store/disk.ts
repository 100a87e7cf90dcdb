import { randomUUID } from "node:crypto";
import {
  lstatSync,
  mkdirSync,
  type PathLike,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import type * as z from "zod";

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

/** Whole or not at all. */
export function writeRecord(path: string, value: object, { durable } = { durable: true }): void {
  makePrivateFolder(dirname(path));
  const temporary = `${path}.${randomUUID()}.tmp`;
  writeFileSync(temporary, JSON.stringify(value), { mode: 0o600, flush: durable });
  renameSync(temporary, path);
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
