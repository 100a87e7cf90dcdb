// Codex writes a stream of items, and beside it events that mirror them. The items are imported; the events say
// which user items were typed, what was spent, and what was rolled back.
import {
  type AgentMessage,
  type ContentBlock,
  contentText,
  type MessageOf,
  type SessionEntry,
  type Usage,
} from "@offshoot/session-format";
import { EntryIds } from "../../ids.ts";
import { textBlock, timeOf, usageOf } from "../blocks.ts";
import type { Findings } from "../findings.ts";
import type { Ending } from "../transcript.ts";
import { callOf, contentOf, looksLike, outputOf } from "./items.ts";
import type { CodexRecord, Payload } from "./schema.ts";

/** Known, and no part of the conversation. */
const BOOKKEEPING = new Set([
  "session_meta",
  "state",
  "world_state",
  "ghost_snapshot",
  "compaction",
  "compaction_summary",
]);

/** One response of the model's. It is held, with its results, since its usage may come after them. */
interface Reply {
  time: number;
  content: ContentBlock[];
  usage?: Usage;
  /** The names of its calls that have no result yet. */
  unanswered: Map<string, string>;
  results: { time: number; message: MessageOf<"toolResult"> }[];
}

export class Conversation {
  /** Made, and not yet taken. */
  readonly #ready: SessionEntry[] = [];
  readonly #findings: Findings | undefined;
  readonly #ids = new EntryIds();
  /** For each prompt on the active branch, the entry before it. */
  readonly #beforePrompts: (string | null)[] = [];
  #leafId: string | null = null;
  /** What the next id follows from. A fork's copies have new times, but the same turn ids and the same words. */
  #seed = "";
  #time: number;
  #line = 0;
  #settings = { provider: "openai", model: "unknown", turnId: "", title: "" };
  #tokensSoFar = 0;
  #reply: Reply | undefined;
  /** A user item that an event may yet call a prompt; or the other way round. */
  #item: { time: number; content: ContentBlock[] } | undefined;
  #announced: { time: number; words: string } | undefined;
  #lastPrompt: string | undefined;
  #hasEvents = false;

  constructor(start: number, findings: Findings | undefined) {
    this.#time = start;
    this.#findings = findings;
  }

  /** Returns the entries that are now complete. */
  take({ type, timestamp, payload }: CodexRecord, line: number): SessionEntry[] {
    this.#time = timeOf(timestamp, this.#time);
    this.#line = line;
    if (type === "response_item") this.#takeItem(payload);
    else if (type === "event_msg") this.#takeEvent(payload);
    else if (type === "turn_context") this.#takeContext(payload);
    else if (type === "compacted") this.#compact(payload.message);
    else if (type === "session_meta")
      this.#settings.provider = payload.model_provider ?? this.#settings.provider;
    else this.#skip(type);
    return this.#ready.splice(0);
  }

  finish(): [SessionEntry[], Ending] {
    // The file may end between a prompt and its event.
    this.#hasEvents = false;
    this.#announced = undefined;
    this.#flush();
    return [this.#ready, { leafId: this.#leafId, title: this.#settings.title || undefined }];
  }

  #takeContext({ model, turn_id: turnId }: Payload): void {
    if (turnId && turnId !== this.#settings.turnId) {
      this.#flush();
      this.#seed = turnId;
      this.#settings.turnId = turnId;
    }
    if (model && model !== this.#settings.model) {
      this.#flushReply();
      this.#settings.model = model;
    }
  }

  #takeEvent(event: Payload): void {
    const { type, item } = event;
    if (type === "task_started" || type === "turn_started") this.#takeContext(event);
    else if (type === "user_message") this.#announce(event.message ?? "");
    else if (type === "item_completed" && item?.type === "UserMessage")
      this.#announce(contentText(contentOf(item.content)));
    else if (type === "token_count") this.#spend(event.info);
    else if (type === "thread_name_updated") this.#settings.title = event.thread_name ?? "";
    else if (type === "thread_rolled_back" && event.num_turns >= 1) {
      this.#flush();
      const [before = this.#leafId] = this.#beforePrompts.splice(-event.num_turns);
      [this.#leafId, this.#lastPrompt] = [before, undefined];
    }
  }

  #takeItem(item: Payload): void {
    const { type, role, call_id: callId } = item;
    const onUnknown = (what: string | null): void => this.#findings?.add("UNKNOWN_CONTENT", this.#line, what);
    const call = callOf(item);
    if (call) this.#say([call]).unanswered.set(call.id, call.name);
    else if (callId && type?.endsWith("_output")) this.#answer(callId, outputOf(item, onUnknown));
    else if (type === "message" && role === "user") this.#hear(contentOf(item.content, onUnknown));
    else if (type === "message" && role === "assistant")
      this.#say(contentOf(item.content, onUnknown).filter((block) => block.type === "text"));
    else if (type === "reasoning") {
      // Its body is encrypted, and good only for its own provider.
      const thinking = contentText(contentOf([...(item.summary ?? []), ...(item.content ?? [])]));
      this.#say(thinking ? [{ type: "thinking", thinking }] : []);
    } else if (type === "web_search_call") {
      const { query, url } = Object(item.action);
      this.#say(
        textBlock(`[Searched the web: ${[query, url, ""].find((value) => typeof value === "string")}]`),
      );
    } else if (type !== "message") this.#skip(type);
  }

  #skip(type: string | undefined): void {
    if (!BOOKKEEPING.has(type ?? "")) this.#findings?.add("UNKNOWN_RECORD", this.#line, type ?? null);
  }

  #hear(content: ContentBlock[]): void {
    const announced = this.#announced;
    this.#announced = undefined;
    this.#flush();
    this.#item = { time: this.#time, content };
    if (announced) this.#announce(announced.words);
  }

  #announce(words: string): void {
    const item = this.#item;
    this.#hasEvents = true;
    if (
      item &&
      (looksLike(item.content) === "prompt" || (words && contentText(item.content).trim() === words.trim()))
    ) {
      this.#item = undefined;
      this.#addPrompt(item.content, item.time);
    } else if (!this.#lastPrompt?.includes(words)) this.#announced = { time: this.#time, words };
  }

  #say(blocks: ContentBlock[]): Reply {
    const last = this.#reply;
    const hasEnded = last && (last.results.length > 0 || last.usage !== undefined);
    const isParallel = blocks[0]?.type === "toolCall" && Boolean(last?.unanswered.size);
    if ((hasEnded && !isParallel) || this.#item || this.#announced) this.#flush();
    this.#lastPrompt = undefined;
    this.#reply ??= { time: this.#time, content: [], unanswered: new Map(), results: [] };
    this.#reply.content.push(...blocks);
    return this.#reply;
  }

  #answer(toolCallId: string, output: { content: ContentBlock[]; isError: boolean }): void {
    const toolName = this.#reply?.unanswered.get(toolCallId);
    const message = { role: "toolResult" as const, toolCallId, toolName: toolName ?? "tool", ...output };
    if (this.#reply?.unanswered.delete(toolCallId)) this.#reply.results.push({ time: this.#time, message });
    else if (this.#reply?.results.some((result) => result.message.toolCallId === toolCallId))
      this.#findings?.add("REPEATED_RECORD", this.#line);
    else {
      if (!this.#reply?.unanswered.size) this.#flush();
      this.#findings?.add("ORPHAN_RESULT", this.#line);
      const targetId = this.#addMessage(toolCallId, this.#time, message);
      this.#ready.push({
        type: "context_edit",
        ...this.#links("edit", this.#time),
        targetId,
        replacement: null,
      });
    }
  }

  /** A count is sent again with each change of the rate limits, and then its total has not moved. */
  #spend(info: Payload["info"]): void {
    const { total_token_usage: total, last_token_usage: last } = info ?? {};
    const soFar = total && total.input_tokens + total.output_tokens;
    if (!last || soFar === this.#tokensSoFar) return;
    this.#tokensSoFar = soFar ?? this.#tokensSoFar;
    const { input = 0, output = 0, cacheRead = 0 } = this.#reply?.usage ?? {};
    const cached = Math.min(last.cached_input_tokens, last.input_tokens);
    const usage = usageOf(
      input + last.input_tokens - cached,
      output + last.output_tokens,
      cacheRead + cached,
      0,
    );
    const { provider, model } = this.#settings;
    if (this.#reply) this.#reply.usage = usage;
    else if (usage.totalTokens)
      this.#ready.push({
        type: "usage",
        ...this.#links(`usage ${soFar}`, this.#time),
        kind: "imported",
        provider,
        model,
        usage,
      });
  }

  #compact(summary: string | undefined): void {
    this.#flush();
    if (!summary?.trim()) {
      this.#findings?.add("ENCRYPTED_COMPACTION", this.#line);
      return;
    }
    const links = this.#links(`compaction ${summary}`, this.#time);
    this.#ready.push({ type: "compaction", ...links, summary, firstKeptEntryId: links.id, tokensBefore: 0 });
  }

  #flush(): void {
    this.#flushReply();
    const [item, announced] = [this.#item, this.#announced];
    [this.#item, this.#announced] = [undefined, undefined];
    const look = item && looksLike(item.content);
    if (item && look === "prompt" && !this.#hasEvents) this.#addPrompt(item.content, item.time);
    else if (item && look !== "set-up") {
      const links = this.#links(`note ${contentText(item.content)}`, item.time);
      this.#ready.push({
        type: "custom_message",
        ...links,
        customType: "codex",
        content: item.content,
        display: look === "prompt",
      });
    }
    // Its item was lost, but the event has the words.
    if (announced?.words) this.#addPrompt(textBlock(announced.words), announced.time);
  }

  #flushReply(): void {
    if (!this.#reply) return;
    const { time, content, usage = usageOf(0, 0, 0, 0), results } = this.#reply;
    const { provider, model } = this.#settings;
    this.#reply = undefined;
    const stopReason = content.some(({ type }) => type === "toolCall") ? "toolUse" : "stop";
    // Its key has none of its words, since more may be added to it.
    this.#addMessage("reply", time, {
      role: "assistant",
      content,
      api: "openai-responses",
      provider,
      model,
      usage,
      stopReason,
    });
    for (const result of results) this.#addMessage(result.message.toolCallId, result.time, result.message);
  }

  #addPrompt(content: ContentBlock[], time: number): void {
    this.#flushReply();
    this.#lastPrompt = contentText(content);
    this.#beforePrompts.push(this.#leafId);
    this.#addMessage(`prompt ${this.#lastPrompt}`, time, { role: "user", content });
  }

  #addMessage(key: string, time: number, message: AgentMessage): string {
    const links = this.#links(key, time);
    this.#ready.push({ type: "message", ...links, message: { ...message, timestamp: time } });
    this.#seed = links.id;
    return links.id;
  }

  #links(key: string, time: number): Pick<SessionEntry, "id" | "parentId" | "timestamp"> {
    const links = {
      id: this.#ids.next(`${this.#seed} ${key}`),
      parentId: this.#leafId,
      timestamp: new Date(time).toISOString(),
    };
    this.#leafId = links.id;
    return links;
  }
}
