import type { WireSessionInfo } from "@offshoot/client";
import { folderNames } from "../ui/words.ts";

export interface ProjectItem {
  type: "project";
  cwd: string;
  /** The folder's name; with its parent's, if another project has that name too. */
  name: string;
  sessionCount: number;
  isCollapsed: boolean;
}

export interface SessionItem {
  type: "session";
  session: WireSessionInfo;
  depth: number;
  /** How many sessions are below it, at any depth. */
  descendants: number;
  isCollapsed: boolean;
}

export type Item = ProjectItem | SessionItem;

/**
 * The sidebar from top to bottom. A family is in the project of its root; projects and families go by their
 * latest activity, and forks by age.
 */
export function sidebarItems(sessions: readonly WireSessionInfo[], collapsed: ReadonlySet<string>): Item[] {
  const byPath = new Map<string | null, WireSessionInfo>(sessions.map((session) => [session.path, session]));
  const newestFirst = sessions.toSorted((a, b) => (a.created < b.created ? 1 : -1));
  const forks = Map.groupBy(newestFirst, ({ parentPath }) => byPath.get(parentPath));

  const families = (forks.get(undefined) ?? []).map((root) => {
    const members: SessionItem[] = [];
    const above: SessionItem[] = [];
    const stack = [{ session: root, depth: 0 }];
    for (let next = stack.pop(); next; next = stack.pop()) {
      const item: SessionItem = {
        type: "session",
        ...next,
        descendants: 0,
        isCollapsed: collapsed.has(next.session.id),
      };
      above.length = item.depth;
      for (const ancestor of above) ancestor.descendants++;
      above.push(item);
      members.push(item);
      for (const session of forks.get(item.session) ?? []) stack.push({ session, depth: item.depth + 1 });
    }
    const latest = members.reduce((time, { session }) => Math.max(time, Date.parse(session.modified)), 0);
    return { cwd: root.cwd, members, latest };
  });

  const projects = Map.groupBy(
    families.sort((a, b) => b.latest - a.latest),
    ({ cwd }) => cwd,
  );
  const names = folderNames(projects.keys());
  return [...projects].flatMap(([cwd, inProject]): Item[] => {
    const members = inProject.flatMap((family) => family.members);
    const isCollapsed = collapsed.has(cwd);
    const name = names.get(cwd) ?? cwd;
    return [
      { type: "project", cwd, name, sessionCount: members.length, isCollapsed },
      ...(isCollapsed ? [] : unhidden(members)),
    ];
  });
}

/** A sub-agent is reached from its session. It is listed only while it is open, or if it has a fork or no parent here. */
export function withoutSubagents(
  sessions: readonly WireSessionInfo[],
  openId: string | undefined,
): WireSessionInfo[] {
  const parents = new Set(sessions.map(({ parentPath }) => parentPath));
  return sessions.filter(
    ({ id, path, parentPath, imported }) =>
      !imported?.subagent || !parentPath || id === openId || parents.has(path),
  );
}

/** What has to be open for a session to be seen: its ancestors and its project. */
export function keysAbove(sessions: readonly WireSessionInfo[], id: string): string[] {
  const byPath = new Map<string | null, WireSessionInfo>(sessions.map((session) => [session.path, session]));
  const line = new Set(sessions.filter((session) => session.id === id).slice(0, 1));
  for (const session of line) line.add(byPath.get(session.parentPath) ?? session);
  return [...[...line].slice(1).map((ancestor) => ancestor.id), [...line].at(-1)?.cwd ?? ""];
}

function unhidden(members: SessionItem[]): SessionItem[] {
  let hiddenUpTo = -1;
  return members.filter(({ isCollapsed, descendants }, index) => {
    if (index <= hiddenUpTo) return false;
    if (isCollapsed) hiddenUpTo = index + descendants;
    return true;
  });
}
