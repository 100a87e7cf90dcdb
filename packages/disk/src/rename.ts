import { type PathLike, renameSync, statSync } from "node:fs";
import { changedMeanwhile, systemCode } from "./io-errors.ts";
import { stampOf } from "./stamp.ts";

const IN_USE = ["EPERM", "EACCES", "EBUSY"];
const WAITS_MS = [5, 10, 20, 40, 80, 160, 320, 640];

/**
 * As `renameSync`. Windows refuses while anyone has the target open, be it a reader or a virus scanner,
 * so there it tries again for about a second.
 */
export function renameFile(from: PathLike, to: PathLike): void {
  if (process.platform === "win32") renameWhenFree(from, to);
  else renameSync(from, to);
}

function renameWhenFree(from: PathLike, to: PathLike): void {
  const stampOfTarget = (): string | undefined => {
    const stats = statSync(to, { throwIfNoEntry: false });
    return stats && stampOf(stats);
  };
  const before = stampOfTarget();
  for (const wait of WAITS_MS) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!IN_USE.includes(systemCode(error) ?? "")) throw error;
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    // Whoever had it open may have been writing, and that must not be lost.
    if (stampOfTarget() !== before) throw changedMeanwhile(String(to));
  }
  renameSync(from, to);
}
