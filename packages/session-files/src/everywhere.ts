// The sessions of every folder that shares one checkpoint store, and of the trash.
import { existsSync } from "node:fs";
import { SessionStore, type StoreProblem } from "@offshoot/session-manager";
import { knownPlaces } from "@offshoot/session-manager/internal";

export interface KnownSession {
  id: string;
  title: string;
  cwd: string;
  /** Its file, wherever that is now. */
  path: string;
  /** Not known for one in the trash. */
  parentSessionId?: string | null;
  /** Set for one in the trash, as in its `TrashedSession`. */
  trashId?: string;
  partOf?: string;
}

export interface Everywhere {
  sessions: KnownSession[];
  /** Files that may be sessions, and cannot be read. */
  problems: StoreProblem[];
  /** Folders that once held sessions, and are not there now. */
  missing: string[];
}

export function sessionsEverywhere(store: SessionStore): Everywhere {
  const found: Everywhere = { sessions: [], problems: [], missing: [] };
  for (const sessionDir of knownPlaces(store)) {
    const isOwn = sessionDir === store.sessionsDir;
    if (!isOwn && !existsSync(sessionDir)) found.missing.push(sessionDir);
    const { sessions, problems } = (
      isOwn ? store : new SessionStore({ ...store.options, sessionDir })
    ).list();
    for (const { id, title, cwd, path, parentSessionId } of sessions)
      found.sessions.push({ id, title, cwd, path, parentSessionId });
    for (const problem of problems)
      if (problem.code !== "NOT_A_SESSION" && (isOwn || problem.path.endsWith(".jsonl")))
        found.problems.push(problem);
  }
  for (const each of store.listTrash()) found.sessions.push({ ...each, path: store.trashedFile(each) });
  return found;
}
