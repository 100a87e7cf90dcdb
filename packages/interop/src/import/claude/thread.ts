// Turns Claude Code's graph of records into the tree of a conversation. Only places are kept, and no text.
import { fingerprint } from "../../ids.ts";
import { NeedsEarlier } from "../bookmarks.ts";
import type { Findings } from "../findings.ts";
import type { Span } from "../records.ts";
import type { Link, NodeKind } from "./links.ts";

/** One entry to be; or for a reply, one with all its results, so that parallel calls are no branches. */
export interface Node {
  kind: NodeKind;
  parent: Node | undefined;
  /** The one child that nobody typed. All other children start branches. */
  next: Node | undefined;
  /** The offset and length of each of its records, in turn. */
  spans: number[];
  /** For a reply, its message's id. */
  key: number;
  /** A compaction that kept this, and that what follows it belongs after. */
  keptBy: Node | undefined;
  turnId: string | undefined;
  /** On a command: the model answered it, so it was a prompt. */
  isAnswered: boolean;
  wakesModel: boolean;
  /** On a reply at which reading can begin again: what was known before it. */
  facts: unknown;
  /** Its last entry, once that has been made. */
  lastId: string;
  /** What the next entry's id follows from. It passes over additions, so that they change no other entry's id. */
  keyId: string;
}

export interface Compaction {
  tokens: number;
  firstKept?: Node;
}

type Start = Pick<Node, "lastId" | "keyId"> & { turnId?: string };

/** Where bookkeeping stands that hangs from a record before the bookmark. */
const BEFORE_BOOKMARK = startAt({ lastId: "", keyId: "" });

export class Thread {
  /** Parents first. */
  readonly nodes: Node[] = [];
  readonly compactions = new Map<Node, Compaction>();
  lastReply: Node | undefined;
  /** How many of the nodes are more than a cost. */
  saidCount = 0;
  wasHandedOver = false;
  readonly #findings: Findings;
  readonly #isInFile: (uuid: number) => boolean;
  readonly #isResumed: boolean;
  /** Where the conversation stands after each record. Null before its first entry. */
  readonly #places = new Map<number, Node | null>();
  readonly #echoes = new Map<number, Node>();
  readonly #unanswered = new Map<number, Node>();
  /** Records of a running tool's progress from which no prompt hangs yet. */
  readonly #progress = new Set<number>();
  /** By the parent that they wait for, which comes later in the file. */
  readonly #waiting = new Map<number, Link[]>();
  #boundary: Link["boundary"];
  #latest: Node | null;

  /** @param resumed Where the conversation stood, if reading begins at a bookmark. */
  constructor(findings: Findings, isInFile: (uuid: number) => boolean, resumed?: Start) {
    this.#findings = findings;
    this.#isInFile = isInFile;
    this.#isResumed = resumed !== undefined;
    this.#latest = resumed ? startAt(resumed) : null;
  }

  get awaitsResults(): boolean {
    return [...this.#unanswered.values()].some((reply) => reply === this.lastReply);
  }

  placeOf(uuid: number): Node | undefined {
    const place = this.#places.get(uuid);
    return place && place !== BEFORE_BOOKMARK ? place : undefined;
  }

  /** Whether this is the newest node, and no record before it has yet to take effect. */
  isSettledAt(node: Node): boolean {
    return node === this.nodes.at(-1) && this.#waiting.size === 0 && !this.#boundary;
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
    return this.#start(kind, { ...span, line: 0, key: 0, calls: [] }, this.nodes.at(-1) ?? this.#latest);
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
      this.#places.set(link.uuid, this.#latest);
      if (link.isProgress && this.#latest === this.lastReply && this.awaitsResults)
        this.#progress.add(link.uuid);
      for (const freed of this.#waiting.get(link.uuid)?.reverse() ?? []) ready.push(freed);
      this.#waiting.delete(link.uuid);
    }
  }

  #standAt(entryId: string | null): Node | null {
    this.wasHandedOver = true;
    return entryId === null ? null : startAt({ lastId: entryId, keyId: entryId });
  }

  #parentOf({ parent, uuid, kind, boundary, line }: Link): Node | null {
    if (this.#isResumed && this.#places.size === 0) return this.#latest;
    // With no parent, the first prompt has been edited.
    if (parent === undefined)
      return uuid !== undefined && !boundary && (kind === undefined || kind === "file" || isTyped(kind))
        ? null
        : this.#latest;
    // A resumed session may take a stray record of progress for its end. That is no rewind.
    if (isTyped(kind) && this.#progress.delete(parent)) this.#places.set(parent, this.nodes.at(-1) ?? null);
    const place = this.#places.get(parent);
    if (place !== undefined) return place?.keptBy ?? place;
    if (this.#isResumed) return BEFORE_BOOKMARK;
    if (!(boundary && this.#isInFile(parent))) this.#findings.add("BROKEN_LINK", line);
    return this.#latest;
  }

  #place(link: Link, parent: Node | null): Node | null {
    const { kind, echo, calls } = link;
    this.#boundary = link.boundary ?? this.#boundary;
    if (kind === undefined) return parent;
    if (this.#isResumed && (parent === BEFORE_BOOKMARK || parent === null)) throw new NeedsEarlier();
    const original = echo === undefined ? undefined : this.#echoes.get(echo);
    if (original) return this.#replay(original, parent);

    const node =
      kind === "results"
        ? this.#answer(link, parent)
        : (kind === "reply" && this.#goOn(link, parent)) || this.#start(kind, link, parent);
    if (kind === "reply") for (const call of calls) this.#unanswered.set(fingerprint(call), node);
    if (kind === "compaction") this.#compact(node);
    if (echo !== undefined) this.#echoes.set(echo, node);
    return node;
  }

  /** What is written again after a compaction is what it kept. */
  #replay(original: Node, parent: Node | null): Node {
    let above = parent ?? undefined;
    while (above?.kind === "file") above = above.parent;
    const compaction = above && this.compactions.get(above);
    if (!compaction || !parent) return original;
    compaction.firstKept ??= original;
    return parent;
  }

  #answer(link: Link, parent: Node | null): Node {
    const keys = link.calls.map(fingerprint);
    const reply = keys.map((key) => this.#unanswered.get(key)).find(Boolean);
    if (!reply && this.#isResumed) throw new NeedsEarlier();
    if (!reply) return this.#start("orphan", link, parent);
    for (const key of keys) if (this.#unanswered.get(key) === reply) this.#unanswered.delete(key);
    reply.spans = reply.spans.concat(link.offset, link.length);
    // A result that comes very late must not take the conversation back to its call.
    return parent && !isTyped(parent.kind) ? reply : (parent ?? reply);
  }

  /** The reply that this is one more line of, if it is. */
  #goOn({ key, offset, length }: Link, parent: Node | null): Node | undefined {
    let last = parent ? endOfRun(parent) : undefined;
    while (last && isAside(last.kind)) last = last.parent;
    if (last?.kind !== "reply" || last.key !== key) return undefined;
    last.spans = last.spans.concat(offset, length);
    return last;
  }

  #start(kind: NodeKind, link: Link, under: Node | null): Node {
    let parent = under ?? undefined;
    // Only what the user types can start a branch.
    if (parent && !isTyped(kind)) parent = endOfRun(parent);
    else while (parent?.next && isAside(parent.next.kind)) parent = parent.next;
    const node: Node = {
      ...startAt({ lastId: "", keyId: "", turnId: link.turnId ?? parent?.turnId }),
      kind,
      parent,
      spans: [link.offset, link.length],
      key: link.key,
      wakesModel: link.wakesModel ?? false,
    };
    if (parent && !isTyped(kind)) parent.next = node;
    this.nodes.push(node);
    if (kind !== "cost") this.saidCount++;
    if (kind === "reply") this.lastReply = node;
    if (kind === "reply" && !link.isSynthetic) markAnswered(parent);
    return node;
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
    if (last) last.keptBy = node;
  }
}

function startAt({ lastId, keyId, turnId }: Start): Node {
  return {
    kind: "start",
    parent: undefined,
    next: undefined,
    spans: [],
    key: 0,
    keptBy: undefined,
    turnId,
    isAnswered: false,
    wakesModel: false,
    facts: undefined,
    lastId,
    keyId,
  };
}

/** Marks the command that a reply under `parent` answers, if it answers one. */
function markAnswered(parent: Node | undefined): void {
  let asked = parent;
  while ((asked?.kind === "note" && !asked.wakesModel) || asked?.kind === "file") asked = asked.parent;
  if (asked?.kind === "command") asked.isAnswered = true;
}

function isTyped(kind: Link["kind"]): boolean {
  return kind === "prompt" || kind === "command";
}

/** What a later prompt goes after, even where its record names an earlier parent. */
function isAside(kind: NodeKind): boolean {
  return kind === "note" || kind === "orphan" || kind === "queued" || kind === "file" || kind === "cost";
}

export function endOfRun(start: Node): Node {
  let node = start;
  while (node.next) node = node.next;
  return node;
}
