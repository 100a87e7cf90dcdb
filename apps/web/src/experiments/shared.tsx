import "./experiments.css";
import { type Cause, experimentsClient } from "@offshoot/rpc/client";
import type { ComponentProps, ReactNode } from "react";
import * as z from "zod/mini";
import { clientOptions } from "../data/connection.ts";
import { createStored } from "../data/stored.ts";

export const experiments = experimentsClient(clientOptions);

/** The check that was last used, by working folder. */
export const useChecks = createStored<Record<string, string>>("checks", z.record(z.string(), z.string()), {});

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

export function duration(ms: number): string {
  return ms < 60_000 ? `${(ms / 1000).toFixed(ms < 10_000 ? 1 : 0)} s` : `${Math.round(ms / 60_000)} min`;
}

export function nameOf({ kind, turn }: Cause): string {
  return {
    turn: `Turn ${turn}`,
    shell: `Command after turn ${turn}`,
    merge: `Merge after turn ${turn}`,
    before: "There before the session",
    between: `Changed outside a turn, after turn ${turn}`,
    unknown: `No checkpoints, up to turn ${turn}`,
  }[kind];
}
