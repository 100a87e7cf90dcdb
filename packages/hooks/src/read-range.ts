import { closeSync, openSync, readSync } from "node:fs";
import { look } from "@offshoot/disk";

/** At most some bytes of a file, from an offset. A negative offset counts from its end. A missing file has none. */
export function readRange(path: string, offset: number, most: number): Buffer {
  const size = look(path)?.size ?? 0;
  const start = offset < 0 ? Math.max(0, size + offset) : offset;
  const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(most, size - start)));
  if (bytes.length === 0) return bytes;
  const fd = openSync(path, "r");
  try {
    return bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, start));
  } finally {
    closeSync(fd);
  }
}
