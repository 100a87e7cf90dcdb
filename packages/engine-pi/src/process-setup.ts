// What pi's own command does to its process before it starts an agent.
import { getAgentDir, type SettingsManager } from "@earendil-works/pi-coding-agent";
import { AgentScope } from "./agent-scope.ts";
import { internals } from "./pi-internals.ts";

const PROXY_VARIABLES = ["HTTP_PROXY", "HTTPS_PROXY"];
const ROUTING_VARIABLES = [...PROXY_VARIABLES, "NO_PROXY"].flatMap((name) => [name, name.toLowerCase()]);

/** The variables that we set from `httpProxy`, which a later setting may replace. */
const fromSettings = new Map<string, string>();
/** The variables that the process's dispatcher was made from. */
let routing: string | undefined;

export function setUpProcess(agentDir: string, settings: SettingsManager): void {
  // Child commands learn from these that an agent runs them.
  Object.assign(process.env, { AI_AGENT: "pi", PI_CODING_AGENT: "true" });
  // With this, a child command could tell the terminal what to run when it is restored.
  delete process.env.OSC7577_TOKEN;
  // pi makes an empty auth.json as it starts, and would then never take in the sign-ins of its older versions.
  if (agentDir === getAgentDir()) internals.migrateAuthToAuthJson();
  // pi would keep a key that a command printed, or failed to, until the process ends.
  internals.clearConfigValueCache();
  applyProxySetting(settings.getGlobalSettings().httpProxy?.trim());
  routeRequests();
}

/** As in pi, the environment's own proxy comes first, and child commands inherit the setting. */
function applyProxySetting(proxy: string | undefined): void {
  for (const [name, value] of fromSettings) if (process.env[name] === value) delete process.env[name];
  fromSettings.clear();
  for (const name of PROXY_VARIABLES) {
    if (!proxy || process.env[name] !== undefined) continue;
    process.env[name] = proxy;
    fromSettings.set(name, proxy);
  }
}

/** The proxy is the process's. The idle timeout is each agent's, since a project may have its own. */
function routeRequests(): void {
  const wanted = JSON.stringify(ROUTING_VARIABLES.map((name) => process.env[name]));
  if (wanted === routing) return;
  try {
    internals.configureHttpDispatcher();
  } catch (cause) {
    throw new Error(
      `The proxy in HTTP_PROXY, HTTPS_PROXY or the httpProxy setting is not valid (${cause}).`,
      {
        cause,
      },
    );
  }
  const timed = internals.getGlobalDispatcher().compose((dispatch) => (request, handler) => {
    const idleMs = AgentScope.current()?.httpIdleTimeoutMs;
    return dispatch(
      idleMs === undefined ? request : { headersTimeout: idleMs, bodyTimeout: idleMs, ...request },
      handler,
    );
  });
  internals.setGlobalDispatcher(timed);
  routing = wanted;
}
