// Finds the agent's own transcript of a branch. It may be that of an ancestor, since a fork keeps its entries' ids.
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { bestEffort, type Pace } from "@offshoot/disk";
import { isVisible, OffshootError } from "@offshoot/session-format";
import type { SessionManager, SessionStore } from "@offshoot/session-manager";
import { findForeignStores } from "../import/sources.ts";
import type { NativeFormat, Original } from "./native.ts";

export interface Branch {
  session: SessionManager;
  leafId: string | null;
}

export interface OriginalSearch {
  /** The transcript that has the most of the branch. */
  original?: Original;
  /** Whether a transcript that would have been looked in is gone. */
  isMissing: boolean;
}

/** A session, its parent, and so on, as far as they are in the store. */
export function* lineageOf(session: SessionManager, store: SessionStore): Generator<SessionManager> {
  const seen = new Set<string>();
  for (let at: SessionManager | undefined = session; at && !seen.has(at.getSessionId()); ) {
    seen.add(at.getSessionId());
    yield at;
    const { offshoot, parentSession } = at.getHeader();
    const parent: string | undefined = offshoot?.parentId ?? parentSession;
    at = parent === undefined ? undefined : bestEffort(() => store.open(parent));
  }
}

export async function findOriginal(
  { session: fork, leafId }: Branch,
  from: NativeFormat["from"],
  store: SessionStore,
  pace: Pace,
): Promise<OriginalSearch> {
  const { tree } = fork;
  const onBranch = new Set(tree.path(leafId));
  const said = [...onBranch].filter((id) => isVisible(tree.kindOf(id)));
  let isMissing = false;
  // The nearest transcript that has any of the branch also has all that came before, from whichever agent.
  for (const session of lineageOf(fork, store)) {
    const { imported, shared } = session.getHeader().offshoot ?? {};
    // The transcript of a pulled session is on another machine.
    if (shared || imported?.from !== from || !said.some((id) => session.tree.has(id))) continue;
    // The importer is slow to load, and most branches were never imported.
    const { originsOf } = await import("../import/origins.ts");
    const path = sourceOf(session.getSessionId(), imported.source, from);
    const origins = path && (await originsOf(path, session, pace).catch(unlessStopped));
    isMissing ||= !origins;
    const entryIds = new Set(origins ? said.filter((id) => origins.has(id)) : []);
    if (!origins || entryIds.size === 0) continue;

    const owners = new Map<string, string>();
    for (const [id, spans] of origins) {
      for (const span of spans) {
        const key = `${span.offset} ${span.path}`;
        // A record may make several entries. It is the prompt's, so that a cut before that leaves it out.
        if (!owners.has(key) || (session.tree.has(id) && session.tree.kindOf(id) === "user"))
          owners.set(key, id);
      }
    }
    const entryAt = (file: string, offset: number): string | undefined => owners.get(`${offset} ${file}`);
    const isOnBranch = (mark: string): boolean | undefined =>
      session.tree.has(mark) ? onBranch.has(mark) : undefined;
    return { original: { path, entryIds, entryAt, isOnBranch }, isMissing };
  }
  return { isMissing };
}

/** Codex moves a thread that is archived or packed, and release 0.1.0 did not note where an import came from. */
function sourceOf(id: string, noted: unknown, from: NativeFormat["from"]): string | undefined {
  if (typeof noted === "string" && existsSync(noted)) return noted;
  const { files = [] } = findForeignStores().find(({ format }) => format === from) ?? {};
  return files.findLast((file) => basename(file).includes(id));
}

function unlessStopped(error: unknown): undefined {
  if (error instanceof OffshootError && error.code !== "CANCELLED") return undefined;
  throw error;
}
