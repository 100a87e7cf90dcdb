import type { AgentHooks } from "@offshoot/client";
import { queryOptions } from "@tanstack/react-query";
import { server } from "../data/api.ts";
import { refresh } from "../data/queries.ts";

export const hooksQuery = queryOptions({ queryKey: ["hooks"], queryFn: () => server.get_hooks() });

/** Installs or removes one agent's hooks, or with no agent, those of every one that is found. Some may have changed even when it fails. */
export async function changeHooks(action: "install" | "remove", agent?: AgentHooks["agent"]): Promise<void> {
  try {
    await (action === "install" ? server.install_hooks({ agent }) : server.remove_hooks({ agent }));
  } finally {
    await Promise.all([refresh("hooks"), refresh("sessions")]);
  }
}

export function namesOf(agents: readonly AgentHooks[]): string {
  return new Intl.ListFormat("en-GB").format(agents.map(({ name }) => name));
}
