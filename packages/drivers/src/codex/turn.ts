import type { DriverEvent } from "@offshoot/runtime";
import { TurnEvents, withAdvice } from "../turn-events.ts";
import { callOf } from "./calls.ts";
import type { Item, Notification, TurnError } from "./messages.ts";

const KEPT_OUTPUT_CHARACTERS = 50_000;

type Tokens = Extract<Notification, { method: "thread/tokenUsage/updated" }>["params"]["tokenUsage"];

/** Follows one turn of Codex's. It lasts until its sub-agents are done too, since they change the same files. */
export class CodexTurn {
  readonly events = new TurnEvents();
  /** The turn that is running in each thread: the main one, and each sub-agent's. */
  readonly running = new Map<string, string>();
  /** The main thread's last turn that has ended. */
  endedId: string | undefined;
  readonly #threadId: string;
  readonly #totals: Map<string, number>;
  /** The items whose words have come as a stream. */
  readonly #streamed = new Set<string>();
  /** The calls that wait for a result, with what each has printed. */
  readonly #calls = new Map<string, string>();
  /** The commands that Codex's model did not wait for. */
  readonly #leftRunning = new Set<string>();
  /** Whether the last item was a message, so that more words are another reply. */
  #hasJustSpoken = false;
  #failure: Error | undefined;

  /** @param totals Each thread's tokens so far, by which a count that is sent again is known. */
  constructor(threadId: string, totals: Map<string, number>) {
    this.#threadId = threadId;
    this.#totals = totals;
  }

  hear(notification: Notification | undefined): void {
    this.events.add({ type: "alive" });
    if (!notification) return;
    const { method, params } = notification;
    if (method === "turn/started") this.running.set(params.threadId, params.turn.id);
    else if (method === "turn/completed") this.#complete(params);
    else if (method === "thread/tokenUsage/updated" && this.running.get(params.threadId) === params.turnId)
      this.#count(params.threadId, params.tokenUsage);
    else if ("turnId" in params && this.running.get(this.#threadId) === params.turnId)
      this.events.add(...this.#eventsOf(notification));
  }

  #complete({
    threadId,
    turn,
  }: {
    threadId: string;
    turn: { id: string; status: string; error?: TurnError | null | undefined };
  }): void {
    this.running.delete(threadId);
    if (threadId === this.#threadId) {
      this.endedId = turn.id;
      this.#failure =
        turn.status === "completed"
          ? undefined
          : new Error(explain(turn.error ?? { message: `The turn was ${turn.status}.` }));
    }
    if (this.#failure || (this.endedId !== undefined && this.running.size === 0))
      this.events.end(this.#failure);
  }

  /** This comes after each request's tools. Codex counts cached tokens as input too. */
  #count(threadId: string, { total, last }: Tokens): void {
    if (this.#totals.get(threadId) === total.totalTokens) return;
    this.#totals.set(threadId, total.totalTokens);
    const {
      inputTokens,
      outputTokens: output,
      cachedInputTokens: cacheRead,
      cacheWriteInputTokens: cacheWrite,
    } = last;
    this.events.add({
      type: "usage",
      input: Math.max(0, inputTokens - cacheRead - cacheWrite),
      output,
      cacheRead,
      cacheWrite,
    });
    if (threadId !== this.#threadId) return;
    for (const [id, printed] of this.#calls) {
      this.#leftRunning.add(id);
      this.events.add({ type: "tool_result", id, text: `${printed}\n(still running)`.trimStart() });
    }
    this.#calls.clear();
  }

  #eventsOf(notification: Notification): DriverEvent[] {
    const { method, params } = notification;
    switch (method) {
      case "item/started":
        return this.#begin(params.item);
      case "item/completed":
        return this.#finish(params.item);
      case "item/commandExecution/outputDelta": {
        const printed = this.#calls.get(params.itemId);
        if (printed !== undefined)
          this.#calls.set(params.itemId, (printed + params.delta).slice(-KEPT_OUTPUT_CHARACTERS));
        return [];
      }
      case "item/agentMessage/delta":
      case "item/plan/delta":
      case "item/reasoning/summaryTextDelta":
        this.#streamed.add(params.itemId);
        return [{ type: method.includes("reasoning") ? "thinking" : "text", delta: params.delta }];
      case "item/reasoning/summaryPartAdded":
        return this.#streamed.has(params.itemId) ? [{ type: "thinking", delta: "\n\n" }] : [];
      case "error":
        return params.willRetry
          ? [{ type: "warning", message: `Codex is trying again: ${params.error.message}` }]
          : [];
      default:
        return [];
    }
  }

  #begin(item: Item): DriverEvent[] {
    if (item.type === "userMessage") return item.clientId ? [{ type: "steered", id: item.clientId }] : [];
    const followsMessage = this.#hasJustSpoken;
    this.#hasJustSpoken = false;
    if (followsMessage && ["agentMessage", "plan", "reasoning"].includes(item.type))
      return [{ type: "reply_end" }];
    // A search has its query only once it is done.
    const call = item.type === "webSearch" ? undefined : callOf(item);
    if (!call || this.#calls.has(item.id)) return [];
    this.#calls.set(item.id, "");
    return [{ type: "tool_call", id: item.id, name: call.name, arguments: call.arguments }];
  }

  #finish(item: Item): DriverEvent[] {
    const wasStreamed = this.#streamed.delete(item.id);
    this.#hasJustSpoken = item.type === "agentMessage" || item.type === "plan";
    if (item.type === "agentMessage" || item.type === "plan")
      return [{ type: "text", delta: wasStreamed ? "" : item.text }];
    if (item.type === "reasoning")
      return wasStreamed ? [] : [{ type: "thinking", delta: item.summary.join("\n\n") }];
    if (item.type === "contextCompaction")
      return [{ type: "warning", message: "Codex has compacted its own copy of the conversation." }];
    const call = callOf(item);
    if (!call) return [];
    const { name, arguments: given, result } = call;
    if (this.#calls.delete(item.id)) return [{ type: "tool_result", id: item.id, ...result }];
    // The rest of a command that was left running is what the model gets by waiting on it.
    const late = this.#leftRunning.delete(item.id)
      ? { id: `${item.id}-end`, name: "write_stdin" }
      : { id: item.id, name };
    return [
      { type: "tool_call", ...late, arguments: given },
      { type: "tool_result", id: late.id, ...result },
    ];
  }
}

function explain({ message, codexErrorInfo }: TurnError): string {
  const kind = JSON.stringify(codexErrorInfo ?? "");
  if (/unauthorized|:401/.test(kind))
    return withAdvice(`Codex: ${message}`, "Run `codex login`, then send the prompt again.");
  if (/LimitExceeded|:429/.test(kind))
    return withAdvice(`Codex: ${message}`, "Send the prompt again later, or give it to another agent.");
  return `Codex: ${message}`;
}
