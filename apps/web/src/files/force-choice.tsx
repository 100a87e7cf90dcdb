import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Check } from "../ui/check.tsx";
import { Notice } from "../ui/states.tsx";
import { someOf } from "../ui/words.ts";

const CONFLICTS_NAMED = 30;

interface ForceChoiceProps {
  conflicts: readonly string[];
  force: boolean;
  onChange(force: boolean): void;
}

/** Names the conflicts, and offers to override them. A forced preview has none, so the choice stays while it is made. */
export function ForceChoice({ conflicts, force, onChange }: ForceChoiceProps): ReactNode {
  return (
    <>
      {conflicts.length > 0 && (
        <Notice icon={TriangleAlert} tone="error" role="alert">
          Someone else has changed these too, in a way that cannot be merged:{" "}
          {someOf(conflicts, CONFLICTS_NAMED)}
        </Notice>
      )}
      {(force || conflicts.length > 0) && (
        <Check checked={force} onChange={onChange}>
          Lose the other edits where they conflict. Undo brings them back.
        </Check>
      )}
    </>
  );
}
