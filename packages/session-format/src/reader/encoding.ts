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
  return encoding ? new TextEncoder().encode(new TextDecoder(encoding).decode(bytes)) : bytes;
}
