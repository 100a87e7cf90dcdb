const ROWS_IN_A_PAGE = 256;

/**
 * Rows of numbers, outside V8's heap, in pages so that growing copies nothing. They are counted from 1, and row 0 is
 * all zeros, so that 0 in a cell can mean no row.
 */
export class Table {
  readonly #width: number;
  readonly #pages: Float64Array[] = [];
  #rows = 0;

  constructor(width: number) {
    this.#width = width;
  }

  addRow(): number {
    if (++this.#rows >= this.#pages.length * ROWS_IN_A_PAGE)
      this.#pages.push(new Float64Array(ROWS_IN_A_PAGE * this.#width));
    return this.#rows;
  }

  get(row: number, column: number): number {
    return this.#pageOf(row)?.[(row % ROWS_IN_A_PAGE) * this.#width + column] ?? 0;
  }

  set(row: number, column: number, value: number): void {
    const page = this.#pageOf(row);
    if (page) page[(row % ROWS_IN_A_PAGE) * this.#width + column] = value;
  }

  /** For a cell that is known to be small. V8 would otherwise box its value, and be slow wherever that goes. */
  getSmall(row: number, column: number): number {
    return this.get(row, column) | 0;
  }

  #pageOf(row: number): Float64Array | undefined {
    return this.#pages[Math.floor(row / ROWS_IN_A_PAGE)];
  }
}

/** Values that many rows in a run share, numbered from 1 so that a cell can name one. 0 is none. */
export class SharedValues<Value> {
  readonly #values: (Value | undefined)[] = [undefined];

  numberOf(value: Value): number {
    if (this.#values.at(-1) !== value) this.#values.push(value);
    return this.#values.length - 1;
  }

  at(number: number): Value | undefined {
    return this.#values[number];
  }
}
