import { inForkOrder } from "@offshoot/session-format/internal/shared";
import { folderNames } from "../ui/words.ts";
import { isAbsent, lineOf, type Member, type Parents } from "./family-tree.ts";

export interface ProjectItem {
  type: "project";
  cwd: string;
  /** The folder's name; with its parent's, if another project has that name too. */
  name: string;
  sessionCount: number;
  isCollapsed: boolean;
}

export interface SessionItem<Session = Member> {
  type: "session";
  session: Session;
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
export function sidebarItems(parents: Parents, collapsed: ReadonlySet<string>): Item[] {
  const forks = Map.groupBy(parents.keys(), (member) => parents.get(member));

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
      for (const session of inForkOrder(forks.get(item.session) ?? []).reverse())
        stack.push({ session, depth: item.depth + 1 });
    }
    const latest = members.reduce(
      (time, { session }) => (isAbsent(session) ? time : Math.max(time, Date.parse(session.modified))),
      0,
    );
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
      {
        type: "project",
        cwd,
        name,
        sessionCount: members.filter(({ session }) => !isAbsent(session)).length,
        isCollapsed,
      },
      ...(isCollapsed ? [] : unhidden(members)),
    ];
  });
}

/** What has to be open for a session to be seen: its ancestors and its project. */
export function keysAbove(parents: Parents, id: string): string[] {
  const member = [...parents.keys()].find((each) => each.id === id);
  const line = member ? lineOf(member, parents) : [];
  return [...line.slice(1).map((ancestor) => ancestor.id), line.at(-1)?.cwd ?? ""];
}

function unhidden(members: SessionItem[]): SessionItem[] {
  let hiddenUpTo = -1;
  return members.filter(({ isCollapsed, descendants }, index) => {
    if (index <= hiddenUpTo) return false;
    if (isCollapsed) hiddenUpTo = index + descendants;
    return true;
  });
}
