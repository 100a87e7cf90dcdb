import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { makePrivateFolder } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import * as z from "zod";

export const IN_MEMORY = ":memory:";

const SQLITE_BUSY = 5;
/** With the schema and the statements fixed, a plain error too means that the file is not what we wrote. */
const DAMAGE_CODES = { SQLITE_ERROR: 1, SQLITE_CORRUPT: 11, SQLITE_CONSTRAINT: 19, SQLITE_NOTADB: 26 };
const OPEN_ATTEMPTS = 50;
/** Four times SQLite's own, so that a large index takes fewer writes. */
const PAGE_BYTES = 16_384;

/** Opens a cache that several processes may use at once. `schema` must be safe to run again. */
export function openDatabase(path: string, schema: string, waitMs: number): DatabaseSync {
  const { DatabaseSync } = loadSqlite();
  if (path !== IN_MEMORY) makePrivateFolder(dirname(path));
  for (let attempt = 1; ; attempt++) {
    const database = new DatabaseSync(path);
    try {
      database.exec(
        `PRAGMA busy_timeout = ${waitMs}; PRAGMA page_size = ${PAGE_BYTES}; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; ${schema}`,
      );
      return database;
    } catch (error) {
      database.close();
      // SQLite does not wait when two processes switch a new file to WAL together; it fails one at once.
      if (resultCode(error) !== SQLITE_BUSY || attempt === OPEN_ATTEMPTS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, attempt);
    }
  }
}

export function inTransaction(database: DatabaseSync, work: () => void): void {
  database.exec("BEGIN IMMEDIATE");
  try {
    work();
    database.exec("COMMIT");
  } catch (error) {
    if (database.isTransaction) database.exec("ROLLBACK");
    throw error;
  }
}

/** A row of the wrong shape is damage too. */
export function isDamage(error: unknown): boolean {
  return error instanceof z.ZodError || Object.values(DAMAGE_CODES).includes(resultCode(error) ?? 0);
}

export function removeDatabase(path: string): void {
  for (const suffix of ["", "-wal", "-shm"]) rmSync(path + suffix, { force: true, recursive: true });
}

function resultCode(error: unknown): number | undefined {
  return error instanceof Error && "errcode" in error ? Number(error.errcode) & 0xff : undefined;
}

/** Loaded when needed, so that all but search works on a Node that lacks it. */
function loadSqlite(): typeof import("node:sqlite") {
  try {
    return createRequire(import.meta.url)("node:sqlite");
  } catch (cause) {
    throw new OffshootError(
      "UNSUPPORTED_RUNTIME",
      `Search needs node:sqlite, which Node ${process.version} lacks. Use Node 24.`,
      { cause },
    );
  }
}
