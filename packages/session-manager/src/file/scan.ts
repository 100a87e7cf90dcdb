import { crc32 } from "node:zlib";
import { LIMITS } from "@offshoot/session-format";
import { lineTooLong, type SessionIndex, SessionReader } from "@offshoot/session-format/internal";
import { type ByteSource, checksumOf, readBytes, withChunk } from "./byte-source.ts";

const LINE_FEED = 0x0a;

/** The bytes that something was made from: the first `size` of a file, with their CRC-32. */
export interface Prefix {
  size: number;
  checksum: number;
}

export interface Scan extends Prefix {
  index: SessionIndex;
}

/** Whether the file still begins with those bytes: it has been appended to, if anything. */
export function hasPrefix(source: ByteSource, { size, checksum }: Prefix): boolean {
  return source.size >= size && checksumOf(source, size) === checksum;
}

/** Mending depends on state that an index does not keep, so only a clean one can take more lines. */
export function isExtensible({ index }: Scan): boolean {
  return index.isClean && index.endsWithNewline;
}

/** Indexes a session in bounded memory. With `earlier`, reads only what follows it and extends its index. */
export function scanSession(source: ByteSource, name: string, earlier?: Scan): Scan {
  const reader = new SessionReader(name, earlier?.index);
  let { size: offset, checksum } = earlier ?? { size: 0, checksum: 0 };

  withChunk((buffer) => {
    while (offset < source.size) {
      let lines = buffer.subarray(0, source.size - offset);
      source.readInto(lines, offset);
      if (offset + lines.length < source.size) lines = lines.subarray(0, lines.lastIndexOf(LINE_FEED) + 1);
      if (lines.length === 0) {
        const length = measureLongLine(source, offset, buffer);
        if (length === undefined) throw lineTooLong(name, reader.index.lineCount + 1);
        lines = readBytes(source, offset, length);
      }
      reader.read(lines, offset);
      checksum = crc32(lines, checksum);
      offset += lines.length;
    }
  });
  return { index: reader.finish(), size: source.size, checksum };
}

/** Finds the end of a line before making room for it, so that one past the limit costs no memory. */
function measureLongLine(source: ByteSource, start: number, scratch: Uint8Array): number | undefined {
  for (let length = 0; length <= LIMITS.lineBytes; ) {
    const chunk = Buffer.from(
      scratch.buffer,
      scratch.byteOffset,
      Math.min(scratch.length, source.size - start - length),
    );
    if (chunk.length === 0) return length;
    source.readInto(chunk, start + length);
    const newline = chunk.indexOf(LINE_FEED);
    if (newline >= 0) return length + newline <= LIMITS.lineBytes ? length + newline + 1 : undefined;
    length += chunk.length;
  }
  return undefined;
}
