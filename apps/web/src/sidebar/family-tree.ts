// Who hangs from whom in the sidebar. A deleted session keeps its place for as long as it has forks.
import type { TrashedSession, WireSessionInfo } from "@offshoot/client";

/** Stands for a parent that is not in the store. */
export interface Absent extends Pick<WireSessionInfo, "id" | "path" | "cwd" | "created" | "name"> {
  isAbsent: true;
  /** Undefined if it is gone for good, or was never here. */
  trashed: TrashedSession | undefined;
}

export type Member = WireSessionInfo | Absent;

/** Each member with its parent; a root has none. */
export type Parents = Map<Member, Member | undefined>;

export const isAbsent = (member: Member): member is Absent => "isAbsent" in member;

export function familyTree(
  all: readonly WireSessionInfo[],
  trash: readonly TrashedSession[],
  openId: string | undefined,
): Parents {
  const trashById = new Map(trash.toReversed().map((trashed) => [trashed.id, trashed]));
  const forked = new Set(all.map(({ parentPath }) => parentPath));
  // A sub-agent is reached from its session. It is listed while it is open, or if it has a fork or no session to be reached from.
  const sessions = all.filter(
    ({ id, path, parentPath, parentSessionId = "", imported }) =>
      !imported?.subagent ||
      id === openId ||
      forked.has(path) ||
      !(parentPath || trashById.has(parentSessionId)),
  );
  const byPath = new Map<string | null, Member>(sessions.map((session) => [session.path, session]));
  const byId = new Map<string, Member>(sessions.map((session) => [session.id, session]));
  const parents: Parents = new Map(sessions.map((session) => [session, byPath.get(session.parentPath)]));

  const attach = (member: Member, parentId: string | undefined, siblings: number): void => {
    if (parentId === undefined) return;
    const trashed = trashById.get(parentId);
    let parent = byId.get(parentId);
    if (!parent && (trashed || siblings > 1)) {
      const { cwd = member.cwd, created = member.created, name } = trashed ?? {};
      parent = {
        isAbsent: true,
        id: parentId,
        path: parentId,
        cwd,
        created,
        name: name ?? undefined,
        trashed,
      };
      byId.set(parentId, parent);
      parents.set(parent, undefined);
      attach(parent, trashed?.parentSessionId, 1);
    }
    if (parent && !lineOf(parent, parents).includes(member)) parents.set(member, parent);
  };
  const orphans = sessions.filter(({ parentPath, parentSessionId }) => parentSessionId && !parentPath);
  for (const [parentId, siblings] of Map.groupBy(orphans, ({ parentSessionId }) => parentSessionId))
    for (const orphan of siblings) attach(orphan, parentId, siblings.length);
  return parents;
}

/** A member, then its ancestors. */
export function lineOf(member: Member, parents: Parents): Member[] {
  const line = [member];
  for (let above = parents.get(member); above; above = parents.get(above)) line.push(above);
  return line;
}
