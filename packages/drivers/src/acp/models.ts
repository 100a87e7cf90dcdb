// An agent's models and thinking levels are among the options of each of its sessions.
import type { ModelChoice, ModelInfo } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import type { NamedProgram } from "../program.ts";
import { AcpConnection } from "./connection.ts";
import { type Bookmark, type ConfigOption, newSessionSchema, optionsSchema } from "./messages.ts";

const DEFAULT = "default";

const KINDS = {
  model: { category: "model", noun: "model", code: "MODEL_NOT_FOUND" },
  thinkingLevel: { category: "thought_level", noun: "thinking level", code: "INVALID_ARGUMENT" },
} as const;

type Kind = keyof typeof KINDS;

/** Each has the thinking levels of the agent's usual model, since only a change of model would show another's. */
export async function listModels(provider: string, program: NamedProgram, cwd: string): Promise<ModelInfo[]> {
  const connection = await AcpConnection.start(program, { cwd });
  const { sessionId, configOptions } = await connection.process.starting(
    connection.request("session/new", { cwd, mcpServers: [] }, newSessionSchema),
  );
  await connection.discard(sessionId);
  await connection.process.close();

  const models = optionFor("model", configOptions);
  const usual = choicesOf(models).find(({ value }) => value === models?.currentValue);
  const first = { value: DEFAULT, name: `Default (${usual?.name ?? `${program.title}'s own`})` };
  return [first, ...choicesOf(models)].map(({ value, name }) => ({
    provider,
    modelId: value,
    name,
    input: connection.can.promptCapabilities.image ? ["text", "image"] : ["text"],
    thinkingLevels: namesOf(optionFor("thinkingLevel", configOptions)),
  }));
}

/** The model and thinking level of one session. */
export class SessionOptions {
  /** A session keeps what it is given, so going back to the default has to name what was there before. */
  readonly replaced: Bookmark["replaced"];
  readonly #connection: AcpConnection;
  readonly #sessionId: string;
  #options: ConfigOption[];

  constructor(connection: AcpConnection, { id, replaced }: Bookmark, options: ConfigOption[]) {
    this.#connection = connection;
    this.#sessionId = id;
    this.replaced = { ...replaced };
    this.#options = options;
  }

  get model(): string | undefined {
    return optionFor("model", this.#options)?.currentValue;
  }

  /** For a change that the agent has made by itself. */
  update(given: unknown): void {
    this.#options = optionsSchema.parse(given).configOptions;
  }

  /** The model comes first, since the levels depend on it. */
  async choose({ model, thinkingLevel }: ModelChoice): Promise<void> {
    await this.#choose("model", model);
    await this.#choose("thinkingLevel", thinkingLevel);
  }

  async #choose(kind: Kind, chosen: string | undefined): Promise<void> {
    const connection = this.#connection;
    const option = optionFor(kind, this.#options);
    if (chosen !== undefined && !namesOf(option).includes(chosen)) {
      const { noun, code } = KINDS[kind];
      const problem = `${connection.title} has no ${noun} ${JSON.stringify(chosen)}. Choose one of these.`;
      throw new OffshootError(code, problem, { detail: namesOf(option).join("\n") });
    }
    const value = chosen ?? this.replaced[kind];
    if (option && value !== undefined && value !== option.currentValue) {
      const params = { sessionId: this.#sessionId, configId: option.id, value };
      const answer = connection.process.inTime(
        connection.request("session/set_config_option", params, optionsSchema),
      );
      // What was there before may be gone, or may not go with this model. The session then keeps what it has.
      const { configOptions } = await answer.catch((error: unknown) => {
        if (chosen !== undefined || connection.process.hasEnded) throw error;
        return { configOptions: this.#options };
      });
      this.#options = configOptions;
      this.replaced[kind] ??= option.currentValue;
    }
    if (chosen === undefined) delete this.replaced[kind];
  }
}

function optionFor(kind: Kind, options: readonly ConfigOption[]): ConfigOption | undefined {
  const { category } = KINDS[kind];
  return options.find((each) => (each.category ?? each.id) === category);
}

/** An agent may have a "default" of its own, which ours stands for. */
function choicesOf(option: ConfigOption | undefined): ConfigOption["options"] {
  return option?.options.filter(({ value }) => value !== DEFAULT) ?? [];
}

function namesOf(option: ConfigOption | undefined): string[] {
  return [DEFAULT, ...choicesOf(option).map(({ value }) => value)];
}
