// A temporary file is named after its process, so that any later one can tell whether it was abandoned.
import { randomBytes } from "node:crypto";
import { unlinkSync } from "node:fs";
import { join } from "node:path";

const TEMPORARY_NAME = /^\.offshoot-(\d+)-[0-9a-f]+\.tmp$/;

export function temporaryIn(folder: string): string {
  return join(folder, `.offshoot-${process.pid}-${randomBytes(6).toString("hex")}.tmp`);
}

/** Removes the temporary files among `names` whose writers were killed. */
export function sweepTemporaries(folder: string, names: readonly string[]): void {
  for (const name of names) {
    const pid = name.startsWith(".") ? TEMPORARY_NAME.exec(name)?.[1] : undefined;
    try {
      if (pid && !isRunning(Number(pid))) unlinkSync(join(folder, name));
    } catch {
      // Another process has swept it, or the folder is not ours to change.
    }
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return Object(error).code !== "ESRCH";
  }
}
