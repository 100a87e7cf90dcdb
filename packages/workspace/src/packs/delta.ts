// A delta in a git pack: the two sizes, then instructions that each copy from the base or insert new bytes.

/** Bytes that are read from the start to the end. Reading past the end throws. */
export class ByteReader {
  readonly #bytes: Buffer;
  position = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  byte(): number {
    return this.#bytes.readUInt8(this.position++);
  }

  take(length: number): Buffer {
    this.position += length;
    return this.#bytes.subarray(this.position - length, this.position);
  }

  /** Seven bits from each byte, the lowest first, for as long as the top bit is set. */
  size(): number {
    const byte = this.byte();
    return (byte & 0x7f) + (byte & 0x80 ? this.size() * 128 : 0);
  }

  /** How far back a delta's base lies. Its highest bits come first, and each further byte adds one. */
  distance(): number {
    let distance = -1;
    for (let byte = 0x80; byte & 0x80; ) {
      byte = this.byte();
      distance = (distance + 1) * 128 + (byte & 0x7f);
    }
    return distance;
  }

  /** A number of which only the bytes that have a bit in `present` are stored. */
  sparse(present: number): number {
    return present === 0 ? 0 : (present & 1 ? this.byte() : 0) + this.sparse(present >> 1) * 256;
  }
}

const LONGEST_COPY = 0x10000;

/** Applies a chain of deltas, the first to `base`. */
export function applyDeltas(base: Buffer, deltas: readonly Buffer[]): Buffer {
  // Two buffers take turns, since a long chain of a large file would spend its time getting new ones.
  const largest = deltas.reduce((size, delta) => Math.max(size, sizesOf(new ByteReader(delta)).result), 0);
  const buffers = deltas.slice(0, 2).map(() => Buffer.allocUnsafe(largest));
  return deltas.reduce((from, delta, place) => applyDelta(from, delta, buffers[place % 2] ?? base), base);
}

function sizesOf(reader: ByteReader): { base: number; result: number } {
  return { base: reader.size(), result: reader.size() };
}

function applyDelta(base: Buffer, delta: Buffer, result: Buffer): Buffer {
  const reader = new ByteReader(delta);
  if (sizesOf(reader).base !== base.length) throw new Error("The delta is for another base.");
  let filled = 0;
  while (reader.position < delta.length) {
    const instruction = reader.byte();
    if (instruction & 0x80) {
      const start = reader.sparse(instruction & 0x0f);
      const length = reader.sparse((instruction >> 4) & 0x07) || LONGEST_COPY;
      filled += base.copy(result, filled, start, start + length);
    } else filled += reader.take(instruction).copy(result, filled);
  }
  return result.subarray(0, filled);
}
