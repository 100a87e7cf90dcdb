import { stripVTControlCharacters } from "node:util";

/** Control characters, line separators, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** One word for this system's shell, in a command that the user may paste. */
export function shellWord(text: string): string {
  return process.platform === "win32"
    ? windowsWord(stripVTControlCharacters(text).replace(UNPRINTABLE, ""))
    : posixWord(text);
}

/** cmd, PowerShell and Git Bash all take double quotes. What one of them would expand there is quoted for PowerShell. */
function windowsWord(text: string): string {
  if (/^\w[\w:./-]*$/.test(text)) return text;
  if (!/[$`%!"\u201c-\u201e]|\\$/.test(text)) return `"${text}"`;
  return `'${text.replace(/['\u2018-\u201b]/g, "$&$&")}'`;
}

function posixWord(text: string): string {
  if (/^[\w@%+=:,./-]+$/.test(text)) return text;
  if (text.search(UNPRINTABLE) < 0) return `'${text.replaceAll("'", String.raw`'\''`)}'`;
  return `$'${[...Buffer.from(text)].map((byte) => (/[\w./ -]/.test(String.fromCharCode(byte)) ? String.fromCharCode(byte) : `\\x${byte.toString(16).padStart(2, "0")}`)).join("")}'`;
}
