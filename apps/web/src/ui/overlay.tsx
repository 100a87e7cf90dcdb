import { X } from "lucide-react";
import { type ComponentProps, Fragment, type ReactNode, Suspense } from "react";
import { create } from "zustand";
import { usePlace } from "../data/place.ts";
import { Boundary } from "./boundary.tsx";
import { Button } from "./button.tsx";
import { type Kit, useKit } from "./use-kit.ts";

export interface Answers<Answer> {
  /** With no answer, it is cancelled. */
  done(answer?: Answer): void;
}

const useOverlay = create<{ key: number; content?: ReactNode; cancel?: () => void }>(() => ({ key: 0 }));

/** Shows a dialog, in place of any other, until it is answered or the user goes elsewhere. */
export function ask<Answer>(render: (answers: Answers<Answer>) => ReactNode): Promise<Answer | undefined> {
  useOverlay.getState().cancel?.();
  const key = useOverlay.getState().key + 1;
  return new Promise((resolve) => {
    const done = (answer?: Answer): void => {
      if (useOverlay.getState().key === key) useOverlay.setState({ key }, true);
      resolve(answer);
    };
    const failed = (
      <Modal title="This could not be opened" onClose={done}>
        <p className="modal-body">
          Offshoot may have stopped, or been updated. Reload the page; your drafts are kept.
        </p>
      </Modal>
    );
    useOverlay.setState({
      key,
      content: <Boundary fallback={failed}>{render({ done })}</Boundary>,
      cancel: done,
    });
  });
}

usePlace.subscribe((now, before) => now.visit !== before.visit && useOverlay.getState().cancel?.());

export function Overlay(): ReactNode {
  const { key, content } = useOverlay();
  return (
    <Suspense>
      <Fragment key={key}>{content}</Fragment>
    </Suspense>
  );
}

interface ModalProps extends Pick<ComponentProps<Kit["Dialog"]["Popup"]>, "initialFocus"> {
  title: string;
  /** A `picker` and a `drawer` do not show their title. */
  shape?: "box" | "medium" | "wide" | "picker" | "drawer";
  onClose(): void;
  children: ReactNode;
}

export function Modal({ title, shape = "box", onClose, initialFocus, children }: ModalProps): ReactNode {
  const Dialog = useKit()?.Dialog;
  if (!Dialog) return null;
  const isBare = shape === "picker" || shape === "drawer";
  return (
    <Dialog.Root open onOpenChange={() => onClose()}>
      <Dialog.Portal>
        <Dialog.Backdrop className="backdrop" />
        <Dialog.Popup className={`popup modal modal-${shape}`} initialFocus={initialFocus}>
          <Dialog.Title className={isBare ? "visually-hidden" : "modal-title"}>{title}</Dialog.Title>
          {children}
          <Dialog.Close render={<Button icon={X} label="Close" className="modal-close" />} />
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
