import { closeSync, constants, fstatSync, openSync, readSync, type Stats } from "node:fs";
import { crc32 } from "node:zlib";
import { changedMeanwhile, explainIo, isMissing } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { type EntryTable, toUtf8, utf16Encoding } from "@offshoot/session-format/internal";

const CHUNK_BYTES = 1024 * 1024;
/** UTF-16 is converted in memory, through one string. */
const MAX_UTF16_BYTES = 512 * 1024 * 1024;

/** A session's text as UTF-8. Every offset in an index is an offset in this. */
export interface ByteSource {
  readonly size: number;
  /** Fills all of `target`. */
  readInto(target: Uint8Array, offset: number): void;
}

export interface OpenFile extends ByteSource {
  /** Whether the file is UTF-16 on disk. */
  readonly converted: boolean;
  readonly stats: Stats;
  /** The file's state now; `stats` is its state when opened. */
  restat(): Stats;
}

export function memorySource(bytes: Uint8Array): ByteSource {
  return {
    size: bytes.length,
    readInto: (target, offset) => target.set(bytes.subarray(offset, offset + target.length)),
  };
}

/** Files are opened for each use, so that a session holds no descriptor and a reader needs no closing. */
export function withOpenFile<Result>(path: string, use: (file: OpenFile) => Result): Result {
  using file = openFile(path);
  return use(file);
}

export function openFile(path: string): OpenFile & Disposable {
  const fd = explainIo(`read ${path}`, () => openForReading(path));
  try {
    const stats = fstatSync(fd);
    if (!stats.isFile()) {
      const what = stats.isDirectory() ? "a folder" : "not a regular file";
      throw new OffshootError("NOT_A_SESSION", `${path} is ${what}. Name the .jsonl file of a session.`);
    }
    const raw = fileSource(path, fd, stats.size);
    const utf8 = asUtf8(path, raw);
    return {
      ...utf8,
      converted: utf8 !== raw,
      stats,
      restat: () => fstatSync(fd),
      [Symbol.dispose]: () => closeSync(fd),
    };
  } catch (error) {
    closeSync(fd);
    throw error;
  }
}

export function readBytes(source: ByteSource, offset: number, length: number): Uint8Array {
  const bytes = uninitialised(length);
  source.readInto(bytes, offset);
  return bytes;
}

/** A plain array and not a Buffer, so that the scanner only ever sees one type. */
function uninitialised(length: number): Uint8Array {
  const { buffer, byteOffset } = Buffer.allocUnsafe(length);
  return new Uint8Array(buffer, byteOffset, length);
}

const spareChunks: Uint8Array[] = [];

/** Lends a buffer of `CHUNK_BYTES`. A new one for each file keeps the garbage collector busy. */
export function withChunk<Result>(use: (chunk: Uint8Array) => Result): Result {
  const chunk = spareChunks.pop() ?? uninitialised(CHUNK_BYTES);
  try {
    return use(chunk);
  } finally {
    spareChunks.push(chunk);
  }
}

/** Reading past this much that is not wanted costs more than another read. */
const LONGEST_GAP_BYTES = 16 * 1024;

/** Visits the stored bytes of each row, reading neighbours together. The bytes are valid only in the call. */
export function forEachRecord(
  source: ByteSource,
  table: EntryTable,
  rows: readonly number[],
  visit: (row: number, bytes: Uint8Array) => void,
): void {
  const endOf = (row: number): number => table.offset(row) + table.length(row);
  withChunk((chunk) => {
    let loaded = chunk.subarray(0, 0);
    let start = 0;
    rows.forEach((row, position) => {
      if (table.offset(row) < start || endOf(row) > start + loaded.length) {
        start = table.offset(row);
        let end = endOf(row);
        for (let ahead = position + 1, next = rows[ahead]; next !== undefined; next = rows[++ahead]) {
          const gap = table.offset(next) - end;
          if (gap < 0 || gap > LONGEST_GAP_BYTES || endOf(next) - start > chunk.length) break;
          end = endOf(next);
        }
        loaded = end - start > chunk.length ? uninitialised(end - start) : chunk.subarray(0, end - start);
        source.readInto(loaded, start);
      }
      visit(row, loaded.subarray(table.offset(row) - start, endOf(row) - start));
    });
  });
}

/** The CRC-32 of the first `size` bytes. */
export function checksumOf(source: ByteSource, size: number): number {
  return withChunk((chunk) => {
    let checksum = 0;
    for (let offset = 0; offset < size; offset += chunk.length) {
      const part = chunk.subarray(0, size - offset);
      source.readInto(part, offset);
      checksum = crc32(part, checksum);
    }
    return checksum;
  });
}

function openForReading(path: string): number {
  try {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    return openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  } catch (cause) {
    if (!isMissing(cause)) throw cause;
    throw new OffshootError(
      "SESSION_NOT_FOUND",
      `There is no file at ${path}. Check the path, or look in the trash.`,
      { cause },
    );
  }
}

function fileSource(path: string, fd: number, size: number): ByteSource {
  const readInto = (target: Uint8Array, offset: number): void => {
    for (let filled = 0; filled < target.length; ) {
      const count = explainIo(`read ${path}`, () =>
        readSync(fd, target, filled, target.length - filled, offset + filled),
      );
      if (count === 0) throw changedMeanwhile(path);
      filled += count;
    }
  };
  return { size, readInto };
}

function asUtf8(path: string, raw: ByteSource): ByteSource {
  if (!utf16Encoding(readBytes(raw, 0, Math.min(4, raw.size)))) return raw;
  if (raw.size > MAX_UTF16_BYTES) {
    throw new OffshootError(
      "LIMIT_EXCEEDED",
      `${path} is UTF-16 and larger than ${MAX_UTF16_BYTES / 2 ** 20} MiB, which is the limit. Convert it to UTF-8.`,
    );
  }
  return memorySource(toUtf8(readBytes(raw, 0, raw.size)));
}
