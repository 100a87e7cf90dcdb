import type { AgentSessionEvent } from "@earendil-works/pi-coding-agent";
import type { AgentEvent } from "@offshoot/runtime";
import type { Usage } from "@offshoot/session-format";

/** As in pi's JSON protocol. An update drops the whole message so far, which would make a stream quadratic in size. */
export function toAgentEvent(event: AgentSessionEvent): AgentEvent {
  if (event.type !== "message_update") return event as AgentEvent;
  const { partial, ...update } = { partial: undefined, ...event.assistantMessageEvent };
  const call = update.type === "toolcall_start" ? partial?.content[update.contentIndex] : undefined;
  const named = call?.type === "toolCall" && { id: call.id, toolName: call.name };
  const usage = event.message.role === "assistant" ? (event.message.usage as Usage) : undefined;
  return { type: "message_update", usage, assistantMessageEvent: { ...update, ...named } };
}
