// Marks a search's words in the message that it led to. The browser paints them, so the page's own nodes stay as they are.
import { parseQuery, patternOf, withoutAccents } from "@offshoot/session-format/internal/shared";

/** As in the style sheet. */
const HIGHLIGHT = "found";
const MOST_MARKS = 1000;
const INPUTS = ["wheel", "touchmove", "keydown", "pointerdown"];
const LINES = "p, li, td, th, pre, h1, h2, h3, h4, h5, h6, .diff-line > *, .card-head > *";

/**
 * Keeps the marks up as the message loads, unfolds and is coloured, until the signal ends it.
 * @param reveal Is told how far down its row the first mark is, whenever that changes before the user has moved.
 */
export function markWords(
  conversation: HTMLElement,
  query: string,
  reveal: (pixels: number) => void,
  signal: AbortSignal,
): void {
  const phrases = parseQuery(query, true);
  if (phrases.length === 0 || signal.aborted) return;
  const pattern = patternOf(phrases);
  let [hasMoved, revealed, frame] = [false, 0, 0];

  const mark = (): void => {
    const message = conversation.querySelector("article[aria-current] > .message-body");
    const ranges = message ? rangesIn(message, pattern) : [];
    CSS.highlights?.set(HIGHLIGHT, new Highlight(...ranges));
    const [first, row] = [ranges[0], message?.closest("[data-row]")];
    if (!first || !row || hasMoved) return;
    const pixels = Math.round(first.getBoundingClientRect().top - row.getBoundingClientRect().top);
    if (pixels !== revealed) reveal(pixels);
    revealed = pixels;
  };
  const markSoon = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(mark);
  };
  const [changes, resizes] = [new MutationObserver(markSoon), new ResizeObserver(markSoon)];
  changes.observe(conversation, { childList: true, characterData: true, subtree: true });
  resizes.observe(conversation);
  const onInput = (): void => {
    hasMoved = true;
  };
  for (const type of INPUTS) addEventListener(type, onInput, { passive: true, signal });
  signal.addEventListener("abort", () => {
    changes.disconnect();
    resizes.disconnect();
    cancelAnimationFrame(frame);
    CSS.highlights?.delete(HIGHLIGHT);
  });
}

/** A match may run over several nodes, as in coloured code. */
function rangesIn(message: Element, pattern: RegExp): Range[] {
  const parts: { node: Node; start: number }[] = [];
  let text = "";
  let line: Element | null | undefined;
  const walker = document.createTreeWalker(message, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const nodesLine = node.parentElement?.closest(LINES);
    if (nodesLine !== line) text += "\n";
    line = nodesLine;
    parts.push({ node, start: text.length });
    text += node.nodeValue;
  }

  const ranges: Range[] = [];
  let at = 0;
  const pointAt = (index: number, past = 0): [Node, number] => {
    while ((parts[at + 1]?.start ?? Infinity) <= index) at++;
    return [parts[at]?.node ?? message, index - (parts[at]?.start ?? 0) + past];
  };
  for (const { index, 0: match } of withoutAccents(text).matchAll(pattern)) {
    const range = new Range();
    range.setStart(...pointAt(index));
    range.setEnd(...pointAt(index + match.length - 1, 1));
    if (ranges.push(range) === MOST_MARKS) break;
  }
  return ranges;
}
