import { basename, dirname, sep } from "node:path";
import { bestEffort } from "@offshoot/disk";
import { contentText } from "@offshoot/session-format";
import { type ByteSource, openFile } from "@offshoot/session-manager/internal";
import { derivedUuid, sessionIdFor } from "../../ids.ts";
import { headerOf, timeOf } from "../blocks.ts";
import type { Findings } from "../findings.ts";
import { readRecords } from "../records.ts";
import { codexFolders, sessionFilesIn } from "../sources.ts";
import type { Reading, Transcript } from "../transcript.ts";
import { Conversation } from "./conversation.ts";
import { contentOf } from "./items.ts";
import { type CodexRecord, type Payload, parseRecord } from "./schema.ts";

/** The working folder is named within this many records of the start. */
const OPENING_RECORDS = 20;

/** A file whose history comes before that of the one being read, and how much of it. */
interface Ancestor {
  path: string;
  base?: Payload["history_base"];
}

export function readCodex({ path, source, modified, findings, advance }: Reading): Transcript[] {
  const { meta, cwd, time: opened } = openingOf(source);
  const subagent = meta?.source?.subagent;
  const spawner = typeof subagent === "object" ? subagent.thread_spawn?.parent_thread_id : undefined;
  const id =
    meta?.id ??
    /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/.exec(basename(path))?.[0] ??
    derivedUuid("codex", basename(path), opened ?? "");
  const ancestors = ancestorsOf(path, meta, findings);
  const parent = spawner ?? (subagent ? meta.parent_thread_id : undefined) ?? meta?.forked_from_id;
  const time = timeOf(opened, modified);
  let unreported: Findings | undefined = findings;

  function* records(reportTo: Findings | undefined): Generator<[CodexRecord, number]> {
    for (const ancestor of ancestors) {
      using file = openFile(ancestor.path);
      const { end_ordinal_exclusive: ordinals = Infinity, end_byte_offset: bytes = Infinity } =
        ancestor.base ?? {};
      for (const { fields, offset, line } of readRecords(file)) {
        const record = parseRecord(fields);
        if (
          record.ordinal === undefined && bytes > 0
            ? offset >= bytes
            : (record.ordinal ?? line - 1) >= ordinals
        )
          break;
        yield [record, line];
      }
    }
    for (const { fields, offset, line } of readRecords(source, reportTo)) {
      advance(offset / source.size);
      yield [parseRecord(fields), line];
    }
  }

  return [
    {
      header: headerOf(sessionIdFor(id), time, cwd, parent && sessionIdFor(parent), {
        from: "codex",
        subagent: subagent ? true : undefined,
      }),
      *entries() {
        const conversation = new Conversation(time, unreported);
        const all = records(unreported);
        unreported = undefined;
        for (const [record, line] of all) yield* conversation.take(record, line);
        const [rest, ending] = conversation.finish();
        yield* rest;
        return ending;
      },
    },
  ];
}

/** The first `session_meta` is the file's own. Any after it came with a copy of its parent. */
function openingOf(source: ByteSource): { meta?: Payload; cwd?: string; time?: string } {
  const opening: ReturnType<typeof openingOf> = {};
  let count = 0;
  for (const { fields } of readRecords(source)) {
    const { type, payload, timestamp } = parseRecord(fields);
    if (type === "session_meta") opening.meta ??= payload;
    opening.time ??= payload.timestamp ?? timestamp;
    opening.cwd ??=
      payload.cwd ??
      /^<environment_context>\s*(?:<cwd>|Current working directory: )([^<\n]+)/.exec(
        contentText(contentOf(payload.content)),
      )?.[1];
    if (opening.cwd || ++count === OPENING_RECORDS) break;
  }
  return opening;
}

/** Oldest first. A fork by reference holds none of what it inherits, and nor does a later page of a long thread. */
function ancestorsOf(start: string, startMeta: Payload | undefined, findings: Findings): Ancestor[] {
  const metaOf = (path: string): Payload | undefined =>
    bestEffort(() => {
      using file = openFile(path);
      return openingOf(file).meta;
    });
  const ancestors: Ancestor[] = [];
  let nearby: string[] | undefined;
  for (let [path, meta] = [start, startMeta]; meta; meta = metaOf(path)) {
    const { history_base: base, id } = meta;
    if (!base && !basename(path).includes(`${id}_`)) break;
    nearby ??= filesNear(start);
    const candidates = nearby.filter(
      (each) => basename(each) !== basename(start) && !ancestors.some((ancestor) => ancestor.path === each),
    );
    const found = base
      ? (candidates.find((each) => each.endsWith(`${base.thread_id}.jsonl`)) ??
        candidates.find((each) => dirname(each) === dirname(start) && metaOf(each)?.id === base.thread_id))
      : candidates.findLast((each) => basename(each).includes(String(id)) && comparePages(each, path) < 0);
    if (!found) {
      findings.add("MISSING_HISTORY", null, base?.thread_id ?? id);
      break;
    }
    ancestors.unshift({ path: found, base });
    path = found;
  }
  return ancestors;
}

const comparePages = (a: string, b: string): number =>
  basename(a, ".jsonl").localeCompare(basename(b, ".jsonl"), "en", { numeric: true });

/** In the file's own folder, in the store that it is part of, and in the user's. */
function filesNear(path: string): string[] {
  const parts = path.split(sep);
  const inStore = parts.findLastIndex((name) => name === "sessions" || name === "archived_sessions");
  const folders = [
    ...(inStore > 0 ? codexFolders(parts.slice(0, inStore).join(sep)) : []),
    ...codexFolders(),
  ];
  return [
    ...new Set([...sessionFilesIn(dirname(path), 0), ...folders.flatMap((folder) => sessionFilesIn(folder))]),
  ].sort(comparePages);
}
