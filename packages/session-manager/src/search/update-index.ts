import { OffshootError } from "@offshoot/session-format";
import type { CatalogRecord } from "../catalog/record.ts";
import type { OnProgress } from "../catalog/session-info.ts";
import { hasPrefix } from "../file/scan.ts";
import { SessionFile } from "../file/session-file.ts";
import { shareWork } from "../share-work.ts";
import { type FilePassages, forEachPassage, READING_PASSAGES } from "./file-passages.ts";
import type { SearchDatabase } from "./search-database.ts";

/** A transaction takes about this much of the store, so other processes get turns and an interruption loses little. */
const BYTES_PER_TRANSACTION = 64 * 1024 * 1024;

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

  // SQLite takes passages on one thread, so the others read the files that are new to it.
  const unseen = stale.filter(({ path }) => !indexed.has(path));
  const reading = shareWork(READING_PASSAGES, unseen, home);
  let done = 0;
  const indexSome = (): void => {
    for (
      let bytes = 0, record = stale[done];
      record && bytes < BYTES_PER_TRANSACTION;
      record = stale[++done]
    ) {
      onProgress?.({ index: "search", done, total: stale.length });
      indexFile(database, record, home, indexed.has(record.path) ? undefined : reading.next().value?.[1]);
      bytes += record.size;
    }
  };
  try {
    while (done < stale.length) database.write(indexSome);
  } finally {
    reading.return();
  }
  if (done > 0) onProgress?.({ index: "search", done, total: done });

  // Last, so that the passages of a file that was only moved are not indexed twice.
  for (const { path } of records) indexed.delete(path);
  for (const path of indexed.keys()) database.write(() => forget(database, path));
}

/** @param read All of the file's passages, if another thread has read them. */
function indexFile(
  database: SearchDatabase,
  { path, created, size, checksum }: CatalogRecord,
  home: string,
  read: FilePassages | undefined,
): void {
  // Asked again inside the transaction: another process may have got here first.
  const before = database.file(path);
  if (before?.size === size && before.checksum === checksum) return;
  if (read && !before) {
    const id = database.putFile(path, created, read);
    for (const passage of read.passages) database.addPassage(id, passage);
    return;
  }
  try {
    const file = new SessionFile(path, home);
    file.withBytes((bytes) => {
      const known = before && hasPrefix(bytes, before) ? before.size : 0;
      if (known === 0) forget(database, path);
      const id = database.putFile(path, created, file.scan);
      forEachPassage(file, bytes, known, (passage) => database.addPassage(id, passage));
    });
  } catch (error) {
    if (!(error instanceof OffshootError)) throw error;
    // The file changed or went while we read it. The next search takes it up again.
    forget(database, path);
  }
}

function forget(database: SearchDatabase, path: string): void {
  const file = database.file(path);
  if (file) database.removeFile(file.id);
}
