import { decodeScan, encodeScan } from "../file/index-cache.ts";
import { SessionFile } from "../file/session-file.ts";
import type { FileWork } from "../share-work.ts";
import { type CatalogRecord, summarise } from "./record.ts";

/** What a thread makes of a file for the catalog. */
export interface Scanned {
  record: CatalogRecord;
  encodedScan: Uint8Array;
}

export const SCANNING: FileWork<Scanned> = {
  name: "scanning",
  mostAhead: 256,
  run(path, home) {
    const file = new SessionFile(path, home);
    // A Buffer may be a window on a shared pool, all of which would be sent.
    return { record: summarise(file), encodedScan: new Uint8Array(encodeScan(file.scan)) };
  },
};

/** Scans the file only if no thread has. */
export function openScanned(
  path: string,
  home: string,
  scanned: Scanned | undefined,
): { file: SessionFile; record: CatalogRecord } {
  const file = new SessionFile(path, home, scanned && decodeScan(Buffer.from(scanned.encodedScan.buffer)));
  return { file, record: scanned?.record ?? summarise(file) };
}
