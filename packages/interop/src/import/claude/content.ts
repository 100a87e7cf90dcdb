// Claude Code's messages and blocks, as ours.
import { stripVTControlCharacters } from "node:util";
import type { AgentMessage, ContentBlock } from "@offshoot/session-format";
import { imageBlock, textBlock, toolCall, usageOf } from "../blocks.ts";
import type { Findings } from "../findings.ts";
import type { Block, ClaudeRecord } from "./schema.ts";

/** Each line repeats the usage so far, so the last counts. */
export function replyOf(
  lines: readonly ClaudeRecord[],
  content: ContentBlock[],
  callsTools: boolean,
): AgentMessage {
  const { message, isApiErrorMessage } = lines.at(-1) ?? {};
  const used = lines.findLast((line) => line.message?.usage)?.message?.usage;
  const ending = callsTools ? "toolUse" : message?.stop_reason === "max_tokens" ? "length" : "stop";
  return {
    role: "assistant",
    content: isApiErrorMessage ? [] : content,
    api: "anthropic-messages",
    provider: "anthropic",
    model: message?.model ?? "unknown",
    usage: usageOf(
      used?.input_tokens ?? 0,
      used?.output_tokens ?? 0,
      used?.cache_read_input_tokens ?? 0,
      used?.cache_creation_input_tokens ?? 0,
      lines.findLast(({ costUSD }) => costUSD)?.costUSD,
    ),
    ...(isApiErrorMessage && !callsTools
      ? { stopReason: "error", errorMessage: content.map((block) => block.text).join("\n") }
      : { content, stopReason: ending }),
  };
}

/** Signatures and encrypted thinking are good only for the request that they came from, so none is kept. */
export function convert(block: Block, findings: Findings | undefined): ContentBlock[] {
  const { type, source } = block;
  if (type === "text") return textBlock(block.text ?? "");
  if (type === "thinking" || type === "redacted_thinking")
    return block.thinking ? [{ type: "thinking", thinking: block.thinking }] : [];
  if (type === "tool_use" && block.id) return [toolCall(block.id, block.name, block.input)];
  if (type === "document" && source?.type === "text") return textBlock(source.data ?? "");
  if (type === "tool_reference") return textBlock(`[The tool ${block.tool_name} is now available]`);
  const image = type === "image" ? imageBlock(source?.media_type, source?.data) : undefined;
  if (image) return [image];
  findings?.add("UNKNOWN_CONTENT", null, type ?? null);
  const about = [type ?? "content", block.name, block.title, source?.media_type, source?.url]
    .filter(Boolean)
    .join(", ");
  return textBlock(`[Not imported: ${about}]`);
}

/** A command and its output as the user saw them, without the tags that Claude Code stores them in. */
export function asTyped(block: ContentBlock): ContentBlock {
  if (block.type !== "text" || !/^\s*<(command-|local-command-|bash-)/.test(block.text)) return block;
  const inside = (tag: string): string => {
    const [start, end] = [block.text.indexOf(`<${tag}>`), block.text.indexOf(`</${tag}>`)];
    return start < 0 || end < 0
      ? ""
      : stripVTControlCharacters(block.text.slice(start + tag.length + 2, end)).trim();
  };
  const typed = [inside("command-name"), inside("command-args"), inside("bash-input").replace(/^(?=.)/, "! ")]
    .filter(Boolean)
    .join(" ");
  const printed = ["local-command-stdout", "local-command-stderr", "bash-stdout", "bash-stderr"]
    .map(inside)
    .filter(Boolean)
    .join("\n");
  return { type: "text", text: typed || printed || "(no output)" };
}
