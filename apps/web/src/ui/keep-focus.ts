/** Long enough for a dialog or a menu that has closed to hand the focus back by itself. */
const GRACE_MS = 50;
const FRAMES_TO_WAIT = 300;

/**
 * When the control that has the focus leaves the page or is disabled, gives the focus to the next item of its list, or else to the region
 * that it was in. Without this, the keyboard starts again from the top. An item may name its own `data-takes-focus`.
 */
export function keepFocus(): void {
  let held: Element | undefined;
  let heirs: (Element | null | undefined)[] = [];

  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element)) return;
    const item = target.closest("li");
    held = target;
    heirs = [item, item?.nextElementSibling, item?.previousElementSibling];
    for (let above = target.parentElement; above; above = above.parentElement)
      if (above.hasAttribute("tabindex")) heirs.push(above);
  });

  const handOn = (): void => {
    if (!document.activeElement?.matches("body, :disabled")) return;
    const heir = heirs.find((each) => each?.isConnected) ?? document.querySelector("main");
    const taker = (heir?.matches("li") && heir.querySelector("[data-takes-focus]")) || heir;
    focusOn(taker);
  };
  new MutationObserver(() => {
    if (!held || (held.isConnected && !held.matches(":disabled"))) return;
    held = undefined;
    setTimeout(handOn, GRACE_MS);
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ["disabled"] });
}

/** For a row of a long list, which is drawn a few frames after it is scrolled to. Gives up once the user does anything. */
export function focusOnceDrawn(find: () => Element | null | undefined): void {
  const trying = new AbortController();
  const giveUp = ({ type, target }: Event): void => {
    // A region has the focus only because `keepFocus` found nothing better.
    const isRegion = type === "focusin" && target instanceof HTMLElement && target.tabIndex < 0;
    if (!isRegion) trying.abort();
  };
  for (const type of ["keydown", "pointerdown", "focusin"])
    addEventListener(type, giveUp, { signal: trying.signal, capture: true });
  const tryNextFrame = (framesLeft: number): void => {
    requestAnimationFrame(() => {
      if (trying.signal.aborted || focusOn(find()) || framesLeft === 0) trying.abort();
      else tryNextFrame(framesLeft - 1);
    });
  };
  tryNextFrame(FRAMES_TO_WAIT);
}

/** Returns whether it took the focus. */
function focusOn(element: Element | null | undefined): boolean {
  if (!(element instanceof HTMLElement)) return false;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  return document.activeElement === element;
}
