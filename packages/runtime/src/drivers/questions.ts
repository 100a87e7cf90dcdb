import { oneLine } from "@offshoot/session-format/internal";
import type { AgentHost, Dialog, DialogAnswer, Permissions } from "../engine.ts";
import type { PermissionAnswer, PermissionRequest } from "./driver.ts";

const [ALLOW, ALLOW_ALIKE, REFUSE] = ["Allow", "Allow, and stop asking", "Refuse"];
const NAME_CHARACTERS = 200;

/** Answers an agent's questions: as the user has chosen for the turn, or by asking. */
export class Questions {
  readonly #host: AgentHost;
  readonly #title: string;
  /** Set while a turn runs. Between turns no checkpoint would cover what the agent did, so all is refused. */
  #turn: { permissions: Permissions; ended: AbortController } | undefined;
  #open = 0;
  readonly #refused: string[] = [];

  constructor(host: AgentHost, title: string) {
    this.#host = host;
    this.#title = title;
  }

  /** Whether the agent is waiting for the user. */
  get isWaiting(): boolean {
    return this.#open > 0;
  }

  beginTurn(permissions: Permissions = this.#host.permissions ?? "ask"): void {
    this.#turn = { permissions, ended: new AbortController() };
  }

  /** What has been refused since this was last called. */
  takeRefused(): string[] {
    return this.#refused.splice(0);
  }

  /** Withdraws the questions that are still open. */
  endTurn(): void {
    this.#turn?.ended.abort();
    this.#turn = undefined;
  }

  readonly ask = async (question: Dialog, signal?: AbortSignal): Promise<DialogAnswer> => {
    if (!this.#host.ask || !this.#turn) return { cancelled: true };
    const { ended } = this.#turn;
    this.#open++;
    return this.#host
      .ask({ ...question, agent: this.#title }, AbortSignal.any([ended.signal, signal ?? []].flat()))
      .finally(() => this.#open--);
  };

  readonly permit = async (request: PermissionRequest, signal?: AbortSignal): Promise<PermissionAnswer> => {
    const { action, detail, canRemember } = request;
    const { permissions = "deny" } = this.#turn ?? {};
    if (permissions === "allow") return { allowed: true, remember: false };
    let reason = "Nobody is there to give permission, so this was refused. Do what you can without it.";
    if (permissions === "ask" && this.#host.ask) {
      const options = [ALLOW, ...(canRemember ? [ALLOW_ALIKE] : []), REFUSE];
      const title = `${this.#title} asks to ${action}`;
      const { value } = await this.ask(
        { method: "select", title, message: detail, options, isPermission: true },
        signal,
      );
      if (value === ALLOW || value === ALLOW_ALIKE) return { allowed: true, remember: value === ALLOW_ALIKE };
      reason = "The user refused this.";
    }
    const name = oneLine(`${action}: ${detail.split("\n")[0]}`, NAME_CHARACTERS);
    if (signal?.aborted) return { allowed: false, reason };
    if (this.#turn) this.#refused.push(name);
    this.#host.emit({ type: "permission_refused", request: name });
    return { allowed: false, reason };
  };
}
