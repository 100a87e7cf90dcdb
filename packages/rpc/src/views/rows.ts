import {
  contentBlocks,
  contentText,
  isVisible,
  type SessionEntry,
  type SessionTree,
} from "@offshoot/session-format";
import * as z from "zod";

/** Longer text is left for a request that asks for the row whole. */
const CLIP_CHARACTERS = 20_000;

export type Block =
  | { type: "text" | "thinking"; text: string }
  /** `index` counts the entry's images. */
  | { type: "image"; entryId: string; index: number }
  | ToolBlock;

export interface ToolBlock {
  type: "tool";
  id: string;
  name: string;
  args: Record<string, unknown>;
  result?: { entryId: string; blocks: Block[]; isError: boolean; diff?: string };
}

export type RowKind =
  | { kind: "prompt" }
  | { kind: "reply"; model: string; stopReason?: string; error?: string; tokens: number; cost: number }
  | { kind: "shell"; command: string; exitCode?: number; cancelled: boolean; excluded: boolean }
  | { kind: "compaction"; tokensBefore?: number }
  | { kind: "branchSummary" }
  | { kind: "note"; source: string };

/** A message as people read it, with the results of its tool calls. Every field can be relied on. */
export type Row = RowKind & {
  id: string;
  /** Its last entry. A fork `at` this holds the whole row. */
  lastId: string;
  time: number;
  blocks: Block[];
  clipped: boolean;
};

// Reading checks only what links entries, so any other field may hold anything.
const text = z.string().optional().catch(undefined);
const number = z.number().optional().catch(undefined);
const flag = z.boolean().catch(false);
const fieldsSchema = z.object({
  content: z.unknown().optional(),
  summary: z.unknown().optional(),
  model: text,
  stopReason: text,
  errorMessage: text,
  command: text,
  output: text,
  exitCode: number,
  cancelled: flag,
  excludeFromContext: flag,
  tokensBefore: number,
  customType: text,
  display: flag,
  toolCallId: text,
  toolName: text,
  isError: flag,
  details: z.object({ diff: text }).optional().catch(undefined),
});
type Fields = z.infer<typeof fieldsSchema>;

function fieldsOf(entry: SessionEntry | undefined): Fields {
  return fieldsSchema.parse(Object(entry?.type === "message" ? entry.message : entry));
}

/** The entry ids of each row, from the one that ends at `lastId` upwards. */
export function* rowsUpFrom(tree: SessionTree, lastId: string | null): Generator<string[]> {
  let ids: string[] = [];
  for (const { id, kind } of tree.upFrom(lastId)) {
    if (!isVisible(kind)) continue;
    ids.push(id);
    const hidden = kind === "customMessage" && !fieldsOf(tree.entries([id])[0]).display;
    if (kind === "toolResult" || hidden) continue;
    yield ids.reverse();
    ids = [];
  }
  // Results whose call was lost.
  if (ids.some((id) => tree.kindOf(id) === "toolResult")) yield ids.reverse();
}

/** Up to `count` rows that end at `lastId`, oldest first. The same arguments always give the same rows. */
export function readRows(tree: SessionTree, lastId: string | null, count: number, whole = false): Row[] {
  const rows: Row[] = [];
  for (const ids of rowsUpFrom(tree, lastId)) {
    if (rows.push(toRow(tree, ids, whole ? Infinity : CLIP_CHARACTERS)) === count) break;
  }
  return rows.reverse();
}

function toRow(tree: SessionTree, ids: string[], limit: number): Row {
  let clipped = false;
  const clip = (full: string): string => {
    clipped ||= full.length > limit;
    return full.length > limit ? full.slice(0, limit).toWellFormed() : full;
  };
  const blocksOf = (entryId: string, content: unknown): Block[] => {
    let images = 0;
    return contentBlocks(content).map((block): Block => {
      if (block.type === "text") return { type: "text", text: clip(block.text) };
      if (block.type === "thinking") return { type: "thinking", text: clip(block.thinking) };
      if (block.type === "image") return { type: "image", entryId, index: images++ };
      const json = JSON.stringify(block.arguments ?? {}, (_, value) =>
        typeof value === "string" ? clip(value) : value,
      );
      return { type: "tool", id: block.id, name: block.name, args: JSON.parse(json) };
    });
  };

  const [id = ""] = ids;
  const entries = tree.entries(ids);
  const head = fieldsOf(entries[0]);
  const kind = kindOf(tree, id, head);
  const content = kind?.kind === "shell" ? head.output : (head.content ?? contentText(head.summary));
  const blocks = kind ? blocksOf(id, content) : [];
  for (const entry of entries) {
    if (tree.kindOf(entry.id) !== "toolResult") continue;
    const { toolCallId = "", toolName = "tool", content, isError, details } = fieldsOf(entry);
    const result = {
      entryId: entry.id,
      blocks: blocksOf(entry.id, content),
      isError,
      diff: details?.diff && clip(details.diff),
    };
    const call = blocks.find((block) => block.type === "tool" && block.id === toolCallId && !block.result);
    if (call) Object.assign(call, { result });
    else blocks.push({ type: "tool", id: toolCallId, name: toolName, args: {}, result });
  }
  const time = Date.parse(entries[0]?.timestamp ?? "") || 0;
  return {
    ...(kind ?? { kind: "note", source: "results of lost tool calls" }),
    id,
    lastId: ids.at(-1) ?? id,
    time,
    blocks,
    clipped,
  };
}

/** Undefined for an entry that heads a row only because nothing comes before it. */
function kindOf(tree: SessionTree, id: string, fields: Fields): RowKind | undefined {
  switch (tree.kindOf(id)) {
    case "user":
      return { kind: "prompt" };
    case "assistant": {
      const { tokens, cost } = tree.usage([id]);
      const { model = "", stopReason, errorMessage: error } = fields;
      return { kind: "reply", model, stopReason, error, tokens, cost };
    }
    case "shell": {
      const { command = "", exitCode, cancelled, excludeFromContext: excluded } = fields;
      return { kind: "shell", command, exitCode, cancelled, excluded };
    }
    case "compaction":
      return { kind: "compaction", tokensBefore: fields.tokensBefore };
    case "branchSummary":
      return { kind: "branchSummary" };
    default:
      return fields.display ? { kind: "note", source: fields.customType ?? "extension" } : undefined;
  }
}
