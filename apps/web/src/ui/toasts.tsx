import { Toast } from "@base-ui/react/toast";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { explain } from "../data/api.ts";

const SHOWN_MS = 6000;
/** Long enough to read an error, or to reach an action from the keyboard. */
const SHOWN_LONGER_MS = 20_000;

const manager = Toast.createToastManager();

interface ToastOptions {
  tone?: "warning" | "error";
  action?: { name: string; run(): unknown };
}

export function notify(message: string, { tone, action }: ToastOptions = {}): void {
  const id = manager.add({
    title: message,
    type: tone,
    timeout: tone || action ? SHOWN_LONGER_MS : SHOWN_MS,
    actionProps: action && {
      children: action.name,
      onClick: () => {
        manager.close(id);
        void attempt(action.run);
      },
    },
  });
}

/** Does something that the user asked for, and tells them if it fails. */
export async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    notify(explain(error), { tone: "error" });
  }
}

export function Toasts(): ReactNode {
  return (
    <Toast.Provider toastManager={manager}>
      <Toast.Portal>
        <Toast.Viewport className="toasts">
          <ToastList />
        </Toast.Viewport>
      </Toast.Portal>
    </Toast.Provider>
  );
}

function ToastList(): ReactNode {
  return Toast.useToastManager().toasts.map((toast) => (
    <Toast.Root key={toast.id} toast={toast} className="popup toast">
      <Toast.Title render={<p />} />
      <Toast.Action className="button button-outline" />
      <Toast.Close className="button button-quiet button-icon" aria-label="Dismiss" aria-hidden={false}>
        <X />
      </Toast.Close>
    </Toast.Root>
  ));
}
