import { CheckpointRecorder } from "@offshoot/session-files";
import { OffshootError, type SessionEntry } from "@offshoot/session-format";
import { chosenTools } from "@offshoot/session-format/internal/shared";
import type { SessionManager, StoreOptions } from "@offshoot/session-manager";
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
import { OperationMail } from "./operation-mail.ts";
import { requireToolLimits } from "./tools.ts";
import { bringBackFolder, hasFolder, requireContinuable } from "./working-folder.ts";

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
  readonly mail: OperationMail;
  /** Whether the cursor was put somewhere on purpose, and so is worth saving. */
  wasMoved = false;
  readonly #open: () => SessionManager;
  #manager: SessionManager | undefined;
  readonly #surroundings: Surroundings;
  #start: SessionStart;
  #agent: Agent | undefined;
  /** Of the current agent. An earlier agent's entries and events are ignored. */
  #writer: AgentWriter | undefined;
  /** Why the current agent broke down. What it has left to say is still saved. */
  #agentFailure: OffshootError | undefined;

  /** @param open Called when the session is first looked at. A server forks and lets go without ever looking. */
  constructor(id: string, open: () => SessionManager, surroundings: Surroundings, start: SessionStart) {
    this.id = id;
    this.mail = new OperationMail(this, surroundings.store, surroundings.listeners);
    this.#open = open;
    this.#surroundings = surroundings;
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
    const { store, setUpSignal } = this.#surroundings;
    await bringBackFolder(this.manager, { store, signal: setUpSignal() }, this.#tell);
    requireContinuable(this.manager);
  }

  /** The agent that is to run the next turn: the named driver's, or that of the branch's last turn. Call when idle. */
  async agentForTurn(wanted = this.#surroundings.driver): Promise<Agent> {
    const { engine } = this.#surroundings;
    const driver = engine && chooseDriver(engine, this.manager, wanted);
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

  async startAgent(wanted = this.#surroundings.driver): Promise<Agent> {
    if (this.#agent) return this.#agent;
    const { engine, store, permissions, env, sandbox, dialogs, relay, control, onMail } = this.#surroundings;
    if (!engine)
      throw new OffshootError(
        "NO_ENGINE",
        "This needs an agent, and the runtime was loaded without an engine.",
      );
    const { manager } = this;
    await this.requireFolder();
    const driver = chooseDriver(engine, manager, wanted);
    if (sandbox) requireConfinable(engine, driver);
    const tools = chosenTools(manager.tree);
    requireToolLimits(engine, tools);
    let entries: SessionEntry[] | undefined;
    const writer = new AgentWriter(manager, {
      driver,
      onSaved: (entry) => void this.#surroundings.listeners.tell("entry_saved", { entry }),
      onFailure: () => {
        this.#agent?.clearQueue();
        this.#agent?.abort().catch(() => undefined);
      },
    });
    this.#writer = writer;
    if (manager.isPersisted()) this.mail.watch(onMail);
    try {
      this.#agent = await engine.start({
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
        store,
        permissions,
        env,
        sandbox,
        tools,
        ask: dialogs?.ask.bind(dialogs),
        checkpoints: this.#recorder(),
        save: (entry) => this.#writer === writer && writer.save(entry),
        emit: (event) => this.#writer === writer && relay(event),
        fail: (error) => this.#writer === writer && this.#fail(error),
        control: control(),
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
      this.#surroundings.engine?.mayIntervene?.(manager.getCwd());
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
      await this.#surroundings.listeners.tell("session_shutdown", shutdown);
      await this.#closeAgent(shutdown);
      await this.mail.read().catch(() => undefined);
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
    this.mail.stopWatching();
    this.#manager?.close();
  }

  /** Tells listeners of an entry that the runtime itself appended. */
  announce(entryId: string): void {
    const entry = this.manager.getEntry(entryId);
    if (entry) void this.#surroundings.listeners.tell("entry_saved", { entry });
  }

  readonly #tell = (event: AgentEvent): void => void this.#surroundings.listeners.tell("agent", event);

  readonly #warn = (message: string): void => this.#tell({ type: "warning", message });

  #recorder(): CheckpointRecorder | undefined {
    const sessionFile = this.manager.getSessionFile();
    if (!this.#surroundings.takesCheckpoints || !sessionFile) return undefined;
    return new CheckpointRecorder({
      cwd: this.manager.getCwd(),
      sessionFile,
      store: this.#surroundings.store,
      warn: this.#warn,
      onSlow: () => this.#tell({ type: "checkpoint_slow" }),
    });
  }

  #fail(error: OffshootError): void {
    if (this.#agentFailure) return;
    this.#agentFailure = error;
    this.#warn(error.message);
    this.#surroundings.dialogs?.cancelAll();
    this.#agent?.clearQueue();
    this.#agent?.abort().catch(() => undefined);
  }

  #forgetAgent(): void {
    this.#agent = undefined;
    this.#writer = undefined;
    this.#agentFailure = undefined;
  }
}
