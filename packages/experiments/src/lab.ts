import { type Engine, SessionFiles } from "@offshoot/runtime";
import { validate } from "@offshoot/session-format/internal/shared";
import type { ListedSession, SessionManager, SessionStore } from "@offshoot/session-manager";
import type * as z from "zod";

/** What every experiment works with. */
export interface Lab {
  store: SessionStore;
  engine: Engine | undefined;
}

export function filesOf({ store }: Lab, session: SessionManager): SessionFiles {
  return new SessionFiles(session, store.options);
}

/** A session as it is listed, then its parent, and so on up. */
export function lineOf({ store }: Lab, session: SessionManager): ListedSession[] {
  const file = session.getSessionFile();
  if (file === undefined) return [];
  const listed = store.list().sessions;
  const all = listed.some(({ path }) => path === file) ? listed : store.family(file).members;
  const line = all
    .filter(({ id }) => id === session.getSessionId())
    .sort((a, b) => Number(b.path === file) - Number(a.path === file))
    .slice(0, 1);
  for (const member of line) line.push(...all.filter(({ path }) => path === member.parentPath));
  return line;
}

export function titleOf(lab: Lab, session: SessionManager): string {
  return lineOf(lab, session)[0]?.shortTitle ?? "";
}

export function parseOptions<Value>(schema: z.ZodType<Value>, options: unknown): Value {
  return validate(schema, options, "The options are not valid.");
}
