// Another program can restore or rewind a session while a runtime holds its lock. It then leaves mail, and the runtime
// writes the move of the cursor and the note for the model.
import { bestEffort } from "@offshoot/disk";
import { SessionFiles } from "@offshoot/session-files";
import { deliverMove, Mailbox, pendingMove, pendingNote } from "@offshoot/session-files/internal";
import { type SessionManager, SessionStore, type StoreOptions } from "@offshoot/session-manager";
import type { Agent } from "./engine.ts";
import type { Listeners } from "./events.ts";

/** What the mail needs of its live session. */
interface Recipient {
  readonly id: string;
  readonly manager: SessionManager;
  lend(work: (session: SessionManager) => Promise<unknown>): Promise<unknown>;
}

export class OperationMail {
  readonly #recipient: Recipient;
  readonly #store: StoreOptions | undefined;
  readonly #listeners: Listeners;
  /** Set while the session's lock may be held. */
  #stopWatching: (() => void) | undefined;

  constructor(recipient: Recipient, store: StoreOptions | undefined, listeners: Listeners) {
    this.#recipient = recipient;
    this.#store = store;
    this.#listeners = listeners;
  }

  get isWaiting(): boolean {
    return this.#stopWatching !== undefined && this.#mailbox().hasMail;
  }

  watch(onMail: () => void): void {
    this.#stopWatching ??= this.#mailbox().watch(onMail);
  }

  stopWatching(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  /** Writes the operations that were left for the session's holder. Call when idle. */
  async read(): Promise<void> {
    const mailbox = this.isWaiting && this.#mailbox();
    if (!mailbox || mailbox.isAttended) return;
    await this.#write(async (session) => {
      mailbox.clear();
      await new SessionFiles(session, this.#store).catchUp();
    });
  }

  /** Makes the move of a rewind that has not been written, as after a kill. Call when idle. */
  async finishRewind(): Promise<void> {
    const store = new SessionStore(this.#store);
    if (bestEffort(() => pendingMove(this.#recipient.manager, store)))
      await this.#write(async (session) => deliverMove(session, store));
  }

  /** Tells an agent that is about to work which files were taken back, unless its branch has heard. */
  async tellOfRestores(agent: Agent): Promise<void> {
    try {
      const note = await pendingNote(this.#recipient.manager, new SessionStore(this.#store));
      if (note) agent.annotate({ type: "custom_message", display: true, ...note });
    } catch (error) {
      const message = `The model could not be told of restored files: ${error}`;
      void this.#listeners.tell("agent", { type: "warning", message });
    }
  }

  /** Listeners hear of it if the work moves the cursor off its branch. */
  async #write(work: (session: SessionManager) => Promise<unknown>): Promise<void> {
    const { manager } = this.#recipient;
    const oldLeafId = manager.getLeafId();
    await this.#recipient.lend(work);
    const newLeafId = manager.getLeafId();
    if (oldLeafId !== null && !manager.tree.path(newLeafId).includes(oldLeafId))
      await this.#listeners.tell("session_tree", { oldLeafId, newLeafId });
  }

  #mailbox(): Mailbox {
    return new Mailbox(new SessionStore(this.#store).home, this.#recipient.id);
  }
}
