// Turns Claude Code's graph of records into the tree of a conversation. Only places are kept, and no text.
import { fingerprint } from "../../ids.ts";
import type { Findings } from "../findings.ts";
import type { Span } from "../records.ts";

export type NodeKind = "prompt" | "command" | "note" | "reply" | "compaction" | "orphan";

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
  /** Its last entry, once that has been made. */
  lastId: string;
}

/** What placing a record needs to know of it. */
export interface Link extends Span {
  line: number;
  uuid: number | undefined;
  parent: number | undefined;
  /** Undefined for bookkeeping, which only passes its parent on. */
  kind: NodeKind | "results" | undefined;
  key: number;
  /** The same in a record that is written again under another uuid. */
  echo: number | undefined;
  /** The ids of the calls that it makes, or answers. */
  calls: string[];
  /** On a compaction's boundary. */
  boundary?: { tokens: number; head?: number; tail?: number };
}

export interface Compaction {
  tokens: number;
  firstKept?: Node;
}

export class Thread {
  /** Parents first. */
  readonly nodes: Node[] = [];
  readonly compactions = new Map<Node, Compaction>();
  readonly #findings: Findings;
  readonly #isInFile: (uuid: number) => boolean;
  /** Where the conversation stands after each record. Null before its first entry. */
  readonly #places = new Map<number, Node | null>();
  readonly #echoes = new Map<number, Node>();
  readonly #unanswered = new Map<number, Node>();
  /** By the parent that they wait for, which comes later in the file. */
  readonly #waiting = new Map<number, Link[]>();
  #boundary: Link["boundary"];
  #latest: Node | null = null;

  constructor(findings: Findings, isInFile: (uuid: number) => boolean) {
    this.#findings = findings;
    this.#isInFile = isInFile;
  }

  placeOf(uuid: number): Node | undefined {
    return this.#places.get(uuid) ?? undefined;
  }

  add(link: Link): void {
    const { parent } = link;
    // A boundary may name a parent that hangs from the boundary itself.
    if (parent === undefined || this.#places.has(parent) || link.boundary || !this.#isInFile(parent))
      this.#placeAll(link);
    else if (!this.#waiting.get(parent)?.push(link)) this.#waiting.set(parent, [link]);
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
      if (link.uuid !== undefined && this.#places.has(link.uuid)) {
        if (link.kind) this.#findings.add("REPEATED_RECORD", link.line);
        continue;
      }
      this.#latest = this.#place(link, this.#parentOf(link));
      if (link.uuid === undefined) continue;
      this.#places.set(link.uuid, this.#latest);
      for (const freed of this.#waiting.get(link.uuid)?.reverse() ?? []) ready.push(freed);
      this.#waiting.delete(link.uuid);
    }
  }

  #parentOf({ parent, uuid, kind, boundary, line }: Link): Node | null {
    // With no parent, the first prompt has been edited.
    if (parent === undefined)
      return uuid !== undefined && !boundary && (kind === undefined || isTyped(kind)) ? null : this.#latest;
    const place = this.#places.get(parent);
    if (place === undefined && !(boundary && this.#isInFile(parent))) this.#findings.add("BROKEN_LINK", line);
    return place === undefined ? this.#latest : (place?.keptBy ?? place);
  }

  #place(link: Link, parent: Node | null): Node | null {
    const { kind, echo, calls } = link;
    this.#boundary = link.boundary ?? this.#boundary;
    if (kind === undefined) return parent;
    const original = echo === undefined ? undefined : this.#echoes.get(echo);
    if (original) return this.#replay(link, original, parent);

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
  #replay({ line }: Link, original: Node, parent: Node | null): Node {
    this.#findings.add("REPEATED_RECORD", line);
    const compaction = parent && this.compactions.get(parent);
    if (!compaction) return original;
    compaction.firstKept ??= original;
    return parent;
  }

  #answer(link: Link, parent: Node | null): Node {
    const keys = link.calls.map(fingerprint);
    const reply = keys.map((key) => this.#unanswered.get(key)).find(Boolean);
    if (!reply) return this.#start("orphan", link, parent);
    for (const key of keys) if (this.#unanswered.get(key) === reply) this.#unanswered.delete(key);
    reply.spans = reply.spans.concat(link.offset, link.length);
    // A result that comes very late must not take the conversation back to its call.
    return parent && !isTyped(parent.kind) ? reply : (parent ?? reply);
  }

  /** The reply that this is one more line of, if it is. */
  #goOn({ key, offset, length }: Link, parent: Node | null): Node | undefined {
    let last = parent ? endOfRun(parent) : undefined;
    while (last?.kind === "note" || last?.kind === "orphan") last = last.parent;
    if (last?.kind !== "reply" || last.key !== key) return undefined;
    last.spans = last.spans.concat(offset, length);
    return last;
  }

  #start(kind: NodeKind, { key, offset, length }: Link, under: Node | null): Node {
    let parent = under ?? undefined;
    // Only what the user types can start a branch.
    if (parent && !isTyped(kind)) parent = endOfRun(parent);
    else while (parent?.next?.kind === "note" || parent?.next?.kind === "orphan") parent = parent.next;
    const node: Node = {
      kind,
      parent,
      next: undefined,
      spans: [offset, length],
      key,
      keptBy: undefined,
      lastId: "",
    };
    if (parent && !isTyped(kind)) parent.next = node;
    this.nodes.push(node);
    return node;
  }

  #compact(node: Node): void {
    const { tokens = 0, head, tail } = this.#boundary ?? {};
    this.#boundary = undefined;
    this.compactions.set(node, { tokens, firstKept: head === undefined ? undefined : this.placeOf(head) });
    const last = tail === undefined ? undefined : this.placeOf(tail);
    if (last) last.keptBy = node;
  }
}

function isTyped(kind: Link["kind"]): boolean {
  return kind === "prompt" || kind === "command";
}

export function endOfRun(start: Node): Node {
  let node = start;
  while (node.next) node = node.next;
  return node;
}
