import { existsSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { isHeld, tryLock } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { ADVICE } from "@offshoot/session-format/internal/shared";
import { pin, unpin } from "@offshoot/workspace/internal";
import type { Lab } from "../lab.ts";
import { type RaceLimits, withLimits } from "./plan.ts";
import {
  type Attempt,
  hasEnded,
  newAttempt,
  type RaceRecord,
  racePath,
  readRace,
  saveRace,
  spentOn,
} from "./record.ts";
import { runRace } from "./run.ts";
import { type RaceStatus, statusOf } from "./status.ts";

const POLL_MS = 100;
const LONGEST_STOP_MS = 30_000;
/** Someone who only looks at a race holds its lock for an instant. */
const LOCK_TRIES = 3;

export interface RunOptions extends RaceLimits {
  /** Stops the race, as `stop` does. */
  signal?: AbortSignal;
  /** Called once the race is on the disk, and at each change. */
  onChange?(status: RaceStatus): void;
}

/** A race that is planned, running or over. Any process can look at one, and stop it. */
export class Race {
  readonly #lab: Lab;
  #record: RaceRecord;

  /** Get one from `Experiments`. */
  constructor(lab: Lab, record: RaceRecord) {
    this.#lab = lab;
    this.#record = record;
  }

  get id(): string {
    return this.#record.id;
  }

  status(): RaceStatus {
    if (this.#record.state === "planned") return statusOf(this.#record, false);
    // The lock first: a race that ends in between is then not taken for one that crashed.
    const isLive = this.#isLive();
    const record = readRace(this.#lab.store.home, this.id);
    return statusOf(record, isLive && record.state === "running");
  }

  /**
   * Runs all that is left to do. An attempt that was cut short in its turn starts again, in a new fork.
   * A limit that is given replaces the race's own.
   */
  async run({ signal, onChange, ...limits }: RunOptions = {}): Promise<RaceStatus> {
    const { home } = this.#lab.store;
    const unlock = await this.#lock();
    const stopping = new AbortController();
    const watching = setInterval(() => existsSync(this.#path("stop")) && stopping.abort(), POLL_MS);
    try {
      rmSync(this.#path("stop"), { force: true });
      const record = this.#readyToRun(limits);
      // No session need name these files until a run has been forked from them.
      pin(home, this.#pinName, record.snapshot);
      saveRace(home, record);
      this.#record = record;

      const status = await runRace(
        this.#lab,
        record,
        AbortSignal.any([stopping.signal, ...(signal ? [signal] : [])]),
        onChange,
      );
      if (status.state === "finished") unpin(home, this.#pinName);
      return status;
    } finally {
      clearInterval(watching);
      rmSync(this.#path("stop"), { force: true });
      unlock();
    }
  }

  /** Ends its turns, checks and child processes, in whichever process it runs, and waits for that. What is done is kept. */
  async stop(): Promise<RaceStatus> {
    for (const deadline = Date.now() + LONGEST_STOP_MS; this.#isLive(); await setTimeout(POLL_MS)) {
      if (Date.now() > deadline)
        throw new OffshootError(
          "SESSION_BUSY",
          "The process that runs the race has been asked to stop, and has not yet.",
        );
      writeFileSync(this.#path("stop"), "");
    }
    rmSync(this.#path("stop"), { force: true });
    // A crash leaves the agents' commands running.
    for (const attempt of this.#record.state === "planned"
      ? []
      : readRace(this.#lab.store.home, this.id).attempts)
      this.#endStrays(attempt);
    return this.status();
  }

  /** Deletes the record. The forks stay, as ordinary sessions. */
  async forget(): Promise<void> {
    const unlock = await this.#lock();
    for (const ending of ["json", "stop", "lock"] as const) rmSync(this.#path(ending), { force: true });
    unpin(this.#lab.store.home, this.#pinName);
    unlock();
  }

  get #pinName(): string {
    return `race-${this.id}`;
  }

  #readyToRun(limits: RaceLimits): RaceRecord {
    const record =
      this.#record.state === "planned"
        ? structuredClone(this.#record)
        : readRace(this.#lab.store.home, this.id);
    if (record.permissions === "unchosen")
      throw new OffshootError(
        "INVALID_ARGUMENT",
        `Nobody is there to answer when an agent in a race asks for permission, so nothing was started. To go on, ${ADVICE.choosePermissions}.`,
      );
    record.limits = withLimits(record.limits, limits);
    const unanswered = record.attempts.filter((attempt) => !hasEnded(attempt) && !attempt.answered);
    if (unanswered.length > 0 && spentOn(record) >= record.limits.maxCost)
      throw new OffshootError(
        "LIMIT_EXCEEDED",
        `The race has spent its $${record.limits.maxCost}. Raise the limit to go on.`,
      );
    for (const attempt of record.attempts) this.#endStrays(attempt);
    for (const attempt of unanswered) record.abandonedCost += attempt.cost;
    record.attempts = record.attempts.map((attempt) =>
      unanswered.includes(attempt) ? newAttempt(attempt) : attempt,
    );
    return { ...record, state: "running" };
  }

  #endStrays({ state, fork }: Attempt): void {
    if (fork && ["preparing", "running", "checking"].includes(state))
      this.#lab.engine?.endProcesses?.(fork.sessionId);
  }

  async #lock(): Promise<() => void> {
    for (let tries = 0; tries < LOCK_TRIES; tries++) {
      const unlock = tryLock(this.#path("lock"));
      if (unlock) return unlock;
      await setTimeout(POLL_MS);
    }
    throw new OffshootError("SESSION_BUSY", "That race is running. Wait for it, or stop it.");
  }

  #isLive(): boolean {
    return existsSync(this.#path("lock")) && isHeld(this.#path("lock"));
  }

  #path(ending: Parameters<typeof racePath>[2]): string {
    return racePath(this.#lab.store.home, this.id, ending);
  }
}
