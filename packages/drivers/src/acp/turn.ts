import type {
  ContentChunk,
  RequestPermissionOutcome,
  RequestPermissionRequest,
  SessionUpdate,
} from "@agentclientprotocol/sdk/unstable";
import type { DriverEvent, DriverSession } from "@offshoot/runtime";
import { TurnEvents } from "../turn-events.ts";
import { Calls, planEvents } from "./calls.ts";
import { textOf } from "./content.ts";
import type { Ending } from "./messages.ts";
import { optionFor, requestOf } from "./permissions.ts";

/** The stop reasons that leave a reply unfinished, though nothing has failed. */
const LIMITS = new Map([
  ["max_tokens", "its limit of tokens"],
  ["max_turn_requests", "its limit of requests for one turn"],
]);

/** Follows one turn of an agent's. */
export class AcpTurn {
  readonly events = new TurnEvents();
  /** What the agent's whole session has cost, in US dollars, if it has said so in this turn. */
  sessionCost: number | undefined;
  hasSpoken = false;
  readonly #title: string;
  readonly #permit: DriverSession["permit"];
  readonly #calls = new Calls();
  readonly #stopping = new AbortController();
  /** The message whose words came last, if nothing else has come since. */
  #messageId: ContentChunk["messageId"];

  constructor(title: string, permit: DriverSession["permit"]) {
    this.#title = title;
    this.#permit = permit;
    this.events.add({ type: "cost_at_end" });
  }

  warn(message: string): void {
    this.events.add({ type: "warning", message });
  }

  hear(update: SessionUpdate): void {
    switch (update.sessionUpdate) {
      case "agent_message_chunk": {
        const { content, messageId } = update;
        if (messageId && this.#messageId && messageId !== this.#messageId)
          this.events.add({ type: "reply_end" });
        this.#say(...this.#calls.settle(), { type: "text", delta: textOf(content) });
        this.#messageId = messageId;
        break;
      }
      case "agent_thought_chunk":
        this.#say(...this.#calls.settle(), { type: "thinking", delta: textOf(update.content) });
        break;
      case "tool_call":
        this.#say(...this.#calls.begin(update));
        break;
      case "tool_call_update":
        this.#say(...this.#calls.update(update));
        break;
      case "plan":
        this.#say(...planEvents(update.entries));
        break;
      case "usage_update":
        // A cost of 0 may only mean that the agent has no price for its model.
        if (update.cost?.currency === "USD" && update.cost.amount > 0) this.sessionCost = update.cost.amount;
        break;
      case "notice":
        if (update.severity !== "info")
          this.warn([this.#title, update.title, update.description].filter(Boolean).join(": "));
        break;
      case "compaction_update":
        if (update.status === "completed")
          this.warn(`${this.#title} has compacted its own copy of the conversation.`);
    }
  }

  async permit(
    { toolCall, options }: RequestPermissionRequest,
    withdrawn: AbortSignal,
  ): Promise<RequestPermissionOutcome> {
    const signal = AbortSignal.any([withdrawn, this.#stopping.signal]);
    if (signal.aborted) return { outcome: "cancelled" };
    const { call, events } = this.#calls.askedAbout(toolCall);
    this.events.add(...events);
    const request = requestOf(call, options);
    const answer = await this.#permit(request, signal);
    if (signal.aborted) return { outcome: "cancelled" };
    const option = optionFor(answer, options);
    call.isRefused = !option?.kind.startsWith("allow");
    if (answer.allowed && call.isRefused)
      this.warn(`${this.#title} offered no way to let it ${request.action} just once, so that was refused.`);
    return option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" };
  }

  /** Withdraws the requests for permission, as the protocol demands of a client that cancels. */
  stop(): void {
    this.#stopping.abort();
  }

  end(outcome: Ending | Error, cost: number | undefined): void {
    const tokens = outcome instanceof Error ? {} : tokensOf(outcome.usage);
    this.events.add(...this.#calls.end(), { type: "usage", ...tokens, cost });
    this.events.end(outcome instanceof Error ? outcome : this.#failureOf(outcome.stopReason));
  }

  #failureOf(stopReason: string): Error | undefined {
    const limit = LIMITS.get(stopReason);
    if (limit)
      this.warn(`${this.#title} stopped at ${limit}, so its work may be unfinished. Tell it to go on.`);
    if (limit || stopReason === "end_turn") return undefined;
    const failure =
      stopReason === "refusal"
        ? "refused to go on. Reword the prompt, or give it to another agent."
        : `ended the turn early (${stopReason}). Send the prompt again.`;
    return new Error(`${this.#title} ${failure}`);
  }

  #say(...events: DriverEvent[]): void {
    if (events.length === 0) return;
    [this.hasSpoken, this.#messageId] = [true, undefined];
    this.events.add(...events);
  }
}

/** Agents differ in whether input includes what was cached, and output what was thought. Their total tells. */
function tokensOf(usage: Ending["usage"]): Record<"input" | "output" | "cacheRead" | "cacheWrite", number> {
  const { totalTokens, inputTokens, outputTokens, thoughtTokens } = usage;
  const { cachedReadTokens: cacheRead, cachedWriteTokens: cacheWrite } = usage;
  const [plain, cached] = [inputTokens + outputTokens, cacheRead + cacheWrite];
  const includesCached = totalTokens === plain || totalTokens === plain + thoughtTokens;
  const input = includesCached ? Math.max(0, inputTokens - cached) : inputTokens;
  const includesThought = totalTokens < input + cached + outputTokens + thoughtTokens;
  return { input, output: outputTokens + (includesThought ? 0 : thoughtTokens), cacheRead, cacheWrite };
}
