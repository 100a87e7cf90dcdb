import { buffer } from "node:stream/consumers";
import { OffshootError } from "@offshoot/session-format";
import { decodeText } from "@offshoot/session-format/internal/shared";
import { printNotes } from "../terminal/output.ts";

/** The text of `-p`, where `-` stands for standard input. */
export async function promptOf(given: string): Promise<string> {
  if (given !== "-") return given;
  if (process.stdin.isTTY)
    printNotes([
      `Type the prompt, then press ${process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D"}.`,
    ]);
  const text = decodeText(await buffer(process.stdin)).replace(/\r?\n$/, "");
  if (text.trim()) return text;
  throw new OffshootError(
    "INVALID_ARGUMENT",
    "Standard input was empty. Pipe the prompt in, or give it after -p.",
  );
}
