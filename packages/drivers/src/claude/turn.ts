import type { DriverEvent } from "@offshoot/runtime";
import { TurnEvents, withAdvice } from "../turn-events.ts";
import type { Message } from "./messages.ts";
import { ClaudeReplies, NO_MODEL } from "./replies.ts";

const ADVICE_FOR: Partial<Record<string, string>> = {
  authentication_failed: "Run `claude auth login`, then send the prompt again.",
  rate_limit: "Send the prompt again later, or give it to another agent.",
};

/** Follows one turn of Claude Code's, from its prompt until it is idle with no prompt left to take. */
export class ClaudeTurn {
  readonly events = new TurnEvents();
  /** Of the last message that is sure to be in Claude Code's own file. */
  lastUuid: string | undefined;
  /** A command such as `/clear` has made Claude Code leave the session that we gave it. */
  hasLeftSession = false;
  readonly #replies = new ClaudeReplies();
  readonly #promptId: string;
  readonly #costUpTo: (total: number | undefined) => DriverEvent;
  /** The prompts that have been sent, and that Claude Code has neither begun nor dropped. */
  readonly #unbegun: Set<string>;
  #failure: string | undefined;
  #advice: string | undefined;
  #isIdle = false;

  /** @param costUpTo Gives the event for what has been spent since it was last called, from the session's total. */
  constructor(promptId: string, costUpTo: (total: number | undefined) => DriverEvent) {
    this.#promptId = promptId;
    this.#unbegun = new Set([promptId]);
    this.#costUpTo = costUpTo;
  }

  expect(promptId: string): void {
    this.#unbegun.add(promptId);
  }

  hear(message: Message | undefined): void {
    this.events.add({ type: "alive" });
    if (!message || ("parent_tool_use_id" in message && message.parent_tool_use_id)) return;
    if (message.type === "command_lifecycle" && message.state !== "queued")
      this.#settle(message.command_uuid, message.state === "started");
    else if (message.type === "user" && message.uuid) this.#settle(message.uuid, true);
    // What comes before the prompt has begun is left over from something else.
    if (this.#unbegun.has(this.#promptId)) return;
    this.events.add(...this.#eventsOf(message));
    if (this.#isIdle && this.#unbegun.size === 0) this.#end();
  }

  #settle(promptId: string, hasBegun: boolean): void {
    if (!this.#unbegun.delete(promptId)) return;
    if (hasBegun) this.#isIdle = false;
    if (hasBegun && promptId !== this.#promptId) this.events.add({ type: "steered", id: promptId });
  }

  #eventsOf(message: Message): DriverEvent[] {
    switch (message.type) {
      case "stream_event":
        return this.#replies.fromStream(message.event);
      case "assistant":
        if (message.message.model !== NO_MODEL || message.error) this.lastUuid = message.uuid;
        this.#advice = ADVICE_FOR[message.error ?? ""];
        return message.error ? [] : this.#replies.fromReply(message.message);
      case "user":
        if (message.message.content.length > 0) this.lastUuid = message.uuid;
        return this.#replies.fromResults(message.message.content);
      case "result":
        this.#failure = message.is_error
          ? message.result || message.errors?.join(" ") || "It gave no reason."
          : undefined;
        return [this.#costUpTo(message.total_cost_usd)];
      case "conversation_reset":
        this.hasLeftSession = true;
        return [
          {
            type: "warning",
            message:
              "Offshoot keeps the conversation, so that command does not last. Start a new session instead.",
          },
        ];
      case "system":
        return this.#eventsOfSystem(message);
      default:
        return [];
    }
  }

  #eventsOfSystem(message: Extract<Message, { type: "system" }>): DriverEvent[] {
    if (message.subtype === "session_state_changed") this.#isIdle = message.state === "idle";
    if (message.subtype === "compact_boundary")
      return [{ type: "warning", message: "Claude Code has compacted its own copy of the conversation." }];
    if (message.subtype !== "api_retry") return [];
    const { attempt, max_retries: maxAttempts, error, usage_limit: limit } = message;
    // Claude Code would wait for hours for the limit to end, so the turn fails now.
    if (limit) {
      this.#failure = `Its usage limit lasts until ${new Date(limit.resets_at * 1000).toLocaleString()}.`;
      this.#advice = ADVICE_FOR.rate_limit;
      this.#end();
    }
    return [{ type: "retry", attempt, maxAttempts, message: `Claude Code's request failed: ${error}.` }];
  }

  #end(): void {
    const message = withAdvice(`Claude Code: ${this.#failure}`, this.#advice);
    this.events.end(this.#failure === undefined ? undefined : new Error(message));
  }
}
