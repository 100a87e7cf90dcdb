import { sep } from "node:path";
import { resolvePath } from "@offshoot/disk";
import { sumUsage } from "@offshoot/session-format";
import { inForkOrder } from "@offshoot/session-format/internal/shared";
import { worktreesFolder } from "@offshoot/workspace/internal";
import type { StoreLocation } from "../store-location.ts";
import { isForkTitle } from "../titles.ts";
import type { Parents } from "./parents.ts";
import { type CatalogRecord, titleOf } from "./record.ts";
import { sameFolderAs } from "./same-folder.ts";
import type { SessionInfo, StoreProblem } from "./session-info.ts";

export interface ListedSession extends SessionInfo {
  /** How many of the sessions listed above it are its ancestors. */
  depth: number;
}

interface Surveyed {
  /** Those in the store come first. */
  records: readonly CatalogRecord[];
  storedCount: number;
  parents: Parents;
  problems: StoreProblem[];
}

/** The store at one moment. */
export class Listing {
  /** With the relatives that lie outside the store. */
  readonly all: SessionInfo[];
  readonly problems: StoreProblem[];
  readonly #stored: SessionInfo[];
  readonly #store: StoreLocation;

  constructor(store: StoreLocation, { records, storedCount, parents, problems }: Surveyed) {
    const ids = new Set(records.map((record) => record.id));
    this.#store = store;
    this.all = records.map((record) => describe(record, parents.get(record), ids));
    this.#stored = this.all.slice(0, storedCount);
    this.problems = problems;
  }

  /** The stored sessions of one working folder, or of all, most recently active first. */
  recent(cwd?: string): SessionInfo[] {
    const isHere = cwd === undefined ? undefined : sameFolderAs(resolvePath(cwd, this.#store.cwd));
    const byPath = new Map<string | null, SessionInfo>(
      isHere && this.all.map((session) => [session.path, session]),
    );
    const worktrees = worktreesFolder(this.#store.home) + sep;
    // A fork in a worktree belongs to the project that it was copied from.
    const belongs = (session: SessionInfo | undefined): boolean =>
      session !== undefined &&
      ((isHere?.(session.cwd) ?? true) ||
        (session.cwd.startsWith(worktrees) && belongs(byPath.get(session.parentPath))));
    const sessions = isHere ? this.#stored.filter(belongs) : [...this.#stored];
    return sessions.sort((a, b) => compare(b.modified, a.modified) || compare(b.path, a.path));
  }
}

/**
 * Depth first, with each session's forks under it, oldest first. Families keep the order of their first member.
 * It gives the sessions themselves their `depth`, since copying them would take a tenth of a listing's time.
 */
export function nestForks(sessions: readonly SessionInfo[]): ListedSession[] {
  const byPath = new Map<string | null, SessionInfo>(sessions.map((session) => [session.path, session]));
  const forks = new Map<SessionInfo | undefined, SessionInfo[]>();
  for (const session of sessions) {
    if (session.parentPath === null) continue;
    const parent = byPath.get(session.parentPath);
    const siblings = forks.get(parent) ?? [];
    siblings.push(session);
    forks.set(parent, siblings);
  }

  const placed = new Set<SessionInfo>();
  const nested: ListedSession[] = [];
  for (const session of sessions) {
    if (placed.has(session)) continue;
    let root = session;
    for (let parent = byPath.get(root.parentPath); parent; parent = byPath.get(root.parentPath))
      root = parent;
    const stack = [{ member: root, depth: 0 }];
    for (let next = stack.pop(); next; next = stack.pop()) {
      placed.add(next.member);
      nested.push(Object.assign(next.member, { depth: next.depth }));
      for (const member of inForkOrder(forks.get(next.member) ?? []).reverse())
        stack.push({ member, depth: next.depth + 1 });
    }
  }
  return nested;
}

function describe(record: CatalogRecord, parent: CatalogRecord | undefined, ids: Set<string>): SessionInfo {
  const { id, path, cwd, name, firstMessage, created, modified, messageCount, damage, link, lineage } =
    record;
  // A named session that is here and yet not the parent was cut off to break a cycle.
  const missingParentId = link?.id === undefined || ids.has(link.id) ? null : link.id;
  return {
    id,
    path,
    cwd,
    name,
    firstMessage,
    firstOwnMessage: lineage?.firstOwnMessage ?? "",
    title: titleOf(record),
    shortTitle: (name !== null && isForkTitle(name) && lineage?.firstOwnMessage) || titleOf(record),
    created,
    modified,
    messageCount,
    size: record.size,
    static: record.static,
    imported: record.imported,
    shared: record.shared,
    damage,
    parentSessionId: parent?.id ?? missingParentId,
    parentPath: parent?.path ?? null,
    forkPoint: lineage?.forkPoint ?? null,
    usage: { own: lineage?.own ?? sumUsage([]), inherited: lineage?.inherited ?? sumUsage([]) },
  };
}

function compare(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
