// The nodes of a conversation, as a table. A long transcript has so many that an object for each would make V8 grow its heap.
import { entryIdOf } from "../../ids.ts";
import type { GappedSpan } from "../records.ts";
import { SharedValues, Table } from "./table.ts";

/** A `queued` prompt has only the queue's record. A `file` was attached. A `start` is an entry that exists already. */
export type NodeKind = (typeof KINDS)[number];

const KINDS = [
  "prompt",
  "command",
  "note",
  "reply",
  "compaction",
  "orphan",
  "queued",
  "file",
  "cost",
  "start",
] as const;

/**
 * One entry to be; or for a reply, one with all its results, so that parallel calls are no branches.
 * It is a row of `Nodes`, counted from 1.
 */
export type Node = number;

/** Where the conversation stands after a node. */
export interface NodeIds {
  /** Its last entry. Empty until that has been made. */
  lastId: string;
  /** What the next entry's id follows from. It passes over additions, so that they change no other entry's id. */
  keyId: string;
}

export interface NewNode {
  kind: NodeKind;
  parent?: Node | undefined;
  /** For a reply, a fingerprint of its message's id. */
  key?: number;
  turnId?: string | undefined;
  wakesModel?: boolean | undefined;
}

const NODE = { kind: 0, parent: 1, next: 2, key: 3, lastSpan: 4, turnId: 5, lastId: 6, keyId: 7, facts: 8 };
const SPAN = { offset: 0, length: 1, gapStart: 2, gapEnd: 3, previous: 4 };
const HEX_ID = /^[0-9a-f]{8}$/;

/** @template Facts What a reading must remember to begin again at a node. */
export class Nodes<Facts> {
  /** The commands that the model answered, which were therefore prompts. */
  readonly answered = new Set<Node>();
  /** For a node that a compaction kept, that compaction. What follows the node belongs after it. */
  readonly keptBy = new Map<Node, Node>();
  readonly #waking = new Set<Node>();
  readonly #nodes = new Table(Object.keys(NODE).length);
  readonly #spans = new Table(Object.keys(SPAN).length);
  readonly #texts = new SharedValues<string>();
  readonly #facts = new SharedValues<Facts>();

  add({ kind, parent = 0, key = 0, turnId, wakesModel }: NewNode): Node {
    const node = this.#nodes.addRow();
    this.#nodes.set(node, NODE.kind, KINDS.indexOf(kind));
    this.#nodes.set(node, NODE.parent, parent);
    this.#nodes.set(node, NODE.key, key);
    if (wakesModel) this.#waking.add(node);
    const turn = turnId === undefined ? this.#nodes.get(parent, NODE.turnId) : this.#texts.numberOf(turnId);
    this.#nodes.set(node, NODE.turnId, turn);
    return node;
  }

  /** The nodes from `first` up to but not including `end` that are to be entries, parents first. */
  *between(first: Node, end: Node): Generator<Node> {
    for (let node = first; node < end; node++) if (this.kind(node) !== "start") yield node;
  }

  kind(node: Node | undefined): NodeKind | undefined {
    return node ? KINDS[this.#nodes.getSmall(node, NODE.kind)] : undefined;
  }

  parent(node: Node): Node | undefined {
    return this.#nodes.getSmall(node, NODE.parent) || undefined;
  }

  /** The one child that nobody typed. All other children start branches. */
  next(node: Node): Node | undefined {
    return this.#nodes.getSmall(node, NODE.next) || undefined;
  }

  setNext(node: Node, next: Node): void {
    this.#nodes.set(node, NODE.next, next);
  }

  /** The last of the nodes that follow this one with nothing typed between. */
  endOfRun(start: Node): Node {
    let node = start;
    for (let next = this.next(node); next; next = this.next(node)) node = next;
    return node;
  }

  isAbove(node: Node, below: Node): boolean {
    for (let at = this.parent(below); at; at = this.parent(at)) if (at === node) return true;
    return false;
  }

  key(node: Node): number {
    return this.#nodes.get(node, NODE.key);
  }

  turnId(node: Node): string | undefined {
    return this.#texts.at(this.#nodes.getSmall(node, NODE.turnId));
  }

  wakesModel(node: Node): boolean {
    return this.#waking.has(node);
  }

  /** Where its records are, in the order in which they were added. */
  spans(node: Node): GappedSpan[] {
    const table = this.#spans;
    const spans: GappedSpan[] = [];
    for (let row = this.#nodes.getSmall(node, NODE.lastSpan); row; row = table.getSmall(row, SPAN.previous)) {
      const end = table.getSmall(row, SPAN.gapEnd);
      const gap = end ? { start: table.getSmall(row, SPAN.gapStart), end } : undefined;
      spans.push({ offset: table.get(row, SPAN.offset), length: table.getSmall(row, SPAN.length), gap });
    }
    return spans.reverse();
  }

  addSpan(node: Node, { offset, length, gap }: GappedSpan): void {
    const row = this.#spans.addRow();
    this.#spans.set(row, SPAN.offset, offset);
    this.#spans.set(row, SPAN.length, length);
    this.#spans.set(row, SPAN.gapStart, gap?.start ?? 0);
    this.#spans.set(row, SPAN.gapEnd, gap?.end ?? 0);
    this.#spans.set(row, SPAN.previous, this.#nodes.get(node, NODE.lastSpan));
    this.#nodes.set(node, NODE.lastSpan, row);
  }

  /** Both are empty for no node. */
  ids(node: Node = 0): NodeIds {
    return { lastId: this.#id(node, NODE.lastId), keyId: this.#id(node, NODE.keyId) };
  }

  setIds(node: Node, { lastId, keyId }: NodeIds): void {
    this.#setId(node, NODE.lastId, lastId);
    this.#setId(node, NODE.keyId, keyId);
  }

  /** Undefined unless reading can begin again at the node. */
  factsBefore(node: Node): Facts | undefined {
    return this.#facts.at(this.#nodes.getSmall(node, NODE.facts));
  }

  setFactsBefore(node: Node, facts: Facts): void {
    this.#nodes.set(node, NODE.facts, this.#facts.numberOf(facts));
  }

  /** An id of our usual form is kept as its number plus one. Any other is among the texts, and its number is negated. */
  #setId(node: Node, column: number, id: string): void {
    this.#nodes.set(node, column, HEX_ID.test(id) ? Number.parseInt(id, 16) + 1 : -this.#texts.numberOf(id));
  }

  #id(node: Node, column: number): string {
    const cell = this.#nodes.get(node, column);
    return cell > 0 ? entryIdOf(cell - 1) : (this.#texts.at(-cell) ?? "");
  }
}
