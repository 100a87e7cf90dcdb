import { closeSync, constants, fstatSync, openSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { OffshootError } from "@offshoot/session-format";
import { isSameFile } from "./stamp.ts";

interface Locking {
  tryLock(fd: number, offset: number, length: number, options: { shared: boolean }): boolean;
}

/** Locks on Windows bar readers too, so there we lock one byte far past any real end of file. */
const [LOCK_OFFSET, LOCK_LENGTH] = process.platform === "win32" ? [2 ** 52, 1] : [0, 0];

/**
 * Opens a session file and locks it. The lock is on the file itself, so there is no lock file to go stale:
 * it ends when the returned descriptor is closed or its process dies.
 *
 * `write` opens for appending. `hold` only keeps writers out, and works on a read-only file.
 */
export function openLocked(path: string, purpose: "write" | "hold"): number {
  // Loaded here, because reading and forking need no lock and should not pay for a native module.
  const { tryLock }: Locking = createRequire(import.meta.url)("fs-native-extensions");
  for (;;) {
    const fd = openSync(
      path,
      purpose === "write" ? constants.O_RDWR | constants.O_APPEND : constants.O_RDONLY,
    );
    try {
      if (!tryLock(fd, LOCK_OFFSET, LOCK_LENGTH, { shared: purpose === "hold" })) {
        throw new OffshootError(
          "SESSION_LOCKED",
          `Another Offshoot writer has ${path} open. Close it there, or fork the session.`,
        );
      }
      // The last holder may have replaced the file between our open and our lock.
      if (isStillAt(path, fd)) return fd;
    } catch (error) {
      closeSync(fd);
      throw error;
    }
    closeSync(fd);
  }
}

export function isStillAt(path: string, fd: number): boolean {
  return isSameFile(fstatSync(fd), statSync(path, { throwIfNoEntry: false }));
}
