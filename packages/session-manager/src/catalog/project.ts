// A project is a repository, or outside one a session's own folder, with the worktree forks that were made from it.
import { homedir } from "node:os";
import { dirname, join, sep } from "node:path";
import { canonical, look, within } from "@offshoot/disk";
import { worktreesFolder } from "@offshoot/workspace/internal";
import type { SessionInfo } from "./session-info.ts";

/** The sessions of a folder's project, in their order. The folder may itself be a worktree. */
export function projectSessions(
  sessions: readonly SessionInfo[],
  folder: string,
  home: string,
): SessionInfo[] {
  const byPath = new Map<string | null, SessionInfo>(sessions.map((session) => [session.path, session]));
  const worktrees = worktreesFolder(home) + sep;
  const originOf = (session: SessionInfo): SessionInfo => {
    const parent = session.cwd.startsWith(worktrees) ? byPath.get(session.parentPath) : undefined;
    return parent ? originOf(parent) : session;
  };
  const worksHere = worksBeside(folder);
  const origins = sessions.filter(({ cwd }) => cwd.startsWith(worktrees) && worksHere(cwd)).map(originOf);
  const tests = [worksHere, ...[...new Set(origins.map(({ cwd }) => cwd))].map(worksBeside)];
  return sessions.filter((session) => tests.some((test) => test(originOf(session).cwd)));
}

/** Returns a test of whether a session that works in `cwd` has this folder's files. */
export function worksBeside(folder: string): (cwd: string) => boolean {
  const [here, root] = [canonical(folder), repositoryOf(folder)];
  const answers = new Map<string, boolean>([["", false]]);
  const ask = (there: string): boolean =>
    root
      ? within(root, there) !== undefined && repositoryOf(there) === root
      : there === here || (within(there, here) !== undefined && !holdsHome(there));
  return (cwd) => {
    const answer = answers.get(cwd) ?? ask(canonical(cwd));
    answers.set(cwd, answer);
    return answer;
  };
}

function holdsHome(folder: string): boolean {
  return within(folder, canonical(homedir())) !== undefined;
}

/** The top of the repository that a folder is in. One that holds the home folder is nobody's project. */
export function repositoryOf(folder: string): string | undefined {
  for (let top = canonical(folder); !holdsHome(top); top = dirname(top)) {
    if (look(join(top, ".git"))) return top;
    if (dirname(top) === top) break;
  }
  return undefined;
}
