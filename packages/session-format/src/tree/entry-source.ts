import { OffshootError } from "../errors.ts";
import { type EntryTable, NO_ROW } from "../reader/entry-table.ts";
import type { SessionEntry } from "../schema/entries.ts";

/** A session's shape, and a way to parse the few entries whose contents are needed. */
export interface EntrySource {
  readonly table: EntryTable;
  /** Where oh-my-pi keeps a session's name. */
  readonly header?: Readonly<Record<string, unknown>>;
  read(rows: readonly number[]): SessionEntry[];
}

/** The row of an entry that must exist. Null, the place before the first entry, gives `NO_ROW`. */
export function requireRow(table: Pick<EntryTable, "find">, id: string | null): number {
  if (id === null) return NO_ROW;
  const row = table.find(id);
  if (row === NO_ROW) throw noSuchEntry(id);
  return row;
}

export function noSuchEntry(id: string): OffshootError {
  return new OffshootError("INVALID_ENTRY", `This session has no entry ${JSON.stringify(id)}.`);
}
