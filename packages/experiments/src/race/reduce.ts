// The one reducer of a race's record.
import { type Attempt, afterEvent, costOf, hasEnded, newAttempt } from "./attempt-state.ts";
import { type Judge, type RaceRecord, spentOn } from "./record.ts";
import type { AttemptEvent } from "./runners/events.ts";
import { BASELINE } from "./runners/orders.ts";

export type RaceAction =
  /** What was cut short is made ready to run again. @param postingId For a race on workers. */
  | { type: "started"; postingId?: string }
  | { type: "attempt"; number: number; event: AttemptEvent }
  | { type: "waiting"; reason: string | undefined }
  | { type: "judged"; verdict: Omit<Judge, "agent" | "model"> }
  | { type: "collected" }
  | { type: "ended"; wasStopped: boolean };

export function reduce(record: RaceRecord, action: RaceAction): RaceRecord {
  switch (action.type) {
    case "started":
      return started(record, action.postingId);
    case "attempt": {
      const { number, event } = action;
      if (number === BASELINE)
        return { ...record, baseline: record.baseline && afterEvent(record.baseline, event) };
      const attempts = record.attempts.map((each, index) =>
        index + 1 === number ? afterEvent(each, event) : each,
      );
      return { ...record, attempts };
    }
    case "waiting":
      return { ...record, waitingFor: action.reason };
    case "judged": {
      if (!record.judge) return record;
      const { agent, model, cost } = record.judge;
      return { ...record, judge: { agent, model, ...action.verdict, cost: cost + action.verdict.cost } };
    }
    case "collected":
      return { ...record, workers: record.workers && { ...record.workers, posting: undefined } };
    case "ended": {
      const isOutOfMoney = !action.wasStopped && spentOn(record) >= record.limits.maxCost;
      const state = record.attempts.every(hasEnded) ? "finished" : isOutOfMoney ? "out of money" : "stopped";
      return { ...record, state, waitingFor: undefined };
    }
  }
}

/** Whether an attempt has its turn still to pay for. On workers, one that was cut short in its check starts again too. */
export function startsAfresh({ workers }: RaceRecord, attempt: Attempt): boolean {
  return !hasEnded(attempt) && (!attempt.answered || workers !== undefined);
}

function started(record: RaceRecord, postingId: string | undefined): RaceRecord {
  const { baseline, workers } = record;
  const afresh = record.attempts.filter((attempt) => startsAfresh(record, attempt));
  return {
    ...record,
    state: "running",
    baseline: baseline && (baseline.state === "done" ? baseline : newAttempt(baseline)),
    attempts: record.attempts.map((attempt) => (afresh.includes(attempt) ? newAttempt(attempt) : attempt)),
    abandonedCost: afresh.reduce((sum, attempt) => sum + costOf(attempt), record.abandonedCost),
    abandonedForks: [...record.abandonedForks, ...afresh.flatMap(({ fork }) => fork ?? [])],
    workers: workers && {
      ...workers,
      posting: postingId === undefined ? undefined : { id: postingId, spentBefore: spentOn(record) },
    },
  };
}
