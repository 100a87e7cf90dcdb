// The watcher lives as long as a stretch of work. It holds the folder, and takes the end checkpoint at an interrupt
// or a crash, before the user has had time to edit anything.
import { setTimeout } from "node:timers/promises";
import { look } from "@offshoot/disk";
import { type JournalKey, journalSize } from "@offshoot/session-files/internal";
import { LEASE_MS } from "@offshoot/workspace/internal";
import { noteFired } from "../activity.ts";
import { HookedSession } from "./hooked-session.ts";
import { isRunning } from "./processes.ts";
import { lowerQueuedFlag } from "./queued-flag.ts";
import { SessionCheckpoints } from "./session-checkpoints.ts";
import { SignsOfAnEnd } from "./signs-of-an-end.ts";
import { readWatchList, type WatchList } from "./watch-list.ts";

const POLL_MS = 50;
const RENEW_MS = LEASE_MS / 5;
/** Where the agent's process is not known, this much silence is taken for a crash. */
const LONGEST_SILENCE_MS = 10 * 60_000;

export async function watch(key: JournalKey): Promise<void> {
  const [signs, { lease }] = [new SignsOfAnEnd(key.agent), new SessionCheckpoints(key)];
  const ownList = (): WatchList | undefined => {
    const list = readWatchList(key);
    return list?.watcherPid === process.pid ? list : undefined;
  };
  const isOver = (list: WatchList): boolean =>
    (list.agentPid !== undefined && !isRunning(list.agentPid)) || signs.isOver(list);

  /** Looks again with the session's lock, since a hook may have ended the stretch or begun another. True when done. */
  const settle = async (session: HookedSession): Promise<boolean> => {
    const list = ownList();
    if (!list) return true;
    if (isOver(list)) await session.finish();
    else if (isSilent(list)) session.letGo();
    else {
      lease.renew(list.root);
      return false;
    }
    if (key.agent === "claude") lowerQueuedFlag(key.home);
    return true;
  };

  // The first look waits for the lock, and so for the hook to write the list.
  for (let renewed = 0; journalSize(key) > 0; await setTimeout(POLL_MS)) {
    const list = ownList();
    if (list && !isOver(list) && Math.abs(Date.now() - renewed) < RENEW_MS) continue;
    if (await HookedSession.use(key, settle)) return;
    noteFired(key.home, key.agent);
    renewed = Date.now();
  }
}

function isSilent({ agentPid, since, workers }: WatchList): boolean {
  const written = Object.values(workers).map(({ transcript }) => look(transcript)?.mtimeMs ?? 0);
  return agentPid === undefined && Date.now() - Math.max(since, ...written) > LONGEST_SILENCE_MS;
}
