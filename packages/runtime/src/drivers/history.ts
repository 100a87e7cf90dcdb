import { type AgentMessage, contentBlocks, contentText, pairToolCalls } from "@offshoot/session-format";
import type { HistoryItem } from "./driver.ts";

/** A model's context in the three roles that every agent has. Summaries, notes and shell commands come from the user. */
export function historyOf(messages: readonly AgentMessage[]): HistoryItem[] {
  const fromUser = (text: string): HistoryItem => ({ role: "user", text, images: [] });
  return pairToolCalls([...messages]).flatMap((message): HistoryItem | [] => {
    const [text, blocks] = [contentText(message.content), contentBlocks(message.content)];
    switch (message.role) {
      case "user":
      case "custom":
        return { role: "user", text, images: blocks.filter((block) => block.type === "image") };
      case "assistant": {
        const calls = blocks.flatMap((block) =>
          block.type === "toolCall"
            ? { id: block.id, name: block.name, arguments: block.arguments ?? {} }
            : [],
        );
        return text || calls.length > 0 ? { role: "assistant", text, calls } : [];
      }
      case "toolResult":
        return { role: "tool", id: message.toolCallId, text, isError: message.isError ?? false };
      case "bashExecution":
        return message.excludeFromContext
          ? []
          : fromUser(`I ran \`${message.command}\`, which printed:\n${message.output}`);
      case "compactionSummary":
        return fromUser(`A summary of the conversation so far:\n${message.summary}`);
      case "branchSummary":
        return fromUser(`A summary of another way that was tried:\n${message.summary}`);
      default:
        return [];
    }
  });
}
