import { type EntryKind, isVisible, type SessionShape } from "@offshoot/session-format";
import { noSuchEntry } from "@offshoot/session-format/internal/shared";

/** Stands for the top of the tree, above the first message. `find` also gives it for an unknown entry. */
export const START = -1;

/** An entry's place: its index in the file's order. Throws `INVALID_ENTRY` for an unknown one. */
export function placeOf({ shape }: { shape: SessionShape }, entryId: string | null): number {
  const place = entryId === null ? START : shape.find(entryId);
  if (entryId === null || place !== START) return place;
  throw noSuchEntry(entryId);
}

/**
 * The shape of a session as people see it. Its nodes are messages and summaries, known by their places in the file.
 * Settings, names and labels hang from a node, and never make a branch.
 */
export class Branching {
  readonly shape: SessionShape;
  /** For each entry, the node that it is or hangs from. */
  readonly #node: Int32Array;
  /** For each node, the last entry written that hangs from it; or itself. */
  readonly #tip: Int32Array;
  /** For each node, its latest child. */
  readonly #lastChild: Int32Array;
  /** The children of the few nodes that have several, oldest first. */
  readonly #splits = new Map<number, number[]>();

  constructor(shape: SessionShape) {
    this.shape = shape;
    this.#node = new Int32Array(shape.size);
    this.#tip = new Int32Array(shape.size);
    this.#lastChild = new Int32Array(shape.size).fill(START);
    let lastRoot = START;
    for (let place = 0; place < shape.size; place++) {
      const above = this.above(place);
      const node = isVisible(shape.kind(place)) ? place : above;
      this.#node[place] = node;
      if (node !== START) this.#tip[node] = place;
      if (node !== place) continue;

      const elder = this.#lastChild[above] ?? lastRoot;
      if (elder !== START) this.#splitBelow(above, elder).push(node);
      if (above === START) lastRoot = node;
      else this.#lastChild[above] = node;
    }
  }

  /** The node that an entry is or hangs from. */
  find(entryId: string | null | undefined): number {
    return typeof entryId === "string" ? (this.#node[this.shape.find(entryId)] ?? START) : START;
  }

  above(place: number): number {
    return this.#node[this.shape.parent(place)] ?? START;
  }

  /** Where to put the cursor to have all of a branch that ends at this node. */
  tipId(node: number): string {
    return this.shape.id(this.#tip[node] ?? node);
  }

  /** The node among its siblings, if it has any. */
  splitAt(node: number): readonly number[] | undefined {
    return this.#splits.get(this.above(node));
  }

  /** From the first node. */
  pathTo(end: number): number[] {
    const path: number[] = [];
    for (let node = end; node !== START; node = this.above(node)) path.push(node);
    return path.reverse();
  }

  /** The nearest node of a kind, at or above one. */
  nearest(from: number, kind: EntryKind): number {
    let node = from;
    while (node !== START && this.shape.kind(node) !== kind) node = this.above(node);
    return node;
  }

  /** Where the branch through an entry ends: at the cursor if that is further down, else at its newest node. */
  endOf(entryId: string, atCursor: number): number {
    const through = this.#node[placeOf(this, entryId)] ?? START;
    let node = atCursor;
    while (node > through) node = this.above(node);
    if (node === through) return atCursor;

    const isBelow = new Uint8Array(this.shape.size);
    isBelow[through] = 1;
    let newest = through;
    for (let place = through + 1; place < this.shape.size; place++) {
      if (this.#node[place] !== place || !isBelow[this.above(place)]) continue;
      isBelow[place] = 1;
      newest = place;
    }
    return newest;
  }

  /** The prompt with which the branch that ends at a node parts from its nearest neighbour. */
  partingPrompt(end: number): number {
    let prompt = this.nearest(end, "user");
    for (let node = end; node !== START; node = this.above(node)) {
      if (this.shape.kind(node) === "user") prompt = node;
      if (this.splitAt(node)) break;
    }
    return prompt;
  }

  isLeaf(node: number): boolean {
    return this.#lastChild[node] === START;
  }

  /** How many branches there are. A cursor that has gone back makes none until something is added there. */
  count(): number {
    return this.ends(START).length;
  }

  /** The leaves, and the cursor's node if that is not one. In file order. */
  ends(atCursor: number): number[] {
    const ends: number[] = [];
    for (let place = 0; place < this.shape.size; place++)
      if (this.#node[place] === place && (this.isLeaf(place) || place === atCursor)) ends.push(place);
    return ends;
  }

  #splitBelow(above: number, eldest: number): number[] {
    const children = this.#splits.get(above) ?? [eldest];
    this.#splits.set(above, children);
    return children;
  }
}
