import { homedir } from "node:os";
import { sep } from "node:path";
import stringWidth from "string-width";
import { safeLine } from "./safe-text.ts";

const WIDTH_OFF_A_TERMINAL = 120;
const NARROWEST_TEXT = 16;
const graphemes = new Intl.Segmenter();

export function screenWidth(): number {
  return process.stdout.columns || Number(process.env.COLUMNS) || WIDTH_OFF_A_TERMINAL;
}

export function widthOf(text: string): number {
  return stringWidth(text);
}

/** Untrusted text on one line of at most `width` columns, though never so few that it says nothing. */
export function fit(text: string, width: number): string {
  const room = Math.max(NARROWEST_TEXT, width);
  const line = safeLine(text.slice(0, room * 8));
  if (stringWidth(line) <= room) return line;
  let kept = "";
  let used = 1;
  for (const { segment } of graphemes.segment(line)) {
    used += stringWidth(segment);
    if (used > room) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}

export function pad(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - stringWidth(text)));
}

export function shortPath(path: string): string {
  const home = homedir();
  return safeLine(path === home || path.startsWith(home + sep) ? `~${path.slice(home.length)}` : path);
}
