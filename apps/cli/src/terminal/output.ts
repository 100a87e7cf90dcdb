import { Writable } from "node:stream";
import type { Diagnostic } from "@offshoot/session-format";
import { resultWithCommands, withCommands } from "./advice.ts";
import { safeJson, safeLine, safeLines, shellWord } from "./safe-text.ts";
import { noteStyle } from "./style.ts";

const WARNINGS_SHOWN = 5;

const PIECE_CHARACTERS = 2 ** 20;

const writeBytes = process.stdout.write.bind(process.stdout);

/**
 * Prints text that the caller has made safe. It goes in pieces, and as bytes, since Node sets aside
 * three bytes for each character of all the strings that wait to be written.
 */
export function printText(text: string): void {
  for (let start = 0; start < text.length; ) {
    let end = start + PIECE_CHARACTERS;
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    writeBytes(Buffer.from(text.slice(start, end)));
    start = end;
  }
}

/** Standard output as it is before `reserveOutput`. */
export function resultStream(): Writable {
  return new Writable({ write: (chunk, _, done) => writeBytes(chunk, () => done()) });
}

/** Sends whatever an extension prints to standard error, so that standard output holds only the result. */
export function reserveOutput(): void {
  process.stdout.write = process.stderr.write.bind(process.stderr);
}

export function printLines(lines: readonly string[]): void {
  if (lines.length > 0) printText(`${lines.join("\n")}\n`);
}

/** To standard error, which is where all but the result goes. */
export function printNotes(lines: readonly string[]): void {
  if (lines.length > 0) process.stderr.write(`${lines.join("\n")}\n`);
}

/** Lists are written an item at a time, since a whole session may be longer than a string can be. */
export function printJson(result: object): void {
  let pending = "";
  const put = (json: string): void => {
    if (pending.length + json.length > PIECE_CHARACTERS) {
      // Apart, since joining them would copy a long entry once more.
      printText(pending);
      printText(json);
      pending = "";
    } else pending += json;
  };
  put("{");
  const fields = Object.entries(resultWithCommands(result)).filter(([, value]) => value !== undefined);
  for (const [position, [key, value]] of fields.entries()) {
    put(`${position > 0 ? "," : ""}${safeJson(key)}:${Array.isArray(value) ? "[" : safeJson(value)}`);
    if (!Array.isArray(value)) continue;
    for (const [index, item] of value.entries()) {
      if (index > 0) put(",");
      put(safeJson(item));
    }
    put("]");
  }
  printText(`${pending}}\n`);
}

/** Prints a command's result as JSON, or else as the lines that `view` makes. */
export function printResult(
  { json }: { json?: boolean },
  result: object,
  view: () => readonly string[],
): void {
  if (json) printJson(result);
  else printLines(view());
}

export function printError({
  message,
  code,
  detail,
}: {
  message: string;
  code: string;
  detail?: string;
}): void {
  const details = detail ? safeLines(detail).map((line) => `  ${line}`) : [];
  printNotes([
    `${noteStyle.red("error:")} ${safeLine(withCommands(message))} ${noteStyle.dim(`[${code}]`)}`,
    ...details,
  ]);
}

export function warn(message: string): void {
  printNotes([`${noteStyle.yellow("warning:")} ${safeLine(withCommands(message))}`]);
}

export function warnOfDamage(diagnostics: readonly Diagnostic[], file: string): void {
  for (const { line, message, code } of diagnostics.slice(0, WARNINGS_SHOWN))
    warn(`line ${line}: ${message} [${code}]`);
  const more = diagnostics.length - WARNINGS_SHOWN;
  if (diagnostics.length > 0)
    printNotes([
      `${more > 0 ? `And ${more} more. ` : ""}To see the damage and mend it: offshoot doctor ${shellWord(file)}`,
    ]);
}
