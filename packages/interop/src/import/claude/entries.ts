import {
  type AgentMessage,
  type ContentBlock,
  contentText,
  type SessionEntry,
} from "@offshoot/session-format";
import { derivedUuid } from "../../ids.ts";
import { type Links, noted, textBlock, usageOf } from "../blocks.ts";
import { idsFor } from "../bookmarks.ts";
import type { Findings } from "../findings.ts";
import { recordReader } from "../records.ts";
import { isoTimeOf, timeOf } from "../times.ts";
import { type Converted, type Origin, PROVENANCE, type Reading } from "../transcript.ts";
import { isOnlyWrapper, unwrap } from "../wrappers.ts";
import { attachedContent, spilledOutput } from "./attachments.ts";
import { asTyped, convert, replyOf } from "./content.ts";
import type { Node } from "./nodes.ts";
import { type Block, blocksIn, type ClaudeRecord, readBlocks, readRecord, wordsOf } from "./schema.ts";
import { markedSpeakerOf } from "./speaker.ts";
import type { Strand } from "./strand.ts";

export function subagentId(sessionId: string, agentId: string): string {
  return derivedUuid("claude-code", sessionId, agentId);
}

interface Conversion {
  agent: string;
  strand: Strand;
  /** The first node that is held back. */
  end: Node;
  reading: Reading;
  /** Stands in for a time that is missing. */
  time: number;
  findings: Findings | undefined;
}

type Located = ClaudeRecord & { place: Origin };

/** Reads each node's records again, and makes its entries. */
export function* entriesOf({
  agent,
  strand,
  end,
  reading,
  time: start,
  findings,
}: Conversion): Generator<Converted> {
  const { source, path, advance } = reading;
  const { nodes, compactions } = strand.thread;
  const read = recordReader(source);
  const ids = idsFor(reading.from);
  const firstIds = new Map(
    [...compactions.values()].map(({ firstKept }) => [
      firstKept,
      nodes.kind(firstKept) === "start" ? nodes.ids(firstKept).lastId : "",
    ]),
  );
  let time = start;
  let parentId: string | null = null;
  let keyId: string | null = null;
  let turnId: string | undefined;

  /** For an addition, which no other entry's id follows from. */
  const besides = (key: string, { timestamp }: ClaudeRecord): Links => {
    time = timeOf(timestamp, time);
    const made = { id: ids.next(key), parentId, timestamp: isoTimeOf(time) };
    parentId = made.id;
    return made;
  };
  const links = (key: string, record: ClaudeRecord): Links => {
    const made = besides(key, record);
    keyId = made.id;
    return made;
  };
  const from = (records: readonly Located[], entry: SessionEntry): Converted =>
    Object.assign(entry, { [PROVENANCE]: { origins: records.map(({ place }) => place), turnId } });
  const message = (made: Links, said: AgentMessage): SessionEntry =>
    noted({ type: "message", ...made, message: { ...said, timestamp: time } }, "claude");
  const note = (made: Links, content: ContentBlock[], display: boolean): SessionEntry => ({
    type: "custom_message",
    ...made,
    customType: "claude-code",
    content,
    display,
  });
  const contentOf = (blocks: readonly Block[]): ContentBlock[] =>
    blocks.flatMap((block) => convert(block, findings));

  function* make(node: Node, first: Located, records: Located[]): Generator<Converted> {
    const kind = nodes.kind(node);
    if (kind === "reply" || kind === "orphan") return yield* exchange(first, records);
    if (kind === "cost") {
      const made = besides(`cost ${first.startTime} ${first.totalCostUSD}`, first);
      const usage = usageOf(0, 0, 0, 0, strand.costs.get(node));
      return yield from(records, {
        type: "usage",
        ...made,
        kind: "imported",
        provider: "anthropic",
        model: "unknown",
        usage,
      });
    }
    if (kind === "file") {
      const content = attachedContent(first, findings);
      return yield from(records, note(besides(`${parentId} file`, first), content, false));
    }
    const blocks = blocksIn(first) ?? [];
    const words = wordsOf(blocks);
    // A fork may give its copies new uuids and new times, so the key is what was said, and after what.
    const made =
      kind === "queued"
        ? besides(`queued ${first.timestamp} ${words}`, first)
        : links(`${keyId} ${kind === "compaction" ? kind : markedSpeakerOf(first, blocks)} ${words}`, first);
    if (kind === "compaction") {
      const { tokens = 0, firstKept } = compactions.get(node) ?? {};
      const firstKeptEntryId =
        (firstKept && nodes.isAbove(firstKept, node) && firstIds.get(firstKept)) || made.id;
      yield from(records, {
        type: "compaction",
        ...made,
        summary: words,
        firstKeptEntryId,
        tokensBefore: tokens,
      });
    } else if (kind === "prompt" || kind === "queued" || nodes.answered.has(node)) {
      const { typed, wrapper } = unwrap(contentOf(blocks));
      yield from(records, message(made, { role: "user", content: typed.map(asTyped) }));
      if (wrapper.length > 0) yield from(records, note(besides(`${made.id} wrapper`, first), wrapper, false));
    } else {
      const display = !first.isMeta && !first.attachment?.isMeta && !isOnlyWrapper(words);
      const content = contentOf(blocks);
      yield from(records, note(made, display ? content.map(asTyped) : content, display));
    }
  }

  function* exchange(first: Located, records: Located[]): Generator<Converted> {
    const lines = records.filter(({ type }) => type === "assistant");
    const answers = records.filter(({ type }) => type !== "assistant");
    const content = contentOf(lines.flatMap((line) => blocksIn(line) ?? [])).filter(
      ({ type }) => type !== "image",
    );
    const names = new Map(
      content.flatMap((block) => (block.type === "toolCall" ? [[block.id, block.name]] : [])),
    );
    if (lines.length > 0) {
      const made = links(`reply ${first.message?.id ?? first.uuid}`, first);
      yield from(lines, message(made, replyOf(lines, content, names.size > 0)));
    }
    const asides: string[] = [];
    for (const record of answers) {
      for (const block of blocksIn(record) ?? []) {
        if (block.type !== "tool_result") continue;
        const callId = block.tool_use_id ?? "";
        const resultId = yield* result(record, block, names.get(callId) ?? "tool");
        if (!names.delete(callId)) asides.push(resultId);
      }
    }
    for (const targetId of asides) {
      findings?.add("ORPHAN_RESULT", null);
      yield from([], { type: "context_edit", ...links(`edit ${targetId}`, {}), targetId, replacement: null });
    }
    // What the user said as they answered a call, or as they refused it.
    for (const record of answers) {
      const said = contentOf(blocksIn(record)?.filter(({ type }) => type !== "tool_result") ?? []);
      if (said.length > 0) yield from([record], note(links(`${keyId} aside`, record), said, true));
    }
  }

  /** Returns the result's id. Output that was spilled to a file is kept whole, and the model gets what it got then. */
  function* result(record: Located, block: Block, toolName: string): Generator<Converted, string> {
    const { tool_use_id: toolCallId = "", content: output, is_error: isError = false } = block;
    const sent = typeof output === "string" ? textBlock(output) : contentOf(readBlocks(output) ?? []);
    const whole = spilledOutput(contentText(sent), path, record.sessionId, findings);
    const { agentId } = Object(record.toolUseResult);
    const made = links(`result ${toolCallId}`, record);
    yield from(
      [record],
      message(made, {
        role: "toolResult",
        toolCallId,
        toolName,
        content: whole === undefined ? sent : textBlock(whole),
        isError,
        ...(typeof agentId === "string" && {
          details: { subagentSessionId: subagentId(record.sessionId ?? "", agentId) },
        }),
      }),
    );
    if (whole === undefined) return made.id;
    const edit = besides(`${made.id} spilled`, record);
    yield from([], { type: "context_edit", ...edit, targetId: made.id, replacement: { content: sent } });
    return made.id;
  }

  for (const node of nodes.between(1, end)) {
    const records = nodes.spans(node).map((span): Located => {
      const place = { path, offset: span.offset, length: span.length };
      return Object.assign(readRecord(read(span)), { place });
    });
    const [first] = records;
    if (!first) continue;
    const { lastId: above, keyId: aboveKey } = nodes.ids(nodes.parent(node));
    [parentId, keyId, turnId] = [above || null, aboveKey || null, nodes.turnId(node)];
    let facts = nodes.factsBefore(node);
    for (const entry of make(node, first, records)) {
      if (firstIds.get(node) === "") firstIds.set(node, entry.id);
      const provenance = entry[PROVENANCE];
      if (facts && provenance)
        provenance.resumeWith = { agent, facts, time, lastId: above, keyId: aboveKey, turnId };
      facts = undefined;
      yield entry;
    }
    nodes.setIds(node, { lastId: parentId ?? "", keyId: keyId ?? "" });
    advance(0.5 + node / end / 2);
  }
}
