import type { History } from "@offshoot/client/internal";
import { isVisible, OffshootError, type SessionEntry, type SessionTree } from "@offshoot/session-format";

type Json = Record<string, unknown>;

export interface HistoryOptions {
  /** How many messages. */
  tail: number;
  /** Only those before this entry. */
  before?: string;
  deferThinking?: boolean;
  deferMedia?: boolean;
}

export function historyPage(tree: SessionTree, leafId: string | null, options: HistoryOptions): History {
  const path = tree.path(leafId);
  const end = options.before === undefined ? path.length : path.indexOf(options.before);
  if (end < 0)
    throw new OffshootError(
      "INVALID_ENTRY",
      `Entry ${JSON.stringify(options.before)} is not on this branch.`,
    );
  const visible = path.slice(0, end).filter((id) => isVisible(tree.kindOf(id)));
  const entryIds = visible.slice(-options.tail);
  return {
    messages: tree.entries(entryIds).map((entry) => displayed(entry, options)),
    entryIds,
    oldestEntryId: entryIds[0] ?? null,
    hasMore: entryIds.length < visible.length,
    ...tree.settings(leafId),
  };
}

/** In pi-web's shapes. */
function displayed(entry: SessionEntry, options: HistoryOptions): Json {
  const timestamp = Date.parse(entry.timestamp);
  switch (entry.type) {
    case "message": {
      const { content } = entry.message;
      return Array.isArray(content)
        ? { ...entry.message, content: content.map((block) => displayedBlock(Object(block), options)) }
        : entry.message;
    }
    case "compaction": {
      const details = { tokensBefore: entry.tokensBefore, firstKeptEntryId: entry.firstKeptEntryId };
      return {
        role: "custom",
        customType: "compaction",
        content: entry.summary,
        display: true,
        details,
        timestamp,
      };
    }
    case "branch_summary":
      return {
        role: "user",
        content: `*Summary of a branch that was left:*\n\n${entry.summary ?? ""}`,
        branchSummary: true,
        timestamp,
      };
    default:
      return {
        role: "custom",
        customType: entry.customType,
        content: entry.content,
        display: entry.display,
        details: entry.details,
        timestamp,
      };
  }
}

function displayedBlock(block: Json, { deferThinking, deferMedia }: HistoryOptions): Json {
  if (block.type === "toolCall")
    return { type: "toolCall", toolCallId: block.id, toolName: block.name, input: block.arguments };
  if (block.type === "thinking" && deferThinking) return { type: "thinking", thinking: "", deferred: true };
  if (block.type === "image" && deferMedia) return { ...block, data: "", deferred: true };
  return block;
}
