import type { SessionEntry, SessionHeader } from "@offshoot/session-format";
import { applyPatch, type Patch, type SessionIndex } from "@offshoot/session-format/internal";
import { writeFully } from "../disk/atomic-file.ts";
import { type ByteSource, forEachRecord, withChunk } from "./byte-source.ts";
import { encodeLine } from "./encode-line.ts";

const LINE_FEED = 0x0a;

/** A session file to be made from the entries of another. */
export interface CopyPlan {
  header: SessionHeader;
  rows: readonly number[];
  /** Changes on top of the upgrades and mends that the index holds. */
  patches?: ReadonlyMap<number, Patch>;
  added?: readonly SessionEntry[];
}

/** Writes a healthy file of the current version. Entries that need no change are copied byte for byte. */
export function copySession(fd: number, bytes: ByteSource, index: SessionIndex, plan: CopyPlan): void {
  writeFully(fd, encodeLine(plan.header));
  withChunk((buffer) => {
    let filled = 0;
    const flush = (): void => {
      writeFully(fd, buffer.subarray(0, filled));
      filled = 0;
    };
    forEachRecord(bytes, index.table, plan.rows, (row, stored) => {
      const mend = index.patches.get(row);
      const change = plan.patches?.get(row);
      const record = mend || change ? applyPatch(stored, { ...mend, ...change }) : stored;
      if (filled + record.length >= buffer.length) flush();
      if (record.length >= buffer.length) {
        writeFully(fd, record);
      } else {
        buffer.set(record, filled);
        filled += record.length;
      }
      buffer[filled++] = LINE_FEED;
    });
    flush();
  });
  for (const entry of plan.added ?? []) writeFully(fd, encodeLine(entry));
}
