// These end with the process that holds them, so none can go stale.
import { closeSync, openSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { OffshootError } from "@offshoot/session-format";
import { makePrivateFolder } from "./folders.ts";

const WAIT_MS = 120_000;
const RETRY_MS = 15;

type Release = () => void;

interface Locking {
  tryLock(fd: number, offset: number, length: number, options: { shared: boolean }): boolean;
}

/** Locks on Windows bar readers too, so there we lock one byte far past any real end of file. */
const [LOCK_OFFSET, LOCK_LENGTH] = process.platform === "win32" ? [2 ** 52, 1] : [0, 0];

/** Locks an open file until it is closed. False if someone else has it. */
export function lockDescriptor(fd: number, shared: boolean): boolean {
  // Loaded here, because reading and forking need no lock and should not pay for a native module.
  const locking: Locking = createRequire(import.meta.url)("fs-native-extensions");
  return locking.tryLock(fd, LOCK_OFFSET, LOCK_LENGTH, { shared });
}

/** Locks a file that is there only to be locked. Undefined if someone holds it. */
export function tryLock(path: string, shared = false): Release | undefined {
  makePrivateFolder(dirname(path));
  const fd = openSync(path, "a+", 0o600);
  if (lockDescriptor(fd, shared)) return () => closeSync(fd);
  closeSync(fd);
  return undefined;
}

export function isHeld(path: string): boolean {
  const release = tryLock(path, true);
  release?.();
  return !release;
}

export async function whileLocked<Result>(
  path: string,
  mode: "shared" | "alone",
  work: () => Promise<Result>,
): Promise<Result> {
  const deadline = Date.now() + WAIT_MS;
  for (;;) {
    const release = tryLock(path, mode === "shared");
    if (release) return work().finally(release);
    if (Date.now() > deadline)
      throw new OffshootError(
        "SESSION_BUSY",
        `Another Offshoot process has held ${path} for too long. Try again later.`,
      );
    await setTimeout(RETRY_MS);
  }
}
