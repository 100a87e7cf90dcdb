import { type AgentMessage, type ContentBlock, OffshootError, type TurnNote } from "@offshoot/session-format";
import { DRIVER_API } from "@offshoot/session-format/internal/shared";
import type { AgentEvent } from "../engine.ts";
import type { CheckedEvent } from "./driver.ts";

type EventOf<Type> = Extract<CheckedEvent, { type: Type }>;
type Usage = EventOf<"usage">;
type Result = Omit<EventOf<"tool_result">, "type">;

export type ReplyEvent = Exclude<
  CheckedEvent,
  { type: "steered" | "bookmark" | "retry" | "warning" | "alive" }
>;

export interface ReplyTarget {
  provider: string;
  model: string;
  save(message: AgentMessage, note?: TurnNote): void;
  emit(event: AgentEvent): void;
}

/** Turns one turn's driver events into messages, and into the events that listeners get from every agent. */
export class ReplyWriter {
  readonly #target: ReplyTarget;
  #model: string;
  /** The reply that is being given. It is saved, with its results, once all of its calls have one. */
  #blocks: ContentBlock[] | undefined;
  #results: AgentMessage[] = [];
  /** The names of the calls that have no result yet, by their ids. */
  readonly #calls = new Map<string, string>();
  /** What no saved reply has counted yet. */
  #usage: Usage[] = [];
  /** Whether the turn's last `usage` had a cost. An agent may count one request that we save as several replies. */
  #knowsCost = false;
  /** A `usage` is still to come that stands for the replies before it too. */
  #isCostToCome = false;
  /** The reply is whole, but is saved only when more comes, since a turn's last one gets its ending. */
  #isWhole = false;

  constructor(target: ReplyTarget) {
    this.#target = target;
    this.#model = target.model;
  }

  /** Throws `ENGINE_FAILED` for an event that is out of place. */
  add(event: ReplyEvent): void {
    if (event.type === "model") this.#model = event.model;
    else if (event.type === "reply_end") this.#isWhole = this.#blocks !== undefined && this.#calls.size === 0;
    else if (event.type === "cost_at_end") [this.#isCostToCome, this.#knowsCost] = [true, true];
    else if (event.type === "usage") this.#addUsage(event);
    else if (event.type === "tool_result") this.#addResult(event);
    else if (event.type === "tool_call") this.#addCall(event);
    else if (event.delta) this.#addWords(event);
  }

  /** Saves all that has been said, as before a prompt that steers. Every call is given a result, so that the history stays valid. */
  flush(): void {
    this.#answerOpenCalls();
    this.#save("stop");
  }

  /** Saves the last reply, however the turn ended. */
  end(stopReason: "stop" | "aborted" | "error", errorMessage?: string, note?: TurnNote): void {
    this.#answerOpenCalls();
    this.#isWhole = false;
    this.#open();
    if (this.#isCostToCome) note = { ...note, costUnknown: true };
    this.#save(stopReason, errorMessage, note);
  }

  #open(): ContentBlock[] {
    if (this.#isWhole) this.#save("stop");
    if (!this.#blocks) this.#target.emit({ type: "message_start", message: this.#message([], []) });
    this.#blocks ??= [];
    return this.#blocks;
  }

  #addUsage(usage: Usage): void {
    this.#usage.push(usage);
    this.#knowsCost = usage.cost !== undefined;
    this.#isCostToCome = false;
  }

  #addWords({ type, delta }: EventOf<"text" | "thinking">): void {
    const blocks = this.#open();
    const last = blocks.at(-1);
    if (last?.type === "text" && type === "text") last.text += delta;
    else if (last?.type === "thinking" && type === "thinking") last.thinking += delta;
    else blocks.push(type === "text" ? { type, text: delta } : { type, thinking: delta });
    this.#update({ type: `${type}_delta`, contentIndex: blocks.length - 1, delta });
  }

  #addCall({ id, name, arguments: args }: EventOf<"tool_call">): void {
    const contentIndex = this.#open().push({ type: "toolCall", id, name, arguments: args }) - 1;
    this.#calls.set(id, name);
    this.#update({ type: "toolcall_start", contentIndex, id, toolName: name });
    this.#target.emit({ type: "tool_execution_start", toolCallId: id, toolName: name, args });
  }

  #addResult({ id: toolCallId, text, images, isError }: Result): void {
    const toolName = this.#calls.get(toolCallId);
    if (toolName === undefined)
      throw new OffshootError(
        "ENGINE_FAILED",
        `The driver sent a result for ${JSON.stringify(toolCallId)}, which is no call that awaits one.`,
      );
    this.#calls.delete(toolCallId);
    this.#target.emit({ type: "tool_execution_end", toolCallId, toolName, isError });
    const content = [{ type: "text" as const, text }, ...images];
    this.#results.push({ role: "toolResult", toolCallId, toolName, content, isError, timestamp: Date.now() });
    if (this.#calls.size === 0) this.#save("toolUse");
  }

  #answerOpenCalls(): void {
    for (const id of this.#calls.keys())
      this.#addResult({ id, text: "The call ended with no result.", images: [], isError: true });
  }

  #save(stopReason: string, errorMessage?: string, note?: TurnNote): void {
    const [blocks, usage, results] = [this.#blocks, this.#usage, this.#results];
    if (!blocks) return;
    [this.#blocks, this.#usage, this.#results, this.#isWhole] = [undefined, [], [], false];
    const message = { ...this.#message(blocks, usage), stopReason, errorMessage };
    const costUnknown =
      usage.length > 0 ? usage.some(({ cost }) => cost === undefined) : blocks.length > 0 && !this.#knowsCost;
    this.#target.emit({ type: "message_end", message });
    this.#target.save(message, costUnknown ? { ...note, costUnknown } : note);
    for (const result of results) this.#target.save(result);
  }

  #update(
    assistantMessageEvent: Extract<AgentEvent, { type: "message_update" }>["assistantMessageEvent"],
  ): void {
    this.#target.emit({ type: "message_update", assistantMessageEvent });
  }

  /** With every field that pi needs, so that it can carry on from any driver's turn. */
  #message(content: ContentBlock[], parts: readonly Usage[]): AgentMessage {
    const sum = (kind: Exclude<keyof Usage, "type">): number =>
      parts.reduce((total, part) => total + (part[kind] ?? 0), 0);
    const tokens = {
      input: sum("input"),
      output: sum("output"),
      cacheRead: sum("cacheRead"),
      cacheWrite: sum("cacheWrite"),
    };
    const totalTokens = tokens.input + tokens.output + tokens.cacheRead + tokens.cacheWrite;
    const usage = {
      ...tokens,
      totalTokens,
      cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: sum("cost") },
    };
    return {
      role: "assistant",
      content,
      api: DRIVER_API,
      provider: this.#target.provider,
      model: this.#model,
      usage,
      timestamp: Date.now(),
    };
  }
}
