// A cache file begins with a CRC-32 of the rest. If that holds, the bytes are what we wrote, and need no other check.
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
