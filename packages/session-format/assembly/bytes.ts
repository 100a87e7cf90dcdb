export const BACKSLASH = 0x5c;

export function byteAt(address: i32): i32 {
  return load<u8>(address);
}

export function isDigit(byte: i32): bool {
  return u32(byte - 0x30) < 10;
}

/** The code unit that a `\uXXXX` at `backslash` stands for; negative if there is no such escape. */
export function unicodeEscapeAt(backslash: i32): i32 {
  if (byteAt(backslash + 1) !== 0x75) return -1;
  let unit = 0;
  for (let at = backslash + 2; at < backslash + 6; at++) {
    const byte = byteAt(at);
    const letter = (byte | 0x20) - 0x61;
    if (!isDigit(byte) && u32(letter) >= 6) return -1;
    unit = unit * 16 + (isDigit(byte) ? byte - 0x30 : letter + 10);
  }
  return unit;
}
