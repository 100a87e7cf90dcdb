import type { EntryKind } from "../entry-kind.ts";
import { NO_ROW } from "../reader/entry-table.ts";
import type { SessionEntry } from "../schema/entries.ts";
import { OWN_ENTRIES } from "../schema/own-entries.ts";
import type { Selection } from "../schema/selections.ts";
import type { EntrySource } from "./entry-source.ts";

/** By target id: the latest word on it, and the row of the entry that said it. */
export type Annotations<Value> = Map<string, { row: number; value: Value }>;

/** Labels belong to the whole file, whichever branch set them; an empty one clears. */
export function readLabels(source: EntrySource): Annotations<string | undefined> {
  return collect(source, "label", (entry) =>
    entry.type === "label" ? [entry.targetId, entry.label || undefined] : undefined,
  );
}

export function readSelections(source: EntrySource): Annotations<Selection[]> {
  return collect(source, "selections", (entry) => {
    const data = OWN_ENTRIES.selections.read(entry);
    return data && [data.targetId, data.selections];
  });
}

export function readName({ table, read, header }: EntrySource): string | undefined {
  const [entry] = read(table.rows("sessionInfo").slice(-1));
  if (!entry && typeof header?.title === "string") return header.title.trim() || undefined;
  return (entry?.type === "session_info" && entry.name?.trim()) || undefined;
}

function collect<Value>(
  { table, read }: EntrySource,
  kind: EntryKind,
  interpret: (entry: SessionEntry) => [targetId: string, value: Value] | undefined,
): Annotations<Value> {
  const annotations: Annotations<Value> = new Map();
  const rows = table.rows(kind);
  for (const [position, entry] of read(rows).entries()) {
    const said = interpret(entry);
    if (said) annotations.set(said[0], { row: rows[position] ?? NO_ROW, value: said[1] });
  }
  return annotations;
}
