import { useSyncExternalStore } from "react";

/** As in the style sheets. */
const narrow = matchMedia("(width < 860px)");

export const isTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;
export const COMMAND_KEY = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";

const subscribeTo =
  (target: EventTarget, type: string) =>
  (changed: () => void): (() => void) => {
    target.addEventListener(type, changed);
    return () => target.removeEventListener(type, changed);
  };
const onResize = subscribeTo(narrow, "change");
const onVisibility = subscribeTo(document, "visibilitychange");
const onAttention = (changed: () => void): (() => void) => {
  const stops = [onVisibility, subscribeTo(window, "focus"), subscribeTo(window, "blur")].map((on) =>
    on(changed),
  );
  return () => {
    for (const stop of stops) stop();
  };
};

/** Whether the user is in this tab, and not just able to see it. */
export function useHasAttention(): boolean {
  return useSyncExternalStore(onAttention, () => !document.hidden && document.hasFocus());
}

export function useIsNarrow(): boolean {
  return useSyncExternalStore(onResize, () => narrow.matches);
}

export function useIsVisible(): boolean {
  return useSyncExternalStore(onVisibility, () => !document.hidden);
}
