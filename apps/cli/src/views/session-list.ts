import type { ListedSession } from "@offshoot/session-manager";
import { fit, pad, screenWidth, shortPath, widthOf } from "../terminal/layout.ts";
import { safeLine } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { age, count, shortId, spent, titleOf } from "./words.ts";

const MAX_TITLE_WIDTH = 72;
/** Forks nested deeper than this are drawn at this depth, so that their titles stay on the screen. */
const MAX_DRAWN_DEPTH = 12;

/** Families under the working folder of their root, the most recently active first. */
export function sessionListView(all: readonly ListedSession[], showsSubagents: boolean): string[] {
  const isFolded = ({ imported, depth }: ListedSession, place: number): boolean =>
    !showsSubagents && imported?.subagent === true && depth > 0 && (all[place + 1]?.depth ?? 0) <= depth;
  const folded = Map.groupBy(all.filter(isFolded), ({ parentPath }) => parentPath);
  const sessions = all.flatMap((session, place) =>
    isFolded(session, place) ? [] : { ...session, folded: folded.get(session.path)?.length },
  );
  const projects = new Map<string, ListedSession[]>();
  let project: ListedSession[] = [];
  for (const session of sessions) {
    if (session.depth === 0) {
      project = projects.get(session.cwd) ?? [];
      projects.set(session.cwd, project);
    }
    project.push(session);
  }
  return [...projects].flatMap(([cwd, members]) => [
    style.bold(shortPath(cwd) || "(unknown folder)"),
    ...projectRows(cwd, members),
    "",
  ]);
}

function projectRows(cwd: string, members: readonly ListedSession[]): string[] {
  const guides = guidesFor(members);
  const costWidth = members.reduce((widest, { usage }) => Math.max(widest, spent(usage.own).length), 8);
  const rows = members.map((session, position) => {
    const facts = `${`${session.messageCount} msg`.padStart(9)} ${spent(session.usage.own).padStart(costWidth)}  ${age(session.modified).padStart(10)}`;
    const lead = `  ${style.yellow(safeLine(shortId(session.id)))}  ${style.dim(guides[position] ?? "")}`;
    const marks = marksOf(session, cwd);
    const room = Math.min(MAX_TITLE_WIDTH, screenWidth() - widthOf(lead + facts) - 1);
    return { left: lead + fit(titleOf(session), room - widthOf(marks)) + marks, facts };
  });
  const leftWidth = rows.reduce((widest, { left }) => Math.max(widest, widthOf(left)), 0);
  return rows.map(
    ({ left, facts }) =>
      `${pad(left, Math.min(leftWidth, screenWidth() - facts.length - 1))} ${style.dim(facts)}`,
  );
}

function marksOf(session: ListedSession & { folded?: number }, projectCwd: string): string {
  const marks = [
    session.static && style.magenta("[clone]"),
    session.imported &&
      style.dim(`[${safeLine(session.imported.subagent ? "sub-agent" : session.imported.from)}]`),
    session.shared && style.cyan(`[by ${fit(session.shared.author.name, 20)}]`),
    session.folded && style.dim(`[+${count(session.folded, "sub-agent")}]`),
    session.damage > 0 && style.red("[damaged]"),
    session.depth === 0 &&
      session.parentSessionId !== null &&
      style.dim(`[from ${safeLine(shortId(session.parentSessionId))}]`),
    session.cwd !== projectCwd && style.dim(`[in ${fit(shortPath(session.cwd), 30)}]`),
  ];
  return marks.map((mark) => (mark ? ` ${mark}` : "")).join("");
}

/** The lines that join each fork to its parent. Working upwards tells whether a sibling is still to come. */
function guidesFor(members: readonly ListedSession[]): string[] {
  const goesOn: boolean[] = [];
  const guides = members.toReversed().map((session) => {
    const depth = Math.min(session.depth, MAX_DRAWN_DEPTH);
    const rails = Array.from({ length: depth }, (_, level) => {
      if (level === depth - 1) return goesOn[depth] ? "├─ " : "└─ ";
      return goesOn[level + 1] ? "│  " : "   ";
    });
    goesOn.length = depth;
    goesOn[depth] = true;
    return rails.join("");
  });
  return guides.reverse();
}
