import { createInterface } from "node:readline";
import { bestEffort } from "@offshoot/disk";
import { OffshootError } from "@offshoot/session-format";
import type { AgentProcess } from "./agent-process.ts";

/** JSON messages to and from an agent, one on each line, with the requests that wait for an answer. */
export class JsonLines {
  readonly #process: AgentProcess;
  readonly #waiting = new Map<string, (outcome: { result: unknown } | { error: Error }) => void>();
  #requests = 0;

  /** Lines that are not JSON are passed over, since a wrapper script may print its own. */
  constructor(process: AgentProcess, onMessage: (message: unknown) => void) {
    this.#process = process;
    createInterface({ input: process.stdout, crlfDelay: Number.POSITIVE_INFINITY }).on("line", (line) => {
      const message: unknown = bestEffort(() => JSON.parse(line));
      if (message !== undefined) onMessage(message);
    });
    void process.ended.then((error) => {
      for (const settle of this.#waiting.values()) settle({ error });
    });
  }

  send(message: object): void {
    // Half a surrogate pair is no text to Codex or to a provider.
    const line = JSON.stringify(message, (_, value) =>
      typeof value === "string" ? value.toWellFormed() : value,
    );
    this.#process.stdin.write(`${line}\n`);
  }

  /** Sends the message that is made for a new id, and waits for `answer` to be called with that id. */
  async request(messageFor: (id: string) => object): Promise<unknown> {
    if (this.#process.hasEnded) throw await this.#process.ended;
    const id = `offshoot-${++this.#requests}`;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, (outcome) =>
        "error" in outcome ? reject(outcome.error) : resolve(outcome.result),
      );
      this.send(messageFor(id));
    }).finally(() => this.#waiting.delete(id));
  }

  answer(id: string, result: unknown, refusal?: string): void {
    this.#waiting.get(id)?.(
      refusal === undefined ? { result } : { error: new OffshootError("ENGINE_FAILED", refusal) },
    );
  }
}
