import type { ReactNode } from "react";
import { Button } from "./button.tsx";

interface ConfirmFootProps {
  /** The name of the main button. */
  confirm: string;
  cancel?: string;
  disabled: boolean;
  busy: boolean;
  onConfirm(): void;
  onCancel(): void;
  /** Shown before the two buttons. */
  children?: ReactNode;
}

/** The foot of a dialog that previews an operation: a button that cancels, and one that goes ahead. */
export function ConfirmFoot({
  confirm,
  cancel = "Cancel",
  disabled,
  busy,
  onConfirm,
  onCancel,
  children,
}: ConfirmFootProps): ReactNode {
  return (
    <div className="modal-actions modal-foot">
      {children}
      <Button look="outline" onClick={() => onCancel()}>
        {cancel}
      </Button>
      <Button look="primary" disabled={disabled} busy={busy} onClick={() => onConfirm()}>
        {confirm}
      </Button>
    </div>
  );
}
