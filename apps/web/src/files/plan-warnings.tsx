import "./files.css";
import type { Restored } from "@offshoot/client";
import { GitBranch } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Check } from "../ui/check.tsx";
import { Warnings } from "../ui/problems.tsx";
import { Notice } from "../ui/states.tsx";

interface PlanWarnings {
  /** True too if no yes is needed. */
  areAccepted: boolean;
  notice: ReactNode;
}

/** A preview's warnings. Work from another git branch needs a tick, since the server takes a confirmed preview for a yes. */
export function usePlanWarnings(plan: Pick<Restored, "warnings" | "otherBranch"> | undefined): PlanWarnings {
  const [agreedTo, setAgreedTo] = useState<string>();
  const { warnings = [], otherBranch } = plan ?? {};
  if (otherBranch === undefined) return { areAccepted: true, notice: <Warnings warnings={warnings} /> };

  const areAccepted = otherBranch === agreedTo;
  const notice = (
    <Notice icon={GitBranch} tone="warning" role="alert">
      <p className="plain branch-warnings">{[...new Set(warnings)].join("\n")}</p>
      <Check checked={areAccepted} onChange={(isOn) => setAgreedTo(isOn ? otherBranch : undefined)}>
        <strong>
          Go on, though {otherBranch === "HEAD" ? "that detached HEAD" : `the git branch ${otherBranch}`} is
          not checked out
        </strong>
      </Check>
    </Notice>
  );
  return { areAccepted, notice };
}
