import type { TurnNote } from "@offshoot/session-format";
import { type AgentMessage, type ContentBlock, OffshootError } from "@offshoot/session-format";
import * as z from "zod";
import type { AgentEvent } from "../engine.ts";
import { driverEventSchema } from "./driver.ts";

type Event = z.output<typeof driverEventSchema>;
type Usage = Extract<Event, { type: "usage" }>;

export interface ReplyTarget {
  provider: string;
  model: string;
  save(message: AgentMessage, note?: TurnNote): void;
  emit(event: AgentEvent): void;
}

/** Turns one turn's driver events into messages, and into the events that listeners get from every agent. */
export class ReplyWriter {
  readonly #target: ReplyTarget;
  /** The reply that is being given, which ends at the first result of its calls. */
  #reply: { blocks: ContentBlock[]; usage: Usage[] } | undefined;
  /** The names of the calls that have no result yet, by their ids. */
  readonly #calls = new Map<string, string>();

  constructor(target: ReplyTarget) {
    this.#target = target;
  }

  /** Throws `ENGINE_FAILED` for what is no event, or is out of place. */
  add(given: unknown): void {
    const { data: event, error } = driverEventSchema.safeParse(given);
    if (error)
      throw new OffshootError(
        "ENGINE_FAILED",
        `The driver sent an event that is not valid. ${z.prettifyError(error)}`,
      );
    if (event.type === "warning") this.#target.emit(event);
    else if (event.type === "usage") this.#open().usage.push(event);
    else if (event.type === "tool_result") this.#addResult(event);
    else if (event.type === "tool_call") this.#addCall(event);
    else this.#addWords(event);
  }

  /** Saves the last reply, however the turn ended. Every call is given a result, so that the history stays valid. */
  end(stopReason: "stop" | "aborted" | "error", errorMessage?: string): void {
    this.#answerOpenCalls();
    this.#open();
    this.#saveReply(stopReason, errorMessage);
  }

  #open(): { blocks: ContentBlock[]; usage: Usage[] } {
    if (this.#reply) return this.#reply;
    this.#answerOpenCalls();
    this.#target.emit({ type: "message_start", message: this.#message([], []) });
    this.#reply = { blocks: [], usage: [] };
    return this.#reply;
  }

  #addWords({ type, delta }: Extract<Event, { delta: string }>): void {
    const { blocks } = this.#open();
    const last = blocks.at(-1);
    if (last?.type === "text" && type === "text") last.text += delta;
    else if (last?.type === "thinking" && type === "thinking") last.thinking += delta;
    else blocks.push(type === "text" ? { type, text: delta } : { type, thinking: delta });
    this.#update({ type: `${type}_delta`, contentIndex: blocks.length - 1, delta });
  }

  #addCall({ id, name, arguments: args }: Extract<Event, { type: "tool_call" }>): void {
    const contentIndex = this.#open().blocks.push({ type: "toolCall", id, name, arguments: args }) - 1;
    this.#calls.set(id, name);
    this.#update({ type: "toolcall_start", contentIndex, id, toolName: name });
    this.#target.emit({ type: "tool_execution_start", toolCallId: id, toolName: name, args });
  }

  #addResult({ id: toolCallId, text, isError }: Omit<Extract<Event, { type: "tool_result" }>, "type">): void {
    const toolName = this.#calls.get(toolCallId);
    if (toolName === undefined)
      throw new OffshootError(
        "ENGINE_FAILED",
        `The driver sent a result for ${JSON.stringify(toolCallId)}, which is no call that awaits one.`,
      );
    this.#saveReply("toolUse");
    this.#calls.delete(toolCallId);
    this.#target.emit({ type: "tool_execution_end", toolCallId, toolName, isError });
    this.#target.save({
      role: "toolResult",
      toolCallId,
      toolName,
      content: [{ type: "text", text }],
      isError,
      timestamp: Date.now(),
    });
  }

  #answerOpenCalls(): void {
    for (const id of this.#calls.keys())
      this.#addResult({ id, text: "The call ended with no result.", isError: true });
  }

  #saveReply(stopReason: string, errorMessage?: string): void {
    if (!this.#reply) return;
    const { blocks, usage } = this.#reply;
    this.#reply = undefined;
    const message = { ...this.#message(blocks, usage), stopReason, errorMessage };
    const costUnknown = usage.length > 0 ? usage.some(({ cost }) => cost === undefined) : blocks.length > 0;
    this.#target.emit({ type: "message_end", message });
    this.#target.save(message, costUnknown ? { costUnknown } : undefined);
  }

  #update(
    assistantMessageEvent: Extract<AgentEvent, { type: "message_update" }>["assistantMessageEvent"],
  ): void {
    this.#target.emit({ type: "message_update", assistantMessageEvent });
  }

  /** With every field that pi needs, so that it can carry on from any driver's turn. */
  #message(content: ContentBlock[], parts: readonly Usage[]): AgentMessage {
    const { provider, model } = this.#target;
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
      api: "offshoot-driver",
      provider,
      model,
      usage,
      timestamp: Date.now(),
    };
  }
}
