import { LIMITS } from "../limits.ts";

export const INVALID = -1;
export const TOO_DEEP = -2;

const TAB = 0x09;
const CARRIAGE_RETURN = 0x0d;
const SPACE = 0x20;
const QUOTE = 0x22;
const PLUS = 0x2b;
const COMMA = 0x2c;
const MINUS = 0x2d;
const DOT = 0x2e;
const ZERO = 0x30;
const NINE = 0x39;
const COLON = 0x3a;
const OPEN_BRACKET = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE_BRACKET = 0x5d;
const LOWER_E = 0x65;
const LOWER_U = 0x75;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;

const decoder = new TextDecoder();
const LITERALS = ["true", "false", "null"];
const SIMPLE_ESCAPES = byteSet('"\\/bfnrt');
const HEX_DIGITS = byteSet("0123456789abcdefABCDEF");

/** A key to watch for. After a scan it holds where its value lies; as in `JSON.parse`, the last one wins. */
export class Field {
  readonly key: string;
  readonly children: readonly Field[];
  /** One bit for each child's `keyBit`. Most keys are not watched, and this rules them out in one test. */
  readonly childBits: number;
  readonly keyBit: number;
  keyStart = -1;
  start = -1;
  end = -1;

  constructor(key: string, children: readonly Field[] = []) {
    this.key = key;
    this.keyBit = keyBit(key.charCodeAt(0), key.length);
    this.children = children;
    this.childBits = children.reduce((bits, child) => bits | child.keyBit, 0);
  }

  get found(): boolean {
    return this.start >= 0;
  }

  clear(): void {
    this.start = -1;
    for (let i = 0; i < this.children.length; i++) {
      const child = this.children[i];
      if (child?.found) child.clear();
    }
  }
}

/**
 * Checks JSON without building it, and notes where the watched fields are. It accepts exactly what
 * `JSON.parse` accepts on one line, and allocates nothing, so memory stays flat however long the line is.
 *
 * Each private method takes the position of a token and returns the position after it, or a negative
 * result. A line feed is never white space and is invalid in a string, so a scan cannot leave its line.
 */
export class JsonScanner {
  readonly bytes: Uint8Array;
  /** Whether the last scan met bytes that are not UTF-8, which decode to U+FFFD. */
  sawInvalidUtf8 = false;
  /** Roughly how far the last scan got, whether or not it failed. */
  reached = 0;
  readonly #words: DataView;
  #sawEscape = false;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.#words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** The end of the object that starts at `start`, or `INVALID` or `TOO_DEEP`. */
  scanObject(start: number, root: Field): number {
    this.sawInvalidUtf8 = false;
    this.reached = start;
    root.clear();
    if (this.bytes[start] !== OPEN_BRACE) return INVALID;
    root.start = start;
    root.end = this.#object(start, 1, root);
    return root.end;
  }

  skipSpace(from: number): number {
    const { bytes } = this;
    for (let at = from; ; at++) {
      const byte = bytes[at] ?? 0;
      if (byte > SPACE || (byte !== SPACE && byte !== TAB && byte !== CARRIAGE_RETURN)) return at;
    }
  }

  #value(at: number, depth: number, field: Field | undefined): number {
    const byte = this.bytes[at];
    this.reached = at;
    if (byte === QUOTE) return this.#string(at);
    if (byte === OPEN_BRACE) return this.#object(at, depth + 1, field);
    if (byte === OPEN_BRACKET) return this.#array(at, depth + 1);
    if (byte === MINUS || isDigit(byte)) return this.#number(at);
    for (const literal of LITERALS) if (startsWith(this.bytes, at, literal)) return at + literal.length;
    return INVALID;
  }

  #object(start: number, depth: number, parent: Field | undefined): number {
    if (depth > LIMITS.nesting) return TOO_DEEP;
    const { bytes } = this;
    let at = this.skipSpace(start + 1);
    if (bytes[at] === CLOSE_BRACE) return at + 1;
    for (;;) {
      if (bytes[at] !== QUOTE) return INVALID;
      const keyStart = at;
      this.#sawEscape = false;
      at = this.#string(at);
      if (at < 0) return at;
      const field = parent && this.#watched(parent, keyStart, at);
      if (bytes[at] !== COLON) at = this.skipSpace(at);
      if (bytes[at] !== COLON) return INVALID;
      const valueStart = this.skipSpace(at + 1);
      if (field) {
        if (field.found) field.clear();
        field.keyStart = keyStart;
        field.start = valueStart;
      }
      at = bytes[valueStart] === QUOTE ? this.#string(valueStart) : this.#value(valueStart, depth, field);
      if (at < 0) return at;
      if (field) field.end = at;
      if (bytes[at] !== COMMA) at = this.skipSpace(at);
      if (bytes[at] !== COMMA) return bytes[at] === CLOSE_BRACE ? at + 1 : INVALID;
      at = this.skipSpace(at + 1);
    }
  }

  #watched(parent: Field, keyStart: number, keyEnd: number): Field | undefined {
    if (this.#sawEscape) {
      const key: unknown = JSON.parse(decoder.decode(this.bytes.subarray(keyStart, keyEnd)));
      return parent.children.find((child) => child.key === key);
    }
    const length = keyEnd - keyStart - 2;
    const bit = keyBit(this.bytes[keyStart + 1] ?? 0, length);
    if ((parent.childBits & bit) === 0) return undefined;
    for (let i = 0; i < parent.children.length; i++) {
      const child = parent.children[i];
      if (child?.keyBit !== bit || child.key.length !== length) continue;
      if (startsWith(this.bytes, keyStart + 1, child.key)) return child;
    }
    return undefined;
  }

  #array(start: number, depth: number): number {
    if (depth > LIMITS.nesting) return TOO_DEEP;
    const { bytes } = this;
    let at = this.skipSpace(start + 1);
    if (bytes[at] === CLOSE_BRACKET) return at + 1;
    for (;;) {
      at = this.#value(at, depth, undefined);
      if (at < 0) return at;
      at = this.skipSpace(at);
      if (bytes[at] !== COMMA) return bytes[at] === CLOSE_BRACKET ? at + 1 : INVALID;
      at = this.skipSpace(at + 1);
    }
  }

  #string(start: number): number {
    const { bytes } = this;
    const words = this.#words;
    const lastPair = bytes.length - 8;
    let at = start + 1;
    for (;;) {
      // Most of a session is plain text, so pass over it eight bytes at a time.
      while (at <= lastPair) {
        const first = specialBytes(words.getInt32(at, true));
        const second = specialBytes(words.getInt32((at + 4) | 0, true));
        if ((first | second) !== 0) {
          at = (at + (first !== 0 ? lowestByte(first) : 4 + lowestByte(second))) | 0;
          break;
        }
        at = (at + 8) | 0;
      }
      const byte = bytes[at] ?? 0;
      if (byte === QUOTE) return at + 1;
      this.reached = at;
      if (byte === BACKSLASH) {
        this.#sawEscape = true;
        if (SIMPLE_ESCAPES[bytes[at + 1] ?? 0]) at += 2;
        else if (isUnicodeEscape(bytes, at)) at += 6;
        else return INVALID;
      } else if (byte >= 0x80) {
        const length = utf8Length(bytes, at);
        if (length === 0) this.sawInvalidUtf8 = true;
        at += length || 1;
      } else if (byte < SPACE) return INVALID;
      else at++;
    }
  }

  #number(start: number): number {
    const { bytes } = this;
    let at = bytes[start] === MINUS ? start + 1 : start;
    at = bytes[at] === ZERO ? at + 1 : digits(bytes, at);
    if (at >= 0 && bytes[at] === DOT) at = digits(bytes, at + 1);
    if (at >= 0 && ((bytes[at] ?? 0) | 0x20) === LOWER_E) {
      at = digits(bytes, bytes[at + 1] === PLUS || bytes[at + 1] === MINUS ? at + 2 : at + 1);
    }
    return at;
  }
}

/** Each character of `prefix` stands for one byte. */
export function startsWith(bytes: Uint8Array, at: number, prefix: string): boolean {
  for (let i = 0; i < prefix.length; i++) if (bytes[at + i] !== prefix.charCodeAt(i)) return false;
  return true;
}

/**
 * Sets the top bit of each byte of `word` that is a quote, a backslash, a control character or not ASCII.
 * Subtracting sets it where the byte was smaller: XOR 2 moves a quote (0x22) down beside the control
 * characters, below 0x21, and XOR 0x5c makes a backslash zero. A borrow may flag bytes above a true hit,
 * so only the lowest flag can be trusted.
 */
function specialBytes(word: number): number {
  // With the top bits off nothing overflows, which would send V8 back to its interpreter.
  const ascii = word & 0x7f7f7f7f;
  return (((ascii ^ 0x02020202) - 0x21212121) | ((ascii ^ 0x5c5c5c5c) - 0x01010101) | word) & ~0x7f7f7f7f;
}

function lowestByte(flags: number): number {
  const bits = flags >>> 7;
  return (31 - Math.clz32(bits & -bits)) >> 3;
}

function keyBit(firstByte: number, length: number): number {
  return 1 << ((firstByte + length * 3) & 31);
}

function byteSet(characters: string): Uint8Array {
  const set = new Uint8Array(256);
  for (const character of characters) set[character.charCodeAt(0)] = 1;
  return set;
}

function isDigit(byte: number | undefined): boolean {
  return byte !== undefined && byte >= ZERO && byte <= NINE;
}

/** One digit or more. */
function digits(bytes: Uint8Array, start: number): number {
  let at = start;
  while (isDigit(bytes[at])) at++;
  return at === start ? INVALID : at;
}

function isUnicodeEscape(bytes: Uint8Array, backslash: number): boolean {
  if (bytes[backslash + 1] !== LOWER_U) return false;
  for (let i = 2; i < 6; i++) if (!HEX_DIGITS[bytes[backslash + i] ?? 0]) return false;
  return true;
}

/** The length of the multi-byte character at `at`, or 0 if it is ill-formed (Unicode, table 3-7). */
function utf8Length(bytes: Uint8Array, at: number): number {
  const lead = bytes[at] ?? 0;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  const second = bytes[at + 1] ?? 0;
  if (second < (lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80)) return 0;
  if (second > (lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf)) return 0;
  for (let i = 2; i < length; i++) if (((bytes[at + i] ?? 0) & 0xc0) !== 0x80) return 0;
  return length;
}
