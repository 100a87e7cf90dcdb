// What `.` means as a session.
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { canonical, look, within } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import { sameFolderAs } from "./same-folder.ts";
import type { SessionInfo } from "./session-info.ts";

/** Where agents tell the commands that they run which session those are in. */
const SESSION_VARIABLES = ["PI_SESSION_ID", "CLAUDE_CODE_SESSION_ID", "CODEX_THREAD_ID"];

/**
 * The latest session that works in a folder, or else in its project. A command that one of the project's sessions
 * runs means that session, which need not have spoken last.
 * @param recent The most recently active first.
 */
export function latestHere(recent: readonly SessionInfo[], folder: string): SessionInfo {
  const live = recent.filter((session) => session.cwd && !session.static && !session.imported?.subagent);
  const [here, root] = [canonical(folder), repositoryOf(folder)];
  const isInProject = ({ cwd }: SessionInfo): boolean => {
    const there = canonical(cwd);
    if (root) return within(root, there) !== undefined && repositoryOf(there) === root;
    // Outside a repository, a session's project is its own folder.
    return within(there, here) !== undefined && !holdsHome(there);
  };
  const isHere = sameFolderAs(folder);
  const callers = SESSION_VARIABLES.map((name) => process.env[name]);
  const found =
    live.find((session) => callers.includes(session.id) && isInProject(session)) ??
    live.find(({ cwd }) => isHere(cwd)) ??
    live.find(isInProject);
  if (found) return found;
  throw new OffshootError(
    "SESSION_NOT_FOUND",
    `No session works in ${root ?? folder}. Go to a session's folder, or name one by its id or its name.`,
  );
}

function holdsHome(folder: string): boolean {
  return within(folder, canonical(homedir())) !== undefined;
}

/** The top of the repository that a folder is in. One that holds the home folder is nobody's project. */
function repositoryOf(folder: string): string | undefined {
  for (let top = canonical(folder); !holdsHome(top); top = dirname(top)) {
    if (look(join(top, ".git"))) return top;
    if (dirname(top) === top) break;
  }
  return undefined;
}
