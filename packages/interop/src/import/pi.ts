import { expandHome } from "@offshoot/disk";
import type { DiagnosticCode } from "@offshoot/session-format";
import { entriesIn } from "@offshoot/session-format/internal/shared";
import { SessionManager, type StoreOptions } from "@offshoot/session-manager";
import { sessionIdFor } from "../ids.ts";
import { timeOf } from "./times.ts";
import type { Reading, Transcript } from "./transcript.ts";

/** The damage by which some of the conversation may be lost, in words. The rest is mended without loss. */
const LOSSES: Partial<Record<DiagnosticCode, string>> = {
  CORRUPT_LINE: "a line that is no record",
  TORN_TAIL: "a last record that is cut off",
  NUL_BYTES: "bytes lost in a crash",
  INVALID_UTF8: "text that is not UTF-8",
  MALFORMED_ENTRY: "a record that lacks an essential field",
  DANGLING_PARENT: "a message that follows a missing one",
  MISSING_FIRST_KEPT: "a compaction whose kept messages are missing",
  MISSING_HEADER: "a missing header",
  MORE_DAMAGE: "more than can be listed",
};

/** A session that is already in our format is copied as it reads: upgraded, and mended. */
export function readPi({ path, findings, modified, advance }: Reading, store: StoreOptions): Transcript[] {
  const session = SessionManager.open(path, store);
  for (const { line, code } of session.getDiagnostics())
    if (LOSSES[code]) findings.add("DAMAGE", line, LOSSES[code]);
  const stored = session.getHeader();
  const header = {
    ...stored,
    id: sessionIdFor(stored.id),
    timestamp: new Date(timeOf(stored.timestamp, modified)).toISOString(),
    // As an export writes the home folder.
    cwd: expandHome(stored.cwd),
  };
  return [
    {
      header,
      *entries() {
        for (const [done, entry] of entriesIn(session.tree)) {
          advance(done);
          yield entry;
        }
        return { leafId: session.tree.lastId };
      },
    },
  ];
}
