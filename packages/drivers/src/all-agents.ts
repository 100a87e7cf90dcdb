import { type Driver, DriverRegistry, type Engine } from "@offshoot/runtime";
import { SessionStore, type StoreOptions } from "@offshoot/session-manager";
import { acpDriver } from "./acp/driver.ts";
import { claudeDriver, codexDriver } from "./native-drivers.ts";
import { readAgents } from "./settings.ts";

export interface AgentsOptions {
  /** These come first, so the first is the default. Usually pi's engine. */
  first?: readonly (Driver | (Engine & { readonly name: string }))[];
  /** Whose settings name the other agents. */
  store?: StoreOptions;
}

/** Claude Code, Codex, and each agent in the user's settings. A change to those needs no restart. */
export function allAgents({ first = [], store }: AgentsOptions = {}): DriverRegistry {
  const configured = (): ReturnType<typeof readAgents> => readAgents(new SessionStore(store).home);
  const others = (): Driver[] => {
    const { claude: _claude, codex: _codex, ...agents } = configured();
    return Object.entries(agents).map(([name, { env, sandbox, ...agent }]) =>
      acpDriver({
        ...agent,
        name,
        env: env && { ...process.env, ...env },
        sandbox: { ...sandbox, variables: [...Object.keys(env ?? {}), ...(sandbox?.variables ?? [])] },
      }),
    );
  };
  return new DriverRegistry(
    [...first, claudeDriver(() => configured().claude ?? {}), codexDriver(() => configured().codex ?? {})],
    others,
  );
}
