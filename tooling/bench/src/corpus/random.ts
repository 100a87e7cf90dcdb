/** A log-normal size. */
export type Size = readonly [median: number, sigma: number, cap: number];

/** A small deterministic random source (32-bit xorshift) seeded from any string. */
export class Random {
  #state = 0x2f6e2b1;

  constructor(seed: string) {
    for (const char of seed) this.#state = (Math.imul(this.#state, 131) + (char.codePointAt(0) ?? 0)) | 0;
    this.#state ||= 1;
    for (let i = 0; i < 20; i++) this.uint32(); // let similar seeds drift apart
  }

  uint32(): number {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return this.#state >>> 0;
  }

  /** A number strictly between 0 and 1. */
  unit(): number {
    return this.uint32() / 2 ** 32;
  }

  int(min: number, max: number): number {
    return min + Math.floor(this.unit() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.unit() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return itemAt(items, this.int(0, items.length - 1));
  }

  /** Eight hex digits. Xorshift never repeats within its period, so these are unique. */
  hex(): string {
    return this.uint32().toString(16).padStart(8, "0");
  }

  size([median, sigma, cap]: Size): number {
    const normal = Math.sqrt(-2 * Math.log(this.unit())) * Math.cos(2 * Math.PI * this.unit());
    return Math.max(1, Math.min(cap, Math.round(median * Math.exp(sigma * normal))));
  }

  base64(byteCount: number): string {
    const bytes = Buffer.alloc(Math.ceil(byteCount / 4) * 4);
    for (let i = 0; i < bytes.length; i += 4) bytes.writeUInt32LE(this.uint32(), i);
    return bytes.toString("base64");
  }

  /** A version-7 UUID for the given time in milliseconds. */
  uuid(time: number): string {
    const t = time.toString(16).padStart(12, "0");
    const r = this.hex() + this.hex() + this.hex();
    return `${t.slice(0, 8)}-${t.slice(8)}-7${r.slice(0, 3)}-8${r.slice(3, 6)}-${r.slice(6, 18)}`;
  }
}

export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items.at(index);
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}
