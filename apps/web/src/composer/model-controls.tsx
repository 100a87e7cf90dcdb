import { Brain, ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { type Draft, updateDraft } from "../data/drafts.ts";
import { useTranscript } from "../data/transcript.ts";
import { Button } from "../ui/button.tsx";
import { MenuButton } from "../ui/menu.tsx";
import { ask } from "../ui/overlay.tsx";
import { ModelPicker } from "./model-picker.tsx";
import { DEFAULT, type Settings } from "./settings.ts";

const USUAL_LEVELS = ["off", "minimal", "low", "medium", "high"];

/** A choice is part of the draft: nothing is written until a prompt is sent with it. */
export function ModelControls({
  draftKey,
  agent,
  chosen,
  models,
  model,
  info,
  thinkingLevel,
}: Settings & { draftKey: string }): ReactNode {
  const { cwd } = useTranscript().info;
  const modelId = model?.slice(model.indexOf("/") + 1) ?? DEFAULT;
  const name = info?.name ?? (modelId === DEFAULT ? "Default model" : modelId);
  // Each driver has levels of its own, which come with its models.
  const awaitsLevels = agent?.isDriver && !models.data;
  const levels =
    info?.thinkingLevels ?? (agent?.isDriver ? [...new Set([DEFAULT, thinkingLevel])] : USUAL_LEVELS);
  const choose = (change: Partial<Draft>): void =>
    updateDraft(draftKey, {
      agent: agent?.name,
      model: chosen.model,
      thinkingLevel: chosen.thinkingLevel,
      ...change,
    });
  const pickModel = async (): Promise<void> => {
    const picked = await ask<string>((answers) => (
      <ModelPicker cwd={cwd} agent={agent} current={model} {...answers} />
    ));
    if (picked) choose({ model: picked });
  };
  return (
    <>
      <Button className="model" label={`Model: ${name}`} aria-haspopup="dialog" onClick={pickModel}>
        <span>{name}</span>
        <ChevronDown />
      </Button>
      {(levels.length > 1 || awaitsLevels) && (
        <MenuButton
          icon={Brain}
          label={`Thinking: ${thinkingLevel}`}
          onClickCapture={() => awaitsLevels && models.refetch({ cancelRefetch: false })}
          commands={levels.map((level) => ({
            name: level,
            hint: awaitsLevels && models.isFetching ? `Asking ${agent.title} for the others…` : undefined,
            checked: level === thinkingLevel,
            run: () => choose({ thinkingLevel: level }),
          }))}
        >
          <span className="wide-only">{thinkingLevel}</span>
        </MenuButton>
      )}
    </>
  );
}
