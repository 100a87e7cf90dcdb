import type { DatabaseSync, StatementSync } from "node:sqlite";
import type { Phrase } from "@offshoot/session-format/internal/shared";
import * as z from "zod";
import type { Prefix } from "../file/scan.ts";
import { PARTS, type Passage } from "./passage.ts";
import { inTransaction, openDatabase } from "./sqlite.ts";

const WAIT_MS = 60_000;
const FULL_TEXT = "fts5(text, content='', contentless_delete=1, tokenize='unicode61 remove_diacritics 2')";

// A passage is indexed once, however many forks hold it; `places` says where it stands in each.
// The text itself is not kept: snippets are read from the session files.
const SCHEMA = `
  PRAGMA cache_size = -32768;
  CREATE TABLE IF NOT EXISTS files (id INTEGER PRIMARY KEY, path TEXT UNIQUE, created TEXT, size INTEGER, checksum INTEGER);
  CREATE TABLE IF NOT EXISTS passages (id INTEGER PRIMARY KEY AUTOINCREMENT, key INTEGER UNIQUE);
  CREATE TABLE IF NOT EXISTS places (
    file INTEGER, offset INTEGER, length INTEGER, entry TEXT, passage INTEGER, PRIMARY KEY (file, offset)
  ) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS places_by_passage ON places (passage);
  CREATE VIRTUAL TABLE IF NOT EXISTS talk USING ${FULL_TEXT};
  CREATE VIRTUAL TABLE IF NOT EXISTS work USING ${FULL_TEXT};`;

const ADD_TEXT: Record<keyof Passage, string> = {
  talk: "INSERT INTO talk (rowid, text) VALUES (?, ?)",
  work: "INSERT INTO work (rowid, text) VALUES (?, ?)",
};

/** By default, FTS5 writes a segment for each megabyte and merges every four, which rewrites all of it several times. */
const FULL_TEXT_SETTINGS = { hashsize: 2 ** 25, automerge: 12, crisismerge: 32, pgsz: 16_000 };

const fileSchema = z.object({ id: z.number(), path: z.string(), size: z.number(), checksum: z.number() });
const placeSchema = z.object({ path: z.string(), entry: z.string(), offset: z.number(), length: z.number() });

export type IndexedFile = z.infer<typeof fileSchema>;
export type Place = z.infer<typeof placeSchema>;

/** A passage, with its text as the index takes it, and its place in a file. */
export interface NewPassage extends Passage, Omit<Place, "path"> {
  /** The same for the same entry in any file. */
  key: bigint;
}

/** Words hold only letters and digits, so nothing that a user types can become FTS5 syntax. */
export function toMatchExpression(phrases: readonly Phrase[]): string {
  return phrases.map(({ words, prefix }) => `"${words.join(" ")}"${prefix ? "*" : ""}`).join(" ");
}

/** The SQL of the full-text index. */
export class SearchDatabase {
  readonly #database: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();

  constructor(path: string) {
    this.#database = openDatabase(path, SCHEMA, WAIT_MS);
  }

  /** Changes when another connection writes. */
  version(): number {
    return Number(this.#sql("PRAGMA data_version").get()?.data_version);
  }

  write(work: () => void): void {
    inTransaction(this.#database, () => {
      for (const part of PARTS)
        for (const [name, value] of Object.entries(FULL_TEXT_SETTINGS))
          this.#database.exec(`INSERT INTO ${part} (${part}, rank) VALUES ('${name}', ${value})`);
      work();
    });
  }

  files(): IndexedFile[] {
    return z.array(fileSchema).parse(this.#sql("SELECT id, path, size, checksum FROM files").all());
  }

  file(path: string): IndexedFile | undefined {
    return fileSchema
      .optional()
      .parse(this.#sql("SELECT id, path, size, checksum FROM files WHERE path = ?").get(path));
  }

  /** Returns the file's id. */
  putFile(path: string, created: string, { size, checksum }: Prefix): number {
    // Single-row statements only: any other opens a savepoint, which also makes FTS5 write a segment.
    const id = this.file(path)?.id;
    if (id === undefined)
      return Number(
        this.#sql("INSERT INTO files VALUES (NULL, ?, ?, ?, ?)").run(path, created, size, checksum)
          .lastInsertRowid,
      );
    this.#sql("UPDATE files SET size = ?, checksum = ? WHERE id = ?").run(size, checksum, id);
    return id;
  }

  /** Takes with it the passages that no other file holds. */
  removeFile(file: number): void {
    const orphans = `SELECT passage FROM places AS own WHERE file = ?1
      AND NOT EXISTS (SELECT 1 FROM places WHERE passage = own.passage AND file != ?1)`;
    for (const table of [...PARTS, "passages"])
      this.#sql(`DELETE FROM ${table} WHERE rowid IN (${orphans})`).run(file);
    this.#sql("DELETE FROM places WHERE file = ?").run(file);
    this.#sql("DELETE FROM files WHERE id = ?").run(file);
  }

  addPassage(file: number, passage: NewPassage): void {
    const { entry, offset, length, key } = passage;
    let id = this.#sql("SELECT id FROM passages WHERE key = ?").get(key)?.id;
    if (id === undefined) {
      id = this.#sql("INSERT INTO passages (key) VALUES (?)").run(key).lastInsertRowid;
      for (const part of PARTS) {
        if (passage[part]) this.#sql(ADD_TEXT[part]).run(BigInt(Number(id)), passage[part]);
      }
    }
    this.#sql("INSERT INTO places VALUES (?, ?, ?, ?, ?)").run(file, offset, length, entry, id);
  }

  /** The passages indexed last that match, each in the oldest session that holds it. With `paths`, among those files. */
  find(part: keyof Passage, expression: string, limit: number, paths?: readonly string[]): Place[] {
    if (paths) {
      const findIn = this.#sql(`
        SELECT path, entry, offset, length, min(created || path)
        FROM (SELECT rowid AS hit FROM ${part} WHERE ${part} MATCH ?)
        JOIN places ON passage = hit JOIN files ON files.id = file
        WHERE path IN (SELECT value FROM json_each(?))
        GROUP BY hit ORDER BY hit DESC LIMIT ?`);
      return z.array(placeSchema).parse(findIn.all(expression, JSON.stringify(paths), limit));
    }
    const find = this.#sql(`
      SELECT path, entry, offset, length, min(created || path)
      FROM (SELECT rowid AS hit FROM ${part} WHERE ${part} MATCH ? ORDER BY rowid DESC LIMIT ?)
      JOIN places ON passage = hit JOIN files ON files.id = file
      GROUP BY hit ORDER BY hit DESC`);
    return z.array(placeSchema).parse(find.all(expression, limit));
  }

  close(): void {
    this.#database.close();
  }

  #sql(text: string): StatementSync {
    const statement = this.#statements.get(text) ?? this.#database.prepare(text);
    this.#statements.set(text, statement);
    return statement;
  }
}
