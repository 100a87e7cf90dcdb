import { SessionFiles } from "@offshoot/session-files";
import type { Point } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import { printNotes, warn } from "../terminal/output.ts";
import { shellWord } from "../terminal/safe-text.ts";
import { count } from "../views/words.ts";
import { commandFor, type GlobalOptions, openStore } from "./context.ts";

const MOST_NAMED = 8;

/** Says so if a conversation is about to go on from a point that its files are past. Returns the warning. */
export async function warnOfFilesAhead(
  session: SessionManager,
  point: Point,
  options: GlobalOptions,
): Promise<string | undefined> {
  const ahead = await new SessionFiles(session, openStore(options).options).ahead(point).catch(() => []);
  if (ahead.length === 0) return undefined;
  const more = ahead.length > MOST_NAMED ? `, and ${ahead.length - MOST_NAMED} more` : "";
  const names = ahead.slice(0, MOST_NAMED).map(({ path }) => path);
  const message = `The files are ahead of the conversation. Later turns, which the model does not see from here, changed ${count(ahead.length, "file")}: ${names.join(", ")}${more}.`;
  const where = `--${point.position ?? "at"} ${shellWord(point.entryId ?? session.getLeafId() ?? "")}`;
  const command = (name: string): string => `${commandFor(name, session.getSessionId(), options)} ${where}`;
  warn(message);
  printNotes([
    `  To go back with the files:   ${command("rewind")}`,
    `  To work on a copy of them:   ${command("run")} --worktree -p <prompt>`,
  ]);
  return message;
}
