import type { Diagnostic } from "./diagnostics.ts";
import { toUtf8 } from "./reader/encoding.ts";
import { SessionReader } from "./reader/session-reader.ts";
import type { SessionEntry } from "./schema/entries.ts";
import type { SessionHeader } from "./schema/header.ts";
import { SessionTree } from "./tree/session-tree.ts";

export interface ParsedSession {
  /** Upgraded to the current version, as the entries are. */
  header: SessionHeader;
  tree: SessionTree;
  diagnostics: Diagnostic[];
}

/**
 * Reads a whole session file. Damage costs only the damaged records, and is listed in `diagnostics`.
 * Throws `NOT_A_SESSION`, `UNSUPPORTED_VERSION` or `LIMIT_EXCEEDED`.
 *
 * @param contents Bytes are kept and read from later, so do not change them.
 * @param fileName Used in errors, and for the session's id if the header is lost.
 */
export function parseSession(contents: string | Uint8Array, fileName = "The file"): ParsedSession {
  const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : toUtf8(contents);
  const reader = new SessionReader(fileName);
  reader.read(bytes, 0);
  const index = reader.finish();
  const { table, header, diagnostics } = index;
  const read = (rows: readonly number[]): SessionEntry[] =>
    rows.map((row) =>
      index.decode(row, bytes.subarray(table.offset(row), table.offset(row) + table.length(row))),
    );
  return { header, tree: new SessionTree({ table, read, header }), diagnostics };
}
