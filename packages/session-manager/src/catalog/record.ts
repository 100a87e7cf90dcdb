import { isMessage, readName } from "@offshoot/session-format/internal";
import * as z from "zod";
import type { SessionFile } from "../file/session-file.ts";
import { parentLinkOf } from "../ids.ts";
import { firstPrompt } from "../titles.ts";

const count = z.number();
const usageSchema = z.object({
  input: count,
  output: count,
  cacheRead: count,
  cacheWrite: count,
  tokens: count,
  cost: count,
});

const lineageSchema = z.object({
  /** The state of the parent that this was worked out against. */
  parentState: z.string(),
  forkPoint: z.object({ entryId: z.string(), turn: z.number() }).nullable(),
  firstOwnMessage: z.string(),
  own: usageSchema,
  inherited: usageSchema,
});

export const recordSchema = z.object({
  path: z.string(),
  stamp: z.string(),
  size: z.number(),
  checksum: z.number(),
  id: z.string(),
  cwd: z.string(),
  name: z.string().nullable(),
  firstMessage: z.string(),
  created: z.string(),
  modified: z.string(),
  messageCount: z.number(),
  static: z.boolean(),
  damage: z.number(),
  link: z.object({ path: z.string().optional(), id: z.string().optional() }).optional(),
  lineage: lineageSchema.optional(),
});

/** What the catalog keeps of one file, so that it need not read the file again while its stamp holds. */
export type CatalogRecord = z.infer<typeof recordSchema>;
export type Lineage = z.infer<typeof lineageSchema>;

export function summarise(file: SessionFile): CatalogRecord {
  const { table, header, diagnostics } = file.index;
  const { stamp, size, checksum } = file.scan;
  const messages = table.rows().filter((row) => isMessage(table.kind(row)));
  const created = Date.parse(header.timestamp) || (table.size > 0 ? table.time(0) : 0);
  const modified = messages.reduce((latest, row) => Math.max(latest, table.time(row)), created);
  return {
    path: file.path,
    stamp,
    size,
    checksum,
    id: header.id,
    cwd: header.cwd,
    name: readName(file) ?? null,
    firstMessage: firstPrompt(file),
    created: new Date(created).toISOString(),
    modified: new Date(modified).toISOString(),
    messageCount: messages.length,
    static: header.offshoot?.static === true,
    damage: diagnostics.length,
    link: parentLinkOf(header),
  };
}

export function titleOf({ name, lineage, firstMessage }: CatalogRecord): string {
  return name ?? (lineage?.firstOwnMessage || firstMessage);
}
