import type { SessionEntry, SessionHeader } from "@offshoot/session-format";
import type { EntrySource, EntryTable, SessionIndex } from "@offshoot/session-format/internal";
import { type ByteSource, forEachRecord } from "./byte-source.ts";

/** A session's index together with the bytes that it describes, in a file or in memory. */
export abstract class IndexedSession implements EntrySource {
  abstract readonly index: SessionIndex;

  /** Lends the bytes, which are sure to be those that `index` describes. */
  abstract withBytes<Result>(use: (bytes: ByteSource) => Result): Result;

  get table(): EntryTable {
    return this.index.table;
  }

  get header(): SessionHeader {
    return this.index.header;
  }

  /** An entry's bytes, with whatever its writer kept elsewhere. */
  complete(stored: Uint8Array): Uint8Array {
    return stored;
  }

  readonly read = (rows: readonly number[]): SessionEntry[] => {
    const entries: SessionEntry[] = [];
    if (rows.length === 0) return entries;
    this.withBytes((bytes) =>
      forEachRecord(bytes, this.table, rows, (row, stored) =>
        entries.push(this.index.decode(row, this.complete(stored))),
      ),
    );
    return entries;
  };
}
