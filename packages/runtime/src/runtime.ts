import type { ForkWithFilesOptions, RewindOptions, Rewound } from "@offshoot/session-files";
import { SessionFiles } from "@offshoot/session-files";
import { MOVE_NOTE, moveNoteFor } from "@offshoot/session-files/internal";
import { OffshootError, type Point, type Position } from "@offshoot/session-format";
import { toolChoiceSchema, validate } from "@offshoot/session-format/internal/shared";
import { SessionManager, type StoreOptions } from "@offshoot/session-manager";
import pLimit from "p-limit";
import { CurrentWork } from "./current-work.ts";
import { Dialogs } from "./dialogs.ts";
import type {
  Agent,
  AgentSettings,
  BashOptions,
  BashResult,
  Capabilities,
  Compaction,
  Completion,
  DialogAnswer,
  NavigateOptions,
  Queue,
  ToolChoice,
} from "./engine.ts";
import { type EventName, type Listener, Listeners } from "./events.ts";
import { type ForkHost, forkLive } from "./fork-lifecycle.ts";
import { LiveSession, type Surroundings } from "./live-session.ts";
import { atPlacement, moveCursor } from "./moves.ts";
import {
  type Placement,
  type PromptOptions,
  parsePrompt,
  quoteSelections,
  type WholePrompt,
} from "./prompts/request.ts";
import { holding, isHolding } from "./reentry.ts";
import type {
  AcceptedPrompt,
  Activity,
  NavigateResult,
  RuntimeForkResult,
  RuntimeOptions,
  RuntimeState,
} from "./runtime-types.ts";
import { type ControlHost, sessionControl } from "./session-control.ts";
import { recordToolsOnBranch, saveTools } from "./tools.ts";

const BUSY_WITH = {
  turn: "a turn is running",
  shell: "a shell command is running",
  compaction: "the session is being compacted",
};

/**
 * A live session. Calls take effect one at a time, in the order made; only the waiting for a turn, a shell
 * command or a compaction overlaps with other calls. The lock is taken at the first write.
 */
export class Runtime {
  readonly #options: RuntimeOptions;
  readonly #listeners = new Listeners();
  readonly #dialogs: Dialogs = new Dialogs((event) => {
    this.#work.reporter.setQuestion(this.#live, this.#dialogs.list()[0]);
    void this.#listeners.tell("agent", event);
  });
  readonly #surroundings: Surroundings;
  #live: LiveSession;
  readonly #work: CurrentWork;
  readonly #calls = pLimit(1);
  /** Stops the set-up command of a worktree that is being made, or is coming back. */
  #settingUp = new AbortController();
  #shutdown: Promise<void> | undefined;
  /**
   * Gives the runtime that goes on when an extension forks or switches, as a server has one for each session.
   * Without it, this runtime becomes that session.
   */
  handOver: ((session: SessionManager) => Promise<Runtime>) | undefined;

  private constructor(manager: SessionManager, options: RuntimeOptions) {
    this.#options = options;
    this.#work = new CurrentWork(this.#listeners, options.store, () => this.activity);
    this.#surroundings = {
      engine: options.engine,
      listeners: this.#listeners,
      dialogs: options.dialogs ? this.#dialogs : undefined,
      store: options.store,
      driver: options.driver,
      permissions: options.permissions,
      env: options.env,
      sandbox: options.sandbox,
      takesCheckpoints: options.checkpoints !== false,
      relay: (event) => this.#work.relay(event),
      control: () => sessionControl(this.#controlHost()),
      setUpSignal: () => this.#settingUp.signal,
      onMail: () => void (this.activity === "idle" && this.refresh().catch(() => undefined)),
    };
    this.#live = new LiveSession(manager.getSessionId(), () => manager, this.#surroundings, {
      reason: "startup",
    });
  }

  /** @param session A file, or a manager, which the runtime then owns. */
  static async load(session: string | SessionManager, options: RuntimeOptions = {}): Promise<Runtime> {
    return new Runtime(
      typeof session === "string" ? await SessionManager.openAsync(session, options.store) : session,
      options,
    );
  }

  /** It changes with a fork. */
  get sessionId(): string {
    return this.#live.id;
  }

  /** The current session, to read. Change it only through the runtime. */
  get session(): SessionManager {
    return this.#live.manager;
  }

  /** The current session's working files: what each turn changed, and restoring them. */
  get files(): SessionFiles {
    return new SessionFiles(this.session, this.#options.store);
  }

  /** Where the store is, if the runtime was told. */
  get store(): StoreOptions | undefined {
    return this.#options.store;
  }

  get activity(): Activity {
    // An extension can start a turn without us, so the agent is asked too.
    return this.#work.activity ?? (this.#live.agent?.isStreaming ? "turn" : "idle");
  }

  getState(): RuntimeState {
    const own = { activity: this.activity, leafId: this.session.getLeafId(), dialogs: this.#dialogs.list() };
    const { agent } = this.#live;
    if (!agent) return { ...own, ...this.session.tree.settings(own.leafId), queue: emptyQueue() };
    const { driver } = this.#live;
    return { ...own, driver, ...agent.state(), ...(this.#work.turn && { queue: this.#work.turn.queue }) };
  }

  /** Moves the cursor to the end of what other programs have appended. Writing does this by itself. */
  refresh(): Promise<void> {
    return this.#inOrder(async () => {
      if (this.activity !== "idle") return;
      await this.#live.catchUp();
      await this.#live.mail.read();
    });
  }

  /** False if the dialog has already been answered or has timed out. */
  answerDialog(id: string, answer: DialogAnswer): boolean {
    return this.#dialogs.answer(id, answer);
  }

  /** Returns a function that removes the listener. */
  on<Name extends EventName>(name: Name, listener: Listener<Name>): () => void {
    return this.#listeners.add(name, listener);
  }

  /** Resolves as soon as the prompt is accepted. */
  prompt(text: string, options: PromptOptions = {}): Promise<AcceptedPrompt> {
    return this.#inOrder(async () => {
      const { streamingBehavior, driver, expectedLeafId, from, ...rest } = parsePrompt(text, options);
      const live = this.#live;
      const whole = (): WholePrompt => ({
        ...rest,
        text,
        selections: quoteSelections(live.manager.getCwd(), rest.selections),
      });
      const begin = async (agent: Agent): Promise<AcceptedPrompt> =>
        this.#work.startTurn(live, agent, (turn) => turn.begin(whole()));

      const joins = streamingBehavior !== undefined && this.activity === "turn" && !from;
      if (!joins) return this.#write("send a prompt", { expectedLeafId, from }, begin, driver);
      // A running turn moves the cursor all the time, so a prompt that joins it need only be on its branch.
      live.requireCursor(expectedLeafId, true);
      live.requireDriver(driver);
      const [turn, finished] = [this.#work.turn, this.#work.finished];
      if (turn?.isOpen && finished) {
        const { disposition, settled } = await turn.join(whole(), streamingBehavior, true);
        // The agent had just finished, and has taken the prompt for a new run.
        if (disposition === "started")
          return { disposition, finished: this.#work.follow(live, turn, settled, live.manager.getLeafId()) };
        return { disposition, finished };
      }
      await finished;
      if (!live.agent?.isStreaming) return this.#write("send a prompt", {}, begin, driver);
      // An extension has started this run, so no turn of ours is waiting to send what it holds.
      return this.#work.startTurn(live, await live.startAgent(), (own) =>
        own.join(whole(), streamingBehavior, false),
      );
    });
  }

  /** Stops whatever is running, or about to, and drops queued prompts. What was saved stays. */
  async abort(): Promise<void> {
    // At once, since a call in progress may be waiting for a summary; then again for a prompt still on its way in.
    await this.#stopWork();
    await this.#calls(() => undefined);
    await this.#stopWork();
  }

  /** Stops the user's shell command, and nothing else. */
  async abortBash(): Promise<void> {
    await this.#calls(() => undefined);
    if (this.activity === "shell") await this.#stopWork();
  }

  /** Stops a worktree's set-up command, and nothing else. The fork or the prompt that waits for it goes on. */
  abortSetUp(): void {
    this.#settingUp.abort();
    this.#settingUp = new AbortController();
  }

  /** Gives up on a request that is waiting to be tried again. */
  abortRetry(): void {
    this.#live.agent?.abortRetry();
  }

  /** Returns the texts of the prompts that were waiting. */
  clearQueue(): Queue {
    return this.#work.turn?.clear().texts ?? this.#live.agent?.clearQueue() ?? emptyQueue();
  }

  /** As `clearQueue`, but returns each prompt whole, to be edited and sent again. */
  takeBackQueue(): WholePrompt[] {
    if (this.#work.turn) return this.#work.turn.clear().prompts;
    this.clearQueue();
    return [];
  }

  /** Stops the turn that is running from sending its queue, which stays on the disk for `takeUnsentPrompts`. */
  suspendQueue(): void {
    this.#work.turn?.stop({ keepsQueue: true });
  }

  /** Runs the user's own shell command in the session's folder, and records it. `driver` is as for a prompt. */
  bash(
    command: string,
    { expectedLeafId, from, driver, ...options }: BashOptions & Placement & { driver?: string } = {},
  ): Promise<BashResult> {
    const running = this.#runAlone(
      "shell",
      "run a shell command",
      { expectedLeafId, from, driver },
      (agent) => agent.bash(command, options),
    );
    // The command may itself have restored or rewound.
    return running.then(async (result) => {
      if (this.#live.mail.isWaiting) await this.refresh().catch(() => undefined);
      return result;
    });
  }

  compact(instructions?: string, placement: Placement = {}): Promise<Compaction> {
    return this.#runAlone("compaction", "compact", placement, (agent) => agent.compact(instructions));
  }

  /** Asks the session's model one thing, with no tools and none of the conversation. Nothing is saved. */
  async complete(instructions: string, text: string, signal?: AbortSignal): Promise<Completion> {
    const agent = await this.#inOrder(() => this.#live.startAgent());
    if (agent.complete) return agent.complete(instructions, text, signal);
    throw new OffshootError("NO_ENGINE", "This engine cannot ask a model anything outside a turn.");
  }

  /**
   * Lends the session to `work`, locked and up to date, while nothing else runs on it. Listeners hear of what it appends.
   * @param action For the refusal if the session is busy: "Cannot <action> while…".
   */
  withSession<Result>(action: string, work: (session: SessionManager) => Promise<Result>): Promise<Result> {
    return this.#inOrder(async () => {
      this.#requireIdle(action);
      return this.#live.lend(work);
    });
  }

  /** Starts the agent, which writes nothing, to ask for its models and commands. */
  getCapabilities(): Promise<Capabilities> {
    return this.#inOrder(async () => {
      if (this.activity === "idle") await this.#live.dropStaleAgent();
      const agent = await this.#live.startAgent();
      await agent.loadCapabilities?.();
      return agent.capabilities();
    });
  }

  /** Asks the extensions whether the user may leave for a new session, or for the one in `file`. */
  allowsSwitch(file?: string): Promise<boolean> {
    return this.#inOrder(async () => {
      const agent = await this.#live.agentToConsult();
      return (await agent?.allowsSwitch?.(file === undefined ? "new" : "resume", file)) ?? true;
    });
  }

  configure(settings: Partial<AgentSettings>): Promise<void> {
    return this.#inOrder(async () => (await this.#live.startAgent()).configure(settings));
  }

  /** Takes `provider/id`, or whatever else the engine knows a model by. */
  setModel(model: string): Promise<void> {
    return this.#change(async (live) => (await live.startAgent()).setModel(model));
  }

  setThinkingLevel(level: string): Promise<void> {
    return this.#change(async (live) => (await live.startAgent()).setThinkingLevel(level));
  }

  /** Chooses the tools of every later turn, on any branch. It is refused while the agent is at work. */
  async setTools(tools: ToolChoice): Promise<void> {
    const checked = validate(toolChoiceSchema, tools, "The choice of tools is not valid.");
    await this.withSession("change the tools", async (session) => saveTools(session, checked));
  }

  setName(name: string): Promise<void> {
    return this.#change((live) =>
      live.agent
        ? live.agent.annotate({ type: "session_info", name })
        : live.announce(live.manager.appendSessionInfo(name)),
    );
  }

  /** No label clears it. */
  setLabel(targetId: string, label?: string): Promise<void> {
    return this.#change((live) => {
      if (!live.agent || !live.manager.tree.has(targetId))
        live.announce(live.manager.appendLabelChange(targetId, label));
      else live.agent.annotate({ type: "label", targetId, label });
    });
  }

  /**
   * Moves the cursor: to just before a prompt, else to the entry, unless given a `position`.
   * It writes nothing in the session, unless asked to summarise.
   */
  navigateTree(
    targetId: string,
    options: NavigateOptions & { position?: Position } = {},
  ): Promise<NavigateResult> {
    return this.#inOrder(async () => {
      this.#requireIdle("move to another branch");
      await this.#live.mail.finishRewind();
      await this.#live.catchUp();
      const moved = await moveCursor(this.#live, this.#listeners, targetId, options, () =>
        this.#agentForWriting("summarise"),
      );
      // At once, so that what another program adds meanwhile, such as a merge, goes to this branch.
      if (!moved.cancelled) this.#live.saveCursor();
      return moved;
    });
  }

  /** Takes back the conversation and the files to a point, as one operation. Extensions may refuse the move. */
  rewind(point: Point, options: Omit<RewindOptions, "moved"> = {}): Promise<Rewound> {
    return this.#inOrder(async () => {
      if (options.dryRun) return this.files.rewind(point, options);
      this.#requireIdle("rewind");
      const live = this.#live;
      await live.catchUp();
      const { entryId, position } = { ...point, position: this.session.tree.cut(point).position };
      const from = this.session.getLeafId();
      const rewind = async (): Promise<Rewound> => {
        // Extensions have had their say. The move that lasts is the one that the operation writes.
        await live.dropAgent();
        this.session.branch(from);
        // It needs no lock: if another program holds the session, that program writes the move.
        live.unlock();
        return live.announcing(() => this.files.rewind(point, options));
      };
      const placement = { from: entryId === undefined ? undefined : { entryId, position } };
      return atPlacement(live, this.#listeners, placement, rewind, "changed");
    });
  }

  /** Forks at an entry, or at the cursor, and becomes the fork. If that fails, this is still the old session. */
  fork(
    entryId?: string,
    options: Omit<ForkWithFilesOptions, "entryId" | "store"> = {},
  ): Promise<RuntimeForkResult> {
    return this.#inOrder(() => {
      const host: ForkHost = {
        parent: this.#live,
        surroundings: this.#surroundings,
        store: this.#options.store,
        signal: this.#settingUp.signal,
        activity: () => this.activity,
        become: (session) => {
          this.#live = session;
        },
      };
      return forkLive(host, { ...options, entryId });
    });
  }

  /** Stops all work, keeps queued prompts as unsent, saves the cursor and frees the lock. Every call returns the same promise. */
  shutdown(): Promise<void> {
    this.suspendQueue();
    this.#shutdown ??= this.abort()
      .then(() => this.#live.leave({ reason: "quit" }))
      .finally(() => this.#listeners.clear());
    return this.#shutdown;
  }

  #inOrder<Result>(call: () => Promise<Result>): Promise<Result> {
    return this.#calls(() => {
      if (this.#shutdown)
        throw new OffshootError("SESSION_CLOSED", "This runtime has shut down. Load the session again.");
      return holding(this, call);
    });
  }

  #controlHost(): ControlHost {
    const { handOver } = this;
    return {
      surroundings: this.#surroundings,
      live: () => this.#live,
      become: (session) => {
        this.#live = session;
      },
      whenIdle: (action, call) => {
        const checked = async (): ReturnType<typeof call> => {
          this.#requireIdle(action);
          return call();
        };
        return isHolding(this) ? checked() : this.#inOrder(checked);
      },
      agentForWriting: (action) => this.#agentForWriting(action),
      handOver: handOver && (async (session) => (await handOver(session)).#controlHost()),
    };
  }

  async #runAlone<Result>(
    activity: "shell" | "compaction",
    action: string,
    { driver, ...placement }: Placement & { driver?: string },
    run: (agent: Agent) => Promise<Result>,
  ): Promise<Result> {
    const { result } = await this.#inOrder(() =>
      this.#write(
        action,
        placement,
        async (agent) => {
          const live = this.#live;
          return {
            result: this.#work.track(
              activity,
              run(agent).finally(() => live.requireSaved()),
            ),
          };
        },
        driver,
      ),
    );
    return result;
  }

  /** Starts work that adds to a branch, with the lock, an agent that is up to date, and the cursor in place. */
  async #write<Result>(
    action: string,
    placement: Placement,
    start: (agent: Agent) => Promise<Result>,
    driver?: string,
  ): Promise<Result> {
    const live = this.#live;
    await this.#agentForWriting(action, driver);
    return atPlacement(live, this.#listeners, placement, async () => {
      const agent = await live.agentForTurn(driver);
      // A branch that leaves from inherited history has not heard of the move to a worktree.
      const content = moveNoteFor(live.manager, this.#options.store);
      if (content) agent.annotate({ type: "custom_message", customType: MOVE_NOTE, content });
      recordToolsOnBranch(live.manager, agent);
      await live.mail.tellOfRestores(agent);
      return start(agent);
    });
  }

  /** A small write, which may fall in the middle of a turn. */
  #change(write: (live: LiveSession) => Promise<void> | void): Promise<void> {
    return this.#inOrder(async () => {
      const live = this.#live;
      live.manager.lock();
      try {
        if (this.activity === "idle") await live.catchUp();
        await write(live);
        live.requireSaved();
      } finally {
        // With no agent there is nothing to protect, and a rename should not keep other writers out.
        if (!live.agent) live.unlock();
      }
    });
  }

  async #agentForWriting(action: string, driver?: string): Promise<Agent> {
    const live = this.#live;
    this.#requireIdle(action);
    await live.requireFolder();
    await live.mail.finishRewind();
    live.manager.lock();
    await live.catchUp();
    return live.startAgent(driver);
  }

  #requireIdle(action: string): void {
    const activity = this.activity;
    if (activity === "idle") return;
    throw new OffshootError(
      activity === "shell" ? "SHELL_RUNNING" : "SESSION_BUSY",
      `Cannot ${action} while ${BUSY_WITH[activity]}. Wait for it, or abort it.`,
    );
  }

  async #stopWork(): Promise<void> {
    const ended = this.#work.ended;
    this.abortSetUp();
    this.#dialogs.cancelAll();
    this.#work.turn?.stop({ keepsQueue: false });
    this.clearQueue();
    await this.#live.agent?.abort();
    await ended;
  }
}

function emptyQueue(): Queue {
  return { steering: [], followUp: [] };
}
