// A reply and its results lie scattered in the file, so it is read twice: for its shape, and then for its text.
import { basename } from "node:path";
import type { ByteSource } from "@offshoot/session-manager/internal";
import { fingerprint, sessionIdFor } from "../../ids.ts";
import { headerOf, timeOf } from "../blocks.ts";
import type { Findings } from "../findings.ts";
import { readLines, readRecords, type SourceRecord } from "../records.ts";
import type { Reading, Transcript } from "../transcript.ts";
import { entriesOf, subagentId } from "./entries.ts";
import { blocksIn, type ClaudeRecord, recordSchema, speakerOf, wordsOf } from "./schema.ts";
import { endOfRun, type Link, Thread } from "./thread.ts";

/** Known, and no part of the conversation. */
const BOOKKEEPING = new Set(
  "system attachment progress summary file-history-snapshot queue-operation last-prompt ai-title custom-title permission-mode mode tag agent-name agent-color agent-setting pr-link worktree-state".split(
    " ",
  ),
);
const MAIN = "";

/** The main conversation, or a sub-agent's. */
interface Strand {
  thread: Thread;
  /** Its first record that says anything. */
  first?: Pick<ClaudeRecord, "uuid" | "timestamp">;
  cwd?: string;
  /** In the order of their last use. A fork may begin with its parent's. */
  sessionIds: Set<string>;
  forkedFrom?: string;
}

export async function readClaude(reading: Reading): Promise<Transcript[]> {
  const { source, findings, pace, advance } = reading;
  const strands = new Map<string, Strand>();
  const agentOf = new Map<string, string>();
  const titles: { custom?: string; generated?: string; byLeaf: [number, string][] } = { byLeaf: [] };
  let cursor: { uuid: number; nodes: number } | undefined;
  let uuids: Set<number> | undefined;
  const isInFile = (uuid: number): boolean => {
    uuids ??= uuidsIn(source);
    return uuids.has(uuid);
  };

  for (const stored of readRecords(source, findings)) {
    advance(stored.offset / source.size / 2);
    if (pace.isDue) await pace.pause();
    const record = recordSchema.parse(stored.fields);
    const { type, uuid, leafUuid, sessionId } = record;
    if (type === "custom-title") titles.custom = record.customTitle;
    else if (type === "ai-title") titles.generated = record.aiTitle;
    else if (type === "summary" && leafUuid && record.summary)
      titles.byLeaf.push([fingerprint(leafUuid), record.summary]);
    else if (type === "last-prompt" && leafUuid && strands.get(MAIN)?.thread.placeOf(fingerprint(leafUuid)))
      cursor = { uuid: fingerprint(leafUuid), nodes: strands.get(MAIN)?.thread.nodes.length ?? 0 };
    const link = linkOf(record, stored, findings);
    if (uuid === undefined && link.kind === undefined) continue;

    // Old versions wrote sub-agents into the main file, with no id but their links.
    const agent = record.isSidechain
      ? (record.agentId ?? agentOf.get(record.parentUuid ?? "") ?? uuid ?? "agent")
      : MAIN;
    if (record.isSidechain && !record.agentId && uuid) agentOf.set(uuid, agent);
    const strand = strands.get(agent) ?? { thread: new Thread(findings, isInFile), sessionIds: new Set() };
    strands.set(agent, strand);
    strand.thread.add(link);
    strand.cwd ??= record.cwd;
    strand.forkedFrom = record.forkedFrom?.sessionId ?? strand.forkedFrom;
    if (link.kind) strand.first ??= { uuid, timestamp: record.timestamp };
    if (sessionId === undefined) continue;
    strand.sessionIds.delete(sessionId);
    strand.sessionIds.add(sessionId);
  }

  const transcripts: Transcript[] = [];
  for (const [agent, strand] of [...strands].sort(([a], [b]) => Number(a !== MAIN) - Number(b !== MAIN))) {
    const { thread, first, cwd } = strand;
    thread.finish();
    const last = thread.nodes.at(-1);
    if (!last) continue;
    const [own, parent] = identify(strand, reading.path);
    const time = timeOf(first?.timestamp, reading.modified);
    // A summary may be the title of some other session.
    const title =
      titles.custom ?? titles.generated ?? titles.byLeaf.findLast(([leaf]) => thread.placeOf(leaf))?.[1];
    const leaf = (cursor?.nodes === thread.nodes.length && thread.placeOf(cursor.uuid)) || last;
    let unreported: Findings | undefined = findings;
    transcripts.push({
      header:
        agent === MAIN
          ? headerOf(sessionIdFor(own), time, cwd, parent && sessionIdFor(parent), {
              from: "claude-code",
              kin: parent ? undefined : first?.uuid,
            })
          : headerOf(subagentId(own, agent), time, cwd, sessionIdFor(own), {
              from: "claude-code",
              subagent: true,
            }),
      *entries() {
        const reportTo = unreported;
        unreported = undefined;
        yield* entriesOf(thread, reading, time, reportTo);
        return { leafId: endOfRun(leaf).lastId || null, title: agent === MAIN ? title : undefined };
      },
    });
  }
  return transcripts;
}

/** The session's id, and its parent's if it names one. */
function identify({ sessionIds, forkedFrom, first }: Strand, path: string): [string, string?] {
  const [named, ids] = [basename(path, ".jsonl"), [...sessionIds]];
  const own = sessionIds.has(named) ? named : (ids.at(-1) ?? first?.uuid ?? named);
  return [own, forkedFrom ?? ids[ids.indexOf(own) - 1]];
}

function linkOf(record: ClaudeRecord, { offset, length, line }: SourceRecord, findings: Findings): Link {
  const { type, uuid, timestamp, message, compactMetadata } = record;
  const hashed = (value: string | undefined): number | undefined =>
    value === undefined ? undefined : fingerprint(value);
  const parent = hashed(record.parentUuid ?? record.logicalParentUuid);
  const link: Link = {
    offset,
    length,
    line,
    uuid: hashed(uuid),
    parent,
    kind: undefined,
    key: 0,
    echo: undefined,
    calls: [],
  };
  if (record.subtype === "compact_boundary") {
    const { preTokens = 0, preservedSegment: segment, preservedMessages: kept } = compactMetadata ?? {};
    link.boundary = {
      tokens: preTokens,
      head: hashed(kept?.uuids[0] ?? segment?.headUuid),
      tail: hashed(kept?.uuids.at(-1) ?? segment?.tailUuid),
    };
  }
  const isSaid = type === "user" || type === "assistant" || record.attachment?.type === "queued_command";
  const blocks = isSaid ? blocksIn(record) : undefined;
  if (!blocks) {
    if (isSaid) findings.add("MALFORMED_RECORD", line, type);
    else if (!BOOKKEEPING.has(type ?? "")) findings.add("UNKNOWN_RECORD", line, type ?? null);
    return link;
  }

  link.calls = blocks.flatMap(
    (block) =>
      (block.type === "tool_use"
        ? block.id
        : block.type === "tool_result"
          ? (block.tool_use_id ?? "")
          : undefined) ?? [],
  );
  if (type === "assistant") link.kind = "reply";
  else if (link.calls.length > 0) link.kind = "results";
  else link.kind = record.isCompactSummary ? "compaction" : speakerOf(record, blocks);
  link.key = fingerprint(message?.id ?? uuid ?? String(offset));
  const said =
    link.calls.length > 0
      ? String(link.calls)
      : wordsOf(blocks) + (blocks[0]?.thinking ?? blocks[0]?.source?.data ?? "");
  if (timestamp) link.echo = fingerprint(`${timestamp} ${link.kind} ${message?.id} ${fingerprint(said)}`);
  return link;
}

/** Found without parsing, so it may hold too many. It tells a parent that comes later from one that never does. */
function uuidsIn(source: ByteSource): Set<number> {
  const uuids = new Set<number>();
  for (const { bytes } of readLines(source))
    for (const [, uuid = ""] of bytes?.toString("latin1").matchAll(/"uuid"\s*:\s*"([^"]{1,200})"/g) ?? [])
      uuids.add(fingerprint(uuid));
  return uuids;
}
