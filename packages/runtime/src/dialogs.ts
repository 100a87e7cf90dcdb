import { randomUUID } from "node:crypto";
import type { AgentEvent, Dialog, DialogAnswer } from "./engine.ts";

export type OpenDialog = Dialog & { id: string };

/** The questions that extensions are waiting on. */
export class Dialogs {
  readonly #emit: (event: AgentEvent) => void;
  readonly #open = new Map<string, { dialog: OpenDialog; settle: (answer: DialogAnswer) => void }>();

  constructor(emit: (event: AgentEvent) => void) {
    this.#emit = emit;
  }

  list(): OpenDialog[] {
    return [...this.#open.values()].map(({ dialog }) => dialog);
  }

  ask(question: Dialog, signal?: AbortSignal): Promise<DialogAnswer> {
    if (signal?.aborted) return Promise.resolve({ cancelled: true });
    const dialog = { ...question, id: randomUUID() };
    return new Promise((resolve) => {
      const cancel = (): boolean => this.answer(dialog.id, { cancelled: true });
      const timer = question.timeout ? setTimeout(cancel, question.timeout) : undefined;
      signal?.addEventListener("abort", cancel);
      const settle = (answer: DialogAnswer): void => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", cancel);
        resolve(answer);
      };
      this.#open.set(dialog.id, { dialog, settle });
      this.#emit({ type: "extension_ui_request", ...dialog });
    });
  }

  /** False if the dialog is no longer open. */
  answer(id: string, answer: DialogAnswer): boolean {
    this.#open.get(id)?.settle(answer);
    if (!this.#open.delete(id)) return false;
    this.#emit({ type: "extension_ui_closed", id });
    return true;
  }

  cancelAll(): void {
    for (const id of [...this.#open.keys()]) this.answer(id, { cancelled: true });
  }
}
