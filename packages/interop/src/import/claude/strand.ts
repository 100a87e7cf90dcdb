// One conversation of a file, the main one or a sub-agent's, and what its side records say of it.
import * as z from "zod";
import { fingerprint } from "../../ids.ts";
import { NeedsEarlier } from "../bookmarks.ts";
import type { Findings } from "../findings.ts";
import type { Span } from "../records.ts";
import { timeOf } from "../times.ts";
import type { Link } from "./links.ts";
import type { Node } from "./nodes.ts";
import { PromptQueue, waitingSchema } from "./queue.ts";
import { blocksIn, type ClaudeRecord } from "./schema.ts";
import { Thread } from "./thread.ts";

const optionalText = z.string().optional();
const factsSchema = z.object({
  customTitle: optionalText,
  aiTitle: optionalText,
  movedTo: optionalText,
  /** The last total of the cost, and when the count began. */
  cost: z.object({ total: z.number(), since: z.number() }).optional(),
  waiting: waitingSchema.readonly(),
});

/** What is remembered at a bookmark. */
export const resumeSchema = z.object({
  agent: z.string(),
  facts: factsSchema,
  time: z.number(),
  /** The entry above, and the id that the next one's follows from. */
  lastId: z.string(),
  keyId: z.string(),
  turnId: optionalText,
});

type Facts = z.infer<typeof factsSchema>;
type Resume = z.infer<typeof resumeSchema>;

export class Strand {
  readonly thread: Thread<Facts>;
  /** Its first record that says anything. */
  first: Pick<ClaudeRecord, "uuid" | "timestamp"> | undefined;
  cwd: string | undefined;
  /** In the order of their last use. A fork may begin with its parent's. */
  readonly sessionIds = new Set<string>();
  forkedFrom: string | undefined;
  /** It is replaced and never changed, so that a bookmark can keep it. */
  facts: Facts;
  /** The dollars that each node of cost adds. */
  readonly costs = new Map<Node, number>();
  /** The leaf that the last `last-prompt` names, and how many nodes there were then. */
  #cursor: { uuid: number; nodes: number } | undefined;
  readonly #summaries: [leaf: number, title: string][] = [];
  readonly #queue: PromptQueue;
  readonly #resume: Resume | undefined;
  /** The last reply, while more lines of it may come. */
  #streaming: Node | undefined;
  #lastSessionId: string | undefined;

  constructor(findings: Findings, isInFile: (uuid: number) => boolean, resume?: Resume) {
    this.thread = new Thread(findings, isInFile, resume);
    this.facts = resume?.facts ?? { waiting: [] };
    this.#queue = new PromptQueue(this.facts.waiting);
    this.#resume = resume;
  }

  /** Takes a record of the graph. */
  add(record: ClaudeRecord, link: Link): void {
    const { thread } = this;
    const { kind } = link;
    const { sessionId, timestamp, message } = record;
    // It may repeat a record from before the bookmark.
    if (kind && this.#resume && timeOf(timestamp, Infinity) < this.#resume.time) throw new NeedsEarlier();
    if (kind === "prompt" || kind === "command" || kind === "note")
      this.#queue.hear(record, blocksIn(record) ?? [], kind === "prompt");
    const isNewReply =
      kind === "reply" && !(thread.lastReply && thread.nodes.key(thread.lastReply) === link.key);
    if (isNewReply || (kind === "prompt" && !record.attachment)) this.#addOwedPrompts();

    thread.add(link);
    const node = thread.newest;
    if (isNewReply && node && thread.isSettledAt(node, link)) {
      if (this.facts.waiting !== this.#queue.waiting)
        this.facts = { ...this.facts, waiting: this.#queue.waiting };
      thread.nodes.setFactsBefore(node, this.facts);
    }
    if (kind === "reply") this.#streaming = message?.stop_reason === null ? thread.lastReply : undefined;
    else if (kind === "prompt" || kind === "command" || record.type === "system") this.#streaming = undefined;

    this.cwd ??= record.cwd;
    this.forkedFrom = record.forkedFrom?.sessionId ?? this.forkedFrom;
    if (kind && kind !== "file") this.first ??= { uuid: record.uuid, timestamp };
    if (sessionId === undefined || sessionId === this.#lastSessionId) return;
    this.#lastSessionId = sessionId;
    this.sessionIds.delete(sessionId);
    this.sessionIds.add(sessionId);
  }

  /** Takes a record from outside the graph. */
  addSideRecord(record: ClaudeRecord, span: Span): void {
    const { type, leafUuid, summary } = record;
    if (type === "queue-operation") this.#queue.operate(record, span);
    else if (type === "custom-title") this.facts = { ...this.facts, customTitle: record.customTitle };
    else if (type === "ai-title") this.facts = { ...this.facts, aiTitle: record.aiTitle };
    else if (type === "relocated" && record.relocatedCwd)
      this.facts = { ...this.facts, movedTo: record.relocatedCwd };
    else if (type === "summary" && leafUuid && summary)
      this.#summaries.push([fingerprint(leafUuid), summary]);
    else if (
      type === "last-prompt" &&
      leafUuid &&
      (this.#resume || this.thread.placeOf(fingerprint(leafUuid)))
    )
      this.#cursor = { uuid: fingerprint(leafUuid), nodes: this.thread.saidCount };
    else if (type === "cost-state") this.#addCost(record, span);
    if (type === "cost-state" || type === "api-request") this.#streaming = undefined;
  }

  /** The nodes before `end` are ready to be entries. If the agent may still be writing, that is not all of them. */
  finish(isLive: boolean): { end: Node; leaf: Node | undefined; isUnfinished: boolean } {
    const { thread } = this;
    if (!isLive) this.#addOwedPrompts();
    thread.finish();
    const { lastReply, newest, nodes } = thread;
    const afterAll = (newest ?? 0) + 1;
    const afterReply = lastReply ? lastReply + 1 : afterAll;
    const isNote = (node: Node): boolean => nodes.kind(node) === "note";
    let end = afterAll;
    if (isLive && this.#streaming && this.#streaming === lastReply) end = lastReply;
    // A note goes after all the results of a reply, so it waits for them.
    else if (isLive && thread.awaitsResults && [...nodes.between(afterReply, afterAll)].every(isNote))
      end = afterReply;

    const named = this.#cursor?.nodes === thread.saidCount ? this.#cursor.uuid : undefined;
    const cursor = named === undefined ? undefined : thread.placeOf(named);
    if (named !== undefined && !cursor && this.#resume) throw new NeedsEarlier();
    return {
      end,
      leaf: cursor ?? newest,
      isUnfinished: end < afterAll || this.#queue.owesPrompts,
    };
  }

  get title(): string | undefined {
    const { customTitle, aiTitle } = this.facts;
    // A summary may be the title of some other session.
    return customTitle ?? aiTitle ?? this.#summaries.findLast(([leaf]) => this.thread.placeOf(leaf))?.[1];
  }

  #addOwedPrompts(): void {
    for (const span of this.#queue.takeOwed()) this.thread.addAtEnd("queued", span);
  }

  /** The total goes on across a resume. One that has fallen was begun again. */
  #addCost({ totalCostUSD: total = 0, startTime: since = 0 }: ClaudeRecord, span: Span): void {
    const { cost } = this.facts;
    const before = cost && (cost.since === since || cost.total <= total) ? cost.total : 0;
    if (total <= before || !this.thread.newest) return;
    this.facts = { ...this.facts, cost: { total, since } };
    this.costs.set(this.thread.addAtEnd("cost", span), total - before);
  }
}
