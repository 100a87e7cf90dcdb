import * as z from "zod";
import { amount, anything, count, fields, flag, handoffMark, list, part, text, whole } from "../fields.ts";

const readBlock = fields({
  type: text,
  text,
  thinking: text,
  id: text,
  name: text,
  input: anything,
  tool_use_id: text,
  content: anything,
  is_error: flag,
  title: text,
  tool_name: text,
  source: part({ type: text, media_type: text, data: text, url: text }),
});

export type Block = ReturnType<typeof readBlock>;

export const readBlocks = list(readBlock);

const content = (value: unknown): string | Block[] | undefined => text(value) ?? readBlocks(value);
const origin = part({ kind: text });

export const readRecord = fields({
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
    content,
    /** Null while the reply is streaming. */
    stop_reason: (value) => (value === null ? null : text(value)),
    usage: part({
      input_tokens: count,
      output_tokens: count,
      cache_read_input_tokens: count,
      cache_creation_input_tokens: count,
    }),
  }),
  attachment: part({
    type: text,
    prompt: content,
    commandMode: text,
    isMeta: flag,
    origin,
    filename: text,
    path: text,
    uri: text,
    content: anything,
  }),
  toolUseResult: anything,
  compactMetadata: part({
    preTokens: count,
    preservedSegment: part({ headUuid: text, tailUuid: text }),
    preservedMessages: whole(z.object({ uuids: z.array(z.string()) })),
  }),
  leafUuid: text,
  summary: text,
  aiTitle: text,
  customTitle: text,
  relocatedCwd: text,
  operation: text,
  content,
  totalCostUSD: amount,
  startTime: amount,
  /** What old versions stored on each line of a reply. */
  costUSD: amount,
  offshoot: handoffMark,
});

export type ClaudeRecord = ReturnType<typeof readRecord>;

/** What was said in a record: its message, or the prompt that the user typed during a turn. */
export function blocksIn({ type, message, attachment, content: queued }: ClaudeRecord): Block[] | undefined {
  const said = attachment?.type === "queued_command" ? attachment.prompt : message?.content;
  const given = type === "queue-operation" ? queued : said;
  return typeof given === "string" ? [{ type: "text", text: given }] : given;
}

export function textsIn(blocks: readonly Block[]): string[] {
  return blocks.map((block) => block.text).filter((words) => words !== undefined);
}

export function wordsOf(blocks: readonly Block[]): string {
  return textsIn(blocks).join("\n");
}
