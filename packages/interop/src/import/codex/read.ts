import { basename } from "node:path";
import type { SessionHeader } from "@offshoot/session-format";
import { derivedUuid, sessionIdFor } from "../../ids.ts";
import { headerOf } from "../blocks.ts";
import type { Findings } from "../findings.ts";
import { readRecords } from "../records.ts";
import { timeOf } from "../times.ts";
import type { Reading, Transcript } from "../transcript.ts";
import { Conversation } from "./conversation.ts";
import { ancestorsOf, inheritedRecords, openingOf } from "./history.ts";
import { threadIdIn, threadNamesNear } from "./names.ts";

export function readCodex(reading: Reading): Transcript[] {
  const { path, source, findings, advance, from } = reading;
  const opening = from ? undefined : openingOf(source);
  const header = from?.header ?? headerFor(opening ?? {}, reading);
  const ancestors = ancestorsOf(path, opening?.meta, findings);
  let unreported: Findings | undefined = findings;
  return [
    {
      header,
      *entries() {
        const reportTo = unreported;
        unreported = undefined;
        const conversation = new Conversation(header, reading, reportTo);
        for (const record of inheritedRecords(ancestors)) yield* conversation.take(record, record.path);
        for (const record of readRecords(source, reportTo, from?.bookmark.offset)) {
          advance(record.offset / source.size);
          yield* conversation.take(record, path);
        }
        const [rest, ending] = conversation.finish();
        yield* rest;
        return { ...ending, title: threadNamesNear(path).get(header.id) || ending.title };
      },
    },
  ];
}

function headerFor(
  { meta, cwd, time }: ReturnType<typeof openingOf>,
  { path, modified }: Reading,
): SessionHeader {
  const subagent = meta?.source?.subagent;
  const spawner = typeof subagent === "object" ? subagent.thread_spawn?.parent_thread_id : undefined;
  const id = meta?.id ?? threadIdIn(basename(path)) ?? derivedUuid("codex", basename(path), time ?? "");
  const parent = spawner ?? (subagent ? meta.parent_thread_id : undefined) ?? meta?.forked_from_id;
  return headerOf(sessionIdFor(id), timeOf(time, modified), cwd, parent && sessionIdFor(parent), {
    from: "codex",
    source: path,
    subagent: subagent ? true : undefined,
  });
}
