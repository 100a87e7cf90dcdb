import { contentBlocks, withoutMissingImage } from "./content.ts";
import type { AgentMessage, MessageOf, ToolCall } from "./schema/messages.ts";

/**
 * Makes a context fit to send: every tool call is followed by exactly one result, and no result stands
 * without its call. A cut, an edit or damage can leave either alone, and providers refuse both.
 * Replies that failed or were aborted are left out, as pi leaves them out. An image that was not found becomes a note.
 * Nothing stored changes.
 */
export function pairToolCalls(messages: readonly AgentMessage[]): AgentMessage[] {
  const paired: AgentMessage[] = [];
  const unanswered = new Map<string, ToolCall>();
  let waiting: AgentMessage[] = [];

  const closeCalls = (): void => {
    for (const call of unanswered.values()) paired.push(missingResult(call));
    unanswered.clear();
    for (const message of waiting) paired.push(message);
    waiting = [];
  };

  for (const message of messages.map(withImagesFound)) {
    if (message.role === "toolResult") {
      if (unanswered.delete(message.toolCallId)) paired.push(message);
    } else if (message.role === "assistant") {
      closeCalls();
      if (message.stopReason === "error" || message.stopReason === "aborted") continue;
      paired.push(message);
      for (const block of contentBlocks(message.content))
        if (block.type === "toolCall") unanswered.set(block.id, block);
    } else {
      // Results must follow their calls directly, so whatever came between them goes after.
      waiting.push(message);
    }
  }
  closeCalls();
  return paired;
}

function withImagesFound(message: AgentMessage): AgentMessage {
  const { content } = message;
  if (!Array.isArray(content) || content.every((block) => withoutMissingImage(block) === block))
    return message;
  return Object.assign({ ...message }, { content: content.map(withoutMissingImage) });
}

function missingResult(call: ToolCall): MessageOf<"toolResult"> {
  const text = "This call has no result on this branch. It may or may not have run.";
  return {
    role: "toolResult",
    toolCallId: call.id,
    toolName: call.name,
    content: [{ type: "text", text }],
    isError: true,
  };
}
