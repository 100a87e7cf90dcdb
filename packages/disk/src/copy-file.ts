import { closeSync, openSync, readSync, statSync, unlinkSync, utimesSync } from "node:fs";
import { dirname } from "node:path";
import { type AtomicOptions, type Write, writeAtomically } from "./atomic-file.ts";
import { syncFolder } from "./folders.ts";
import { bestEffort, changedMeanwhile, explainIo, systemCode } from "./io-errors.ts";
import { renameFile } from "./rename.ts";

export function copyAtomically(from: string, to: string, options: AtomicOptions = {}): void {
  const copy = (write: Write): void => {
    const source = openSync(from, "r");
    try {
      const buffer = Buffer.allocUnsafe(1024 * 1024);
      for (let count = readSync(source, buffer); count > 0; count = readSync(source, buffer)) {
        write(buffer.subarray(0, count));
      }
    } finally {
      closeSync(source);
    }
  };
  writeAtomically(to, copy, options);
}

/** Moves a file, across file systems too. At every moment it exists whole in at least one place. */
export function moveFile(from: string, to: string): void {
  explainIo(`move ${from} to ${to}`, () => {
    try {
      renameFile(from, to);
      syncFolder(dirname(to));
    } catch (error) {
      if (systemCode(error) !== "EXDEV") throw error;
      moveByCopying(from, to);
    }
    syncFolder(dirname(from));
  });
}

function moveByCopying(from: string, to: string): void {
  const stats = statSync(from);
  copyAtomically(from, to, { like: stats, replace: true });
  try {
    utimesSync(to, stats.atime, stats.mtime);
    if (statSync(from).size !== statSync(to).size) throw changedMeanwhile(from);
    unlinkSync(from);
  } catch (error) {
    bestEffort(() => unlinkSync(to));
    throw error;
  }
}
