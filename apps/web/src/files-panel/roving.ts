// A long list that is one stop for Tab, and in which the arrow keys move the focus.
import { type KeyboardEvent, type RefObject, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { VirtualizerHandle } from "virtua";

const PAGE_ROWS = 15;
const STEPS = new Map(
  Object.entries({
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -PAGE_ROWS,
    PageDown: PAGE_ROWS,
    Home: -Infinity,
    End: Infinity,
  }),
);

/** How many rows a key moves by. */
export const stepOf = ({ key }: KeyboardEvent): number | undefined => STEPS.get(key);

interface Roving {
  box: RefObject<HTMLDivElement | null>;
  list: RefObject<VirtualizerHandle | null>;
  /** The row that Tab stops at. Its control must be kept mounted, with its index as `data-roving`. */
  current: number;
  setCurrent(index: number): void;
  moveTo(index: number): void;
}

export function useRoving(count: number): Roving {
  const box = useRef<HTMLDivElement>(null);
  const list = useRef<VirtualizerHandle>(null);
  const [wanted, setCurrent] = useState(0);
  const within = (index: number): number => Math.max(0, Math.min(index, count - 1));
  const moveTo = (index: number): void => {
    const to = within(index);
    flushSync(() => setCurrent(to));
    list.current?.scrollToIndex(to, { align: "nearest" });
    const control = box.current?.querySelector<HTMLElement>(`[data-roving="${to}"]`);
    control?.focus({ preventScroll: true });
    // A row that has only now been drawn is hidden until it is measured.
    if (document.activeElement !== control)
      requestAnimationFrame(() =>
        requestAnimationFrame(() => control?.tabIndex === 0 && control.focus({ preventScroll: true })),
      );
  };
  return { box, list, current: within(wanted), setCurrent, moveTo };
}
