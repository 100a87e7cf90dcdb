// A reply and its results lie scattered in the file, so it is read twice: for its shape, and then for its text.
import { basename } from "node:path";
import type { SessionHeader } from "@offshoot/session-format";
import type { ByteSource } from "@offshoot/session-manager/internal";
import { fingerprint, sessionIdFor } from "../../ids.ts";
import { NumberMap } from "../../number-map.ts";
import { headerOf } from "../blocks.ts";
import { NeedsEarlier, stateAt } from "../bookmarks.ts";
import type { Findings } from "../findings.ts";
import { readLines, readRecords } from "../records.ts";
import { timeOf } from "../times.ts";
import type { Reading, Transcript } from "../transcript.ts";
import { entriesOf, subagentId } from "./entries.ts";
import { bareLinkOf, linkOf } from "./links.ts";
import { readRecord } from "./schema.ts";
import { skimLine } from "./skim.ts";
import { resumeSchema, Strand } from "./strand.ts";

/** The main conversation, where others have a sub-agent's id. */
const MAIN = "";

export async function readClaude(reading: Reading): Promise<Transcript[]> {
  const { source, findings, pace, advance, from } = reading;
  const resume = from && stateAt(from.bookmark, resumeSchema);
  const strands = new Map<string, Strand>();
  const agentOf = new Map<string, string>();
  let uuids: NumberMap | undefined;
  const isInFile = (uuid: number): boolean => {
    if (resume) return false;
    uuids ??= uuidsIn(source);
    return uuids.has(uuid);
  };
  const strandOf = (agent: string): Strand => {
    if (resume && agent !== resume.agent) throw new NeedsEarlier();
    const strand = strands.get(agent) ?? new Strand(findings, isInFile, resume);
    strands.set(agent, strand);
    return strand;
  };

  for (const stored of readRecords(source, findings, from?.bookmark.offset, skimLine)) {
    advance(stored.offset / source.size / 2);
    if (pace.isDue) await pace.pause();
    const record = readRecord(stored.fields);
    const { uuid, sessionId = "", offshoot: mark } = record;
    const isHandedOver = mark && reading.wasHandedOver?.(sessionIdFor(sessionId), mark.entryId);
    const link = isHandedOver
      ? { ...bareLinkOf(record, stored), standsAt: mark.entryId }
      : linkOf(record, stored, findings);
    if (uuid === undefined && link.kind === undefined) {
      if (!isHandedOver && (resume?.agent ?? MAIN) === MAIN) strandOf(MAIN).addSideRecord(record, stored);
      continue;
    }
    // Old versions wrote sub-agents into the main file, with no id but their links.
    const agent = record.isSidechain
      ? (record.agentId ?? agentOf.get(record.parentUuid ?? "") ?? uuid ?? "agent")
      : MAIN;
    if (record.isSidechain && !record.agentId && uuid) agentOf.set(uuid, agent);
    strandOf(agent).add(record, link);
  }

  return [...strands]
    .sort(([a], [b]) => Number(a !== MAIN) - Number(b !== MAIN))
    .flatMap(([agent, strand]) => transcriptOf(agent, strand, reading) ?? []);
}

function transcriptOf(agent: string, strand: Strand, reading: Reading): Transcript | undefined {
  const { nodes } = strand.thread;
  const { end, leaf, isUnfinished } = strand.finish(reading.isLive ?? false);
  if (!leaf && !strand.thread.wasHandedOver) return undefined;
  const time = timeOf(strand.first?.timestamp, reading.modified);
  let unreported: Findings | undefined = reading.findings;
  return {
    header: reading.from?.header ?? headerFor(agent, strand, time, reading.path),
    *entries() {
      const findings = unreported;
      unreported = undefined;
      yield* entriesOf({ agent, strand, end, reading, time, findings });
      // What is held back has no entry yet.
      let last = leaf && nodes.endOfRun(leaf);
      while (last && !nodes.ids(last).lastId) last = nodes.parent(last);
      return {
        leafId: nodes.ids(last).lastId || null,
        title: strand.title,
        movedTo: strand.facts.movedTo,
        isUnfinished,
      };
    },
  };
}

function headerFor(agent: string, strand: Strand, time: number, source: string): SessionHeader {
  const [own, parent] = identify(strand, source);
  const cwd = strand.facts.movedTo ?? strand.cwd;
  const from = "claude-code";
  return agent === MAIN
    ? headerOf(sessionIdFor(own), time, cwd, parent && sessionIdFor(parent), {
        from,
        source,
        kin: parent ? undefined : strand.first?.uuid,
      })
    : headerOf(subagentId(own, agent), time, cwd, sessionIdFor(own), { from, source, subagent: true });
}

/** The session's id, and its parent's if it names one. */
function identify({ sessionIds, forkedFrom, first }: Strand, path: string): [string, string?] {
  const [named, ids] = [basename(path, ".jsonl"), [...sessionIds]];
  const own = sessionIds.has(named) ? named : (ids.at(-1) ?? first?.uuid ?? named);
  return [own, forkedFrom ?? ids[ids.indexOf(own) - 1]];
}

/** Found without parsing, so it may hold too many. It tells a parent that comes later from one that never does. */
function uuidsIn(source: ByteSource): NumberMap {
  const uuids = new NumberMap();
  for (const { bytes } of readLines(source))
    for (const [, uuid = ""] of bytes?.toString("latin1").matchAll(/"uuid"\s*:\s*"([^"]{1,200})"/g) ?? [])
      uuids.set(fingerprint(uuid), 0);
  return uuids;
}
