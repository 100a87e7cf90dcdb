import { randomUUID } from "node:crypto";
import type { SignInProgress } from "@offshoot/client";
import type { SignInUser } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";

/** The questions of the sign-ins that are under way. One goes out as progress, and another request answers it. */
export class SignIns {
  readonly #waiting = new Map<string, (answer: string) => void>();

  /** @param key Answers the first question for a secret. */
  userFor(signal: AbortSignal, report: (progress: SignInProgress) => void, key?: string): SignInUser {
    let shown: SignInProgress = { notes: [] };
    const show = (change: Partial<SignInProgress>): void => {
      shown = { ...shown, ...change };
      report(shown);
    };
    const given = key === undefined ? [] : [key];
    return {
      signal,
      tell: (note) => {
        // A flow that polls says the same thing each time.
        if (JSON.stringify(note) !== JSON.stringify(shown.notes.at(-1)))
          show({ notes: [...shown.notes, note] });
      },
      ask: async (question, withdrawn) => {
        withdrawn.throwIfAborted();
        const known = question.type === "secret" ? given.pop() : undefined;
        if (known !== undefined) return known;
        const id = randomUUID();
        const { promise, resolve, reject } = Promise.withResolvers<string>();
        withdrawn.addEventListener("abort", () => reject(withdrawn.reason));
        this.#waiting.set(id, resolve);
        show({ question: { ...question, id } });
        return promise.finally(() => {
          this.#waiting.delete(id);
          if (shown.question?.id === id) show({ question: undefined });
        });
      },
    };
  }

  answer(questionId: string, answer: string): void {
    const resolve = this.#waiting.get(questionId);
    if (!resolve)
      throw new OffshootError("NOT_FOUND", "No sign-in is waiting for that answer. Start it again.");
    resolve(answer);
  }
}
