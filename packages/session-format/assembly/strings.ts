import { BACKSLASH, byteAt, unicodeEscapeAt } from "./bytes";

const SPACE = 0x20;
const QUOTE = 0x22;
const SLASH = 0x2f;
/** Bit 0 stands for a: these are b, f, n, r and t. */
const ESCAPE_LETTERS = (1 << 1) | (1 << 5) | (1 << 13) | (1 << 17) | (1 << 19);

let sawInvalidUtf8 = false;

/** Whether a string has held bytes that are not UTF-8 since this was last asked. */
export function takeSawInvalidUtf8(): bool {
  const saw = sawInvalidUtf8;
  sawInvalidUtf8 = false;
  return saw;
}

/** Most of a session is plain text, so this passes over sixteen bytes at a time. */
export function scanString(start: i32): i32 {
  let at = start + 1;
  while (true) {
    const bytes = v128.load(at);
    const quotes = i8x16.eq(bytes, i8x16.splat(i8(QUOTE)));
    const backslashes = i8x16.eq(bytes, i8x16.splat(i8(BACKSLASH)));
    // Read as signed, the bytes of a multi-byte character are below a space too.
    const special = i8x16.bitmask(
      v128.or(v128.or(quotes, backslashes), i8x16.lt_s(bytes, i8x16.splat(i8(SPACE)))),
    );
    if (special === 0) {
      at += 16;
      continue;
    }
    at += ctz(special);
    const byte = byteAt(at);
    if (byte === QUOTE) return at + 1;
    if (byte < SPACE) return -at;
    if (byte !== BACKSLASH) at += characterLength(at);
    else if (isShortEscape(byteAt(at + 1))) at += 2;
    else if (unicodeEscapeAt(at) >= 0) at += 6;
    else return -at;
  }
}

/** One of `"\/bfnrt`. The letters are bits of one word, so that telling them apart takes no branch. */
function isShortEscape(byte: i32): bool {
  const letter = u32(byte - 0x61);
  return (
    (letter < 26 && ((ESCAPE_LETTERS >> letter) & 1) !== 0) ||
    byte === QUOTE ||
    byte === BACKSLASH ||
    byte === SLASH
  );
}

/** The length of a multi-byte character (Unicode, table 3-7). An ill-formed one is noted, and counts as 1. */
function characterLength(at: i32): i32 {
  const lead = byteAt(at);
  const second = byteAt(at + 1);
  const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  const lowest = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
  const highest = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
  let valid = lead >= 0xc2 && lead <= 0xf4 && second >= lowest && second <= highest;
  for (let i = 2; i < length; i++) valid = valid && (byteAt(at + i) & 0xc0) === 0x80;
  if (!valid) sawInvalidUtf8 = true;
  return valid ? length : 1;
}
