// Codex writes a stream of items, and beside it events that mirror them. The items are imported; the events say
// which user items were typed, what was spent, and what was rolled back.
import {
  type ContentBlock,
  contentText,
  type MessageOf,
  type SessionHeader,
  type Usage,
} from "@offshoot/session-format";
import * as z from "zod";
import { textBlock, usageOf } from "../blocks.ts";
import { stateAt } from "../bookmarks.ts";
import type { Findings } from "../findings.ts";
import type { SourceRecord } from "../records.ts";
import { timeOf } from "../times.ts";
import type { Converted, Ending, Origin, Reading } from "../transcript.ts";
import { Branch, branchStateSchema, type Written } from "./branch.ts";
import { callOf, contentOf, looksLike, outputOf, shellCommandIn } from "./items.ts";
import { type CodexRecord, type Payload, parseRecord } from "./schema.ts";

/** Items that are no part of the conversation. */
const BOOKKEEPING = ["ghost_snapshot", "compaction", "compaction_summary", "context_compaction"];

const stateSchema = z.object({
  time: z.number(),
  provider: z.string(),
  model: z.string(),
  title: z.string().optional(),
  goal: z.string().optional(),
  /** The last turn's folder, and the same if that is not where the thread began. */
  cwd: z.string().optional(),
  movedTo: z.string().optional(),
  tokensSoFar: z.number(),
  /** The last request has been counted, so the event that repeats its usage must not be. */
  isCounted: z.boolean(),
  hasEvents: z.boolean(),
  isInTurn: z.boolean(),
});
/** What is remembered at a bookmark. */
const resumeSchema = z.object({ state: stateSchema, branch: branchStateSchema });

/** One response of the model's. It is held, with its results, since its usage may come after them. */
interface Reply extends Written {
  content: ContentBlock[];
  usage?: Usage;
  /** The names of its calls that have no result yet. */
  unanswered: Map<string, string>;
  results: (Written & { message: MessageOf<"toolResult"> })[];
}

export class Conversation {
  readonly #sessionId: string;
  readonly #reading: Reading;
  readonly #findings: Findings | undefined;
  readonly #branch: Branch;
  readonly #state: z.infer<typeof stateSchema>;
  #origin: Origin = { path: "", offset: 0, length: 0 };
  #line = 0;
  #reply: Reply | undefined;
  /** A user item that an event may yet call a prompt; or the other way round. */
  #item: (Written & { content: ContentBlock[] }) | undefined;
  #announced: (Written & { words: string }) | undefined;
  #lastPrompt: string | undefined;
  /** In history that was handed over: where the conversation stood before its present entry. */
  #stoodAt: string | null = null;

  constructor({ id, timestamp }: SessionHeader, reading: Reading, findings: Findings | undefined) {
    const resumed = reading.from && stateAt(reading.from.bookmark, resumeSchema);
    this.#sessionId = id;
    this.#reading = reading;
    this.#findings = findings;
    this.#branch = new Branch(reading.from, resumed?.branch);
    this.#state = resumed?.state ?? {
      time: Date.parse(timestamp),
      provider: "openai",
      model: "unknown",
      tokensSoFar: 0,
      isCounted: false,
      hasEvents: false,
      isInTurn: false,
    };
  }

  /** Returns the entries that are now complete. */
  take({ fields, offset, length, line }: SourceRecord, path: string): Converted[] {
    const record = parseRecord(fields);
    const { type, payload, offshoot: mark } = record;
    const state = this.#state;
    state.time = timeOf(record.timestamp, state.time);
    [this.#origin, this.#line] = [{ path, offset, length }, line];
    if (type === "session_meta") state.provider = payload.model_provider ?? state.provider;
    if (mark && this.#reading.wasHandedOver?.(this.#sessionId, mark.entryId))
      this.#standAt(mark.entryId, record);
    else if (type === "response_item") this.#takeItem(payload);
    else if (type === "event_msg") this.#takeEvent(payload);
    else if (type === "turn_context") this.#takeContext(payload);
    else if (type === "token_usage_record" && payload.usage) {
      state.isCounted = true;
      this.#spend(payload.usage, `request ${payload.usage.input_tokens}`);
    } else if (type === "compacted") {
      this.#flush();
      this.#branch.compact(payload, this.#now());
    } else if (payload.content?.length && payload.author)
      this.#takeItem({ ...payload, type: "agent_message" });
    // Each release brings new kinds of bookkeeping, so a kind counts only if it holds a message.
    else if (payload.content?.length || payload.message)
      this.#findings?.add("UNKNOWN_RECORD", line, type ?? null);
    return this.#branch.ready.splice(0);
  }

  finish(): [Converted[], Ending] {
    const { isInTurn, hasEvents, title, movedTo } = this.#state;
    const isUnfinished =
      Boolean(this.#reading.isLive) &&
      (this.#item ? isInTurn || hasEvents : isInTurn && this.#reply !== undefined && !this.#reply.usage);
    // The file may end between a prompt and its event.
    [this.#state.hasEvents, this.#announced] = [false, undefined];
    if (!isUnfinished) this.#flush();
    const { ready, state } = this.#branch;
    return [ready, { leafId: state.leafId, title: title || undefined, movedTo, isUnfinished }];
  }

  #now(): Written {
    return { time: this.#state.time, origins: [this.#origin] };
  }

  #standAt(entryId: string | null, { type, payload }: CodexRecord): void {
    const { state } = this.#branch;
    if (entryId !== state.leafId) this.#stoodAt = state.leafId;
    if (type === "event_msg" && promptIn(payload) !== undefined) this.#branch.markPrompt(this.#stoodAt);
    [state.leafId, state.seed] = [entryId, entryId ?? ""];
  }

  #takeContext({ model, turn_id: turnId, cwd }: Payload): void {
    const state = this.#state;
    if (turnId && turnId !== this.#branch.state.turnId) {
      this.#flush();
      this.#branch.beginTurn(turnId);
    }
    if (model && model !== state.model) {
      this.#flushReply();
      state.model = model;
    }
    if (cwd && state.cwd && cwd !== state.cwd) state.movedTo = cwd;
    state.cwd = cwd ?? state.cwd;
  }

  #takeEvent(event: Payload): void {
    const { type } = event;
    const state = this.#state;
    const prompt = promptIn(event);
    if (prompt !== undefined) this.#announce(prompt);
    else if (type === "task_started" || type === "turn_started") {
      this.#takeContext(event);
      state.isInTurn = true;
    } else if (type === "task_complete" || type === "turn_complete" || type === "turn_aborted")
      state.isInTurn = false;
    else if (type === "token_count") this.#count(event.info);
    else if (type === "thread_name_updated") state.title = event.thread_name;
    else if (type === "thread_goal_updated") this.#setGoal(event.goal?.objective);
    else if (type === "thread_rolled_back" && event.num_turns >= 1) {
      this.#flush();
      this.#branch.rollBack(event.num_turns);
      this.#lastPrompt = undefined;
    }
  }

  /** Between turns, only the user can set a goal. */
  #setGoal(objective: string | undefined): void {
    const isNew = objective !== this.#state.goal;
    this.#state.goal = objective;
    if (!objective || !isNew || this.#state.isInTurn) return;
    this.#flush();
    const content = textBlock(`/goal ${objective}`);
    this.#branch.addBesides(`goal ${objective}`, { role: "user", content }, this.#now());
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
    else if (type === "agent_message") {
      const content = [
        ...textBlock(`From the agent ${item.author ?? ""}:`),
        ...contentOf(item.content, onUnknown),
      ];
      this.#flush();
      this.#branch.addNote(`agent ${contentText(content)}`, content, true, this.#now());
    } else if (type === "reasoning") {
      // Its body is encrypted, and good only for its own provider.
      const thinking = contentText(contentOf([...(item.summary ?? []), ...(item.content ?? [])]));
      this.#say(thinking ? [{ type: "thinking", thinking }] : []);
    } else if (type === "web_search_call") {
      const { query, url } = Object(item.action);
      this.#say(
        textBlock(`[Searched the web: ${[query, url, ""].find((value) => typeof value === "string")}]`),
      );
    } else if (type !== "message" && !BOOKKEEPING.includes(type ?? ""))
      this.#findings?.add("UNKNOWN_RECORD", this.#line, type ?? null);
  }

  #hear(content: ContentBlock[]): void {
    const announced = this.#announced;
    this.#announced = undefined;
    this.#flush();
    this.#item = { ...this.#now(), content };
    if (announced) this.#announce(announced.words);
  }

  #announce(words: string): void {
    const item = this.#item;
    this.#state.hasEvents = true;
    if (
      item &&
      (looksLike(item.content) === "prompt" || (words && contentText(item.content).trim() === words.trim()))
    ) {
      this.#item = undefined;
      this.#addPrompt(item.content, item);
    } else if (!this.#lastPrompt?.includes(words)) this.#announced = { ...this.#now(), words };
  }

  #say(blocks: ContentBlock[]): Reply {
    const last = this.#reply;
    const hasEnded = last && (last.results.length > 0 || last.usage !== undefined);
    const isParallel = blocks[0]?.type === "toolCall" && Boolean(last?.unanswered.size);
    if ((hasEnded && !isParallel) || this.#item || this.#announced) this.#flush();
    this.#lastPrompt = undefined;
    this.#reply ??= {
      time: this.#state.time,
      origins: [],
      resumeWith:
        this.#origin.path === this.#reading.path
          ? { state: { ...this.#state }, branch: { ...this.#branch.state } }
          : undefined,
      content: [],
      unanswered: new Map(),
      results: [],
    };
    this.#reply.content.push(...blocks);
    this.#reply.origins.push(this.#origin);
    return this.#reply;
  }

  #answer(toolCallId: string, output: { content: ContentBlock[]; isError: boolean }): void {
    const toolName = this.#reply?.unanswered.get(toolCallId);
    const message = { role: "toolResult" as const, toolCallId, toolName: toolName ?? "tool", ...output };
    if (this.#reply?.unanswered.delete(toolCallId)) this.#reply.results.push({ ...this.#now(), message });
    else if (!this.#reply?.results.some((result) => result.message.toolCallId === toolCallId)) {
      if (!this.#reply?.unanswered.size) this.#flush();
      this.#findings?.add("ORPHAN_RESULT", this.#line);
      const targetId = this.#branch.addMessage(toolCallId, message, this.#now());
      this.#branch.add("edit", this.#now(), (links) => ({
        type: "context_edit",
        ...links,
        targetId,
        replacement: null,
      }));
    }
  }

  /** A count is sent again with each change of the rate limits, and then its total has not moved. */
  #count(info: Payload["info"]): void {
    const state = this.#state;
    const { total_token_usage: total, last_token_usage: last } = info ?? {};
    const soFar = total && total.input_tokens + total.output_tokens;
    if (!last || soFar === state.tokensSoFar) return;
    state.tokensSoFar = soFar ?? state.tokensSoFar;
    if (!state.isCounted) this.#spend(last, `usage ${soFar}`);
    state.isCounted = false;
  }

  #spend(tokens: NonNullable<Payload["usage"]>, key: string): void {
    const { input = 0, output = 0, cacheRead = 0 } = this.#reply?.usage ?? {};
    const cached = Math.min(tokens.cached_input_tokens, tokens.input_tokens);
    const usage = usageOf(
      input + tokens.input_tokens - cached,
      output + tokens.output_tokens,
      cacheRead + cached,
      0,
    );
    const { provider, model } = this.#state;
    if (this.#reply) this.#reply.usage = usage;
    else if (usage.totalTokens)
      this.#branch.add(key, this.#now(), (links) => ({
        type: "usage",
        ...links,
        kind: "imported",
        provider,
        model,
        usage,
      }));
  }

  #flush(): void {
    this.#flushReply();
    const [item, announced] = [this.#item, this.#announced];
    [this.#item, this.#announced] = [undefined, undefined];
    const kind = item && looksLike(item.content);
    if (item && kind === "prompt" && !this.#state.hasEvents) this.#addPrompt(item.content, item);
    else if (item && kind !== "set-up") {
      const [key, command] = [`note ${contentText(item.content)}`, shellCommandIn(item.content)];
      if (command) this.#branch.addBesides(key, command, item);
      else this.#branch.addNote(key, item.content, kind === "prompt", item);
    }
    // Its item was lost, but the event has the words.
    if (announced?.words) this.#addPrompt(textBlock(announced.words), announced);
  }

  #flushReply(): void {
    const reply = this.#reply;
    if (!reply) return;
    const { content, usage = usageOf(0, 0, 0, 0), results } = reply;
    const { provider, model } = this.#state;
    this.#reply = undefined;
    const stopReason = content.some(({ type }) => type === "toolCall") ? "toolUse" : "stop";
    // Its key has none of its words, since more may be added to it.
    this.#branch.addMessage(
      "reply",
      { role: "assistant", content, api: "openai-responses", provider, model, usage, stopReason },
      reply,
    );
    for (const result of results) this.#branch.addMessage(result.message.toolCallId, result.message, result);
  }

  #addPrompt(content: ContentBlock[], written: Written): void {
    this.#flushReply();
    this.#lastPrompt = contentText(content);
    this.#branch.addPrompt(content, written);
  }
}

/** What the user typed, if this is the event that says so. */
function promptIn({ type, message, item }: Payload): string | undefined {
  if (type === "user_message") return message ?? "";
  return type === "item_completed" && item?.type === "UserMessage"
    ? contentText(contentOf(item.content))
    : undefined;
}
