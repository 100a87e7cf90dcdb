// Text from a session is never trusted with a terminal: it could retitle the window, write to the
// clipboard, or hide and rewrite what is on the screen.

export { shellWord } from "@offshoot/disk";

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: finding them is the point
/** Whole sequences, so that colours in a tool's output vanish and leave no litter. */
const ESCAPE_SEQUENCE =
  /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|(?:\x1b[\]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x9c\n]*(?:\x07|\x1b\\|\x9c)/g;
/** All control characters but tab and line feed, and the marks that reorder text. */
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: see above

export function safeLines(text: string): string[] {
  return text
    .replace(ESCAPE_SEQUENCE, "")
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((line) => line.replace(CONTROL, ""));
}

export function safeLine(text: string): string {
  return safeLines(text).join(" ").replaceAll("\t", " ");
}

/** JSON escapes the first 32 control characters itself. This escapes the rest, which keeps the value the same. */
export function safeJson(value: unknown): string {
  return JSON.stringify(value).replace(
    CONTROL,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
