import { LIMITS, OffshootError, type SessionEntry } from "@offshoot/session-format";
import { SessionReader } from "@offshoot/session-format/internal";

const encoder = new TextEncoder();

export function encodeLine(record: object): Uint8Array {
  return encoder.encode(`${JSON.stringify(record)}\n`);
}

/** Encodes a caller's entry, having tried it on the reader: we never write what we would not read back. */
export function encodeEntry(entry: SessionEntry): Uint8Array {
  const reader = new SessionReader("the entry");
  let line: Uint8Array;
  try {
    line = encodeLine(entry);
    reader.read(line, 0);
  } catch (cause) {
    if (cause instanceof TypeError) {
      throw new OffshootError("INVALID_ARGUMENT", `The entry cannot be stored as JSON: ${cause.message}`, {
        cause,
      });
    }
    if (!(cause instanceof RangeError || cause instanceof OffshootError)) throw cause;
    const limits = `${LIMITS.lineBytes / 2 ** 20} MiB or ${LIMITS.nesting} levels of nesting`;
    throw new OffshootError(
      "LIMIT_EXCEEDED",
      `The entry is past the limit of ${limits}, and was not stored.`,
      { cause },
    );
  }
  if (reader.index.table.size === 0) {
    const detail = reader.index.diagnostics[0]?.message;
    throw new OffshootError(
      "INVALID_ARGUMENT",
      `This is not a valid "${entry.type}" entry, and was not stored.`,
      { detail },
    );
  }
  return line;
}
