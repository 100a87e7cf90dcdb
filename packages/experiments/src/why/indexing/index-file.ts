import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bestEffort, pathKey, writePrivate } from "@offshoot/disk";
import { seal, unseal } from "@offshoot/session-manager/internal";
import type { Project } from "../project.ts";
import type { FileRecord, Step } from "./steps.ts";

/** Raise this when a record's shape or meaning changes, or the way that fingerprints are made. */
const INDEX_VERSION = 1;

export interface SessionRecord {
  /** Of the session's file and its place in the project, when this was made. */
  stamp: string;
  steps: Step[];
  lacking: string[];
}

/**
 * One project's index, in the cache. A session's record carries a stamp, and a difference is named by its
 * snapshots, so one that is stale, lost or overwritten by another process costs time and never a wrong answer.
 */
export class IndexFile {
  /** By path. */
  readonly sessions: Map<string, SessionRecord>;
  readonly differences: Map<string, FileRecord[]>;
  readonly #path: string;

  constructor({ store, name }: Project) {
    const key = pathKey(`${name}\n${store.sessionsDir}`);
    this.#path = join(store.home, "cache", `why-v${INDEX_VERSION}-${key}`);
    const [sessions, differences] =
      bestEffort(() => JSON.parse(String(unseal(readFileSync(this.#path))))) ?? [];
    this.sessions = new Map(sessions);
    this.differences = new Map(differences);
  }

  /** Leaves out the differences that no session names any longer. */
  save(): void {
    const named = new Set(
      [...this.sessions.values()].flatMap(({ steps }) => steps.map(({ trees }) => trees?.difference)),
    );
    const json = JSON.stringify([
      [...this.sessions],
      [...this.differences].filter(([name]) => named.has(name)),
    ]);
    bestEffort(() => writePrivate(this.#path, seal(Buffer.from(json)), { durable: false }));
  }
}
