import { randomUUID } from "node:crypto";
import type { Conversation, DriverEvent, DriverPrompt, DriverSession, ModelChoice } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import type { AgentSession } from "../agent-session.ts";
import type { ClaudeConnection } from "./connection.ts";
import { type Message, spendingSchema } from "./messages.ts";
import { answerRequest } from "./requests.ts";
import { ClaudeTurn } from "./turn.ts";

/** Claude Code gives a cost only as a turn ends, unless it is asked. Asking may make it look up the user's plan. */
const LEAST_MS_BETWEEN_COSTS = 5000;

export interface ClaudeOptions extends Pick<DriverSession, "permit" | "ask"> {
  /** Absent for one question whose session is not kept. */
  native?: AgentSession;
  /** What Claude Code was started with. */
  choice: ModelChoice;
}

export class ClaudeConversation implements Conversation {
  readonly #connection: ClaudeConnection;
  readonly #native: AgentSession | undefined;
  #choice: ModelChoice;
  #turn: ClaudeTurn | undefined;
  #hasLeftSession = false;
  /** The session's cost that has been reported or is from before. Undefined if that is not known. */
  #counted: number | undefined = 0;
  #askedCostAt = Number.NEGATIVE_INFINITY;

  constructor(connection: ClaudeConnection, { native, choice, ...user }: ClaudeOptions) {
    this.#connection = connection;
    this.#native = native;
    this.#choice = choice;
    connection.listener = {
      hear: (message) => this.#hear(message),
      answer: (request, signal) => answerRequest(request, user, signal),
    };
    void connection.process.ended.then((error) => {
      // What it spent since it last said is not known.
      this.#turn?.events.add({ type: "usage" });
      this.#turn?.events.end(error);
    });
  }

  get isUsable(): boolean {
    return !this.#connection.process.hasEnded && !this.#hasLeftSession;
  }

  /** A session that is resumed brings its earlier cost along. */
  async discountEarlierTurns(): Promise<void> {
    this.#counted = await this.#totalCost();
  }

  async choose({ model, thinkingLevel }: ModelChoice): Promise<void> {
    const { models } = this.#connection.greeting;
    const levels = new Set(models.flatMap(({ supportedEffortLevels }) => supportedEffortLevels));
    if (thinkingLevel !== undefined && !levels.has(thinkingLevel))
      throw new OffshootError(
        "INVALID_ARGUMENT",
        `Claude Code has no thinking level ${JSON.stringify(thinkingLevel)}. Choose one of these.`,
        {
          detail: ["default", ...levels].join("\n"),
        },
      );
    if (model !== this.#choice.model)
      await this.#ask({ subtype: "set_model", model: model ?? null }).catch((error) => {
        if (!this.isUsable) throw error;
        throw new OffshootError(
          "MODEL_NOT_FOUND",
          `Claude Code cannot use the model ${JSON.stringify(model)}: ${error.message}`,
          {
            detail: models.map(({ value }) => value).join("\n"),
          },
        );
      });
    this.#choice = { ...this.#choice, model };
    if (thinkingLevel !== this.#choice.thinkingLevel)
      await this.#ask({ subtype: "apply_flag_settings", settings: { effortLevel: thinkingLevel ?? null } });
    this.#choice = { model, thinkingLevel };
  }

  async *prompt(prompt: DriverPrompt): AsyncGenerator<DriverEvent> {
    const { process } = this.#connection;
    if (process.hasEnded) throw await process.ended;
    const promptId = randomUUID();
    const turn = new ClaudeTurn(promptId, (total) => this.#costUpTo(total));
    this.#turn = turn;
    this.#connection.sendPrompt(promptId, contentOf(prompt));
    for (const message of this.#native?.leftOut.splice(0) ?? []) yield { type: "warning", message };
    try {
      yield* turn.events;
    } finally {
      this.#turn = undefined;
      this.#hasLeftSession ||= turn.hasLeftSession;
      const isWhole = !process.hasEnded && !turn.hasLeftSession;
      const bookmark = isWhole && (await this.#native?.bookmark(`"uuid":"${turn.lastUuid ?? promptId}"`));
      if (bookmark) yield { type: "bookmark", bookmark };
    }
  }

  steer({ id, ...prompt }: DriverPrompt & { id: string }): void {
    if (!this.#turn || this.#turn.events.hasEnded) return;
    this.#turn.expect(id);
    this.#connection.sendPrompt(id, contentOf(prompt));
  }

  async withdraw(id: string): Promise<void> {
    await this.#connection.request({ subtype: "cancel_async_message", message_uuid: id });
  }

  async cancel(): Promise<void> {
    await this.#connection.request({ subtype: "interrupt", cancel_queued: true });
  }

  async close(how?: { wasCutShort: boolean }): Promise<void> {
    await this.#connection.process.close(how);
    this.#native?.release();
  }

  #hear(message: Message | undefined): void {
    const turn = this.#turn;
    if (turn && !turn.events.hasEnded) {
      turn.hear(message);
      if (message?.type === "assistant" && message.message.content.some(({ type }) => type === "tool_use"))
        void this.#reportCost(turn);
      return;
    }
    // A background command that ends sets Claude Code to work by itself, where no turn would record what it does.
    // Its model hears of that command with the next prompt.
    const isWaking =
      message?.type === "system" &&
      message.subtype === "session_state_changed" &&
      message.state === "running";
    if (isWaking) this.#connection.request({ subtype: "interrupt" }).catch(() => undefined);
  }

  /** So that a race's limit sees a long turn's cost as it grows. */
  async #reportCost(turn: ClaudeTurn): Promise<void> {
    if (performance.now() - this.#askedCostAt < LEAST_MS_BETWEEN_COSTS) return;
    this.#askedCostAt = performance.now();
    const total = await this.#totalCost();
    if (total !== undefined && !turn.events.hasEnded) turn.events.add(this.#costUpTo(total));
  }

  async #totalCost(): Promise<number | undefined> {
    const answer = await this.#connection
      .request({ subtype: "get_usage", skip_behaviors: true })
      .catch(() => undefined);
    return spendingSchema.safeParse(answer).data?.session.total_cost_usd;
  }

  #costUpTo(total: number | undefined): DriverEvent {
    const before = this.#counted;
    this.#counted = total === undefined ? undefined : Math.max(total, before ?? 0);
    return {
      type: "usage",
      cost: before === undefined || total === undefined ? undefined : Math.max(0, total - before),
    };
  }

  /** For a request that a prompt waits on, and that Stop cannot yet reach. */
  #ask(request: Parameters<ClaudeConnection["request"]>[0]): Promise<unknown> {
    return this.#connection.process.inTime(this.#connection.request(request));
  }
}

function contentOf({ text, images }: DriverPrompt): object[] {
  return [
    ...images.map(({ mimeType, data }) => ({
      type: "image",
      source: { type: "base64", media_type: mimeType, data },
    })),
    ...(text.trim() ? [{ type: "text", text }] : []),
  ];
}
