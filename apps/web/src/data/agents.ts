import type { AgentInfo } from "@offshoot/client";
import { queryOptions, useQuery } from "@tanstack/react-query";
import { store } from "./api.ts";

/** The server's agents. Listing starts none. It is asked again on focus, since the user may have installed one meanwhile. */
export const agentsQuery = queryOptions({
  queryKey: ["agents"],
  queryFn: async () => (await store.agents()).agents,
  refetchOnWindowFocus: "always",
  gcTime: Infinity,
});

/** The default first. Empty until the list has come, which it does with a session's transcript. */
export function useAgents(): AgentInfo[] {
  return useQuery(agentsQuery).data ?? [];
}

/** A turn that names no agent is pi's. */
export function findAgent(agents: readonly AgentInfo[], name: string | undefined): AgentInfo | undefined {
  return agents.find((agent) => (name === undefined ? !agent.isDriver : agent.name === name));
}

export function agentTitle(agents: readonly AgentInfo[], name: string | undefined): string {
  return findAgent(agents, name)?.title ?? name ?? "pi";
}

/** Whether turns by these agents should say who ran them. Where all are pi's, that would be noise. */
export function isWorthNaming(agents: readonly AgentInfo[], names: readonly (string | undefined)[]): boolean {
  return names.some((name) => name !== undefined && findAgent(agents, name)?.isDriver !== false);
}

/** Each agent once, as in "pi, Claude Code". */
export function agentTitles(agents: readonly AgentInfo[], names: readonly (string | undefined)[]): string {
  return [...new Set(names.map((name) => agentTitle(agents, name)))].join(", ");
}
