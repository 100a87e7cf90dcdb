import type { Position, SessionEntry } from "@offshoot/session-format";
import type { Activity } from "./activity.ts";
import type { AgentEvent, SessionShutdown, SessionStart } from "./engine.ts";

export interface RuntimeEvents {
  /** Return `{ cancel: true }` to stop the fork. `entryId` is null for a session with no entries. */
  session_before_fork: { entryId: string | null; position: Position };
  /** Return `{ cancel: true }` to stop the move. */
  session_before_tree: { targetId: string; oldLeafId: string | null };
  session_tree: { oldLeafId: string | null; newLeafId: string | null };
  session_shutdown: SessionShutdown;
  session_start: SessionStart;
  /** An extension has gone on to this session. */
  session_switched: { sessionId: string };
  /** Sent once the entry is in the file. */
  entry_saved: { entry: SessionEntry };
  /** A turn, a shell command or a compaction has begun or ended. */
  activity: { activity: Activity };
  agent: AgentEvent;
}

export type EventName = keyof RuntimeEvents;
/** May be asynchronous. Lifecycle listeners are awaited, so they must not await the runtime's own methods. */
export type Listener<Name extends EventName> = (event: RuntimeEvents[Name]) => unknown;

export class Listeners {
  readonly #byName: { [Name in EventName]: Set<Listener<Name>> } = {
    session_before_fork: new Set(),
    session_before_tree: new Set(),
    session_tree: new Set(),
    session_shutdown: new Set(),
    session_start: new Set(),
    session_switched: new Set(),
    entry_saved: new Set(),
    activity: new Set(),
    agent: new Set(),
  };

  add<Name extends EventName>(name: Name, listener: Listener<Name>): () => void {
    this.#byName[name].add(listener);
    return () => this.#byName[name].delete(listener);
  }

  /** Calls listeners in turn, until one cancels or throws. Returns whether one cancelled. */
  async ask<Name extends EventName>(name: Name, event: RuntimeEvents[Name]): Promise<boolean> {
    for (const listener of [...this.#byName[name]]) {
      if (Object(await listener(event)).cancel === true && name.startsWith("session_before")) return true;
    }
    return false;
  }

  /** For what happens whatever a listener does: all are called at once, and a failure is only a warning. */
  async tell<Name extends EventName>(name: Name, event: RuntimeEvents[Name]): Promise<void> {
    const outcomes = await Promise.allSettled(
      [...this.#byName[name]].map(async (listener) => listener(event)),
    );
    for (const outcome of outcomes) {
      if (outcome.status === "rejected")
        process.emitWarning(`A listener for ${name} failed: ${outcome.reason}`);
    }
  }

  clear(): void {
    for (const listeners of Object.values(this.#byName)) listeners.clear();
  }
}
