// Turns Claude Code's graph of records into the tree of a conversation. Only places are kept, and no text.
import { fingerprint } from "../../ids.ts";
import { NumberMap } from "../../number-map.ts";
import { NeedsEarlier } from "../bookmarks.ts";
import type { Findings } from "../findings.ts";
import type { Span } from "../records.ts";
import type { Link } from "./links.ts";
import { type Node, type NodeIds, type NodeKind, Nodes } from "./nodes.ts";

export interface Compaction {
  tokens: number;
  firstKept?: Node;
}

type Start = NodeIds & { turnId?: string };

/** Stands for no node where only a number can be stored. */
const NONE = 0;

export class Thread<Facts> {
  readonly nodes = new Nodes<Facts>();
  readonly compactions = new Map<Node, Compaction>();
  /** The newest node that is to be an entry. */
  newest: Node | undefined;
  lastReply: Node | undefined;
  /** How many of the nodes are more than a cost. */
  saidCount = 0;
  wasHandedOver = false;
  readonly #findings: Findings;
  readonly #isInFile: (uuid: number) => boolean;
  readonly #isResumed: boolean;
  /** Where bookkeeping stands that hangs from a record before the bookmark. */
  readonly #beforeBookmark = this.nodes.add({ kind: "start" });
  /** The node at which the conversation stands after each record. `NONE` before its first entry. */
  readonly #places = new NumberMap();
  /** The node of each record that may be written again. */
  readonly #echoes = new NumberMap();
  /** The reply that made each call. `NONE` once the call has its result. */
  readonly #callers = new NumberMap();
  /** The calls of `lastReply`. */
  #lastCalls: number[] = [];
  /** Records of a running tool's progress from which no prompt hangs yet. */
  readonly #progress = new Set<number>();
  /** By the parent that they wait for, which comes later in the file. */
  readonly #waiting = new Map<number, Link[]>();
  #boundary: Link["boundary"];
  #latest: Node | undefined;

  /** @param resumed Where the conversation stood, if reading begins at a bookmark. */
  constructor(findings: Findings, isInFile: (uuid: number) => boolean, resumed?: Start) {
    this.#findings = findings;
    this.#isInFile = isInFile;
    this.#isResumed = resumed !== undefined;
    this.#latest = resumed && this.#startAt(resumed);
  }

  get awaitsResults(): boolean {
    return this.#lastCalls.some((call) => this.#callers.get(call) === this.lastReply);
  }

  placeOf(uuid: number): Node | undefined {
    const place = this.#places.get(uuid);
    return place && place !== this.#beforeBookmark ? place : undefined;
  }

  /** Whether a node is the reply that this record began, and no record before it has yet to take effect. */
  isSettledAt(node: Node, { offset }: Span): boolean {
    const isBegunHere = node === this.lastReply && this.nodes.spans(node)[0]?.offset === offset;
    return isBegunHere && this.#waiting.size === 0 && !this.#boundary;
  }

  add(link: Link): void {
    const { parent } = link;
    // A boundary may name a parent that hangs from the boundary itself.
    if (parent === undefined || this.#places.has(parent) || link.boundary || !this.#isInFile(parent))
      this.#placeAll(link);
    else if (!this.#waiting.get(parent)?.push(link)) this.#waiting.set(parent, [link]);
  }

  /** Adds a node for a record that has no place in the graph. */
  addAtEnd(kind: NodeKind, span: Span): Node {
    return this.#start(kind, { ...span, line: 0, key: 0, calls: [] }, this.newest ?? this.#latest);
  }

  /** Places what still waits: for a record that was torn, or in a cycle. */
  finish(): void {
    for (const [parent, links] of this.#waiting) {
      this.#waiting.delete(parent);
      for (const link of links) this.#placeAll(link);
    }
    this.#echoes.clear();
  }

  #placeAll(first: Link): void {
    const ready = [first];
    for (let link = ready.pop(); link; link = ready.pop()) {
      if (link.uuid !== undefined && this.#places.has(link.uuid)) continue;
      this.#latest =
        link.standsAt === undefined ? this.#place(link, this.#parentOf(link)) : this.#standAt(link.standsAt);
      if (link.uuid === undefined) continue;
      this.#places.set(link.uuid, this.#latest ?? NONE);
      if (link.isProgress && this.#latest === this.lastReply && this.awaitsResults)
        this.#progress.add(link.uuid);
      for (const freed of this.#waiting.get(link.uuid)?.reverse() ?? []) ready.push(freed);
      this.#waiting.delete(link.uuid);
    }
  }

  #standAt(entryId: string | null): Node | undefined {
    this.wasHandedOver = true;
    return entryId === null ? undefined : this.#startAt({ lastId: entryId, keyId: entryId });
  }

  #startAt(start: Start): Node {
    const node = this.nodes.add({ kind: "start", turnId: start.turnId });
    this.nodes.setIds(node, start);
    return node;
  }

  #parentOf({ parent, uuid, kind, boundary, line }: Link): Node | undefined {
    if (this.#isResumed && this.#places.size === 0) return this.#latest;
    // With no parent, the first prompt has been edited.
    if (parent === undefined)
      return uuid !== undefined && !boundary && (kind === undefined || kind === "file" || isTyped(kind))
        ? undefined
        : this.#latest;
    // A resumed session may take a stray record of progress for its end. That is no rewind.
    if (isTyped(kind) && this.#progress.delete(parent)) this.#places.set(parent, this.newest ?? NONE);
    const place = this.#places.get(parent);
    if (place !== undefined) return place === NONE ? undefined : (this.nodes.keptBy.get(place) ?? place);
    if (this.#isResumed) return this.#beforeBookmark;
    if (!(boundary && this.#isInFile(parent))) this.#findings.add("BROKEN_LINK", line);
    return this.#latest;
  }

  #place(link: Link, parent: Node | undefined): Node | undefined {
    const { kind, echo, calls } = link;
    this.#boundary = link.boundary ?? this.#boundary;
    if (kind === undefined) return parent;
    if (this.#isResumed && (parent === this.#beforeBookmark || parent === undefined))
      throw new NeedsEarlier();
    const original = echo === undefined ? undefined : this.#echoes.get(echo);
    if (original) return this.#replay(original, parent);

    const node =
      kind === "results"
        ? this.#answer(link, parent)
        : (kind === "reply" && this.#goOn(link, parent)) || this.#start(kind, link, parent);
    if (kind === "reply")
      for (const call of calls.map(fingerprint)) {
        this.#callers.set(call, node);
        if (node === this.lastReply) this.#lastCalls.push(call);
      }
    if (kind === "compaction") this.#compact(node);
    if (echo !== undefined) this.#echoes.set(echo, node);
    return node;
  }

  /** What is written again after a compaction is what it kept. */
  #replay(original: Node, parent: Node | undefined): Node {
    let above = parent;
    while (above && this.nodes.kind(above) === "file") above = this.nodes.parent(above);
    const compaction = above === undefined ? undefined : this.compactions.get(above);
    if (!compaction || !parent) return original;
    compaction.firstKept ??= original;
    return parent;
  }

  #answer(link: Link, parent: Node | undefined): Node {
    const keys = link.calls.map(fingerprint);
    const reply = keys.map((key) => this.#callers.get(key)).find(Boolean);
    if (!reply && this.#isResumed) throw new NeedsEarlier();
    if (!reply) return this.#start("orphan", link, parent);
    for (const key of keys) if (this.#callers.get(key) === reply) this.#callers.set(key, NONE);
    this.nodes.addSpan(reply, link);
    // A result that comes very late must not take the conversation back to its call.
    return parent && !isTyped(this.nodes.kind(parent)) ? reply : (parent ?? reply);
  }

  /** The reply that this is one more line of, if it is. */
  #goOn(link: Link, parent: Node | undefined): Node | undefined {
    const { nodes } = this;
    let last = parent && nodes.endOfRun(parent);
    while (last && isAside(nodes.kind(last))) last = nodes.parent(last);
    if (!last || nodes.kind(last) !== "reply" || nodes.key(last) !== link.key) return undefined;
    nodes.addSpan(last, link);
    return last;
  }

  #start(kind: NodeKind, link: Link, under: Node | undefined): Node {
    const { nodes } = this;
    let parent = under;
    // Only what the user types can start a branch.
    if (parent && !isTyped(kind)) parent = nodes.endOfRun(parent);
    else while (parent && isAside(nodes.kind(nodes.next(parent)))) parent = nodes.next(parent);
    const node = nodes.add({ kind, parent, key: link.key, turnId: link.turnId, wakesModel: link.wakesModel });
    nodes.addSpan(node, link);
    if (parent && !isTyped(kind)) nodes.setNext(parent, node);
    this.newest = node;
    if (kind !== "cost") this.saidCount++;
    if (kind !== "reply") return node;
    this.lastReply = node;
    this.#lastCalls = [];
    if (!link.isSynthetic) this.#markAnswered(parent);
    return node;
  }

  /** Marks the command that a reply under `parent` answers, if it answers one. */
  #markAnswered(parent: Node | undefined): void {
    const { nodes } = this;
    for (let asked = parent; asked; asked = nodes.parent(asked)) {
      const kind = nodes.kind(asked);
      if (kind === "command") nodes.answered.add(asked);
      if (kind !== "file" && (kind !== "note" || nodes.wakesModel(asked))) return;
    }
  }

  #compact(node: Node): void {
    const { tokens = 0, head, tail } = this.#boundary ?? {};
    this.#boundary = undefined;
    const [firstKept, last] = [head, tail].map((uuid) => {
      const place = uuid === undefined ? undefined : this.placeOf(uuid);
      if (uuid !== undefined && !place && this.#isResumed) throw new NeedsEarlier();
      return place;
    });
    this.compactions.set(node, { tokens, firstKept });
    if (last) this.nodes.keptBy.set(last, node);
  }
}

function isTyped(kind: Link["kind"]): boolean {
  return kind === "prompt" || kind === "command";
}

/** What a later prompt goes after, even where its record names an earlier parent. */
function isAside(kind: NodeKind | undefined): boolean {
  return kind === "note" || kind === "orphan" || kind === "queued" || kind === "file" || kind === "cost";
}
