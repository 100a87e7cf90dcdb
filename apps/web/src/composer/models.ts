import type { AgentInfo, ModelInfo, ModelsReply } from "@offshoot/client";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { store } from "../data/api.ts";

const LOOK_AGAIN_MS = 4000;

type Named = Pick<ModelInfo, "provider" | "modelId">;

/** The name by which a prompt or a race asks for a model. A driver's begin with its own name. */
export function modelKey({ provider, modelId }: Named, agent?: AgentInfo): string {
  return `${agent?.isDriver ? agent.name : provider}/${modelId}`;
}

/** An agent's models. Listing them starts the agent, so a caller enables it only once the user means to use that agent. */
export function useModels(
  cwd: string,
  agent: AgentInfo | undefined,
  enabled: boolean,
): UseQueryResult<ModelsReply> {
  const isWaitingFor = (reply?: ModelsReply): boolean => !agent?.isDriver && reply?.modelList.length === 0;
  return useQuery({
    queryKey: ["models", cwd, agent?.name],
    queryFn: () => store.models(cwd, agent?.name),
    // A model may be set up anywhere: in another tab, in pi, or by starting a local server.
    enabled: ({ state }) => enabled || isWaitingFor(state.data),
    refetchInterval: ({ state }) => isWaitingFor(state.data) && LOOK_AGAIN_MS,
    // A driver's agent is a program of its own, which takes a second or more to start.
    staleTime: agent?.isDriver ? 300_000 : 30_000,
  });
}
