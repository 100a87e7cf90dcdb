import { existsSync, fstatSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { applyDeltas, ByteReader } from "./delta.ts";
import { PackIndex, readAt, withFile } from "./pack-index.ts";

const TYPES: Record<number, string> = { 1: "commit", 2: "tree", 3: "blob", 4: "tag" };
const DELTA_BY_OFFSET = 6;
const DELTA_BY_ID = 7;
const LONGEST_HEADER = 32;
/** git makes no longer chain, so one that is longer is a loop in a damaged pack. */
const MOST_DELTAS = 4095;

export interface GitObject {
  type: string;
  contents: Buffer;
}

/** One of git's packs. It is read here, since a checkpoint has no time to start a process for one small object. */
export class Pack {
  /** The path of its files, without `.pack` or `.idx`. */
  readonly stem: string;
  #index: PackIndex | undefined;

  constructor(stem: string) {
    this.stem = stem;
  }

  get index(): PackIndex {
    this.#index ??= new PackIndex(`${this.stem}.idx`);
    return this.#index;
  }

  has(id: string): boolean {
    return this.index.has(id) && existsSync(`${this.stem}.pack`);
  }

  /** Throws if the pack is damaged or gone. The caller checks the result against its id. */
  read(id: string): GitObject | undefined {
    const offset = this.index.offsetOf(id);
    return offset === undefined ? undefined : withFile(`${this.stem}.pack`, (fd) => this.#readAt(fd, offset));
  }

  #readAt(fd: number, start: number): GitObject {
    const deltas: Buffer[] = [];
    for (let offset: number | undefined = start; offset !== undefined && deltas.length <= MOST_DELTAS; ) {
      const header = new ByteReader(readAt(fd, offset, LONGEST_HEADER));
      const first = header.byte();
      const kind = (first >> 4) & 0x07;
      const size = (first & 0x0f) + (first & 0x80 ? header.size() * 16 : 0);
      let base: number | undefined;
      if (kind === DELTA_BY_OFFSET) base = offset - header.distance();
      if (kind === DELTA_BY_ID) base = this.index.offsetOf(header.take(20).toString("hex"));
      const bytes = inflateAt(fd, offset + header.position, size);
      const type = TYPES[kind];
      if (type) return { type, contents: applyDeltas(bytes, deltas.reverse()) };
      deltas.push(bytes);
      offset = base;
    }
    throw new Error(`${this.stem}.pack has a delta with no base.`);
  }
}

/** A pack says only how long the result is. What it is made from is hardly ever longer. */
function inflateAt(fd: number, position: number, size: number): Buffer {
  const left = fstatSync(fd).size - position;
  for (let length = size + Math.ceil(size / 64) + 64; ; length *= 2) {
    try {
      return inflateSync(readAt(fd, position, Math.min(length, left)), { maxOutputLength: size + 1 });
    } catch (error) {
      if (Object(error).code !== "Z_BUF_ERROR" || length >= left) throw error;
    }
  }
}
