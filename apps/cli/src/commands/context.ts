import { type Point, positionSchema } from "@offshoot/session-format";
import { type SessionManager, SessionStore, type StoreProblem } from "@offshoot/session-manager";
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
  model?: string;
  provider?: string;
  trust?: boolean;
}

export const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export function pointOf(session: SessionManager, options: PointOptions): Point {
  for (const position of positionSchema.options) {
    const entry = options[position];
    if (entry !== undefined) return { position, entryId: session.resolveEntry(entry) };
  }
  return {};
}

export function modelOf({ provider, model }: AgentOptions): string | undefined {
  return provider && model ? `${provider}/${model}` : model;
}

export function openStore({ sessionDir }: GlobalOptions): SessionStore {
  return new SessionStore({ sessionDir, onProgress: progressReporter() });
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

/**
 * Lets a write of a second or two finish before Ctrl-C takes effect, so that it leaves no temporary file.
 * A signal with a listener is delivered only when the event loop turns.
 */
export function withoutInterruption<Result>(write: () => Result): Result {
  const stopListening = (): void => {
    for (const signal of SIGNALS) process.off(signal, raiseAgain);
  };
  const raiseAgain = (signal: NodeJS.Signals): void => {
    stopListening();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, raiseAgain);
  try {
    return write();
  } finally {
    setImmediate(() => setImmediate(stopListening));
  }
}
