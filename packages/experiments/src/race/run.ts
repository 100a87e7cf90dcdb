import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { OffshootError } from "@offshoot/session-format";
import type { Lab } from "../lab.ts";
import { runAttempt } from "./attempt.ts";
import { type Attempt, hasEnded, type RaceRecord, saveRace, spentOn } from "./record.ts";
import { type RaceStatus, statusOf } from "./status.ts";

/** What was paid for is saved at once, and all else within this long. */
const SAVE_MS = 200;
const LONGEST_STAGGER_MS = 1000;

/** Runs the attempts that have not ended, within the race's limits. The caller holds its lock, and has saved it. */
export async function runRace(
  lab: Lab,
  record: RaceRecord,
  signal: AbortSignal,
  onChange?: (status: RaceStatus) => void,
): Promise<RaceStatus> {
  const [unsaved, spent] = [new AbortController(), new AbortController()];
  const [stopping, outOfMoney] = [AbortSignal.any([signal, unsaved.signal]), spent.signal];
  let timer: NodeJS.Timeout | undefined;
  const save = (): void => {
    clearTimeout(timer);
    timer = undefined;
    try {
      saveRace(lab.store.home, record);
    } catch (error) {
      // No more is spent on what cannot be recorded.
      unsaved.abort(error);
    }
  };
  const update = (attempt: Attempt, change: Partial<Attempt>): void => {
    Object.assign(attempt, change);
    if (spentOn(record) >= record.limits.maxCost) spent.abort();
    if (change.answered || hasEnded(attempt)) save();
    else timer ??= setTimeout(save, SAVE_MS);
    onChange?.(statusOf(record, true));
  };
  onChange?.(statusOf(record, true));

  const queue = record.attempts.filter((attempt) => !hasEnded(attempt)).values();
  const work = async (): Promise<void> => {
    for (const attempt of queue) {
      if (stopping.aborted || (outOfMoney.aborted && !attempt.answered)) continue;
      const number = record.attempts.indexOf(attempt) + 1;
      await runAttempt({
        lab,
        race: record,
        number,
        attempt,
        update: (change) => update(attempt, change),
        stopping,
        outOfMoney,
      });
    }
  };
  const workers: Promise<void>[] = [];
  while (workers.length < record.limits.concurrency) {
    workers.push(work());
    await untilCoreIsFree(record);
  }
  await Promise.all(workers);

  record.state = record.attempts.every(hasEnded) ? "finished" : stopping.aborted ? "stopped" : "out of money";
  save();
  if (unsaved.signal.aborted)
    throw new OffshootError(
      "IO_ERROR",
      `The race was stopped, since it could not be saved (${unsaved.signal.reason}). Its forks are kept.`,
    );
  return statusOf(record, false);
}

/** Preparing is work for this machine. Taken in turns, it overlaps with the first attempts' waiting for their model. */
async function untilCoreIsFree({ attempts }: RaceRecord): Promise<void> {
  const deadline = performance.now() + LONGEST_STAGGER_MS;
  const isCrowded = (): boolean =>
    attempts.some(({ state }) => state === "waiting") &&
    attempts.filter(({ state }) => state === "preparing").length >= availableParallelism();
  while (isCrowded() && performance.now() < deadline) await sleep(5);
}
