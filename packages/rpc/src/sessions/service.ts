import { existsSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import type { Ordering } from "@offshoot/client/internal";
import type { HooksOptions } from "@offshoot/hooks";
import type { Engine, Runtime } from "@offshoot/runtime";
import { OffshootError, type SessionTree } from "@offshoot/session-format";
import {
  type ListedSession,
  SessionManager,
  SessionStore,
  type TrashedSession,
} from "@offshoot/session-manager";
import { requireFolder } from "../folders.ts";
import type { LiveContext } from "../operations/live.ts";
import { defaultRegistry, type SessionRegistry } from "./registry.ts";
import { SignIns } from "./sign-ins.ts";
import { StoreWatcher } from "./store-watcher.ts";
import type { AgentSessionWrapper } from "./wrapper.ts";

/** How many sessions that are only being read keep their index in memory. */
const KEPT_READERS = 4;

export interface ServiceOptions {
  /** By default, pi's store. */
  store?: SessionStore;
  /** By default, the process's own. */
  registry?: SessionRegistry;
  /** Without one, only the operations that need no agent work. */
  engine?: Engine;
  /** What the agents' hooks are installed from. Without `pi`, that agent is left out. */
  hooks?: Omit<HooksOptions, "store">;
}

/** What the CLI and the server add to the public options. */
interface HostOptions {
  /** A line for every page to show. */
  notice?: string;
  /** What runs Offshoot in the user's shell. */
  command?: string;
  /** False where nobody is there to answer an extension's questions. */
  answersDialogs?: boolean;
}

/** What operations work on: sessions by id, over a store, a registry and an engine. */
export class SessionService {
  readonly store: SessionStore;
  readonly registry: SessionRegistry;
  readonly engine: Engine | undefined;
  readonly hooks: ServiceOptions["hooks"];
  readonly watcher: StoreWatcher;
  readonly notice: string | undefined;
  readonly command: string | undefined;
  readonly signIns: SignIns = new SignIns();
  /** Called when an extension has gone on to another session, before anything happens there. */
  onSwitch: ((fromId: string, toId: string) => void) | undefined;
  /** Whether someone is at this process's terminal, so that git may ask there for a password. */
  hasTerminal = false;
  readonly #answersDialogs: boolean;
  readonly #paths = new Map<string, string>();
  /** The most recently read last. Their cursors are not kept up. */
  readonly #readers = new Map<string, SessionManager>();
  /** Sessions that are not opened by their id: those in memory only, and those that the caller has adopted. */
  readonly #held = new Map<string, SessionManager>();
  readonly #tracked = new Set<Promise<unknown>>();
  readonly #closing = new AbortController();

  constructor({
    store = new SessionStore(),
    registry = defaultRegistry(),
    engine,
    hooks,
    notice,
    command,
    answersDialogs = true,
  }: ServiceOptions & HostOptions) {
    this.store = store;
    this.registry = registry;
    this.engine = engine;
    this.hooks = hooks;
    this.watcher = new StoreWatcher(store, registry);
    this.notice = notice;
    this.command = command;
    this.#answersDialogs = answersDialogs;
  }

  readonly noteSession = (id: string, file: string): void => {
    this.#paths.set(id, file);
  };

  /** Makes a session in an existing folder, and returns its id. */
  create(cwd: string): string {
    const session = this.store.create(requireFolder(cwd));
    this.noteSession(session.getSessionId(), session.getSessionFile() ?? "");
    return session.getSessionId();
  }

  /** As `create`, but the session is never written, and ends with the service. */
  createInMemory(cwd: string): string {
    return this.#remember(SessionManager.inMemory(requireFolder(cwd)));
  }

  /**
   * Takes a session that the caller has found by itself, perhaps outside the store or as one of several files with its id.
   * Returns a name for it, to give to operations in place of its id.
   */
  adopt(session: SessionManager | string): string {
    const name = `adopted-${this.#paths.size}`;
    this.noteSession(name, typeof session === "string" ? session : (session.getSessionFile() ?? ""));
    if (typeof session !== "string") this.#held.set(name, session);
    return name;
  }

  #remember(session: SessionManager): string {
    const [id, file] = [session.getSessionId(), session.getSessionFile()];
    if (file === undefined) this.#held.set(id, session);
    else this.noteSession(id, file);
    return id;
  }

  async #load(id: string): Promise<Runtime> {
    const options = { engine: this.engine, store: this.store.options, dialogs: this.#answersDialogs };
    // Much of the CLI needs no live session, and starts sooner without this.
    const { Runtime } = await import("@offshoot/runtime");
    const runtime = await Runtime.load(await this.#open(id), options);
    // Each session keeps its own wrapper. The next may be busy with the very command that asks, so we do not queue there.
    runtime.handOver = (session) =>
      this.#withWrapper(this.#remember(session), async (wrapper) => {
        if (wrapper.runtime) return wrapper.runtime;
        // It has just forked, and is about to leave the registry.
        await setImmediate();
        throw new OffshootError("SESSION_CLOSED", "That session has just closed.");
      });
    runtime.on("session_switched", ({ sessionId }) => this.onSwitch?.(id, sessionId));
    return runtime;
  }

  info(id: string, sessions: readonly ListedSession[] = this.store.list().sessions): ListedSession {
    const [session, ...copies] = sessions.filter((listed) => listed.id === id);
    if (!session) throw new OffshootError("SESSION_NOT_FOUND", "Session not found");
    if (copies.length === 0) return session;
    const detail = [session, ...copies].map(({ path }) => path).join("\n");
    throw new OffshootError(
      "AMBIGUOUS_SESSION",
      "Several files have this session's id. Remove all but one, or fork them.",
      { detail },
    );
  }

  pathOf(id: string): string {
    const cached = this.#paths.get(id);
    const path = cached !== undefined && existsSync(cached) ? cached : this.info(id).path;
    this.#paths.set(id, path);
    return path;
  }

  /** Loads the session if it has to, and gives it to `work` in its turn. */
  withSession<Result>(
    id: string,
    ordering: Ordering,
    work: (live: LiveContext) => Promise<Result>,
  ): Promise<Result> {
    return this.#withWrapper(id, (wrapper) =>
      wrapper.inTurn(ordering, (runtime) =>
        work({ runtime, publish: wrapper.publish, noteSession: this.noteSession }),
      ),
    );
  }

  withRuntime<Result>(id: string, work: (runtime: Runtime) => Promise<Result>): Promise<Result> {
    return this.#withWrapper(id, (wrapper) => wrapper.use(work));
  }

  /** Runs work that closing has to stop and wait for. */
  async track<Result>(work: (closing: AbortSignal) => Promise<Result>): Promise<Result> {
    this.#requireOpen();
    const working = work(this.#closing.signal);
    this.#tracked.add(working);
    return working.finally(() => this.#tracked.delete(working));
  }

  #requireOpen(): void {
    if (this.#closing.signal.aborted)
      throw new OffshootError("SESSION_CLOSED", "The server is shutting down.");
  }

  async #withWrapper<Result>(
    id: string,
    work: (wrapper: AgentSessionWrapper) => Promise<Result>,
  ): Promise<Result> {
    for (;;) {
      this.#requireOpen();
      const wrapper = await this.registry.acquire(id, () => this.#load(id));
      try {
        return await work(wrapper);
      } catch (error) {
        // The wrapper went, after a fork or an eviction, before the command began. A clean one takes it.
        if (!(error instanceof OffshootError && error.code === "SESSION_CLOSED")) throw error;
      }
    }
  }

  /** The session at its live cursor, if it is loaded; reading never loads it. Use it before the next `await`. */
  async read(id: string): Promise<SessionManager> {
    const wrapper = this.registry.get(id);
    // If this fails, the wrapper or the file has just gone, and what follows finds that out.
    if (wrapper && !wrapper.isBusy) await wrapper.runtime?.refresh().catch(() => undefined);
    const live = wrapper?.runtime?.session;
    if (live) return live;
    await this.registry.settled(id);
    const session = await this.#open(id);
    this.#readers.delete(id);
    this.#readers.set(id, session);
    for (const oldest of [...this.#readers.keys()].slice(0, -KEPT_READERS)) this.#readers.delete(oldest);
    return session;
  }

  /** The session's entries. Where the cursor does not matter, this spares opening the file for each page. */
  async tree(id: string): Promise<SessionTree> {
    const kept = this.#held.has(id) ? undefined : this.#readers.get(id);
    if (kept && kept.getSessionFile() === this.pathOf(id)) {
      const { tree } = kept;
      if (kept.getSessionId() === id) return tree;
    }
    return (await this.read(id)).tree;
  }

  /** The session's path, once no wrapper holds it. Another request may load one while we wait for the last. */
  async release(id: string): Promise<string> {
    do await this.registry.release(id);
    while (this.registry.get(id));
    return this.pathOf(id);
  }

  /** Stops a session, and moves it to the trash. */
  async trash(id: string, options?: Pick<TrashedSession, "partOf">): Promise<TrashedSession> {
    const trashed = this.store.trash(await this.release(id), options);
    this.registry.closeChannel(id);
    return trashed;
  }

  /** Takes back a session that `create` made, if nothing came of it, and any that is in memory only. */
  async discardIfEmpty(id: string): Promise<void> {
    await this.registry.release(id);
    this.#held.delete(id);
    const path = this.#paths.get(id);
    if (path === undefined || !existsSync(path)) return;
    const session = await this.#open(id);
    if (session.getEntryCount() === 0) session.deleteIfEmpty();
  }

  async close(): Promise<void> {
    this.watcher.close();
    this.#closing.abort();
    await Promise.allSettled([...this.#tracked, this.registry.shutdown()]);
    this.store.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #open(id: string): Promise<SessionManager> {
    const held = this.#held.get(id);
    if (held) return held;
    const session = await SessionManager.openAsync(this.pathOf(id), this.store.options);
    // Another session may have been put at a path that we remembered.
    return session.getSessionId() === id
      ? session
      : SessionManager.openAsync(this.info(id).path, this.store.options);
  }
}
