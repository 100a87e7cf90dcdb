import { type ComponentProps, type RefObject, useRef, useState } from "react";
import { usePlace } from "../data/place.ts";

interface PopupTrigger {
  isOpen: boolean;
  button: RefObject<HTMLButtonElement | null>;
  triggerProps: ComponentProps<"button">;
  /** For the popup's `onOpenChange`. */
  close(open: boolean, details: { reason: string; event: Event }): void;
}

/** A plain button whose popup exists only while it is open. A long list has many, and scrolls the faster for it. */
export function usePopupTrigger(kind: "menu" | "dialog"): PopupTrigger {
  const button = useRef<HTMLButtonElement>(null);
  const [openDuring, setOpenDuring] = useState<number>();
  const isOpen = usePlace(({ visit }) => visit === openDuring);
  const onClick = (): void => setOpenDuring(isOpen ? undefined : usePlace.getState().visit);
  return {
    isOpen,
    button,
    triggerProps: { ref: button, "aria-haspopup": kind, "aria-expanded": isOpen, onClick },
    close: (open, { reason, event }) => {
      const target = event instanceof FocusEvent ? event.relatedTarget : event.target;
      // A press on the button itself is about to close it by its click.
      const isOnButton =
        reason !== "escape-key" && target instanceof Node && button.current?.contains(target);
      if (!open && !(isOnButton && button.current?.matches(":hover"))) setOpenDuring(undefined);
    },
  };
}
