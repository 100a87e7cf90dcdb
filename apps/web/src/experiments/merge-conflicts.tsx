// A merge's conflicts, in words that are true of each kind.
import type { MergeResult } from "@offshoot/client";
import { CONFLICT_KINDS, type ConflictKind } from "@offshoot/session-format";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Folded } from "../code/code.tsx";
import { Notice } from "../ui/states.tsx";
import { counted, someOf } from "../ui/words.ts";

const CONFLICTS_SHOWN = 6;

type Conflicting = Pick<MergeResult, "conflicts" | "conflictKinds">;

/** What going on does, and has done, to the files of a kind. */
const OUTCOMES = {
  markers: ["leave conflict markers in", "Left conflict markers in"],
  parent: ["keep the parent's version of", "Kept the parent's version of"],
  fork: ["keep the fork's version of", "Kept the fork's version of"],
  both: ["keep both names of", "Kept both names of"],
  earlier: ["bring back the earlier version of", "Brought back the earlier version of"],
  unknown: ["mark the conflicts where a file can hold markers, in", "These need a look:"],
} as const;

const OUTCOME_OF: Record<ConflictKind, keyof typeof OUTCOMES> = {
  text: "markers",
  binary: "parent",
  "deleted in fork": "parent",
  "deleted in parent": "fork",
  renamed: "both",
  blocked: "parent",
  "changed since": "parent",
  "deleted since": "earlier",
};

function outcomesOf({
  conflicts,
  conflictKinds,
}: Conflicting): { will: string; did: string; paths: string }[] {
  const grouped = Map.groupBy(conflicts, (path) => {
    const kind = conflictKinds?.[path];
    return kind ? OUTCOME_OF[kind] : "unknown";
  });
  return [...grouped].map(([outcome, paths]) => {
    const [will, did] = OUTCOMES[outcome];
    return { will, did, paths: someOf(paths) };
  });
}

/** The label of the choice to go on in spite of them. */
export function goingOn(plan: Conflicting): string {
  return `Go on, and ${outcomesOf(plan)
    .map(({ will, paths }) => `${will} ${paths}`)
    .join("; ")}`;
}

/** A sentence for each thing that became of them. */
export function aftermath(result: Conflicting): string[] {
  return outcomesOf(result).map(({ did, paths }) => `${did} ${paths}.`);
}

export function MergeConflicts({
  conflicts,
  conflictKinds,
  advice,
}: Conflicting & { advice: ReactNode }): ReactNode {
  return (
    <Notice icon={TriangleAlert} tone="error" role="alert">
      <div className="merge-conflicts">
        <strong>{counted(conflicts.length, "file conflicts", "files conflict")}.</strong>
        <Folded lines={conflicts} limit={CONFLICTS_SHOWN} noun="conflict">
          {(shown) => (
            <ul>
              {shown.map((path) => {
                const kind = conflictKinds?.[path];
                return (
                  <li key={path}>
                    <code>{path}</code>: {kind ? CONFLICT_KINDS[kind] : "it has been changed since the merge"}
                  </li>
                );
              })}
            </ul>
          )}
        </Folded>
        {advice}
      </div>
    </Notice>
  );
}
