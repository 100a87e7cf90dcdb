import "./sharing.css";
import { SHARING_STAGES } from "@offshoot/session-format/internal/shared";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import type { Transfer } from "./data.ts";

export function TransferProgress({
  transfer,
  canStop,
}: {
  transfer: Transfer;
  canStop?: boolean;
}): ReactNode {
  const { stage = "asking", done = 0, total = 0 } = transfer.progress ?? {};
  return (
    <div className="transfer">
      <span role="status">{SHARING_STAGES[stage]}…</span>
      <progress aria-label={SHARING_STAGES[stage]} value={total > 0 ? done : undefined} max={total || 1} />
      {canStop && (
        <Button look="outline" onClick={transfer.stop}>
          Stop
        </Button>
      )}
    </div>
  );
}
