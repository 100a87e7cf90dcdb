import { useEffect, useState } from "react";
import { codeOf } from "../data/api.ts";
import { useIsReachedAgain } from "../data/connection.ts";
import type { Settings } from "./settings.ts";

interface Failed {
  agent: string | undefined;
  error: unknown;
  time: number;
}

/** Why the last thing sent was refused, for as long as that is still so; and a function to note it, or to clear it. */
export function useStandingFailure({ agent, models }: Settings): [unknown, (error?: unknown) => void] {
  const [failed, setFailed] = useState<Failed>();
  const isReachedAgain = useIsReachedAgain(failed?.error);
  const hasModelNow =
    lacksAnyModel(failed?.error) &&
    models.dataUpdatedAt > (failed?.time ?? 0) &&
    Boolean(models.data?.modelList.length);
  const isOver = isReachedAgain || hasModelNow;
  useEffect(() => {
    if (isOver) setFailed(undefined);
  }, [isOver]);

  const note = (error?: unknown): void => {
    setFailed(error === undefined ? undefined : { agent: agent?.name, error, time: Date.now() });
    // The list on screen may be from before a sign-out.
    if (lacksAnyModel(error)) void models.refetch();
  };
  return [failed?.agent === agent?.name && !isOver ? failed?.error : undefined, note];
}

/** Whether no model at all is set up. When only the chosen one is missing, the error lists the others in its detail. */
function lacksAnyModel(error: unknown): boolean {
  return codeOf(error) === "NO_MODEL" && !Object(error).detail;
}
