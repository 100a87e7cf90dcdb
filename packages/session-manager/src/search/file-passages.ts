// The passages of a session file, made ready for the index.
import { statSync } from "node:fs";
import { crc32 } from "node:zlib";
import { spaceOut } from "@offshoot/session-format/internal/shared";
import { type ByteSource, forEachRecord } from "../file/byte-source.ts";
import type { Prefix } from "../file/scan.ts";
import { SessionFile } from "../file/session-file.ts";
import type { FileWork } from "../share-work.ts";
import { type Passage, passageOf } from "./passage.ts";
import type { NewPassage } from "./search-database.ts";

/** A larger file's passages are indexed as they are read, and never held all at once. */
const LARGEST_SHARED_BYTES = 8 * 1024 * 1024;

export interface FilePassages extends Prefix {
  passages: NewPassage[];
}

export const READING_PASSAGES: FileWork<FilePassages | undefined> = {
  name: "reading passages",
  mostAhead: 32,
  run(path, home) {
    if (statSync(path).size > LARGEST_SHARED_BYTES) return undefined;
    const file = new SessionFile(path, home);
    const passages: NewPassage[] = [];
    file.withBytes((bytes) => forEachPassage(file, bytes, 0, (passage) => passages.push(passage)));
    return { size: file.scan.size, checksum: file.scan.checksum, passages };
  },
};

/** @param known How many of the file's bytes are in the index already. */
export function forEachPassage(
  { index, table }: SessionFile,
  bytes: ByteSource,
  known: number,
  visit: (passage: NewPassage) => void,
): void {
  // A torn tail that has since been finished starts before the old end, so go by where entries end.
  const fresh = table.rows().filter((row) => table.offset(row) + table.length(row) > known);
  forEachRecord(bytes, table, fresh, (row, stored) => {
    const passage = passageOf(index.decode(row, stored));
    if (!passage.talk && !passage.work) return;
    visit({
      entry: table.id(row),
      offset: table.offset(row),
      length: stored.length,
      key: passageKey(table.time(row), passage),
      talk: spaceOut(passage.talk.normalize()),
      work: spaceOut(passage.work.normalize()),
    });
  });
}

/** By time and words, and not by id, which pi changes when it upgrades a file. */
function passageKey(time: number, { talk, work }: Passage): bigint {
  return (
    (BigInt(crc32(`${time} ${talk.length} ${work.length}`) | 0) << 32n) | BigInt(crc32(work, crc32(talk)))
  );
}
