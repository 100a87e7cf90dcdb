// The race dialog's fields that few races need. They are read from the form when it is sent.
import type { RaceRequest } from "@offshoot/client";
import type { ReactNode } from "react";
import { Field, valueIn } from "../ui/field.tsx";

export function MoreOptions({ isSandboxed }: { isSandboxed: boolean }): ReactNode {
  return (
    <details className="race-options">
      <summary>Score, judge and workers</summary>
      <div>
        <Field label="Score: a command that prints a number" name="score" placeholder="node bench.js" />
        <label className="check">
          <input type="checkbox" name="lowerIsBetter" /> The lowest score is best
        </label>
        <Field
          label="Judge: a model to order the runs that are level"
          name="judge"
          placeholder="provider/model"
        />
        {isSandboxed && (
          <Field label="Hosts that the sandbox may reach, with spaces between" name="allowedHosts" />
        )}
        <Field
          label="Workers: the URL of their PostgreSQL database"
          name="workers"
          placeholder="postgres://…"
        />
      </div>
    </details>
  );
}

export function moreOptionsIn(form: FormData): RaceRequest {
  return {
    score: valueIn(form, "score"),
    lowerIsBetter: form.has("lowerIsBetter") || undefined,
    judge: valueIn(form, "judge"),
    allowedHosts: valueIn(form, "allowedHosts")?.split(/[\s,]+/),
    workers: valueIn(form, "workers"),
  };
}
