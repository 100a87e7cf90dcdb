// What `.` means as a session.
import { isDeepStrictEqual } from "node:util";
import { OffshootError } from "@offshoot/session-format";
import { readAuthor } from "@offshoot/workspace/internal";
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
  const latest = (among: readonly SessionInfo[]): SessionInfo | undefined =>
    among.find(({ cwd }) => isHere(cwd)) ?? among.find(({ cwd }) => isInProject(cwd));
  // A pull must not turn the next command on someone else's session.
  const me = live.some(({ shared }) => shared) ? readAuthor(folder) : undefined;
  const own = live.filter(({ shared }) => !shared || isDeepStrictEqual(shared.lastAuthor, me));
  const found =
    live.find((session) => callers.includes(session.id) && isInProject(session.cwd)) ??
    latest(own) ??
    latest(live);
  if (found) return found;
  throw new OffshootError(
    "SESSION_NOT_FOUND",
    `No session works in ${repositoryOf(folder) ?? folder}. Go to a session's folder, or name one by its id or its name.`,
  );
}
