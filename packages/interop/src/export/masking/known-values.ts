import type { Found } from "./rules.ts";

/** No value that is looked for is shorter. */
export const SHORTEST_KNOWN = 8;
const FILTER_SIZE = 2 ** 20;

/** Finds any of many values in a text, in a time that hardly depends on how many there are. */
export class KnownValues {
  readonly #kinds: ReadonlyMap<string, string>;
  readonly #sorted: string[];
  readonly #longest: number;
  /** Marks the hash of each value's start, which rules out nearly every place in a text. */
  readonly #starts = new Uint8Array(FILTER_SIZE);

  /** @param kinds The kind of each value. */
  constructor(kinds: ReadonlyMap<string, string>) {
    this.#kinds = kinds;
    this.#sorted = [...kinds.keys()].sort();
    this.#longest = this.#sorted.reduce((most, { length }) => Math.max(most, length), 0);
    for (const value of this.#sorted) this.#starts[hashAt(value, 0)] = 1;
  }

  find(text: string): Found[] {
    const found: Found[] = [];
    if (this.#sorted.length === 0) return found;
    for (let start = 0; start + SHORTEST_KNOWN <= text.length; start++) {
      if (!this.#starts[hashAt(text, start)]) continue;
      const value = this.#longestStartOf(text.slice(start, start + this.#longest));
      if (!value) continue;
      found.push({ kind: this.#kinds.get(value) ?? "secret", start, end: start + value.length });
      start += value.length - 1;
    }
    return found;
  }

  /** A value that starts the text sorts just before it, or else starts the value that does. */
  #longestStartOf(text: string): string | undefined {
    for (let rest = text; rest.length >= SHORTEST_KNOWN; ) {
      const nearest = this.#lastUpTo(rest);
      if (nearest === undefined || rest.startsWith(nearest)) return nearest;
      let shared = 0;
      while (nearest[shared] === rest[shared]) shared++;
      rest = rest.slice(0, shared);
    }
    return undefined;
  }

  #lastUpTo(text: string): string | undefined {
    let [low, high] = [0, this.#sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#sorted[middle] ?? "") <= text) low = middle + 1;
      else high = middle;
    }
    return this.#sorted[low - 1];
  }
}

function hashAt(text: string, start: number): number {
  let hash = 0;
  for (let at = start; at < start + SHORTEST_KNOWN; at++) hash = (hash * 31 + text.charCodeAt(at)) | 0;
  return hash & (FILTER_SIZE - 1);
}
