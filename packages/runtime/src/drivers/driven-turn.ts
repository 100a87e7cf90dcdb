import { randomUUID } from "node:crypto";
import { OffshootError, type TurnNote } from "@offshoot/session-format";
import { duration } from "@offshoot/session-format/internal/shared";
import * as z from "zod";
import type { AgentEvent, AgentPrompt } from "../engine.ts";
import { type Conversation, type DriverPrompt, driverEventSchema } from "./driver.ts";
import type { ReplyWriter } from "./reply-writer.ts";

/** A driver that has not ended its turn this long after `cancel` is left behind. */
const CANCEL_GRACE_MS = 5000;
const LOOKS_IN_A_SILENCE = 20;

export interface Steer {
  prompt: AgentPrompt;
  saved(entryId: string): void;
}

export interface TurnHost {
  title: string;
  sessionId: string;
  conversation: Conversation;
  replies: ReplyWriter;
  signal: AbortSignal;
  /** How long the agent may say nothing, unless it is waiting for the user. */
  silenceMs: number;
  isWaitingForUser(): boolean;
  /** The prompt as the driver gets it. */
  worded(prompt: AgentPrompt): DriverPrompt;
  /** Saves a prompt that steers, between two checkpoints. */
  saveSteer(steer: Steer): Promise<void>;
  emit(event: AgentEvent): void;
}

/** One turn of a driver's agent, with the prompts that steer it. */
export class DrivenTurn {
  /** False once the agent's events have ended. */
  isRunning = true;
  readonly #host: TurnHost;
  /** The prompts that the model has not got yet, by id. */
  readonly #steers = new Map<string, Steer & { isWithdrawn?: boolean; isSent?: boolean }>();
  #hasBegun = false;
  #heardAt = performance.now();
  #bookmark: TurnNote["bookmark"];

  constructor(host: TurnHost) {
    this.#host = host;
  }

  get waiting(): string[] {
    return [...this.#steers.values()].flatMap(({ prompt, isWithdrawn }) => (isWithdrawn ? [] : prompt.text));
  }

  /** Writes the turn, to its last reply. Resolves with whether it ended well. */
  async run(first: DriverPrompt): Promise<boolean> {
    const { signal, replies } = this.#host;
    let failure: string | undefined;
    try {
      if (!signal.aborted) await this.#follow(first);
    } catch (error) {
      failure = error instanceof Error ? error.message : String(error);
    }
    this.isRunning = false;
    const note = this.#bookmark && { bookmark: this.#bookmark };
    if (signal.aborted) replies.end("aborted", undefined, note);
    else replies.end(failure === undefined ? "stop" : "error", failure, note);
    return !signal.aborted && failure === undefined;
  }

  steer(steer: Steer): void {
    this.#steers.set(randomUUID(), steer);
    this.#announce();
    this.#sendSteers();
  }

  /** Returns the texts that were waiting. */
  withdrawSteers(): string[] {
    const { waiting } = this;
    for (const [id, steer] of this.#steers) {
      if (steer.isSent && !steer.isWithdrawn) void quietly(() => this.#host.conversation.withdraw?.(id));
      steer.isWithdrawn = true;
    }
    if (waiting.length > 0) this.#announce();
    return waiting;
  }

  #sendSteers(): void {
    const { conversation, worded } = this.#host;
    for (const [id, steer] of this.#steers) {
      if (!this.#hasBegun || steer.isSent || steer.isWithdrawn) continue;
      steer.isSent = true;
      // One that the agent will not take is sent as a prompt when it is done.
      void quietly(() => conversation.steer?.({ ...worded(steer.prompt), id }));
    }
  }

  /** Reads the agent's events until they end, or until it has had its time to stop or to speak. */
  async #follow(first: DriverPrompt): Promise<void> {
    const { conversation, signal, silenceMs, title, isWaitingForUser } = this.#host;
    const cancel = (): Promise<void> => quietly(() => conversation.cancel());
    const timers: NodeJS.Timeout[] = [];
    const givenUp = new Promise<void>((resolve, reject) => {
      signal.addEventListener("abort", () => {
        if (!this.isRunning) return;
        timers.push(setTimeout(resolve, CANCEL_GRACE_MS));
        void cancel();
      });
      // Looks are counted, and not time, so that a machine that has slept does not take its agent for hung.
      let [silentLooks, lastHeardAt] = [0, this.#heardAt];
      const look = (): void => {
        silentLooks = lastHeardAt === this.#heardAt && !isWaitingForUser() ? silentLooks + 1 : 0;
        lastHeardAt = this.#heardAt;
        if (silentLooks < LOOKS_IN_A_SILENCE) return;
        const advice = "Send the prompt again, or raise agentSilenceSeconds in the settings.";
        reject(new Error(`${title} said nothing for ${duration(silenceMs)}, so it was ended. ${advice}`));
      };
      timers.push(setInterval(look, Math.min(silenceMs / LOOKS_IN_A_SILENCE, 2 ** 30)));
    });
    try {
      await Promise.race([this.#read(first), givenUp]);
    } catch (error) {
      // The agent may still be at work, as when it was its event that was refused.
      void cancel();
      throw error;
    } finally {
      for (const timer of timers) clearTimeout(timer);
    }
  }

  async #read(first: DriverPrompt): Promise<void> {
    const { conversation, signal, worded } = this.#host;
    for (let prompt = first; ; ) {
      for await (const event of conversation.prompt(prompt)) {
        if (!this.isRunning) return;
        await this.#take(event);
      }
      const [id, next] = [...this.#steers].find(([, { isWithdrawn }]) => !isWithdrawn) ?? [];
      this.isRunning &&= !signal.aborted && next !== undefined;
      if (!this.isRunning || id === undefined || !next) return;
      this.#hasBegun = false;
      await this.#saveSteer(id);
      if (signal.aborted) return;
      prompt = worded(next.prompt);
    }
  }

  async #take(given: unknown): Promise<void> {
    const { data: event, error } = driverEventSchema.safeParse(given);
    if (error)
      throw new OffshootError(
        "ENGINE_FAILED",
        `The driver sent an event that is not valid. ${z.prettifyError(error)}`,
      );
    const { emit, replies, sessionId } = this.#host;
    [this.#heardAt, this.#hasBegun] = [performance.now(), true];
    this.#sendSteers();
    switch (event.type) {
      case "alive":
        return;
      case "warning":
        return emit(event);
      case "retry": {
        const { attempt, maxAttempts, message: errorMessage } = event;
        return emit({ type: "auto_retry_start", attempt, maxAttempts, errorMessage });
      }
      case "bookmark":
        this.#bookmark = { sessionId, data: event.bookmark };
        return;
      case "steered":
        return this.#saveSteer(event.id);
      default:
        return replies.add(event);
    }
  }

  async #saveSteer(id: string): Promise<void> {
    const { replies, saveSteer, emit, title } = this.#host;
    const steer = this.#steers.get(id);
    if (!steer) return;
    this.#steers.delete(id);
    this.#bookmark = undefined;
    this.#announce();
    if (steer.isWithdrawn)
      emit({ type: "warning", message: `${title} already had the prompt that was taken back.` });
    replies.flush();
    await saveSteer(steer);
  }

  #announce(): void {
    this.#host.emit({ type: "queue_update", steering: this.waiting, followUp: [] });
  }
}

async function quietly(call: () => unknown): Promise<void> {
  try {
    await call();
  } catch {
    // The turn's own events say how it went.
  }
}
