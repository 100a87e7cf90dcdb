import "./experiments.css";
import { type Cause, experimentsClient } from "@offshoot/rpc/client";
import { CircleAlert, TriangleAlert } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import * as z from "zod/mini";
import { explain } from "../data/api.ts";
import { clientOptions } from "../data/connection.ts";
import { createStored } from "../data/stored.ts";
import { EmptyState, Notice } from "../ui/states.tsx";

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

export function Failure({ error }: { error: unknown }): ReactNode {
  return (
    Boolean(error) && (
      <Notice icon={TriangleAlert} tone="error" role="alert">
        {explain(error)}
      </Notice>
    )
  );
}

export function Warnings({ warnings }: { warnings: readonly string[] }): ReactNode {
  return (
    warnings.length > 0 && (
      <Notice icon={TriangleAlert} tone="warning">
        <p className="plain">{[...new Set(warnings)].join("\n")}</p>
      </Notice>
    )
  );
}

export function CannotShow({ title, error }: { title: string; error: unknown }): ReactNode {
  return (
    <EmptyState icon={CircleAlert} title={title}>
      <p>{explain(error)}</p>
    </EmptyState>
  );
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
