import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";

interface SwitchProps<Key extends string> {
  label: string;
  choices: Record<Key, string>;
  chosen: Key;
  onChoose(key: NoInfer<Key>): void;
}

/** A few buttons, of which one is down. */
export function Switch<Key extends string>({
  label,
  choices,
  chosen,
  onChoose,
}: SwitchProps<Key>): ReactNode {
  return (
    <fieldset className="panel-switch" aria-label={label}>
      {(Object.keys(choices) as Key[]).map((key) => (
        <Button key={key} aria-pressed={key === chosen} onClick={() => onChoose(key)}>
          {choices[key]}
        </Button>
      ))}
    </fieldset>
  );
}
