import { OffshootError, type TurnNote } from "@offshoot/session-format";
import type { AgentState, ModelInfo } from "../engine.ts";
import type { Driver, ModelChoice } from "./driver.ts";

/** As a model or a thinking level: whatever the agent's own settings say. */
const DEFAULT = "default";

/** The model and thinking level for a driver's next turn. A choice is stored with the prompt that it is first used for. */
export class ChosenModel {
  readonly #driver: Driver;
  readonly #lastUsed: () => TurnNote;
  #listed: readonly ModelInfo[] | undefined;
  #pending: ModelChoice = {};

  /** @param lastUsed The note on the driver's last prompt on the branch. */
  constructor(driver: Driver, lastUsed: () => TurnNote) {
    this.#driver = driver;
    this.#lastUsed = lastUsed;
    this.#listed = driver.models;
  }

  get models(): ModelInfo[] {
    return [...(this.#listed ?? [])];
  }

  async load(cwd: string): Promise<void> {
    this.#listed ??= await this.#driver.listModels?.(cwd);
  }

  /** As the driver is told it. */
  get choice(): ModelChoice {
    const { model = this.#driver.models?.[0]?.modelId, thinkingLevel } = {
      ...this.#lastUsed(),
      ...this.#pending,
    };
    return {
      ...(model !== undefined && model !== DEFAULT && { model }),
      ...(thinkingLevel !== undefined && thinkingLevel !== DEFAULT && { thinkingLevel }),
    };
  }

  get state(): { model: NonNullable<AgentState["model"]> } & Pick<AgentState, "modelInfo" | "thinkingLevel"> {
    const { model: modelId = DEFAULT, thinkingLevel = DEFAULT } = this.choice;
    const modelInfo = this.#listed?.find((each) => each.modelId === modelId);
    return {
      model: { provider: modelInfo?.provider ?? this.#driver.name, modelId },
      modelInfo,
      thinkingLevel,
    };
  }

  setModel(wanted: string): void {
    const { name, title = name, listModels } = this.#driver;
    const names = this.models.map(({ provider, modelId }) => `${provider}/${modelId}`);
    const listed = this.models.find(({ modelId }, index) => wanted === names[index] || wanted === modelId);
    const model = listed?.modelId ?? (wanted.startsWith(`${name}/`) ? wanted.slice(name.length + 1) : wanted);
    if (!listed && model !== DEFAULT && !(listModels && model))
      throw new OffshootError("MODEL_NOT_FOUND", `${title} has no model ${JSON.stringify(wanted)}.`, {
        detail: names.join("\n"),
      });
    this.#pending.model = model;
  }

  setThinkingLevel(level: string): void {
    const { name, title = name, listModels } = this.#driver;
    if (level !== DEFAULT && !listModels && !this.state.modelInfo?.thinkingLevels.includes(level))
      throw new OffshootError("UNSUPPORTED", `${title} cannot think at the level ${JSON.stringify(level)}.`);
    this.#pending.thinkingLevel = level;
  }

  /** Once a choice has been stored, or refused. */
  forgetPending(): void {
    this.#pending = {};
  }
}
