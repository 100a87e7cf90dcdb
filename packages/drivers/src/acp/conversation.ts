import type { ContentBlock, SessionNotification } from "@agentclientprotocol/sdk/unstable";
import type { Conversation, DriverEvent, DriverPrompt, DriverSession, ModelChoice } from "@offshoot/runtime";
import { counted } from "@offshoot/session-format/internal/shared";
import type { AcpConnection } from "./connection.ts";
import type { Digest } from "./digest.ts";
import { type Bookmark, type ConfigOption, type Ending, endingSchema } from "./messages.ts";
import { SessionOptions } from "./models.ts";
import { AcpTurn } from "./turn.ts";

/** A session of the agent's own, as it stands once it is open. */
export interface AcpSession {
  bookmark: Bookmark;
  options: ConfigOption[];
  /** What it lacks of the branch. */
  digest: Digest | undefined;
  isNew: boolean;
}

export interface AcpHost extends Pick<DriverSession, "permit"> {
  /** Called once the agent has ended. */
  release(): void;
}

export class AcpConversation implements Conversation {
  readonly #connection: AcpConnection;
  readonly #host: AcpHost;
  readonly #id: string;
  readonly #options: SessionOptions;
  #digest: Digest | undefined;
  #isEmpty: boolean;
  /** The agent's total for its session, as the last turn ended. */
  #cost: number;
  #turn: AcpTurn | undefined;

  constructor(connection: AcpConnection, { bookmark, options, digest, isNew }: AcpSession, host: AcpHost) {
    this.#connection = connection;
    this.#host = host;
    this.#id = bookmark.id;
    this.#options = new SessionOptions(connection, bookmark, options);
    this.#digest = digest;
    this.#isEmpty = isNew;
    this.#cost = bookmark.cost;
    connection.listener = {
      hear: (notification) => this.#hear(notification),
      permit: async (request, signal) => this.#turn?.permit(request, signal) ?? { outcome: "cancelled" },
    };
  }

  get isUsable(): boolean {
    return !this.#connection.process.hasEnded;
  }

  choose(choice: ModelChoice): Promise<void> {
    return this.#options.choose(choice);
  }

  prompt({ text, images }: DriverPrompt): AsyncIterable<DriverEvent> {
    const { title, can } = this.#connection;
    const [digest, { model }] = [this.#digest, this.#options];
    const turn = new AcpTurn(title, this.#host.permit);
    [this.#turn, this.#digest, this.#isEmpty] = [turn, undefined, false];
    if (model) turn.events.add({ type: "model", model });
    if (digest?.warning) turn.warn(digest.warning);

    const texts = [digest?.text, text];
    const shown = can.promptCapabilities.image ? images : [];
    if (shown.length < images.length) {
      const lost = counted(images.length, "image");
      turn.warn(`${title} takes no images, so it got the prompt without its ${lost}.`);
      texts.push(`[The user attached ${lost}, which you cannot be shown.]`);
    }
    const blocks: ContentBlock[] = [
      ...texts.flatMap((each) => (each?.trim() ? { type: "text" as const, text: each } : [])),
      ...shown.map(({ data, mimeType }) => ({ type: "image" as const, data, mimeType })),
    ];
    void this.#run(turn, blocks, digest !== undefined);
    return turn.events;
  }

  async cancel(): Promise<void> {
    if (!this.#turn) return;
    this.#turn.stop();
    await this.#connection.cancel(this.#id);
  }

  async close(how?: { wasCutShort: boolean }): Promise<void> {
    if (this.#isEmpty) await this.#connection.discard(this.#id);
    await this.#connection.process.close(how);
    this.#host.release();
  }

  async #run(turn: AcpTurn, prompt: ContentBlock[], hasDigest: boolean): Promise<void> {
    const outcome: Ending | Error = await this.#connection
      .request("session/prompt", { sessionId: this.#id, prompt }, endingSchema)
      .catch((error: Error) => error);
    this.#turn = undefined;
    const total = turn.sessionCost;
    // A total that has gone down was begun again.
    const cost = total !== undefined && total >= this.#cost ? total - this.#cost : total;
    this.#cost = total ?? this.#cost;

    // An agent may drop a prompt that it has not answered. If a digest went with that, its session is of no use.
    const wasAnswered = !(outcome instanceof Error) && outcome.stopReason !== "refusal" && turn.hasSpoken;
    if (this.isUsable && (wasAnswered || !hasDigest)) {
      const bookmark = {
        version: 1,
        id: this.#id,
        cost: this.#cost,
        replaced: { ...this.#options.replaced },
      };
      turn.events.add({ type: "bookmark", bookmark });
    }
    turn.end(outcome, cost);
  }

  #hear({ sessionId, update }: SessionNotification): void {
    this.#turn?.events.add({ type: "alive" });
    if (sessionId !== this.#id) return;
    this.#turn?.hear(update);
    if (update.sessionUpdate !== "config_option_update") return;
    this.#options.update(update);
    const { model } = this.#options;
    if (model) this.#turn?.events.add({ type: "model", model });
  }
}
