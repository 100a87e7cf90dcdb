import type { ComponentProps, ReactNode } from "react";

export function Field({ label, ...input }: { label: string } & ComponentProps<"input">): ReactNode {
  return (
    <label className="field">
      {label}
      <input autoComplete="off" autoCapitalize="off" spellCheck={false} {...input} />
    </label>
  );
}

/** What was typed in a form's field, or undefined if it was left empty. */
export function valueIn(form: FormData, name: string): string | undefined {
  return String(form.get(name) ?? "").trim() || undefined;
}

export function numberIn(form: FormData, name: string, scale = 1): number | undefined {
  return Number(valueIn(form, name)) * scale || undefined;
}
