/** One way to damage the record on one line of a file. */
export interface Damage {
  name: string;
  code: string;
  /** Whether the record is beyond recovery. */
  loses: boolean;
  /** Takes the line without its newline, and returns what stands in place of both. */
  apply(line: string): string;
}

const NULS = "\0".repeat(300);

export const DAMAGES: Damage[] = [
  {
    name: "cut short",
    code: "CORRUPT_LINE",
    loses: true,
    apply: (line) => `${line.slice(0, line.length / 2)}\n`,
  },
  { name: "start lost", code: "CORRUPT_LINE", loses: true, apply: (line) => `${line.slice(30)}\n` },
  {
    name: "corrupt between intact ends",
    code: "CORRUPT_LINE",
    loses: true,
    apply: (line) => `${line.replace('"text":"m', '"text":"m"')}\n`,
  },
  {
    name: "raw control character",
    code: "CORRUPT_LINE",
    loses: true,
    apply: (line) => `${line.replace('"text":"m', '"text":"\tm')}\n`,
  },
  {
    name: "message missing",
    code: "MALFORMED_ENTRY",
    loses: true,
    apply: (line) => `${line.replace(/,"message":.*/, "}")}\n`,
  },
  {
    name: "message null",
    code: "MALFORMED_ENTRY",
    loses: true,
    apply: (line) => `${line.replace(/,"message":.*/, ',"message":null}')}\n`,
  },
  { name: "overwritten with NULs", code: "NUL_BYTES", loses: true, apply: () => `${NULS}\n` },
  { name: "NULs before it", code: "NUL_BYTES", loses: false, apply: (line) => `${NULS}${line}\n` },
  { name: "NULs after it", code: "NUL_BYTES", loses: false, apply: (line) => `${line}${NULS}\n` },
  {
    name: "a failed append before it",
    code: "CORRUPT_LINE",
    loses: false,
    apply: (line) => `${line.slice(0, 120)}${line}\n`,
  },
  {
    name: "a failed append after it",
    code: "CORRUPT_LINE",
    loses: false,
    apply: (line) => `${line}${line.slice(0, 120)}\n`,
  },
  {
    name: "failed appends on both sides",
    code: "CORRUPT_LINE",
    loses: false,
    apply: (line) => `${line.slice(0, 77)}${line}${line.slice(0, 60)}\n`,
  },
  {
    name: "a line of text before it",
    code: "CORRUPT_LINE",
    loses: false,
    apply: (line) => `npm warn {oops}\n${line}\n`,
  },
  {
    name: "JSON that is no object before it",
    code: "CORRUPT_LINE",
    loses: false,
    apply: (line) => `null\n${line}\n`,
  },
];

/** @param lineNumber Counted from 1. */
export function damageLine(text: string, lineNumber: number, damage: Pick<Damage, "apply">): string {
  const lines = text.split("\n").slice(0, -1);
  return lines.map((line, index) => (index + 1 === lineNumber ? damage.apply(line) : `${line}\n`)).join("");
}

/** Ways in which an undamaged file is saved. Each must read like the plain one. */
export const ORDINARY_VARIANTS: Record<string, (text: string) => string | Uint8Array> = {
  "CRLF line ends": (text) => text.replaceAll("\n", "\r\n"),
  "CR line ends": (text) => text.replaceAll("\n", "\r"),
  "blank lines": (text) => `\n${text.replaceAll("\n", "\n\n \t\n")}`,
  "indented lines": (text) => text.replaceAll(/^\{/gm, "  {"),
  "no final newline": (text) => text.trimEnd(),
  "a byte order mark": (text) => `\uFEFF${text}`,
  "UTF-16LE": (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  "UTF-16 with no mark": (text) => Buffer.from(text, "utf16le"),
  "keys reversed and spaced": (text) =>
    text.replaceAll(/[^\n]+/g, (line) => {
      const reversed = Object.fromEntries(Object.entries(JSON.parse(line)).reverse());
      return JSON.stringify(reversed, null, 1).replaceAll("\n", "");
    }),
  "escaped keys": (text) =>
    text.replaceAll('"id":', '"\\u0069d":').replaceAll('"message"', '"mess\\u0061ge"'),
};
