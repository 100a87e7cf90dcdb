import {
  type AgentSession,
  type AgentSessionEvent,
  createAgentSessionFromServices,
  type ExtensionCommandContextActions,
  initTheme,
} from "@earendil-works/pi-coding-agent";
import type { Agent, AgentEvent, AgentHost } from "@offshoot/runtime";
import { type AgentMessage, pairToolCalls } from "@offshoot/session-format";
import { hookPrompts } from "./checkpoint-hooks.ts";
import { explainPi } from "./errors.ts";
import { hostedUi } from "./extension-ui.ts";
import { createMirror } from "./mirror.ts";
import { PiAgent, THINKING_LEVELS } from "./pi-agent.ts";
import { loadServices } from "./services.ts";

// Node turns a write past the file size limit into an error. One of pi's dependencies would make it fatal
// again, ending every session in the process, unless someone else listens for the signal too.
if (process.platform !== "win32") process.on("SIGXFSZ", () => undefined);

export function startAgent(
  host: AgentHost,
  agentDir: string,
  trustProject: boolean | undefined,
): Promise<Agent> {
  return explainPi("start", async () => {
    const warn = (message: string): void => host.emit({ type: "warning", message });
    const services = await loadServices(host.header.cwd, agentDir, trustProject, warn, (pi) => {
      hookPrompts(pi, () => host.checkpoints);
    });
    let agent: PiAgent | undefined;
    const mirror = createMirror(host, (entry) => {
      host.save(entry);
      agent?.noteSaved(entry);
    });

    // pi restores a session's model and thinking level only once it has messages. A fork from the start has none.
    const { model: chosen, messages } = mirror.buildSessionContext();
    const known =
      messages.length === 0 && chosen
        ? services.modelRuntime.getModel(chosen.provider, chosen.modelId)
        : undefined;
    const level =
      messages.length === 0
        ? mirror.getBranch().findLast((entry) => entry.type === "thinking_level_change")
        : undefined;
    const { session, modelFallbackMessage } = await createAgentSessionFromServices({
      services,
      sessionManager: mirror,
      model: known && services.modelRuntime.hasConfiguredAuth(known.provider) ? known : undefined,
      thinkingLevel: THINKING_LEVELS.find((name) => name === level?.thinkingLevel),
      sessionStartEvent: { type: "session_start", ...host.start },
    });
    agent = new PiAgent(session, host.checkpoints);
    if (modelFallbackMessage) agent.onUsingFallback = () => warn(modelFallbackMessage);

    // pi answers a call that has no result, but would send a result whose call was lost or edited out.
    const { convertToLlm } = session.agent;
    session.agent.convertToLlm = (sent) => convertToLlm(pairToolCalls(sent as AgentMessage[]) as typeof sent);
    session.subscribe((event) => host.emit(toAgentEvent(event)));
    // Extensions may read the theme, even with no terminal to draw on.
    initTheme();
    await session.bindExtensions({
      ...(host.ask && {
        mode: "rpc",
        uiContext: hostedUi(session.extensionRunner.getUIContext(), host, host.ask),
      }),
      commandContextActions: commandActions(session),
      onError: ({ extensionPath, error }) => warn(`The extension ${extensionPath} failed: ${error}`),
    });
    return agent;
  });
}

/** The runtime alone changes sessions and moves the cursor. An extension that asks is told so, and not ignored. */
function commandActions(session: AgentSession): ExtensionCommandContextActions {
  const refuse = (): Promise<never> =>
    Promise.reject(new Error("Under Offshoot, an extension cannot change the session or its branch."));
  return {
    waitForIdle: () => session.waitForIdle(),
    reload: () => session.reload(),
    newSession: refuse,
    fork: refuse,
    navigateTree: refuse,
    switchSession: refuse,
  };
}

/** Drops the whole message so far from each update, which would make a stream quadratic in size. */
function toAgentEvent(event: AgentSessionEvent): AgentEvent {
  if (event.type !== "message_update") return event as AgentEvent;
  const { partial, ...update } = { partial: undefined, ...event.assistantMessageEvent };
  const call = update.type === "toolcall_start" ? partial?.content[update.contentIndex] : undefined;
  const named = call?.type === "toolCall" && { id: call.id, toolName: call.name };
  return { type: "message_update", assistantMessageEvent: { ...update, ...named } };
}
