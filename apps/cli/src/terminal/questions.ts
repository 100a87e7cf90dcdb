import type { Runtime, RuntimeState } from "@offshoot/runtime";
import { printNotes } from "./output.ts";
import { safeLine, safeLines } from "./safe-text.ts";
import { noteStyle } from "./style.ts";

type Question = RuntimeState["dialogs"][number];

/** Puts a session's questions to the user in the terminal, one at a time. The caller reads the lines that are typed. */
export class TerminalQuestions {
  readonly #runtime: Runtime;
  #shown: Question | undefined;

  /** @param onShown Called when an answer is wanted. */
  constructor(runtime: Runtime, onShown: (label: string) => void) {
    this.#runtime = runtime;
    runtime.on("agent", ({ type }) => {
      if (type !== "extension_ui_request" && type !== "extension_ui_closed") return;
      const [next] = runtime.getState().dialogs;
      if (next?.id === this.#shown?.id) return;
      this.#shown = next;
      if (!next) return;
      printNotes(questionLines(next));
      onShown(this.label);
    });
  }

  get isWaiting(): boolean {
    return this.#shown !== undefined;
  }

  /** What stands before the answer as it is typed. */
  get label(): string {
    const { length } = this.#shown ? optionsOf(this.#shown) : [];
    return length > 0 ? `Choose 1 to ${length}: ` : "Answer: ";
  }

  /** False if the line is no answer. Only a number chooses, so that words meant for the agent allow nothing. */
  answer(line: string): boolean {
    if (!this.#shown) return false;
    const { id, method } = this.#shown;
    const options = optionsOf(this.#shown);
    const value =
      options.length === 0 ? line : /^\s*\d+\s*$/.test(line) ? options[Number(line) - 1] : undefined;
    if (value === undefined) return false;
    return this.#runtime.answerDialog(id, method === "confirm" ? { confirmed: value === "Yes" } : { value });
  }
}

function optionsOf({ method, options = [] }: Question): string[] {
  return method === "confirm" ? ["Yes", "No"] : options;
}

function questionLines(question: Question): string[] {
  const { title, message } = question;
  return [
    "",
    noteStyle.yellow(safeLine(title)),
    ...(message ? safeLines(message).map((line) => `  │ ${line}`) : []),
    ...optionsOf(question).map((option, index) => `  ${index + 1}. ${safeLine(option)}`),
  ];
}
