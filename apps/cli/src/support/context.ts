import { type Point, positionSchema } from "@offshoot/session-format";
import { isFollowing, type SessionManager, SessionStore, type StoreProblem } from "@offshoot/session-manager";
import { dropGitRedirects } from "@offshoot/workspace/internal";
import { warn, warnOfDamage } from "../terminal/output.ts";
import { progressReporter } from "../terminal/progress.ts";
import { shellWord } from "../terminal/safe-text.ts";
import { shortId } from "../views/words.ts";

export interface GlobalOptions {
  json?: boolean;
  sessionDir?: string;
}

export interface PointOptions {
  before?: string;
  at?: string;
  after?: string;
}

export interface AgentOptions extends GlobalOptions {
  agent?: string;
  permissions?: "ask" | "allow" | "deny";
  model?: string;
  provider?: string;
  thinking?: string;
  trust?: boolean;
}

/** Run from a git hook or alias, we inherit variables that would point an agent's git at the wrong repository. */
export function prepareEnvironment(): void {
  dropGitRedirects(process.env);
}

export function pointOf(session: SessionManager, options: PointOptions): Point {
  for (const position of positionSchema.options) {
    const entry = options[position];
    if (entry !== undefined) return { position, entryId: session.resolveEntry(entry) };
  }
  return {};
}

/** The entry that `--leaf` names, if it is given. */
export function leafOf(session: SessionManager, { leaf }: { leaf?: string }): string | undefined {
  return leaf === undefined ? undefined : session.resolveEntry(leaf);
}

export function modelOf({ provider, model }: AgentOptions): string | undefined {
  return provider && model ? `${provider}/${model}` : model;
}

export function openStore({ sessionDir }: GlobalOptions): SessionStore {
  return new SessionStore({ sessionDir, onProgress: progressReporter() });
}

/** Takes in what Claude Code and Codex have written. With following off, that costs one `stat`. */
export async function catchUpIfFollowing(options: GlobalOptions): Promise<void> {
  const store = openStore(options);
  if (isFollowing(store)) await (await import("./catch-up.ts")).catchUp(store);
}

/** Opens a session and tells the user of any damage in it. */
export function openSession(reference: string, options: GlobalOptions): SessionManager {
  const session = openStore(options).open(reference);
  warnOfDamage(session.getDiagnostics(), session.getSessionFile() ?? reference);
  return session;
}

export function warnOfProblems(problems: readonly StoreProblem[]): void {
  for (const { message } of problems) warn(message);
}

/** A command about a session, to paste. */
export function commandFor(command: string, sessionId: string, { sessionDir }: GlobalOptions): string {
  return `offshoot ${command} ${shellWord(shortId(sessionId))}${sessionDir ? ` --session-dir ${shellWord(sessionDir)}` : ""}`;
}

export function undoCommand(operationId: string, { sessionDir }: GlobalOptions): string {
  return `offshoot undo ${operationId}${sessionDir ? ` --session-dir ${shellWord(sessionDir)}` : ""}`;
}
