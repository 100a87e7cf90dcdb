import { ShieldBan } from "lucide-react";
import type { ReactNode } from "react";
import { Folded } from "../code/code.tsx";
import { Notice } from "../ui/states.tsx";

const SHOWN = 3;

/** What an agent asked to do, and was refused. */
export function Refusals({ refused = [] }: { refused: readonly string[] | undefined }): ReactNode {
  if (refused.length === 0) return null;
  return (
    <Notice icon={ShieldBan} tone="warning">
      <Folded lines={refused.map((request) => `Not allowed to ${request}`)} limit={SHOWN} noun="refusal">
        {(lines) => <p className="plain">{lines.join("\n")}</p>}
      </Folded>
    </Notice>
  );
}
