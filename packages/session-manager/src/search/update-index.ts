import { crc32 } from "node:zlib";
import { OffshootError } from "@offshoot/session-format";
import type { CatalogRecord } from "../catalog/record.ts";
import type { OnProgress } from "../catalog/session-info.ts";
import { forEachRecord } from "../file/byte-source.ts";
import { hasPrefix } from "../file/scan.ts";
import { SessionFile } from "../file/session-file.ts";
import { type Passage, passageOf } from "./passage.ts";
import type { SearchDatabase } from "./search-database.ts";

/** A transaction takes about this much of the store, so other processes get turns and an interruption loses little. */
const BYTES_PER_TRANSACTION = 32 * 1024 * 1024;

/** Brings the index in line with the catalog. Of a file that has only grown, only the new entries are read. */
export function updateIndex(
  database: SearchDatabase,
  records: readonly CatalogRecord[],
  home: string,
  onProgress?: OnProgress,
): void {
  const indexed = new Map(database.files().map((file) => [file.path, file]));
  const stale = records.filter(
    ({ path, size, checksum }) =>
      indexed.get(path)?.size !== size || indexed.get(path)?.checksum !== checksum,
  );
  // Hits come back in reverse order of indexing, so the oldest go in first.
  stale.sort((a, b) => (a.modified < b.modified ? -1 : 1));

  for (let done = 0; done < stale.length; ) {
    database.write(() => {
      for (
        let bytes = 0, record = stale[done];
        record && bytes < BYTES_PER_TRANSACTION;
        record = stale[++done]
      ) {
        onProgress?.({ index: "search", done, total: stale.length });
        indexFile(database, record, home);
        bytes += record.size;
      }
    });
    if (done === stale.length) onProgress?.({ index: "search", done, total: stale.length });
  }

  // Last, so that the passages of a file that was only moved are not indexed twice.
  for (const { path } of records) indexed.delete(path);
  for (const path of indexed.keys()) database.write(() => forget(database, path));
}

function indexFile(database: SearchDatabase, record: CatalogRecord, home: string): void {
  // Asked again inside the transaction: another process may have got here first.
  const before = database.file(record.path);
  if (before?.size === record.size && before.checksum === record.checksum) return;
  try {
    const file = new SessionFile(record.path, home);
    const { index, size, checksum } = file.scan;
    const { table } = index;
    file.withBytes((bytes) => {
      // A torn tail that has since been finished starts before the old end, so go by where entries end.
      const known = before && hasPrefix(bytes, before) ? before.size : 0;
      if (known === 0) forget(database, record.path);
      const id = database.putFile(record.path, record.created, size, checksum);
      const fresh = table.rows().filter((row) => table.offset(row) + table.length(row) > known);
      forEachRecord(bytes, table, fresh, (row, stored) => {
        const passage = passageOf(index.decode(row, stored));
        if (!passage.talk && !passage.work) return;
        const key = passageKey(table.time(row), passage);
        database.addPassage(
          id,
          { entry: table.id(row), offset: table.offset(row), length: stored.length },
          key,
          passage,
        );
      });
    });
  } catch (error) {
    if (!(error instanceof OffshootError)) throw error;
    // The file changed or went while we read it. The next search takes it up again.
    forget(database, record.path);
  }
}

/** By time and words, and not by id, which pi changes when it upgrades a file. */
function passageKey(time: number, { talk, work }: Passage): bigint {
  return (
    (BigInt(crc32(`${time} ${talk.length} ${work.length}`) | 0) << 32n) | BigInt(crc32(work, crc32(talk)))
  );
}

function forget(database: SearchDatabase, path: string): void {
  const file = database.file(path);
  if (file) database.removeFile(file.id);
}
