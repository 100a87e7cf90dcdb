// Editors and agents put text of their own around what a person types. The model needs it, but it is no part of the prompt.
import type { ContentBlock } from "@offshoot/session-format";
import { textBlock } from "./blocks.ts";

const TAGS = "system-reminder|system[_-]instruction|browser_instruction|user-prompt-submit-hook|ide_\\w+";
const OPENING_TAG = new RegExp(`^<(${TAGS})[ >]`);
const CLOSING_TAG = new RegExp(`</(${TAGS})>$`);
/** Codex's editor extension and its app put their context first, under headings, and end it with this one. */
const REQUEST_HEADING = /^## My request(?: for Codex)?:[ \t]*\r?\n/m;
const LONGEST_TAG = 50;

export interface Unwrapped {
  typed: ContentBlock[];
  wrapper: ContentBlock[];
}

export function unwrap(content: readonly ContentBlock[]): Unwrapped {
  const parts: Unwrapped = { typed: [], wrapper: [] };
  for (const block of content) {
    const [before, typed, after] = block.type === "text" ? split(block.text) : [];
    if (!before && !after) parts.typed.push(block);
    else {
      parts.typed.push(...textBlock(typed ?? ""));
      parts.wrapper.push(...textBlock(before ?? ""), ...textBlock(after ?? ""));
    }
  }
  return parts;
}

/** Whether the text is all wrapper, so that nobody typed any of it. */
export function isOnlyWrapper(text: string): boolean {
  return text.trim() !== "" && split(text)[1] === "";
}

/** What comes before the typed text, that text, and what comes after it. */
function split(whole: string): [string, string, string] {
  const text = whole.trim();
  const heading = text.startsWith("# ") ? REQUEST_HEADING.exec(text) : null;
  let [start, end] = [heading ? heading.index + heading[0].length : 0, text.length];
  for (;;) {
    const rest = text.slice(start).trimStart();
    const [, tag] = OPENING_TAG.exec(rest) ?? [];
    const closed = tag ? rest.indexOf(`</${tag}>`) : -1;
    if (closed < 0) break;
    start = text.length - rest.length + closed + `</${tag}>`.length;
  }
  for (;;) {
    const rest = text.slice(start, end).trimEnd();
    const [, tag] = CLOSING_TAG.exec(rest.slice(-LONGEST_TAG)) ?? [];
    // On a line of its own, since a person may end a sentence with such a tag.
    const opened = tag ? rest.lastIndexOf(`\n<${tag}>`) : -1;
    if (opened < 0) break;
    end = start + opened;
  }
  return [text.slice(0, start).trim(), text.slice(start, end).trim(), text.slice(end).trim()];
}
