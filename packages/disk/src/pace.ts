import { setImmediate } from "node:timers/promises";
import { OffshootError } from "@offshoot/session-format";

const STRETCH_MS = 20;

/** Lets long synchronous work give way now and then: to other requests, to progress, and to a stop. */
export class Pace {
  readonly #signal: AbortSignal | undefined;
  readonly #onPause: (() => void) | undefined;
  #due = 0;

  constructor(signal?: AbortSignal, onPause?: () => void) {
    this.#signal = signal;
    this.#onPause = onPause;
  }

  get isDue(): boolean {
    return performance.now() >= this.#due;
  }

  /** The items of a long loop, with a pause between them whenever one is due. */
  async *over<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
    for (const item of items) {
      if (this.isDue) await this.pause();
      yield item;
    }
  }

  /** Throws `CANCELLED` once the signal has aborted. */
  async pause(): Promise<void> {
    this.#onPause?.();
    await setImmediate();
    if (this.#signal?.aborted) throw new OffshootError("CANCELLED", "It was stopped.");
    this.#due = performance.now() + STRETCH_MS;
  }
}
