import { NO_ROW, type SessionIndex } from "@offshoot/session-format/internal";
import type { SessionFile } from "../file/session-file.ts";
import { parentLinkOf } from "../ids.ts";
import { gistOf } from "../titles.ts";
import type { Lineage } from "./record.ts";

/** For each row of a session, whether it came from its parent, or from the original of a clone. */
export function inheritedRows({ header, table }: SessionIndex, parent: SessionIndex | undefined): boolean[] {
  if (header.offshoot?.static) return new Array(table.size).fill(true);
  if (!parentLinkOf(header)) return new Array(table.size).fill(false);

  const shared = table.rows().map((row) => parent !== undefined && isIn(parent, { header, table }, row));
  if (shared.includes(true) || header.offshoot?.imported) return shared;
  // The parent is gone, or pi has given its entries new ids by upgrading it. What predates the fork is its.
  const forked = Date.parse(header.timestamp);
  return table.rows().map((row) => table.time(row) < forked);
}

export function traceLineage(
  child: SessionFile,
  parent: SessionIndex | undefined,
): Omit<Lineage, "parentState"> {
  const { table, index } = child;
  const isInherited = inheritedRows(index, parent);
  const inherited: number[] = [];
  const own: number[] = [];
  for (let row = 0; row < table.size; row++) (isInherited[row] ? inherited : own).push(row);
  return {
    forkPoint: findForkPoint(index, parent, inherited),
    firstOwnMessage: parentLinkOf(index.header)
      ? gistOf(
          child,
          own.find((row) => table.kind(row) === "user"),
        )
      : "",
    own: table.usage(own),
    inherited: table.usage(inherited),
  };
}

function findForkPoint(
  { header, table }: SessionIndex,
  parent: SessionIndex | undefined,
  inherited: number[],
): Lineage["forkPoint"] {
  const recorded = header.offshoot?.forkPoint;
  if (recorded === null || header.offshoot?.static) return null;
  // Labels are carried into a fork from wherever they were set, so they say nothing of the cut.
  const row =
    recorded === undefined ? inherited.findLast((row) => table.kind(row) !== "label") : table.find(recorded);
  if (row === undefined || row === NO_ROW) return null;

  const turn = table.path(row).filter((step) => table.kind(step) === "user").length;
  if (!parent || isIn(parent, { header, table }, row)) return { entryId: table.id(row), turn };
  const twin = parent.table
    .rows(table.kind(row))
    .find((other) => parent.table.time(other) === table.time(row));
  return { entryId: twin === undefined ? table.id(row) : parent.table.id(twin), turn };
}

/**
 * Ids are short, so two sessions can come to the same one apart; the same id at the same time is one entry.
 * Other agents give new times to what a fork copies, but there an id follows from what the entry says.
 */
function isIn(
  parent: SessionIndex,
  { header, table }: Pick<SessionIndex, "header" | "table">,
  row: number,
): boolean {
  const match = parent.table.findKey(table.key(row));
  return (
    match !== NO_ROW &&
    (parent.table.time(match) === table.time(row) || header.offshoot?.imported !== undefined)
  );
}
