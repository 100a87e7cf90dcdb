import type { DiffSize } from "@offshoot/workspace";
import { withoutCredentials } from "@offshoot/workspace/internal";
import type { CheckResult } from "../check.ts";
import { type Attempt, hasEnded } from "./attempt-state.ts";
import type { Fates } from "./fates.ts";
import { Ranking } from "./ranking.ts";
import { type RaceRecord, spentOn } from "./record.ts";
import type { ChangedFile } from "./runners/events.ts";

/** `passed` is null where there is no check. */
type CheckOutcome = Partial<Omit<CheckResult, "passed">> & { passed: boolean | null };

export interface RaceRun
  extends Pick<
    Attempt,
    "model" | "state" | "activity" | "cost" | "costUnknown" | "tokens" | "ms" | "warnings"
  > {
  /** From 1, in the order of starting. */
  number: number;
  /** From 1. Null unless it is `done`. The first need not be a winner. */
  rank: number | null;
  /** Why it stands where it does. */
  why: string;
  prompt: string;
  agent: string;
  /** Null until its fork has been made. */
  sessionId: string | null;
  cwd: string | null;
  /** Null if it ran here. */
  worker: string | null;
  /** The start of its last reply. */
  lastWords: string;
  diff: DiffSize | null;
  /** The first 50 that it changed. */
  files: ChangedFile[];
  /** The tests that it edited or deleted, and the files of the check that it changed. */
  touchedTests: ChangedFile[];
  /** `passed` is also false where the check has not run. */
  check: CheckOutcome;
  score: number | null;
  /** What the judge said of it, which is a model's opinion. */
  opinion: string | null;
  /** Whether a merge of it into the parent stands, and whether its session is gone. */
  merged: boolean;
  deleted: boolean;
  error: string | null;
  /** What its agent asked to do, and was refused. */
  refused: string[];
}

export interface RaceStatus
  extends Pick<RaceRecord, "id" | "created" | "leafId" | "turn" | "limits" | "warnings"> {
  /** Of the parent. Empty in the plan of a race with no session. */
  sessionId: string;
  title: string;
  /** `interrupted`: the process that ran it has died. `detached`: so it has, and workers have the runs. */
  state: RaceRecord["state"] | "interrupted" | "detached";
  /** What a running race is waiting for, if that is not its runs. */
  waitingFor: string | null;
  check: string | null;
  score: NonNullable<RaceRecord["score"]> | null;
  /** The check and the score on the starting files. `passed` is null until it has run, and `problem` says why it cannot. */
  baseline: CheckOutcome & {
    state: Attempt["state"] | "skipped";
    score: number | null;
    problem: string | null;
  };
  /** `problem` says why it gave no opinion where one was wanted. */
  judge: { model: string; cost: number; problem: string | null } | null;
  /** The session's id of the run to merge. Null while the race runs, and where `whyNoWinner` says why. */
  winner: string | null;
  whyNoWinner: string | null;
  /** How many of each go to every run. */
  attached: { images: number; selections: number };
  /** The set-up that the project's lockfile implies, where none would run. */
  suggestedSetUp: string | null;
  sandbox: { allowedHosts: string[] } | null;
  /** The workers' database, without credentials. */
  workers: string | null;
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

export function statusOf(record: RaceRecord, isLive: boolean, fates?: Fates): RaceStatus {
  const { id, created, leafId, turn, limits, parent, attempts, judge, workers } = record;
  const unattended = workers?.posting ? "detached" : "interrupted";
  const state = isLive ? "running" : record.state === "running" ? unattended : record.state;
  const goesOn = state === "running" || state === "detached";
  const isOver = !goesOn && state !== "planned";
  const ranking = new Ranking(record);
  const { winner } = ranking;
  const unranked = attempts.flatMap((attempt, index) =>
    attempt.state === "done" ? [] : runOf(record, asNow(attempt, goesOn), index + 1, fates),
  );
  return {
    id,
    created,
    sessionId: parent.sessionId,
    title: parent.title,
    leafId,
    turn,
    state,
    waitingFor: isLive ? (record.waitingFor ?? null) : null,
    check: record.check ?? null,
    score: record.score ?? null,
    baseline: baselineOf(record.baseline && asNow(record.baseline, goesOn)),
    judge: judge ? { model: judge.model, cost: judge.cost, problem: judge.problem ?? null } : null,
    winner: (isOver && winner?.fork?.sessionId) || null,
    whyNoWinner: isOver && !winner ? ranking.whyNoWinner : null,
    attached: record.attached ?? { images: 0, selections: 0 },
    suggestedSetUp: record.suggestedSetUp ?? null,
    sandbox: record.sandbox ?? null,
    workers: workers ? withoutCredentials(workers.url) : null,
    permissions: record.permissions ?? null,
    limits,
    cost: spentOn(record),
    ...([judge, ...attempts].some((each) => each?.costUnknown) && { costUnknown: true }),
    remaining: attempts.filter((attempt) => !hasEnded(attempt)).length,
    runs: [
      ...ranking.runs.map((run, place) => ({
        ...runOf(record, run, run.number, fates),
        rank: place + 1,
        why: ranking.why(place),
      })),
      ...unranked,
    ],
    warnings: [...record.warnings, ...baselineWarnings(record)],
  };
}

/** The record of a race that crashed still has its attempts at work. */
function asNow(attempt: Attempt, goesOn: boolean): Attempt {
  return goesOn || hasEnded(attempt) || attempt.state === "waiting"
    ? attempt
    : { ...attempt, state: "stopped" };
}

function runOf(record: RaceRecord, attempt: Attempt, number: number, fates: Fates | undefined): RaceRun {
  const { model, state, activity, cost, tokens, ms, fork, lost, score } = attempt;
  return {
    number,
    rank: null,
    why: whyUnranked(attempt, record),
    prompt: record.prompts[attempt.prompt] ?? "",
    agent: attempt.agent ?? "pi",
    model,
    state,
    sessionId: fork?.sessionId ?? null,
    cwd: fork?.cwd ?? null,
    worker: attempt.worker ?? null,
    activity,
    lastWords: attempt.lastWords ?? (attempt.answered ? activity : ""),
    cost,
    ...(attempt.costUnknown && { costUnknown: true }),
    tokens,
    ms,
    diff: attempt.diff ?? null,
    files: attempt.files ?? [],
    touchedTests: attempt.touchedTests ?? [],
    check: attempt.check ?? { passed: record.check === undefined ? null : false },
    score: score?.value ?? null,
    opinion: record.judge?.opinions?.find(({ run }) => run === number)?.reason ?? null,
    merged: fates?.merged.has(fork?.sessionId ?? "") ?? false,
    deleted: fates?.deleted.has(fork?.sessionId ?? "") ?? false,
    error: attempt.error ?? null,
    refused: attempt.refused ?? [],
    warnings: [
      ...attempt.warnings,
      ...(score?.problem ? [`Run ${number} has no score. ${score.problem}`] : []),
      ...(lost ? [`Run ${number} lost its worker and began again. What it had spent still counts.`] : []),
    ],
  };
}

function whyUnranked({ state, error }: Attempt, { limits }: RaceRecord): string {
  if (state === "failed") return error ?? "It failed.";
  if (state === "timed out") return `Its turn took longer than ${limits.timeoutSeconds} seconds.`;
  return state === "stopped" ? "It was stopped before its end." : "";
}

function baselineOf(baseline: Attempt | undefined): RaceStatus["baseline"] {
  return {
    passed: null,
    ...baseline?.check,
    state: baseline?.state ?? "skipped",
    score: baseline?.score?.value ?? null,
    problem: baseline?.error ?? null,
  };
}

function baselineWarnings({ baseline }: RaceRecord): string[] {
  if (baseline?.state !== "done") return [];
  const { check, score, warnings } = baseline;
  return [
    ...warnings,
    check?.passed &&
      "The check already passes on the starting files, so it cannot tell the runs apart. It only shows which of them break it.",
    check?.timedOut &&
      "The check ran out of time on the starting files. If it waits for input or watches files, no run can pass it.",
    score?.problem && `The starting files have no score. ${score.problem}`,
  ].filter((warning): warning is string => Boolean(warning));
}
