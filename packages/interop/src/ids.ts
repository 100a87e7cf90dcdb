// Ids follow from the source, so that importing again, in any order and on any machine, gives the same ones.
import { createHash } from "node:crypto";
import { NumberMap } from "./number-map.ts";

const USABLE_SESSION_ID = /^\w[\w-]{0,99}$/;
/** Of a longer text, only its two ends and its length count. */
const HASHED_CHARACTERS = 2000;

/** The source's own id, if it can be part of a file's name. */
export function sessionIdFor(sourceId: string): string {
  return USABLE_SESSION_ID.test(sourceId) ? sourceId : derivedUuid(sourceId);
}

export function derivedUuid(...parts: string[]): string {
  const hex = createHash("sha256").update(parts.join("\0")).digest("hex");
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-8${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}

/** 53 bits. As a key it takes a fraction of the room of the text. */
export function fingerprint(whole: string): number {
  const text =
    whole.length > 2 * HASHED_CHARACTERS
      ? whole.slice(0, HASHED_CHARACTERS) + whole.length + whole.slice(-HASHED_CHARACTERS)
      : whole;
  // Signed from the start, so that the loop works on 32-bit integers alone.
  let low = 0x811c9dc5 | 0;
  let high = 0x9747b28c | 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x5bd1e995);
    high ^= high >>> 15;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

export function entryIdFor(key: string): string {
  return entryIdOf(fingerprint(key));
}

const HEX_PAIRS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** The low 32 bits, as eight hexadecimal digits. `toString(16)` is slow for numbers this large. */
export function entryIdOf(number: number): string {
  const pair = (shift: number): string | undefined => HEX_PAIRS[(number >>> shift) & 0xff];
  return `${pair(24)}${pair(16)}${pair(8)}${pair(0)}`;
}

/** The ids of one session. A key that is taken gets the next id of its own, so earlier ids never depend on later ones. */
export class EntryIds {
  /** How often each has been asked for. */
  readonly #taken = new NumberMap();

  readonly #check: ((id: string) => void) | undefined;

  /** @param check Sees each id. It throws for one that may have been given out before this began. */
  constructor(check?: (id: string) => void) {
    this.#check = check;
  }

  next(key: string): string {
    let number = fingerprint(key) | 0;
    for (let count = this.#taken.get(number); count !== undefined; count = this.#taken.get(number)) {
      this.#taken.set(number, count + 1);
      number = fingerprint(`${number} ${count}`) | 0;
    }
    this.#taken.set(number, 1);
    const id = entryIdOf(number);
    this.#check?.(id);
    return id;
  }
}
