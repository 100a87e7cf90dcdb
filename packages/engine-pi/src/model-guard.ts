import type { AgentSession } from "@earendil-works/pi-coding-agent";
import { OffshootError } from "@offshoot/session-format";
import { noModel } from "./errors.ts";
import type { ModelChoice } from "./model-choice.ts";
import { LLAMA, listModels, type Model, type ModelName, matchModel, nameOf } from "./models.ts";
import type { Services } from "./services.ts";
import { setupStamp } from "./setup-stamp.ts";

/** Stands before each use of a session's model: it refuses where there is none, and tells of a stand-in. */
export class ModelGuard {
  readonly #session: AgentSession;
  readonly #services: Services;
  readonly #problem: string | undefined;
  readonly #stamp: string;
  readonly #warn: (message: string) => void;
  /** Set until the user has been told, or has chosen a model. */
  #replaced: ModelName | undefined;
  #hasRefused = false;

  /** @param stamp The `setupStamp` from before the services were loaded. */
  constructor(
    session: AgentSession,
    services: Services,
    { problem, replaces }: ModelChoice,
    stamp: string,
    warn: (message: string) => void,
  ) {
    this.#session = session;
    this.#services = services;
    this.#problem = problem;
    this.#replaced = replaces;
    this.#stamp = stamp;
    this.#warn = warn;
  }

  /** The session's model, if it can be used. */
  get model(): Model | undefined {
    const { model, modelRuntime } = this.#session;
    return model && modelRuntime.hasConfiguredAuth(model.provider) ? model : undefined;
  }

  /** Whether a new agent might find another set-up than this one did. */
  isStale(): boolean {
    const { cwd, agentDir, modelRuntime } = this.#services;
    // A key from a command, or a model on a llama.cpp server, can appear with no change to any file.
    if (!this.model && (this.#hasRefused || modelRuntime.hasConfiguredAuth(LLAMA))) return true;
    return setupStamp(cwd, agentDir) !== this.#stamp;
  }

  require(): Model {
    const { model } = this;
    if (!model) throw this.#refusal();
    this.tellOfStandIn();
    return model;
  }

  tellOfStandIn(): void {
    const { model } = this;
    if (!this.#replaced || !model) return;
    this.#warn(`Could not restore model ${nameOf(this.#replaced)}. Using ${model.provider}/${model.id}`);
    this.#replaced = undefined;
  }

  async set(pattern: string): Promise<void> {
    const session = this.#session;
    const match = await matchModel(session.modelRuntime, pattern);
    if (!match) {
      const available = listModels(session.modelRuntime);
      if (available.length === 0) throw this.#refusal();
      throw new OffshootError(
        "MODEL_NOT_FOUND",
        `No model that is set up fits ${JSON.stringify(pattern)}. Choose one of these.`,
        { detail: available.join("\n") },
      );
    }
    await session.setModel(match.model);
    this.#replaced = undefined;
    if (match.thinkingLevel) session.setThinkingLevel(match.thinkingLevel);
  }

  #refusal(): OffshootError {
    this.#hasRefused = true;
    const { modelRuntime, unreadable } = this.#services;
    const available = listModels(modelRuntime);
    const reasons = [this.#problem ?? [], ...unreadable].flat();
    if (reasons.length === 0) return noModel();
    const advice =
      available.length > 0
        ? "Nothing was sent. Mend that, or choose one of these models."
        : noModel().message;
    return new OffshootError("NO_MODEL", [...reasons, advice].join("\n"), {
      detail: available.join("\n") || undefined,
    });
  }
}
