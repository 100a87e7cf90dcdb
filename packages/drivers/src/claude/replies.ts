import type { DriverEvent } from "@offshoot/runtime";
import type { Message, StreamEvent, TokenCounts, ToolResult } from "./messages.ts";

/** The model of a reply that Claude Code wrote itself. */
export const NO_MODEL = "<synthetic>";

/** Turns what Claude Code's main agent says in one turn into driver events. Costs come apart from these. */
export class ClaudeReplies {
  /** The reply whose words have come as a stream, and so are not taken again when it comes whole. */
  #streamedId: string | undefined;
  #countedId: string | undefined;
  #tokens: TokenCounts = {};
  readonly #calls = new Set<string>();

  fromStream(event: StreamEvent): DriverEvent[] {
    switch (event.type) {
      case "message_start":
        [this.#streamedId, this.#tokens] = [event.message.id, event.message.usage ?? {}];
        return [{ type: "reply_end" }, { type: "model", model: event.message.model }];
      case "content_block_delta": {
        const { text, thinking = "" } = event.delta;
        return [text === undefined ? { type: "thinking", delta: thinking } : { type: "text", delta: text }];
      }
      case "message_delta": {
        const known = Object.entries(event.usage ?? {}).filter(([, count]) => count !== null);
        this.#tokens = { ...this.#tokens, ...Object.fromEntries(known) };
        return [];
      }
      case "message_stop":
        return [usageOf(this.#tokens)];
    }
  }

  /** Each block of a reply comes as a message of its own. */
  fromReply({
    id,
    model,
    content,
    usage,
  }: Extract<Message, { type: "assistant" }>["message"]): DriverEvent[] {
    const isStreamed = id === this.#streamedId;
    const events: DriverEvent[] = [];
    if (!isStreamed && id !== this.#countedId) {
      this.#countedId = id;
      events.push({ type: "reply_end" });
      if (model && model !== NO_MODEL) events.push({ type: "model", model });
      events.push(usageOf(usage ?? {}));
    }
    for (const block of content) {
      if (block.type === "tool_use") {
        this.#calls.add(block.id);
        events.push({ type: "tool_call", id: block.id, name: block.name, arguments: block.input });
      } else if (!isStreamed)
        events.push({ type: block.type, delta: block.type === "text" ? block.text : block.thinking });
    }
    return events;
  }

  fromResults(results: readonly ToolResult[]): DriverEvent[] {
    return results.flatMap(({ tool_use_id: id, content, is_error: isError }): DriverEvent | [] => {
      if (!this.#calls.delete(id)) return [];
      const blocks = typeof content === "string" ? [{ type: "text" as const, text: content }] : content;
      const text = blocks.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
      const images = blocks.flatMap((block) =>
        block.type === "image"
          ? { type: block.type, mimeType: block.source.media_type, data: block.source.data }
          : [],
      );
      return { type: "tool_result", id, text, images, isError };
    });
  }
}

function usageOf(tokens: TokenCounts): DriverEvent {
  return {
    type: "usage",
    input: tokens.input_tokens ?? 0,
    output: tokens.output_tokens ?? 0,
    cacheRead: tokens.cache_read_input_tokens ?? 0,
    cacheWrite: tokens.cache_creation_input_tokens ?? 0,
    cost: 0,
  };
}
