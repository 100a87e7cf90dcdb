// Which model a session starts with. Where the one that the user named is missing, pi takes any other that has a
// key. That could send a private prompt to another provider, so here the session is left with no model.
import {
  type AgentSession,
  resolveModelScopeWithDiagnostics,
  type ScopedModel,
  type SessionManager,
} from "@earendil-works/pi-coding-agent";
import { DRIVER_API } from "@offshoot/session-format/internal/shared";
import { discoverModels, findAvailable, LLAMA, type Model, type ModelName, nameOf } from "./models.ts";
import { internals } from "./pi-internals.ts";
import { MODEL_DISCOVERY_MS, type Services } from "./services.ts";

export interface ModelChoice {
  /** With neither this nor a `problem`, the user has named none, and pi chooses. */
  model?: Model;
  thinkingLevel?: AgentSession["thinkingLevel"];
  /** The named model that this one stands in for. */
  replaces?: ModelName;
  /** Why no model may be used until the user chooses one. */
  problem?: string;
}

/** The models that `enabledModels` names. */
export async function enabledModels(
  { settingsManager, modelRuntime }: Services,
  warn: (message: string) => void,
): Promise<ScopedModel[]> {
  const patterns = settingsManager.getEnabledModels();
  if (!patterns?.length) return [];
  const { scopedModels, diagnostics } = await resolveModelScopeWithDiagnostics(patterns, modelRuntime, {
    signal: AbortSignal.timeout(MODEL_DISCOVERY_MS),
  });
  for (const { message } of diagnostics) warn(`enabledModels: ${message}`);
  return scopedModels;
}

/** The branch's own model, else the one that the settings give a new session. */
export async function chooseModel(
  services: Services,
  mirror: SessionManager,
  enabled: ScopedModel[],
): Promise<ModelChoice> {
  const { modelRuntime } = services;
  // After another agent's turns, pi goes on with the model that it had itself.
  const branch = mirror
    .getBranch()
    .filter((entry) => entry.type !== "message" || Object(entry.message).api !== DRIVER_API);
  const own = internals.getBranchSelection(branch, modelRuntime.getModel.bind(modelRuntime));
  if (!own) return chooseDefault(services, enabled);
  const model = await findNamed(services, own);
  if (model) return { model };

  const usual = await chooseDefault(services, enabled);
  // An imported session, or a colleague's, may name a provider that this user never had.
  const isForeign = own.provider !== LLAMA && !modelRuntime.hasConfiguredAuth(own.provider);
  const mayReplace = isForeign ? services.unreadable.length === 0 : usual.model?.provider === own.provider;
  return mayReplace
    ? { ...usual, thinkingLevel: undefined, replaces: own }
    : { problem: `This session's model, ${nameOf(own)}, is not available.` };
}

async function chooseDefault(services: Services, enabled: ScopedModel[]): Promise<ModelChoice> {
  const { settingsManager, modelRuntime, unreadable } = services;
  const [provider, modelId] = [settingsManager.getDefaultProvider(), settingsManager.getDefaultModel()];
  const named = provider && modelId ? { provider, modelId } : undefined;
  const model = named && (await findNamed(services, named));
  const isSame = (other: Model): boolean => other.provider === provider && other.id === modelId;
  if (model) return enabled.find((each) => isSame(each.model)) ?? enabled[0] ?? { model };

  if (provider) {
    // Another model of the same provider will do, if it is what pi would take.
    const available = modelRuntime.getAvailableSnapshot();
    const [first] = enabled;
    if (first?.model.provider === provider) return { ...first, replaces: named };
    if (available.length > 0 && available.every((each) => each.provider === provider))
      return { replaces: named };
    return {
      problem: named
        ? `The default model in pi's settings, ${nameOf(named)}, is not available.`
        : `pi's settings name the provider ${provider}, but no defaultModel.`,
    };
  }
  if (enabled[0]) return enabled[0];
  if (settingsManager.getEnabledModels()?.length)
    return { problem: "None of the enabledModels in pi's settings is available." };
  return unreadable.length > 0 ? { problem: "The default model is unknown." } : {};
}

async function findNamed({ modelRuntime }: Services, name: ModelName): Promise<Model | undefined> {
  // llama.cpp is asked at every start.
  if (!findAvailable(modelRuntime, name) && name.provider !== LLAMA)
    await discoverModels(modelRuntime, name.provider);
  return findAvailable(modelRuntime, name);
}

/** Runs `create` while pi sees no model, since it has no option to start a session without one. */
export async function withoutModels<Result>(
  { modelRuntime }: Services,
  create: () => Promise<Result>,
): Promise<Result> {
  const blind = { hasConfiguredAuth: () => false, getAvailableSnapshot: () => [] };
  Object.assign(modelRuntime, blind);
  try {
    return await create();
  } finally {
    for (const name of Object.keys(blind)) Reflect.deleteProperty(modelRuntime, name);
  }
}
