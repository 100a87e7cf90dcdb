// `chat` with an agent that a driver runs. Its turns go into the same session, with their checkpoints.
import { once } from "node:events";
import { createInterface, type Interface } from "node:readline";
import { agentsOf, type Engine, type PromptOptions, Runtime, type TurnResult } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import type { SessionManager } from "@offshoot/session-manager";
import { type AgentOptions, commandFor, modelOf, openStore } from "../support/context.ts";
import { openEngine } from "../support/engine.ts";
import { stopSignal } from "../support/signals.ts";
import { printError, printNotes, printText } from "../terminal/output.ts";
import { TerminalQuestions } from "../terminal/questions.ts";
import { safeLine, safeLines } from "../terminal/safe-text.ts";
import { noteStyle } from "../terminal/style.ts";
import { turnPrinter } from "../terminal/turn-printer.ts";

/** Lines that come this close together were pasted, and are one prompt. */
const PASTE_MS = 30;
const HELP =
  "A line typed during a turn steers it. Ctrl-C stops the turn, and Ctrl-D leaves. Also: !command, /agent NAME, /model NAME.";

export async function chatWithDriver(
  session: SessionManager,
  agent: string,
  options: AgentOptions,
): Promise<void> {
  const engine = openEngine(options);
  const runtime = await Runtime.load(session, {
    engine,
    driver: agent,
    permissions: options.permissions,
    dialogs: true,
    store: openStore(options).options,
  });
  try {
    // An agent that is missing or signed out says so now, and not after a prompt has been typed.
    await runtime.getCapabilities();
    printNotes([noteStyle.dim(HELP)]);
    await new Chat(runtime, engine, {
      driver: agent,
      model: modelOf(options),
      thinkingLevel: options.thinking,
    }).run();
    printNotes(["", noteStyle.dim(`To go on: ${commandFor("chat", runtime.sessionId, options)}`)]);
  } finally {
    await runtime.shutdown();
  }
}

class Chat {
  readonly #runtime: Runtime;
  readonly #engine: Engine;
  readonly #input: Interface = createInterface({ input: process.stdin, output: process.stderr });
  readonly #questions: TerminalQuestions;
  /** For the next prompt. The branch remembers the model from then on. */
  #choice: Pick<PromptOptions, "driver" | "model" | "thinkingLevel">;
  #isOpen = true;

  constructor(
    runtime: Runtime,
    engine: Engine,
    choice: Pick<PromptOptions, "driver" | "model" | "thinkingLevel">,
  ) {
    this.#runtime = runtime;
    this.#engine = engine;
    this.#choice = choice;
    runtime.on("agent", turnPrinter(true));
    runtime.on("agent", (event) => {
      if (event.type === "bash_execution_update") printText(safeLines(event.delta).join("\n"));
    });
    this.#questions = new TerminalQuestions(runtime, () => this.#showPrompt());
  }

  async run(): Promise<void> {
    const [input, runtime] = [this.#input, this.#runtime];
    const pasted: string[] = [];
    let timer: NodeJS.Timeout | undefined;
    input.on("line", (line) => {
      input.setPrompt("");
      pasted.push(line);
      clearTimeout(timer);
      timer = setTimeout(() => void this.#take(pasted.splice(0).join("\n")), PASTE_MS);
    });
    input.on("SIGINT", () => {
      if (runtime.activity === "idle") return input.close();
      for (const { text } of runtime.takeBackQueue()) printNotes([`Not sent: ${safeLine(text)}`]);
      void runtime.abort();
    });
    stopSignal().addEventListener("abort", () => input.close());
    this.#showPrompt();
    await once(input, "close");
    this.#isOpen = false;
  }

  async #take(text: string): Promise<void> {
    try {
      if (this.#questions.isWaiting) this.#questions.answer(text);
      else if (text.startsWith("!")) await this.#runtime.bash(text.slice(1));
      else if (text.trim() && !this.#choose(text)) await this.#send(text);
    } catch (error) {
      if (!(error instanceof OffshootError)) throw error;
      if (this.#isOpen) printError(error);
    }
    this.#showPrompt();
  }

  /** False if the line is not ours. The agent has commands of its own. */
  #choose(text: string): boolean {
    const [, command, name = ""] = /^\/(agent|model)(?:\s+(\S+))?\s*$/.exec(text) ?? [];
    const names = agentsOf(this.#engine).map((each) => each.name);
    if (command === "model") this.#choice.model = name || "default";
    else if (command === "agent" && names.includes(name)) this.#choice = { driver: name };
    else if (command === "agent") printNotes([`The agents are ${safeLine(names.join(", "))}.`]);
    return command !== undefined;
  }

  async #send(text: string): Promise<void> {
    const choice = this.#choice;
    this.#choice = { driver: choice.driver };
    const { disposition, finished } = await this.#runtime.prompt(text, {
      ...choice,
      streamingBehavior: "steer",
    });
    if (disposition === "queued") return printNotes([noteStyle.dim("Queued")]);
    report(await finished);
  }

  #showPrompt(): void {
    const { isWaiting, label } = this.#questions;
    if (!this.#isOpen || (!isWaiting && this.#runtime.activity !== "idle")) return;
    this.#input.setPrompt(isWaiting ? label : `${safeLine(this.#choice.driver ?? "")}> `);
    this.#input.prompt(true);
  }
}

function report({ status, error }: TurnResult): void {
  if (error) printError(error);
  printNotes(status === "aborted" ? [noteStyle.dim("Stopped"), ""] : [""]);
}
