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
