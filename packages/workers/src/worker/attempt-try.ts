// One try of an attempt on a worker, from its claim to its result.
import { setTimeout as sleep } from "node:timers/promises";
import {
  type AttemptEvent,
  type Ending,
  endingFor,
  type Fork,
  runAttempt,
  type Task,
} from "@offshoot/experiments/internal";
import type { Parcel } from "@offshoot/sharing/internal";
import type { Claim } from "../database/claim.ts";
import { isUnreachable } from "../database/database.ts";
import { EventLog } from "./event-log.ts";
import type { RaceCopies } from "./race-copies.ts";
import type { RaceCopy } from "./race-copy.ts";

const REPORT_MS = 1000;
const KEEP_JOB_MS = 4000;
/** A worker that cannot report for this long stops, since nobody sees what it spends. A restart of the database takes less. */
const LONGEST_CUT_OFF_MS = 120_000;
/** An attempt that keeps killing its worker must not kill them all. */
const MOST_TRIES = 4;

/** What is the same for all that a worker runs. */
export interface Workplace {
  name: string;
  /** The worker's own Offshoot home. */
  home: string;
  copies: RaceCopies;
  /** The worker has the last word on the sandbox. */
  sandboxFor(task: Task): Task["sandbox"];
  mask(text: string): string;
  closing: AbortSignal;
}

export class AttemptTry {
  readonly #workplace: Workplace;
  readonly #claim: Claim;
  readonly #log: EventLog;
  readonly #stopping = new AbortController();
  readonly #outOfMoney = new AbortController();
  /** The attempt is not stopped, but is no longer this worker's to run. */
  readonly #lettingGo = new AbortController();
  #nextReport = new AbortController();
  #isOver = false;

  constructor(workplace: Workplace, claim: Claim) {
    this.#workplace = workplace;
    this.#claim = claim;
    this.#log = new EventLog(workplace.mask);
  }

  /** Returns how the attempt ended, or undefined if it was left to another worker. */
  async run(): Promise<Ending | undefined> {
    const reporting = this.#keepReporting();
    const { ending, result } = await this.#attempt().catch((error): { ending: Ending; result?: Parcel } => ({
      ending: endingFor(error, this.#workplace.closing),
    }));
    this.#isOver = true;
    this.#nextReport.abort();
    await reporting;

    const hasLetGo = this.#lettingGo.signal.aborted || this.#workplace.closing.aborted;
    if (ending.state === "stopped" && hasLetGo && !this.#stopping.signal.aborted)
      return void (await this.#persist(() => this.#claim.giveUp(this.#log.report())));
    this.#log.add(ending);
    const finish = (): Promise<boolean> =>
      this.#claim.finish(this.#log.report(), ending.state === "done", result);
    return (await this.#persist(finish)) ? ending : undefined;
  }

  async #attempt(): Promise<{ ending: Ending; result?: Parcel }> {
    if (this.#claim.try > MOST_TRIES) {
      const error = `It lost its worker ${MOST_TRIES} times, so it was given up. Look at what the workers printed.`;
      return { ending: { type: "ended", state: "failed", error } };
    }
    this.#emit({ type: "began", worker: this.#workplace.name });
    // Of all this, only fetching the race needs the database.
    return this.#persist(() => this.#workplace.copies.use(this.#claim.race, (copy) => this.#runIn(copy)));
  }

  async #runIn({ lab, start, task, takeResult }: RaceCopy): Promise<{ ending: Ending; result?: Parcel }> {
    const { name, home, closing, sandboxFor } = this.#workplace;
    let fork: Fork | undefined;
    const ending = await runAttempt({
      lab,
      start,
      task: { ...task, sandbox: sandboxFor(task) },
      // A fork that an order names would be a path on this machine.
      order: { ...this.#claim.order, answeredIn: undefined },
      worker: { name, home },
      stopping: AbortSignal.any([this.#stopping.signal, this.#lettingGo.signal, closing]),
      outOfMoney: this.#outOfMoney.signal,
      emit: (event) => {
        if (event.type === "forked") fork = event.fork;
        else if (event.type !== "ended") this.#emit(event);
      },
    });
    return { ending, result: fork && (await takeResult(fork)) };
  }

  #emit(event: AttemptEvent): void {
    this.#log.add(event);
    // Money is reported at once, since every worker's limit depends on it.
    if (event.type === "spent" || event.type === "began") this.#nextReport.abort();
  }

  async #keepReporting(): Promise<void> {
    let [sent, reportedAt, keptAt] = [0, performance.now(), performance.now()];
    while (!this.#isOver) {
      await sleep(REPORT_MS, undefined, { signal: this.#nextReport.signal }).catch(() => undefined);
      if (this.#isOver) return;
      this.#nextReport = new AbortController();
      try {
        const report = this.#log.report(sent);
        const { isHeld, isStopped, isOutOfMoney } = await this.#claim.report(report);
        [sent, reportedAt] = [report.revision, performance.now()];
        if (isStopped) this.#stopping.abort();
        if (isOutOfMoney) this.#outOfMoney.abort();
        if (!isHeld) this.#lettingGo.abort();
        if (reportedAt - keptAt < KEEP_JOB_MS) continue;
        await this.#claim.keepJob();
        keptAt = reportedAt;
      } catch {
        if (performance.now() - reportedAt > LONGEST_CUT_OFF_MS) this.#lettingGo.abort();
      }
    }
  }

  /** Waits for a database that is away, until the worker closes. */
  async #persist<Result>(work: () => Promise<Result>): Promise<Result> {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!isUnreachable(error) || this.#workplace.closing.aborted) throw error;
        await sleep(REPORT_MS);
      }
    }
  }
}
