// The entries of a Codex thread as they are made: their ids and links, and what a rollback or a compaction does to them.
import {
  type AgentMessage,
  type ContentBlock,
  contentText,
  type SessionEntry,
} from "@offshoot/session-format";
import * as z from "zod";
import type { EntryIds } from "../../ids.ts";
import { type Links, noted } from "../blocks.ts";
import { idsFor, NeedsEarlier } from "../bookmarks.ts";
import { isoTimeOf } from "../times.ts";
import { type Converted, type Origin, PROVENANCE, type Resumption } from "../transcript.ts";
import { unwrap } from "../wrappers.ts";
import { contentOf, looksLike } from "./items.ts";
import type { Payload } from "./schema.ts";

/** How much of the latest history stands in for a summary that cannot be read: about 8,000 tokens. */
const KEPT_CHARACTERS = 32_000;
const NO_SUMMARY =
  "Codex compacted the conversation here, and its summary is encrypted. Look at the files to see where the work stands.";

export const branchStateSchema = z.object({
  leafId: z.string().nullable(),
  /** What the next id follows from. A fork's copies have new times, but the same turn ids and the same words. */
  seed: z.string(),
  turnId: z.string(),
  /** How much has been said in all, and how much had been at the last compaction. */
  characters: z.number(),
  compactedAt: z.number(),
});

type BranchState = z.infer<typeof branchStateSchema>;

/** When something was written, and in which records. */
export interface Written {
  time: number;
  origins: Origin[];
  resumeWith?: unknown;
}

export class Branch {
  /** Made, and not yet taken. */
  readonly ready: Converted[] = [];
  readonly state: BranchState;
  readonly #ids: EntryIds;
  /** For each prompt on the active branch, the entry before it. */
  readonly #beforePrompts: (string | null)[] = [];
  /** The latest entries at which the history could be cut, each with how much had been said before it. */
  #cuts: { id: string; characters: number }[] = [];
  /** How much had been said at the bookmark, if reading began at one. */
  readonly #resumedAt: number | undefined;

  constructor(from?: Resumption, resumed?: BranchState) {
    this.state = resumed ?? { leafId: null, seed: "", turnId: "", characters: 0, compactedAt: 0 };
    this.#ids = idsFor(from);
    this.#resumedAt = resumed?.characters;
  }

  beginTurn(turnId: string): void {
    [this.state.seed, this.state.turnId] = [turnId, turnId];
  }

  /** Notes that a prompt comes next, for a rollback to count. */
  markPrompt(before = this.state.leafId): void {
    this.#beforePrompts.push(before);
  }

  rollBack(turns: number): void {
    if (this.#resumedAt !== undefined && turns > this.#beforePrompts.length) throw new NeedsEarlier();
    const [before = this.state.leafId] = this.#beforePrompts.splice(-turns);
    [this.state.leafId, this.#cuts] = [before, []];
  }

  addPrompt(content: ContentBlock[], written: Written): void {
    this.markPrompt();
    const { typed, wrapper } = unwrap(content);
    const isSplit = typed.length > 0 && wrapper.length > 0;
    this.addMessage(
      `prompt ${contentText(content)}`,
      { role: "user", content: isSplit ? typed : content },
      written,
    );
    if (isSplit) this.addNote("wrapper", wrapper, false, written);
  }

  addMessage(key: string, message: AgentMessage, written: Written): string {
    this.state.seed = this.addBesides(key, message, written);
    return this.state.seed;
  }

  /** Adds a message that no other entry's id follows from. */
  addBesides(key: string, message: AgentMessage, written: Written): string {
    const stamped = { ...message, timestamp: written.time };
    const id = this.add(key, written, (links) =>
      noted({ type: "message", ...links, message: stamped }, "codex"),
    );
    const { state } = this;
    if (message.role !== "toolResult") this.#cuts.push({ id, characters: state.characters });
    state.characters += lengthOf(message);
    while (state.characters - (this.#cuts[0]?.characters ?? Infinity) > KEPT_CHARACTERS) this.#cuts.shift();
    return id;
  }

  addNote(key: string, content: ContentBlock[], display: boolean, written: Written): void {
    this.add(key, written, (links) => ({
      type: "custom_message",
      ...links,
      customType: "codex",
      content,
      display,
    }));
  }

  /** Codex's model goes on with a summary and the prompts that were kept, so those become the summary here. */
  compact({ message = "", replacement_history: history = [] }: Payload, written: Written): void {
    const { state } = this;
    const summary = message.trim();
    // So little that the model may as well have all of it.
    if (!summary && state.characters - state.compactedAt <= KEPT_CHARACTERS) return;
    if (!summary && state.characters - (this.#resumedAt ?? -Infinity) <= KEPT_CHARACTERS)
      throw new NeedsEarlier();
    const kept = history
      .map(({ role, content }) => (role === "user" ? contentOf(content) : []))
      .filter((content) => looksLike(content) === "prompt")
      .map((content) => contentText(unwrap(content).typed))
      .filter((words) => words && !(summary && words.includes(summary)));
    const prompts =
      kept.length > 0 ? ["The user's prompts before this, oldest first:", ...kept.map(quoted)] : [];
    const firstKept = summary ? undefined : this.#cuts[0]?.id;
    this.add(`compaction ${message}`, written, (links) => ({
      type: "compaction",
      ...links,
      summary: [summary ? message : NO_SUMMARY, ...prompts].join("\n\n"),
      firstKeptEntryId: firstKept ?? links.id,
      tokensBefore: 0,
    }));
    [state.compactedAt, this.#cuts] = [state.characters, []];
  }

  add(key: string, { time, origins, resumeWith }: Written, make: (links: Links) => SessionEntry): string {
    const { state } = this;
    const id = this.#ids.next(`${state.seed} ${key}`);
    const entry = make({ id, parentId: state.leafId, timestamp: isoTimeOf(time) });
    this.ready.push(
      Object.assign(entry, { [PROVENANCE]: { origins, resumeWith, turnId: state.turnId || undefined } }),
    );
    state.leafId = id;
    return id;
  }
}

const quoted = (words: string): string => words.replace(/^/gm, "> ");

function lengthOf({ content }: AgentMessage): number {
  const lengths = (Array.isArray(content) ? content : []).map((block) =>
    block.type === "toolCall" ? JSON.stringify(block.arguments).length : (block.text?.length ?? 0),
  );
  return lengths.reduce((sum, length) => sum + length, 0);
}
