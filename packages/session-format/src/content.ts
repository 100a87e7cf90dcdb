import { BLOB_PREFIX, MISSING_BLOB } from "./reader/oh-my-pi.ts";
import type { SessionEntry } from "./schema/entries.ts";
import { type ContentBlock, contentBlockSchema } from "./schema/messages.ts";

/** Stored content as blocks that can be relied on: a string becomes text, and unknown blocks are left out. */
export function contentBlocks(content: unknown): ContentBlock[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return Array.isArray(content)
    ? content.flatMap((block) => contentBlockSchema.safeParse(withoutMissingImage(block)).data ?? [])
    : [];
}

/** A note in place of an image whose data is elsewhere. Any other block stays as it is. */
export function withoutMissingImage<Block>(block: Block): Block | { type: "text"; text: string } {
  const { type, data } = Object(block);
  const isMissing = type === "image" && typeof data === "string" && data.startsWith(BLOB_PREFIX);
  return isMissing ? { type: "text", text: MISSING_BLOB } : block;
}

/** The text blocks of stored content, without thinking, tool calls or images. */
export function contentText(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content
    .flatMap((block) => (block?.type === "text" && typeof block.text === "string" ? block.text : []))
    .join("\n");
}

/** The words of an entry: a message's text, a shell command, or a summary. Empty for the rest. */
export function entryText(entry: SessionEntry): string {
  switch (entry.type) {
    case "message":
      return contentText(
        entry.message.role === "bashExecution" ? entry.message.command : entry.message.content,
      );
    case "custom_message":
      return contentText(entry.content);
    case "compaction":
    case "branch_summary":
      return contentText(entry.summary);
    default:
      return "";
  }
}
