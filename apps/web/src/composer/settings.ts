// Who the next prompt goes to, and with what. The composer shows this, and sends it.
import type { AgentInfo, ModelInfo, ModelsReply, Permissions, Transcript } from "@offshoot/client";
import type { UseQueryResult } from "@tanstack/react-query";
import { findAgent, useAgents } from "../data/agents.ts";
import { type Draft, isBlank, updateDraft } from "../data/drafts.ts";
import { usePermissions } from "../data/permissions.ts";
import { usePreferences } from "../data/preferences.ts";
import { activityOf, isOnCursor } from "../data/transcript.ts";
import { modelKey, useModels } from "./models.ts";

/** As a driver's model or thinking level: whatever the agent's own settings say. */
export const DEFAULT = "default";

type Chosen = Pick<Draft, "model" | "thinkingLevel">;

interface ModelSettings {
  /** As `modelKey` gives it. Undefined until it is known. */
  model: string | undefined;
  /** Present once the list of models has come. */
  info: ModelInfo | undefined;
  thinkingLevel: string;
}

export interface Settings extends ModelSettings {
  /** Undefined if the server names none. */
  agent: AgentInfo | undefined;
  /** Whether the prompt would join a turn that this agent is running, so that no other can be picked. */
  isRunning: boolean;
  /** What the user has picked for this agent, as against what is only usual. */
  chosen: Chosen;
  /** For a driver. */
  permissions: Permissions | undefined;
  models: UseQueryResult<ModelsReply>;
}

export function useSettings(transcript: Transcript, draft: Draft): Settings {
  const { info, live, lastTurn, promptRows, engineModel, hasFolder } = transcript;
  const agents = useAgents();
  const lastPicked = usePreferences(({ agent }) => agent);
  const permissions = usePermissions(info.id);

  const isRunning = activityOf(transcript) === "turn" && isOnCursor(transcript) && !draft.redo;
  const hasChoice = Boolean(draft.agent ?? draft.model ?? draft.thinkingLevel);
  const picked = hasChoice ? findAgent(agents, draft.agent) : undefined;
  const usual = [
    promptRows.length > 0 ? findAgent(agents, lastTurn.driver) : undefined,
    findAgent(agents, lastPicked),
    ...agents,
  ].find((each) => each?.isInstalled);
  const agent = isRunning ? findAgent(agents, live?.driver) : (picked ?? usual);
  const chosen = agent === picked ? { model: draft.model, thinkingLevel: draft.thinkingLevel } : {};

  const needsList = agent?.isDriver ? agent === picked : !engineModel;
  const models = useModels(info.cwd, agent, hasFolder && (!isBlank(draft) || needsList));
  const common = { agent, isRunning, chosen, models };
  return agent?.isDriver
    ? { ...common, permissions, ...forDriver(transcript, agent, chosen, models.data) }
    : { ...common, permissions: undefined, ...forPi(transcript, agent, chosen, models.data) };
}

/** Another agent's model means nothing to this one, so that choice is dropped. */
export function pickAgent(draftKey: string, agent: string, isInUse = false): void {
  if (!isInUse) updateDraft(draftKey, { agent, model: undefined, thinkingLevel: undefined });
  usePreferences.setState({ agent });
}

/** The user's choice, else the running agent's, else the branch's, else pi's default. */
function forPi(
  transcript: Transcript,
  agent: AgentInfo | undefined,
  chosen: Chosen,
  models: ModelsReply | undefined,
): ModelSettings {
  const { engineModel, live: state } = transcript;
  const live = isOnCursor(transcript) && state?.settings && state.driver === agent?.name ? state : undefined;
  const recorded = [live?.model, engineModel, models?.defaultModel].flatMap((model) =>
    model ? modelKey(model) : [],
  );
  const find = (key: string | undefined): ModelInfo | undefined =>
    models?.modelList.find((model) => modelKey(model) === key);
  const model = [chosen.model, ...recorded].find((key) => key && (!models || find(key)));
  const info = find(model);
  const usualLevel =
    live?.thinkingLevel ?? (engineModel ? transcript.thinkingLevel : models?.defaultThinkingLevel);
  const level = chosen.thinkingLevel ?? usualLevel ?? "off";
  return {
    model,
    info,
    thinkingLevel:
      !info || info.thinkingLevels.includes(level) ? level : (info.thinkingLevels.at(-1) ?? "off"),
  };
}

/** The user's choice, else that of the branch's last turn if this agent ran it. A driver also takes models that it does not list. */
function forDriver(
  { lastTurn }: Transcript,
  agent: AgentInfo,
  chosen: Chosen,
  models: ModelsReply | undefined,
): ModelSettings {
  const last: Chosen = lastTurn.driver === agent.name ? lastTurn : {};
  const model = chosen.model ?? `${agent.name}/${last.model ?? models?.defaultModel?.modelId ?? DEFAULT}`;
  const info = models?.modelList.find((each) => modelKey(each, agent) === model);
  const level = chosen.thinkingLevel ?? last.thinkingLevel ?? DEFAULT;
  return { model, info, thinkingLevel: !info || info.thinkingLevels.includes(level) ? level : DEFAULT };
}
