import { SessionStore, type StoreOptions } from "@offshoot/session-manager";
import type { Agent, AgentEvent, Disposition } from "./engine.ts";
import type { Listeners } from "./events.ts";
import type { LiveSession } from "./live-session.ts";
import { RunningTurn } from "./prompts/running-turn.ts";
import { finishTurn, type TurnResult } from "./prompts/turn-result.ts";
import { QueueFile } from "./prompts/unsent.ts";
import type { AcceptedPrompt, Activity } from "./runtime-types.ts";
import { TurnReporter } from "./turn-reporter.ts";

type Busy = Exclude<Activity, "idle">;

/** What a runtime is waiting for, if anything: a turn with its queue, a shell command or a compaction. */
export class CurrentWork {
  readonly reporter: TurnReporter;
  readonly #listeners: Listeners;
  readonly #store: StoreOptions | undefined;
  readonly #activityNow: () => Activity;
  #work: { activity: Busy; ended: Promise<unknown>; finished?: Promise<TurnResult> } | undefined;
  #turn: RunningTurn | undefined;

  constructor(listeners: Listeners, store: StoreOptions | undefined, activityNow: () => Activity) {
    this.reporter = new TurnReporter(store);
    this.#listeners = listeners;
    this.#store = store;
    this.#activityNow = activityNow;
  }

  get activity(): Busy | undefined {
    return this.#work?.activity;
  }

  /** Resolves when the work has ended, however it ends. */
  get ended(): Promise<unknown> | undefined {
    return this.#work?.ended;
  }

  get turn(): RunningTurn | undefined {
    return this.#turn;
  }

  /** The result of the turn that is running. */
  get finished(): Promise<TurnResult> | undefined {
    return this.#work?.finished;
  }

  /** Marks the runtime busy until `work` ends. Whoever awaits the result finds it idle again. */
  track<Result>(activity: Busy, work: Promise<Result>): Promise<Result> {
    const tracked = work.finally(() => {
      if (this.#work === entry) this.#work = undefined;
      void this.#listeners.tell("activity", { activity: this.#activityNow() });
    });
    const entry = { activity, ended: tracked.catch(() => undefined) };
    this.#work = entry;
    void this.#listeners.tell("activity", { activity });
    return tracked;
  }

  async startTurn(
    live: LiveSession,
    agent: Agent,
    start: (turn: RunningTurn) => Promise<{ disposition: Disposition; settled?: Promise<void> }>,
  ): Promise<AcceptedPrompt> {
    const leafId = live.manager.getLeafId();
    const file = live.manager.isPersisted()
      ? new QueueFile(new SessionStore(this.#store).home, live.id)
      : undefined;
    const turn = new RunningTurn(live, agent, file, (event) => this.relay(event));
    const { disposition, settled } = await start(turn).catch((error) => {
      turn.close();
      throw error;
    });
    return { disposition, finished: this.follow(live, turn, settled, leafId) };
  }

  /** Makes a turn the current work, until its run and its queue have ended. */
  follow(
    live: LiveSession,
    turn: RunningTurn,
    settled: Promise<void> | undefined,
    startLeafId: string | null,
  ): Promise<TurnResult> {
    this.#turn = turn;
    const ended = turn.finish(settled).finally(() => {
      if (this.#turn === turn && !turn.isOpen) this.#turn = undefined;
    });
    const { refused } = turn;
    const result = finishTurn(live, ended, startLeafId).then((turnResult) =>
      refused.length > 0 ? { ...turnResult, refused } : turnResult,
    );
    this.reporter.follow(live, startLeafId, result);
    const finished = this.track("turn", result);
    if (this.#work) this.#work.finished = finished;
    return finished;
  }

  /** Passes an agent's event on to listeners, with what the turn's queue adds to it. */
  relay(event: AgentEvent): void {
    const told = this.#turn ? this.#turn.translate(event) : event;
    if (told) void this.#listeners.tell("agent", told);
  }
}
