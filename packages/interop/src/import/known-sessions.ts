import type { SessionHeader } from "@offshoot/session-format";
import {
  type SessionInfo,
  SessionManager,
  type SessionStore,
  type TrashedSession,
} from "@offshoot/session-manager";

export type Known = Pick<SessionInfo, "id" | "path" | "cwd" | "imported"> & { parentId?: string };

/** The store's sessions as one import sees them. The store is listed only if that is needed. */
export class KnownSessions {
  readonly #store: SessionStore;
  #listed: Map<string, Known> | undefined;
  #trashed: Map<string, TrashedSession> | undefined;
  readonly #handedOver = new Map<string, SessionManager | undefined>();

  constructor(store: SessionStore) {
    this.#store = store;
  }

  get #all(): Map<string, Known> {
    this.#listed ??= new Map(
      this.#store
        .list()
        .sessions.map((each) => [each.id, { ...each, parentId: each.parentSessionId ?? undefined }]),
    );
    return this.#listed;
  }

  get(id: string | undefined): Known | undefined {
    return id === undefined ? undefined : this.#all.get(id);
  }

  add({ id, cwd, offshoot }: SessionHeader, path: string): Known {
    const known = { id, path, cwd, imported: offshoot?.imported, parentId: offshoot?.parentId };
    this.#all.set(id, known);
    return known;
  }

  inTrash(id: string): TrashedSession | undefined {
    this.#trashed ??= new Map(
      this.#store
        .listTrash()
        .reverse()
        .map((trashed) => [trashed.id, trashed]),
    );
    return this.#trashed.get(id);
  }

  /** The sessions whose headers have this `kin`. They were copied from one another without saying so. */
  relatives(kin: string | undefined): Known[] {
    return kin ? [...this.#all.values()].filter(({ imported }) => imported?.kin === kin) : [];
  }

  /** The ids of a session and of those whose turns it may have inherited. */
  lineageOf({ id, offshoot }: SessionHeader): string[] {
    const ancestors = new Set<string>();
    for (let at = offshoot?.parentId; at !== undefined && !ancestors.has(at); at = this.get(at)?.parentId)
      ancestors.add(at);
    const relatives = this.relatives(offshoot?.imported?.kin).map((each) => each.id);
    return [...new Set([id, ...relatives, ...ancestors])];
  }

  readonly wasHandedOver = (sessionId: string, entryId: string | null): boolean => {
    if (!this.#handedOver.has(sessionId)) {
      const path = this.get(sessionId)?.path;
      this.#handedOver.set(sessionId, path ? SessionManager.open(path, this.#store.options) : undefined);
    }
    return isHandedOver(this.#handedOver.get(sessionId), entryId);
  };
}

/** A handoff makes a fork, and then the agent's file. A session that was imported from that file whole is no fork. */
export function isHandedOver(session: SessionManager | undefined, entryId: string | null): boolean {
  return (
    session?.getHeader().offshoot?.forkPoint !== undefined && (entryId === null || session.tree.has(entryId))
  );
}
