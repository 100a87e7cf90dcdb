import { randomUUID } from "node:crypto";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { isHeld, tryLock } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { ADVICE } from "@offshoot/session-format/internal/shared";
import { pin, unpin } from "@offshoot/workspace/internal";
import type { Lab } from "../lab.ts";
import type { Attempt } from "./attempt-state.ts";
import { fatesOf } from "./fates.ts";
import { type KeepRunOptions, type KeptRun, keepRun } from "./keep.ts";
import type { Plan } from "./plan.ts";
import {
  RACE_FILES,
  type RaceRecord,
  racePath,
  readRace,
  saveAttachments,
  saveRace,
  spentOn,
} from "./record.ts";
import { reduce, startsAfresh } from "./reduce.ts";
import { type RaceChanges, withChanges } from "./request.ts";
import { RaceRunning } from "./run.ts";
import type { ConnectWorkers, Workers } from "./runners/runner.ts";
import { requireSandbox } from "./runners/sandboxed.ts";
import { type RaceStatus, statusOf } from "./status.ts";

const POLL_MS = 100;
const LONGEST_STOP_MS = 30_000;
/** Someone who only looks at a race holds its lock for an instant. */
const LOCK_TRIES = 3;
const NEVER = new AbortController().signal;

export interface RunOptions extends RaceChanges {
  /** Stops the race, as `stop` does. */
  signal?: AbortSignal;
  /** For a process that is ending. A race on workers goes on without it; any other is stopped. */
  leaving?: AbortSignal;
  /** Called once the race is on the disk, and at each change. */
  onChange?(status: RaceStatus): void;
}

/** A race that is planned, running or over. Any process can look at one, and stop it. */
export class Race {
  readonly #lab: Lab;
  readonly #connectWorkers: ConnectWorkers | undefined;
  #plan: Plan;

  /** Get one from `Experiments`. */
  constructor(lab: Lab, plan: Plan, connectWorkers?: ConnectWorkers) {
    this.#lab = lab;
    this.#plan = plan;
    this.#connectWorkers = connectWorkers;
  }

  get id(): string {
    return this.#plan.record.id;
  }

  status(): RaceStatus {
    if (this.#isPlanned) return statusOf(this.#plan.record, false);
    // The lock first: a race that ends in between is then not taken for one that crashed.
    const isLive = this.#isLive();
    const record = this.#read();
    return statusOf(record, isLive && record.state === "running", fatesOf(this.#lab, record));
  }

  /**
   * Runs all that is left to do, or follows what workers are still doing. An attempt that was cut short in its turn
   * starts again, in a new fork. An option that is given replaces the race's own. Throws `CHECK_CANNOT_RUN`, with nothing
   * spent, if the check cannot run on the starting files.
   */
  async run({ signal = NEVER, leaving = NEVER, onChange, ...changes }: RunOptions = {}): Promise<RaceStatus> {
    const unlock = await this.#lock();
    const asked = new AbortController();
    const watching = setInterval(() => existsSync(this.#path("stop")) && asked.abort(), POLL_MS);
    try {
      rmSync(this.#path("stop"), { force: true });
      const before = withChanges(this.#read(), changes);
      await using workers = await this.#workersOf(before);
      const started = await this.#begin(before, workers);
      const record = await new RaceRunning(this.#lab, started, {
        stopping: AbortSignal.any([asked.signal, signal]),
        leaving,
        onChange: (changed) => onChange?.(statusOf(changed, true)),
      }).run(workers);
      if (record.state === "finished") unpin(this.#lab.store.home, this.#pinName);
      if (record.baseline?.state === "failed") throw cannotStart(record.baseline);
      return statusOf(record, false, fatesOf(this.#lab, record));
    } finally {
      clearInterval(watching);
      rmSync(this.#path("stop"), { force: true });
      unlock();
    }
  }

  /** Ends its turns, checks and child processes, wherever they run, and waits for that. What is done is kept. */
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
    const { workers, attempts } = this.#read();
    if (workers?.posting) return this.run({ signal: AbortSignal.abort() });
    // A crash leaves the agents' commands running.
    for (const attempt of attempts) this.#endStrays(attempt);
    return this.status();
  }

  /**
   * Keeps one run, and clears away the others' sessions, worktrees and git branches in one operation, which an undo takes back.
   * @param run A run's number, its session, or `winner`.
   */
  async keep(run: number | string, options: KeepRunOptions = {}): Promise<KeptRun> {
    const unlock = await this.#lock();
    try {
      return await keepRun(this.#lab, this.#read(), run, options);
    } finally {
      unlock();
    }
  }

  /** Deletes the record, and takes from the workers what they still have. The forks stay, as ordinary sessions. */
  async forget(): Promise<void> {
    const unlock = await this.#lock();
    try {
      const record = this.#read();
      const posting = record.workers?.posting;
      // A database that is gone must not keep the record here for ever.
      await using workers = posting && (await this.#workersOf(record).catch(() => undefined));
      if (posting) await workers?.clear(posting.id);
      for (const ending of RACE_FILES) rmSync(this.#path(ending), { force: true });
      unpin(this.#lab.store.home, this.#pinName);
    } finally {
      unlock();
    }
  }

  get #pinName(): string {
    return `race-${this.id}`;
  }

  get #isPlanned(): boolean {
    return this.#plan.record.state === "planned";
  }

  #read(): RaceRecord {
    return this.#isPlanned ? this.#plan.record : readRace(this.#lab.store.home, this.id);
  }

  async #workersOf({ workers }: RaceRecord): Promise<Workers | undefined> {
    if (!workers) return undefined;
    if (this.#connectWorkers) return this.#connectWorkers(workers.url, this.#lab);
    throw new OffshootError(
      "UNSUPPORTED",
      "This race runs on workers. Give `Experiments` the `connectWorkers` of @offshoot/workers.",
    );
  }

  /** Returns the record as it is then saved. */
  async #begin(before: RaceRecord, workers: Workers | undefined): Promise<RaceRecord> {
    const { store } = this.#lab;
    const { attachments, newSessionIn } = this.#plan;
    const posting = before.workers?.posting;
    let record = before;
    if (!posting || !(await workers?.has(posting.id))) {
      await this.#requireStartable(before);
      for (const attempt of before.attempts) this.#endStrays(attempt);
      record = reduce(before, { type: "started", postingId: workers && randomUUID() });
    }
    if (newSessionIn !== undefined) {
      using session = store.create(newSessionIn);
      session.appendSessionInfo(record.parent.title);
      const parent = { sessionId: session.getSessionId(), file: session.getSessionFile() ?? "" };
      record = { ...record, parent: { ...record.parent, ...parent } };
    }
    // No session need name these files until a run has been forked from them.
    pin(store.home, this.#pinName, record.snapshot);
    if (attachments) saveAttachments(store.home, this.id, attachments);
    saveRace(store.home, record);
    this.#plan = { record };
    return record;
  }

  async #requireStartable(record: RaceRecord): Promise<void> {
    const { permissions, attempts, limits, sandbox, workers } = record;
    if (permissions === "unchosen")
      throw new OffshootError(
        "INVALID_ARGUMENT",
        `Nobody is there to answer when an agent in a race asks for permission, so nothing was started. To go on, ${ADVICE.choosePermissions}.`,
      );
    if (attempts.some((attempt) => startsAfresh(record, attempt)) && spentOn(record) >= limits.maxCost)
      throw new OffshootError(
        "LIMIT_EXCEEDED",
        `The race has spent its $${limits.maxCost}. Raise the limit to go on.`,
      );
    if (sandbox && !workers && !this.#isPlanned)
      await requireSandbox(this.#lab, sandbox, [...new Set(attempts.flatMap(({ agent }) => agent ?? []))]);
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

  #path(ending: (typeof RACE_FILES)[number]): string {
    return racePath(this.#lab.store.home, this.id, ending);
  }
}

function cannotStart({ error = "", check }: Attempt): OffshootError {
  return new OffshootError("CHECK_CANNOT_RUN", error, {
    detail: check?.output.trim().split("\n").slice(-12).join("\n") || undefined,
  });
}
