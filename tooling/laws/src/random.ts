import { createHash } from "node:crypto";

/** The same choices for the same seed. */
export class Random {
  readonly #seed: string;
  #drawn = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  /** From 0 to `limit` - 1. */
  below(limit: number): number {
    return (
      createHash("sha256")
        .update(`${this.#seed} ${this.#drawn++}`)
        .digest()
        .readUInt32BE() % limit
    );
  }

  chance(probability: number): boolean {
    return this.below(1000) < probability * 1000;
  }

  /** Undefined if there are none. */
  pick<Item>(items: readonly [Item, ...Item[]]): Item;
  pick<Item>(items: readonly Item[]): Item | undefined;
  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.below(items.length || 1)];
  }

  /** A name, as often as its weight says. */
  weighted<Name extends string>(weights: Readonly<Record<Name, number>>): Name {
    const names = (Object.keys(weights) as Name[]).flatMap((name): Name[] => Array(weights[name]).fill(name));
    return this.pick(names as [Name, ...Name[]]);
  }
}
