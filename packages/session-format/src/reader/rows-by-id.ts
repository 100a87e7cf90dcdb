import type { IdKey } from "./entry-id.ts";

/** An open-addressed hash table in one typed array: a `Map` of 100,000 ids takes a tenth of a whole scan. */
export class RowsById {
  readonly #textual = new Map<string, number>();
  /** Pairs of key and row + 1, so that zero marks a free slot. At most half are in use. */
  #slots: Int32Array;
  #count = 0;

  constructor(expected: number) {
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(expected + 128) + 2));
  }

  get(key: IdKey): number | undefined {
    if (typeof key === "string") return this.#textual.get(key);
    const stored = this.#slots[this.#slotOf(key) + 1];
    return stored ? stored - 1 : undefined;
  }

  set(key: IdKey, row: number): void {
    if (typeof key === "string") {
      this.#textual.set(key, row);
      return;
    }
    if (++this.#count * 4 > this.#slots.length) this.#grow();
    this.#put(key, row + 1);
  }

  #put(key: number, stored: number): void {
    const slot = this.#slotOf(key);
    this.#slots[slot] = key;
    this.#slots[slot + 1] = stored;
  }

  #slotOf(key: number): number {
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = (Math.imul(key, 0x9e3779b1) >>> Math.clz32(mask)) & mask;
    while (slots[slot + 1] !== 0 && slots[slot] !== key) slot = (slot + 2) & mask;
    return slot;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += 2) {
      const stored = old[slot + 1];
      if (stored) this.#put(old[slot] ?? 0, stored);
    }
  }
}
