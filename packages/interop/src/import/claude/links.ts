// What a record is to the shape of the conversation.
import { fingerprint } from "../../ids.ts";
import type { Findings } from "../findings.ts";
import type { GappedSpan, SourceRecord } from "../records.ts";
import { isAttachedFile } from "./attachments.ts";
import type { NodeKind } from "./nodes.ts";
import { type Block, blocksIn, type ClaudeRecord, wordsOf } from "./schema.ts";
import { speakerOf, wakesModel } from "./speaker.ts";

/** What placing a record needs to know of it. */
export interface Link extends GappedSpan {
  line: number;
  uuid?: number;
  parent?: number;
  /** Undefined for bookkeeping, which only passes its parent on. */
  kind?: NodeKind | "results";
  key: number;
  /** The same in a record that is written again under another uuid. */
  echo?: number;
  /** The ids of the calls that it makes, or answers. */
  calls: string[];
  turnId?: string;
  /** On a compaction's boundary. */
  boundary?: { tokens: number; head?: number; tail?: number };
  isProgress?: boolean;
  /** On a note: a reply that follows answers this, and not what the user typed before it. */
  wakesModel?: boolean;
  /** On a reply: Claude Code made it up, and no model. */
  isSynthetic?: boolean;
  /** On a record that was handed over: our entry at which the conversation then stands. */
  standsAt?: string | null;
}

const hashed = (value: string | undefined): number | undefined =>
  value === undefined ? undefined : fingerprint(value);

/** Of a record taken as bookkeeping. */
export function bareLinkOf(record: ClaudeRecord, { offset, length, gap, line }: SourceRecord): Link {
  const parent = hashed(record.parentUuid ?? record.logicalParentUuid);
  return { offset, length, gap, line, uuid: hashed(record.uuid), parent, key: 0, calls: [] };
}

export function linkOf(record: ClaudeRecord, stored: SourceRecord, findings: Findings): Link {
  const { type, uuid, timestamp, message, compactMetadata } = record;
  const link = bareLinkOf(record, stored);
  if (record.subtype === "compact_boundary") {
    const { preTokens = 0, preservedSegment: segment, preservedMessages: kept } = compactMetadata ?? {};
    link.boundary = {
      tokens: preTokens,
      head: hashed(kept?.uuids[0] ?? segment?.headUuid),
      tail: hashed(kept?.uuids.at(-1) ?? segment?.tailUuid),
    };
  }
  if (type === "progress") link.isProgress = true;
  if (isAttachedFile(record)) link.kind = "file";
  const isSaid = type === "user" || type === "assistant" || record.attachment?.type === "queued_command";
  const blocks = isSaid ? blocksIn(record) : undefined;
  if (!blocks) {
    if (isSaid) findings.add("MALFORMED_RECORD", link.line);
    else if (mayBeConversation(record)) findings.add("UNKNOWN_RECORD", link.line, type ?? null);
    return link;
  }

  link.calls = blocks.map(callIdOf).filter((id) => id !== undefined);
  link.turnId = record.promptId;
  if (type === "assistant") link.kind = "reply";
  else if (link.calls.length > 0) link.kind = "results";
  else link.kind = record.isCompactSummary ? "compaction" : speakerOf(record, blocks);
  if (link.kind === "note") link.wakesModel = wakesModel(record, blocks);
  if (link.kind === "reply") link.isSynthetic = message?.model === "<synthetic>";
  link.key = fingerprint(message?.id ?? uuid ?? String(link.offset));
  const said =
    link.calls.length > 0
      ? String(link.calls)
      : wordsOf(blocks) + (blocks[0]?.thinking ?? blocks[0]?.source?.data ?? "");
  if (timestamp) link.echo = fingerprint(`${timestamp} ${link.kind} ${message?.id} ${fingerprint(said)}`);
  return link;
}

function callIdOf({ type, id, tool_use_id: answered = "" }: Block): string | undefined {
  return type === "tool_use" ? id : type === "tool_result" ? answered : undefined;
}

/** Each release brings new kinds of bookkeeping, so a kind counts only if it is in the graph and holds a message. */
function mayBeConversation({ type, uuid, message, content }: ClaudeRecord): boolean {
  const isKnown = type === "system" || type === "attachment" || type === "progress";
  return !isKnown && uuid !== undefined && Boolean((message?.content ?? content)?.length);
}
