import { decodeText, fenced } from "@offshoot/session-format/internal/shared";
import { size } from "../ui/words.ts";

/** Some 16,000 tokens. Of a longer file the end is taken, where a log has its latest lines. */
const MOST_BYTES = 64 * 1024;
const BYTE_ORDER_MARK_BYTES = 2;

/** A file's name and text, as part of a prompt. Undefined if it is not text, or cannot be read, as a folder cannot. */
export async function quoteFile(file: File): Promise<string | undefined> {
  const isCut = file.size > MOST_BYTES;
  const part = isCut ? new Blob([file.slice(0, BYTE_ORDER_MARK_BYTES), file.slice(-MOST_BYTES)]) : file;
  const bytes = await part.arrayBuffer().catch(() => undefined);
  const read = bytes && decodeText(new Uint8Array(bytes)).replaceAll("\r\n", "\n").trimEnd();
  if (read === undefined || read.includes("\0") || file.type === "application/pdf") return undefined;
  const text = isCut ? read.slice(read.indexOf("\n") + 1 || BYTE_ORDER_MARK_BYTES) : read;
  const heading = isCut ? `The last ${size(MOST_BYTES)} of ${file.name}` : `The file ${file.name}`;
  return `${heading}:\n${fenced(text)}`;
}
