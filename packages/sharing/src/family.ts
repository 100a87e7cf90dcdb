import { canonical } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import type { ListedSession, SessionManager, SessionStore } from "@offshoot/session-manager";

export interface Member {
  id: string;
  path: string;
  cwd: string;
  title: string;
  parentId: string | undefined;
  /** The nearest first. The last may be one that is not in the store. */
  ancestorIds: string[];
}

/** A session alone, or all of its family with parents before their forks. */
export function membersOf(store: SessionStore, session: SessionManager, wholeFamily = false): Member[] {
  const file = session.getSessionFile();
  if (file === undefined)
    throw new OffshootError("NOT_PERSISTED", "This session is in memory only, so it cannot be shared.");
  const listed = wholeFamily ? [] : store.list().sessions;
  const all = listed.some(({ path }) => path === file) ? listed : store.family(file).members;
  const byPath = new Map<string | null, ListedSession>(all.map((each) => [each.path, each]));
  const ancestorsOf = ({ parentSessionId, parentPath }: ListedSession): string[] => {
    const parent = byPath.get(parentPath);
    return parentSessionId === null ? [] : [parentSessionId, ...(parent ? ancestorsOf(parent) : [])];
  };
  return all
    .filter(
      ({ id, path }) => wholeFamily || (id === session.getSessionId() && canonical(path) === canonical(file)),
    )
    .map((member) => {
      const { id, path, cwd, shortTitle, parentSessionId } = member;
      return {
        id,
        path,
        cwd,
        title: shortTitle || id,
        parentId: parentSessionId ?? undefined,
        ancestorIds: ancestorsOf(member),
      };
    });
}
