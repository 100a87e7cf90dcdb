// These end with the process that holds them, so none can go stale.
import { closeSync, openSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { OffshootError } from "@offshoot/session-format";
import { makePrivateFolder } from "./disk.ts";

const WAIT_MS = 120_000;
const RETRY_MS = 15;

type Release = () => void;

interface Locking {
  tryLock(fd: number, options: { shared: boolean }): boolean;
}

/** Undefined if someone holds it. */
export function tryLock(path: string, shared = false): Release | undefined {
  const locking: Locking = createRequire(import.meta.url)("fs-native-extensions");
  makePrivateFolder(dirname(path));
  const fd = openSync(path, "a+", 0o600);
  if (locking.tryLock(fd, { shared })) return () => closeSync(fd);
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
        "Another Offshoot process has been at the checkpoints for too long. Try again later.",
      );
    await setTimeout(RETRY_MS);
  }
}
