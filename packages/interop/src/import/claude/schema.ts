import * as z from "zod";
import { count, flag, handoffMark, part, text } from "../blocks.ts";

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
    tool_name: text,
    source: part({ type: text, media_type: text, data: text, url: text }),
  })
  .catch({});

export type Block = z.infer<typeof blockSchema>;

const contentSchema = z
  .union([z.array(blockSchema), z.string()])
  .optional()
  .catch(undefined);
const amount = z.number().nonnegative().optional().catch(undefined);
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
    promptId: text,
    promptSource: text,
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
      /** Null while the reply is streaming. */
      stop_reason: z.string().nullish().catch(undefined),
      usage: part({
        input_tokens: count,
        output_tokens: count,
        cache_read_input_tokens: count,
        cache_creation_input_tokens: count,
      }),
    }),
    attachment: part({
      type: text,
      prompt: contentSchema,
      commandMode: text,
      isMeta: flag,
      origin,
      filename: text,
      path: text,
      uri: text,
      content: z.unknown().optional(),
    }),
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
    relocatedCwd: text,
    operation: text,
    content: contentSchema,
    totalCostUSD: amount,
    startTime: amount,
    /** What old versions stored on each line of a reply. */
    costUSD: amount,
    offshoot: handoffMark,
  }),
);

export type ClaudeRecord = z.infer<typeof recordSchema>;

/** What was said in a record: its message, or the prompt that the user typed during a turn. */
export function blocksIn({ type, message, attachment, content: queued }: ClaudeRecord): Block[] | undefined {
  const said = attachment?.type === "queued_command" ? attachment.prompt : message?.content;
  const content = type === "queue-operation" ? queued : said;
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

export function wordsOf(blocks: readonly Block[]): string {
  return blocks.flatMap((block) => block.text ?? []).join("\n");
}
