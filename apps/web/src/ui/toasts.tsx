import { X } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { create } from "zustand";
import { explain } from "../data/api.ts";
import { saysUnreachable, useConnection } from "../data/connection.ts";
import { type Kit, useKit } from "./use-kit.ts";

const SHOWN_MS = 6000;
/** Long enough to read an error, or to reach an action from the keyboard. */
const SHOWN_LONGER_MS = 20_000;

export interface ToastAction {
  name: string;
  run(): unknown;
}

interface ToastOptions {
  tone?: "warning" | "error";
  actions?: ToastAction[];
  /** Sentences that follow the message. If there is any, the toast is a warning. */
  warnings?: readonly string[];
}

type WaitingToast = Pick<ToastOptions, "tone" | "actions"> & { message: string };

/** `waiting` is undefined until there has been a toast. */
const useToasts = create<{ waiting?: WaitingToast[] }>(() => ({}));

export function notify(message: string, { tone, actions, warnings = [] }: ToastOptions = {}): void {
  const toast: WaitingToast = {
    message: [message, ...warnings].join(" "),
    tone: tone ?? (warnings.length > 0 ? "warning" : undefined),
    actions,
  };
  useToasts.setState(({ waiting = [] }) => ({ waiting: [...waiting, toast] }));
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
  const Toast = useKit({ eager: useToasts(({ waiting }) => waiting !== undefined) })?.Toast;
  return (
    Toast && (
      <Toast.Provider>
        <Toast.Portal>
          <Toast.Viewport className="toasts">
            <ToastList Toast={Toast} />
          </Toast.Viewport>
        </Toast.Portal>
      </Toast.Provider>
    )
  );
}

function ToastList({ Toast }: Pick<Kit, "Toast">): ReactNode {
  const { toasts, add, close } = Toast.useToastManager<{ actions: ToastAction[] }>();
  const { waiting } = useToasts();
  useEffect(() => {
    for (const { message, tone, actions = [] } of waiting?.splice(0) ?? []) {
      const timeout = tone || actions.length > 0 ? SHOWN_LONGER_MS : SHOWN_MS;
      add({ title: message, type: tone, timeout, data: { actions } });
    }
  }, [waiting, add]);
  const isOnline = useConnection() === "online";
  useEffect(() => {
    for (const { id, title, transitionStatus } of isOnline ? toasts : [])
      if (saysUnreachable(title) && transitionStatus !== "ending") close(id);
  }, [isOnline, toasts, close]);

  return toasts.map((toast) => (
    <Toast.Root key={toast.id} toast={toast} className="popup toast">
      <Toast.Title render={<p />} />
      {toast.data?.actions.map(({ name, run }) => (
        <Toast.Action
          key={name}
          className="button button-outline"
          onClick={() => {
            // A toast that is closing is still there for a moment.
            if (toast.transitionStatus === "ending") return;
            close(toast.id);
            void attempt(run);
          }}
        >
          {name}
        </Toast.Action>
      ))}
      <Toast.Close className="button button-quiet button-icon" aria-label="Dismiss" aria-hidden={false}>
        <X />
      </Toast.Close>
    </Toast.Root>
  ));
}
