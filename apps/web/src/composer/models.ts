import type { ModelInfo, ModelsReply, Transcript } from "@offshoot/client";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { store } from "../data/api.ts";
import type { Draft } from "../data/drafts.ts";
import { isOnCursor } from "../data/transcript.ts";

type Named = Pick<ModelInfo, "provider" | "modelId">;

export const modelKey = ({ provider, modelId }: Named): string => `${provider}/${modelId}`;

/** Asking starts pi and its extensions, so it waits until the user means to send something. */
export function useModels(cwd: string, enabled: boolean): UseQueryResult<ModelsReply> {
  return useQuery({
    queryKey: ["models", cwd],
    queryFn: () => store.models(cwd),
    enabled,
    staleTime: 30_000,
  });
}

export interface Settings {
  /** As `provider/id`. Undefined until it is known. */
  model: string | undefined;
  /** Present once the list of models has come. */
  info: ModelInfo | undefined;
  thinkingLevel: string;
}

/** What the next prompt will go to: the user's choice, else the agent's, else the branch's, else pi's default. */
export function settingsFor(transcript: Transcript, draft: Draft, models: ModelsReply | undefined): Settings {
  const live = isOnCursor(transcript) && transcript.live?.settings ? transcript.live : undefined;
  const recorded = [live?.model, transcript.model, models?.defaultModel].flatMap((model) =>
    model ? modelKey(model) : [],
  );
  const find = (key: string | undefined): ModelInfo | undefined =>
    models?.modelList.find((model) => modelKey(model) === key);
  const model = [draft.model, ...recorded].find((key) => key && (!models || find(key)));
  const info = find(model);
  const usualLevel =
    live?.thinkingLevel ?? (transcript.model ? transcript.thinkingLevel : models?.defaultThinkingLevel);
  const level = draft.thinkingLevel ?? usualLevel ?? "off";
  return {
    model,
    info,
    thinkingLevel:
      !info || info.thinkingLevels.includes(level) ? level : (info.thinkingLevels.at(-1) ?? "off"),
  };
}
