// A session's ancestors, and the entries that it has from them.
import { bestEffort } from "@offshoot/disk";
import type { ListedSession, SessionManager } from "@offshoot/session-manager";
import type { Lab } from "./lab.ts";

/** A session as it is listed, then its parent, and so on up. */
export function lineageOf({ store }: Lab, session: SessionManager): ListedSession[] {
  const file = session.getSessionFile();
  if (file === undefined) return [];
  const listed = store.list().sessions;
  const all = listed.some(({ path }) => path === file) ? listed : store.family(file).members;
  const lineage = all
    .filter(({ id }) => id === session.getSessionId())
    .sort((a, b) => Number(b.path === file) - Number(a.path === file))
    .slice(0, 1);
  for (const member of lineage) lineage.push(...all.filter(({ path }) => path === member.parentPath));
  return lineage;
}

export function titleOf(lab: Lab, session: SessionManager): string {
  return lineageOf(lab, session)[0]?.shortTitle ?? "";
}

/**
 * Returns a test of whether an entry of one session is in another too. Ids are short, so the times must match as well,
 * except between imported sessions, where a fork has new times on what it copied.
 */
export function sharedWith(session: SessionManager, other: SessionManager): (id: string) => boolean {
  const [mine, theirs] = [session.tree.shape, other.tree.shape];
  const areImported = [session, other].every((each) => each.getHeader().offshoot?.imported);
  return (id) => {
    const place = theirs.find(id);
    return place >= 0 && (areImported || theirs.time(place) === mine.time(mine.find(id)));
  };
}

/** Returns a function that gives the id of the session where an entry was made: the oldest readable ancestor that has it. */
export function ownerFinder(lab: Lab, session: SessionManager): (entryId: string | null) => string {
  const ancestors = lineageOf(lab, session)
    .slice(1)
    .flatMap(({ id, path }) => {
      const ancestor = bestEffort(() => lab.store.open(path));
      return ancestor ? { id, has: sharedWith(session, ancestor) } : [];
    });
  return (entryId) =>
    ancestors.findLast(({ has }) => entryId !== null && has(entryId))?.id ?? session.getSessionId();
}
