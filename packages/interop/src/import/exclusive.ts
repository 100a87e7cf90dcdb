import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { bestEffort, type Pace, tryLock } from "@offshoot/disk";
import { fingerprint } from "../ids.ts";

/** Names share this many lock files, so that those do not pile up. */
const LOCKS = 32;
const RETRY_MS = 15;

/**
 * Runs work while no other import, in any process, is at work on the same source or session. It waits for as long as
 * the other takes, and can be stopped. Take a source's lock before a session's.
 */
export async function exclusively<Result>(
  home: string,
  [kind, name]: ["source" | "session", string],
  pace: Pace,
  work: () => Promise<Result>,
): Promise<Result> {
  const path = join(home, "cache", "import-locks", `${kind}-${fingerprint(name) % LOCKS}`);
  for (;;) {
    // Where the cache cannot be written, the session's own lock still keeps it whole.
    const taken = bestEffort(() => ({ release: tryLock(path) }));
    if (!taken) return work();
    if (taken.release) return work().finally(taken.release);
    await setTimeout(RETRY_MS);
    await pace.pause();
  }
}
