import { OffshootError } from "../errors.ts";
import { NO_ROW } from "../reader/entry-table.ts";
import { readLabels } from "./annotations.ts";
import type { EntrySource } from "./entry-source.ts";

const PROMPT_NUMBER = /^@(-?\d+)$/;

/** Finds the entry that a person means by an id, `@N` (a prompt on the active branch) or a label. */
export function resolveReference(source: EntrySource, reference: string, cursor: number): number {
  const { table } = source;
  const byId = table.find(reference);
  if (byId !== NO_ROW) return byId;

  const numbered = PROMPT_NUMBER.exec(reference);
  if (numbered) {
    const number = Number(numbered[1]);
    const prompts = table.path(cursor).filter((row) => table.kind(row) === "user");
    const row = number === 0 ? undefined : prompts.at(number > 0 ? number - 1 : number);
    if (row !== undefined) return row;
    const range =
      prompts.length === 0 ? "has no prompts" : `has prompts @1 to @${prompts.length}, and @-1 is the last`;
    throw new OffshootError("INVALID_ENTRY", `There is no prompt ${reference}: the active branch ${range}.`);
  }

  const labelled = [...readLabels(source)]
    .flatMap(([id, { value }]) => (value === reference ? table.find(id) : []))
    .filter((row) => row !== NO_ROW);
  const [only, ...others] = labelled;
  if (only === undefined) {
    throw new OffshootError(
      "INVALID_ENTRY",
      `This session has no entry ${JSON.stringify(reference)}. Name one by its id, by a label, or as @N for the Nth prompt.`,
    );
  }
  if (others.length === 0) return only;
  throw new OffshootError(
    "AMBIGUOUS_ENTRY",
    `${labelled.length} entries have the label ${JSON.stringify(reference)}. Name one by its id.`,
    {
      detail: labelled.map((row) => `${table.id(row)}  ${table.kind(row)}`).join("\n"),
    },
  );
}
