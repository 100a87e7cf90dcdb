import { closeSync, constants, fstatSync, openSync, statSync } from "node:fs";
import { isSameFile, lockDescriptor } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";

/**
 * Opens a session file and locks it. The lock is on the file itself, so there is no lock file to go stale:
 * it ends when the returned descriptor is closed or its process dies.
 *
 * `write` opens for appending. `hold` only keeps writers out, and works on a read-only file.
 */
export function openLocked(path: string, purpose: "write" | "hold"): number {
  for (;;) {
    const fd = openSync(
      path,
      purpose === "write" ? constants.O_RDWR | constants.O_APPEND : constants.O_RDONLY,
    );
    try {
      if (!lockDescriptor(fd, purpose === "hold")) {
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
