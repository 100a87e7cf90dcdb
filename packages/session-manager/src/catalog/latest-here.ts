// What `.` means as a session.
import { OffshootError } from "@offshoot/session-format";
import { repositoryOf, worksBeside } from "./project.ts";
import { sameFolderAs } from "./same-folder.ts";
import type { SessionInfo } from "./session-info.ts";

/** Where agents, and our drivers, tell the commands that they run which session those are in. */
const SESSION_VARIABLES = ["OFFSHOOT_DRIVES", "PI_SESSION_ID", "CLAUDE_CODE_SESSION_ID", "CODEX_THREAD_ID"];

/**
 * The latest session that works in a folder, or else in its project. A command that one of the project's sessions
 * runs means that session, which need not have spoken last.
 * @param recent The most recently active first.
 */
export function latestHere(recent: readonly SessionInfo[], folder: string): SessionInfo {
  const live = recent.filter((session) => session.cwd && !session.static && !session.imported?.subagent);
  const isInProject = worksBeside(folder);
  const isHere = sameFolderAs(folder);
  const callers = SESSION_VARIABLES.map((name) => process.env[name]);
  const found =
    live.find((session) => callers.includes(session.id) && isInProject(session.cwd)) ??
    live.find(({ cwd }) => isHere(cwd)) ??
    live.find(({ cwd }) => isInProject(cwd));
  if (found) return found;
  throw new OffshootError(
    "SESSION_NOT_FOUND",
    `No session works in ${repositoryOf(folder) ?? folder}. Go to a session's folder, or name one by its id or its name.`,
  );
}
