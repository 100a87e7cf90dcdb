import { join } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { crc32 } from "node:zlib";
import { bestEffort, pathKey } from "@offshoot/disk";
import { inTransaction, isDamage, openDatabase, removeDatabase } from "../cache/database.ts";
import type { StoreLocation } from "../store-location.ts";
import type { CatalogRecord } from "./record.ts";

/** Raise this when a record's shape or meaning changes. */
const CATALOG_VERSION = 2;
const SCHEMA = "CREATE TABLE IF NOT EXISTS sessions (path TEXT PRIMARY KEY, record TEXT, checksum INTEGER)";
const WAIT_MS = 2000;

/**
 * The catalog's records, kept between runs. A record carries the stamp of the file that it describes, so
 * one that is stale, lost or overwritten by another process costs a scan and never a wrong answer.
 * For the same reason nothing here fails.
 */
export class CatalogCache {
  readonly #path: string;

  constructor(store: StoreLocation) {
    this.#path = join(
      store.home,
      "cache",
      `catalog-v${CATALOG_VERSION}-${pathKey(store.sessionsDir)}.sqlite`,
    );
  }

  load(): CatalogRecord[] {
    const rows =
      this.#use((database) => database.prepare("SELECT record, checksum FROM sessions").all()) ?? [];
    // SQLite does not notice a changed byte. A record whose checksum holds is what we wrote.
    return rows.flatMap(({ record, checksum }) =>
      typeof record === "string" && crc32(record) === checksum ? JSON.parse(record) : [],
    );
  }

  save(changed: readonly CatalogRecord[], removed: readonly string[]): void {
    if (changed.length + removed.length === 0) return;
    this.#use((database) => {
      const put = database.prepare("INSERT OR REPLACE INTO sessions VALUES (?, ?, ?)");
      const remove = database.prepare("DELETE FROM sessions WHERE path = ?");
      inTransaction(database, () => {
        for (const record of changed) {
          const json = JSON.stringify(record);
          put.run(record.path, json, crc32(json));
        }
        for (const path of removed) remove.run(path);
      });
    });
  }

  #use<Result>(work: (database: DatabaseSync) => Result): Result | undefined {
    let database: DatabaseSync | undefined;
    try {
      try {
        database = openDatabase(this.#path, SCHEMA, WAIT_MS);
        return work(database);
      } finally {
        database?.close();
      }
    } catch (error) {
      if (isDamage(error)) bestEffort(() => removeDatabase(this.#path));
      return undefined;
    }
  }
}
