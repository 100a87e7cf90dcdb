// The user's own model servers. Only the address that the user gives is ever contacted.
import type { ModelServer } from "@offshoot/runtime";
import { OffshootError } from "@offshoot/session-format";
import * as z from "zod";
import { openCredentials, requireKeyShape, saveKey } from "./credentials.ts";
import { editProviders, readModelsFile, serversIn } from "./models-file.ts";
import type { LoadedPi } from "./with-pi.ts";

const LISTING_MS = 10_000;
/** pi offers no model whose provider has no key. A real one is in auth.json, which comes first. */
const NO_KEY = "none";

const size = z.number().int().positive().optional().catch(undefined);
const listingSchema = z.object({
  data: z.array(z.object({ id: z.string().min(1), max_model_len: size, context_length: size })).nullable(),
});

interface ListedModel {
  id: string;
  contextWindow?: number;
}

/** To add a server again, under its name, adds the models that it has gained. */
export async function addServer(pi: LoadedPi, server: ModelServer, signal: AbortSignal): Promise<void> {
  const { agentDir, modelRuntime, keys } = pi;
  const { name } = server;
  const baseUrl = addressOf(server.baseUrl);
  const key = server.key?.trim() || undefined;
  keys.add(key);
  if (key) requireKeyShape(key);

  const credentials = openCredentials(agentDir);
  const isStored = (await credentials.list()).some(({ providerId }) => providerId === name);
  const findKnown = (): ListedModel[] | undefined => {
    const known = serversIn(agentDir).get(name);
    if (known?.baseUrl.replace(/\/+$/, "") === baseUrl) return known.models;
    const isListed = Object.hasOwn(readModelsFile(agentDir).providers, name);
    // Another provider's key would be sent to this server.
    if (!isListed && !isStored && !modelRuntime.getProvider(name)) return undefined;
    throw new OffshootError("INVALID_ARGUMENT", `pi already has a provider "${name}". Choose another name.`);
  };
  const usualKey = findKnown() && (await modelRuntime.getAuth(name))?.auth.apiKey;
  const models = server.models?.length
    ? [...new Set(server.models)].map((id) => ({ id }))
    : await askForModels(baseUrl, key ?? usualKey, signal);

  // The file may have changed while the server was asked.
  const known = findKnown();
  const gained = models.filter(({ id }) => !known?.some((model) => model.id === id));
  editProviders(
    agentDir,
    known
      ? gained.map((model) => [[name, "models", -1], model])
      : [[[name], { baseUrl, api: "openai-completions", apiKey: NO_KEY, models }]],
  );
  if (key) await saveKey(credentials, name, { type: "api_key", key });
}

export async function removeServer({ agentDir }: LoadedPi, name: string): Promise<void> {
  if (!serversIn(agentDir).has(name))
    throw new OffshootError("NOT_FOUND", `pi's models.json has no server ${JSON.stringify(name)}.`);
  await openCredentials(agentDir).delete(name);
  editProviders(agentDir, [[[name], undefined]]);
}

/** Takes what servers print as they start: a bare host and port, or the address of an endpoint. */
function addressOf(given: string): string {
  const url = URL.parse(given.includes("://") ? given.trim() : `http://${given.trim()}`);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new OffshootError("INVALID_ARGUMENT", "Give an address such as http://localhost:11434/v1.");
  if (url.username || url.password || url.search)
    throw new OffshootError(
      "INVALID_ARGUMENT",
      "An address is shown with its models, so it can have no password or query. Give a key as the key.",
    );
  return url.origin + (url.pathname.replace(/(\/models|\/chat\/completions)?\/*$/, "") || "/v1");
}

async function askForModels(
  baseUrl: string,
  key: string | undefined,
  signal: AbortSignal,
): Promise<ListedModel[]> {
  const failed = (what: string): OffshootError => new OffshootError("MODEL_NOT_FOUND", `${baseUrl} ${what}`);
  const response = await fetch(`${baseUrl}/models`, {
    headers: key ? { authorization: `Bearer ${key}` } : {},
    redirect: "manual",
    signal: AbortSignal.any([signal, AbortSignal.timeout(LISTING_MS)]),
  }).catch(() => {
    if (signal.aborted) throw new OffshootError("CANCELLED", "It was stopped.");
    throw failed("does not answer. Start the server, or check the address.");
  });
  const { data: listing } = listingSchema.safeParse(await response.json().catch(() => undefined));
  if (response.status === 401 || response.status === 403)
    throw failed(key ? "refused the key. Check it." : "wants a key. Give one.");
  if (!listing)
    throw failed(
      `gave no list of models (status ${response.status}). Check the address, or name the models.`,
    );
  if (!listing.data?.length) throw failed("has no models. Load one there, then try again.");
  return listing.data.map((model) => ({
    id: model.id,
    contextWindow: model.max_model_len ?? model.context_length,
  }));
}
