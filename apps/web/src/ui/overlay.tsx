import { PencilOff, X } from "lucide-react";
import { type ComponentProps, Fragment, type ReactNode, Suspense, useEffect, useState } from "react";
import { create } from "zustand";
import { usePlace } from "../data/place.ts";
import { Boundary } from "./boundary.tsx";
import { Button } from "./button.tsx";
import { Notice } from "./states.tsx";
import { useTypedText } from "./typed-text.ts";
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

/** For each open dialog, a function that asks the user if closing would lose typed text, and returns whether it asked. */
const objections = new Set<() => boolean>();

/** Call it before something that would close a dialog as a side effect. If it says no, the dialog is asking the user. */
export function mayCloseDialogs(): boolean {
  return ![...objections].some((objects) => objects());
}

usePlace.subscribe((now, before) => {
  if (now.visit !== before.visit && mayCloseDialogs()) useOverlay.getState().cancel?.();
});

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

/** Escape, Close and a click outside all ask first, if they would lose what has been typed. */
export function Modal({ title, shape = "box", onClose, initialFocus, children }: ModalProps): ReactNode {
  const Dialog = useKit()?.Dialog;
  const typed = useTypedText();
  const [isAsking, setAsking] = useState(false);
  useEffect(() => {
    const objects = (): boolean => {
      setAsking(typed.isAtRisk());
      return typed.isAtRisk();
    };
    objections.add(objects);
    return () => void objections.delete(objects);
  }, [typed]);
  if (!Dialog) return null;

  const keepEditing = (): void => {
    setAsking(false);
    typed.resume();
  };
  const dismiss = (_open: boolean, { reason }: { reason: string }): void => {
    if (!typed.isAtRisk()) onClose();
    else if (isAsking && reason === "escape-key") keepEditing();
    else setAsking(true);
  };
  const answers = (
    <>
      <Button look="outline" onClick={() => onClose()}>
        Discard it
      </Button>
      <Button look="primary" autoFocus onClick={keepEditing}>
        Keep editing
      </Button>
    </>
  );
  const isBare = shape === "picker" || shape === "drawer";
  return (
    <Dialog.Root open onOpenChange={dismiss}>
      <Dialog.Portal>
        <Dialog.Backdrop className="backdrop" />
        <Dialog.Popup
          className={`popup modal modal-${shape}`}
          initialFocus={initialFocus}
          {...typed.listeners}
        >
          <Dialog.Title className={isBare ? "visually-hidden" : "modal-title"}>{title}</Dialog.Title>
          {isAsking && (
            <div className="modal-question" role="status">
              <Notice icon={PencilOff} tone="warning" actions={answers}>
                Closing this loses what you have typed.
              </Notice>
            </div>
          )}
          {children}
          <Dialog.Close render={<Button icon={X} label="Close" className="modal-close" />} />
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
