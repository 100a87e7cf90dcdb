// A cache file, or a line of one, begins with a CRC-32 of the rest. If that holds, the bytes are what we wrote.
import { crc32 } from "node:zlib";

const CHECKSUM_BYTES = 4;

export function seal(...parts: Uint8Array[]): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(CHECKSUM_BYTES), ...parts]);
  bytes.writeUInt32LE(crc32(bytes.subarray(CHECKSUM_BYTES)));
  return bytes;
}

/** What was sealed; undefined if it is damaged. */
export function unseal(bytes: Buffer): Buffer | undefined {
  const rest = bytes.subarray(CHECKSUM_BYTES);
  return bytes.length >= CHECKSUM_BYTES && bytes.readUInt32LE(0) === crc32(rest) ? rest : undefined;
}

/** For a log. The line feed goes first, so that a line never joins one that was cut short. */
export function sealLine(json: string): Buffer {
  return Buffer.from(`\n${hexChecksum(json)}${json}`);
}

/** The text of each line; undefined for one that is damaged. */
export function* unsealLines(log: Buffer): Generator<string | undefined> {
  for (let start = 0; start < log.length; ) {
    const next = log.indexOf("\n", start + 1);
    const line = log.subarray(start + 1, next < 0 ? log.length : next);
    const text = line.subarray(2 * CHECKSUM_BYTES);
    const isSound = text.length > 0 && line.toString("latin1", 0, 2 * CHECKSUM_BYTES) === hexChecksum(text);
    yield isSound ? text.toString() : undefined;
    start += 1 + line.length;
  }
}

function hexChecksum(text: string | Uint8Array): string {
  return crc32(text)
    .toString(16)
    .padStart(2 * CHECKSUM_BYTES, "0");
}
