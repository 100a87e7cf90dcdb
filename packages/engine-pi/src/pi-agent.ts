import {
  type AgentSession,
  type BashOperations,
  createLocalBashOperations,
} from "@earendil-works/pi-coding-agent";
import type {
  Agent,
  AgentHost,
  AgentPrompt,
  AgentSettings,
  AgentState,
  Annotation,
  AppendCustom,
  BashOptions,
  BashResult,
  Capabilities,
  CheckpointRecorder,
  Compaction,
  Completion,
  Disposition,
  NavigateOptions,
  Queue,
  SessionShutdown,
} from "@offshoot/runtime";
import { contentText, entryText, OffshootError, type SessionEntry } from "@offshoot/session-format";
import { capabilitiesOf, isCommand } from "./capabilities.ts";
import { explainPi } from "./errors.ts";
import type { ModelGuard } from "./model-guard.ts";
import { describeModel } from "./models.ts";
import { internals } from "./pi-internals.ts";
import type { Shell } from "./shell-tools.ts";

export const THINKING_LEVELS = ["off", "minimal", "low", "medium", "high", "xhigh", "max"] as const;

interface AwaitedPrompt {
  /** As pi queued it, with templates expanded. Undefined for the prompt that starts a turn. */
  text: string | undefined;
  behavior?: AgentPrompt["streamingBehavior"];
  saved: (entryId: string) => void;
}

interface PiAgentParts {
  guard: ModelGuard;
  /** Gives pi the entries that it was started without. */
  readRest(): Promise<void>;
  /** By default, pi's own way to run a command. */
  shell?: Shell;
}

/** One pi session, as the runtime's `Agent`. */
export class PiAgent implements Agent {
  readonly #guard: ModelGuard;
  readonly #session: AgentSession;
  readonly #checkpoints: CheckpointRecorder | undefined;
  readonly #shell: Shell;
  readonly #readRest: PiAgentParts["readRest"];
  readonly #env: AgentHost["env"];
  #awaited: AwaitedPrompt[] = [];
  /** pi can stop a shell command only once it has begun, and extensions are asked before that. */
  #bashAborted = false;

  constructor(
    session: AgentSession,
    { checkpoints, env }: AgentHost,
    { guard, readRest, shell }: PiAgentParts,
  ) {
    this.#readRest = readRest;
    this.#shell = shell ?? ((variables) => localShell(session, variables));
    this.#env = env;
    this.#guard = guard;
    this.#checkpoints = checkpoints;
    this.#session = session;
  }

  get isStreaming(): boolean {
    return this.#session.isStreaming;
  }

  isStale(): boolean {
    return this.#guard.isStale();
  }

  state(): AgentState {
    const session = this.#session;
    const { thinkingLevel, steeringMode, followUpMode, autoCompactionEnabled, autoRetryEnabled } = session;
    const { model } = this.#guard;
    const queue = {
      steering: [...session.getSteeringMessages()],
      followUp: [...session.getFollowUpMessages()],
    };
    return {
      model: model ? { provider: model.provider, modelId: model.id } : null,
      modelInfo: model && describeModel(model),
      thinkingLevel,
      queue,
      settings: { steeringMode, followUpMode, autoCompactionEnabled, autoRetryEnabled },
      contextUsage: session.getContextUsage(),
    };
  }

  prompt(
    { text, images, streamingBehavior }: AgentPrompt,
    saved: AwaitedPrompt["saved"],
  ): ReturnType<Agent["prompt"]> {
    const session = this.#session;
    return explainPi("take the prompt", async () => {
      // A command of an extension needs no model.
      if (!isCommand(session, text)) this.#guard.require();
      const { promise: accepted, resolve } = Promise.withResolvers<Disposition>();
      const preflightResult = (disposition: Disposition): void => {
        const queue =
          streamingBehavior === "steer" ? session.getSteeringMessages() : session.getFollowUpMessages();
        if (disposition === "started") this.#awaited = [{ text: undefined, saved }];
        else if (disposition === "queued")
          this.#awaited.push({ text: queue.at(-1) ?? text, behavior: streamingBehavior, saved });
        resolve(disposition);
      };
      const running = session.prompt(text, { images, streamingBehavior, source: "rpc", preflightResult });
      const disposition = await Promise.race([accepted, running.then((): Disposition => "handled")]);
      const settled = running.then(() => session.waitForIdle());
      // The runtime does not wait on a prompt that only joined a turn.
      settled.catch(() => undefined);
      return { disposition, settled };
    });
  }

  /** Called with each entry as it is saved. */
  noteSaved(entry: SessionEntry): void {
    if (entry.type !== "message" || entry.message.role !== "user") return;
    // pi delivers each queue in order, and steering first. The text only tells an extension's own message from ours.
    const prompt = [undefined, "steer", "followUp"]
      .map((wanted) => this.#awaited.find(({ behavior }) => behavior === wanted))
      .find((next) => next && entryText(entry).startsWith(next.text ?? ""));
    this.#awaited = this.#awaited.filter((other) => other !== prompt);
    prompt?.saved(entry.id);
  }

  abort(): Promise<void> {
    this.#bashAborted = true;
    this.#session.abortBash();
    return this.#session.abort();
  }

  abortRetry(): void {
    this.#session.abortRetry();
  }

  clearQueue(): Queue {
    this.#awaited = this.#awaited.filter(({ text }) => text === undefined);
    return this.#session.clearQueue();
  }

  async bash(command: string, options: BashOptions): Promise<BashResult> {
    const append: AppendCustom = (record) => this.annotate({ type: "custom", ...record });
    this.#bashAborted = false;
    const variables = { ...this.#env, ...(await this.#checkpoints?.startCommand(append)) };
    return this.#runBash(command, options, variables).finally(() => this.#checkpoints?.end(append));
  }

  #runBash(
    command: string,
    { excludeFromContext = false, id }: BashOptions,
    variables: Record<string, string> = {},
  ): Promise<BashResult> {
    const session = this.#session;
    return explainPi("run the command", async () => {
      const taken = await session.extensionRunner.emitUserBash({
        type: "user_bash",
        command,
        excludeFromContext,
        cwd: session.sessionManager.getCwd(),
      });
      if (this.#bashAborted) return { output: "", exitCode: undefined, cancelled: true, truncated: false };
      if (!taken?.result)
        // pi only repeats the id, whatever its type.
        return session.executeBash(command, undefined, {
          excludeFromContext,
          id: id as string | undefined,
          operations: taken?.operations ?? this.#shell(variables),
        });
      session.recordBashResult(command, taken.result, { excludeFromContext });
      return taken.result;
    });
  }

  compact(instructions?: string): Promise<Compaction> {
    return explainPi("compact", async () => {
      this.#guard.require();
      return this.#session.compact(instructions);
    });
  }

  complete(systemPrompt: string, content: string, signal?: AbortSignal): Promise<Completion> {
    const { modelRuntime } = this.#session;
    return explainPi("ask the model", async () => {
      const model = this.#guard.require();
      const messages = [{ role: "user" as const, content, timestamp: Date.now() }];
      const reply = await modelRuntime.completeSimple(model, { systemPrompt, messages }, { signal });
      if (reply.stopReason === "error" || reply.stopReason === "aborted")
        throw new OffshootError("TURN_FAILED", `The model failed: ${reply.errorMessage ?? reply.stopReason}`);
      return { text: contentText(reply.content), cost: reply.usage.cost.total };
    });
  }

  capabilities(): Capabilities {
    return capabilitiesOf(this.#session);
  }

  configure({
    steeringMode,
    followUpMode,
    autoCompactionEnabled,
    autoRetryEnabled,
  }: Partial<AgentSettings>): void {
    if (steeringMode) this.#session.setSteeringMode(steeringMode);
    if (followUpMode) this.#session.setFollowUpMode(followUpMode);
    if (autoCompactionEnabled !== undefined) this.#session.setAutoCompactionEnabled(autoCompactionEnabled);
    if (autoRetryEnabled !== undefined) this.#session.setAutoRetryEnabled(autoRetryEnabled);
  }

  /** Takes what pi's `--model` does: `provider/id`, part of a name, and `:level` at the end. */
  setModel(pattern: string): Promise<void> {
    return explainPi("change the model", () => this.#guard.set(pattern));
  }

  setThinkingLevel(wanted: string): void {
    const level = THINKING_LEVELS.find((name) => name === wanted);
    if (!level)
      throw new OffshootError(
        "INVALID_ARGUMENT",
        `${JSON.stringify(wanted)} is not a thinking level. Use one of: ${THINKING_LEVELS.join(", ")}.`,
      );
    this.#session.setThinkingLevel(level);
  }

  annotate(annotation: Annotation): void {
    const mirror = this.#session.sessionManager;
    if (annotation.type === "session_info") this.#session.setSessionName(annotation.name);
    else if (annotation.type === "label") mirror.appendLabelChange(annotation.targetId, annotation.label);
    else if (annotation.type === "custom") mirror.appendCustomEntry(annotation.customType, annotation.data);
    else
      mirror.appendCustomMessageEntry(
        annotation.customType,
        annotation.content,
        annotation.display ?? false,
        annotation.details,
      );
  }

  navigate(targetId: string, options: NavigateOptions): ReturnType<Agent["navigate"]> {
    const session = this.#session;
    return explainPi("move to that entry", async () => {
      if (options.summarize) this.#guard.require();
      await this.#readRest();
      const { cancelled, summaryEntry } = await session.navigateTree(targetId, options);
      // pi goes to just before an extension's message, as it does for a prompt. The runtime goes to the message.
      if (
        !cancelled &&
        !summaryEntry &&
        session.sessionManager.getEntry(targetId)?.type === "custom_message"
      ) {
        session.sessionManager.branch(targetId);
        session.refreshContext();
      }
      return { cancelled, summaryId: summaryEntry?.id };
    });
  }

  async allowsFork(entryId: string, position: "before" | "at"): Promise<boolean> {
    const verdict = await this.#session.extensionRunner.emit({
      type: "session_before_fork",
      entryId,
      position,
    });
    return verdict?.cancel !== true;
  }

  async allowsSwitch(reason: "new" | "resume", targetSessionFile?: string): Promise<boolean> {
    const verdict = await this.#session.extensionRunner.emit({
      type: "session_before_switch",
      reason,
      targetSessionFile,
    });
    return verdict?.cancel !== true;
  }

  async close(shutdown: SessionShutdown): Promise<void> {
    try {
      await this.abort();
      await this.#session.extensionRunner.emit({ type: "session_shutdown", ...shutdown });
    } finally {
      this.#session.dispose();
      // A renewed sign-in has spent its old token, and is lost if the process ends before it is written.
      await this.#session.modelRuntime.settleCredentialWrites();
    }
  }
}

/** pi's own way to run a command, with more variables. Many agents share this process, so they cannot be set on it. */
function localShell(session: AgentSession, variables: Record<string, string>): BashOperations {
  const local = createLocalBashOperations({ shellPath: session.settingsManager.getShellPath() });
  const env = { ...internals.getShellEnv(), ...variables, PI_SESSION_ID: session.sessionId };
  return { exec: (command, cwd, options) => local.exec(command, cwd, { ...options, env }) };
}
