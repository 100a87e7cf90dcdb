const FIRST_SLOTS = 16;
const FULLEST = 0.75;
const LEAST_RELEASED_SLOTS = 4096;

/**
 * A map from whole numbers of up to 53 bits to those of up to 31, for one item per record of a transcript. It is outside
 * V8's heap: a `Map` that large makes V8 grow its young generation, which costs far more memory than the items do.
 */
export class NumberMap {
  #keys = new Float64Array(FIRST_SLOTS);
  /** Each value plus one, so that zero is an empty slot. */
  #values = new Uint32Array(FIRST_SLOTS);
  #size = 0;

  get size(): number {
    return this.#size;
  }

  has(key: number): boolean {
    return this.#values[this.#slotOf(key)] !== 0;
  }

  get(key: number): number | undefined {
    const stored = this.#values[this.#slotOf(key)];
    return stored ? stored - 1 : undefined;
  }

  set(key: number, value: number): void {
    const slot = this.#slotOf(key);
    if (this.#values[slot] === 0) this.#size++;
    this.#keys[slot] = key;
    this.#values[slot] = value + 1;
    if (this.#size > this.#keys.length * FULLEST) this.#grow();
  }

  clear(): void {
    release(this.#keys, this.#values);
    this.#keys = new Float64Array(FIRST_SLOTS);
    this.#values = new Uint32Array(FIRST_SLOTS);
    this.#size = 0;
  }

  /** The slot that has the key, or the empty one where it would go. The keys are hashes, so their low bits will do. */
  #slotOf(key: number): number {
    const mask = this.#keys.length - 1;
    let slot = key & mask;
    while (this.#values[slot] !== 0 && this.#keys[slot] !== key) slot = (slot + 1) & mask;
    return slot;
  }

  #grow(): void {
    const [keys, values] = [this.#keys, this.#values];
    this.#keys = new Float64Array(2 * keys.length);
    this.#values = new Uint32Array(2 * keys.length);
    for (let from = 0; from < keys.length; from++) {
      const key = keys[from] ?? 0;
      const stored = values[from];
      if (!stored) continue;
      const slot = this.#slotOf(key);
      this.#keys[slot] = key;
      this.#values[slot] = stored;
    }
    release(keys, values);
  }
}

/** Hands the arrays' memory to young garbage, which is soon collected. Old garbage might stay for the whole import. */
function release(keys: Float64Array<ArrayBuffer>, values: Uint32Array<ArrayBuffer>): void {
  if (keys.length >= LEAST_RELEASED_SLOTS)
    structuredClone(undefined, { transfer: [keys.buffer, values.buffer] });
}
