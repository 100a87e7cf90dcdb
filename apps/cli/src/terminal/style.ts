import { styleText } from "node:util";

type Format = "bold" | "dim" | "red" | "green" | "yellow" | "cyan" | "magenta";

export type Style = Record<Format, (text: string) => string>;

function styleFor(stream: NodeJS.WriteStream): Style {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const enabled =
    !NO_COLOR && (FORCE_COLOR === undefined ? stream.isTTY && TERM !== "dumb" : FORCE_COLOR !== "0");
  const paint = (format: Format) => (text: string) =>
    enabled && text ? styleText(format, text, { validateStream: false }) : text;
  return {
    bold: paint("bold"),
    dim: paint("dim"),
    red: paint("red"),
    green: paint("green"),
    yellow: paint("yellow"),
    cyan: paint("cyan"),
    magenta: paint("magenta"),
  };
}

/** For standard output. */
export const style: Style = styleFor(process.stdout);
/** For standard error. */
export const noteStyle: Style = styleFor(process.stderr);
