import { randomBytes } from "node:crypto";
import type { WireEvent } from "@offshoot/client";

export interface Frame {
  /** Give the last one seen to `read` to go on from there. */
  id: string;
  json: string;
}

/** Kept for clients that reconnect. */
const KEPT_CHARACTERS = 1024 * 1024;
/** More is kept for a moment, so that one large event does not push out what a prompt reader has yet to take. */
const BURST_CHARACTERS = 128 * 1024 * 1024;
const BURST_MS = 2000;

/**
 * The recent events of one session. Readers pull from this one log at their own pace and have no queues,
 * so a slow or vanished one costs no memory. One that falls off the end is told to `resync`.
 */
export class EventChannel {
  /** Tells this channel's ids from those of an earlier one, as after a restart. */
  readonly #epoch = randomBytes(4).toString("hex");
  readonly #log = new Map<number, { json: string; time: number }>();
  readonly #readers = new Set<() => void>();
  #characters = 0;
  #next = 1;
  /** Where the message that is now streaming began, so that a new reader gets all of it. */
  #messageStart: number | undefined;
  #closed = false;
  lastUsed: number = Date.now();

  get readerCount(): number {
    return this.#readers.size;
  }

  publish(event: WireEvent): void {
    const json = JSON.stringify(event);
    if (event.type === "message_start") this.#messageStart = this.#next;
    if (event.type === "message_end" || event.type === "agent_settled") this.#messageStart = undefined;
    this.#log.set(this.#next++, { json, time: Date.now() });
    this.#characters += json.length;
    this.trim();
    for (const wake of this.#readers) wake();
  }

  trim(): void {
    for (const [number, { json, time }] of this.#log) {
      if (this.#characters <= (Date.now() - time < BURST_MS ? BURST_CHARACTERS : KEPT_CHARACTERS)) return;
      this.#log.delete(number);
      this.#characters -= json.length;
    }
  }

  /** Ends every reader, once it has taken what is left. */
  close(): void {
    this.#closed = true;
    for (const wake of this.#readers) wake();
  }

  /** Yields `greeting`, then each event after `lastId`, or from now on, until `signal` or `close`. */
  read(
    greeting: WireEvent | undefined,
    lastId: string | undefined,
    signal: AbortSignal,
  ): AsyncGenerator<Frame> {
    const [epoch, seen] = lastId?.split("-") ?? [];
    const known = epoch === this.#epoch && /^\d+$/.test(seen ?? "") && Number(seen) < this.#next;
    const start = lastId === undefined ? (this.#messageStart ?? this.#next) : known ? Number(seen) + 1 : 0;
    return this.#frames(greeting, start, signal);
  }

  async *#frames(greeting: WireEvent | undefined, start: number, signal: AbortSignal): AsyncGenerator<Frame> {
    let resume = (): void => undefined;
    const wake = (): void => resume();
    const leave = (): void => {
      this.#readers.delete(wake);
      this.lastUsed = Date.now();
      wake();
    };
    if (signal.aborted) return;
    this.#readers.add(wake);
    signal.addEventListener("abort", leave);
    try {
      let position = start;
      const frame = (json: string): Frame => ({ id: `${this.#epoch}-${position - 1}`, json });
      if (greeting) yield frame(JSON.stringify(greeting));
      while (!signal.aborted) {
        if (position < this.#next) {
          const json = this.#log.get(position)?.json;
          position = json === undefined ? this.#next : position + 1;
          yield frame(json ?? '{"type":"resync"}');
        } else if (this.#closed) {
          return;
        } else {
          await new Promise<void>((resolve) => {
            resume = resolve;
          });
        }
      }
    } finally {
      signal.removeEventListener("abort", leave);
      leave();
    }
  }
}
