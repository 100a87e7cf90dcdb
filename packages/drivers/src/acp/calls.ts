import { randomUUID } from "node:crypto";
import type { PlanEntry, ToolCallUpdate } from "@agentclientprotocol/sdk/unstable";
import type { DriverEvent } from "@offshoot/runtime";
import { Call } from "./call.ts";

const MARKS = { pending: "[ ]", in_progress: "[>]", completed: "[x]" };

/**
 * A turn's calls. An agent may tell of one before its model has written the arguments, but a call is stored as it is first
 * given. So each is held back until there is a sign that its arguments are whole.
 */
export class Calls {
  /** By the agent's ids. */
  readonly #known = new Map<string, Call>();
  readonly #held = new Set<Call>();
  readonly #running = new Set<Call>();
  readonly #ended = new Set<Call>();

  begin(update: ToolCallUpdate): DriverEvent[] {
    const { isNew } = this.#open(update.toolCallId);
    return [...(isNew ? this.settle() : []), ...this.update(update)];
  }

  update(update: ToolCallUpdate): DriverEvent[] {
    const call = this.#known.get(update.toolCallId);
    // With no title, it is a late word on a call of an earlier turn.
    if (!call) return update.title ? this.begin(update) : [];
    if (this.#ended.has(call)) return [];
    call.take(update);
    if (!this.#running.has(call)) this.#held.add(call);
    if (call.hasEnded) return this.#finish(call);
    // A command may run for long, and some agents never say that it has begun.
    const isUnderWay = call.known.status === "in_progress" ? call.hasInput : Boolean(call.command);
    return isUnderWay ? this.#release(call) : [];
  }

  /** A request for permission may add to a call, or be about something that the agent never reports as one. */
  askedAbout(update: ToolCallUpdate): { call: Call; events: DriverEvent[] } {
    const { call } = this.#open(update.toolCallId);
    call.take(update);
    return { call, events: this.#release(call) };
  }

  /** Releases the held calls that have begun or have arguments, once the model has gone on to something else. */
  settle(): DriverEvent[] {
    return [...this.#held].flatMap((call) =>
      call.hasInput || call.known.status === "in_progress" ? this.#release(call) : [],
    );
  }

  end(): DriverEvent[] {
    const released = [...this.#held].flatMap((call) => this.#release(call));
    return [...released, ...[...this.#running].flatMap((call) => this.#finish(call))];
  }

  /** The call under an agent's id. An id whose call has ended begins another. */
  #open(toolCallId: string): { call: Call; isNew: boolean } {
    const earlier = this.#known.get(toolCallId);
    const call = earlier && !this.#ended.has(earlier) ? earlier : new Call();
    this.#known.set(toolCallId, call);
    return { call, isNew: call !== earlier };
  }

  #release(call: Call): DriverEvent[] {
    if (!this.#held.delete(call)) return [];
    this.#running.add(call);
    return [call.callEvent()];
  }

  #finish(call: Call): DriverEvent[] {
    const events = [...this.#release(call), call.resultEvent()];
    this.#running.delete(call);
    this.#ended.add(call);
    return events;
  }
}

/** An agent's plan is shown as a call, as those of other agents are. */
export function planEvents(entries: readonly PlanEntry[]): DriverEvent[] {
  if (entries.length === 0) return [];
  const id = `plan_${randomUUID().replaceAll("-", "")}`;
  const text = entries.map(({ status, content }) => `${MARKS[status]} ${content}`).join("\n");
  return [
    { type: "tool_call", id, name: "plan", arguments: {} },
    { type: "tool_result", id, text },
  ];
}
