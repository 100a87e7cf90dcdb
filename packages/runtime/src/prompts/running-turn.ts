import { bestEffort } from "@offshoot/disk";
import type { Agent, AgentEvent, AgentPrompt, Disposition, Queue } from "../engine.ts";
import type { LiveSession } from "../live-session.ts";
import type { WholePrompt } from "./request.ts";
import { changesModel, send } from "./send.ts";
import type { QueueFile } from "./unsent.ts";

type Behavior = NonNullable<AgentPrompt["streamingBehavior"]>;

interface Queued {
  prompt: WholePrompt;
  behavior: Behavior;
  /** `held` here until the agent is done; `handed over` to its own queue; or `starting` a run of its own. */
  state: "held" | "handed over" | "starting";
}

/**
 * A turn, with the prompts that join it. A follow-up is held here, whole, and sent when the agent is done, so that its
 * model and its selections apply only then. A steering prompt goes to the agent at once, and is kept here until it is saved.
 */
export class RunningTurn {
  /** False once no further prompt can join. */
  isOpen = true;
  /** What its agent asked to do, and was refused. */
  readonly refused: string[] = [];
  readonly #live: LiveSession;
  readonly #agent: Agent;
  readonly #file: QueueFile | undefined;
  readonly #tell: (event: AgentEvent) => void;
  #queued: Queued[] = [];
  #isStopped = false;
  /** Stands for the latest call of `finish`, which alone sends what is held. */
  #lastRun: object | undefined;
  /** The agent's word that it is done, kept back while a follow-up is still to run. */
  #withheld: AgentEvent | undefined;

  constructor(
    live: LiveSession,
    agent: Agent,
    file: QueueFile | undefined,
    tell: (event: AgentEvent) => void,
  ) {
    this.#live = live;
    this.#agent = agent;
    this.#file = file;
    this.#tell = tell;
  }

  /** The texts that are waiting, here and in the agent. */
  get queue(): Queue {
    return this.#withHeld(this.#agent.state().queue);
  }

  /** Sends the prompt that begins the turn. */
  begin(prompt: WholePrompt): ReturnType<Agent["prompt"]> {
    return send(this.#live, this.#agent, prompt, undefined, () => undefined);
  }

  /** Adds a prompt to the turn. Unless `canHold`, nobody is waiting in `finish` to send it, so the agent must take it. */
  async join(
    prompt: WholePrompt,
    behavior: Behavior,
    canHold: boolean,
  ): Promise<{ disposition: Disposition; settled?: Promise<void> }> {
    const isHeld = canHold && !this.#suitsAgent(prompt, behavior);
    const item: Queued = { prompt, behavior, state: isHeld ? "held" : "handed over" };
    this.#file?.save([...this.#queued, item].map((each) => each.prompt));
    this.#queued.push(item);
    if (isHeld) {
      this.#announce();
      return { disposition: "queued" };
    }
    let disposition: Disposition | undefined;
    try {
      const sent = await send(this.#live, this.#agent, prompt, behavior, () => this.#remove([item]));
      disposition = sent.disposition;
      return sent;
    } finally {
      if (disposition !== "queued") this.#remove([item]);
    }
  }

  /** Waits for the agent's run, and then runs each held prompt. Any that cannot be sent stays on the disk, as unsent. */
  async finish(settled: Promise<void> | undefined): Promise<void> {
    const run = {};
    [this.#lastRun, this.isOpen] = [run, true];
    try {
      await settled;
      for (let next = this.#next(); next && this.#lastRun === run; next = this.#next()) await this.#run(next);
    } finally {
      if (this.#lastRun === run) this.close();
      if (this.#lastRun === run && this.#withheld) this.#tell(this.#withheld);
    }
  }

  close(): void {
    this.isOpen = false;
    this.#file?.close();
    const wasHolding = this.#next() !== undefined;
    this.#queued = [];
    if (wasHolding) this.#announce();
  }

  /** Empties the queue. Returns its texts, with those that extensions queued, and its whole prompts. */
  clear(): { texts: Queue; prompts: WholePrompt[] } {
    const waiting = this.#queued.filter(({ state }) => state !== "starting");
    const held = this.#withHeld({ steering: [], followUp: [] });
    this.#remove(waiting);
    const { steering, followUp } = this.#agent.clearQueue();
    if (held.steering.length + held.followUp.length > 0) this.#announce();
    return {
      texts: { steering: [...steering, ...held.steering], followUp: [...followUp, ...held.followUp] },
      prompts: waiting.map(({ prompt }) => prompt),
    };
  }

  /** Sends nothing more. With `keepsQueue`, what is waiting stays on the disk, as unsent. */
  stop({ keepsQueue }: { keepsQueue: boolean }): void {
    this.#isStopped = true;
    if (keepsQueue) this.close();
    this.clear();
  }

  /** An agent's event as listeners should hear it, if they should. */
  translate(event: AgentEvent): AgentEvent | undefined {
    if (event.type === "permission_refused") this.refused.push(event.request);
    if (event.type === "queue_update") return { ...event, ...this.#withHeld(event) };
    if (event.type !== "agent_settled") return event;
    this.#withheld = this.#next() && event;
    return this.#withheld ? undefined : event;
  }

  /** Whether the agent's own queue is the place for a prompt. */
  #suitsAgent({ text, model, thinkingLevel }: WholePrompt, behavior: Behavior): boolean {
    const agent = this.#agent;
    if (!agent.isStreaming || agent.canSteer === false) return false;
    if (behavior === "steer") return true;
    // An extension's command runs at once, and does not wait its turn.
    const command = /^\/(\S+)/.exec(text)?.[1];
    if (
      command &&
      agent.capabilities().commands.some(({ name, source }) => name === command && source === "extension")
    )
      return true;
    // The user may have asked the agent to take all follow-ups together.
    const state = agent.state();
    const isAlike =
      !changesModel(agent, model) && (thinkingLevel ?? state.thinkingLevel) === state.thinkingLevel;
    return state.settings?.followUpMode === "all" && isAlike && !this.#next();
  }

  #next(): Queued | undefined {
    const held = this.#queued.filter(({ state }) => state === "held");
    return held.find(({ behavior }) => behavior === "steer") ?? held[0];
  }

  async #run(item: Queued): Promise<void> {
    this.#live.requireSaved();
    item.state = "starting";
    this.#announce();
    const { disposition, settled } = await send(this.#live, this.#agent, item.prompt, "followUp", () =>
      this.#remove([item]),
    );
    if (disposition === "handled") this.#remove([item]);
    // A stop that came while the prompt was on its way in found nothing to stop.
    await Promise.all([settled, this.#isStopped && this.#agent.abort()]);
  }

  #remove(items: readonly Queued[]): void {
    if (!items.some((item) => this.#queued.includes(item))) return;
    this.#queued = this.#queued.filter((item) => !items.includes(item));
    // At worst, a prompt that was sent is offered again.
    bestEffort(() => this.#file?.save(this.#queued.map(({ prompt }) => prompt)));
  }

  #withHeld({ steering, followUp }: Queue): Queue {
    const held = (wanted: Behavior): string[] =>
      this.#queued.flatMap(({ state, behavior, prompt }) =>
        state === "held" && behavior === wanted ? prompt.text : [],
      );
    return { steering: [...steering, ...held("steer")], followUp: [...followUp, ...held("followUp")] };
  }

  #announce(): void {
    // It passes through `translate`, which adds what is held here.
    this.#tell({ type: "queue_update", ...this.#agent.state().queue });
  }
}
