import { OffshootError, type SessionEntry } from "@offshoot/session-format";
import { withTurnNote } from "@offshoot/session-format/internal";
import type { SessionManager } from "@offshoot/session-manager";

export interface AgentWriterOptions {
  /** The name of the agent's driver, which is noted on each prompt. */
  driver: string | undefined;
  onSaved(entry: SessionEntry): void;
  /** The agent must not go on to act on what was never saved. */
  onFailure(): void;
}

/** Writes one agent's entries to its session. After the first that cannot be written, it writes no more. */
export class AgentWriter {
  /** Until this is cleared, entries are held back, so that merely starting an agent writes nothing. */
  isStarting = true;
  readonly driver: string | undefined;
  readonly #manager: SessionManager;
  readonly #options: AgentWriterOptions;
  /** The number of entries that the agent has seen in the file. Any more were written by someone else. */
  #entriesSeen: number;
  #held: SessionEntry[] = [];
  /** Where the agent's next entry may hang. Undefined while it is moving to another branch. */
  #parents: (string | null)[] | undefined;
  #failure: unknown;

  constructor(manager: SessionManager, options: AgentWriterOptions) {
    this.driver = options.driver;
    this.#manager = manager;
    this.#options = options;
    this.#entriesSeen = manager.getEntryCount();
    this.#parents = [manager.getLeafId()];
  }

  /** Whether what the agent knows of the session no longer matches the file. */
  get isStale(): boolean {
    return this.#failure !== undefined || this.#manager.getEntryCount() !== this.#entriesSeen;
  }

  /** Throws the error of a write that failed. */
  requireSaved(): void {
    if (this.#failure) throw this.#failure;
  }

  save(given: SessionEntry): void {
    if (this.#failure) return;
    const { driver } = this;
    const isPrompt = given.type === "message" && given.message.role === "user";
    const entry = isPrompt && driver ? withTurnNote(given, { driver }) : given;
    try {
      this.#requireParent(entry);
      if (this.isStarting) this.#held.push(entry);
      else this.#append(entry);
    } catch (error) {
      this.#failure = error;
      this.#options.onFailure();
    }
  }

  /** Lets the agent move. Its next entry must then hang from `leafId`, or from what it has added on the way. */
  async whileMoving<Outcome extends { cancelled: boolean }>(
    leafId: string | null,
    move: () => Promise<Outcome>,
  ): Promise<Outcome> {
    const [before = [], seen] = [this.#parents, this.#entriesSeen];
    this.#parents = undefined;
    let outcome: Outcome | undefined;
    try {
      outcome = await move();
      return outcome;
    } finally {
      const added = this.#entriesSeen > seen ? [this.#manager.getLeafId()] : [];
      this.#parents = [...(outcome && !outcome.cancelled ? [leafId] : before), ...added];
    }
  }

  #append(entry: SessionEntry): void {
    // If the agent has moved to another branch, what was held belongs to a place that it has left.
    const held = this.#held.at(-1)?.id === entry.parentId ? this.#held : [];
    this.#held = [];
    for (const next of [...held, entry]) {
      this.#manager.appendEntry(next);
      this.#entriesSeen++;
      this.#options.onSaved(next);
    }
  }

  /** An agent that has lost its place would file the conversation under the wrong branch. */
  #requireParent({ id, parentId }: SessionEntry): void {
    if (!this.#parents) return;
    if (!this.#parents.includes(parentId))
      throw new OffshootError(
        "ENGINE_FAILED",
        `The agent put an entry under ${parentId}, but the cursor is at ${this.#parents[0]}, so it was not saved. Send the prompt again.`,
      );
    this.#parents = [id];
  }
}
