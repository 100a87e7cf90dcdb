// What an extension's command may do to its session. The runtime does each, so that files, locks and listeners keep up.
import type { AgentSession, ExtensionCommandContextActions } from "@earendil-works/pi-coding-agent";
import type { Agent, SessionControl } from "@offshoot/runtime";
import { type AgentScope, outsideAgents } from "./agent-scope.ts";

type Sequel = NonNullable<Parameters<ExtensionCommandContextActions["newSession"]>[0]>;

/** The pi session behind each agent, for a command that goes on in another. */
export const piSessions: WeakMap<Agent, { session: AgentSession; scope: AgentScope }> = new WeakMap();

export function commandActions(
  session: AgentSession,
  given: SessionControl | undefined,
): ExtensionCommandContextActions {
  const control = (): SessionControl => {
    if (given) return outsideAgents(given);
    throw new Error("This host does not let an extension change the session or its branch.");
  };
  return {
    waitForIdle: () => session.waitForIdle(),
    reload: () => session.reload(),
    navigateTree: async (targetId, options) => control().navigate(targetId, options),
    fork: async (entryId, options) =>
      goOn(await control().fork(entryId, options?.position ?? "before"), options),
    newSession: async (options) => goOn(await control().create(options?.parentSession), options),
    switchSession: async (file, options) => goOn(await control().open(file), options),
  };
}

/** Runs the rest of a command in the session that took over. There is none if the change was cancelled. */
async function goOn(
  agent: Agent | undefined,
  { setup, withSession }: Sequel = {},
): Promise<{ cancelled: boolean }> {
  if (!agent) return { cancelled: true };
  if (!setup && !withSession) return { cancelled: false };
  const next = piSessions.get(agent);
  if (!next) throw new Error("pi does not run that session, so the command cannot go on in it.");
  const { session, scope } = next;
  await scope.run(async () => {
    if (setup) {
      await setup(session.sessionManager);
      session.refreshContext();
    }
    await withSession?.(session.createReplacedSessionContext());
  });
  return { cancelled: false };
}
