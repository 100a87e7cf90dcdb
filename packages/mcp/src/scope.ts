import type { SessionService } from "@offshoot/rpc/internal";
import { OffshootError } from "@offshoot/session-format";
import { SessionStore } from "@offshoot/session-manager";

/** What an agent may see. */
export interface Scope {
  service: SessionService;
  cwd: string;
  allProjects: boolean;
}

/** The id of the session that an agent names. One of another project is not found, as if there were none. */
export function sessionIn({ service, cwd, allProjects }: Scope, named: string): string {
  const { store } = service;
  const { sessions } = store.list({ project: allProjects ? undefined : cwd });
  const latest = named === "." ? new SessionStore({ ...store.options, cwd }).resolve(".") : undefined;
  const session = sessions.find(({ id, path }) => id === named || path === latest);
  if (!session)
    throw new OffshootError(
      "SESSION_NOT_FOUND",
      `No session here has the id ${JSON.stringify(named)}. Take a whole id from recent_sessions or search_history.`,
    );
  service.noteSession(session.id, session.path);
  return session.id;
}
