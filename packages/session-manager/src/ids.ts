import { randomBytes } from "node:crypto";
import { CURRENT_SESSION_VERSION, type SessionHeader } from "@offshoot/session-format";
import { type EntryTable, NO_ROW } from "@offshoot/session-format/internal";
import { v7 as uuidV7 } from "uuid";

/** Given its random bytes, because the Web Crypto that it would use takes 7 ms to load. */
export function newUuid(): string {
  return uuidV7({ random: randomBytes(16) });
}

/** A header for a session that begins now. */
export function newHeader(cwd: string): SessionHeader {
  return {
    type: "session",
    version: CURRENT_SESSION_VERSION,
    id: newUuid(),
    timestamp: new Date().toISOString(),
    cwd,
  };
}

export function newEntryId(table: EntryTable): string {
  for (;;) {
    const id = randomBytes(4).toString("hex");
    if (table.find(id) === NO_ROW) return id;
  }
}

/** The session id in a path of pi's form, `<time>_<id>.jsonl`, whichever system wrote the path. */
export function idInPath(path: string): string | undefined {
  return /(?:^|[/\\])[^/\\_]*_([^/\\]+)\.jsonl$/.exec(path)?.[1];
}

/** What a header says of its parent. */
export interface ParentLink {
  path?: string;
  id?: string;
}

export function parentLinkOf(header: SessionHeader): ParentLink | undefined {
  const path = header.parentSession || header.forkFile || header.branchedFrom || undefined;
  // oh-my-pi may name the parent by its id alone.
  const id = header.offshoot?.parentId ?? (path && (/^[\w-]+$/.test(path) ? path : idInPath(path)));
  return path || id ? { path, id } : undefined;
}
