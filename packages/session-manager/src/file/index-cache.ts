// An index file is: a CRC-32 of the rest, the length of the JSON, the JSON, then the table's rows.

import { readFileSync, statSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, pathKey, stampOf, writePrivate } from "@offshoot/disk";
import { type IndexFacts, SessionIndex } from "@offshoot/session-format/internal";
import { seal, unseal } from "../cache/sealed.ts";
import type { Scan } from "./scan.ts";

/** Raise this when the rows, the facts or the way that a file is read changes. */
const INDEX_VERSION = 4;
/** A smaller file is scanned in a few milliseconds. */
export const MIN_CACHED_BYTES: number = 1024 * 1024;

export interface StampedScan extends Scan {
  stamp: string;
}

export function encodeScan({ index, ...envelope }: StampedScan): Buffer {
  const json = Buffer.from(JSON.stringify({ ...envelope, facts: index.facts() }));
  const length = Buffer.alloc(4);
  length.writeUInt32LE(json.length);
  return seal(length, json, index.table.bytes);
}

/** Undefined if the bytes are damaged. */
export function decodeScan(sealed: Buffer): StampedScan | undefined {
  return bestEffort(() => {
    const bytes = unseal(sealed);
    if (!bytes) return undefined;
    const rowsStart = 4 + bytes.readUInt32LE(0);
    const { facts, ...envelope }: Omit<StampedScan, "index"> & { facts: IndexFacts } = JSON.parse(
      bytes.toString("utf8", 4, rowsStart),
    );
    return { ...envelope, index: SessionIndex.restore(facts, bytes.subarray(rowsStart)) };
  });
}

export function loadCachedScan(home: string, path: string, size: number): StampedScan | undefined {
  return size < MIN_CACHED_BYTES
    ? undefined
    : bestEffort(() => decodeScan(readFileSync(indexPath(home, path))));
}

/** The cached scan, if the file has not been touched since. */
export function loadCurrentScan(home: string, path: string): StampedScan | undefined {
  const stats = bestEffort(() => statSync(path));
  const scan = stats && loadCachedScan(home, path, stats.size);
  return stats && scan?.stamp === stampOf(stats) ? scan : undefined;
}

export function cacheScan(home: string, path: string, scan: StampedScan): void {
  if (scan.size < MIN_CACHED_BYTES) return;

  bestEffort(() => writePrivate(indexPath(home, path), encodeScan(scan), { durable: false }));
}

export function forgetCachedScan(home: string, path: string): void {
  bestEffort(() => unlinkSync(indexPath(home, path)));
}

function indexPath(home: string, path: string): string {
  return join(home, "cache", `index-v${INDEX_VERSION}`, pathKey(path));
}
