import type { Stats } from "node:fs";
import zlib from "node:zlib";
import { OffshootError } from "@offshoot/session-format";
import { type ByteSource, memorySource, openFile } from "@offshoot/session-manager/internal";

const ZSTD_MAGIC = Buffer.from([0x28, 0xb5, 0x2f, 0xfd]);
/** A packed file is unpacked in memory. */
const MOST_UNPACKED_BYTES = 2 ** 31 - 1;

export type OpenSource = ByteSource & Disposable & { readonly stats: Stats };

/** Opens another agent's file, only to read. One that Codex has packed with Zstandard reads as its text. */
export function openSource(path: string): OpenSource {
  const file = openFile(path);
  try {
    if (!bytesOf(file, Math.min(file.size, ZSTD_MAGIC.length)).equals(ZSTD_MAGIC)) return file;
    return { ...file, ...memorySource(unpack(path, bytesOf(file, file.size))) };
  } catch (error) {
    file[Symbol.dispose]();
    throw error;
  }
}

function bytesOf(source: ByteSource, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  source.readInto(bytes, 0);
  return bytes;
}

function unpack(path: string, packed: Buffer): Buffer {
  const advice = "Unpack it with zstd, and import the result.";
  if (!zlib.zstdDecompressSync)
    throw new OffshootError("NOT_A_SESSION", `${path} is packed, and to read it takes Node 22.15. ${advice}`);
  try {
    return zlib.zstdDecompressSync(packed, { maxOutputLength: MOST_UNPACKED_BYTES });
  } catch (cause) {
    throw Object(cause).code === "ERR_BUFFER_TOO_LARGE"
      ? new OffshootError("LIMIT_EXCEEDED", `${path} unpacks to more than the limit of 2 GiB. ${advice}`)
      : new OffshootError("NOT_A_SESSION", `${path} is packed, but cut short or damaged. ${advice}`, {
          cause,
        });
  }
}
