// A log of changes, one sealed line for each save. It is read whole, which is far quicker than a database's rows.
import { appendFileSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bestEffort, makePrivateFolder, pathKey, writePrivate } from "@offshoot/disk";
import { sealLine, unsealLines } from "../cache/sealed.ts";
import type { StoreLocation } from "../store-location.ts";
import type { CatalogRecord } from "./record.ts";

/** Raise this when a record's shape or meaning changes. */
const CATALOG_VERSION = 6;
const RECORDS_PER_LINE = 500;
/** The log is written afresh once its outdated items pass this share of the records, and this number. */
const OUTDATED = { share: 0.25, least: 100 };

/** A record to keep, or the path of one to drop. */
type Item = CatalogRecord | string;

/**
 * The catalog's records, kept between runs. A record carries the stamp of the file that it describes, so
 * one that is stale, lost or overwritten by another process costs a scan and never a wrong answer.
 * For the same reason nothing here fails, or takes a lock.
 */
export class CatalogCache {
  readonly #path: string;
  #records: Map<string, CatalogRecord> | undefined;
  #itemsLogged = 0;

  constructor(store: StoreLocation) {
    this.#path = join(store.home, "cache", `catalog-v${CATALOG_VERSION}-${pathKey(store.sessionsDir)}.log`);
  }

  /** By path. Change it, then `save` what was changed. */
  get records(): Map<string, CatalogRecord> {
    this.#records ??= this.#load();
    return this.#records;
  }

  save(changes: readonly Item[]): void {
    if (changes.length === 0) return;
    const { records } = this;
    this.#itemsLogged += changes.length;
    bestEffort(() => {
      if (this.#itemsLogged - records.size > Math.max(OUTDATED.least, OUTDATED.share * records.size)) {
        this.#itemsLogged = records.size;
        writePrivate(this.#path, linesOf([...records.values()]), { durable: false });
      } else {
        makePrivateFolder(dirname(this.#path));
        appendFileSync(this.#path, linesOf(changes), { mode: 0o600 });
      }
    });
  }

  #load(): Map<string, CatalogRecord> {
    const records = new Map<string, CatalogRecord>();
    for (const json of unsealLines(bestEffort(() => readFileSync(this.#path)) ?? Buffer.alloc(0))) {
      // A damaged line counts as a full one, so that the log is soon rid of it.
      const items: Item[] = json === undefined ? [] : JSON.parse(json);
      this.#itemsLogged += json === undefined ? RECORDS_PER_LINE : items.length;
      for (const item of items) {
        if (typeof item === "string") records.delete(item);
        else records.set(item.path, item);
      }
    }
    return records;
  }
}

function linesOf(items: readonly Item[]): Buffer {
  const lines: Buffer[] = [];
  for (let start = 0; start < items.length; start += RECORDS_PER_LINE)
    lines.push(sealLine(JSON.stringify(items.slice(start, start + RECORDS_PER_LINE))));
  return Buffer.concat(lines);
}
