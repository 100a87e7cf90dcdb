// Indexes into the counters that the threads share.
/** The next position that nobody has claimed. */
const NEXT = 0;
/** The first position that nobody may claim yet. */
const LIMIT = 1;
const NO_LIMIT = 2 ** 31 - 1;

/** Hands out the positions in a list, each to one thread. */
export class Claims {
  readonly counters: Int32Array;

  /** @param counters Those of another thread's `Claims`, to share them. */
  constructor(counters: Int32Array = new Int32Array(new SharedArrayBuffer(8))) {
    this.counters = counters;
  }

  /** Undefined if all that are allowed have been claimed. */
  take(): number | undefined {
    for (;;) {
      const next = Atomics.load(this.counters, NEXT);
      if (next >= Atomics.load(this.counters, LIMIT)) return undefined;
      if (Atomics.compareExchange(this.counters, NEXT, next, next + 1) === next) return next;
    }
  }

  /** As `take`, but it waits until more are allowed. */
  takeWhenAllowed(): number {
    for (;;) {
      const limit = Atomics.load(this.counters, LIMIT);
      const position = this.take();
      if (position !== undefined) return position;
      Atomics.wait(this.counters, LIMIT, limit);
    }
  }

  allowUpTo(limit: number): void {
    Atomics.store(this.counters, LIMIT, limit);
    Atomics.notify(this.counters, LIMIT);
  }

  /** Every later claim gets a position past the list's end, which tells its thread to stop. */
  close(length: number): void {
    Atomics.store(this.counters, NEXT, length);
    this.allowUpTo(NO_LIMIT);
  }
}
