import { OffshootError } from "@offshoot/session-format";
import { counted } from "@offshoot/session-format/internal/shared";
import type { Lab } from "../lab.ts";
import { hasEnded } from "./attempt-state.ts";
import { batchOf } from "./batch.ts";
import { askJudge, MOST_JUDGED } from "./judge.ts";
import { Ranking } from "./ranking.ts";
import { type RaceRecord, saveRace, spentOn } from "./record.ts";
import { type RaceAction, reduce } from "./reduce.ts";
import { localRunner } from "./runners/local.ts";
import type { AttemptRunner, Workers } from "./runners/runner.ts";

/** The end of a turn or an attempt is saved at once. Its other events are saved within this long. */
const SAVE_MS = 200;

export interface RunControls {
  stopping: AbortSignal;
  /** This process is ending. Workers go on without it, and all else stops. */
  leaving: AbortSignal;
  onChange(record: RaceRecord): void;
}

/** One stretch of a race, from its start or a resume, in the process that holds its lock. */
export class RaceRunning {
  readonly #lab: Lab;
  readonly #controls: RunControls;
  readonly #saveFailed = new AbortController();
  readonly #outOfMoney = new AbortController();
  #record: RaceRecord;
  #saveTimer: NodeJS.Timeout | undefined;

  /** @param record As it is saved. */
  constructor(lab: Lab, record: RaceRecord, controls: RunControls) {
    this.#lab = lab;
    this.#record = record;
    this.#controls = controls;
  }

  /** Runs the attempts that have not ended, within the race's limits, and then the judge. */
  async run(workers: Workers | undefined): Promise<RaceRecord> {
    const { stopping, leaving, onChange } = this.#controls;
    const halting = AbortSignal.any([stopping, leaving, this.#saveFailed.signal]);
    onChange(this.#record);
    try {
      const posting = this.#record.workers?.posting;
      if (workers && posting) {
        await this.#runOnWorkers(workers, posting);
        if (leaving.aborted || this.#saveFailed.signal.aborted) return this.#requireSaved();
        this.#dispatch({ type: "collected" });
        this.#requireSaved();
        await workers.clear(posting.id);
      } else await this.#runAttempts(localRunner(this.#lab), halting);
      await this.#judge(halting);
    } finally {
      if (this.#record.workers?.posting) this.#dispatch({ type: "waiting", reason: undefined });
      else this.#dispatch({ type: "ended", wasStopped: halting.aborted });
      this.#save();
    }
    return this.#requireSaved();
  }

  async #runOnWorkers(
    workers: Workers,
    { id, spentBefore }: { id: string; spentBefore: number },
  ): Promise<void> {
    const { limits, workers: { leaveOut = [], allow = [] } = {} } = this.#record;
    const leaving = AbortSignal.any([this.#controls.leaving, this.#saveFailed.signal]);
    const runner = workers.runnerFor({ id, budget: limits.maxCost - spentBefore, leaveOut, allow, leaving });
    try {
      await this.#runAttempts(runner, this.#controls.stopping);
    } catch (error) {
      // A batch that was refused before it was posted leaves nothing to collect.
      if (!(await workers.has(id).catch(() => true))) this.#dispatch({ type: "collected" });
      throw error;
    }
  }

  async #runAttempts(runner: AttemptRunner, stopping: AbortSignal): Promise<void> {
    await runner.run(await batchOf(this.#lab, this.#record), {
      stopping,
      outOfMoney: this.#outOfMoney.signal,
      emit: (number, event) => this.#dispatch({ type: "attempt", number, event }),
      explainWait: (reason) => {
        if (reason !== this.#record.waitingFor) this.#dispatch({ type: "waiting", reason });
      },
    });
  }

  async #judge(stopping: AbortSignal): Promise<void> {
    const record = this.#record;
    const { judge } = record;
    const runs = new Ranking(record).contenders.slice(0, MOST_JUDGED);
    if (!judge || judge.opinions || runs.length < 2 || !record.attempts.every(hasEnded)) return;
    if (spentOn(record) >= record.limits.maxCost) {
      const problem = "The judge was not asked, since the race has reached its limit on spending.";
      return this.#dispatch({ type: "judged", verdict: { cost: 0, problem } });
    }
    this.#dispatch({ type: "waiting", reason: `The judge is reading ${counted(runs.length, "run")}.` });
    this.#dispatch({ type: "judged", verdict: await askJudge(this.#lab, record, judge, runs, stopping) });
  }

  #dispatch(action: RaceAction): void {
    this.#record = reduce(this.#record, action);
    if (spentOn(this.#record) >= this.#record.limits.maxCost) this.#outOfMoney.abort();
    const canWait = action.type === "attempt" && !["answered", "ended"].includes(action.event.type);
    if (canWait) this.#saveTimer ??= setTimeout(() => this.#save(), SAVE_MS);
    else this.#save();
    if (action.type !== "ended") this.#controls.onChange(this.#record);
  }

  #save(): void {
    clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
    try {
      saveRace(this.#lab.store.home, this.#record);
    } catch (error) {
      // No more is spent here on what cannot be recorded.
      this.#saveFailed.abort(error);
    }
  }

  #requireSaved(): RaceRecord {
    const { aborted, reason } = this.#saveFailed.signal;
    if (!aborted) return this.#record;
    const outcome = this.#record.workers?.posting ? "goes on without this process" : "was stopped";
    throw new OffshootError(
      "IO_ERROR",
      `The race ${outcome}, since it could not be saved (${reason}). Its forks are kept.`,
    );
  }
}
