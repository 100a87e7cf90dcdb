import { typedText } from "@offshoot/session-format";
import { selectionsRecord } from "@offshoot/session-format/internal";
import { OWN_ENTRIES } from "@offshoot/session-format/internal/shared";
import type { Agent, AgentPrompt } from "../engine.ts";
import type { LiveSession } from "../live-session.ts";
import type { WholePrompt } from "./request.ts";

/** Gives an agent a prompt, with its settings first, and records what belongs to the prompt once it is saved. */
export async function send(
  live: LiveSession,
  agent: Agent,
  { text, images, selections, model, thinkingLevel, permissions }: WholePrompt,
  streamingBehavior: AgentPrompt["streamingBehavior"],
  onSaved: () => void,
): ReturnType<Agent["prompt"]> {
  if (changesModel(agent, model)) await agent.setModel(model);
  if (thinkingLevel !== undefined) agent.setThinkingLevel(thinkingLevel);
  const quotes = selections.map(({ quote }) => quote).join("\n\n");
  return agent.prompt({ text, images, streamingBehavior, quotes, permissions }, (promptId) => {
    onSaved();
    const saved = live.manager.getEntry(promptId);
    if (saved && typedText(saved) !== text)
      agent.annotate({ type: "custom", ...OWN_ENTRIES.typed.of({ text }) });
    if (selections.length === 0) return;
    agent.annotate({ type: "custom", ...selectionsRecord(promptId, selections) });
    const { customType } = OWN_ENTRIES.selectedCode;
    agent.annotate({ type: "custom_message", customType, content: quotes });
  });
}

export function changesModel(agent: Agent, model: string | undefined): model is string {
  const { model: current } = agent.state();
  return model !== undefined && model !== `${current?.provider}/${current?.modelId}`;
}
