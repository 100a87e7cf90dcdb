import type { ReactNode } from "react";

interface CheckProps {
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
  children: ReactNode;
}

export function Check({ onChange, children, ...input }: CheckProps): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" {...input} onChange={({ target }) => onChange(target.checked)} />
      <span className="plain">{children}</span>
    </label>
  );
}

interface RadiosProps<Key extends string> {
  name: string;
  /** Each choice's label, by its key. */
  choices: Record<Key, string>;
  chosen: NoInfer<Key> | undefined;
  onChoose(key: NoInfer<Key>): void;
}

/** Radio buttons, to go in a fieldset. */
export function Radios<Key extends string>({ name, choices, chosen, onChoose }: RadiosProps<Key>): ReactNode {
  return (Object.keys(choices) as Key[]).map((key) => (
    <label key={key} className="check">
      <input type="radio" name={name} checked={key === chosen} onChange={() => onChoose(key)} />
      {choices[key]}
    </label>
  ));
}
