// Finding pi's models, and describing them to the runtime.
import { getSupportedThinkingLevels } from "@earendil-works/pi-ai";
import { type AgentSession, type ModelRuntime, resolveCliModel } from "@earendil-works/pi-coding-agent";
import type { ModelInfo } from "@offshoot/runtime";

export type Model = NonNullable<AgentSession["model"]>;
export type ModelName = Pick<ModelInfo, "provider" | "modelId">;

/** pi's provider for a llama.cpp server, whose models come and go as the user loads them. */
export const LLAMA = "llama.cpp";
const CATALOG_MS = 5000;

export function nameOf({ provider, modelId }: ModelName): string {
  return `${provider}/${modelId}`;
}

export function describeModel(model: Model): ModelInfo {
  const { provider, id, name, input, api, baseUrl, reasoning, contextWindow, maxTokens, cost } = model;
  const facts = { name, input, api, baseUrl, reasoning, contextWindow, maxTokens, cost };
  return { provider, modelId: id, ...facts, thinkingLevels: getSupportedThinkingLevels(model) };
}

export function listModels(models: ModelRuntime): string[] {
  return models.getAvailableSnapshot().map(({ provider, id }) => nameOf({ provider, modelId: id }));
}

export function findAvailable(models: ModelRuntime, { provider, modelId }: ModelName): Model | undefined {
  return models.hasConfiguredAuth(provider) ? models.getModel(provider, modelId) : undefined;
}

/** Asks a provider that is set up for its models. If it does not answer, those that pi last saw stay. */
export async function discoverModels(models: ModelRuntime, provider: string): Promise<void> {
  if (!models.hasConfiguredAuth(provider)) return;
  await models.refresh({
    providers: [provider],
    // As with pi's /llama, PI_OFFLINE does not cover the user's own server.
    allowNetwork: provider === LLAMA || undefined,
    signal: AbortSignal.timeout(CATALOG_MS),
  });
}

/** The available model that fits what pi's `--model` takes. */
export async function matchModel(
  models: ModelRuntime,
  pattern: string,
): Promise<{ model: Model; thinkingLevel?: AgentSession["thinkingLevel"] } | undefined> {
  const [prefix = ""] = pattern.split("/");
  if (!listModels(models).includes(pattern))
    for (const provider of new Set([LLAMA, prefix])) await discoverModels(models, provider);
  const { model, thinkingLevel } = resolveCliModel({ cliModel: pattern, modelRuntime: models });
  const isAvailable = model && listModels(models).includes(nameOf({ ...model, modelId: model.id }));
  // pi reads `openai/x` as a gateway's model of that id when OpenAI itself is not set up.
  const namesAnother = pattern.includes("/") && models.getProvider(prefix) && model?.provider !== prefix;
  return isAvailable && !namesAnother ? { model, thinkingLevel } : undefined;
}
