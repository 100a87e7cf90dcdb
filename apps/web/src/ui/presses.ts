// A double click, or an impatient second press, does a thing once.
import { type MouseEvent as ReactMouseEvent, useRef } from "react";

type Press = (event: ReactMouseEvent<HTMLButtonElement>) => unknown;

const CONTROLS = "button, a, .option, .backdrop";

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/**
 * Drops the presses of a button that come while its work is under way. A handler that returns a promise has started work.
 * @param startsWork For a button whose work shows in another way, such as one that submits a form.
 */
export function usePressOnce(onPress: Press | undefined, startsWork: boolean): Press {
  const last = useRef({ startedWork: false, isWorking: false });
  return async (event) => {
    if (last.current.isWorking || (last.current.startedWork && event.detail > 1))
      return event.preventDefault();
    const work = onPress?.(event);
    const startedWork = startsWork || work instanceof Promise;
    last.current = { startedWork, isWorking: startedWork };
    try {
      await work;
    } finally {
      // A mutation says that it is pending only in a later task.
      await nextTask().then(nextTask);
      last.current.isWorking = false;
    }
  };
}

/** Drops the second click of a double click if the first has put another control under the pointer, and a held Enter. */
export function dropStrayPresses(): void {
  let first: Element | null = null;
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onPress = (event: MouseEvent): void => {
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    if (event.detail === 1) first = control;
    else if (event.detail > 1 && control && control !== first) drop(event);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === "Enter" && !event.shiftKey) drop(event);
  };
  addEventListener("mousedown", onPress, true);
  addEventListener("click", onPress, true);
  addEventListener("keydown", onKeyDown, true);
}
