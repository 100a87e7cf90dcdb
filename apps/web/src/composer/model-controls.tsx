import { Brain, ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { updateDraft } from "../data/drafts.ts";
import { useTranscript } from "../data/transcript.ts";
import { Button } from "../ui/button.tsx";
import { MenuButton } from "../ui/menu.tsx";
import { ask } from "../ui/overlay.tsx";
import { ModelPicker } from "./model-picker.tsx";
import type { Settings } from "./models.ts";

const USUAL_LEVELS = ["off", "minimal", "low", "medium", "high"];

/** A choice is part of the draft: nothing is written until a prompt is sent with it. */
export function ModelControls({
  draftKey,
  model,
  info,
  thinkingLevel,
}: Settings & { draftKey: string }): ReactNode {
  const { cwd } = useTranscript().info;
  const name = info?.name ?? model?.slice(model.indexOf("/") + 1) ?? "Default model";
  const levels = info?.thinkingLevels ?? USUAL_LEVELS;
  const pickModel = async (): Promise<void> => {
    const chosen = await ask<string>((answers) => <ModelPicker cwd={cwd} current={model} {...answers} />);
    if (chosen) updateDraft(draftKey, { model: chosen });
  };
  return (
    <>
      <Button className="model" label={`Model: ${name}`} aria-haspopup="dialog" onClick={pickModel}>
        <span>{name}</span>
        <ChevronDown />
      </Button>
      {levels.length > 1 && (
        <MenuButton
          icon={Brain}
          label={`Thinking: ${thinkingLevel}`}
          commands={levels.map((level) => ({
            name: level,
            checked: level === thinkingLevel,
            run: () => updateDraft(draftKey, { thinkingLevel: level }),
          }))}
        >
          <span className="wide-only">{thinkingLevel}</span>
        </MenuButton>
      )}
    </>
  );
}
