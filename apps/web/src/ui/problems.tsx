import { CircleAlert, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { explain } from "../data/api.ts";
import { useIsReachedAgain } from "../data/connection.ts";
import { EmptyState, Notice } from "./states.tsx";

export function Failure({ error, actions }: { error: unknown; actions?: ReactNode }): ReactNode {
  const isOver = useIsReachedAgain(error);
  return (
    Boolean(error) &&
    (actions || !isOver) && (
      <Notice icon={TriangleAlert} tone="error" role="alert" actions={actions}>
        {isOver ? "Offshoot was away, and is back." : explain(error)}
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
