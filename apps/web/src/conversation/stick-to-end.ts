import { type RefObject, useLayoutEffect, useRef, useState } from "react";

const AT_END_PIXELS = 4;
const AWAY_PIXELS = 300;
/** For this long after a resize or an input, a scroll is put down to it. */
const AFTERMATH_MS = 300;
const INPUTS = ["wheel", "touchmove", "keydown", "pointerdown"];

interface StickToEnd {
  scroller: RefObject<HTMLElement | null>;
  content: RefObject<HTMLDivElement | null>;
  /** Whether the end is well out of sight. */
  isAway: boolean;
  stick(): void;
  release(): void;
}

/** Keeps the end in sight as the content grows, until the user scrolls up or unfolds something. */
export function useStickToEnd(): StickToEnd {
  const scroller = useRef<HTMLElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const [isAway, setAway] = useState(false);

  const [{ watch, ...controls }] = useState(() => {
    let isStuck = true;
    let [lastTop, lastHeight, resizedAt, inputAt] = [0, 0, 0, 0];
    const gapOf = ({ scrollHeight, scrollTop, clientHeight }: HTMLElement): number =>
      scrollHeight - scrollTop - clientHeight;
    const settle = (): void => {
      const element = scroller.current;
      if (!element) return;
      if (isStuck) element.scrollTop = element.scrollHeight;
      [lastTop, lastHeight] = [element.scrollTop, element.scrollHeight];
      setAway(gapOf(element) > AWAY_PIXELS);
    };
    const release = (): void => {
      isStuck = false;
    };
    const stick = (): void => {
      isStuck = true;
      settle();
    };
    const watch = (element: HTMLElement, inner: HTMLElement): (() => void) => {
      const leaving = new AbortController();
      const onScroll = (): void => {
        const isAtEnd = gapOf(element) <= AT_END_PIXELS;
        if (element.scrollTop > lastTop && isAtEnd) isStuck = true;
        // The list also scrolls by itself, to make up for rows that it has just measured, and may be heard before the resize.
        if (element.scrollHeight !== lastHeight) resizedAt = Date.now();
        const isByList = Date.now() - resizedAt < AFTERMATH_MS && Date.now() - inputAt > AFTERMATH_MS;
        if (element.scrollTop < lastTop && !isAtEnd && !isByList) isStuck = false;
        settle();
      };
      const onClick = ({ target }: MouseEvent): void => {
        if (target instanceof Element && target.closest('[aria-expanded="false"]:not([aria-haspopup])'))
          release();
      };
      const resizes = new ResizeObserver(() => {
        resizedAt = Date.now();
        settle();
      });
      const onInput = (): void => {
        inputAt = Date.now();
      };
      for (const type of INPUTS)
        element.addEventListener(type, onInput, { passive: true, signal: leaving.signal });
      resizes.observe(element);
      resizes.observe(inner);
      element.addEventListener("scroll", onScroll, { signal: leaving.signal });
      element.addEventListener("click", onClick, { signal: leaving.signal });
      return () => {
        resizes.disconnect();
        leaving.abort();
      };
    };
    return { watch, stick, release };
  });

  useLayoutEffect(
    () => (scroller.current && content.current ? watch(scroller.current, content.current) : undefined),
    [watch],
  );
  return { scroller, content, isAway, ...controls };
}
