import type { SessionEntry } from "@offshoot/session-format";
import {
  checkpointBelow,
  type EntrySource,
  NO_ROW,
  type Patch,
  readLabels,
  readSelections,
} from "@offshoot/session-format/internal";

export interface ForkEntries {
  rows: number[];
  patches: Map<number, Patch>;
  /** The last row of the fork's history; `NO_ROW` if it has none. */
  forkPoint: number;
  /** The row that the fork goes on from: the fork point, or an annotation carried in after it. */
  tail: number;
}

/** Decides what a fork copies of `chosen`, a set of rows that holds the parent of each, and how to re-link it. */
export function chooseForkEntries(source: EntrySource, chosen: readonly number[], leaf: number): ForkEntries {
  const { table } = source;
  const isDropped = (row: number): boolean => row !== NO_ROW && table.kind(row) === "gitState";
  const standIn = new Map<number, number>();
  const survivor = (row: number): number => standIn.get(row) ?? row;
  const patches = new Map<number, Patch>();
  const kept = new Uint8Array(table.size);
  const rows: number[] = [];

  for (const row of chosen) {
    const parent = table.parent(row);
    if (isDropped(row)) {
      standIn.set(row, survivor(parent));
      continue;
    }
    if (isDropped(parent)) patches.set(row, { parentId: table.idOrNull(survivor(parent)) });
    kept[row] = 1;
    rows.push(row);
  }

  // A compaction that kept from a dropped entry keeps from the next one.
  const compactions = standIn.size > 0 ? rows.filter((row) => table.kind(row) === "compaction") : [];
  for (const entry of source.read(compactions)) {
    const first = firstKeptRow(source, entry);
    if (!isDropped(first)) continue;
    const row = table.find(entry.id);
    const next = table.path(row).find((step) => step > first && !isDropped(step)) ?? row;
    patches.set(row, { ...patches.get(row), firstKeptEntryId: table.id(next) });
  }

  // An entry's label or selections may have been set after the cut, or on another branch.
  const forkPoint = survivor(leaf);
  let tail = forkPoint;
  // A fork at the last message of a turn has all of that turn, so it gets the turn's end checkpoint too.
  const end = leaf === NO_ROW ? undefined : checkpointBelow(source, leaf, "end");
  if (end && !kept[table.find(end.entryId)]) {
    tail = table.find(end.entryId);
    patches.set(tail, { parentId: table.idOrNull(forkPoint) });
    rows.push(tail);
  }
  const annotations = [...readLabels(source), ...readSelections(source)].sort(
    ([, a], [, b]) => a.row - b.row,
  );
  for (const [targetId, { row }] of annotations) {
    if (kept[row] || !kept[table.find(targetId)]) continue;
    patches.set(row, { parentId: table.idOrNull(tail) });
    rows.push(row);
    tail = row;
  }
  return { rows, patches, forkPoint, tail };
}

function firstKeptRow({ table }: EntrySource, entry: SessionEntry): number {
  return entry.type === "compaction" ? table.find(entry.firstKeptEntryId) : NO_ROW;
}
