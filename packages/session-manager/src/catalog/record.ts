import { isMessage, turnNoteOf, type UsageTotals } from "@offshoot/session-format";
import { readName } from "@offshoot/session-format/internal";
import type { Prefix } from "../file/scan.ts";
import type { SessionFile } from "../file/session-file.ts";
import { type ParentLink, parentLinkOf } from "../ids.ts";
import { firstPrompt } from "../titles.ts";
import type { SessionInfo } from "./session-info.ts";

type Described = Pick<
  SessionInfo,
  | "id"
  | "path"
  | "cwd"
  | "name"
  | "firstMessage"
  | "created"
  | "modified"
  | "messageCount"
  | "static"
  | "imported"
  | "shared"
  | "damage"
>;

/** What the catalog keeps of one file, so that it need not read the file again while its stamp holds. */
export interface CatalogRecord extends Described, Prefix {
  stamp: string;
  link?: ParentLink;
  lineage?: Lineage;
}

export interface Lineage {
  /** The state of the parent that this was worked out against. */
  parentState: string;
  forkPoint: SessionInfo["forkPoint"];
  firstOwnMessage: string;
  own: UsageTotals;
  inherited: UsageTotals;
}

export function summarise(file: SessionFile): CatalogRecord {
  const { table, header, diagnostics } = file.index;
  const { stamp, size, checksum } = file.scan;
  const created = Date.parse(header.timestamp) || (table.size > 0 ? table.time(0) : 0);
  let modified = created;
  let messageCount = 0;
  for (let row = 0; row < table.size; row++) {
    if (!isMessage(table.kind(row))) continue;
    messageCount++;
    modified = Math.max(modified, table.time(row));
  }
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
    messageCount,
    static: header.offshoot?.static === true,
    imported: header.offshoot?.imported,
    shared: authorsOf(file),
    damage: diagnostics.length,
    link: parentLinkOf(header),
  };
}

function authorsOf(file: SessionFile): SessionInfo["shared"] {
  const author = file.index.header.offshoot?.shared?.author;
  if (!author) return undefined;
  const [prompt] = file.read(file.table.rows("user").slice(-1));
  return { author, lastAuthor: turnNoteOf(prompt).author ?? author };
}

export function titleOf({ name, lineage, firstMessage }: CatalogRecord): string {
  return name ?? (lineage?.firstOwnMessage || firstMessage);
}
