import { expandHome } from "@offshoot/disk";
import type { SessionEntry } from "@offshoot/session-format";
import { SessionManager, type StoreOptions } from "@offshoot/session-manager";
import { sessionIdFor } from "../ids.ts";
import { timeOf } from "./blocks.ts";
import type { Reading, Transcript } from "./transcript.ts";

const BATCH = 200;

/** A session that is already in our format is copied as it reads: upgraded, and mended. */
export function readPi({ path, findings, modified, advance }: Reading, store: StoreOptions): Transcript[] {
  const session = SessionManager.open(path, store);
  for (const { line, code } of session.getDiagnostics()) findings.add("DAMAGE", line, code);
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
        for (const [done, entry] of entriesIn(session)) {
          advance(done);
          yield entry;
        }
        return { leafId: session.tree.lastId };
      },
    },
  ];
}

/** In file order and bounded memory, each with how far through it is. */
export function* entriesIn({ tree }: SessionManager): Generator<[number, SessionEntry]> {
  const { size } = tree;
  for (let start = 0; start < size; start += BATCH) {
    const ids = Array.from({ length: Math.min(BATCH, size - start) }, (_, step) =>
      tree.shape.id(start + step),
    );
    for (const entry of tree.entries(ids)) yield [start / size, entry];
  }
}
