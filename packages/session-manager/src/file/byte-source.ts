import { crc32 } from "node:zlib";
import type { EntryTable } from "@offshoot/session-format/internal";

export const CHUNK_BYTES: number = 1024 * 1024;

/** A session's text as UTF-8. Every offset in an index is an offset in this. */
export interface ByteSource {
  readonly size: number;
  /** Fills all of `target`. */
  readInto(target: Uint8Array, offset: number): void;
}

export function memorySource(bytes: Uint8Array): ByteSource {
  return {
    size: bytes.length,
    readInto: (target, offset) => target.set(bytes.subarray(offset, offset + target.length)),
  };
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

/** The first `size` bytes, in turn. Each piece is valid until the next. */
export function* piecesOf(source: ByteSource, size: number, chunk: Uint8Array): Generator<Uint8Array> {
  for (let offset = 0; offset < size; offset += chunk.length) {
    const piece = chunk.subarray(0, size - offset);
    source.readInto(piece, offset);
    yield piece;
  }
}

/** The CRC-32 of the first `size` bytes. */
export function checksumOf(source: ByteSource, size: number): number {
  return withChunk((chunk) => {
    let checksum = 0;
    for (const piece of piecesOf(source, size, chunk)) checksum = crc32(piece, checksum);
    return checksum;
  });
}
