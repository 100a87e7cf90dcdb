import { statSync } from "node:fs";
import { bestEffort } from "@offshoot/disk";
import { CheckpointRecorder, SessionFiles } from "@offshoot/session-files";
import { deliverMove, Mailbox, pendingMove, pendingNote } from "@offshoot/session-files/internal";
import { OffshootError, type SessionEntry } from "@offshoot/session-format";
import { chosenTools } from "@offshoot/session-format/internal/shared";
import { type SessionManager, SessionStore, type StoreOptions } from "@offshoot/session-manager";
import type { Sandbox } from "@offshoot/workspace";
import { AgentWriter } from "./agent-writer.ts";
import type { Dialogs } from "./dialogs.ts";
import { chooseDriver, requireConfinable } from "./drivers/choose.ts";
import type {
  Agent,
  AgentEvent,
  Engine,
  NavigateOptions,
  Permissions,
  SessionControl,
  SessionShutdown,
  SessionStart,
} from "./engine.ts";
import type { Listeners } from "./events.ts";
import { requireToolLimits } from "./tools.ts";

/** Throws unless an agent can carry on in the session. */
export function requireContinuable(session: SessionManager): void {
  if (session.isStatic())
    throw new OffshootError(
      "SESSION_STATIC",
      "This session is a static clone and takes no prompts. Fork it to carry on.",
    );
  if (hasFolder(session)) return;
  const folder = session.getCwd() ? `, ${session.getCwd()}, is not on this machine` : " is unknown";
  throw new OffshootError(
    "CWD_NOT_FOUND",
    `The session's working folder${folder}. Fork the session into another folder.`,
  );
}

function hasFolder(session: SessionManager): boolean {
  try {
    return statSync(session.getCwd()).isDirectory();
  } catch {
    return false;
  }
}

/** What all the sessions of one runtime share. */
export interface Surroundings {
  engine: Engine | undefined;
  listeners: Listeners;
  dialogs: Dialogs | undefined;
  store: StoreOptions | undefined;
  driver: string | undefined;
  permissions: Permissions | undefined;
  env: Record<string, string> | undefined;
  sandbox: Sandbox | undefined;
  takesCheckpoints: boolean;
  /** Passes an agent's event on to listeners. */
  relay(event: AgentEvent): void;
  control(): SessionControl;
  /** Stops a set-up command that is about to start. */
  setUpSignal(): AbortSignal;
  /** Called while an operation by another program waits for this session. */
  onMail(): void;
}

/**
 * One session and, once it is needed, its agent. An agent is tied to the `LiveSession` that started it,
 * so nothing that it does late can reach another session's file.
 */
export class LiveSession {
  readonly id: string;
  /** Whether the cursor was put somewhere on purpose, and so is worth saving. */
  wasMoved = false;
  readonly #open: () => SessionManager;
  #manager: SessionManager | undefined;
  readonly #engine: Engine | undefined;
  readonly #listeners: Listeners;
  readonly #dialogs: Dialogs | undefined;
  readonly #store: StoreOptions | undefined;
  readonly #defaults: Pick<Surroundings, "driver" | "permissions" | "env" | "sandbox">;
  readonly #takesCheckpoints: boolean;
  readonly #control: () => SessionControl;
  readonly #onMail: () => void;
  readonly #setUpSignal: () => AbortSignal;
  /** Set while this may hold the session's lock, so that others leave their operations for it to write. */
  #stopWatching: (() => void) | undefined;
  #start: SessionStart;
  readonly #relay: Surroundings["relay"];
  #agent: Agent | undefined;
  /** Of the current agent. An earlier agent's entries and events are ignored. */
  #writer: AgentWriter | undefined;
  /** Why the current agent broke down. What it has left to say is still saved. */
  #agentFailure: OffshootError | undefined;

  /** @param open Called when the session is first looked at. A server forks and lets go without ever looking. */
  constructor(
    id: string,
    open: () => SessionManager,
    {
      engine,
      listeners,
      dialogs,
      store,
      takesCheckpoints,
      relay,
      control,
      onMail,
      setUpSignal,
      ...defaults
    }: Surroundings,
    start: SessionStart,
  ) {
    this.id = id;
    this.#open = open;
    this.#engine = engine;
    this.#listeners = listeners;
    this.#dialogs = dialogs;
    this.#store = store;
    this.#defaults = defaults;
    this.#takesCheckpoints = takesCheckpoints;
    this.#relay = relay;
    this.#control = control;
    this.#onMail = onMail;
    this.#setUpSignal = setUpSignal;
    this.#start = start;
  }

  get manager(): SessionManager {
    this.#manager ??= this.#open();
    return this.#manager;
  }

  /** The agent, if one is running. */
  get agent(): Agent | undefined {
    return this.#agent;
  }

  /** The name of the driver whose agent is running. */
  get driver(): string | undefined {
    return this.#writer?.driver;
  }

  /** Throws the error of a write that failed under the current agent, or of the agent itself. */
  requireSaved(): void {
    this.#writer?.requireSaved();
    if (this.#agentFailure) throw this.#agentFailure;
  }

  /** Throws `STALE_LEAF` unless the cursor is where the caller last saw it, or with `onBranch`, further down. */
  requireCursor(expected: string | null | undefined, onBranch = false): void {
    const leafId = this.manager.getLeafId();
    if (expected === undefined || expected === leafId) return;
    if (onBranch && (expected === null || this.manager.tree.path(leafId).includes(expected))) return;
    throw new OffshootError(
      "STALE_LEAF",
      "The session has moved on since you last saw it. Look at it again, then resend.",
      { detail: `The cursor is at ${leafId}.` },
    );
  }

  /** Closes the agent, so that the next one starts from the file and its cursor. */
  dropAgent(): Promise<void> {
    return this.#closeAgent({ reason: "resume", targetSessionFile: this.manager.getSessionFile() });
  }

  /** Takes in what others have written. An agent whose copy no longer matches the file is closed. Call when idle. */
  async catchUp(): Promise<void> {
    const moved = this.manager.refresh();
    if (this.#agent && (moved || this.#writer?.isStale)) await this.dropAgent();
    await this.dropStaleAgent();
  }

  get hasMail(): boolean {
    return this.#stopWatching !== undefined && this.#mailbox().hasMail;
  }

  /** Writes the operations that were left for this session's holder. Call when idle. */
  async readMail(): Promise<void> {
    const mailbox = this.hasMail && this.#mailbox();
    if (!mailbox || mailbox.isAttended) return;
    await this.#hear(async (session) => {
      mailbox.clear();
      await new SessionFiles(session, this.#store).catchUp();
    });
  }

  /** Makes the move of a rewind that has not been written, as after a kill. Call when idle. */
  async finishRewind(): Promise<void> {
    const store = new SessionStore(this.#store);
    if (bestEffort(() => pendingMove(this.manager, store)))
      await this.#hear(async (session) => deliverMove(session, store));
  }

  /** Tells an agent that is about to work which files were taken back, unless its branch has heard. */
  async tellOfRestores(agent: Agent): Promise<void> {
    try {
      const note = await pendingNote(this.manager, new SessionStore(this.#store));
      if (note) agent.annotate({ type: "custom_message", display: true, ...note });
    } catch (error) {
      this.#warn(`The model could not be told of restored files: ${error}`);
    }
  }

  async #hear(write: (session: SessionManager) => Promise<unknown>): Promise<void> {
    const oldLeafId = this.manager.getLeafId();
    await this.lend(write);
    const newLeafId = this.manager.getLeafId();
    if (oldLeafId !== null && !this.manager.tree.path(newLeafId).includes(oldLeafId))
      await this.#listeners.tell("session_tree", { oldLeafId, newLeafId });
  }

  #mailbox(): Mailbox {
    return new Mailbox(new SessionStore(this.#store).home, this.id);
  }

  /** Closes an agent that has broken down, or whose set-up has changed. Call when idle. */
  async dropStaleAgent(): Promise<void> {
    if (this.#agentFailure || this.#agent?.isStale?.()) await this.dropAgent();
  }

  /** Closes the agent, and gives the reason that the next will start with. */
  async restart(start: SessionStart): Promise<void> {
    await this.catchUp();
    await this.dropAgent();
    this.#start = start;
  }

  /** Throws unless an agent can carry on here. A worktree that has been freed comes back first. */
  async requireFolder(): Promise<void> {
    const { manager } = this;
    const mayBeFreed = !manager.isStatic() && manager.isPersisted() && !hasFolder(manager);
    if (mayBeFreed) await this.#bringBack();
    requireContinuable(manager);
  }

  async #bringBack(): Promise<void> {
    const tell = (event: AgentEvent): void => void this.#listeners.tell("agent", event);
    let hasStarted = false;
    try {
      const warnings = await new SessionFiles(this.manager, this.#store).bringBack({
        signal: this.#setUpSignal(),
        onStart: (command) => {
          hasStarted = true;
          tell({ type: "setup_start", command });
        },
        onOutput: (delta) => tell({ type: "setup_update", delta }),
      });
      for (const warning of warnings ?? []) this.#warn(warning);
    } finally {
      if (hasStarted) tell({ type: "setup_end" });
    }
  }

  /** The agent that is to run the next turn: the named driver's, or that of the branch's last turn. Call when idle. */
  async agentForTurn(wanted = this.#defaults.driver): Promise<Agent> {
    const driver = this.#engine && chooseDriver(this.#engine, this.manager, wanted);
    if (this.#agent && driver !== this.#writer?.driver) await this.dropAgent();
    return this.startAgent(driver);
  }

  /** Throws unless the agent that is running is the named driver's. */
  requireDriver(wanted: string | undefined): void {
    if (wanted !== undefined && wanted !== this.#writer?.driver)
      throw new OffshootError(
        "SESSION_BUSY",
        `Cannot change to the driver ${wanted} while a turn is running. Wait for it, or abort it.`,
      );
  }

  /** Moves the agent to the usual place for a target, which is `leafId`. */
  moveAgent(
    agent: Agent,
    targetId: string,
    leafId: string | null,
    options: NavigateOptions,
  ): ReturnType<Agent["navigate"]> {
    const move = (): ReturnType<Agent["navigate"]> => agent.navigate(targetId, options);
    return this.#writer?.whileMoving(leafId, move) ?? move();
  }

  async startAgent(wanted = this.#defaults.driver): Promise<Agent> {
    if (this.#agent) return this.#agent;
    if (!this.#engine)
      throw new OffshootError(
        "NO_ENGINE",
        "This needs an agent, and the runtime was loaded without an engine.",
      );
    const { manager } = this;
    await this.requireFolder();
    const driver = chooseDriver(this.#engine, manager, wanted);
    if (this.#defaults.sandbox) requireConfinable(this.#engine, driver);
    const tools = chosenTools(manager.tree);
    requireToolLimits(this.#engine, tools);
    let entries: SessionEntry[] | undefined;
    const writer = new AgentWriter(manager, {
      driver,
      onSaved: (entry) => void this.#listeners.tell("entry_saved", { entry }),
      onFailure: () => {
        this.#agent?.clearQueue();
        this.#agent?.abort().catch(() => undefined);
      },
    });
    this.#writer = writer;
    if (manager.isPersisted()) this.#stopWatching ??= this.#mailbox().watch(this.#onMail);
    try {
      this.#agent = await this.#engine.start({
        header: manager.getHeader(),
        // Parsed only for an agent that wants them all.
        get entries() {
          entries ??= manager.getEntries();
          return entries;
        },
        leafId: manager.getLeafId(),
        file: manager.getSessionFile(),
        start: this.#start,
        driver: writer.driver,
        session: manager,
        store: this.#store,
        permissions: this.#defaults.permissions,
        env: this.#defaults.env,
        sandbox: this.#defaults.sandbox,
        tools,
        ask: this.#dialogs?.ask.bind(this.#dialogs),
        checkpoints: this.#recorder(),
        save: (entry) => this.#writer === writer && writer.save(entry),
        emit: (event) => this.#writer === writer && this.#relay(event),
        fail: (error) => this.#writer === writer && this.#fail(error),
        control: this.#control(),
      });
      const failure = this.#agentFailure;
      if (failure) {
        await this.#closeAgent({ reason: "quit" });
        throw failure;
      }
    } catch (error) {
      this.#forgetAgent();
      throw error;
    } finally {
      writer.isStarting = false;
    }
    this.#start = { reason: "resume", previousSessionFile: manager.getSessionFile() };
    return this.#agent;
  }

  /** The agent, if there is one that might want a say in a fork or a move. */
  async agentToConsult(): Promise<Agent | undefined> {
    const { manager } = this;
    const worthStarting =
      !this.#agent &&
      !manager.isStatic() &&
      hasFolder(manager) &&
      this.#engine?.mayIntervene?.(manager.getCwd());
    return worthStarting ? this.startAgent() : this.#agent;
  }

  /** A runtime that only read must not undo the cursor that another saved. */
  saveCursor(): void {
    try {
      if (this.wasMoved && this.manager.isPersisted() && !this.manager.refresh()) this.manager.saveCursor();
    } catch (error) {
      this.#warn(`The cursor was not saved: ${error}`);
    }
  }

  /** Ends the agent, saves the cursor and frees the lock. */
  async leave(shutdown: SessionShutdown): Promise<void> {
    try {
      await this.#listeners.tell("session_shutdown", shutdown);
      await this.#closeAgent(shutdown);
      await this.readMail().catch(() => undefined);
      this.saveCursor();
    } finally {
      this.wasMoved = false;
      this.unlock();
    }
  }

  async #closeAgent(shutdown: SessionShutdown): Promise<void> {
    try {
      await this.#agent?.close(shutdown);
    } catch (error) {
      this.#warn(`The agent did not shut down cleanly: ${error}`);
    } finally {
      this.#forgetAgent();
    }
  }

  /** Runs work that appends to the file itself. Call when idle. */
  async lend<Result>(work: (session: SessionManager) => Promise<Result>): Promise<Result> {
    const { manager } = this;
    manager.lock();
    try {
      await this.catchUp();
      await this.dropAgent();
      return await this.announcing(() => work(manager));
    } finally {
      this.unlock();
    }
  }

  /** Tells listeners of the entries that some work adds to the file. */
  async announcing<Result>(work: () => Promise<Result>): Promise<Result> {
    const known = this.manager.getEntryCount();
    const result = await work();
    const { shape } = this.manager.tree;
    for (let place = known; place < shape.size; place++) this.announce(shape.id(place));
    return result;
  }

  unlock(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
    this.#manager?.close();
  }

  /** Tells listeners of an entry that the runtime itself appended. */
  announce(entryId: string): void {
    const entry = this.manager.getEntry(entryId);
    if (entry) void this.#listeners.tell("entry_saved", { entry });
  }

  readonly #warn = (message: string): void =>
    void this.#listeners.tell("agent", { type: "warning", message });

  #recorder(): CheckpointRecorder | undefined {
    const sessionFile = this.manager.getSessionFile();
    if (!this.#takesCheckpoints || !sessionFile) return undefined;

    const onSlow = (): void => void this.#listeners.tell("agent", { type: "checkpoint_slow" });
    return new CheckpointRecorder({
      cwd: this.manager.getCwd(),
      sessionFile,
      store: this.#store,
      warn: this.#warn,
      onSlow,
    });
  }

  #fail(error: OffshootError): void {
    if (this.#agentFailure) return;
    this.#agentFailure = error;
    this.#warn(error.message);
    this.#dialogs?.cancelAll();
    this.#agent?.clearQueue();
    this.#agent?.abort().catch(() => undefined);
  }

  #forgetAgent(): void {
    this.#agent = undefined;
    this.#writer = undefined;
    this.#agentFailure = undefined;
  }
}
