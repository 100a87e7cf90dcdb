import { statfsSync } from "node:fs";
import { bestEffort } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { type Objects, SPARE_BYTES } from "../store/objects.ts";

const LOOK_EVERY_MS = 50;

/** Stops the writing of a pack before it fills the disk for running sessions. Nobody knows its size beforehand. */
export async function whileThereIsRoom<Result>(
  { directory, home }: Objects,
  write: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const stop = new AbortController();
  const check = (): void => {
    const { bavail, bsize } = statfsSync(directory);
    if (bavail * bsize >= SPARE_BYTES) return;
    const message = `The disk that holds ${home} has no room for a pack. Free some space, and try again.`;
    stop.abort(new OffshootError("DISK_FULL", message));
  };
  check();
  stop.signal.throwIfAborted();
  const timer = setInterval(() => bestEffort(check), LOOK_EVERY_MS);
  try {
    return await write(stop.signal);
  } catch (error) {
    throw stop.signal.reason ?? error;
  } finally {
    clearInterval(timer);
  }
}
