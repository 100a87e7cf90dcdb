import * as z from "zod";
import { count, flag, part, text } from "../blocks.ts";

export const blockSchema = z
  .object({
    type: text,
    text,
    thinking: text,
    id: text,
    name: text,
    input: z.unknown().optional(),
    tool_use_id: text,
    content: z.unknown().optional(),
    is_error: flag,
    title: text,
    source: part({ type: text, media_type: text, data: text, url: text }),
  })
  .catch({});

export type Block = z.infer<typeof blockSchema>;

const contentSchema = z
  .union([z.array(blockSchema), z.string()])
  .optional()
  .catch(undefined);
const origin = part({ kind: text });

export const recordSchema = z.compile(
  z.object({
    type: text,
    subtype: text,
    uuid: text,
    parentUuid: text,
    logicalParentUuid: text,
    sessionId: text,
    agentId: text,
    timestamp: text,
    cwd: text,
    isSidechain: flag,
    isMeta: flag,
    isCompactSummary: flag,
    isApiErrorMessage: flag,
    origin,
    forkedFrom: part({ sessionId: text }),
    message: part({
      id: text,
      model: text,
      content: contentSchema,
      stop_reason: text,
      usage: part({
        input_tokens: count,
        output_tokens: count,
        cache_read_input_tokens: count,
        cache_creation_input_tokens: count,
      }),
    }),
    attachment: part({ type: text, prompt: contentSchema, commandMode: text, isMeta: flag, origin }),
    toolUseResult: z.unknown().optional(),
    compactMetadata: part({
      preTokens: count,
      preservedSegment: part({ headUuid: text, tailUuid: text }),
      preservedMessages: part({ uuids: z.array(z.string()) }),
    }),
    leafUuid: text,
    summary: text,
    aiTitle: text,
    customTitle: text,
  }),
);

export type ClaudeRecord = z.infer<typeof recordSchema>;

/** What was said in a record: its message, or the prompt that the user typed during a turn. */
export function blocksIn({ message, attachment }: ClaudeRecord): Block[] | undefined {
  const content = attachment?.type === "queued_command" ? attachment.prompt : message?.content;
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

export function wordsOf(blocks: readonly Block[]): string {
  return blocks.flatMap((block) => block.text ?? []).join("\n");
}

/** `command` is the user's, but for Claude Code and not for the model. `note` is Claude Code's own. */
export function speakerOf(record: ClaudeRecord, blocks: readonly Block[]): "prompt" | "command" | "note" {
  const {
    isMeta,
    origin: from,
    commandMode = "prompt",
  } = { commandMode: undefined, ...record, ...record.attachment };
  if (isMeta || commandMode !== "prompt" || (from?.kind ?? "human") !== "human") return "note";
  const texts = blocks.flatMap((block) => block.text?.trim() ?? []);
  if (texts.length === 0 || !texts.every((each) => WRAPPED.test(each))) return "prompt";
  return /^<(command-name|bash-input)>/.test(texts[0] ?? "") ? "command" : "note";
}

const WRAPPED =
  /^(<(command-name|local-command-\w+|bash-\w+|task-notification)>|<system-reminder>(?=[\s\S]*<\/system-reminder>$)|\[Request interrupted by user[\w ]*\]$)/;
