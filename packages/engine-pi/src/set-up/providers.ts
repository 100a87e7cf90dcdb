import type { Provider as PiProvider } from "@earendil-works/pi-ai";
import type { Provider, Providers, SignInMethod } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import { discoverModels, findAvailable, LLAMA, nameOf } from "../models.ts";
import { internals } from "../pi-internals.ts";
import { extensionFailures } from "../services.ts";
import { credentialsProblem } from "./credentials.ts";
import { serversIn } from "./models-file.ts";
import type { LoadedPi } from "./with-pi.ts";

export async function listProviders(pi: LoadedPi): Promise<Providers> {
  const { agentDir, modelRuntime, settingsManager, warnings, keys } = pi;
  await discoverModels(modelRuntime, LLAMA);
  const servers = serversIn(agentDir);
  const [provider, modelId] = [settingsManager.getDefaultProvider(), settingsManager.getDefaultModel()];
  const problems = [credentialsProblem(agentDir) ?? warnings, extensionFailures(pi)].flat();
  const stored = await modelRuntime.listCredentials().catch(() => []);
  const providers = await Promise.all(
    modelRuntime.getProviders().map(async (each) => ({
      ...(await describe(pi, each, stored.find(({ providerId }) => providerId === each.id)?.type)),
      origin: URL.parse(servers.get(each.id)?.baseUrl ?? "")?.origin,
    })),
  );
  return {
    providers: providers.sort((a, b) => a.name.localeCompare(b.name)),
    defaultModel: provider && modelId ? { provider, modelId } : null,
    folder: agentDir,
    problems: problems.map((message) => keys.hide(message)),
  };
}

/** pi is asked, since its snapshot is only a guess for a while after an extension has added a provider. */
async function describe(
  { modelRuntime }: LoadedPi,
  { id, name, auth }: PiProvider,
  stored: SignInMethod | undefined,
): Promise<Provider> {
  const usual = internals.defaultModelPerProvider[id];
  const models = (await modelRuntime.getAvailable(id).catch(() => []))
    .map((model) => ({ id: model.id, name: model.name }))
    .sort((a, b) => Number(b.id === usual) - Number(a.id === usual));
  const methods: Provider["methods"] = [];
  if (auth.oauth) methods.push({ type: "oauth", name: auth.oauth.name });
  if (auth.apiKey?.login) methods.push({ type: "api_key", name: auth.apiKey.name });

  const described = { id, name, methods, models };
  const { configured, source, label } = modelRuntime.getProviderAuthStatus(id);
  if (stored) return { ...described, source: stored === "oauth" ? "sign_in" : "key" };
  if (source === "environment") return { ...described, source, variable: label };
  return configured ? { ...described, source: "settings" } : described;
}

export async function setDefaultModel(pi: LoadedPi, provider: string, modelId: string): Promise<void> {
  const { modelRuntime, settingsManager, badSettings } = pi;
  const name = { provider, modelId };
  if (!findAvailable(modelRuntime, name)) await discoverModels(modelRuntime, provider);
  if (!findAvailable(modelRuntime, name))
    throw new OffshootError("MODEL_NOT_FOUND", `${nameOf(name)} is not set up. Choose a model that is.`);
  // pi leaves settings that it cannot read as they are, and says nothing.
  if (badSettings.length > 0) throw new Error(`${badSettings.join(" ")}. Mend that, then try again.`);
  settingsManager.setDefaultModelAndProvider(provider, modelId);
  await settingsManager.flush();
  const [failed] = settingsManager.drainErrors();
  if (failed) throw failed.error;
}
