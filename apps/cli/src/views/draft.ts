import type { ForkResult } from "@offshoot/session-manager";
import { fit, screenWidth } from "../terminal/layout.ts";
import { safeLine, safeLines } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { count } from "./words.ts";

const PROMPT_LINES_SHOWN = 8;

type Draft = Pick<ForkResult, "selectedText" | "selectedImages" | "selections">;

/** The prompt that a fork or a rewind gives back. */
export function draftLines({ selectedText, selectedImages = [], selections = [] }: Draft): string[] {
  if (selectedText === undefined) return [];
  const lines = safeLines(selectedText.trim());
  const extras = [
    ...(lines.length > PROMPT_LINES_SHOWN
      ? [`${count(lines.length - PROMPT_LINES_SHOWN, "more line")}, which --json has`]
      : []),
    ...(selectedImages.length > 0 ? [count(selectedImages.length, "image")] : []),
    ...selections.map(({ path, startLine, endLine }) => `${safeLine(path)}:${startLine}-${endLine}`),
  ];
  return [
    "It ends just before this prompt:",
    ...lines
      .slice(0, PROMPT_LINES_SHOWN)
      .map((line) => `  ${style.dim("│")} ${fit(line, screenWidth() * 4)}`),
    ...extras.map((extra) => style.dim(`  + ${extra}`)),
    "",
  ];
}
