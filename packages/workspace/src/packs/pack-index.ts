// git's pack index, version 2: a table of counts by first byte, then the sorted ids, their checksums and their offsets.
import { closeSync, openSync, readSync } from "node:fs";

const SIGNATURE = Buffer.from("ff744f6300000002", "hex");
const ID_BYTES = 20;
const IDS_START = SIGNATURE.length + 256 * 4;
/** An offset with this bit is a place in the table of those past 2 GiB. */
const LARGE = 2 ** 31;

/** Up to `length` bytes of an open file. */
export function readAt(fd: number, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(fd, bytes, 0, length, position));
}

export function withFile<Result>(path: string, use: (fd: number) => Result): Result {
  const fd = openSync(path, "r");
  try {
    return use(fd);
  } finally {
    closeSync(fd);
  }
}

/** Reads only the parts that are asked for, so that a hook does not pay for a large store. Throws if it is damaged. */
export class PackIndex {
  readonly #path: string;
  readonly #header: Buffer;
  /** The ids that begin with each byte. An index never changes. */
  readonly #groups = new Map<number, Buffer>();

  constructor(path: string) {
    this.#path = path;
    this.#header = this.#read(0, IDS_START);
    if (!this.#header.subarray(0, SIGNATURE.length).equals(SIGNATURE))
      throw new Error(`${path} is not a pack index of version 2.`);
  }

  ids(): string[] {
    const all = this.#read(IDS_START, this.#count * ID_BYTES);
    return Array.from({ length: this.#count }, (_, place) =>
      all.toString("hex", place * ID_BYTES, (place + 1) * ID_BYTES),
    );
  }

  has(id: string): boolean {
    return this.#placeOf(id) !== undefined;
  }

  /** Where an object begins in the pack. */
  offsetOf(id: string): number | undefined {
    const place = this.#placeOf(id);
    if (place === undefined) return undefined;
    const offsets = IDS_START + this.#count * (ID_BYTES + 4);
    const offset = this.#read(offsets + place * 4, 4).readUInt32BE();
    if (offset < LARGE) return offset;
    return Number(this.#read(offsets + this.#count * 4 + (offset - LARGE) * 8, 8).readBigUInt64BE());
  }

  get #count(): number {
    return this.#countBelow(256);
  }

  #countBelow(firstByte: number): number {
    return firstByte === 0 ? 0 : this.#header.readUInt32BE(SIGNATURE.length + (firstByte - 1) * 4);
  }

  #placeOf(id: string): number | undefined {
    const wanted = Buffer.from(id, "hex");
    const firstByte = wanted.readUInt8();
    const [start, end] = [this.#countBelow(firstByte), this.#countBelow(firstByte + 1)];
    const group =
      this.#groups.get(firstByte) ?? this.#read(IDS_START + start * ID_BYTES, (end - start) * ID_BYTES);
    this.#groups.set(firstByte, group);
    for (let at = group.indexOf(wanted); at >= 0; at = group.indexOf(wanted, at + 1))
      if (at % ID_BYTES === 0) return start + at / ID_BYTES;
    return undefined;
  }

  #read(position: number, length: number): Buffer {
    const bytes = withFile(this.#path, (fd) => readAt(fd, position, length));
    if (bytes.length < length) throw new Error(`${this.#path} is cut short.`);
    return bytes;
  }
}
