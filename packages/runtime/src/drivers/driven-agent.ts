import { randomBytes } from "node:crypto";
import type { AppendCustom } from "@offshoot/session-files";
import {
  type AgentMessage,
  OffshootError,
  type SessionEntry,
  type SessionTree,
  type TurnNote,
} from "@offshoot/session-format";
import { withTurnNote } from "@offshoot/session-format/internal";
import { runCommand } from "@offshoot/workspace/internal";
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
  ModelInfo,
  NavigateOptions,
  Queue,
} from "../engine.ts";
import type { Conversation, Driver } from "./driver.ts";
import { historyOf } from "./history.ts";
import { ReplyWriter } from "./reply-writer.ts";

const LONGEST_COMMAND_MS = 24 * 60 * 60_000;
/** A driver that has not ended its turn this long after `cancel` is left behind. */
const CANCEL_GRACE_MS = 5000;
const SETTINGS: AgentState["settings"] = {
  steeringMode: "one-at-a-time",
  followUpMode: "one-at-a-time",
  autoCompactionEnabled: false,
  autoRetryEnabled: false,
};

/** All that the runtime does for a `Driver`: ids, entries, checkpoints, shell commands and moves. */
export class DrivenAgent implements Agent {
  readonly canSteer = false;
  readonly #driver: Driver;
  readonly #host: AgentHost;
  readonly #tree: () => SessionTree;
  #leafId: string | null;
  #conversation: Conversation | undefined;
  /** Whether the branch has something that the conversation has not seen. */
  #isBehind = false;
  /** While a prompt is being saved: the notes for the model that belong to it. */
  #promptNotes: string[] | undefined;
  #running: { stopping: AbortController; ended: Promise<unknown>; isTurn: boolean } | undefined;

  constructor(driver: Driver, host: AgentHost, tree: () => SessionTree) {
    this.#driver = driver;
    this.#host = host;
    this.#tree = tree;
    this.#leafId = host.leafId;
  }

  get isStreaming(): boolean {
    return this.#running?.isTurn ?? false;
  }

  state(): AgentState {
    const { name, models = [] } = this.#driver;
    const { model: used, thinkingLevel } = this.#tree().settings(this.#leafId);
    const chosen = models.find(
      ({ provider, modelId }) => provider === used?.provider && modelId === used.modelId,
    );
    const { provider, modelId } = chosen ?? models[0] ?? { provider: name, modelId: "default" };
    return { model: { provider, modelId }, thinkingLevel, queue: this.clearQueue(), settings: SETTINGS };
  }

  async prompt({ text, images }: AgentPrompt, saved: (entryId: string) => void): ReturnType<Agent["prompt"]> {
    // Before anything is written, so that an agent that cannot start costs the session nothing.
    const conversation = await this.#open();
    const { model, thinkingLevel } = this.state();
    const { provider, modelId } = model ?? { provider: "", modelId: "" };
    const { emit } = this.#host;
    const replies = new ReplyWriter({
      provider,
      model: modelId,
      emit,
      save: (message, note) => this.#addMessage(message, note),
    });

    const turn = this.#withCheckpoints(true, async (signal) => {
      emit({ type: "agent_start" });
      const notes: string[] = [];
      this.#promptNotes = notes;
      saved(
        this.#addMessage({
          role: "user",
          content: [{ type: "text", text }, ...images],
          timestamp: Date.now(),
        }),
      );
      this.#promptNotes = undefined;
      const prompt = {
        text: [text, ...notes].join("\n\n"),
        images,
        ...(this.#driver.models?.length && { model: modelId, thinkingLevel }),
      };
      let failure: string | undefined;
      try {
        if (!signal.aborted) await follow(conversation, conversation.prompt(prompt), replies, signal);
      } catch (error) {
        failure = error instanceof Error ? error.message : String(error);
      }
      // What the agent remembers of a turn that was cut short may not be what was saved.
      this.#isBehind ||= signal.aborted || failure !== undefined;
      if (signal.aborted) replies.end("aborted");
      else replies.end(failure === undefined ? "stop" : "error", failure);
      emit({ type: "agent_end" });
    });
    return { disposition: "started", settled: turn.finally(() => emit({ type: "agent_settled" })) };
  }

  async abort(): Promise<void> {
    this.#running?.stopping.abort();
    await this.#running?.ended;
  }

  abortRetry(): void {
    // A driver's retries are its own.
  }

  /** The runtime holds every prompt that waits. */
  clearQueue(): Queue {
    return { steering: [], followUp: [] };
  }

  bash(command: string, { excludeFromContext = false }: BashOptions): Promise<BashResult> {
    return this.#withCheckpoints(false, async (signal) => {
      let printed = 0;
      const onOutput = (delta: string): void => {
        printed += delta.length;
        this.#host.emit({ type: "bash_execution_update", delta });
      };
      const { cwd } = this.#host.header;
      const { exitCode, output } = await runCommand(command, {
        cwd,
        timeoutMs: LONGEST_COMMAND_MS,
        signal,
        onOutput,
        leavesBackground: true,
      });
      const result = {
        output,
        exitCode: exitCode ?? undefined,
        cancelled: signal.aborted,
        truncated: printed > output.length,
      };
      this.#addMessage({
        role: "bashExecution",
        command,
        ...result,
        excludeFromContext,
        timestamp: Date.now(),
      });
      this.#isBehind ||= !excludeFromContext;
      return result;
    });
  }

  compact(): Promise<never> {
    return Promise.reject(this.#unsupported("compact a conversation"));
  }

  async complete(instructions: string, text: string, signal?: AbortSignal): Promise<Completion> {
    if (!this.#driver.complete) throw this.#unsupported("answer outside a turn");
    return this.#driver.complete({ instructions, text, signal, model: this.#modelInfo()?.modelId });
  }

  capabilities(): Capabilities {
    return { models: [...(this.#driver.models ?? [])], commands: [] };
  }

  configure(): void {
    throw this.#unsupported("change its settings from here");
  }

  async setModel(name: string): Promise<void> {
    const { models } = this.capabilities();
    const names = models.map(({ provider, modelId }) => `${provider}/${modelId}`);
    const model = models.find(({ modelId }, index) => name === names[index] || name === modelId);
    if (!model)
      throw new OffshootError(
        "MODEL_NOT_FOUND",
        `${this.#driver.name} has no model ${JSON.stringify(name)}.`,
        { detail: names.join("\n") },
      );
    this.#add({ type: "model_change", provider: model.provider, modelId: model.modelId });
  }

  setThinkingLevel(thinkingLevel: string): void {
    if (thinkingLevel === this.state().thinkingLevel) return;
    if (!this.#modelInfo()?.thinkingLevels.includes(thinkingLevel))
      throw this.#unsupported(`think at the level ${JSON.stringify(thinkingLevel)}`);
    this.#add({ type: "thinking_level_change", thinkingLevel });
  }

  annotate(annotation: Annotation): void {
    if (annotation.type !== "custom_message") {
      this.#add(annotation);
      return;
    }
    this.#add({ display: false, ...annotation });
    if (this.#promptNotes) this.#promptNotes.push(annotation.content);
    else this.#isBehind = true;
  }

  async navigate(targetId: string, { summarize }: NavigateOptions): ReturnType<Agent["navigate"]> {
    if (summarize) throw this.#unsupported("summarise a branch");
    this.#leafId = this.#tree().navigate(targetId).leafId;
    this.#isBehind = true;
    return { cancelled: false };
  }

  async allowsFork(): Promise<boolean> {
    return true;
  }

  async close(): Promise<void> {
    await this.abort();
    await this.#conversation?.close?.();
  }

  async #open(): Promise<Conversation> {
    if (this.#conversation && !this.#isBehind) return this.#conversation;
    const [old, { id, cwd }] = [this.#conversation, this.#host.header];
    this.#conversation = undefined;
    try {
      await old?.close?.();
      this.#conversation = await this.#driver.open({
        id,
        cwd,
        history: historyOf(this.#tree().context(this.#leafId).messages),
      });
    } catch (cause) {
      if (cause instanceof OffshootError) throw cause;
      throw new OffshootError(
        "ENGINE_FAILED",
        `${this.#driver.name} could not start: ${Object(cause).message ?? cause}`,
        { cause },
      );
    }
    this.#isBehind = false;
    return this.#conversation;
  }

  #withCheckpoints<Result>(isTurn: boolean, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const { checkpoints } = this.#host;
    const append: AppendCustom = (record) => this.annotate({ type: "custom", ...record });
    const stopping = new AbortController();
    const result = Promise.resolve(checkpoints?.start(append))
      .then(() => work(stopping.signal))
      .finally(async () => {
        await checkpoints?.end(append);
        this.#running = undefined;
      });
    this.#running = { stopping, isTurn, ended: result.catch(() => undefined) };
    return result;
  }

  #addMessage(message: AgentMessage, note?: TurnNote): string {
    const fields = { type: "message", message };
    return this.#add(note ? withTurnNote(fields, note) : fields);
  }

  #add(fields: { type: string } & Record<string, unknown>): string {
    let id: string;
    do id = randomBytes(4).toString("hex");
    while (this.#tree().has(id));
    const { type, ...rest } = fields;
    this.#host.save({
      type,
      id,
      parentId: this.#leafId,
      timestamp: new Date().toISOString(),
      ...rest,
    } as SessionEntry);
    // The runtime stops the agent if the entry could not be written.
    if (this.#tree().has(id)) this.#leafId = id;
    return id;
  }

  #modelInfo(): ModelInfo | undefined {
    const { model } = this.state();
    return this.#driver.models?.find(({ modelId }) => modelId === model?.modelId);
  }

  #unsupported(action: string): OffshootError {
    return new OffshootError("UNSUPPORTED", `${this.#driver.name} cannot ${action}.`);
  }
}

/** Writes a turn's events until they end, or until the driver has had its time to stop. */
async function follow(
  conversation: Conversation,
  events: AsyncIterable<unknown>,
  replies: ReplyWriter,
  signal: AbortSignal,
): Promise<void> {
  let isWanted = true;
  let timer: NodeJS.Timeout | undefined;
  const cancel = (): Promise<void> =>
    Promise.resolve()
      .then(() => conversation.cancel())
      .catch(() => undefined);
  const givenUp = new Promise<void>((resolve) =>
    signal.addEventListener("abort", () => {
      if (!isWanted) return;
      timer = setTimeout(resolve, CANCEL_GRACE_MS);
      void cancel();
    }),
  );
  const reading = (async () => {
    for await (const event of events) {
      if (!isWanted) return;
      replies.add(event);
    }
  })();
  try {
    await Promise.race([reading, givenUp]);
  } catch (error) {
    // The agent may still be at work, as when it was its event that was refused.
    void cancel();
    throw error;
  } finally {
    isWanted = false;
    clearTimeout(timer);
  }
}
