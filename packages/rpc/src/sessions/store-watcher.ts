import type { IndexProgress, ListedSession, SessionList, SessionStore } from "@offshoot/session-manager";
import { sessionInfo } from "../compat/session-info.ts";
import { EventChannel } from "./event-channel.ts";
import type { SessionRegistry } from "./registry.ts";

const INTERVAL_MS = 750;

/**
 * Turns changes in the store, by anyone, into events. It polls only while someone listens. A poll is one
 * `stat` a file, and unlike a file watcher it cannot miss a change or run out of handles.
 */
export class StoreWatcher {
  readonly channel = new EventChannel();
  /** Rises with every change that is seen. */
  version = 0;
  /** Called after each regular poll, for what else is worth watching. */
  onPoll: ((sessions: readonly ListedSession[]) => void) | undefined;
  readonly #store: SessionStore;
  readonly #registry: SessionRegistry;
  #running = "";
  #seen: Map<string, { id: string; state: string }> | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(store: SessionStore, registry: SessionRegistry) {
    this.#store = store;
    this.#registry = registry;
  }

  /** Lists the store, and publishes what has changed since the last time. */
  list(): SessionList {
    const listing = this.#store.list();
    const runningSessionIds = this.#registry.runningIds();
    if (String(runningSessionIds) !== this.#running) this.#publish("running_changed", { runningSessionIds });
    this.#running = String(runningSessionIds);

    const before = this.#seen;
    this.#seen = new Map(
      listing.sessions.map((session) => [session.path, { id: session.id, state: stateOf(session) }]),
    );
    if (!before) return listing;

    for (const [path, { id }] of before)
      if (this.#seen.get(path)?.id !== id) this.#publish("session_removed", { sessionId: id });
    for (const session of listing.sessions) {
      const known = before.get(session.path);
      if (known?.state === stateOf(session)) continue;
      this.#publish(known?.id === session.id ? "session_changed" : "session_added", {
        sessionId: session.id,
        session: sessionInfo(session),
      });
    }
    return listing;
  }

  reportIndexing({ index, done, total }: IndexProgress): void {
    const perPercent = Math.ceil(total / 100);
    if (done % perPercent === 0 || done === total)
      this.channel.publish({ type: "index_progress", index, done, total });
  }

  /** Keeps polling until the channel has no readers. */
  watch(): void {
    this.list();
    this.#timer ??= setInterval(() => this.#poll(), INTERVAL_MS).unref();
  }

  close(): void {
    this.#stop();
    this.channel.close();
  }

  #poll(): void {
    try {
      if (this.channel.readerCount > 0) {
        const { sessions } = this.list();
        this.onPoll?.(sessions);
      } else this.#stop();
    } catch (error) {
      // Thrown from a timer, it would end the server and every turn in it.
      this.channel.publish({ type: "warning", message: `The store could not be read: ${error}` });
    }
  }

  #stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #publish(type: string, fields: object): void {
    this.channel.publish({ type, ...fields, sessionListVersion: ++this.version });
  }
}

function stateOf({ id, size, title, parentPath }: ListedSession): string {
  return `${id} ${size} ${parentPath} ${title}`;
}
