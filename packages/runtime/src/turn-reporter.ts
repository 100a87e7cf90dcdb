import { type TurnNote, TurnNoteWriter } from "@offshoot/session-files/internal";
import { SessionStore, type StoreOptions } from "@offshoot/session-manager";
import type { OpenDialog } from "./dialogs.ts";
import type { LiveSession } from "./live-session.ts";
import type { TurnResult } from "./prompts/turn-result.ts";

const STATES = { done: "finished", aborted: "stopped", failed: "failed" } as const;

/** Lets other processes see that a runtime's turn is running, waits for an answer, or has ended. */
export class TurnReporter {
  readonly #store: StoreOptions | undefined;
  #writer: TurnNoteWriter | undefined;
  #turn: Promise<TurnResult> | undefined;
  #question: OpenDialog | undefined;

  constructor(store: StoreOptions | undefined) {
    this.#store = store;
  }

  follow(live: LiveSession, startLeafId: string | null, turn: Promise<TurnResult>): void {
    const agent = live.driver ?? "pi";
    this.#turn = turn;
    this.#reportWork(live);
    void turn.then(({ status, text, leafId, error }) => {
      if (this.#turn !== turn) return;
      this.#turn = undefined;
      if (this.#question) this.#reportWork(live);
      // An extension's command that added nothing.
      else if (status === "done" && leafId === startLeafId) this.#writer?.remove();
      else this.#writer?.write({ state: STATES[status], agent, detail: error?.message ?? text });
    });
  }

  /** @param question The first that is open. An extension can ask one outside any turn. */
  setQuestion(live: LiveSession, question: OpenDialog | undefined): void {
    if (question === this.#question) return;
    this.#question = question;
    if (question || this.#turn) this.#reportWork(live);
    else this.#writer?.remove();
  }

  #reportWork(live: LiveSession): void {
    if (this.#writer?.sessionId !== live.id) {
      if (this.#question) this.#writer?.remove();
      this.#writer = live.manager.isPersisted()
        ? new TurnNoteWriter(new SessionStore(this.#store).home, live.id)
        : undefined;
    }
    const question = this.#question;
    const state: TurnNote["state"] = question ? "waiting" : "running";
    const detail = [question?.title, question?.message].filter(Boolean).join(": ");
    this.#writer?.write({ state, agent: live.driver ?? "pi", detail });
  }
}
