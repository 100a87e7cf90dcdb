import { ENTRY_KINDS, type EntryKind } from "../entry-kind.ts";
import type { UsageTotals } from "../usage.ts";
import { type IdKey, toId, toIdKey } from "./entry-id.ts";
import { RowsById } from "./rows-by-id.ts";

/** The parent of a root, the leaf of an empty branch, the row of an unknown id. */
export const NO_ROW = -1;

export interface NewRow {
  id: IdKey;
  parent: number;
  kind: EntryKind;
  offset: number;
  length: number;
  time: number;
  usage: UsageTotals | undefined;
}

// The layout of a row, in bytes.
const OFFSET = 0;
const TIME = 8;
const COST = 16;
const LENGTH = 24;
const ID = 28;
const PARENT = 32;
const INPUT = 36;
const OUTPUT = 40;
const CACHE_READ = 44;
const CACHE_WRITE = 48;
const KIND = 52;
const COST_UNKNOWN = 53;
const ROW_BYTES = 56;

const KIND_NUMBERS = new Map(ENTRY_KINDS.map((kind, index) => [kind, index]));
/** A search costs a small part of building the map, and most commands look up only a few ids. */
const SEARCHES_BEFORE_MAP = 16;

/**
 * One fixed-size row for each entry, in file order, in a single buffer that can be cached as it is.
 * Ids are unique and a parent's row is always before its child's, so no walk can loop.
 */
export class EntryTable {
  size: number;
  /** The ids that do not fit in the id column, by row. */
  readonly textIds: Map<number, string>;
  #data: DataView;
  #rowById: RowsById | undefined;
  #searches = 0;

  constructor(rows: Uint8Array = new Uint8Array(), textIds: Iterable<[number, string]> = []) {
    this.#data = new DataView(rows.buffer, rows.byteOffset, rows.length);
    this.size = Math.floor(rows.length / ROW_BYTES);
    this.textIds = new Map(textIds);
  }

  get bytes(): Uint8Array {
    return new Uint8Array(this.#data.buffer, this.#data.byteOffset, this.size * ROW_BYTES);
  }

  add({ id, parent, kind, offset, length, time, usage }: NewRow): number {
    this.#makeRoom(1);
    const row = this.size++;
    const at = row * ROW_BYTES;
    const data = this.#data;
    if (typeof id === "string") this.textIds.set(row, id);
    else data.setInt32(at + ID, id, true);
    this.#rowById?.set(id, row);
    data.setInt32(at + PARENT, parent, true);
    data.setUint8(at + KIND, KIND_NUMBERS.get(kind) ?? 0);
    data.setFloat64(at + OFFSET, offset, true);
    data.setUint32(at + LENGTH, length, true);
    data.setFloat64(at + TIME, time, true);
    if (usage) {
      data.setInt32(at + INPUT, usage.input, true);
      data.setInt32(at + OUTPUT, usage.output, true);
      data.setInt32(at + CACHE_READ, usage.cacheRead, true);
      data.setInt32(at + CACHE_WRITE, usage.cacheWrite, true);
      data.setFloat64(at + COST, usage.cost, true);
      if (usage.costUnknown) data.setUint8(at + COST_UNKNOWN, 1);
    }
    return row;
  }

  /**
   * Adds the rows of entries whose bytes were copied from another file, where they stood together.
   * @param offset Where the first now starts.
   * @param rowOf For each row of `source` that is here already, its row here. The new ones are added to it.
   */
  addCopies(
    source: EntryTable,
    { first, last }: { first: number; last: number },
    offset: number,
    rowOf: Int32Array,
  ): void {
    this.#makeRoom(last - first + 1);
    const data = this.#data;
    const copied = source.bytes.subarray(first * ROW_BYTES, (last + 1) * ROW_BYTES);
    new Uint8Array(data.buffer, data.byteOffset).set(copied, this.size * ROW_BYTES);
    const shift = offset - source.offset(first);
    for (let from = first; from <= last; from++) {
      const row = this.size++;
      const at = row * ROW_BYTES;
      const parent = data.getInt32(at + PARENT, true);
      if (parent !== NO_ROW) data.setInt32(at + PARENT, rowOf[parent] ?? NO_ROW, true);
      data.setFloat64(at + OFFSET, data.getFloat64(at + OFFSET, true) + shift, true);
      rowOf[from] = row;
      const textId = source.textIds.size > 0 ? source.textIds.get(from) : undefined;
      if (textId !== undefined) this.textIds.set(row, textId);
      this.#rowById?.set(this.key(row), row);
    }
  }

  key(row: number): IdKey {
    return (
      (this.textIds.size > 0 && this.textIds.get(row)) || this.#data.getInt32(row * ROW_BYTES + ID, true)
    );
  }

  id(row: number): string {
    return toId(this.key(row));
  }

  idOrNull(row: number): string | null {
    return row === NO_ROW ? null : this.id(row);
  }

  parent(row: number): number {
    return this.#data.getInt32(row * ROW_BYTES + PARENT, true);
  }

  kind(row: number): EntryKind {
    return ENTRY_KINDS[this.#data.getUint8(row * ROW_BYTES + KIND)] ?? "other";
  }

  offset(row: number): number {
    return this.#data.getFloat64(row * ROW_BYTES + OFFSET, true);
  }

  length(row: number): number {
    return this.#data.getUint32(row * ROW_BYTES + LENGTH, true);
  }

  /** The entry's timestamp in milliseconds, or 0 if it has none. */
  time(row: number): number {
    return this.#data.getFloat64(row * ROW_BYTES + TIME, true);
  }

  usage(rows: Iterable<number>): UsageTotals {
    const data = this.#data;
    let [input, output, cacheRead, cacheWrite, cost, unknown] = [0, 0, 0, 0, 0, 0];
    for (const row of rows) {
      const at = row * ROW_BYTES;
      input += data.getInt32(at + INPUT, true);
      output += data.getInt32(at + OUTPUT, true);
      cacheRead += data.getInt32(at + CACHE_READ, true);
      cacheWrite += data.getInt32(at + CACHE_WRITE, true);
      cost += data.getFloat64(at + COST, true);
      unknown |= data.getUint8(at + COST_UNKNOWN);
    }
    const tokens = input + output + cacheRead + cacheWrite;
    return { input, output, cacheRead, cacheWrite, tokens, cost, ...(unknown ? { costUnknown: true } : {}) };
  }

  find(id: string): number {
    return this.findKey(toIdKey(id));
  }

  findKey(key: IdKey): number {
    if (!this.#rowById && ++this.#searches <= SEARCHES_BEFORE_MAP) return this.#search(key);
    if (!this.#rowById) {
      this.#rowById = new RowsById(this.size);
      for (let row = 0; row < this.size; row++) this.#rowById.set(this.key(row), row);
    }
    return this.#rowById.get(key) ?? NO_ROW;
  }

  /** All rows, or those of one kind, in file order. */
  rows(kind?: EntryKind): number[] {
    const wanted = kind && KIND_NUMBERS.get(kind);
    const rows: number[] = [];
    for (let row = 0; row < this.size; row++) {
      if (wanted === undefined || this.#data.getUint8(row * ROW_BYTES + KIND) === wanted) rows.push(row);
    }
    return rows;
  }

  /** From the root down to `leaf`. */
  path(leaf: number): number[] {
    const path: number[] = [];
    for (let row = leaf; row !== NO_ROW; row = this.parent(row)) path.push(row);
    return path.reverse();
  }

  isOnPath(row: number, leaf: number): boolean {
    let at = leaf;
    while (at > row) at = this.parent(at);
    return at === row;
  }

  #search(key: IdKey): number {
    if (typeof key === "string") return [...this.textIds].find(([, id]) => id === key)?.[0] ?? NO_ROW;
    const data = this.#data;
    let row = this.size - 1;
    // The id column of a row with a text id holds a zero.
    while (row >= 0 && (data.getInt32(row * ROW_BYTES + ID, true) !== key || this.textIds.has(row))) row--;
    return row;
  }

  #makeRoom(rows: number): void {
    if ((this.size + rows) * ROW_BYTES <= this.#data.byteLength) return;
    const larger = new Uint8Array(Math.max(256, (this.size + rows) * 2) * ROW_BYTES);
    larger.set(this.bytes);
    this.#data = new DataView(larger.buffer);
  }
}
