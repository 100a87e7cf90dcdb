// What is typed during a turn waits in a queue. It leaves by `dequeue`, to begin a turn, or by `remove`, to join the
// running one. Some versions write no other record of a removed prompt, though the model was given it.
import * as z from "zod";
import { fingerprint } from "../../ids.ts";
import type { Span } from "../records.ts";
import { unwrap } from "../wrappers.ts";
import { type Block, blocksIn, type ClaudeRecord, wordsOf } from "./schema.ts";
import { isQueuedPrompt } from "./speaker.ts";

export const waitingSchema = z.array(
  z.object({
    offset: z.number(),
    length: z.number(),
    /** A fingerprint of its text. */
    words: z.number(),
    /** It is a prompt, and has no record of its own so far. */
    isOwed: z.boolean(),
  }),
);

type Item = z.infer<typeof waitingSchema>[number];

export class PromptQueue {
  /** Oldest first. It is replaced and never changed, so that a bookmark can keep it. */
  waiting: readonly Item[];
  #removed: Item[] = [];
  /** How many have left by `dequeue`, whose records have not said which they were. */
  #dequeued = 0;

  constructor(waiting: readonly Item[]) {
    this.waiting = waiting;
  }

  get owesPrompts(): boolean {
    return this.#removed.length > 0;
  }

  operate(record: ClaudeRecord, { offset, length }: Span): void {
    const blocks = blocksIn(record) ?? [];
    const words = fingerprintOf(blocks);
    if (record.operation === "enqueue")
      this.waiting = [...this.waiting, { offset, length, words, isOwed: isQueuedPrompt(blocks) }];
    else if (record.operation === "dequeue") this.#dequeued++;
    // The user took them back to edit.
    else if (record.operation === "popAll") [this.waiting, this.#dequeued] = [[], 0];
    else if (record.operation === "remove") {
      this.#dropDequeued();
      const item = blocks.length > 0 ? this.waiting.find((each) => each.words === words) : this.waiting[0];
      this.waiting = this.waiting.filter((each) => each !== item);
      if (item?.isOwed) this.#removed.push(item);
    }
  }

  /** Takes note of a record in the user's name, which may be that of something queued. */
  hear(record: ClaudeRecord, blocks: readonly Block[], isPrompt: boolean): void {
    if (this.waiting.length + this.#removed.length === 0) return;
    const words = fingerprintOf(blocks);
    const removed = this.#removed.findIndex((each) => each.words === words);
    const item = this.waiting.find((each) => each.words === words);
    if (removed >= 0) this.#removed.splice(removed, 1);
    // An attachment that words it differently is still the record of the oldest one removed.
    else if (!item && record.attachment && isPrompt) this.#removed.shift();
    else if (item && this.#dequeued > 0) {
      this.#dequeued--;
      this.waiting = this.waiting.filter((each) => each !== item);
    } else if (item)
      this.waiting = this.waiting.map((each) => (each === item ? { ...item, isOwed: false } : each));
    // A turn that begins from outside the queue finds it empty. What is left was lost with an earlier process.
    else if (isPrompt && this.#dequeued === 0) this.waiting = [];
  }

  /** The `enqueue` records of the removed prompts that have had no record of their own. Call as the conversation goes on. */
  takeOwed(): Span[] {
    this.#dropDequeued();
    return this.#removed.splice(0);
  }

  #dropDequeued(): void {
    if (this.#dequeued > 0) [this.waiting, this.#dequeued] = [this.waiting.slice(this.#dequeued), 0];
  }
}

function fingerprintOf(blocks: readonly Block[]): number {
  const { typed } = unwrap([{ type: "text", text: wordsOf(blocks) }]);
  return fingerprint(String(typed[0]?.text ?? "").trim());
}
