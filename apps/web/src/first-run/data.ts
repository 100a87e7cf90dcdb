import type { Provider, Providers } from "@offshoot/client";
import { queryOptions } from "@tanstack/react-query";
import { server } from "../data/api.ts";
import { queryClient, refresh } from "../data/queries.ts";

/** pi itself, or an editor, may change its files at any time. */
export const providersQuery = queryOptions({
  queryKey: ["providers"],
  queryFn: () => server.list_providers(),
  staleTime: 2000,
});

/** Waits for a change to pi's set-up, and shows its result everywhere. */
export async function changeProviders(change: Promise<Providers>): Promise<Providers> {
  const changed = await change;
  await queryClient.cancelQueries(providersQuery);
  queryClient.setQueryData(providersQuery.queryKey, changed);
  void refresh("models");
  return changed;
}

export function isSetUp({ source }: Provider): boolean {
  return source !== undefined;
}

/** The model that new sessions start on, if pi's settings name one that can be used. */
export function usableDefault({ providers, defaultModel }: Providers): Providers["defaultModel"] {
  const models = providers.find(({ id }) => id === defaultModel?.provider)?.models;
  return models?.some(({ id }) => id === defaultModel?.modelId) ? defaultModel : null;
}

export function sourceOf({ source, variable, origin }: Provider): string {
  if (origin) return origin;
  if (source === "environment") return `Key from ${variable ?? "the environment"}`;
  if (source === "settings") return "From pi's settings";
  return source === "sign_in" ? "Signed in" : "Key saved";
}
