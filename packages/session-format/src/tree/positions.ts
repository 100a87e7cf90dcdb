import * as z from "zod";
import { isMessage } from "../entry-kind.ts";
import { type EntryTable, NO_ROW } from "../reader/entry-table.ts";

export const positionSchema = z.enum(["before", "at", "after"]);

/** `before` an entry: up to its parent. `at`: up to and including it. `after`: to the end of its turn. */
export type Position = z.infer<typeof positionSchema>;

/** `before`, except at the tip of a branch, so that naming a leaf takes its whole branch. */
export function defaultPosition(table: EntryTable, row: number): Position {
  if (table.kind(row) === "user") return "before";
  const descendants = new Set([row]);
  for (let later = row + 1; later < table.size; later++) {
    if (!descendants.has(table.parent(later))) continue;
    if (isMessage(table.kind(later))) return "before";
    descendants.add(later);
  }
  return "at";
}

/** The last row that a cut keeps. */
export function cutRow(table: EntryTable, row: number, position: Position, cursor: number): number {
  if (position === "before") return table.parent(row);
  return position === "at" ? row : endOfTurn(table, row, cursor);
}

/** Where the path splits this follows the active branch if it can, else the child written last. */
function endOfTurn(table: EntryTable, start: number, cursor: number): number {
  const next = new Int32Array(table.size).fill(NO_ROW);
  for (let row = start + 1; row < table.size; row++)
    if (table.parent(row) >= start) next[table.parent(row)] = row;
  for (let row = cursor; row > start && table.parent(row) >= start; row = table.parent(row))
    next[table.parent(row)] = row;

  for (let row = start; ; ) {
    const child = next[row] ?? NO_ROW;
    if (child === NO_ROW || table.kind(child) === "user") return row;
    row = child;
  }
}
