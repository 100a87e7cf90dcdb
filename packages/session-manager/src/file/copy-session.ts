import type { Write } from "@offshoot/disk";
import type { SessionEntry, SessionHeader } from "@offshoot/session-format";
import { applyPatch, type Patch, type SessionIndex } from "@offshoot/session-format/internal";
import { type ByteSource, memorySource, readBytes, withChunk } from "./byte-source.ts";
import { encodeLine } from "./encode-line.ts";

const LINE_FEED = 0x0a;

/** A session file to be made from the entries of another. */
export interface CopyPlan {
  header: SessionHeader;
  rows: readonly number[];
  /** Changes on top of the upgrades and mends that the index holds. */
  patches?: ReadonlyMap<number, Patch>;
  added?: readonly SessionEntry[];
  /** Rewrites each entry's bytes. With it, no entries are copied in bulk. */
  complete?(stored: Uint8Array): Uint8Array;
}

/** Writes a healthy file of the current version. Entries that need no change are copied byte for byte. */
export function copySession(write: Write, bytes: ByteSource, index: SessionIndex, plan: CopyPlan): void {
  write(encodeLine(plan.header));
  const { table, patches: mends, oddFraming } = index;
  withChunk((buffer) => {
    let filled = 0;
    const flush = (): void => {
      write(buffer.subarray(0, filled));
      filled = 0;
    };
    /** Copies a range of the source, which may hold many lines, and ends it with a line feed. */
    const putLines = (source: ByteSource, start: number, end: number): void => {
      for (let at = start; at < end; ) {
        const part = buffer.subarray(filled, filled + end - at);
        source.readInto(part, at);
        at += part.length;
        filled += part.length;
        if (filled === buffer.length) flush();
      }
      buffer[filled++] = LINE_FEED;
      if (filled === buffer.length) flush();
    };

    let run = { start: 0, end: 0 };
    const endRun = (): void => {
      if (run.end > run.start) putLines(bytes, run.start, run.end);
      run = { start: 0, end: 0 };
    };
    for (const row of plan.rows) {
      const start = table.offset(row);
      const end = start + table.length(row);
      if (mends.has(row) || plan.patches?.has(row) || plan.complete) {
        endRun();
        const stored = readBytes(bytes, start, end - start);
        const patched = applyPatch(plan.complete?.(stored) ?? stored, {
          ...mends.get(row),
          ...plan.patches?.get(row),
        });
        putLines(memorySource(patched), 0, patched.length);
      } else if (start === run.end + 1 && run.end > 0 && !oddFraming) {
        // The one byte between them can only be a line feed.
        run.end = end;
      } else {
        endRun();
        run = { start, end };
      }
    }
    endRun();
    flush();
  });
  for (const entry of plan.added ?? []) write(encodeLine(entry));
}
