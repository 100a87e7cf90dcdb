import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { concatBytes } from "./concat-bytes.ts";

/** A file's text: UTF-8, or UTF-16 with a byte order mark. The mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** Whether a session is UTF-16, from its first four bytes. Sessions are read as bytes, and may be longer than a string. */
export function utf16Encoding(start: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  const encoding = getBOMEncoding(start) ?? unmarkedEncoding(start);
  return encoding === "utf-8" ? undefined : encoding;
}

/** A session opens with a JSON object, so a zero beside each of its first characters means UTF-16. */
function unmarkedEncoding([first, second, third, fourth]: Uint8Array): "utf-16le" | "utf-16be" | "utf-8" {
  const opensLine = (byte: number | undefined): boolean =>
    byte !== undefined && "{ \t\r\n".includes(String.fromCharCode(byte));
  if (opensLine(first) && second === 0 && third && fourth === 0) return "utf-16le";
  return first === 0 && opensLine(second) && third === 0 && fourth ? "utf-16be" : "utf-8";
}

/** The same text in UTF-8. Bytes that are not UTF-16 are returned as they are. */
export function toUtf8(bytes: Uint8Array): Uint8Array {
  const encoding = utf16Encoding(bytes);
  return encoding ? convertUtf16(encoding, [bytes]) : bytes;
}

/** To UTF-8. The pieces may be cut anywhere. */
export function convertUtf16(encoding: "utf-16le" | "utf-16be", pieces: Iterable<Uint8Array>): Uint8Array {
  const [decoder, encoder] = [new TextDecoder(encoding), new TextEncoder()];
  const converted = Array.from(pieces, (piece) => encoder.encode(decoder.decode(piece, { stream: true })));
  return concatBytes([...converted, encoder.encode(decoder.decode())]);
}
