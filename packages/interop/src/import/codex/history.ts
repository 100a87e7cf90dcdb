// A thread's records, which may begin in other files.
import { basename, dirname } from "node:path";
import { bestEffort } from "@offshoot/disk";
import { contentText } from "@offshoot/session-format";
import type { ByteSource } from "@offshoot/session-manager/internal";
import type { Findings } from "../findings.ts";
import { openSource } from "../open-source.ts";
import { readRecords, type SourceRecord } from "../records.ts";
import { codexFolders, codexRootOf, sessionFilesIn } from "../sources.ts";
import { contentOf } from "./items.ts";
import { type Payload, parseRecord } from "./schema.ts";

/** The working folder is named within this many records of the start. */
const OPENING_RECORDS = 20;

/** A file whose history comes before that of the one being read, and how much of it. */
interface Ancestor {
  path: string;
  base?: Payload["history_base"];
}

export type ThreadRecord = SourceRecord & { path: string };

/** All the records of the thread that ends in this file. */
export function* codexRecords(path: string): Generator<ThreadRecord> {
  using source = openSource(path);
  yield* inheritedRecords(ancestorsOf(path, openingOf(source).meta));
  for (const record of readRecords(source)) yield { ...record, path };
}

export function* inheritedRecords(ancestors: readonly Ancestor[]): Generator<ThreadRecord> {
  for (const { path, base } of ancestors) {
    using file = openSource(path);
    const { end_ordinal_exclusive: ordinals = Infinity, end_byte_offset: bytes = Infinity } = base ?? {};
    for (const record of readRecords(file)) {
      const { offset, line, fields } = record;
      const ordinal = Number.isFinite(Number(fields.ordinal)) ? Number(fields.ordinal) : undefined;
      if (ordinal === undefined && bytes > 0 ? offset >= bytes : (ordinal ?? line - 1) >= ordinals) break;
      yield { ...record, path };
    }
  }
}

/** The first `session_meta` is the file's own. Any after it came with a copy of its parent. */
export function openingOf(source: ByteSource): { meta?: Payload; cwd?: string; time?: string } {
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
export function ancestorsOf(start: string, startMeta: Payload | undefined, findings?: Findings): Ancestor[] {
  const metaOf = (path: string): Payload | undefined =>
    bestEffort(() => {
      using file = openSource(path);
      return openingOf(file).meta;
    });
  const ancestors: Ancestor[] = [];
  let nearby: string[] | undefined;
  for (let [path, meta] = [start, startMeta]; meta; meta = metaOf(path)) {
    const { history_base: base, id } = meta;
    if (!base && !basename(path).includes(`${id}_`)) break;
    nearby ??= filesNear(start);
    const candidates = nearby.filter(
      (each) => stemOf(each) !== stemOf(start) && !ancestors.some((ancestor) => ancestor.path === each),
    );
    const found = base
      ? (candidates.find((each) => stemOf(each).endsWith(base.thread_id)) ??
        candidates.find((each) => dirname(each) === dirname(start) && metaOf(each)?.id === base.thread_id))
      : candidates.findLast((each) => basename(each).includes(String(id)) && comparePages(each, path) < 0);
    if (!found) {
      findings?.add("MISSING_HISTORY", null, base?.thread_id ?? id);
      break;
    }
    ancestors.unshift({ path: found, base });
    path = found;
  }
  return ancestors;
}

const stemOf = (path: string): string => basename(path).replace(/\.jsonl(\.zst)?$/, "");

const comparePages = (a: string, b: string): number =>
  stemOf(a).localeCompare(stemOf(b), "en", { numeric: true });

/** In the file's own folder, in the store that it is part of, and in the user's. */
function filesNear(path: string): string[] {
  const root = codexRootOf(path);
  const folders = [...(root ? codexFolders(root) : []), ...codexFolders()];
  return [
    ...new Set([...sessionFilesIn(dirname(path), 0), ...folders.flatMap((folder) => sessionFilesIn(folder))]),
  ].sort(comparePages);
}
