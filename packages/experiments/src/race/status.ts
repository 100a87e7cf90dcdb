import { dollars } from "@offshoot/session-format/internal/shared";
import type { DiffSize } from "@offshoot/workspace";
import type { CheckResult } from "../check.ts";
import { type Attempt, hasEnded, type RaceRecord, spentOn } from "./record.ts";

export interface RaceRun
  extends Pick<
    Attempt,
    "model" | "state" | "activity" | "cost" | "costUnknown" | "tokens" | "ms" | "warnings"
  > {
  /** From 1, in the order of starting. */
  number: number;
  /** From 1. Null unless it is `done`. */
  rank: number | null;
  /** Why it stands where it does. */
  why: string;
  prompt: string;
  agent: string;
  /** Null until its fork has been made. */
  sessionId: string | null;
  cwd: string | null;
  diff: DiffSize | null;
  /** `passed` is null in a race without a check, and false where the check has not run. */
  check: Partial<Omit<CheckResult, "passed">> & { passed: boolean | null };
  error: string | null;
  /** What its agent asked to do, and was refused. */
  refused: string[];
}

export interface RaceStatus
  extends Pick<RaceRecord, "id" | "created" | "leafId" | "turn" | "limits" | "warnings"> {
  /** Of the parent. */
  sessionId: string;
  title: string;
  /** `interrupted`: the process that ran it has died. */
  state: RaceRecord["state"] | "interrupted";
  check: string | null;
  /** Null if no agent asks for any. `unchosen` is only in a plan, which cannot then be started. */
  permissions: NonNullable<RaceRecord["permissions"]> | null;
  /** All that it has spent, in US dollars. */
  cost: number;
  /** Set if some run's cost is not known, so that it may have spent more. */
  costUnknown?: boolean;
  /** How many runs a resume would start or finish. */
  remaining: number;
  /** Best first. */
  runs: RaceRun[];
}

/** In order of weight. Lower is better. */
const CRITERIA: { of(attempt: Attempt): number; ahead(better: Attempt, worse: Attempt): string }[] = [
  { of: ({ check }) => Number(check?.passed === false), ahead: () => "passes the check" },
  { of: ({ costUnknown }) => Number(costUnknown === true), ahead: () => "has a known cost" },
  {
    // Sums of prices differ in their last bits.
    of: ({ cost, costUnknown }) => (costUnknown ? 0 : Math.round(cost * 1e6)),
    ahead: (better, worse) => `costs ${dollars(worse.cost - better.cost)} less`,
  },
  {
    of: linesOf,
    ahead: (better, worse) => `changes fewer lines (${linesOf(better)} against ${linesOf(worse)})`,
  },
  { of: ({ diff }) => diff?.files ?? 0, ahead: () => "changes fewer files" },
];

export function statusOf(record: RaceRecord, isLive: boolean): RaceStatus {
  const { id, created, leafId, turn, limits, warnings, parent, attempts } = record;
  const ranked = attempts
    .filter(({ state }) => state === "done")
    .sort((a, b) => CRITERIA.map(({ of }) => of(a) - of(b)).find(Boolean) ?? 0);
  const numberOf = (attempt: Attempt): number => attempts.indexOf(attempt) + 1;
  const reason = (better: Attempt, worse: Attempt): string | undefined =>
    CRITERIA.find(({ of }) => of(better) !== of(worse))?.ahead(better, worse);

  const runs = [...ranked, ...attempts.filter(({ state }) => state !== "done")].map(
    (attempt, place): RaceRun => {
      const { model, activity, cost, tokens, ms, fork } = attempt;
      const state = isLive || hasEnded(attempt) || attempt.state === "waiting" ? attempt.state : "stopped";
      const rival = ranked[place === 0 ? 1 : place - 1];
      let why = state === "done" ? "The only run that has finished." : whyUnranked(state, attempt, record);
      if (state === "done" && rival) {
        const found = place === 0 ? reason(attempt, rival) : reason(rival, attempt);
        if (!found) why = `Level with run ${numberOf(rival)}.`;
        else
          why =
            place === 0
              ? `Ahead of run ${numberOf(rival)}: it ${found}.`
              : `Behind run ${numberOf(rival)}, which ${found}.`;
      }
      return {
        number: numberOf(attempt),
        rank: state === "done" ? place + 1 : null,
        why,
        prompt: record.prompts[attempt.prompt] ?? "",
        agent: attempt.agent ?? "pi",
        model,
        state,
        sessionId: fork?.sessionId ?? null,
        cwd: fork?.cwd ?? null,
        activity,
        cost,
        ...(attempt.costUnknown && { costUnknown: true }),
        tokens,
        ms,
        diff: attempt.diff ?? null,
        check: attempt.check ?? { passed: record.check === undefined ? null : false },
        error: attempt.error ?? null,
        refused: attempt.refused ?? [],
        warnings: attempt.warnings,
      };
    },
  );
  return {
    id,
    created,
    sessionId: parent.sessionId,
    title: parent.title,
    leafId,
    turn,
    state: isLive ? "running" : record.state === "running" ? "interrupted" : record.state,
    check: record.check ?? null,
    permissions: record.permissions ?? null,
    limits,
    cost: spentOn(record),
    ...(attempts.some(({ costUnknown }) => costUnknown) && { costUnknown: true }),
    remaining: attempts.filter((attempt) => !hasEnded(attempt)).length,
    runs,
    warnings,
  };
}

function whyUnranked(state: Attempt["state"], { error }: Attempt, { limits }: RaceRecord): string {
  if (state === "failed") return error ?? "It failed.";
  if (state === "timed out") return `Its turn took longer than ${limits.timeoutSeconds} seconds.`;
  return state === "stopped" ? "It was stopped before its end." : "";
}

function linesOf({ diff }: Attempt): number {
  return diff ? diff.added + diff.removed : 0;
}
