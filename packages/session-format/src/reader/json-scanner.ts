import { LIMITS } from "../limits.ts";
import { JSON_WASM } from "./json-wasm.js";

const INVALID = -2;
export const TOO_DEEP = -1;

const TAB = 0x09;
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const SPACE = 0x20;

// Memory holds the fields, then the text. A field is six words, as in `assembly/fields.ts`, then its key.
const FIELDS_ADDRESS = 1024;
const FIELD_BYTES = 64;
const KEY_OFFSET = 24;
const TEXT_ADDRESS = 8192;
/** Room after the text for its line feed, and for reading sixteen bytes at a time. */
const TEXT_PADDING = 32;
const PAGE_BYTES = 65_536;
/** A longer text gets memory of its own, because WebAssembly memory never shrinks. */
const USUAL_TEXT_BYTES = 1024 * 1024;

/** A key to watch for. After a scan it holds where its value lies; as in `JSON.parse`, the last one wins. */
export class Field {
  readonly key: string;
  readonly children: readonly Field[];
  /** Of its twin in the scanner's memory. */
  address = 0;
  keyStart = -1;
  start = -1;
  end = -1;

  constructor(key: string, children: readonly Field[] = []) {
    this.key = key;
    this.children = children;
  }

  get found(): boolean {
    return this.start >= 0;
  }
}

interface Machine {
  words: Int32Array;
  scanRecord(address: number, depth: number, root: number): number;
  takeSawInvalidUtf8(): number;
}

/**
 * Checks JSON without building it, and notes where the watched fields are. It accepts exactly what
 * `JSON.parse` accepts on one line. The work is done in WebAssembly, which has SIMD and, unlike
 * JavaScript, is at full speed from the first line: most commands are over before a JIT would warm up.
 */
export class JsonScanner {
  /** The text being scanned. Positions are in this. */
  bytes: Uint8Array = new Uint8Array();
  /** Whether the last scan met bytes that are not UTF-8, which decode to U+FFFD. */
  sawInvalidUtf8 = false;
  /** How far the last scan got, whether or not it failed. */
  reached = 0;
  readonly #module = new WebAssembly.Module(Uint8Array.from(atob(JSON_WASM), (byte) => byte.charCodeAt(0)));
  readonly #root: Field;
  readonly #fields: Field[];
  readonly #usual: Machine;
  #machine: Machine;

  constructor(root: Field) {
    const flatten = (field: Field): Field[] => [field, ...field.children.flatMap(flatten)];
    this.#root = root;
    this.#fields = flatten(root);
    for (const [position, field] of this.#fields.entries())
      field.address = FIELDS_ADDRESS + position * FIELD_BYTES;
    this.#machine = this.#usual = this.#start(USUAL_TEXT_BYTES);
  }

  load(text: Uint8Array): void {
    this.#machine = text.length > USUAL_TEXT_BYTES ? this.#start(text.length) : this.#usual;
    const memory = new Uint8Array(this.#machine.words.buffer, TEXT_ADDRESS);
    memory.set(text);
    memory[text.length] = LINE_FEED;
    this.bytes = memory.subarray(0, text.length);
  }

  /** The end of the object that starts at `start`, or `INVALID` or `TOO_DEEP`. */
  scanObject(start: number): number {
    const { scanRecord, takeSawInvalidUtf8, words } = this.#machine;
    const result = scanRecord(TEXT_ADDRESS + start, LIMITS.nesting, this.#root.address);
    this.sawInvalidUtf8 = takeSawInvalidUtf8() !== 0;
    this.reached = result === TOO_DEEP ? this.bytes.length : Math.abs(result) - TEXT_ADDRESS;
    if (result < 0) return result === TOO_DEEP ? TOO_DEEP : INVALID;

    for (const field of this.#fields) {
      const word = field.address >> 2;
      field.start = (words[word] ?? 0) - TEXT_ADDRESS;
      if (!field.found) continue;
      field.end = (words[word + 1] ?? 0) - TEXT_ADDRESS;
      field.keyStart = (words[word + 2] ?? 0) - TEXT_ADDRESS;
    }
    this.#root.start = start;
    this.#root.end = this.reached;
    return this.reached;
  }

  skipSpace(from: number): number {
    for (let at = from; ; at++) {
      const byte = this.bytes[at];
      if (byte !== SPACE && byte !== TAB && byte !== CARRIAGE_RETURN) return at;
    }
  }

  #start(textBytes: number): Machine {
    const memory = new WebAssembly.Memory({
      initial: Math.ceil((TEXT_ADDRESS + textBytes + TEXT_PADDING) / PAGE_BYTES),
    });
    const { exports } = new WebAssembly.Instance(this.#module, { env: { memory } });
    const words = new Int32Array(memory.buffer);
    for (const { address, key, children } of this.#fields) {
      words[(address >> 2) + 3] = children[0]?.address ?? 0;
      for (const [position, child] of children.entries())
        words[(child.address >> 2) + 4] = children[position + 1]?.address ?? 0;
      words[(address >> 2) + 5] = address + KEY_OFFSET;
      new Uint8Array(memory.buffer).set(
        Array.from(key, (letter) => letter.charCodeAt(0)),
        address + KEY_OFFSET,
      );
    }
    return { ...(exports as Omit<Machine, "words">), words };
  }
}

/** Each character of `prefix` stands for one byte. */
export function startsWith(bytes: Uint8Array, at: number, prefix: string): boolean {
  for (let i = 0; i < prefix.length; i++) if (bytes[at + i] !== prefix.charCodeAt(i)) return false;
  return true;
}
