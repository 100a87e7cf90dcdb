import { isVisible } from "../entry-kind.ts";
import type { EntryOf, SessionEntry } from "../schema/entries.ts";
import type { AgentMessage, Content } from "../schema/messages.ts";
import type { EntrySource } from "./entry-source.ts";

/** What the model gets on a branch. Equal to the result of pi's `buildSessionContext`. */
export interface SessionContext {
  messages: AgentMessage[];
  thinkingLevel: string;
  model: { provider: string; modelId: string } | null;
}

/** Parses only the entries that reach the model, so the cost follows the context and not the file. */
export function buildContext(source: EntrySource, leaf: number): SessionContext {
  const path = source.table.path(leaf);
  return { messages: messagesOn(source, path).map(({ message }) => message), ...settingsOn(source, path) };
}

/** A message of a context, and the entry that it comes from. */
export interface ContextMessage {
  entryId: string;
  message: AgentMessage;
}

export function messagesOn(source: EntrySource, path: number[]): ContextMessage[] {
  const entries = contextEntries(source, path);
  const edits = new Map<string, EntryOf<"context_edit">>();
  for (const entry of entries) if (entry.type === "context_edit") edits.set(entry.targetId, entry);

  return entries.flatMap((entry) => {
    const replacement = edits.get(entry.id)?.replacement;
    if (replacement === null) return [];
    return toMessages(entry).map((message) => ({
      entryId: entry.id,
      message: replacement ? withContent(message, replacement.content) : message,
    }));
  });
}

/** The latest compaction, then what it keeps, then what follows it. */
function contextEntries({ table, read }: EntrySource, path: number[]): SessionEntry[] {
  const matters = (row: number): boolean => {
    const kind = table.kind(row);
    return kind !== "compaction" && (isVisible(kind) || kind === "system" || kind === "contextEdit");
  };
  const compactionRow = path.findLast((row) => table.kind(row) === "compaction");
  const [compaction] = compactionRow === undefined ? [] : read([compactionRow]);
  if (compactionRow === undefined || compaction?.type !== "compaction") return read(path.filter(matters));

  // The compaction carries the whole system prompt, so kept system messages would only repeat it.
  const kept = path.slice(path.lastIndexOf(table.find(compaction.firstKeptEntryId)));
  return [
    compaction,
    ...read(kept.filter((row) => matters(row) && (row > compactionRow || table.kind(row) !== "system"))),
  ];
}

export function settingsOn({ table, read }: EntrySource, path: number[]): Omit<SessionContext, "messages"> {
  const modelRow = path.findLast(
    (row) => table.kind(row) === "modelChange" || table.kind(row) === "assistant",
  );
  const levelRow = path.findLast((row) => table.kind(row) === "thinkingLevelChange");
  let model: SessionContext["model"] = null;
  let thinkingLevel = "off";
  for (const entry of read([modelRow, levelRow].filter((row) => row !== undefined))) {
    if (entry.type === "thinking_level_change") thinkingLevel = entry.thinkingLevel;
    else if (entry.type === "model_change") model = { provider: entry.provider, modelId: entry.modelId };
    else if (entry.type === "message" && entry.message.role === "assistant") {
      model = { provider: entry.message.provider, modelId: entry.message.model };
    }
  }
  return { thinkingLevel, model };
}

function toMessages(entry: SessionEntry): AgentMessage[] {
  const timestamp = new Date(entry.timestamp).getTime();
  switch (entry.type) {
    case "message": {
      const { message } = entry;
      if (message.content !== null && message.content !== undefined) return [message];
      if (message.role === "system") return [{ ...message, content: "" }];
      const needsContent =
        message.role === "user" || message.role === "assistant" || message.role === "toolResult";
      return [needsContent ? { ...message, content: [] } : message];
    }
    case "custom_message": {
      const { customType, content, display, details } = entry;
      return [{ role: "custom", customType, content: content ?? [], display, details, timestamp }];
    }
    case "branch_summary":
      return entry.summary
        ? [{ role: "branchSummary", summary: entry.summary, fromId: entry.fromId, timestamp }]
        : [];
    case "compaction": {
      const { summary, tokensBefore, systemMessage } = entry;
      return [
        ...(systemMessage ? [systemMessage] : []),
        { role: "compactionSummary", summary, tokensBefore, timestamp },
      ];
    }
    default:
      return [];
  }
}

function withContent(message: AgentMessage, content: Content): AgentMessage {
  switch (message.role) {
    case "user":
    case "custom":
      return { ...message, content };
    case "assistant":
    case "toolResult":
      return {
        ...message,
        content: typeof content === "string" ? [{ type: "text", text: content }] : content,
      };
    default:
      return message;
  }
}
