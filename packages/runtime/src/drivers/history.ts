import {
  type AgentMessage,
  contentBlocks,
  contentText,
  type EntryKind,
  pairToolCalls,
  type SessionTree,
  turnNoteOf,
} from "@offshoot/session-format";
import { lastBookmark } from "@offshoot/session-format/internal/shared";
import type { DriverSession, HistoryItem } from "./driver.ts";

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

/** What changes a conversation by more than a note at its end. */
const BEYOND_NOTES: readonly EntryKind[] = [
  "user",
  "assistant",
  "toolResult",
  "compaction",
  "branchSummary",
  "contextEdit",
];

/**
 * The notes and shell commands that a branch has gained since an entry. They can go along with the next prompt, so that
 * the agent need not start again. Undefined if the branch has changed in any other way.
 */
export function notesSince(
  tree: SessionTree,
  leafId: string | null,
  heardId: string | null,
): string[] | undefined {
  const path = tree.path(leafId);
  const added = path.slice(heardId === null ? 0 : path.lastIndexOf(heardId) + 1);
  if (heardId !== null && added.length === path.length) return undefined;
  if (added.some((id) => BEYOND_NOTES.includes(tree.kindOf(id)))) return undefined;
  const items = historyOf(
    tree.entries(added).flatMap((entry): AgentMessage | [] => {
      if (entry.type === "custom_message")
        return { role: "custom", customType: entry.customType, content: entry.content ?? "" };
      return entry.type === "message" ? entry.message : [];
    }),
  );
  return items.some((item) => item.role === "user" && item.images.length > 0)
    ? undefined
    : items.map(({ text }) => text);
}

/** The driver's last bookmark on a branch, if the agent's own session must still stand there. */
export function resumePoint(
  tree: SessionTree,
  leafId: string | null,
  { driver, sessionId }: { driver: string; sessionId: string },
): DriverSession["resume"] {
  const mark = lastBookmark(tree, leafId, driver);
  // A fork leaves the agent's session to its parent.
  if (mark?.sessionId !== sessionId) return undefined;
  const { shape } = tree;
  for (let place = shape.find(mark.entryId) + 1; place < shape.size; place++) {
    const [prompt] = shape.kind(place) === "user" ? tree.entries([shape.id(place)]) : [];
    if (turnNoteOf(prompt).driver === driver) return undefined;
  }
  const context = tree.contextMessages(leafId);
  const last = context.findIndex(({ entryId }) => entryId === mark.entryId);
  if (last < 0) return undefined;
  return { bookmark: mark.data, missed: historyOf(context.slice(last + 1).map(({ message }) => message)) };
}
