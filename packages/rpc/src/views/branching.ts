import { type EntryKind, isVisible, OffshootError, type SessionTree } from "@offshoot/session-format";

/** A message or a summary. Settings, names and labels hang from one, and never make a branch. */
export interface Node {
  id: string;
  kind: EntryKind;
  time: number;
  /** The number of prompts from the start to here. */
  turn: number;
  above: Node | undefined;
  below: Node[];
  /** The last entry written that hangs from it; itself, if none does. */
  tipId: string;
  /** The last node written at or below it. */
  newest?: Node;
}

const known = new WeakMap<SessionTree, Branching>();

/** The shape of a session as people see it. */
export class Branching {
  readonly roots: Node[] = [];
  /** In file order. */
  readonly leaves: Node[];
  readonly #nodeOf = new Map<string | null, Node | undefined>();
  readonly #state: string;

  static of(tree: SessionTree): Branching {
    const cached = known.get(tree);
    const branching = cached && cached.#state === stateOf(tree) ? cached : new Branching(tree);
    known.set(tree, branching);
    return branching;
  }

  private constructor(tree: SessionTree) {
    this.#state = stateOf(tree);
    const nodes: Node[] = [];
    for (const { id, parentId, kind, time } of tree.outline()) {
      const above = this.#nodeOf.get(parentId);
      if (!isVisible(kind)) {
        if (above) above.tipId = id;
        this.#nodeOf.set(id, above);
        continue;
      }
      const turn = (above?.turn ?? 0) + (kind === "user" ? 1 : 0);
      const node: Node = { id, kind, time, turn, above, below: [], tipId: id, newest: undefined };
      this.siblingsOf(node).push(node);
      this.#nodeOf.set(id, node);
      nodes.push(node);
    }
    for (const node of nodes.toReversed()) {
      node.newest ??= node;
      if (node.above) node.above.newest ??= node.newest;
    }
    this.leaves = nodes.filter(({ below }) => below.length === 0);
  }

  /** The node that an entry is or hangs from. Undefined before the first. */
  find(entryId: string | null): Node | undefined {
    return this.#nodeOf.get(entryId);
  }

  /** Itself included, oldest first. */
  siblingsOf(node: Node): Node[] {
    return node.above?.below ?? this.roots;
  }

  /** Where the branch through an entry ends: at the cursor if that is further down, else at its newest leaf. */
  endOf(entryId: string, cursor: string | null): Node | undefined {
    if (!this.#nodeOf.has(entryId))
      throw new OffshootError("INVALID_ENTRY", `This session has no entry ${JSON.stringify(entryId)}.`);
    const node = this.find(entryId);
    const atCursor = this.find(cursor);
    return !node || pathTo(atCursor).includes(node) ? atCursor : node.newest;
  }

  /** The leaves, and the cursor's place if that is not one. */
  ends(cursor: string | null): Node[] {
    const atCursor = this.find(cursor);
    return atCursor && atCursor.below.length > 0 ? [...this.leaves, atCursor] : this.leaves;
  }
}

/** From the start. */
export function pathTo(end: Node | undefined): Node[] {
  const path: Node[] = [];
  for (let node = end; node; node = node.above) path.push(node);
  return path.reverse();
}

function stateOf(tree: SessionTree): string {
  return `${tree.size} ${tree.lastId}`;
}
