import { randomBytes } from "node:crypto";
import { bestEffort } from "@offshoot/disk";
import type { AppendCustom } from "@offshoot/session-files";
import { readSettings } from "@offshoot/session-files/internal";
import { type AgentMessage, OffshootError, type SessionEntry, type TurnNote } from "@offshoot/session-format";
import { withTurnNote } from "@offshoot/session-format/internal";
import { lastBookmark, lastTurnNote } from "@offshoot/session-format/internal/shared";
import { type SessionManager, SessionStore } from "@offshoot/session-manager";
import { sandboxedRootOf } from "@offshoot/workspace/internal";
import type {
  Agent,
  AgentHost,
  AgentPrompt,
  AgentState,
  Annotation,
  BashOptions,
  BashResult,
  Capabilities,
  Completion,
  NavigateOptions,
  Queue,
} from "../engine.ts";
import { cannotLimitTools, withholdsTools } from "../tools.ts";
import { ChosenModel } from "./chosen-model.ts";
import { DrivenTurn, type Steer } from "./driven-turn.ts";
import type { Conversation, Driver, DriverPrompt, ModelChoice } from "./driver.ts";
import { historyOf, notesSince, resumePoint } from "./history.ts";
import { Questions } from "./questions.ts";
import { ReplyWriter } from "./reply-writer.ts";
import { runShellCommand } from "./shell-command.ts";

const DEFAULT_SILENCE_SECONDS = 30 * 60;
const SETTINGS: AgentState["settings"] = {
  steeringMode: "one-at-a-time",
  followUpMode: "one-at-a-time",
  autoCompactionEnabled: false,
  autoRetryEnabled: false,
};

/** All that the runtime does for a `Driver`: ids, entries, checkpoints, shell commands and moves. */
export class DrivenAgent implements Agent {
  readonly #driver: Driver;
  readonly #title: string;
  readonly #host: AgentHost;
  readonly #session: SessionManager;
  readonly #model: ChosenModel;
  readonly #questions: Questions;
  #leafId: string | null;
  /** The agent that is open, and the last entry that it knows of. */
  #opened: { conversation: Conversation; heardId: string | null } | undefined;
  #running: { stopping: AbortController; ended: Promise<unknown>; turn?: DrivenTurn } | undefined;
  #starting: AbortController | undefined;
  /** The end of a checkpoint that was begun for a prompt which was then refused. */
  #droppedCheckpoint: Promise<void> | undefined;

  constructor(driver: Driver, host: AgentHost, session: SessionManager) {
    this.#driver = driver;
    this.#title = driver.title ?? driver.name;
    this.#host = host;
    this.#session = session;
    this.#leafId = host.leafId;
    this.#model = new ChosenModel(driver, () => lastTurnNote(session.tree, this.#leafId, driver.name));
    this.#questions = new Questions(host, this.#title);
  }

  get isStreaming(): boolean {
    return this.#running?.turn !== undefined;
  }

  get canSteer(): boolean {
    return Boolean(this.#opened?.conversation.steer && this.#running?.turn?.isRunning);
  }

  state(): AgentState {
    const queue = { steering: this.#running?.turn?.waiting ?? [], followUp: [] };
    return { ...this.#model.state, queue, settings: SETTINGS };
  }

  async prompt(prompt: AgentPrompt, saved: (entryId: string) => void): ReturnType<Agent["prompt"]> {
    const running = this.#running;
    if (running?.turn?.isRunning) {
      running.turn.steer({ prompt, saved });
      return { disposition: "queued", settled: running.ended.then(() => undefined) };
    }
    await running?.ended;
    const { emit, header, checkpoints, tools } = this.#host;
    const isReadOnly = tools === "read-only" && this.#driver.canBeReadOnly;
    if (withholdsTools(tools) && !isReadOnly) throw cannotLimitTools(this.#title, tools);
    const { choice, state } = this.#model;
    this.#model.forgetPending();
    // The files are saved while the agent starts. Nothing is written until it has, so a failure costs the session nothing.
    const { taken, saveStart } = this.#startCheckpoint();
    // Nothing may run in a sandbox while a checkpoint reads its folder: it could swap a folder for a link.
    if (this.#host.sandbox) await taken;
    const { conversation, notes } = await this.#ready(choice).catch((error: unknown) => {
      this.#droppedCheckpoint = checkpoints?.end(() => undefined);
      throw error;
    });

    const stopping = new AbortController();
    const turn = new DrivenTurn({
      title: this.#title,
      sessionId: header.id,
      conversation,
      replies: new ReplyWriter({
        provider: state.model.provider,
        model: state.model.modelId,
        emit,
        save: (message, note) => {
          const refused = message.role === "assistant" ? this.#questions.takeRefused() : [];
          this.#addMessage(message, refused.length > 0 ? { ...note, refused } : note);
        },
      }),
      signal: stopping.signal,
      silenceMs: this.#silenceSeconds() * 1000,
      isWaitingForUser: () => this.#questions.isWaiting,
      worded: (steering) => worded(steering, choice),
      saveSteer: async (steer) => {
        // One moment is the end of the turn so far, and the start of the next.
        await checkpoints?.start(this.#appendCustom);
        this.#addPrompt(steer, choice);
      },
      emit,
    });
    const ended = this.#withCheckpoints({ stopping, turn }, saveStart(), async () => {
      emit({ type: "agent_start" });
      this.#addPrompt({ prompt, saved }, choice);
      this.#questions.beginTurn(isReadOnly ? "deny" : prompt.permissions);
      const endedWell = await turn.run(worded(prompt, choice, notes));
      this.#questions.endTurn();
      // Nothing of a turn that was cut short may still be writing files when they are saved.
      if (endedWell) this.#opened = { conversation, heardId: this.#leafId };
      else await this.#closeConversation({ wasCutShort: true }).catch(() => undefined);
      emit({ type: "agent_end" });
    });
    return { disposition: "started", settled: ended.finally(() => emit({ type: "agent_settled" })) };
  }

  async abort(): Promise<void> {
    this.#starting?.abort();
    this.#running?.stopping.abort();
    await Promise.all([this.#running?.ended, this.#droppedCheckpoint]);
  }

  abortRetry(): void {
    // A driver's retries are its own.
  }

  /** The runtime holds the follow-ups. */
  clearQueue(): Queue {
    return { steering: this.#running?.turn?.withdrawSteers() ?? [], followUp: [] };
  }

  bash(command: string, { excludeFromContext = false }: BashOptions): Promise<BashResult> {
    const stopping = new AbortController();
    const starting = Promise.resolve(this.#host.checkpoints?.startCommand(this.#appendCustom));
    return this.#withCheckpoints({ stopping }, starting, async () => {
      const result = await runShellCommand(command, this.#host, stopping.signal, await starting);
      this.#addMessage({
        role: "bashExecution",
        command,
        ...result,
        excludeFromContext,
        timestamp: Date.now(),
      });
      return result;
    });
  }

  compact(): Promise<never> {
    return Promise.reject(this.#unsupported("be told to compact a conversation"));
  }

  async complete(instructions: string, text: string, signal?: AbortSignal): Promise<Completion> {
    if (!this.#driver.complete) throw this.#unsupported("answer outside a turn");
    const cwd = this.#folderForAsides();
    return this.#driver.complete({ instructions, text, cwd, signal, model: this.#model.choice.model });
  }

  loadCapabilities(): Promise<void> {
    return this.#model.load(this.#folderForAsides());
  }

  capabilities(): Capabilities {
    return { models: this.#model.models, commands: [] };
  }

  configure(): void {
    throw this.#unsupported("change its settings from here");
  }

  async setModel(name: string): Promise<void> {
    this.#model.setModel(name);
  }

  setThinkingLevel(level: string): void {
    this.#model.setThinkingLevel(level);
  }

  annotate(annotation: Annotation): void {
    this.#add(annotation.type === "custom_message" ? { display: false, ...annotation } : annotation);
  }

  async navigate(targetId: string, { summarize }: NavigateOptions): ReturnType<Agent["navigate"]> {
    if (summarize) throw this.#unsupported("summarise a branch");
    this.#leafId = this.#session.tree.navigate(targetId).leafId;
    return { cancelled: false };
  }

  async allowsFork(): Promise<boolean> {
    return true;
  }

  async close(): Promise<void> {
    await this.abort();
    await this.#closeConversation({ wasCutShort: false });
  }

  /** An agent that will take a prompt with this choice. Stop reaches it while it starts. */
  async #ready(choice: ModelChoice): Promise<{ conversation: Conversation; notes: string[] }> {
    this.#starting = new AbortController();
    const { signal } = this.#starting;
    try {
      const opened = await this.#open(signal);
      await opened.conversation.choose?.(choice);
      signal.throwIfAborted();
      return opened;
    } catch (error) {
      if (!signal.aborted) throw error;
      await this.#closeConversation({ wasCutShort: true });
      throw new OffshootError("CANCELLED", "It was stopped before the prompt was sent.");
    } finally {
      this.#starting = undefined;
    }
  }

  /** An agent that knows the branch, but for the notes that are to go with the next prompt. */
  async #open(signal: AbortSignal): Promise<{ conversation: Conversation; notes: string[] }> {
    const [session, { name }, { id, cwd }] = [this.#session, this.#driver, this.#host.header];
    const { tree } = session;
    const unheard = this.#opened && notesSince(tree, this.#leafId, this.#opened.heardId);
    if (this.#opened && unheard && this.#opened.conversation.isUsable !== false)
      return { conversation: this.#opened.conversation, notes: unheard };

    const markedId = lastBookmark(tree, this.#leafId, name)?.entryId;
    const notes = markedId === undefined ? undefined : notesSince(tree, this.#leafId, markedId);
    const leafId = notes && markedId !== undefined ? markedId : this.#leafId;
    try {
      await this.#closeConversation({ wasCutShort: false });
      const conversation = await this.#driver.open({
        id,
        cwd,
        env: this.#host.env,
        sandbox: this.#host.sandbox,
        // These two parse the whole branch, so they wait until they are wanted.
        get history() {
          return historyOf(tree.context(leafId).messages);
        },
        get resume() {
          return resumePoint(tree, leafId, { driver: name, sessionId: id });
        },
        isReadOnly: this.#host.tools && this.#host.tools === "read-only",
        signal,
        lastChoice: this.#model.choice,
        stored: { session, leafId, store: this.#host.store },
        permit: this.#questions.permit,
        ask: this.#questions.ask,
      });
      this.#opened = { conversation, heardId: leafId };
      return { conversation, notes: notes ?? [] };
    } catch (cause) {
      if (cause instanceof OffshootError) throw cause;
      const message = `${this.#title} could not start: ${Object(cause).message ?? cause}`;
      throw new OffshootError("ENGINE_FAILED", message, { cause });
    }
  }

  async #closeConversation(how: { wasCutShort: boolean }): Promise<void> {
    const opened = this.#opened;
    this.#opened = undefined;
    await opened?.conversation.close?.(how);
  }

  /** Outside a turn an agent starts unconfined, and would obey the settings that a sandboxed run has left in its folder. */
  #folderForAsides(): string {
    const { cwd } = this.#host.header;
    return sandboxedRootOf(cwd) ? new SessionStore(this.#host.store).home : cwd;
  }

  #silenceSeconds(): number {
    const settings = bestEffort(() => readSettings(new SessionStore(this.#host.store).home));
    return settings?.agentSilenceSeconds ?? DEFAULT_SILENCE_SECONDS;
  }

  readonly #appendCustom: AppendCustom = (record) => this.annotate({ type: "custom", ...record });

  /** Begins to take a checkpoint. `saveStart` waits for it, and writes it. */
  #startCheckpoint(): { taken: Promise<unknown> | undefined; saveStart(): Promise<void> } {
    const records: Parameters<AppendCustom>[0][] = [];
    const taken = this.#host.checkpoints?.start((record) => records.push(record));
    const saveStart = async (): Promise<void> => {
      await taken;
      records.forEach(this.#appendCustom);
    };
    return { taken, saveStart };
  }

  #withCheckpoints<Result>(
    running: { stopping: AbortController; turn?: DrivenTurn },
    started: Promise<unknown>,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const { checkpoints } = this.#host;
    const result = started.then(work).finally(async () => {
      // As for the first checkpoint, nothing may be running in a sandbox.
      if (this.#host.sandbox) await this.#closeConversation({ wasCutShort: false }).catch(() => undefined);
      await checkpoints?.end(this.#appendCustom);
      this.#running = undefined;
    });
    this.#running = { ...running, ended: result.catch(() => undefined) };
    return result;
  }

  #addPrompt({ prompt: { text, images }, saved }: Steer, choice: ModelChoice): void {
    const content = [{ type: "text" as const, text }, ...images];
    saved(this.#addMessage({ role: "user", content, timestamp: Date.now() }, choice));
  }

  #addMessage(message: AgentMessage, note?: TurnNote): string {
    const fields = { type: "message", message };
    return this.#add(note ? withTurnNote(fields, note) : fields);
  }

  #add(fields: { type: string } & Record<string, unknown>): string {
    let id: string;
    do id = randomBytes(4).toString("hex");
    while (this.#session.tree.has(id));
    const { type, ...rest } = fields;
    this.#host.save({
      type,
      id,
      parentId: this.#leafId,
      timestamp: new Date().toISOString(),
      ...rest,
    } as SessionEntry);
    // The runtime stops the agent if the entry could not be written.
    if (this.#session.tree.has(id)) this.#leafId = id;
    return id;
  }

  #unsupported(action: string): OffshootError {
    return new OffshootError("UNSUPPORTED", `${this.#title} cannot ${action}.`);
  }
}

function worded(
  { text, images, quotes }: AgentPrompt,
  choice: ModelChoice,
  notes: string[] = [],
): DriverPrompt {
  return { text: [...notes, text, quotes].filter(Boolean).join("\n\n"), images, ...choice };
}
