import { concatBytes } from "./concat-bytes.ts";

/** Tells UTF-16 from its first four bytes: a byte order mark, or ASCII with a zero beside each character. */
export function utf16Encoding([first, second, third, fourth]: Uint8Array):
  | "utf-16le"
  | "utf-16be"
  | undefined {
  const opensLine = (byte: number | undefined): boolean =>
    byte !== undefined && "{ \t\r\n".includes(String.fromCharCode(byte));
  if ((first === 0xff && second === 0xfe) || (opensLine(first) && second === 0 && third && fourth === 0))
    return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && opensLine(second) && third === 0 && fourth))
    return "utf-16be";
  return undefined;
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
