import { type Selection, selectionsDataSchema } from "../schema/selections.ts";
import type { EntrySource } from "./entry-source.ts";

/** The latest word on one target, and the row of the entry that said it. */
export interface Annotation<Value> {
  row: number;
  value: Value;
}

/** By target id. Labels belong to the whole file, whichever branch set them; an empty one clears. */
export function readLabels({ table, read }: EntrySource): Map<string, Annotation<string | undefined>> {
  const labels = new Map<string, Annotation<string | undefined>>();
  for (const entry of read(table.rows("label"))) {
    if (entry.type === "label")
      labels.set(entry.targetId, { row: table.find(entry.id), value: entry.label || undefined });
  }
  return labels;
}

/** By prompt id. */
export function readSelections({ table, read }: EntrySource): Map<string, Annotation<Selection[]>> {
  const selections = new Map<string, Annotation<Selection[]>>();
  for (const entry of read(table.rows("selections"))) {
    const { data } = selectionsDataSchema.safeParse(entry.data);
    if (data) selections.set(data.targetId, { row: table.find(entry.id), value: data.selections });
  }
  return selections;
}

export function readName({ table, read }: EntrySource): string | undefined {
  const [entry] = read(table.rows("sessionInfo").slice(-1));
  return (entry?.type === "session_info" && entry.name?.trim()) || undefined;
}
