// Text from a session is never trusted with a terminal: it could retitle the window, write to the
// clipboard, or hide and rewrite what is on the screen.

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

/** One word for this system's shell, in a command that the user may paste. */
export function shellWord(text: string): string {
  return process.platform === "win32" ? windowsWord(safeLine(text)) : posixWord(text);
}

/** cmd, PowerShell and Git Bash all take double quotes. What one of them would expand there is quoted for PowerShell. */
function windowsWord(text: string): string {
  if (/^\w[\w:./-]*$/.test(text)) return text;
  if (!/[$`%!"\u201c-\u201e]|\\$/.test(text)) return `"${text}"`;
  return `'${text.replace(/['\u2018-\u201b]/g, "$&$&")}'`;
}

function posixWord(text: string): string {
  if (/^[\w@%+=:,./-]+$/.test(text)) return text;
  if (safeLine(text) === text) return `'${text.replaceAll("'", String.raw`'\''`)}'`;
  return `$'${[...Buffer.from(text)].map((byte) => (/[\w./ -]/.test(String.fromCharCode(byte)) ? String.fromCharCode(byte) : `\\x${byte.toString(16).padStart(2, "0")}`)).join("")}'`;
}
