import type { Block, Row } from "@offshoot/client";
import type { RowKind } from "@offshoot/client/internal";
import {
  contentBlocks,
  contentText,
  entryText,
  isVisible,
  mergeOf,
  type SessionEntry,
  type SessionTree,
  turnNoteOf,
  typedText,
} from "@offshoot/session-format";
import * as z from "zod";
import { placeOf, START } from "./branching.ts";

/** Longer text is left for a request that asks for the row whole. */
const CLIP_CHARACTERS = 20_000;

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
  details: z.object({ diff: text, subagentSessionId: text }).optional().catch(undefined),
});
type Fields = z.infer<typeof fieldsSchema>;

function fieldsOf(entry: SessionEntry | undefined): Fields {
  return fieldsSchema.parse(storedFields(entry));
}

function storedFields(entry: SessionEntry | undefined): Record<string, unknown> {
  return Object(entry?.type === "message" ? entry.message : entry);
}

/** Tells which of some visible entries start a row. Results and hidden messages join the row above them. */
export function rowStarts(tree: SessionTree, places: readonly number[]): (place: number) => boolean {
  const { shape } = tree;
  const notes = places.filter((place) => shape.kind(place) === "customMessage");
  const entries = tree.entries(notes.map((place) => shape.id(place)));
  const hidden = new Set(notes.filter((_, index) => storedFields(entries[index]).display !== true));
  return (place) => shape.kind(place) !== "toolResult" && !hidden.has(place);
}

/** Undefined unless the entry is a note that only the model sees. */
export function readHiddenNote(tree: SessionTree, id: string): { source: string; text: string } | undefined {
  const [entry] = tree.kindOf(id) === "customMessage" ? tree.entries([id]) : [];
  const { display, customType = "extension" } = fieldsOf(entry);
  return entry && !display ? { source: customType, text: entryText(entry) } : undefined;
}

/** Up to `count` rows that end at `lastId`, oldest first. Once a turn has ended, they never change. */
export function readRows(tree: SessionTree, lastId: string | null, count: number, whole = false): Row[] {
  const { shape } = tree;
  const groups: string[][] = [];
  let ids: string[] = [];
  for (
    let place = placeOf(tree, lastId);
    place !== START && groups.length < count;
    place = shape.parent(place)
  ) {
    if (!isVisible(shape.kind(place))) continue;
    ids.push(shape.id(place));
    if (!rowStarts(tree, [place])(place)) continue;
    groups.push(ids);
    ids = [];
  }
  // At the very start, results whose call was lost have a row of their own.
  if (ids.some((id) => tree.kindOf(id) === "toolResult")) groups.push(ids);
  return groups.reverse().map((group) => toRow(tree, group.reverse(), whole ? Infinity : CLIP_CHARACTERS));
}

function toRow(tree: SessionTree, ids: string[], limit: number): Row {
  const [id = ""] = ids;
  const entries = tree.entries(ids);
  const head = fieldsOf(entries[0]);
  const kind = kindOf(tree, id, head);
  const content = kind?.kind === "shell" ? head.output : (head.content ?? contentText(head.summary));
  const blocks = kind ? blocksOf(id, content) : [];
  const [[first], [opening]] = [blocks, entries];
  if (opening && first?.type === "text" && first.text === entryText(opening)) first.text = typedText(opening);
  for (const entry of entries) {
    if (tree.kindOf(entry.id) !== "toolResult") continue;
    const { toolCallId = "", toolName = "tool", content, isError, details } = fieldsOf(entry);
    const result = { entryId: entry.id, blocks: blocksOf(entry.id, content), isError, ...details };
    const call = blocks.find((block) => block.type === "tool" && block.id === toolCallId && !block.result);
    if (call) Object.assign(call, { result });
    else blocks.push({ type: "tool", id: toolCallId, name: toolName, args: {}, result });
  }
  // A compaction may come between a turn's last message and its checkpoint, which belongs to the message.
  const isNote = kind?.kind === "compaction" || kind?.kind === "branchSummary" || kind?.kind === "note";
  const end = isNote ? undefined : tree.endCheckpointAfter(ids.at(-1) ?? id);
  const merge = mergeOf(entries[0]);
  const { driver, author, costUnknown, refused } = turnNoteOf(opening);
  return {
    ...(kind ?? { kind: "note", source: "Results of lost tool calls" }),
    id,
    ...(driver && { driver }),
    ...(author && { author }),
    ...(costUnknown && { costUnknown }),
    ...(refused && { refused }),
    lastId: ids.at(-1) ?? id,
    time: Date.parse(entries[0]?.timestamp ?? "") || 0,
    blocks: blocks.map((block) => clip(block, limit)),
    checkpoint: end && { entryId: end.entryId, changed: end.changed, missing: end.missing },
    merge: merge && {
      forkId: merge.forkId,
      isUndo: merge.undoes !== undefined,
      changedFiles: merge.before?.tree !== merge.after?.tree,
      operationId: merge.operationId,
    },
  };
}

function blocksOf(entryId: string, content: unknown): Block[] {
  let images = 0;
  return contentBlocks(content).map((block): Block => {
    if (block.type === "text") return { type: "text", text: block.text };
    if (block.type === "thinking") return { type: "thinking", text: block.thinking };
    if (block.type === "image") return { type: "image", entryId, index: images++ };
    return { type: "tool", id: block.id, name: block.name, args: block.arguments ?? {} };
  });
}

function clip(block: Block, limit: number): Block {
  let clipped = false;
  const json = JSON.stringify(block, (_, value) => {
    if (typeof value !== "string" || value.length <= limit) return value;
    clipped = true;
    return value.slice(0, limit).toWellFormed();
  });
  return clipped ? { ...JSON.parse(json), clipped } : block;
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
