import { setImmediate } from "node:timers/promises";
import {
  type AgentSession,
  createAgentSessionFromServices,
  type ExtensionFactory,
  initTheme,
  type SessionManager,
} from "@earendil-works/pi-coding-agent";
import type { Agent, AgentHost } from "@offshoot/runtime";
import { type AgentMessage, pairToolCalls } from "@offshoot/session-format";
import { toAgentEvent } from "./agent-events.ts";
import { AgentScope, outsideAgents } from "./agent-scope.ts";
import { hookPrompts } from "./checkpoint-hooks.ts";
import { commandActions, piSessions } from "./command-actions.ts";
import { explainPi, uncaught } from "./errors.ts";
import { hostedUi } from "./extension-ui.ts";
import { summariseInPieces } from "./long-history.ts";
import { createMirror } from "./mirror.ts";
import { chooseModel, enabledModels, withoutModels } from "./model-choice.ts";
import { ModelGuard } from "./model-guard.ts";
import { discoverModels, LLAMA } from "./models.ts";
import { PiAgent, THINKING_LEVELS } from "./pi-agent.ts";
import { confinedTools } from "./sandbox/tools.ts";
import { seedOf } from "./seed.ts";
import { hasUserExtensions, loadServices } from "./services.ts";
import { setupStamp } from "./setup-stamp.ts";
import { shellToolsWith } from "./shell-tools.ts";
import { ChosenTools } from "./tool-choice.ts";
import { skipContextCopy } from "./uncopied-context.ts";

// Node turns a write past the file size limit into an error. One of pi's dependencies would make it fatal
// again, ending every session in the process, unless someone else listens for the signal too.
if (process.platform !== "win32") process.on("SIGXFSZ", () => undefined);

export function startAgent(
  host: AgentHost,
  agentDir: string,
  trustProject: boolean | undefined,
): Promise<Agent> {
  const scope = new AgentScope((thrown) => {
    const error = uncaught(thrown);
    if (host.fail) host.fail(error);
    else host.emit({ type: "warning", message: error.message });
  });
  return explainPi("start", () => scope.run(() => start(outsideAgents(host), scope, agentDir, trustProject)));
}

async function start(
  host: AgentHost,
  scope: AgentScope,
  agentDir: string,
  trustProject: boolean | undefined,
): Promise<Agent> {
  const warn = (message: string): void => host.emit({ type: "warning", message });
  const stamp = setupStamp(host.header.cwd, agentDir);
  const tools = new ChosenTools(host.tools);
  const hooks: ExtensionFactory = (pi) => {
    hookPrompts(pi, () => host.checkpoints);
    tools.keepAcrossMoves(pi);
  };
  const services = await loadServices(host.header.cwd, agentDir, trustProject, warn, hooks, host.sandbox);
  const confined = host.sandbox && (await confinedTools(host.sandbox, services));
  scope.httpIdleTimeoutMs = services.settingsManager.getHttpIdleTimeoutMs();
  let agent: PiAgent | undefined;
  const seed = await seedOf(host);
  // An extension may look anywhere in the history, and cannot wait for it.
  if (hasUserExtensions(services)) await seed.readRest();
  // pi indexes a long session in one stretch, so other requests go just before and after it.
  await setImmediate();
  const mirror = createMirror(host, seed.entries, (entry) => {
    host.save(entry);
    agent?.noteSaved(entry);
  });
  await setImmediate();

  await discoverModels(services.modelRuntime, LLAMA);
  const scopedModels = await enabledModels(services, warn);
  const choice = await chooseModel(services, mirror, scopedModels);
  const create = (): Promise<{ session: AgentSession }> =>
    createAgentSessionFromServices({
      services,
      sessionManager: mirror,
      model: choice.model,
      thinkingLevel: levelOfEmptyBranch(mirror) ?? choice.thinkingLevel,
      scopedModels,
      customTools: confined ? confined.tools(host.env) : host.env && shellToolsWith(host.env, services),
      excludeTools: confined?.excluded,
      ...tools.options,
      sessionStartEvent: { type: "session_start", ...host.start },
    });
  const { session } = await (choice.problem ? withoutModels(services, create) : create());
  tools.activate(session);
  summariseInPieces(session);
  // A provider that an extension adds may change the messages that it is given.
  if (!hasUserExtensions(services)) skipContextCopy(session);
  const guard = new ModelGuard(session, services, choice, stamp, warn);
  agent = new PiAgent(session, host, { guard, readRest: seed.readRest, shell: confined?.shell });

  // pi answers a call that has no result, but would send a result whose call was lost or edited out.
  const { convertToLlm } = session.agent;
  session.agent.convertToLlm = (sent) => convertToLlm(pairToolCalls(sent as AgentMessage[]) as typeof sent);
  session.subscribe((event) => {
    // An extension can start a run with no prompt of ours.
    if (event.type === "agent_start") guard.tellOfStandIn();
    host.emit(toAgentEvent(event));
  });
  // Extensions may read the theme, even with no terminal to draw on.
  initTheme(services.settingsManager.getTheme());
  await session.bindExtensions({
    ...(host.ask && {
      mode: "rpc",
      uiContext: hostedUi(session.extensionRunner.getUIContext(), host, host.ask),
    }),
    commandContextActions: commandActions(session, host.control),
    onError: ({ extensionPath, event, error }) => {
      host.emit({ type: "extension_error", extensionPath, event, error });
      warn(`The extension ${extensionPath} failed: ${error}`);
    },
  });
  if (choice.problem && !guard.model) {
    // An extension may have registered the missing provider as the session started.
    const { model, replaces } = await chooseModel(services, mirror, scopedModels);
    if (model && !replaces) await session.setModel(model);
  }

  const enclosed = scope.enclose(agent);
  piSessions.set(enclosed, { session, scope });
  return enclosed;
}

/** pi restores a branch's thinking level only once it has messages. A fork from the start has none. */
function levelOfEmptyBranch(mirror: SessionManager): AgentSession["thinkingLevel"] | undefined {
  const branch = mirror.getBranch();
  // With no model, pi records "off", which nobody chose.
  if (!branch.some(({ type }) => type === "model_change")) return undefined;
  if (mirror.buildSessionContext().messages.length > 0) return undefined;
  const change = branch.findLast((entry) => entry.type === "thinking_level_change");
  return THINKING_LEVELS.find((name) => name === change?.thinkingLevel);
}
