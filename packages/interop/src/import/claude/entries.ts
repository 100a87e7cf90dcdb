import { stripVTControlCharacters } from "node:util";
import type { AgentMessage, ContentBlock, SessionEntry } from "@offshoot/session-format";
import * as z from "zod";
import { derivedUuid, EntryIds } from "../../ids.ts";
import { imageBlock, textBlock, timeOf, toolCall, usageOf } from "../blocks.ts";
import type { Findings } from "../findings.ts";
import { recordReader } from "../records.ts";
import type { Reading } from "../transcript.ts";
import { type Block, blockSchema, blocksIn, type ClaudeRecord, recordSchema, wordsOf } from "./schema.ts";
import type { Node, Thread } from "./thread.ts";

const blocksSchema = z.array(blockSchema).catch([]);

export function subagentId(sessionId: string, agentId: string): string {
  return derivedUuid("claude-code", sessionId, agentId);
}

/** Reads each node's records again, and makes its entries. */
export function* entriesOf(
  thread: Thread,
  { source, advance }: Reading,
  start: number,
  findings: Findings | undefined,
): Generator<SessionEntry> {
  const read = recordReader(source);
  const ids = new EntryIds();
  const firstIds = new Map([...thread.compactions.values()].map(({ firstKept }) => [firstKept, ""]));
  let time = start;
  let parentId: string | null = null;
  const links = (key: string, record: ClaudeRecord): Pick<SessionEntry, "id" | "parentId" | "timestamp"> => {
    time = timeOf(record.timestamp, time);
    const made = { id: ids.next(key), parentId, timestamp: new Date(time).toISOString() };
    parentId = made.id;
    return made;
  };
  const message = (key: string, record: ClaudeRecord, said: AgentMessage): SessionEntry => ({
    type: "message",
    ...links(key, record),
    message: { ...said, timestamp: time },
  });
  const contentOf = (blocks: readonly Block[]): ContentBlock[] =>
    blocks.flatMap((block) => convert(block, findings));

  function* make(node: Node, first: ClaudeRecord, records: ClaudeRecord[]): Generator<SessionEntry> {
    const blocks = blocksIn(first) ?? [];
    if (node.kind === "reply" || node.kind === "orphan") return yield* exchange(first, records);
    // A fork may give its copies new uuids and new times, so the key is what was said, and after what.
    const key = `${parentId} ${node.kind} ${wordsOf(blocks)}`;
    if (node.kind === "prompt")
      yield message(key, first, { role: "user", content: contentOf(blocks).map(asTyped) });
    else if (node.kind === "compaction") {
      const { tokens = 0, firstKept } = thread.compactions.get(node) ?? {};
      const made = links(key, first);
      const firstKeptEntryId = (isAbove(firstKept, node) && firstIds.get(firstKept)) || made.id;
      yield { type: "compaction", ...made, summary: wordsOf(blocks), firstKeptEntryId, tokensBefore: tokens };
    } else {
      const display =
        !first.isMeta &&
        !first.attachment?.isMeta &&
        !wordsOf(blocks).trimStart().startsWith("<system-reminder>");
      const content = contentOf(blocks);
      yield {
        type: "custom_message",
        ...links(key, first),
        customType: "claude-code",
        content: display ? content.map(asTyped) : content,
        display,
      };
    }
  }

  function* exchange(first: ClaudeRecord, records: ClaudeRecord[]): Generator<SessionEntry> {
    const lines = records.filter(({ type }) => type === "assistant");
    const content = contentOf(lines.flatMap((line) => blocksIn(line) ?? [])).filter(
      ({ type }) => type !== "image",
    );
    const names = new Map(
      content.flatMap((block) => (block.type === "toolCall" ? [[block.id, block.name]] : [])),
    );
    if (lines.length > 0)
      yield message(
        `reply ${first.message?.id ?? first.uuid}`,
        first,
        replyOf(lines, content, names.size > 0),
      );
    const asides: SessionEntry[] = [];
    for (const record of records.filter(({ type }) => type !== "assistant")) {
      for (const { type, tool_use_id: toolCallId = "", content: output, is_error } of blocksIn(record) ??
        []) {
        if (type !== "tool_result") continue;
        const { agentId } = Object(record.toolUseResult);
        const result = message(`result ${toolCallId}`, record, {
          role: "toolResult",
          toolCallId,
          toolName: names.get(toolCallId) ?? "tool",
          content: typeof output === "string" ? textBlock(output) : contentOf(blocksSchema.parse(output)),
          isError: is_error ?? false,
          ...(typeof agentId === "string" && {
            details: { subagentSessionId: subagentId(record.sessionId ?? "", agentId) },
          }),
        });
        yield result;
        if (!names.delete(toolCallId)) asides.push(result);
      }
    }
    for (const { id: targetId } of asides) {
      findings?.add("ORPHAN_RESULT", null);
      yield { type: "context_edit", ...links(`edit ${targetId}`, {}), targetId, replacement: null };
    }
    // What the user said as they answered a call, or as they refused it.
    for (const record of records.filter(({ type }) => type !== "assistant")) {
      const said = contentOf(blocksIn(record)?.filter(({ type }) => type !== "tool_result") ?? []);
      if (said.length > 0)
        yield {
          type: "custom_message",
          ...links(`${parentId} aside`, record),
          customType: "claude-code",
          content: said,
          display: true,
        };
    }
  }

  for (const [done, node] of thread.nodes.entries()) {
    const records: ClaudeRecord[] = [];
    for (let at = 0; at < node.spans.length; at += 2)
      records.push(
        recordSchema.parse(read({ offset: node.spans[at] ?? 0, length: node.spans[at + 1] ?? 0 })),
      );
    parentId = node.parent?.lastId || null;
    for (const entry of make(node, records[0] ?? {}, records)) {
      if (firstIds.get(node) === "") firstIds.set(node, entry.id);
      yield entry;
    }
    node.lastId = parentId ?? "";
    advance(0.5 + done / thread.nodes.length / 2);
  }
}

function isAbove(node: Node | undefined, below: Node): boolean {
  for (let at = node && below.parent; at; at = at.parent) if (at === node) return true;
  return false;
}

/** Each line repeats the usage so far, so the last counts. */
function replyOf(lines: readonly ClaudeRecord[], content: ContentBlock[], callsTools: boolean): AgentMessage {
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
    ),
    ...(isApiErrorMessage && !callsTools
      ? { stopReason: "error", errorMessage: content.map((block) => block.text).join("\n") }
      : { content, stopReason: ending }),
  };
}

/** Signatures and encrypted thinking are good only for the request that they came from, so none is kept. */
function convert(block: Block, findings: Findings | undefined): ContentBlock[] {
  const { type, source } = block;
  if (type === "text") return textBlock(block.text ?? "");
  if (type === "thinking" || type === "redacted_thinking")
    return block.thinking ? [{ type: "thinking", thinking: block.thinking }] : [];
  if (type === "tool_use" && block.id) return [toolCall(block.id, block.name, block.input)];
  if (type === "document" && source?.type === "text") return textBlock(source.data ?? "");
  const image = type === "image" ? imageBlock(source?.media_type, source?.data) : undefined;
  if (image) return [image];
  findings?.add("UNKNOWN_CONTENT", null, type ?? null);
  const about = [type ?? "content", block.name, block.title, source?.media_type, source?.url]
    .filter(Boolean)
    .join(", ");
  return textBlock(`[Not imported: ${about}]`);
}

/** A command and its output as the user saw them, without the tags that Claude Code stores them in. */
function asTyped(block: ContentBlock): ContentBlock {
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
