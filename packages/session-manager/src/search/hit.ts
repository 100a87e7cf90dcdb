import type { SessionEntry } from "@offshoot/session-format";
import type { Phrase } from "@offshoot/session-format/internal/shared";
import { type CatalogRecord, titleOf } from "../catalog/record.ts";
import type { Snippet } from "./snippet.ts";

export interface SearchHit extends Snippet {
  /** Of the oldest session that holds the entry. */
  sessionId: string;
  path: string;
  title: string;
  entryId: string;
  /** A message's role, else the entry's type. */
  role: string;
  timestamp: string;
}

export interface SearchResults {
  results: SearchHit[];
  /** Whether there are more hits than the limit. */
  truncated: boolean;
}

export interface Search {
  phrases: readonly Phrase[];
  limit: number;
  /** Only in these files. */
  paths?: readonly string[];
}

export function hitIn(record: CatalogRecord, entry: SessionEntry, snippet: Snippet): SearchHit {
  return {
    sessionId: record.id,
    path: record.path,
    title: titleOf(record),
    entryId: entry.id,
    role: entry.type === "message" ? entry.message.role : entry.type,
    timestamp: entry.timestamp,
    ...snippet,
  };
}
