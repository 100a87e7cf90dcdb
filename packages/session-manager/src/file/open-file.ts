import { closeSync, constants, fstatSync, openSync, readSync, type Stats } from "node:fs";
import { changedMeanwhile, explainIo, isMissing, settledStampOf } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { convertUtf16, utf16Encoding } from "@offshoot/session-format/internal";
import { type ByteSource, memorySource, piecesOf, readBytes, withChunk } from "./byte-source.ts";

/** UTF-16 is converted in memory. */
const MAX_UTF16_BYTES = 512 * 1024 * 1024;

export interface OpenFile extends ByteSource {
  /** Whether the file is UTF-16 on disk. */
  readonly converted: boolean;
  readonly stats: Stats;
  /** The file's state now; `stats` is its state when opened. */
  restat(): Stats;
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
    const utf8 = asUtf8(path, raw, stats);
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

/** A file is opened again for each read, so the last conversion is kept for as long as memory allows. */
let lastConverted: { key: string; bytes: WeakRef<Uint8Array> } | undefined;

function asUtf8(path: string, raw: ByteSource, stats: Stats): ByteSource {
  const encoding = utf16Encoding(readBytes(raw, 0, Math.min(4, raw.size)));
  if (!encoding) return raw;
  if (raw.size > MAX_UTF16_BYTES) {
    throw new OffshootError(
      "LIMIT_EXCEEDED",
      `${path} is UTF-16 and larger than ${MAX_UTF16_BYTES / 2 ** 20} MiB, which is the limit. Convert it to UTF-8.`,
    );
  }
  const stamp = settledStampOf(stats);
  const key = `${stamp} ${path}`;
  const kept = stamp && lastConverted?.key === key && lastConverted.bytes.deref();
  const bytes = kept || withChunk((chunk) => convertUtf16(encoding, piecesOf(raw, raw.size, chunk)));
  lastConverted = { key, bytes: new WeakRef(bytes) };
  return memorySource(bytes);
}
