import type { Conversation, DriverEvent, DriverPrompt, DriverSession, ModelChoice } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import type { AgentSession } from "../agent-session.ts";
import type { CodexConnection } from "./connection.ts";
import { type FileChange, type Notification, startedTurnSchema } from "./messages.ts";
import { answerRequest } from "./requests.ts";
import { CodexTurn } from "./turn.ts";

/** For a model that Codex does not list. */
const USUAL_EFFORT = "medium";

export interface CodexOptions extends Pick<DriverSession, "permit" | "ask"> {
  threadId: string;
  /** Absent for one question whose thread is not kept. */
  native?: AgentSession;
  /** The model that the thread has. */
  model: string;
  /** What the thread's last turn was run with. */
  lastChoice: ModelChoice;
}

export class CodexConversation implements Conversation {
  readonly #connection: CodexConnection;
  readonly #threadId: string;
  readonly #native: AgentSession | undefined;
  readonly #totals = new Map<string, number>();
  readonly #changes = new Map<string, FileChange[]>();
  #choice: ModelChoice;
  #settings: { model: string; effort?: string | null | undefined };
  #turn: { following: CodexTurn; started: Promise<string> } | undefined;

  constructor(connection: CodexConnection, { threadId, native, model, lastChoice, ...user }: CodexOptions) {
    this.#connection = connection;
    this.#threadId = threadId;
    this.#native = native;
    this.#choice = lastChoice;
    this.#settings = { model };
    const changesOf = (itemId: string): FileChange[] => this.#changes.get(itemId) ?? [];
    connection.listener = {
      hear: (notification) => this.#hear(notification),
      answer: (method, params, signal) => answerRequest(method, params, { ...user, changesOf, signal }),
    };
    void connection.process.ended.then((error) => this.#turn?.following.events.end(error));
  }

  get isUsable(): boolean {
    return !this.#connection.process.hasEnded;
  }

  /** A thread keeps the last model and level that it was given, so going back to the default has to name that. */
  async choose(choice: ModelChoice): Promise<void> {
    const connection = this.#connection;
    const { config } = connection;
    const needsDefault = this.#choice.model !== undefined && choice.model === undefined && !config.model;
    const usual = needsDefault
      ? (await connection.models()).find(({ isDefault }) => isDefault)?.model
      : undefined;
    const model = choice.model ?? config.model ?? usual ?? this.#settings.model;
    let effort = choice.thinkingLevel ?? config.model_reasoning_effort;
    if (choice.thinkingLevel !== this.#choice.thinkingLevel) {
      const models = await connection.models();
      const listed = models.filter((each) => each.model === model);
      const levels = new Set(
        (listed.length > 0 ? listed : models).flatMap((each) =>
          each.supportedReasoningEfforts.map(({ reasoningEffort }) => reasoningEffort),
        ),
      );
      if (choice.thinkingLevel !== undefined && !levels.has(choice.thinkingLevel))
        throw new OffshootError(
          "INVALID_ARGUMENT",
          `Codex has no thinking level ${JSON.stringify(choice.thinkingLevel)} for ${model}. Choose one of these.`,
          {
            detail: ["default", ...levels].join("\n"),
          },
        );
      effort ??= listed[0]?.defaultReasoningEffort ?? USUAL_EFFORT;
    }
    [this.#choice, this.#settings] = [choice, { model, effort }];
  }

  async *prompt(prompt: DriverPrompt): AsyncGenerator<DriverEvent> {
    const following = new CodexTurn(this.#threadId, this.#totals);
    const started = this.#connection
      .request("turn/start", { threadId: this.#threadId, input: inputOf(prompt), ...this.#settings })
      .then((answer) => startedTurnSchema.parse(answer).turn.id);
    started.catch((error) => following.events.end(error));
    this.#turn = { following, started };
    yield { type: "model", model: this.#settings.model };
    for (const message of this.#native?.leftOut.splice(0) ?? []) yield { type: "warning", message };
    try {
      yield* following.events;
    } finally {
      this.#turn = undefined;
      this.#changes.clear();
      // In Codex's file, only the record of this turn's end has both of these texts.
      const bookmark =
        following.endedId &&
        (await this.#native?.bookmark(`"turn_id":"${following.endedId}"`, '"completed_at":'));
      if (bookmark) yield { type: "bookmark", bookmark };
    }
  }

  async steer({ id, ...prompt }: DriverPrompt & { id: string }): Promise<void> {
    const expectedTurnId = await this.#turn?.started;
    if (expectedTurnId === undefined) return;
    await this.#connection.request("turn/steer", {
      threadId: this.#threadId,
      expectedTurnId,
      clientUserMessageId: id,
      input: inputOf(prompt),
    });
  }

  async cancel(): Promise<void> {
    if (!this.#turn) return;
    const { following, started } = this.#turn;
    const own = following.endedId === undefined ? [[this.#threadId, await started] as const] : [];
    await Promise.all(
      [...new Map([...own, ...following.running])].map(([threadId, turnId]) =>
        this.#interrupt(threadId, turnId),
      ),
    );
  }

  async close(how?: { wasCutShort: boolean }): Promise<void> {
    await this.#connection.process.close(how);
    this.#native?.release();
  }

  #hear(notification: Notification | undefined): void {
    if (notification?.method === "item/started" && notification.params.item.type === "fileChange")
      this.#changes.set(notification.params.item.id, notification.params.item.changes);
    const following = this.#turn?.following;
    if (following && !following.events.hasEnded) following.hear(notification);
    // Codex may set to work by itself, as on a goal, where no turn would record what it does.
    else if (notification?.method === "turn/started")
      void this.#interrupt(notification.params.threadId, notification.params.turn.id);
  }

  async #interrupt(threadId: string, turnId: string): Promise<void> {
    await this.#connection.request("turn/interrupt", { threadId, turnId }).catch(() => undefined);
  }
}

function inputOf({ text, images }: DriverPrompt): object[] {
  return [
    ...images.map(({ mimeType, data }) => ({ type: "image", url: `data:${mimeType};base64,${data}` })),
    ...(text.trim() ? [{ type: "text", text, text_elements: [] }] : []),
  ];
}
