import { setTimeout } from "node:timers/promises";
import type { AgentClient } from "@offshoot/rpc/client";
import { time } from "./time.ts";

/** Between the other client's requests, so that answering them is not most of the work. */
const PAUSE_MS = 5;

/** How long some work takes, and the longest that another client of the same server waits for a reply meanwhile. */
export async function timeBeside(
  other: AgentClient,
  work: () => Promise<unknown>,
): Promise<{ ms: number; wait: number }> {
  let [isWorking, wait] = [true, 0];
  const keepAsking = async (): Promise<void> => {
    while (isWorking) {
      wait = Math.max(wait, await time(() => other.post({ type: "clear_queue" })));
      await setTimeout(PAUSE_MS);
    }
  };
  const working = time(work).finally(() => {
    isWorking = false;
  });
  const [ms] = await Promise.all([working, keepAsking()]);
  return { ms, wait };
}
