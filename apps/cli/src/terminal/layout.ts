import { homedir } from "node:os";
import { sep } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { safeLine } from "./safe-text.ts";

const WIDTH_OFF_A_TERMINAL = 120;
const NARROWEST_TEXT = 16;
/** Latin, Greek and Cyrillic letters, punctuation and the marks that we draw with: nearly every line, and far quicker to measure. */
const NARROW_RUNS = /[ -~¡-¬®-ɏΑ-ωЀ-џ‐-…←→↳─│┊├└╰◆●○✓✗]+/g;
const ONE_COLUMN_EACH = new RegExp(`^(?:${NARROW_RUNS.source})?$`);

export function screenWidth(): number {
  return process.stdout.columns || Number(process.env.COLUMNS) || WIDTH_OFF_A_TERMINAL;
}

export function widthOf(text: string): number {
  const bare = stripVTControlCharacters(text);
  return ONE_COLUMN_EACH.test(bare) ? bare.length : wideWidthOf(bare);
}

/** The library takes 40 ms to load, so it waits until it is needed. The bundler resolves this `require`. */
function wideWidthOf(text: string): number {
  const library: typeof import("string-width") = require("string-width");
  return library.default(text);
}

/** Untrusted text on one line of at most `width` columns, though never so few that it says nothing. */
export function fit(text: string, width: number): string {
  const room = Math.max(NARROWEST_TEXT, width);
  const line = safeLine(text.slice(0, room * 8));
  // Most lines plainly fit, or plainly do not, and need no measuring.
  if (line.length + line.replace(NARROW_RUNS, "").length <= room) return line;
  if (line.length > room && ONE_COLUMN_EACH.test(line.slice(0, room + 1)))
    return `${line.slice(0, room - 1).trimEnd()}…`;
  if (widthOf(line) <= room) return line;
  let kept = "";
  let used = 1;
  for (const { segment } of new Intl.Segmenter().segment(line)) {
    used += widthOf(segment);
    if (used > room) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}

export function pad(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function shortPath(path: string): string {
  const home = homedir();
  return safeLine(path === home || path.startsWith(home + sep) ? `~${path.slice(home.length)}` : path);
}
