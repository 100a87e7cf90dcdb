import { PassThrough } from "node:stream";
import type { DriverEvent } from "@offshoot/runtime";

/** One turn's events: put in as the agent speaks, and read by the runtime. */
export class TurnEvents implements AsyncIterable<DriverEvent> {
  readonly #stream = new PassThrough({ objectMode: true });
  #failure: unknown;

  get hasEnded(): boolean {
    return this.#stream.writableEnded;
  }

  add(...events: DriverEvent[]): void {
    for (const event of events) if (this.#stream.writable) this.#stream.write(event);
  }

  /** A failure is thrown only after all that came before it has been read. */
  end(failure?: unknown): void {
    if (this.hasEnded) return;
    this.#failure = failure;
    this.#stream.end();
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<DriverEvent> {
    yield* this.#stream;
    if (this.#failure) throw this.#failure;
  }
}

/** An agent's own words for a failure, and then what to do. */
export function withAdvice(failure: string, advice: string | undefined): string {
  return advice ? `${failure.replace(/[.\s]*$/, ".")} ${advice}` : failure;
}
